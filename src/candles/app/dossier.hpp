#pragma once

#include <span>
#include <vector>

#include "candles/records/match.hpp"
#include "candles/screens/shown.hpp"

namespace candles {

/// Adds what is worth telling of the tick just played. Call it before `Match::perceive`.
void note_happenings(std::vector<screens::Happening>& happenings, const Match& match);

/// It points into `happenings`, which may run on past the present.
[[nodiscard]] screens::Dossier dossier_of(const Match& match, const std::optional<bots::KidKind>& bot,
                                          std::span<const screens::Happening> happenings, std::uint64_t hash);

}  // namespace candles
