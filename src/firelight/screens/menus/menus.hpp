#pragma once

#include "core/names.hpp"
#include "firelight/screens/menus/lobby.hpp"
#include "firelight/screens/menus/picks.hpp"
#include "firelight/screens/parts.hpp"

// The parts of the menus, by the file that makes each.
namespace firelight::screens {

// pages.cpp
[[nodiscard]] Node title(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node page(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node pick(Picked picked, Phrase label);
[[nodiscard]] Node sheet(std::string_view id, Phrase heading);
[[nodiscard]] Node back(Phrase label);
/// A panel of one class.
[[nodiscard]] Node group(std::string_view css);
/// A span of one class.
[[nodiscard]] Node note(std::string_view css, std::string_view words);
/// A whole number of hundredths, as "1.15".
[[nodiscard]] std::string hundredths(int count);

// new_run.cpp
[[nodiscard]] Node new_run(const Lobby& lobby);

// achievements.cpp
[[nodiscard]] Node achievements(const Situation& now, const Lobby& lobby);
[[nodiscard]] Node toast(const Lobby& lobby);

// lab.cpp
[[nodiscard]] Node lab(const Situation& now, const LabShown& shown);

// missed.cpp
[[nodiscard]] Node missed(const Situation& now, const MissedShown& shown);

/// What terrifying contains, with a button for each answer.
[[nodiscard]] Node forewarning(Node refuse, Phrase accept);

}  // namespace firelight::screens
