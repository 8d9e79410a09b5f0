#include "firelight/sound/bank/instruments.hpp"
#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/materials.hpp"

// clang-format off
namespace firelight::sound {

constinit const Cues kEndingMusicCues{
    {.id = id(CueId::KeeperMusic), .bus = kScene, .db = -24, .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::KeeperTail), .bus = kScene, .db = -24, .held = true, .hits = {at(0, kThinNote)}},
    {.id = id(CueId::BurningMusic), .bus = kScene, .db = -24, .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::BurningTail), .bus = kScene, .db = -24, .held = true, .hits = {at(0, kThinNote)}},
    {.id = id(CueId::LastEmberMusic), .bus = kScene, .db = -24, .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::LastEmberTail), .bus = kScene, .db = -24, .held = true, .hits = {at(0, kThinNote)}},
    {.id = id(CueId::AshEndingMusic), .bus = kScene, .db = -24, .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::AshEndingTail), .bus = kScene, .db = -24, .held = true, .hits = {at(0, kThinNote)}},
    {.id = id(CueId::ColdHearthMusic), .bus = kScene, .db = -24, .hits = {at(0, kMusicBoxNote)}},
    {.id = id(CueId::ColdHearthTail), .bus = kScene, .db = -24, .held = true, .hits = {at(0, kThinNote)}},
};

}  // namespace firelight::sound
// clang-format on
