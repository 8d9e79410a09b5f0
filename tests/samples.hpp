#pragma once

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "core/stored_file.hpp"

// The stored files in tests/data, which stand for those that players hold. Never write one afresh.
namespace samples {

/// Without the line break that ends the file. `path` is such as "candles/profile-1.json".
inline std::string text_of(const std::filesystem::path& path) {
    std::ostringstream file;
    file << std::ifstream(FIRELIGHT_TEST_DATA / path, std::ios::binary).rdbuf();
    std::string text = file.str();
    if (text.ends_with('\n')) text.pop_back();
    return text;
}

inline int format_of(std::string_view text) {
    constexpr std::string_view kKey = R"("format":)";
    return std::stoi(std::string(text.substr(text.find(kKey) + kKey.size(), 4)));
}

/// Every sample of that kind opens, and there is one of each format that `read` does not call too new.
template <class Reader>
void check_every_format(std::string_view game, std::string_view kind, Reader read) {
    CAPTURE(game, kind);
    std::set<int> held;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(FIRELIGHT_TEST_DATA) / game)) {
        const std::string text = text_of(file.path());
        if (core::kind_of_file(text) != kind) continue;
        const auto opened = read(text);
        if (!opened) FAIL(file.path().filename().string() + ": " + opened.error().message);
        held.insert(format_of(text));
    }
    for (int format = 1;; ++format) {
        const auto empty = read(core::write_file({game, kind, format}, [](core::Fields&) {}));
        if (!empty && empty.error().fault == core::Fault::TooNew) return;
        CAPTURE(format);
        REQUIRE(held.contains(format));
    }
}

}  // namespace samples
