#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// The monster gets hold of the kid, or the kid wins.
struct Ending {
    static constexpr Role kRole{"ending", Stage::Sense};
    enum class Outcome : std::uint8_t { Nothing, Won, Touch, Arm, Vent, Count };

    Outcome outcome{};

    void heads(auto& head) { head("outcome", outcome); }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

}  // namespace candles::gamenet
