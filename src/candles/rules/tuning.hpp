#pragma once

#include <array>

#include "candles/rules/clock.hpp"
#include "core/random.hpp"

// Every number of the rules, in metres, seconds and `Ticks`. The defaults are the game as docs/candles
// describes it.
namespace candles {

/// Seconds that shorten as the candles go out.
struct ByCandles {
    double last = 0;   ///< With one candle lit.
    double extra = 0;  ///< Added with all six lit, and in proportion between.

    [[nodiscard]] constexpr double with(int lit) const { return last + (extra * (lit - 1) / 5); }
};

struct KidTuning {
    double radius = 0.24;
    double run = 3.2;
    double creep = 1.4;
    double crawl = 1.7;
    double crawl_creep = 1.0;
    double acceleration = 28;
    double turns_above = 0.1;
    double runs_above = 2;
    double running_stride = 0.62;
    double stride = 0.45;
};

struct Loudness {
    double range = 0;
    double muffled = 0;  ///< The share of the range that is left without a clear line.
    double error = 0;    ///< Of the place heard, on each axis.
};

struct NoiseTuning {
    Loudness running{.range = 10, .muffled = 0.6, .error = 0.5};
    Loudness blowing{.range = 6, .muffled = 0.6, .error = 0.5};
    Loudness rattling{.range = 3, .muffled = 0.6, .error = 0.5};
    Loudness door{.range = 6, .muffled = 0.65};
    Loudness smash{.range = 12, .muffled = 0.65};
    Loudness creak{.range = 7, .muffled = 0.65};
    Loudness squeak{.range = 9, .muffled = 0.65};
    Loudness landing{.range = 13, .muffled = 0.65};
    double rattles_above = 0.5;
    double creaks_above = 0.9;
    double squeaks_from = 0.6;
    double squeak_reach = 0.42;
    double skid = 0.6;
    Ticks squeak_rest = to_ticks(1.5);
};

struct CandleTuning {
    double reach = 1.05;
    Ticks blow = to_ticks(1.5);
    double glow = 5.5;
    double in_light = 0.22;
};

struct DoorTuning {
    double reach = 1.35;
    double toy_half_size = 0.1;
    double ahead = 0.6;  ///< A cosine.
    double stick_aims_from = 0.3;
};

struct WardrobeTuning {
    double reach = 0.95;
    double stick_released = 0.2;
    double stick_leaves = 0.5;
    Ticks settle = to_ticks(0.4);
    double barred_within = 1.44;
    Ticks seen_before = to_ticks(1.5);
    double seen_within = 3;
    double look_reach = 0.8;
};

struct ToyTuning {
    double reach = 0.6;
    double speed = 10;
    double range = 7.5;
    double room_to_throw = 0.45;
};

struct Bloodlust {
    Ticks after = 0;
    double bonus = 0;
};

struct MonsterTuning {
    double radius = 0.42;
    double acceleration = 10;
    double walk = 3.0;
    double run = 3.55;
    double patrol = 2.2;  ///< A pace that minds choose; the world does not enforce it.
    double vent = 1.35;
    double crouching = 1.775;
    double lunging = 5.4;
    double recovering = 0.5;  ///< A share of the running speed, without rage.
    double standing = 0.5;    ///< The share of its velocity that it keeps each tick.
    Ticks sleep = to_ticks(1.5);
    Ticks open = to_ticks(0.6);
    Ticks smash = to_ticks(0.9);
    Ticks look = to_ticks(0.7);
    Ticks yell = to_ticks(0.8);
    Ticks between_yells = to_ticks(6);
    Ticks crouch = to_ticks(0.25);
    Ticks lunge = to_ticks(0.4);
    Ticks recover = to_ticks(1.5);
    std::array<Bloodlust, 3> bloodlust{{{to_ticks(6), 0.15}, {to_ticks(10), 0.30}, {to_ticks(15), 0.45}}};
    Ticks bloodlust_lost = to_ticks(1);
    Ticks rage = to_ticks(5);
    double rage_bonus = 0.25;
    double turns_above = 0.2;
    double turn_rate = 9;
    double stuck_wanting = 0.5;
    double stuck_share = 0.25;
    Ticks stuck = to_ticks(0.6);
    double kick = 1.5;
    double stride = 0.95;
    double long_stride = 1.25;
    double long_stride_above = 3;
};

struct SenseTuning {
    double sight_in_light = 13;
    double sight = 8;
    double all_round = 2.2;
    double under_furniture = 1.4;
    Ticks spotted_after = to_ticks(3);
    Ticks first_ping = to_ticks(3.5);
    ByCandles ping{.last = 3.5, .extra = 3.5};
    core::Span ping_factor{.low = 0.8, .high = 1.2};
    double ping_error = 3;
    Ticks passage_seen_before = to_ticks(0.5);
    Ticks chase_over = to_ticks(8);  ///< Unseen for this long, the count of passages used starts again.
    double in_face = 3;
    double in_face_ahead = 0.3;  ///< A cosine.
};

struct CatchTuning {
    double touch = 0.93;
    double arm = 1.1;
    Ticks strain =
        to_ticks(0.5);  ///< Pressing against a bed or table for this long adds its radius to the arm.
};

struct LightTuning {
    Ticks warning = to_ticks(1.6);
    Ticks on = to_ticks(4.5);
    double radius = 2.5;
    Ticks first = to_ticks(45);
    ByCandles cooldown{.last = 0.8 * 26, .extra = 0.8 * 24};
    double aim_margin = 2;
    double drift = 0.8;
    double drift_margin = 1;
    double steering = 0.6;
};

struct HandTuning {
    int arms_at = 2;  ///< Candles out.
    Ticks first = to_ticks(35);
    ByCandles cooldown{.last = 0.8 * 40, .extra = 0.8 * 35};
    Ticks shadow = to_ticks(2.2);
    Ticks down = to_ticks(0.35);
    Ticks hold = to_ticks(0.9);
    Ticks up = to_ticks(1.0);
    double aim_margin = 1.5;
    double radius = 1.35;
};

/// What the player is shown. None of it changes a game.
struct PerceptTuning {
    double body_shows = 16;
    double fear_from = 15;
    double threat_within = 8;
    Ticks chase_lingers = to_ticks(2);
};

struct Tuning {
    KidTuning kid{};
    NoiseTuning noise{};
    CandleTuning candle{};
    DoorTuning door{};
    WardrobeTuning wardrobe{};
    ToyTuning toy{};
    MonsterTuning monster{};
    SenseTuning sense{};
    CatchTuning catching{};
    LightTuning light{};
    HandTuning hand{};
    PerceptTuning percept{};
};

inline constexpr Tuning kTuning{};

}  // namespace candles
