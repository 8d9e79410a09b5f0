#pragma once

#include "candles/gamenet/reading.hpp"

// The distances by which one thing of a kind can tell that another is nearer.
namespace candles::gamenet {

struct Nearby {
    static constexpr double kNoneWithin = 100;

    int id = kNone;
    double metres = kNoneWithin;

    void offer(int other, double apart) {
        if (apart < metres) *this = {other, apart};
    }
};

/// Among the doors whose bits are set.
[[nodiscard]] Nearby nearest_door(const House& house, Vec2 from, unsigned among);
[[nodiscard]] Nearby nearest_wardrobe(const House& house, Vec2 from, int but = kNone);
[[nodiscard]] Nearby nearest_flame(const House& house, const Candles& candles, Vec2 from, int but = kNone);

/// Its distance and the line to it.
void read_flame(Reading& in, const House& house, const Nearby& flame, Vec2 from);

}  // namespace candles::gamenet
