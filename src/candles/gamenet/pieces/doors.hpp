#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// What the kid's use does to a door.
struct DoorUse {
    static constexpr Role kRole{"door_use", Stage::Press, kDoorCount};
    enum class Outcome : std::uint8_t {
        Nothing,
        Opens,
        Shuts,
        KidInWay,
        MonsterInWay,
        ToyInWay,
        SqueakyInWay,
        Count
    };

    Outcome outcome{};
    bool in_face = false;

    void heads(auto& head) {
        head("outcome", outcome);
        head("in_face", in_face);
    }
    static void read(Reading& in, const Step& step, int door);
    void apply(Step& step, int door) const;
};

/// What the monster does to a door.
struct DoorWork {
    static constexpr Role kRole{"door_work", Stage::Press, kDoorCount};
    enum class Outcome : std::uint8_t { Nothing, BeginsToOpen, BeginsToSmash, Opens, Smashes, Count };

    Outcome outcome{};

    void heads(auto& head) { head("outcome", outcome); }
    static void read(Reading& in, const Step& step, int door);
    void apply(Step& step, int door) const;
};

}  // namespace candles::gamenet
