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

float open_wind_of(const Percept& seen) {
    if (seen.outside()) return 1;
    if (!seen.window.glass_broken) return 0;
    return kBareWindowWind - (kWindPerBoard * static_cast<float>(seen.window.boards));
}

}  // namespace

Ambience ambience_of(const Percept& seen) {
    const float indoors = seen.outside() ? kThroughTheWall : 1;
    const bool cooking = seen.hearth.cooking > 0 && seen.hearth.level > kFireDead;
    const auto blaze = static_cast<float>(seen.hearth.blaze.progress());
    const bool stalked = seen.outside() && seen.treeline.eyes;
    const auto grin = static_cast<float>(seen.treeline.grin / kMeterFull);
    const auto level = static_cast<std::size_t>(std::clamp(seen.hearth.level, kFireDead, kFireRoaring));
    return {.fire = indoors * kFireByLevel[level],
            .blaze = seen.hearth.blaze.running() ? mix(0.6F, 1, blaze) : 0,
            .sizzle = cooking ? indoors : 0,
            .wind_in_walls = seen.outside() ? 0.0F : 1.0F,
            .wind_open = open_wind_of(seen),
            .presence = stalked ? mix(0.25F, 1, grin) : 0};
}

void sustain(const Ambience& ambience, Outbox& outbox) {
    outbox.hold(CueId::FireBed, ambience.fire);
    // Embers tick seldom and low, but no more softly than half a roaring fire.
    outbox.hold(CueId::FireCrackle, std::min(2 * ambience.fire, mix(0.5F, 1, ambience.fire)),
                mix(0.6F, 1.1F, ambience.fire));
    outbox.hold(CueId::Blaze, ambience.blaze);
    outbox.hold(CueId::Sizzle, ambience.sizzle);
    outbox.hold(CueId::WindInWalls, ambience.wind_in_walls);
    outbox.hold(CueId::WindOpen, ambience.wind_open);
    outbox.hold(CueId::Presence, ambience.presence, mix(0.9F, 1.4F, ambience.presence));
}

}  // namespace firelight::sound
