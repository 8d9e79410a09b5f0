#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// The searchlight's phases and its path.
struct Sweep {
    static constexpr Role kRole{"sweep", Stage::Move};

    LightPhase phase{};
    Timing left{};
    Timing cooldown{};
    std::optional<Vec2> off_aim{};  ///< Where it starts, less the aim.
    std::optional<Vec2> way{};      ///< Its first direction.
    std::optional<Vec2> drift{};    ///< In the frame of its direction.
    std::optional<double> turn{};   ///< As a tangent.

    void heads(auto& head) {
        head("phase", phase);
        head("left", left);
        head("cooldown", cooldown, kTicksPerSecond * 10);
        head("off_aim", off_aim, 1);
        head("way", way, 1);
        head("drift", drift, 0.1);
        head("turn", turn, 0.2);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// The hand's phases.
struct Reach {
    static constexpr Role kRole{"reach", Stage::Move};

    bool armed = false;
    HandPhase phase{};
    Timing left{};
    Timing cooldown{};
    std::optional<Vec2> off_aim{};

    void heads(auto& head) {
        head("armed", armed);
        head("phase", phase);
        head("left", left, kTicksPerDream * 5);
        head("cooldown", cooldown, kTicksPerSecond * 10);
        head("off_aim", off_aim, 1);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// Whether the searchlight or the hand finds the kid.
struct Strike {
    static constexpr Role kRole{"strike", Stage::Touch};
    enum class Grab : std::uint8_t { Nothing, Misses, Catches, Count };

    bool has_spotted = false;
    Grab grab{};

    void heads(auto& head) {
        head("has_spotted", has_spotted);
        head("grab", grab);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

}  // namespace candles::gamenet
