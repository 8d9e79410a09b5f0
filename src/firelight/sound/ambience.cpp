#include "firelight/sound/ambience.hpp"

#include <algorithm>
#include <array>

#include "engine/synth/dsp.hpp"

namespace firelight::sound {
namespace {

using engine::synth::mix;

constexpr std::array kFireByLevel{0.0F, 0.25F, 0.5F, 0.75F, 1.0F};
constexpr float kThroughTheWall = 0.15F;
constexpr float kBareWindowWind = 0.6F;
constexpr float kWindPerBoard = 0.15F;
constexpr float kThroughCurtains = 0.4F;
constexpr float kThroughFur = 0.7F;

constexpr std::array kBeds{CueId::Cellarage, CueId::StormInWalls, CueId::Stillness,
                           CueId::BloodMoon, CueId::BloodHour,    CueId::Swarm,
                           CueId::Daylight,  CueId::Lane,         CueId::EmptyHouse};

float open_wind_of(const Percept& seen) {
    if (seen.outside()) return 1;
    if (!seen.window.glass_broken) return 0;
    const float wind = kBareWindowWind - (kWindPerBoard * static_cast<float>(seen.window.boards));
    return seen.window.curtains_shut ? kThroughCurtains * wind : wind;
}

// A sky's bed takes the place of the plain wind, so that the tells keep their margin.
void add_sky(const Percept& seen, Ambience& ambience) {
    constexpr float kWindUnderBed = 0.5F;
    constexpr int kNightOfVoices = 4;
    constexpr Ticks kSwarmStirsAt = 13 * kHourLength / 2;
    constexpr core::PerEnum<Sky, CueId> kSkies{{CueId::Cellarage, CueId::StormInWalls, CueId::Stillness,
                                                CueId::BloodMoon, CueId::BloodHour, CueId::Swarm}};
    ambience.bed = kSkies[seen.sky];
    if (seen.sky == Sky::Clear) {
        if (seen.outside()) ambience.bed_gain = kThroughTheWall;
        return;
    }
    // F-MOON-4: from the warning on, the swarm is heard coming.
    if (seen.sky == Sky::BloodMoon && seen.time > kSwarmStirsAt) {
        ambience.bed = CueId::Swarm;
        ambience.bed_gain =
            mix(0.15F, 0.5F, static_cast<float>(seen.time - kSwarmStirsAt) / (kHourLength / 2.0F));
    }
    if (seen.sky == Sky::Blizzard) {
        ambience.storm_open = ambience.wind_open;
        ambience.storm_voices = seen.night == kNightOfVoices ? 1 : 0;
        const bool lined = seen.gear[Gear::Insulation] && !seen.outside();
        ambience.bed_gain = (lined ? kThroughFur : 1) * (1 - (kWindUnderBed * ambience.wind_open));
    }
    const float wind = seen.sky == Sky::BloodMoon ? kWindUnderBed : 0;
    ambience.wind_in_walls *= wind;
    ambience.wind_open *= wind;
}

}  // namespace

Ambience ambience_of(const Percept& seen) {
    const float indoors = seen.outside() ? kThroughTheWall : 1;
    const bool cooking = seen.hearth.cooking > 0 && seen.hearth.level > kFireDead;
    const auto blaze = static_cast<float>(seen.hearth.blaze.progress());
    // F-COLD-5: in the white-out only its howls tell of the hunter.
    const bool stalked = seen.outside() && seen.treeline.eyes && seen.sky != Sky::Blizzard;
    const auto grin = static_cast<float>(seen.treeline.grin / kMeterFull);
    const auto level = static_cast<std::size_t>(std::clamp(seen.hearth.level, kFireDead, kFireRoaring));
    const float fire = indoors * kFireByLevel[level];
    const bool stove = seen.gear[Gear::Stove];
    Ambience ambience{.fire = stove ? fire / 2 : fire,
                      .blaze = seen.hearth.blaze.running() ? mix(0.6F, 1, blaze) : 0,
                      .sizzle = cooking ? indoors : 0,
                      .wind_in_walls = seen.outside() ? 0.0F : 1.0F,
                      .wind_open = open_wind_of(seen),
                      .presence = stalked ? mix(0.25F, 1, grin) : 0,
                      .stove = stove ? fire : 0,
                      .weariness = static_cast<float>(seen.body.days_awake) / kMostDaysAwake,
                      .curtained = seen.window.curtains_shut && !seen.outside()};
    if (seen.night > 1) add_sky(seen, ambience);
    return ambience;
}

Ambience ambience_by_day(const Percept& seen) {
    const VillageSeen& village = seen.day.village;
    if (!village.here) return {.fire = kFireByLevel[kFireSmoldering], .bed = CueId::Daylight};
    const bool under_a_roof = village.place && village.place != Place::Gate && village.place != Place::Well;
    return {.bed = under_a_roof ? CueId::EmptyHouse : CueId::Lane};
}

void sustain(const Ambience& ambience, Outbox& outbox) {
    outbox.hold(CueId::FireBed, ambience.fire);
    // Embers tick seldom and low, but no more softly than half a roaring fire.
    outbox.hold(CueId::FireCrackle, std::min(2 * ambience.fire, mix(0.5F, 1, ambience.fire)),
                mix(0.6F, 1.1F, ambience.fire));
    outbox.hold(CueId::Blaze, ambience.blaze);
    outbox.hold(CueId::Sizzle, ambience.sizzle);
    outbox.hold(CueId::WindInWalls, ambience.wind_in_walls);
    const float brightness = ambience.curtained ? 0.55F : 1;
    outbox.hold(CueId::WindOpen, ambience.wind_open, brightness);
    outbox.hold(CueId::StormOpen, ambience.storm_open, brightness);
    outbox.hold(CueId::StormVoices, ambience.storm_voices);
    outbox.hold(CueId::Stove, ambience.stove, mix(0.8F, 1.1F, ambience.stove));
    outbox.hold(CueId::Weariness, ambience.weariness);
    for (const CueId bed : kBeds) outbox.hold(bed, bed == ambience.bed ? ambience.bed_gain : 0);
    outbox.hold(CueId::Presence, ambience.presence, mix(0.9F, 1.4F, ambience.presence));
}

}  // namespace firelight::sound
