#include "candles/sound/bank/bank.hpp"

#include "candles/sound/bank/notation.hpp"

namespace candles::sound {
namespace {

const Cue* find_cue(int id) {
    return find_among({kAmbienceCues, kMusicCues, kKidCues, kHouseCues, kMonsterCues, kGiantCues, kEndCues},
                      id);
}

}  // namespace

engine::synth::Bank bank() {
    return {.find = find_cue,
            .background_buses = static_cast<int>(kFirstForegroundBus),
            .outer_buses = static_cast<int>(kFirstInnerBus),
            .music_buses = static_cast<int>(Bus::Chase)};
}

}  // namespace candles::sound
