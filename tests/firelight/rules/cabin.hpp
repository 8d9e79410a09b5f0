#pragma once

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "firelight/rules/rules.hpp"

namespace firelight {

using Catch::Approx;
using core::to_ticks;

inline constexpr Ticks kNever = 1'000'000;

/// A night for a scenario. It starts at 10 pm with the fire burning and 15 logs, and nothing happens by
/// itself: a scenario wakes the one threat that it is about.
struct Cabin {
    Tuning tuning;
    State state;
    std::vector<Event> heard;

    explicit Cabin(std::uint64_t seed = 1, Difficulty difficulty = Difficulty::Normal)
        : state(begin_run({.seed = seed, .difficulty = difficulty}, tuning)) {
        state.phase = Phase::Night;
        state.hearth = {.level = kFireBurning, .burn = {kNever, kNever}};
        state.stores = {.pile = 15};
        state.hunter.turns_in = kNever;
        state.window.timer = {kNever, kNever};
        state.door.next_caller = kNever;
        tuning.food.hunger = {};
    }

    /// Night 1 as a player meets it.
    static Cabin at_dusk(std::uint64_t seed = 1, Difficulty difficulty = Difficulty::Normal) {
        Cabin cabin;
        cabin.tuning = {};
        cabin.state = begin_run({.seed = seed, .difficulty = difficulty}, cabin.tuning);
        return cabin;
    }

    /// A later night, as quiet as the first. The stranger has been turned away.
    void set_night(int night) {
        state.night = night;
        state.stranger.standing = Standing::Refused;
        state.later.goblins.cabinet_in = kNever;
        state.later.cold.gust_in = kNever;
    }

    static Cabin on_night(int night, std::uint64_t seed = 1, Difficulty difficulty = Difficulty::Normal) {
        Cabin cabin(seed, difficulty);
        cabin.set_night(night);
        return cabin;
    }

    /// The morning before a night.
    void reach_day(int night = 2) {
        state.night = night - 1;
        reach_dawn();
        heard.clear();
        act(Command::GoOn);
    }

    /// Brings the hatch to the start of its creak.
    void wake_hatch() {
        set_hour(std::max(1, state.clock_hour()));
        state.later.hatch = {.phase = HatchPhase::Idle, .timer = {1, 1}};
        tick();
    }

    /// Lets the knock timer run out, and answers who is on the way.
    std::optional<Caller> next_caller() {
        state.door.caller.reset();
        state.door.next_caller = 1;
        tick();
        return state.door.caller;
    }

    void hide_goblin(Corner corner, Ticks raids_in = kNever) {
        state.later.goblins.inside.push_back({.corner = corner, .raids_in = raids_in});
    }

    /// Goes out and runs back, with a goblin following.
    void bring_goblin() {
        tuning.later.goblins.at_running_heels = 1;
        act(Command::Gather);
        act(Command::RunBack);
    }

    void fit(std::initializer_list<Gear> gear) {
        for (const Gear piece : gear) state.gear[piece] = true;
    }

    void set_hour(int hour) { state.time = hour * kHourLength; }
    void wake_hunger() { tuning.food.hunger = Tuning{}.food.hunger; }
    void put_out_fire() { state.hearth = {}; }

    void stock_meat(int raw, int cooked, int cured = 0) {
        for (int i = 0; i < raw; ++i) state.stores.raw.push_back(kNever + i);
        for (int i = 0; i < cooked; ++i) state.stores.cooked.push_back(kNever + i);
        state.stores.cured = cured;
    }

    void tick(Ticks ticks = 1) {
        for (Ticks i = 0; i < ticks; ++i) {
            Events events;
            step(state, tuning, events);
            heard.insert(heard.end(), events.begin(), events.end());
        }
    }

    void wait(double seconds) { tick(to_ticks(seconds)); }

    /// The seconds until the event, or -1 if the night ends or stands still first.
    double until(EventKind kind) {
        heard.clear();
        for (Ticks ticks = 1; !state.halted() && !waits_for_player(state); ++ticks) {
            tick();
            if (saw(kind)) return core::to_seconds(ticks);
        }
        return -1;
    }

    Refusal attempt(Command command) {
        Events events;
        const Refusal refusal = perform(state, tuning, command, events);
        heard.insert(heard.end(), events.begin(), events.end());
        return refusal;
    }

    void act(Command command) { REQUIRE(attempt(command) == Refusal::None); }

    /// Brings a caller to the point of knocking.
    void knock(const Caller& caller) {
        state.door.caller = caller;
        tick();
        REQUIRE(state.dialogue.talk == Talk::Knock);
    }

    void let_in(Person person) {
        knock({.voice = person});
        act(Command::Open);
    }

    /// Lets the stranger in, and waits until she sits.
    void seat_stranger(bool is_false = false) {
        tuning.stranger.false_chance = is_false ? 1 : 0;
        let_in(Person::Stranger);
        until(EventKind::StrangerSat);
    }

    /// Brings the woman to the start of her warning.
    void wake_window(int hour = 3) {
        set_hour(hour);
        state.window.timer = {1, 1};
        tick();
    }

    void bring_hunter() {
        set_hour(std::max(1, state.clock_hour()));
        state.hunter.turns_in = 1;
        tick();
    }

    void reach_dawn() {
        state.time = kNightLength - 1;
        until(EventKind::DawnCame);
    }

    [[nodiscard]] Refusal refusal(Command command) const { return check(state, tuning, command); }
    [[nodiscard]] Percept seen() const { return perceive(state, tuning); }
    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(heard, kind, &Event::kind));
    }
    [[nodiscard]] bool saw(EventKind kind) const { return count(kind) > 0; }
    /// The amount of the latest such event, or -1.
    [[nodiscard]] int amount(EventKind kind) const {
        const auto found = std::ranges::find(heard.rbegin(), heard.rend(), kind, &Event::kind);
        return found == heard.rend() ? -1 : found->amount;
    }
    [[nodiscard]] int goblins() const { return state.later.goblins.inside.size(); }
    [[nodiscard]] bool died_of(Death death) const { return state.demise && state.demise->cause == death; }
    [[nodiscard]] Demise demise() const { return state.demise.value_or(Demise{}); }
};

inline constexpr int kSamples = 2000;

/// The share of seeds for which a story comes true. With `kSamples` fixed seeds it is within `about`.
template <class Story>
double share_of_nights(Story story) {
    int hits = 0;
    for (int seed = 0; seed < kSamples; ++seed) {
        Cabin cabin(static_cast<std::uint64_t>(seed));
        if (story(cabin)) ++hits;
    }
    return static_cast<double>(hits) / kSamples;
}

inline Approx about(double share) { return Approx(share).margin(0.03); }

/// Checks that a drawn figure stays between two bounds and comes close to both.
template <class Story>
void check_drawn_between(double low, double high, Story story) {
    std::vector<double> draws;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Cabin cabin(seed);
        draws.push_back(story(cabin));
    }
    const auto [least, most] = std::ranges::minmax(draws);
    const double near = 0.03 * (high - low);
    const double one_step = 0.051;
    CHECK(least >= low - 1e-9);
    CHECK(least <= low + near + one_step);
    CHECK(most >= high - near);
    CHECK(most <= high + one_step);
}

}  // namespace firelight
