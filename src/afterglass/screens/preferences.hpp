#pragma once

#include <cstdint>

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

    // What the guide remembers between visits: a bit for each `Lesson`, and for each word that has a note.
    std::uint64_t lessons_given = 0;
    std::uint64_t notes_given = 0;

    [[nodiscard]] constexpr bool less_motion(bool system_prefers_less) const {
        return motion == Motion::System ? system_prefers_less : motion == Motion::Less;
    }

    /// A-GUIDE-1: turning the guide on starts it again.
    constexpr void set_guide(bool on) {
        guide = on;
        if (on) lessons_given = notes_given = 0;
    }

    bool operator==(const Preferences&) const = default;
};

inline void fields(core::Fields& f, Preferences& preferences) {
    f("auto_pause", preferences.auto_pause);
    f("guide", preferences.guide);
    f("upright", preferences.upright);
    f("room_labels", preferences.room_labels);
    f("dusk_routes", preferences.dusk_routes);
    f("motion", preferences.motion);
    f("sound", preferences.sound);
    f("effects", preferences.effects, {0, 1});
    f("ambience", preferences.ambience, {0, 1});
    f("vibration", preferences.vibration);
    f.hex("lessons_given", preferences.lessons_given);
    f.hex("notes_given", preferences.notes_given);
}

}  // namespace afterglass::screens
