#pragma once

#include <cstdint>
#include <optional>

#include "firelight/rules/vocabulary.hpp"

// The part of the state that first stirs on nights 2 to 5, or by day. On night 1 it keeps these values.
namespace firelight {

// F-TIME-3: nights, then clock hours.
inline constexpr int kFirstBlizzard = 3;
inline constexpr int kFirstGoblins = 4;
inline constexpr int kCalmHour = 4;
inline constexpr int kBloodHour = 5;
inline constexpr int kSwarmHour = 7;

struct Hatch {
    HatchPhase phase = HatchPhase::Inert;
    Timer timer;
    bool phantom = false;
    bool operator==(const Hatch&) const = default;
};

inline constexpr int kMostFrozenLogs = 48;

struct Cold {
    double own = 0;
    double room = 0;
    FixedList<double, kMostFrozenLogs> frozen_logs;  ///< The thaw points left in each, oldest first.
    bool curtains_shut = false;
    Ticks gust_in = 0;
    bool operator==(const Cold&) const = default;
};

struct Goblin {
    Corner corner = Corner::BackLeft;
    Ticks inside_for = 0;
    Ticks raids_in = 0;
    Timer raid;
    bool operator==(const Goblin&) const = default;
};

struct Goblins {
    FixedList<Goblin, kMostGoblins> inside;
    PerEnum<Corner, Torch> torches;
    Ticks cabinet_in = 0;
    Timer guest;  ///< F-GOB-10
    bool operator==(const Goblins&) const = default;
};

struct Sleeplessness {
    int days_awake = 0;
    Ticks dozes_in = 0;
    Timer doze;
    Ticks illusion_in = 0;
    Ticks howls_in = 0;  ///< F-WAKE-6
    Ticks false_eyes = 0;
    Ticks false_grin = 0;
    bool operator==(const Sleeplessness&) const = default;
};

struct Village {
    bool here = false;
    std::optional<Place> place;
    PerEnum<Place, bool> known;
    int visits_left = 0;
    bool operator==(const Village&) const = default;
};

struct Day {
    int hours_left = 0;
    PerEnum<Chore, int> done;
    bool operator==(const Day&) const = default;
};

struct LaterNights {
    Hatch hatch;
    Cold cold;
    Goblins goblins;
    Sleeplessness sleeplessness;
    Day day;
    Village village;
    Ticks open_to_swarm = 0;  ///< How long a way in has stood open in the last hour of night 5.
    bool goose = false;
    bool silly = false;  ///< P-EXP-1: an extra has been used.
    bool operator==(const LaterNights&) const = default;
};

}  // namespace firelight
