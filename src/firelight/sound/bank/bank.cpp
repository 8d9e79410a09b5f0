#include "firelight/sound/bank/bank.hpp"

#include "firelight/sound/bank/notation.hpp"

namespace firelight::sound {

const Cue* find_first_cue(int id) {
    return find_among({kAmbienceCues, kMusicCues, kSightCues, kDoorCues, kThreatCues, kBodyCues, kHearthCues,
                       kWorkCues, kVoiceCues, kOmenCues, kDeathCues},
                      id);
}

}  // namespace firelight::sound
