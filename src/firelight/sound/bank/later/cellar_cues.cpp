#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/materials.hpp"

// clang-format off
namespace firelight::sound {

constinit const Cues kCellarCues{
    // Something tries the hatch from below: two blows, and the boards complain.
    {.id = id(CueId::HatchThump), .bus = kWorld, .db = -12, .place = {.pan = -0.25, .muffle = 0.15, .room = 0.6},
     .variation = kLoose, .hush = 0.5,
     .hits = {at(0, kFloorThump, {.pitch = 0.7}), at(0.05, kLatch, {.db = -8, .pitch = 0.7}),
              at(0.42, kFloorThump, {.db = -2, .pitch = 0.62}), at(0.5, kCreak, {.db = -8, .pitch = 0.8})}},
};

}  // namespace firelight::sound
// clang-format on
