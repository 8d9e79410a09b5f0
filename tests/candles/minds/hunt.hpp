#pragma once

#include <functional>
#include <optional>

#include "candles/minds/mind.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"

namespace candles::minds {

/// Ten seconds into a game, with the monster awake at `place`.
inline State awake_at(const House& house, Vec2 place, std::uint64_t key = 1) {
    State state = begin_game(house, kTuning, key);
    state.clock = to_ticks(10);
    state.monster.awake = true;
    state.monster.position = place;
    return state;
}

/// A mind in a real game. Unless `goal` is set, a nightmare asks its policy.
struct Hunt {
    const Atlas& atlas;
    State state;
    Mind mind;
    KidInput kid{};
    std::optional<Goal> goal{};
    Ticks thinks_every = kTicksPerStep;
    GiantInput giant{};
    core::PerEnum<EventKind, int> counts{};

    Hunt(Persona persona, Vec2 monster, Vec2 kid_at, std::uint64_t key = 1, const Atlas& in = our_atlas())
        : atlas(in), state(awake_at(in.house(), monster, key)), mind(begin_mind(persona, key)) {
        state.kid.position = kid_at;
    }

    [[nodiscard]] bool caught() const { return state.status == Status::Caught; }

    void take_step() {
        const Senses senses = read_senses(state, atlas.house(), kTuning);
        const Situation now{senses, atlas};
        if (goal) {
            notice(mind, now);
            if (wants_choice(mind, now)) take(mind, now, {.goal = *goal, .run = true});
            giant = act(mind, now);
        } else {
            giant = think(mind, now);
        }
        for (Ticks tick = 0; tick < thinks_every; ++tick) {
            Events events;
            step(state, atlas.house(), kTuning, tick == 0 ? kid : kid.held(),
                 tick == 0 ? giant : giant.held(), events);
            for (const Event& event : events) ++counts[event.kind];
        }
    }

    /// Says whether `over` came true in time. The end of the game stops it too.
    bool run_until(double seconds, const std::function<bool()>& over) {
        const Ticks end = state.clock + to_ticks(seconds);
        while (state.clock < end && state.status == Status::Play && !over()) take_step();
        return over();
    }

    bool catches_within(double seconds) {
        return run_until(seconds, [&] { return caught(); });
    }
};

/// A mind that is told what it senses, with no world behind it.
struct Told {
    Mind mind;
    Senses senses;
    GiantInput giant{};

    Told(Persona persona, Vec2 place, std::uint64_t key = 1)
        : mind(begin_mind(persona, key)),
          senses(peek_senses(awake_at(our_house(), place), our_house(), kTuning)) {
        mind.traits = kTraits[persona];
    }

    [[nodiscard]] Situation now() const { return {senses, our_atlas()}; }

    void show(Vec2 place, Vec2 velocity = {}) {
        senses.kid = Glimpse{place, velocity, is_crawl(our_house().tile_at(place))};
        senses.sighting = {.place = place, .seen_at = senses.clock};
    }

    /// Takes in the news without acting on it.
    void heed() {
        notice(mind, now());
        senses.news = {};
    }

    void pass(Ticks ticks = kTicksPerStep) {
        senses.clock += ticks;
        if (senses.kid) senses.sighting.seen_at = senses.clock;
    }

    /// One thought, and then the step that follows it.
    void think_once() {
        giant = think(mind, now());
        senses.news = {};
        pass();
    }

    void think_for(double seconds) {
        for (Ticks passed = 0; passed < to_ticks(seconds); passed += kTicksPerStep) think_once();
    }

    /// Puts the body where the mind is going.
    void arrive() {
        mind.route = {};
        senses.body.position =
            pushed_out(our_house(), kAllOpen, Stops::Monster, mind.errand.target, kTuning.monster.radius);
    }
};

/// The share of 400 keys for which `trial` holds.
inline double share_of(const std::function<bool(std::uint64_t)>& trial) {
    constexpr int kTrials = 400;
    int held = 0;
    for (int key = 0; key < kTrials; ++key) held += trial(key) ? 1 : 0;
    return static_cast<double>(held) / kTrials;
}

// Places in our house.
inline constexpr Vec2 kSouthHall{20.5, 21};  ///< The corridor runs clear from here to both ends.
inline constexpr Vec2 kEast{1, 0};

}  // namespace candles::minds
