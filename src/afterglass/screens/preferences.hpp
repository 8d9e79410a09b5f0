#pragma once

#include <cstdint>

#include "afterglass/screens/guide/tutor.hpp"
#include "core/fields.hpp"

namespace afterglass::screens {

enum class Motion : std::uint8_t { System, Less, Full, Count };

/// A-SET-1: what belongs to the device, whichever keep is played on it.
struct Preferences {
    bool auto_pause = true;
    bool guide = true;
    bool upright = false;  ///< The Tain, which otherwise hangs under the lake.
    bool room_labels = false;
    bool dusk_routes = true;
    Motion motion = Motion::System;
    bool sound = true;
    double effects = 0.8;
    double ambience = 0.5;
    bool vibration = true;

    // What the guide remembers between visits.
    core::PerEnum<Lesson, bool> lessons_given{};
    core::PerEnum<Term, bool> words_met{};

    [[nodiscard]] constexpr bool less_motion(bool system_prefers_less) const {
        return motion == Motion::System ? system_prefers_less : motion == Motion::Less;
    }

    /// A-GUIDE-1: turning the guide on starts it again.
    constexpr void set_guide(bool on) {
        guide = on;
        if (!on) return;
        lessons_given = {};
        words_met = {};
    }

    bool operator==(const Preferences&) const = default;
};

void fields(core::Fields& f, Preferences& preferences);

}  // namespace afterglass::screens
