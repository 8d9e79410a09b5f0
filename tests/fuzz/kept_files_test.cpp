#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/json.hpp"
#include "core/mail.hpp"
#include "fuzz/keeping.hpp"
#include "fuzz/reader.hpp"

namespace fuzz {
namespace {

using Catch::Matchers::ContainsSubstring;

core::Result<std::string> read_by(const Reader& reader, std::string_view text) {
    Trial trial{text};
    return reader.take(trial);
}

std::string outcome_of(const Reader& reader, std::string_view text) {
    const core::Result<std::string> read = read_by(reader, text);
    return read ? "reads as " + std::to_string(core::hash_bytes(*read)) : read.error().message;
}

void check_keepings(const Reader& reader, const std::string& text) {
    const std::string wanted = outcome_of(reader, text);
    REQUIRE(wanted.starts_with("reads as"));
    const bool has_words = text.find(' ') != std::string::npos;
    for (const Keeping& keeping : keepings()) {
        CAPTURE(keeping.name);
        const std::string kept = outcome_of(reader, keeping.change(text));
        if (!has_words || !keeping.blurs_words) {
            CHECK(kept == wanted);
            continue;
        }
        if (kept.starts_with("reads as")) CHECK(kept == wanted);
        if (reader.sealed) CHECK(outcome_of(reader, keeping.change(core::fit_for_mail(text))) == wanted);
    }
}

TEST_CASE("A file reads the same however people keep it") {
    for (const Reader& reader : readers()) {
        CAPTURE(reader.name);
        check_keepings(reader, smallest_sample_of(reader));
    }
}

TEST_CASE("So does every sample", "[.][long]") {
    for (const Reader& reader : readers()) {
        for (const auto& path : samples_of(reader)) {
            CAPTURE(path);
            check_keepings(reader, contents_of(path));
        }
    }
}

TEST_CASE("A bad file is refused with the cause, through the mail or not") {
    for (const Reader& reader : readers()) {
        if (!reader.sealed) continue;
        const std::string good = smallest_sample_of(reader);
        const auto with = [&](std::string_view start, std::string_view more) {
            return std::string(good).insert(good.rfind(start) + start.size(), more);
        };
        const std::vector<std::pair<std::string, const char*>> cases{
            {good.substr(0, good.size() / 2), "it is cut short"},
            {good + good, "it holds more than one file"},
            {with(R"("game":")", "moon"), "its game is \"moon"},
            {with(R"("format":)", "9"), "a newer version of the game wrote it"},
            {with(R"("checksum":")", "0"), "its checksum does not match"},
            {with(R"("format":)", std::string(1000, '[')), "it nests deeper than 16"},
            {"Dear Ada, here it is.", reader.name == "clerk-offer" ? "it is not progress" : "it is not JSON"},
        };
        for (const auto& [text, cause] : cases) {
            CAPTURE(reader.name, cause);
            CHECK_THAT(outcome_of(reader, text), ContainsSubstring(cause));
            CHECK_THAT(outcome_of(reader, mailed(text)), ContainsSubstring(cause));
        }
        CHECK(read_by(reader, with(R"("format":)", "9")).error().fault == core::Fault::TooNew);
        CHECK_THAT(outcome_of(reader, good + std::string(reader.most_bytes, ' ')),
                   ContainsSubstring("larger than"));
    }
}

// A house has no checksum.
TEST_CASE("A house that is cut short or doubled never reads as another") {
    const Reader& reader = reader_named("candles-house");
    const std::string plain = smallest_sample_of(reader);
    const std::string wanted = outcome_of(reader, plain);
    for (const std::string& good : {plain, mailed(plain)}) {
        for (std::size_t size = 0; size < good.size(); size += size + 500 < good.size() ? 37 : 1) {
            const std::string outcome = outcome_of(reader, good.substr(0, size));
            if (!outcome.starts_with("line ")) CHECK(outcome == wanted);
        }
        CHECK_THAT(outcome_of(reader, good + "\n" + good), ContainsSubstring("a second house begins here"));
    }
}

TEST_CASE("Whatever the fuzzer has found is refused, or plays") {
    for (const Reader& reader : readers()) {
        const auto folder = std::filesystem::path(FIRELIGHT_TEST_DATA) / "../fuzz/finds" / reader.name;
        if (!exists(folder)) continue;
        for (const auto& find : std::filesystem::directory_iterator(folder)) {
            CAPTURE(find.path());
            const std::string text = contents_of(find.path());
            Trial trial{text, Depth::Page};
            const core::Result<std::string> taken = reader.take(trial);
            CHECK(static_cast<bool>(taken) == find.path().filename().string().starts_with("plays-"));
        }
    }
}

}  // namespace
}  // namespace fuzz
