#include "core/json.hpp"

#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/random.hpp"

namespace core {
namespace {

using Catch::Matchers::ContainsSubstring;
using namespace std::string_literals;

std::string reread(const std::string& text) {
    const auto json = parse_json(text);
    return json ? canonical_json(*json) : json.error().message;
}

TEST_CASE("Canonical JSON sorts keys, drops spaces and escapes only what it must") {
    CHECK(reread(" {\"b\" : [true, null, {}],\r\n\"a\":\"\\u0041\\/\\u00e9\\u000a\\u001f\\\"\"} ") ==
          R"({"a":"A/é\n\u001f\"","b":[true,null,{}]})");
}

TEST_CASE("Canonical numbers are spelled as JavaScript spells them") {
    CHECK(reread("[1.0, -0.0, 1e2, 4.50, 0.000001, 1e-7, -1.5e-9, 0.30000000000000004]") ==
          "[1,0,100,4.5,0.000001,1e-7,-1.5e-9,0.30000000000000004]");
    CHECK(reread("[1e20, 1e21, 1.25e30, 9007199254740993, 123456789012345680000, 5e-324]") ==
          "[100000000000000000000,1e+21,1.25e+30,9007199254740992,123456789012345680000,5e-324]");
}

TEST_CASE("Every double survives writing and reading, bit for bit") {
    auto random = Random::seeded(1);
    for (int i = 0; i < 5000; ++i) {
        const double value = i % 2 == 0 ? std::bit_cast<double>(random.next()) : random.unit() * 100;
        if (!std::isfinite(value)) continue;
        const auto read = parse_json(canonical_json(value));
        REQUIRE(read);
        REQUIRE(read->get<double>() == value);
    }
}

TEST_CASE("Byte-order marks and UTF-16 are read") {
    CHECK(reread("\xEF\xBB\xBF[1]") == "[1]");
    CHECK(reread("\xFF\xFE\"\0\xE9\0\"\0"s) == "\"é\"");
    CHECK(reread("\xFE\xFF\0[\0]"s) == "[]");
}

TEST_CASE("What is not one sound JSON value is refused with its cause") {
    CHECK(reread(" \n") == "it is empty");
    CHECK(reread(R"({"a":[1,2)") == "it is cut short");
    CHECK(reread(R"({"a":"b)") == "it is cut short");
    CHECK(reread("{}\0{}"s) == "it is not text");
    CHECK(reread(R"({"a":1,"a":2})") == R"(the key "a" appears twice)");
    CHECK(reread("{}{}") == "it holds more than one file");
    CHECK_THAT(reread("{}]"), ContainsSubstring("line 1, column 3"));
    CHECK_THAT(reread("[\"\xC3\"]"), ContainsSubstring("UTF-8") && !ContainsSubstring("\xC3"));
    CHECK_THAT(reread("[1e999]"), ContainsSubstring("overflow"));
}

TEST_CASE("Size, nesting and the count of values are limited") {
    CHECK(reread(std::string(16, '[') + std::string(16, ']')).size() == 32);
    CHECK(reread(std::string(100'000, '[')) == "it nests deeper than 16");
    CHECK_THAT(reread(std::string(kMostJsonBytes, ' ') + "1"), ContainsSubstring("larger than"));
    CHECK_THAT(reread(Json(std::vector<int>(kMostJsonValues)).dump()), ContainsSubstring("more than 150000"));
}

TEST_CASE("Quoted text stays on one line, and is cut between characters") {
    CHECK(core::quoted("a\nb") == R"("a\nb")");
    CHECK(core::quoted(std::string(39, 'x') + "éé") == '"' + std::string(39, 'x') + "\"...");
}

}  // namespace
}  // namespace core
