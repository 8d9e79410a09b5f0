#pragma once

#include <string_view>

#include "candles/rules/house/house.hpp"

namespace candles {

/// The house that a key names. Any text is a key, and every house passes `check_house` with no dead end and
/// no missed aim.
///
/// A key keeps its meaning for ever. That binds all of generating/, and also what the checker and the design
/// accept, since a draft that they refuse is drawn again.
[[nodiscard]] House generate_house(std::string_view key);

}  // namespace candles
