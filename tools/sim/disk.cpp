#include "disk.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace sim {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

core::Error cannot(std::string_view verb, const std::string& path, std::error_code cause) {
    return {fmt::format("cannot {} {}: {}", verb, path, cause.message())};
}

std::error_code put(const fs::path& path, std::string_view text) {
    std::ofstream file(path, std::ios::binary);
    file << text;
    file.close();
    return file ? std::error_code{} : last_error();
}

/// A link, a pipe or a device is written through, never replaced.
bool written_through(const std::string& path) {
    std::error_code unknown;
    const fs::file_status status = fs::symlink_status(path, unknown);
    return fs::exists(status) && !fs::is_regular_file(status);
}

fs::path draft_of(const std::string& path) { return fmt::format("{}.{}.part", path, getpid()); }

std::error_code try_draft(const std::string& path) {
    const std::error_code error = put(draft_of(path), "");
    std::error_code ignored;
    fs::remove(draft_of(path), ignored);
    return error;
}

}  // namespace

fs::path place_of(const std::string& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

core::Result<std::string> read_text(const std::string& path, std::size_t most_bytes) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return cannot("read", path, last_error());
    std::string text;
    std::array<char, 1U << 16U> block{};
    while (file && text.size() <= most_bytes) {
        file.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (file.bad()) return cannot("read", path, last_error());
    return text;
}

std::optional<core::Error> write_text(const std::string& path, std::string_view text) {
    std::error_code error;
    if (written_through(path)) {
        error = put(path, text);
    } else {
        const fs::path draft = draft_of(path);
        error = put(draft, text);
        if (!error) fs::rename(draft, path, error);
        std::error_code ignored;
        if (error) fs::remove(draft, ignored);
    }
    if (error) return cannot("write", path, error);
    return std::nullopt;
}

std::optional<core::Error> check_writable(const std::string& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
        error = std::make_error_code(std::errc::is_a_directory);
    } else if (!written_through(path)) {
        error = try_draft(path);
    } else if (access(path.c_str(), W_OK) == 0) {
        error.clear();
    } else if (errno == ENOENT) {  // A link to a file that is still to be made.
        error = try_draft(fs::path(path).parent_path() / fs::read_symlink(path, error));
    } else {
        error = last_error();
    }
    if (error) return cannot("write", path, error);
    return std::nullopt;
}

std::optional<core::Error> prepare_folder(const std::string& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (!error) error = try_draft(path + "/");
    if (error) return cannot("write in", path, error);
    return std::nullopt;
}

}  // namespace sim
