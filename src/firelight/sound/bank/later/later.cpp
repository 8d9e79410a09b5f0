#include "firelight/sound/bank/later/later.hpp"

#include "firelight/sound/bank/bank.hpp"

namespace firelight::sound {

const Cue* find_later_cue(int id) {
    return find_among({kEndingCues, kEndingMusicCues, kBedCues, kSkyCues, kCellarCues, kGoblinCues,
                       kHouseCues, kDayCues, kLaterDeathCues, kScareCues, kLaterSightCues},
                      id);
}

engine::synth::Bank bank() {
    return bank_of([](int id) {
        const Cue* cue = find_first_cue(id);
        return cue != nullptr ? cue : find_later_cue(id);
    });
}

}  // namespace firelight::sound
