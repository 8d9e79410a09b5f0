#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "candles/minds/mind.hpp"
#include "candles/rules/controllers.hpp"
#include "candles/rules/state.hpp"

// G-ROW: a game as the numbers that `sim candles gen` exports. Each is from -2 to 2.
namespace candles::exported {

using Row = std::array<float, 311>;
using KidRow = std::array<float, 6>;
using GiantRow = std::array<float, 13>;
using PersonaRow = std::array<float, 16>;

[[nodiscard]] Row row_of(const State& state, const minds::Mind& mind, const House& house,
                         const Tuning& tuning);
[[nodiscard]] KidRow row_of(const KidInput& input);
[[nodiscard]] GiantRow row_of(const GiantInput& input);
[[nodiscard]] PersonaRow persona_row_of(const minds::Mind& mind);

enum class Kind : std::uint8_t { Number, Flag, Choice, Count };

/// One field of one piece.
struct Column {
    std::string_view piece;
    int slot = 0;  ///< Which of the pieces of that name.
    std::string_view name;
    Kind kind{};
    int at = 0;
    int width = 1;
    std::vector<double> scale{};            ///< A number's: times this, it is in metres, seconds or things.
    std::vector<std::string_view> names{};  ///< A choice's. One with none is "none", then the ids from 0.
};

struct Layout {
    std::vector<Column> state;
    std::vector<Column> kid_input;
    std::vector<Column> giant_input;
    std::vector<Column> persona;
};

[[nodiscard]] Layout layout();

}  // namespace candles::exported
