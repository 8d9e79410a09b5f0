#pragma once

#include <string>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/rules.hpp"
#include "engine/pixels/surface.hpp"

namespace afterglass {

/// For `ui::picture`, which takes one name to mean the same pixels for good. It is empty while the keep has
/// no recap card: before *end* or *over*.
[[nodiscard]] std::string card_name(const State& state, std::optional<core::Slowed> slowed = {});

/// A-CARD-1: the screens' words on the view's picture.
[[nodiscard]] engine::Surface card_of(const Percept& seen, const Tuning& tuning, const History& history);

}  // namespace afterglass
