#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/pieces/kid.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// The giant's presses, and all that decides whether the monster heeds them.
void read_monster_will(Reading& in, const Step& step);

/// What the monster is busy with, and its timers.
struct MonsterWill {
    static constexpr Role kRole{"monster_will", Stage::Move};

    bool awake = false;
    Action action{};
    Timing action_left{};
    Timing yell_cooldown{};
    Timing rage_left{};

    void heads(auto& head) {
        head("awake", awake);
        head("action", action);
        head("action_left", action_left, kTicksPerDream * 4);
        head("yell_cooldown", yell_cooldown, kTicksPerSecond * 2);
        head("rage_left", rage_left, kTicksPerSecond * 2);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// Where the monster gets to. Its vectors are in the frame of the tile that it sets off from.
struct MonsterBody {
    static constexpr Role kRole{"monster_body", Stage::Move};

    std::optional<Vec2> move{};
    std::optional<Vec2> velocity{};
    std::optional<double> speed{};

    void heads(auto& head) {
        head("move", move, 0.1);
        head("velocity", velocity, 2);
        head("speed", speed, 4);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// How the monster went there. Its vectors are in the frame of the heading that it had.
struct MonsterGait {
    static constexpr Role kRole{"monster_gait", Stage::Touch};

    std::optional<Vec2> heading{};
    Timing stuck_for{};
    bool kicked = false;
    std::optional<double> stride{};
    Footfall footfall{};

    void heads(auto& head) {
        head("heading", heading, 0.5);
        head("stuck_for", stuck_for, kTicksPerDream * 4);
        head("kicked", kicked);
        head("stride", stride, 2);
        head("footfall", footfall);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

}  // namespace candles::gamenet
