#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// The kid gets into a wardrobe, or out of it.
struct Hiding {
    static constexpr Role kRole{"hiding", Stage::Press, kWardrobeCount};
    enum class Outcome : std::uint8_t {
        Nothing,
        Hides,
        LeavesByUse,
        LeavesByStick,
        BarredToUse,
        BarredToStick,
        Count
    };

    Outcome outcome{};
    bool seen = false;

    void heads(auto& head) {
        head("outcome", outcome);
        head("seen", seen);
    }
    static void read(Reading& in, const Step& step, int wardrobe);
    void apply(Step& step, int wardrobe) const;
};

/// The monster looks into a wardrobe.
struct Look {
    static constexpr Role kRole{"look", Stage::Press, kWardrobeCount};
    enum class Outcome : std::uint8_t { Nothing, Begins, FindsNobody, FindsKid, Count };

    Outcome outcome{};

    void heads(auto& head) { head("outcome", outcome); }
    static void read(Reading& in, const Step& step, int wardrobe);
    void apply(Step& step, int wardrobe) const;
};

}  // namespace candles::gamenet
