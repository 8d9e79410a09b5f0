#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// The kid throws what it holds. Its vectors are in the frame of the kid's tile.
struct Throw {
    static constexpr Role kRole{"throw", Stage::Press};
    enum class Outcome : std::uint8_t { Nothing, Flies, EmptyHands, Hidden, Crawling, Wall, Count };

    Outcome outcome{};
    std::optional<Vec2> from{};  ///< The toy's start, less the kid's place.
    std::optional<Vec2> veer{};  ///< Its direction, less the kid's facing.

    void heads(auto& head) {
        head("outcome", outcome);
        head("from", from, 0.2);
        head("veer", veer, 0.5);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

struct Flight {
    static constexpr Role kRole{"flight", Stage::Move, kToyCount};
    enum class Outcome : std::uint8_t { Nothing, Lands, HitsWall, Count };

    Outcome outcome{};
    std::optional<double> metres{};

    void heads(auto& head) {
        head("outcome", outcome);
        head("metres", metres, 0.5);
    }
    static void read(Reading& in, const Step& step, int toy);
    void apply(Step& step, int toy) const;
};

struct PickUp {
    static constexpr Role kRole{"pick_up", Stage::Touch, kToyCount};

    bool taken = false;

    void heads(auto& head) { head("taken", taken); }
    static void read(Reading& in, const Step& step, int toy);
    void apply(Step& step, int toy) const;
};

/// The kid treads on a squeaky toy. Its vectors are in the frame of the kid's move.
struct Squeak {
    static constexpr Role kRole{"squeak", Stage::Touch, kSqueakyCount};

    bool squeaks = false;
    std::optional<Vec2> skid{};
    Timing rest{};

    void heads(auto& head) {
        head("squeaks", squeaks);
        head("skid", skid, 0.5);
        head("rest", rest);
    }
    [[nodiscard]] static Frame frame(const Step& step) {
        return frame_toward(step.now.kid.position - step.kid_from());
    }
    [[nodiscard]] static Ticks rest_left(const State& state, int squeaky) {
        return std::max(state.squeakies[squeaky].rests_until - state.clock, 0);
    }
    static void read(Reading& in, const Step& step, int squeaky);
    void apply(Step& step, int squeaky) const;
};

}  // namespace candles::gamenet
