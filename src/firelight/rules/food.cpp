#include "firelight/rules/food.hpp"

#include <algorithm>

#include "firelight/rules/stores.hpp"

namespace firelight {
namespace {

// F-RECAP-2
constexpr double kCloseCallHunger = 82;
constexpr double kHungerCloseFrom = 70;

constexpr double kGrowlEvery = 3;

// The stomach growls on turning hungry, on turning starving, and again and again from there.
void growl(const Tuning& tuning, double before, double hunger, Events& events) {
    const auto crossed = [&](double mark) { return !reaches(before, mark) && reaches(hunger, mark); };
    if (crossed(tuning.food.hungry))
        events.add(EventKind::StomachGrowled, static_cast<int>(tuning.food.hungry));
    if (!reaches(hunger, tuning.food.starving)) return;
    for (int growls = 0; tuning.food.starving + (growls * kGrowlEvery) < kMeterFull; ++growls) {
        const double mark = tuning.food.starving + (growls * kGrowlEvery);
        if (crossed(mark)) events.add(EventKind::StomachGrowled, static_cast<int>(mark));
    }
}

void throw_out_spoiled(SpoilTimes& rack, Ticks now, EventKind kind, Events& events) {
    if (rack.empty() || rack[0] > now) return;
    int spoiled = 0;
    for (; !rack.empty() && rack[0] <= now; ++spoiled) rack.erase(0);
    events.add(kind, spoiled);
}

}  // namespace

HungerBand hunger_band(const State& state, const Tuning& tuning) {
    if (reaches(state.body.hunger, tuning.food.starving)) return HungerBand::Starving;
    return reaches(state.body.hunger, tuning.food.hungry) ? HungerBand::Hungry : HungerBand::Fed;
}

Refusal check_eat(const State& state, const Tuning& tuning) {
    if (const Refusal lack = lack_for(state.stores, {.meat = 1}); lack != Refusal::None) return lack;
    if (state.body.eat_cooldown.running()) return Refusal::TooSoon;
    return reaches(state.body.hunger, tuning.food.least_appetite) ? Refusal::None : Refusal::NotHungry;
}

// F-FOOD-2
void eat(State& state, const Tuning& tuning, Events& events) {
    Body& body = state.body;
    body.eat_cooldown = Timer::of(tuning.food.eat_cooldown);
    if (lack_for(state.stores, {.cooked = 1}) == Refusal::None) {
        events.add(state.stores.cooked.empty() ? EventKind::AteCured : EventKind::AteCooked);
        pay(state.stores, {.cooked = 1});
        body.hunger = nudged(body.hunger, -tuning.food.cooked_relief);
        return;
    }
    state.stores.raw.erase(0);
    body.hunger = nudged(body.hunger, -tuning.food.raw_relief);
    body.sickness =
        std::min(body.sickness + to_ticks(tuning.food.sickness), to_ticks(tuning.food.most_sickness));
    ++state.recap.deeds[Deed::RawEaten];
    events.add(EventKind::AteRaw);
}

Refusal check_cook(const State& state) {
    if (state.hearth.cooking > 0) return Refusal::AlreadyCooking;
    if (state.stores.raw.empty()) return Refusal::NoRawMeat;
    return state.hearth.level == kFireDead ? Refusal::NoFire : Refusal::None;
}

// F-FOOD-4
void cook(State& state, const Tuning& tuning, Events& events) {
    const int pieces = std::min(state.stores.raw.size(), tuning.food.cook_batch);
    pay(state.stores, {.meat = pieces});
    state.hearth.cooking = pieces;
    state.hearth.cook =
        Timer::of(state.gear[Gear::Stove] ? tuning.later.stove.cook_time : tuning.food.cook_time);
    events.add(EventKind::CookingBegan, pieces);
}

void cure(State& state, const Tuning& tuning) {
    const int pieces = std::min(state.stores.cooked.size(), tuning.food.cure_batch);
    pay(state.stores, {.cooked = pieces});
    state.stores.cured += pieces;
}

// F-FOOD-1
void grow_hungry(State& state, const Tuning& tuning, Events& events) {
    const double rate =
        tuning.food.hunger.at(state.threat_hour()) * difficulty_of(state, tuning).hunger *
        factor_if(state.body.sickness > 0, tuning.food.hunger_sick) *
        factor_if(state.later.cold.own > tuning.later.cold.hungry_above, tuning.later.cold.hunger) *
        weariness_of(state, tuning).hunger;
    const double before = state.body.hunger;
    const double hunger = nudged(before, per_tick(rate));
    state.body.hunger = hunger;

    if (const HungerBand band = hunger_band(state, tuning); band != HungerBand::Fed) {
        growl(tuning, before, hunger, events);
        state.recap.worst_hunger = std::max(state.recap.worst_hunger, band);
    }
    if (hunger > kCloseCallHunger) {
        note_close_call(state, Peril::Hunger, (hunger - kHungerCloseFrom) / (kMeterFull - kHungerCloseFrom));
    }
    if (hunger >= kMeterFull) die(state, events, Death::Starve);
}

// F-FOOD-3
void spoil_meat(State& state, const Tuning& /*tuning*/, Events& events) {
    throw_out_spoiled(state.stores.raw, state.time, EventKind::RawSpoiled, events);
    throw_out_spoiled(state.stores.cooked, state.time, EventKind::CookedSpoiled, events);
}

void recover(State& state, const Tuning& /*tuning*/, Events& events) {
    if (core::count_down(state.body.sickness)) events.add(EventKind::SicknessPassed);
}

// F-FOOD-4: it stalls while the fire is dead.
void roast(State& state, const Tuning& tuning, Events& events) {
    Hearth& hearth = state.hearth;
    if (hearth.level == kFireDead || !hearth.cook.runs_out()) return;
    gain_cooked(state, tuning, hearth.cooking);
    state.recap.deeds[Deed::MeatCooked] += hearth.cooking;
    events.add(EventKind::MeatCooked, hearth.cooking);
    hearth.cooking = 0;
}

}  // namespace firelight
