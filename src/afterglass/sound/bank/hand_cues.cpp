#include "afterglass/sound/bank/notation.hpp"

// clang-format off
namespace afterglass::sound {

constinit const Cues kHandCues{
    {.id = id(CueId::Press), .bus = kInterface, .db = -16, .place = kAtHand, .hits = {at(0, kLatch)}},
    {.id = id(CueId::Refusal), .bus = kInterface, .db = -16, .place = kAtHand, .hits = {at(0, kLogKnock)}},
};

}  // namespace afterglass::sound
// clang-format on
