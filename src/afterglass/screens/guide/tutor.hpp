#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "afterglass/screens/words/glossary.hpp"

namespace afterglass::screens {

/// A-GUIDE-2: the guide's cards. Where several are due, the first of those that pause is shown, or else the
/// first. Preferences store these by name.
// clang-format off
enum class Lesson : std::uint8_t {
    Welcome, Jobs, Building, Guards, Supplies, Raid, Fire,
    Crypt, Rifts, VeilMirrors, Light, Posts, NightWork, LightAgain, Weepers,
    Grips, Guttering,
    Rite, Traits, Keepsakes,
    Inspection, Maw, Hollow,
    Count
};
// clang-format on

/// What the guide has on show. What it has done with is in the `Preferences`.
struct Tutor {
    std::optional<Lesson> shown{};
    std::vector<Term> notes{};  ///< Words that an alert has used and no card has explained, oldest first.
    Ticks note_age = 0;         ///< Ticks for which the first has been on show.
};

}  // namespace afterglass::screens
