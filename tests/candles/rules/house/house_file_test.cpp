#include "candles/rules/house/house_file.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "candles/rules/house/checker.hpp"
#include "candles/rules/house/redrawn.hpp"
#include "core/random.hpp"

namespace candles {
namespace {

using Catch::Matchers::StartsWith;

/// Our house as it is written: the picture is on lines 3 to 25, the rooms on 30 to 35, the furniture from 37.
std::string written_with(std::string_view old_text, std::string_view new_text) {
    std::string text = write_house(our_house());
    REQUIRE(text.find(old_text) != std::string::npos);
    for (std::size_t at = 0; (at = text.find(old_text, at)) != std::string::npos; at += new_text.size()) {
        text.replace(at, old_text.size(), new_text);
    }
    return text;
}

std::string verdict_on(std::string_view text) {
    const core::Result<House> house = read_house(text);
    if (!house) return house.error().message;
    return *house == our_house() ? "ours" : "another";
}

std::string verdict_with(std::string_view old_text, std::string_view new_text) {
    return verdict_on(written_with(old_text, new_text));
}

TEST_CASE("A house file means the same however it was saved or spaced") {
    CHECK(verdict_on("\xEF\xBB\xBF" + write_house(our_house())) == "ours");
    for (const char* line_end : {"\r\n", "\r", " \t\n", "\n\n", "\n  ", " ; caf\xC3\xA9\n"})
        CHECK(verdict_with("\n", line_end) == "ours");
    for (const char* blank : {"\t", "", "   "}) CHECK(verdict_with(" ", blank) == "ours");
    CHECK(verdict_with("wheelchair\n", "WheelChair") == "ours");
    CHECK(verdict_with("L", "Z") == "ours");
    CHECK(verdict_with("L = bookcase", "L = statue") == "another");
}

TEST_CASE("A bad house file is refused with its line and the cause") {
    CHECK(verdict_on("") == "line 1: a house file starts with \"candles house 1\"");
    CHECK(verdict_on("\n{\"game\": 1}") == "line 2: a house file starts with \"candles house 1\"");
    CHECK_THAT(verdict_on(std::string(kMostHouseFileBytes + 1, ' ')), StartsWith("line 1: the file is over"));
    CHECK(verdict_on("candles house 1") == "line 1: the picture needs 23 rows, but has 0");
    CHECK_THAT(verdict_with("# M . .", "# M ."), StartsWith("line 4: a row needs 37 tiles, but this has 36"));
    CHECK(verdict_with("# M .", "# M ?") == "line 4: the sign ? is not in the legend (x 2, z 1)");
    CHECK(verdict_with("# M .", "# M \xC2\xB7") == "line 4: only plain ASCII may stand outside a comment");
    CHECK(verdict_with("# M .", "; M .") == "line 25: the picture needs 23 rows, but has 22");
    CHECK(verdict_with("B = bed", std::string(37, '#')) == "line 37: the picture has over 23 rows");
    CHECK(verdict_with("# M .", ". M .") == "line 4: the border must be wall (#) (x 0, z 1)");
    CHECK(verdict_with("# M .", "# . .") == "line 3: a house needs 1 monster (M), but this has 0");
    CHECK(verdict_with("1 = library, parquet", "") == "line 7: room 1 is not in the legend (x 4, z 4)");
    CHECK(verdict_with("2 = ", "1 = ") == "line 31: room 1 is in the legend twice");
    CHECK_THAT(verdict_with("library,", "library"), StartsWith("line 30: a room needs a theme and a floor"));
    CHECK_THAT(verdict_with("library", "attic"),
               StartsWith("line 30: unknown theme \"attic\"; choose from nursery, "));
    CHECK_THAT(verdict_with("parquet", "lava"), StartsWith("line 30: unknown floor \"lava\""));
    CHECK_THAT(verdict_with("= bed", "= hammock"), StartsWith("line 37: unknown furniture \"hammock\""));
    CHECK_THAT(verdict_with("B = bed", "B bed"), StartsWith("line 37: expected a row of the picture"));
    CHECK(verdict_with("T = ", "B = ") == "line 38: the sign B is in the legend twice");
    CHECK(verdict_with("T = ", "K = ") == "line 38: the sign K has a fixed meaning; choose another");
    CHECK(verdict_with("T = ", "7 = nursery, ") == "line 38: rooms are numbered 1 to 6");
}

TEST_CASE("A house file of a newer format is told from a damaged one") {
    const core::Result<House> house = read_house(written_with("house 1", "house 2"));
    REQUIRE_FALSE(house);
    CHECK(house.error().fault == core::Fault::TooNew);
}

TEST_CASE("C-HOUSE: a plan without the counts and shapes of a house is refused") {
    const auto flaw = [](std::initializer_list<Stroke> strokes) {
        const std::variant<House, Flaw> built = try_redrawing(strokes);
        return built.index() == 0 ? "none" : describe(std::get<Flaw>(built));
    };
    CHECK(flaw({{'.', {4, 4}}}) == "candle 1 is missing");
    CHECK(flaw({{'1', {5, 5}}}) == "candle 1 is drawn twice (x 5, z 5)");
    CHECK(flaw({{'.', {4, 4}}, {'1', {5, 4}}}) == "candle 1 must stand in a corner of its room (x 5, z 4)");
    CHECK(flaw({{'.', {22, 10}}, {'2', {12, 4}}}) == "candle 2 shares a room with another (x 12, z 4)");
    CHECK(flaw({{'.', {3, 8}}}) ==
          "the room of candle 1 is not a rectangle closed by walls and doors (x 4, z 4)");
    CHECK(flaw({{'#', {20, 3}}}) == "a door must be 2 tiles wide (x 21, z 3)");
    CHECK(flaw({{'+', {20, 3}}}) == "a door is half open and half shut (x 20, z 3)");
    CHECK(flaw({{'#', {20, 3, 2, 1}}}) == "a house needs 11 doors (// or ++), but this has 10");
    CHECK(flaw({{'%', {22, 3}}}) == "a door needs wall at both ends (x 20, z 3)");
    CHECK(flaw({{'x', {20, 2}}}) == "a door needs floor on both sides (x 20, z 3)");
    CHECK(flaw({{'#', {3, 6}}}) ==
          "a house needs 10 passages (cracks, vents, beds and tables), but this has 9");
    CHECK(flaw({{'B', {10, 6}}}) == "two kinds of passage touch (x 10, z 6)");
    CHECK_THAT(flaw({{'=', {3, 1, 7, 1}}}), StartsWith("a passage has over 16 tiles"));
    CHECK_THAT(flaw({{'T', {5, 6, 7, 1}}, {'T', {5, 7}}}), StartsWith("a passage has over 16 exits"));
    CHECK(flaw({{'W', {35, 21}}}) == "a house needs 3 wardrobes (W), but this has 4 (x 35, z 21)");
    CHECK(flaw({{'x', {25, 8}}, {'x', {24, 7}}}) == "a wardrobe needs a floor tile as its front (x 24, z 8)");
    CHECK(flaw({{'.', {2, 9}}}) == "a house needs 12 creaky boards (~), but this has 11");
    CHECK(flaw({{'.', {21, 5}}}) == "a house needs 5 squeaky toys (!), but this has 4");
    CHECK(flaw({{'.', {14, 5}}}) == "a house needs 7 toys (o), but this has 6");
    CHECK_THAT(flaw({{'b', {1, 2, 1, 20}}, {'b', {35, 1, 1, 21}}}),
               StartsWith("a house holds at most 64 pieces"));
}

TEST_CASE("A file damaged at random is refused by line, or is a house that can be checked and written") {
    auto random = core::Random::seeded(4);
    const std::string whole = write_house(our_house());
    const auto somewhere = [&] { return random.between(0, static_cast<int>(whole.size()) - 1); };
    int read = 0;
    for (int i = 0; i < 1500; ++i) {
        std::string text = whole;
        for (int left = random.between(1, 3); left > 0; --left) {
            const int at = somewhere();
            const int other = somewhere();
            if (i % 10 == 0) text[at] = static_cast<char>(other);
            if (text[at] > ' ' && text[other] > ' ') std::swap(text[at], text[other]);
        }
        const core::Result<House> house = read_house(text);
        if (!house) {
            REQUIRE_THAT(house.error().message, StartsWith("line "));
        } else if (*house != our_house()) {
            ++read;
            const HouseReport report = check_house(Atlas(*house));
            REQUIRE(describe(*house, report).ends_with(report.passes() ? "passes.\n" : "fails.\n"));
            const core::Result<House> again = read_house(write_house(*house));
            REQUIRE((again && *again == *house));
        }
    }
    CHECK(read > 20);
}

}  // namespace
}  // namespace candles
