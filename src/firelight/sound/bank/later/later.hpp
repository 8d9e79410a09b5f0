#pragma once

#include "firelight/sound/bank/notation.hpp"

// The cues that are not in the first download. Until they arrive, asking for one does nothing.
namespace firelight::sound {

/// Each is defined in the file of its name, and listed in later.cpp.
extern const Cues kBedCues, kSkyCues, kCellarCues, kGoblinCues, kHouseCues, kDayCues, kLaterDeathCues,
    kScareCues, kLaterSightCues;
extern const Cues kEndingCues, kEndingMusicCues;

/// Null for a cue of the first download.
[[nodiscard]] const Cue* find_later_cue(int id);

}  // namespace firelight::sound
