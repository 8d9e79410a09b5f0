#include "firelight/rules/goblins.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "firelight/rules/cold.hpp"
#include "firelight/rules/torches.hpp"

namespace firelight {
namespace {

constexpr Ticks kMortalBurn = to_ticks(1.5);

// F-GOB-3
std::optional<Holding> loot_in(const Stores& stores) {
    if (stores.cured > 0) return Holding::Cured;
    if (!stores.cooked.empty()) return Holding::Cooked;
    if (!stores.raw.empty()) return Holding::Raw;
    if (stores.blood > 0) return Holding::Blood;
    return std::nullopt;
}

void steal(Stores& stores, Events& events) {
    const std::optional<Holding> loot = loot_in(stores);
    if (!loot) return;
    switch (*loot) {
        case Holding::Cured: --stores.cured; break;
        case Holding::Cooked: stores.cooked.erase(0); break;
        case Holding::Raw: stores.raw.erase(0); break;
        default: --stores.blood;
    }
    events.add(EventKind::GoblinStole, static_cast<int>(*loot));
}

Corners dark_corners(const State& state) {
    Corners dark;
    for (const Corner corner : core::every<Corner>()) {
        if (!corner_lit(state, corner)) dark.push_back(corner);
    }
    return dark;
}

// F-GOB-6, F-GOB-7: a torch by the candle is left alone, since its corner would stay lit.
std::optional<Corner> snuff_torch(State& state, Events& events) {
    Corners worth_it;
    for (const Corner corner : burning_torches(state)) {
        if (!by_the_candle(state, corner)) worth_it.push_back(corner);
    }
    if (worth_it.empty()) return std::nullopt;
    const Corner corner = draw(state, worth_it);
    state.later.goblins.torches[corner] = Torch::Out;
    events.add(EventKind::TorchSnuffed, static_cast<int>(corner));
    return corner;
}

// F-GOB-6
Corner find_cover(State& state, Events& events) {
    const Corners dark = dark_corners(state);
    return dark.empty() ? snuff_torch(state, events).value_or(Corner{}) : draw(state, dark);
}

// F-GOB-3, F-GOB-9
void slip_in(State& state, const Tuning& tuning, Way way, Events& events) {
    earn(state, Achievement::NowhereToHide, dark_corners(state).empty());
    events.add(EventKind::GoblinEntered, static_cast<int>(way));
    steal(state.stores, events);
    const Corner corner = find_cover(state, events);
    auto& inside = state.later.goblins.inside;
    inside.push_back({.corner = corner, .raids_in = to_ticks(tuning.later.goblins.first_raid)});
    if (inside.full()) die(state, events, Death::Goblins);
}

// F-GOB-1, F-GOB-2
void try_way(State& state, const Tuning& tuning, Way way, Gear salt, Events& events) {
    if (!std::exchange(state.gear[salt], false)) {
        slip_in(state, tuning, way, events);
        return;
    }
    earn(state, Achievement::NotTonight);
    events.add(EventKind::GoblinBalked, static_cast<int>(way));
}

// F-CALM-1
bool comes(State& state, const Tuning& tuning, double chance) {
    return state.random.chance(chance * factor_if(state.sky() == Sky::Calm, tuning.later.goblins.calm));
}

// F-GOB-2
void try_cabinet(State& state, const Tuning& tuning, Events& events) {
    const GoblinTuning& numbers = tuning.later.goblins;
    Ticks& wait = state.later.goblins.cabinet_in;
    if (!state.gear[Gear::Shed] || !core::fall_due(wait)) return;
    wait = draw_wait(state, numbers.cabinet_gap);
    const double by_logs =
        std::min(numbers.cabinet_most_added, state.stores.shed_logs / numbers.cabinet_logs);
    if (!comes(state, tuning, numbers.cabinet + by_logs)) return;
    if (state.gear[Gear::Plank]) {
        events.add(EventKind::PlankHeld);
    } else {
        try_way(state, tuning, Way::Cabinet, Gear::CabinetSalt, events);
    }
}

// F-GOB-4
void raid(State& state, const Tuning& tuning, Goblin& goblin, Events& events) {
    const GoblinTuning& numbers = tuning.later.goblins;
    if (goblin.raid.running()) {
        goblin.raid.runs_out();
        if (goblin.raid.elapsed() == to_ticks(numbers.steals_at)) steal(state.stores, events);
    }
    const bool bold = ++goblin.inside_for > to_ticks(numbers.bold_after);
    const bool unwatched = state.hearth.level <= kFireFlickering || state.outside();
    if ((!bold && !unwatched) || !core::fall_due(goblin.raids_in)) return;
    goblin.raids_in = draw_wait(state, bold ? numbers.bold_raid_gap : numbers.raid_gap);
    if (!loot_in(state.stores)) return;
    goblin.raid = Timer::of(numbers.raid);
    events.add(EventKind::GoblinClimbed, static_cast<int>(goblin.corner));
}

// F-GOB-6, F-GOB-7: answers whether it moved.
bool fidget(State& state, const Tuning& tuning, Goblin& goblin, Events& events) {
    std::optional<Corner> next;
    if (corner_lit(state, goblin.corner)) {
        next = find_cover(state, events);
    } else if (state.random.chance(per_tick(tuning.later.goblins.whim))) {
        next = snuff_torch(state, events);
    }
    if (!next || *next == goblin.corner) return false;
    events.add(EventKind::GoblinMoved, static_cast<int>(goblin.corner));
    goblin.corner = *next;
    return true;
}

bool shut_in_with_guest(const State& state) {
    return state.hearth.level == kFireDead && !state.later.goblins.inside.empty() && !state.outside();
}

// F-GOB-5: of those that have not reached the rack, the one that is nearest.
std::optional<int> swattable(const State& state, const Tuning& tuning) {
    const auto& inside = state.later.goblins.inside;
    std::optional<int> nearest;
    for (int i = 0; i < inside.size(); ++i) {
        const Timer& raid = inside[i].raid;
        if (!raid.running() || raid.elapsed() >= to_ticks(tuning.later.goblins.steals_at)) continue;
        if (!nearest || raid.elapsed() > inside[*nearest].raid.elapsed()) nearest = i;
    }
    return nearest;
}

std::optional<int> sitting_in(const State& state, Corner corner) {
    const auto& inside = state.later.goblins.inside;
    for (int i = 0; i < inside.size(); ++i) {
        if (inside[i].corner == corner && !inside[i].raid.running()) return i;
    }
    return std::nullopt;
}

void evict(State& state, const Tuning& tuning, std::optional<int> which, EventKind how, Events& events) {
    if (!which) return;
    auto& inside = state.later.goblins.inside;
    events.add(how, static_cast<int>(inside[*which].corner));
    inside.erase(*which);
    swing_door(state, tuning, events, true);
}

}  // namespace

void follow_home(State& state, const Tuning& tuning, bool running, Events& events) {
    if (state.night < kFirstGoblins) return;
    const GoblinTuning& numbers = tuning.later.goblins;
    if (comes(state, tuning, running ? numbers.at_running_heels : numbers.at_heels)) {
        try_way(state, tuning, Way::Door, Gear::DoorSalt, events);
    }
    if (state.over() || !shut_in_with_guest(state)) return;
    const Ticks grace = running ? to_ticks(numbers.guest) : from_this_step(to_ticks(numbers.guest));
    state.later.goblins.guest = {.left = grace, .length = grace};
    events.add(EventKind::GuestStirred);
}

bool can_swat(const State& state, const Tuning& tuning) { return swattable(state, tuning).has_value(); }

bool goblin_sits_in(const State& state, Corner corner) { return sitting_in(state, corner).has_value(); }

void swat(State& state, const Tuning& tuning, Events& events) {
    evict(state, tuning, swattable(state, tuning), EventKind::GoblinSwatted, events);
}

void throw_salt(State& state, const Tuning& tuning, Corner corner, Events& events) {
    evict(state, tuning, sitting_in(state, corner), EventKind::GoblinSalted, events);
}

bool guest_about_to_kill(const State& state) {
    const Hearth& hearth = state.hearth;
    return !state.later.goblins.inside.empty() && hearth.level <= kFireSmoldering &&
           hearth.burn.left < kMortalBurn && state.time + hearth.burn.left < kNightLength;
}

void harbour_goblins(State& state, const Tuning& tuning, Events& events) {
    if (state.night < kFirstGoblins) return;
    Goblins& goblins = state.later.goblins;
    Goblin* mover = nullptr;
    for (Goblin& goblin : goblins.inside) {
        raid(state, tuning, goblin, events);
        if (!goblin.raid.running() && fidget(state, tuning, goblin, events)) mover = &goblin;
    }
    // The last of the list is the one that came or moved last, so that a picture can follow it.
    if (mover != nullptr) std::rotate(mover, mover + 1, goblins.inside.end());
    try_cabinet(state, tuning, events);
    if (state.over()) return;

    // F-GOB-10
    if (!shut_in_with_guest(state)) {
        goblins.guest = {};
    } else if (core::fall_due(goblins.guest.left)) {
        die(state, events, Death::Guest);
    }
}

}  // namespace firelight
