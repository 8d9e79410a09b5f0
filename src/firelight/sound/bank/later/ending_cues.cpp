#include "firelight/sound/bank/instruments.hpp"
#include "firelight/sound/bank/later/later.hpp"
#include "firelight/sound/bank/materials.hpp"

// clang-format off
namespace firelight::sound {

constinit const Cues kEndingCues{
    {.id = id(CueId::KeeperFilm), .bus = kScene, .db = -24, .hits = {at(0, kGust)}},
    {.id = id(CueId::BurningFilm), .bus = kScene, .db = -24, .hits = {at(0, kGust)}},
    {.id = id(CueId::LastEmberFilm), .bus = kScene, .db = -24, .hits = {at(0, kGust)}},
    {.id = id(CueId::AshEndingFilm), .bus = kScene, .db = -24, .hits = {at(0, kGust)}},
    {.id = id(CueId::ColdHearthFilm), .bus = kScene, .db = -24, .hits = {at(0, kGust)}},
};

}  // namespace firelight::sound
// clang-format on
