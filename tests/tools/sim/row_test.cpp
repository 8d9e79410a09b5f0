#include "candles/row.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "candles/records/bot_game.hpp"

namespace candles::exported {
namespace {

using Catch::Approx;

std::size_t width_of(const std::vector<Column>& columns) { return columns.back().at + columns.back().width; }

TEST_CASE("G-ROW: 311 numbers in 54 pieces") {
    std::map<std::string_view, int> widths;
    std::set<std::pair<std::string_view, int>> pieces;
    for (const Column& column : layout().state) {
        widths[column.piece] += column.width;
        pieces.emplace(column.piece, column.slot);
    }
    CHECK(width_of(layout().state) == Row{}.size());
    CHECK(pieces.size() == 54);
    CHECK(widths == std::map<std::string_view, int>{{"game", 5},
                                                    {"kid", 32},
                                                    {"monster", 25},
                                                    {"senses", 8},
                                                    {"unread", 27},
                                                    {"mind", 23},
                                                    {"guess", 4 * 5},
                                                    {"candle", 6 * 4},
                                                    {"door", 11 * 4},
                                                    {"wardrobe", 3 * 3},
                                                    {"toy", 7 * 7},
                                                    {"squeaky", 5 * 3},
                                                    {"passage", 10},
                                                    {"light", 10},
                                                    {"hand", 10}});
}

TEST_CASE("G-ROW-1, G-ROW-2 and G-ROW-3: the inputs and the persona", "[G-ROW-1][G-ROW-2][G-ROW-3]") {
    CHECK(width_of(layout().kid_input) == KidRow{}.size());
    CHECK(width_of(layout().giant_input) == GiantRow{}.size());
    CHECK(width_of(layout().persona) == PersonaRow{}.size());
    CHECK(row_of(KidInput{.stick = {0, -7}, .blow = true}) == KidRow{0, -1, 0, 1, 0, 0});
    CHECK(row_of(GiantInput{
              .stick = {0.5, 0}, .run = true, .reach = true, .aim = {37, 11.5}, .light_stick = {0, 1}}) ==
          GiantRow{0.5, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0.5, 0, 1});
    CHECK(persona_row_of(minds::begin_mind(minds::Persona::Nightmare, 1)) ==
          PersonaRow{1, 1, 0.7F, 1, 0.5, 1, 0.5, 1, 1, 0, 0, 0, 0, 0, 0, 1});
}

TEST_CASE("G-ROW: in play, the layout reads each row back, and no number is clipped") {
    const std::vector<Column> columns = layout().state;
    const auto column_named = [&](std::string_view piece, int slot, std::string_view name) {
        return *std::ranges::find_if(columns, [&](const Column& each) {
            return each.piece == piece && each.slot == slot && each.name == name;
        });
    };
    const Column monster = column_named("monster", 0, "position");
    const Column progress = column_named("candle", 4, "progress");
    const Column toy = column_named("kid", 0, "toy");

    for (std::uint64_t index = 0; index < 20; ++index) {
        BotGame game(batch_config("rows", index, data_mix()), our_atlas());
        for (; !game.over(); game.step()) {
            if (game.ticks() % 30 != 0) continue;
            const Row row = row_of(game.state(), game.mind(), our_house(), kTuning);
            REQUIRE(row[monster.at + 1] * monster.scale[1] == Approx(game.state().monster.position.z));
            REQUIRE(row[progress.at] == Approx(game.state().candles[4].progress));
            REQUIRE(row[toy.at + 1 + game.state().kid.toy] == 1);
            const auto unfit = std::ranges::find_if(columns, [&](const Column& column) {
                const auto values = std::span(row).subspan(column.at, column.width);
                if (column.kind == Kind::Choice)
                    return std::accumulate(values.begin(), values.end(), 0.0) != 1;
                return !std::ranges::all_of(values, [](float value) { return std::abs(value) < 2; });
            });
            if (unfit != columns.end()) FAIL(unfit->piece << " " << unfit->name);
        }
    }
}

}  // namespace
}  // namespace candles::exported
