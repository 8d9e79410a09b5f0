#pragma once

#include <cstdint>

#include "firelight/rules/vocabulary.hpp"

// The part of the state that first stirs on nights 2 to 5, or by day. It is saved and hashed with the rest,
// so the stored format holds a whole run; on night 1 it keeps these values.
namespace firelight {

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
    FixedList<Goblin, 3> inside;
    PerEnum<Corner, Torch> torches;
    Ticks cabinet_in = 0;
    bool operator==(const Goblins&) const = default;
};

struct Sleeplessness {
    int days_awake = 0;
    Ticks dozes_in = 0;
    Timer doze;
    Ticks illusion_in = 0;
    bool operator==(const Sleeplessness&) const = default;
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
    Ticks open_to_swarm = 0;  ///< How long a way in has stood open in the last hour of night 5.
    bool operator==(const LaterNights&) const = default;
};

}  // namespace firelight
