#pragma once

#include <string_view>

#include "afterglass/rules/commands.hpp"

namespace afterglass::screens {

/// Why a command would do nothing, as a sentence. Empty for `Refusal::None`.
[[nodiscard]] std::string_view reason_for(Refusal refusal, Verb verb);

inline constexpr std::string_view kOnlyWatching = "This has already happened. You can only watch.";
inline constexpr std::string_view kNoJobThere = "Nobody works in that room.";
inline constexpr std::string_view kNoShadeThere = "No shade stands there. Pick one first.";
inline constexpr std::string_view kNothingToWard = "There is no stair or rift there.";
inline constexpr std::string_view kBehindRift = "The rift would swallow its light. Set it nearer the middle.";
inline constexpr std::string_view kNoVigilToDrop = "No vigil is held.";

}  // namespace afterglass::screens
