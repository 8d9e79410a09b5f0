#pragma once

#include <cstdint>

#include "core/per_enum.hpp"

namespace candles::bots {

enum class Style : std::uint8_t { Sneaker, Sprinter, Hider, Trickster, Greedy, Count };

/// The numbers of a style, in metres and seconds.
struct Habits {
    double flees_within = 0;   ///< Of the monster's walk.
    double creeps_within = 0;  ///< As the crow flies, since noise goes through walls.
    double crawl_bonus = 0;
    double hides = 0;  ///< The chance, at each scare, that it thinks of a wardrobe.
    bool lures = false;
    double shuts_doors = 0;  ///< The chance at each door.
    double sits = 0;         ///< In cover and under threat, before it breaks out.
    bool operator==(const Habits&) const = default;
};

/// C-BOT.
inline constexpr core::PerEnum<Style, Habits> kHabits{{{
    {7, 14, 3, 0, false, 0.5, 10},
    {5, 0, 1, 0, false, 0, 4},
    {8, 9, 2, 1, false, 0.4, 8},
    {7, 9, 2, 0.2, true, 1, 6},
    {4.5, 6, 2, 0, false, 0, 5},
}}};

/// Who plays the kid.
struct KidKind {
    Style style = Style::Sneaker;
    double skill = 1;  ///< From 0 to 1.

    // C-BOT-7.
    bool chaos = false;
    bool keyboard = false;
    bool curious = false;
    bool varied = false;

    bool operator==(const KidKind&) const = default;
};

}  // namespace candles::bots
