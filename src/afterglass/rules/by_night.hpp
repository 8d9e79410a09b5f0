#pragma once

#include <optional>

#include "afterglass/rules/light.hpp"
#include "afterglass/rules/routes.hpp"
#include "afterglass/rules/turn.hpp"

// The rules of the Tain, by the file that holds them.
namespace afterglass {

/// Where one of the Unlit means to go, and what for. The black mirror asks for these too.
struct Plan {
    Aim aim = Aim::Wait;
    int target = kNone;
    Route route{};
};

[[nodiscard]] inline Plan waiting_at(Spot spot) { return {.route = {.from = spot, .to = spot}}; }

// night.cpp

void begin_night(const Turn& turn);
void step_night(const Turn& turn);
/// One tick of a night or an eclipse.
void step_tain(const Turn& turn);
/// The Unlit, candles and wards vanish, and the shades are back at their posts.
void clear_tain(State& state);
[[nodiscard]] double ward_cost(const State& state, const Tuning& tuning);

// tides.cpp

[[nodiscard]] int creepers_tonight(const Calendar& calendar, const Tuning& tuning);
void draw_night(const Turn& turn);
void draw_eclipse(const Turn& turn);

// rising.cpp

/// A-WARD-2: the rift that is used instead of `rift`.
[[nodiscard]] int open_rift(const Wards& wards, int rift);
/// Nothing for one that uses a rift.
[[nodiscard]] std::optional<Spot> seep_spot(const Keep& keep, const Tuning& tuning, const Light& light,
                                            const Arrival& arrival);
[[nodiscard]] core::FixedList<int, kMostRooms> seep_rooms(const Keep& keep, const Light& light);
void raise_wraiths(const Turn& turn);
void raise_arrivals(const Turn& turn, const Light& light);

// shades.cpp

/// Instant, or the start of a walk while the Tain runs.
void post(const Turn& turn, Shade& shade, Spot spot);
void set_hush(const Turn& turn, bool on);
void step_shades(const Turn& turn, const Light& light);

// unlit.cpp

void replan_all(State& state);
/// Whether it should plan now. If so, the wait for the next time begins.
[[nodiscard]] bool plans_now(const Tuning& tuning, Unlit& unlit);
void adopt(Unlit& unlit, const Plan& plan);
Stride walk(const Tuning& tuning, Unlit& unlit);
/// Burns what stands in light, and sets it fleeing. Answers whether it is lit.
bool shun_light(const Turn& turn, const Light& light, Unlit& unlit);
void let_go(const Turn& turn, Unlit& unlit);
void drain(const Tuning& tuning, const Unlit& unlit, Shade& shade);
void drain_all_near(const Turn& turn, const Unlit& unlit);
void take_wax(const Tuning& tuning, const Unlit& unlit, Candle& candle);
/// Tells of the work once, as it begins.
void set_to_work(const Turn& turn, Unlit& unlit, EventKind kind);
/// A-VEIL-1, A-HOLLOW-3. Answers whether it went through.
bool cross_veil(const Turn& turn, Unlit& unlit);
void step_unlit(const Turn& turn, const Light& light);
void remove_dead_unlit(const Turn& turn);

// creepers.cpp

/// A-PATH-3.
[[nodiscard]] std::optional<Plan> plan_to_barring_light(const State& state, const Tuning& tuning,
                                                        const Light& light, Spot from);
/// A Creeper or a Wraith.
void step_creeper(const Turn& turn, const Light& light, Unlit& creeper);

// maws.cpp

[[nodiscard]] Plan plan_maw(const State& state, const Tuning& tuning, const Light& light, const Unlit& maw);
void step_maw(const Turn& turn, const Light& light, Unlit& maw);

// weepers.cpp

using Haunts = core::FixedList<Stretch, kMostRooms + kMostCandles>;

/// The dark that a Weeper could appear in.
[[nodiscard]] Haunts weeping_places(const Keep& keep, const Tuning& tuning, const Light& light);
void step_weeper(const Turn& turn, const Light& light, Unlit& weeper);

// hollow.cpp

[[nodiscard]] Plan plan_hollow(const Keep& keep, const Tuning& tuning, Spot from);
void eat_candles(const Turn& turn);
void step_hollow(const Turn& turn, Unlit& hollow);
void see_hollow_off(const Turn& turn, const Unlit& hollow, HollowOutcome outcome);

}  // namespace afterglass
