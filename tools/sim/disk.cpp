#include "disk.hpp"

#include <fmt/format.h>
#include <unistd.h>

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

}  // namespace

core::Result<std::string> read_text(const std::string& path, std::size_t most_bytes) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return cannot("read", path, last_error());
    std::string text(most_bytes + 1, '\0');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    if (file.bad()) return cannot("read", path, last_error());
    text.resize(static_cast<std::size_t>(file.gcount()));
    return text;
}

std::optional<core::Error> write_text(const std::string& path, std::string_view text) {
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        error = put(path, text);  // A link, a pipe or a device is written through, never replaced.
    } else {
        const fs::path draft = fmt::format("{}.{}.part", path, getpid());
        error = put(draft, text);
        if (!error) fs::rename(draft, path, error);
        std::error_code ignored;
        if (error) fs::remove(draft, ignored);
    }
    if (error) return cannot("write", path, error);
    return std::nullopt;
}

}  // namespace sim
