#include "afterglass/sound/bank/bank.hpp"

#include "afterglass/sound/bank/notation.hpp"

namespace afterglass::sound {
namespace {

const Cue* find_cue(int id) {
    return find_among({kHandCues, kHourCues, kDayCues, kDeadCues, kLesserUnlitCues, kGreaterUnlitCues,
                       kVeilCues, kAmbienceCues, kStrayCues},
                      id);
}

}  // namespace

engine::synth::Bank bank() {
    return {.find = find_cue, .background_buses = static_cast<int>(kFirstForegroundBus)};
}

}  // namespace afterglass::sound
