#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// Where the kid gets to. Its vectors are in the frame of the tile that it sets off from.
struct KidBody {
    static constexpr Role kRole{"kid_body", Stage::Move};

    std::optional<Vec2> move{};
    std::optional<Vec2> velocity{};

    void heads(auto& head) {
        head("move", move, 0.1);
        head("velocity", velocity, 2);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

enum class Footfall : std::uint8_t { None, Running, Walking, Crawling, Count };

/// Reports a body's footstep, if it made one.
void tread(Step& step, EventKind kind, Footfall footfall, Vec2 place);

/// How the kid went there, and what that sounded like.
struct KidGait {
    static constexpr Role kRole{"kid_gait", Stage::Touch};

    std::optional<Vec2> facing{};
    bool crawling = false;
    bool running = false;
    KidNoise noise{};
    std::optional<double> stride{};
    Footfall footfall{};
    bool creaks = false;

    void heads(auto& head) {
        head("facing", facing, 1);
        head("crawling", crawling);
        head("running", running);
        head("noise", noise);
        head("stride", stride, 1);
        head("footfall", footfall);
        head("creaks", creaks);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// What the world keeps of the kid's buttons, and the presses that came to nothing.
struct KidGrip {
    static constexpr Role kRole{"kid_grip", Stage::Touch};

    Timing hidden_for{};
    bool stick_released = false;
    bool blow_held = false;
    bool blows_at_nothing = false;
    bool uses_nothing = false;

    void heads(auto& head) {
        head("hidden_for", hidden_for);
        head("stick_released", stick_released);
        head("blow_held", blow_held);
        head("blows_at_nothing", blows_at_nothing);
        head("uses_nothing", uses_nothing);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

}  // namespace candles::gamenet
