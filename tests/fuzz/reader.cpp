#include "fuzz/reader.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>

namespace fuzz {
namespace {

std::vector<Reader>& roll() {
    static std::vector<Reader> all;
    return all;
}

}  // namespace

Enlisted::Enlisted(Reader reader) { roll().push_back(std::move(reader)); }

const std::vector<Reader>& readers() { return roll(); }

const Reader& reader_named(std::string_view name) {
    const auto found = std::ranges::find(readers(), name, &Reader::name);
    expect(found != readers().end(), std::string(name) + " is a reader");
    return *found;
}

std::vector<std::filesystem::path> samples_of(const Reader& reader) {
    std::vector<std::filesystem::path> paths;
    for (const std::string_view start : reader.samples) {
        const std::filesystem::path wanted = std::filesystem::path(FIRELIGHT_TEST_DATA) / start;
        for (const auto& entry : std::filesystem::directory_iterator(wanted.parent_path())) {
            if (entry.path().string().starts_with(wanted.string())) paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::string contents_of(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string smallest_sample_of(const Reader& reader) {
    const auto paths = samples_of(reader);
    expect(!paths.empty(), std::string(reader.name) + " has a sample");
    return contents_of(std::ranges::min(paths, {}, [](const auto& path) { return file_size(path); }));
}

void expect(bool holds, std::string_view what) {
    if (holds) return;
    std::fprintf(stderr, "ERROR: expected that %s\n", std::string(what).c_str());
    std::abort();
}

}  // namespace fuzz
