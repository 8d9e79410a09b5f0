#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

struct Flame {
    static constexpr Role kRole{"flame", Stage::Press, kCandleCount};

    bool lit = false;
    std::optional<double> gain{};  ///< Of progress.
    bool blown = false;            ///< At the step's end.

    void heads(auto& head) {
        head("lit", lit);
        head("gain", gain, 0.05);
        head("blown", blown);
    }
    static void read(Reading& in, const Step& step, int candle);
    void apply(Step& step, int candle) const;
};

}  // namespace candles::gamenet
