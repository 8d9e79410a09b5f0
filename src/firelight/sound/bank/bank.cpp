#include "firelight/sound/bank/bank.hpp"

#include "firelight/sound/bank/notation.hpp"

namespace firelight::sound {
namespace {

const Cue* find(int id) {
    for (const Cues& cues : {kAmbienceCues, kMusicCues, kDoorCues, kThreatCues, kBodyCues, kHearthCues,
                             kWorkCues, kVoiceCues, kOmenCues, kDeathCues}) {
        for (const Cue& cue : cues) {
            if (cue.id == id) return &cue;
        }
    }
    return nullptr;
}

}  // namespace

engine::synth::Bank bank() {
    return {.find = find, .background_buses = static_cast<int>(kFirstForegroundBus)};
}

}  // namespace firelight::sound
