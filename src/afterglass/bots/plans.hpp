#pragma once

#include <cstdint>

#include "core/per_enum.hpp"

// The ways that the autopilot can play. docs/afterglass/autopilot.md describes them.
namespace afterglass::bots {

enum class Plan : std::uint8_t { Balanced, Doubled, Keeper, Mourner, Idle, Count };

/// A-AUTO-9: any plan may add any of these.
enum class Variant : std::uint8_t { Blind, Below, Break, Guard, Dream, NoQuarters, Whisper, Step, Count };

using Variants = core::PerEnum<Variant, bool>;

/// Every plan buries the Restless and those that no mirror has room for.
enum class Funerals : std::uint8_t { NoMore, PaleInDread, All };

enum class Nights : std::uint8_t {
    Reacts,
    Doubles,  ///< Two shades to a line spot from dusk on, and no errands but against the Hollow.
    Sleeps,   ///< No candles and no orders.
};

struct PlanSpec {
    Funerals funerals = Funerals::PaleInDread;
    int dread = 3;  ///< That the rite aims for.
    int dread_if_inspected = 1;
    bool covers = true;
    Nights nights = Nights::Reacts;
};

inline constexpr core::PerEnum<Plan, PlanSpec> kPlans{{{
    {},                                                                                    // Balanced
    {.nights = Nights::Doubles},                                                           // Doubled
    {.funerals = Funerals::NoMore, .dread = 4, .dread_if_inspected = 4, .covers = false},  // Keeper
    {.funerals = Funerals::All, .dread = 1},                                               // Mourner
    {.funerals = Funerals::NoMore, .nights = Nights::Sleeps},                              // Idle
}}};

}  // namespace afterglass::bots
