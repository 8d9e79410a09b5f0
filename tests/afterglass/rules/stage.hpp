#pragma once

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <vector>

#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {

// Those that a keep begins with (A-KEEP-8), by their traits.
inline constexpr Id kBrave = 0, kCoward = 1, kDevout = 2, kStubborn = 3, kCheerful = 4, kDiligent = 5,
                    kGreedy = 6, kGentle = 7, kLoyalShade = 8, kSereneShade = 9, kPierGlass = 10,
                    kHandMirror = 11;

// The rooms of the four-floor keep.
inline constexpr int kHearth = 0, kBarracks = 2, kGranary = 3, kChandlery = 4, kInfirmary = 5, kChapel = 6,
                     kGlazier = 7;

[[nodiscard]] inline bool near(double value, double wanted, double margin = 1e-6) {
    UNSCOPED_INFO(value << " against " << wanted);
    return std::abs(value - wanted) <= margin;
}

/// Four floors in which nothing happens unless a test asks for it: no luck, no Unlit, no traits.
[[nodiscard]] inline Tuning quiet() {
    Tuning tuning{.traits = false, .fire = false, .start_floors = 4, .weepers_max = 0};
    tuning.life.newcomers_below = 0;
    tuning.life.old_age = 0;
    tuning.sickness.chance = 0;
    tuning.raid.base = {};
    tuning.tide.creepers = tuning.tide.per_night = 0;
    tuning.maw.from_night = 100;
    return tuning;
}

template <class Change>
[[nodiscard]] Tuning quiet(Change change) {
    Tuning tuning = quiet();
    change(tuning);
    return tuning;
}

[[nodiscard]] inline Tuning with_traits() {
    return quiet([](Tuning& tuning) { tuning.traits = true; });
}

/// A keep to tell a short story in.
struct Stage {
    Tuning tuning;
    State state;
    std::vector<Event> log;

    explicit Stage(const Tuning& figures = quiet(), std::uint64_t seed = 1);

    /// Fails the test if it is refused.
    void act(const Command& command);
    /// Tries it, and checks that a refusal changes nothing.
    [[nodiscard]] Refusal refusal(const Command& command);

    void run(Ticks ticks);
    /// Answers with the ticks that it took, and fails the test if the keep comes to wait first.
    Ticks run_until(EventKind kind);
    /// Plays on with the usual choices until that phase is next reached.
    void go_to(Phase phase);
    /// Starts that day afresh, with its draws.
    void skip_to(int season, int day);

    [[nodiscard]] int told(EventKind kind) const;
    [[nodiscard]] Event last(EventKind kind) const;
    [[nodiscard]] Percept seen() const { return perceive(state, tuning); }
    [[nodiscard]] double output(Job job) const { return seen().jobs[job].output; }
    [[nodiscard]] double power(Id person) const;

    [[nodiscard]] Person& person(Id id);
    [[nodiscard]] Shade& shade(Id id);
    [[nodiscard]] Unlit& unlit(Id id);
    [[nodiscard]] Candle& candle(Id id);
    [[nodiscard]] const Page& page(Id id) const;
    [[nodiscard]] bool holds(Id unlit) const { return with_id(state.unlit, unlit) != nullptr; }

    void die(Id person, Death death);
    /// One more shade, at full memory, in a hand mirror of its own if it is housed.
    Id add_shade(ShadeKind kind, Spot post, Trait trait = Trait::None);
    Id light(Spot spot);
    Id raise(UnlitKind kind, Spot at, bool hunter = false);
};

/// The first tick of night 1 is next. There are no shades, and candles and essence to spare.
[[nodiscard]] Stage empty_night(const Tuning& tuning = quiet());

}  // namespace afterglass
