#include "firelight/view/warnings.hpp"

#include "firelight/view/quake.hpp"

namespace firelight::view {
namespace {

constexpr float kDreadShows = 40;   // P-EDGE-1
constexpr float kHungerShows = 90;  // P-EDGE-1
constexpr auto kFull = static_cast<float>(kMeterFull);
// Well under three flashes a second, the limit for photosensitive players.
constexpr float kDangerPulses = 1.6F;
constexpr Color kNausea = rgb(0x9fd070);

struct Jolt {
    EventKind cause;
    float pixels;
    float lasts;
};

constexpr std::array kJolts{
    Jolt{EventKind::GlassBroke, 2, 0.4F}, Jolt{EventKind::BoardTorn, 2.5F, 0.35F},
    Jolt{EventKind::NailsHeld, 2, 0.35F}, Jolt{EventKind::PileToppled, 3.5F, 0.8F},
    Jolt{EventKind::SpearSpent, 3, 0.6F},
};

void stain_edges(Effects& effects, const Sight& sight) {
    const BodySeen& body = sight.percept.body;
    const float seconds = sight.moment.seconds;
    if (body.dread >= kDreadShows) {
        const float dread = progress(static_cast<float>(body.dread), kDreadShows, kFull);
        effects.vignettes.push_back(
            {faded(kVoid, 0.9F), 0.2F + dread * (0.42F + 0.04F * wave(seconds, 0.9F))});
    }
    if (body.hunger >= kHungerShows) {
        const float hunger = progress(static_cast<float>(body.hunger), kHungerShows, kFull);
        effects.vignettes.push_back(
            {faded(rgb(0x39501c), 0.7F), 0.27F + 0.2F * hunger + 0.04F * wave(seconds, 0.5F)});
    }
    if (sight.percept.mortal_danger) {
        effects.vignettes.push_back(
            {faded(rgb(0x8c0812), 0.8F), 0.34F + 0.05F * wave(seconds, kDangerPulses)});
        effects.vignettes.push_back({faded(rgb(0x20000a), 0.85F), 0.12F});
    }
}

void sicken(Effects& effects, const Sight& sight) {
    const float sickness = sight.percept.body.sick ? 1 : recoil(sight.since(EventKind::SicknessPassed), 2);
    if (sickness <= 0) return;
    effects.cast = faded(kNausea, sickness * (0.3F + 0.06F * wave(sight.moment.seconds, 0.3F)));
}

void jolt(Camera& camera, const Sight& sight) {
    for (const Jolt& blow : kJolts) {
        const float since = sight.since(blow.cause);
        const float pixels = blow.pixels * recoil(since, blow.lasts);
        if (pixels > 0) camera.shake = camera.shake + quake(pixels, since);
    }
}

}  // namespace

void add_warnings(Frame& frame, const Sight& sight) {
    if (sight.percept.phase != Phase::Night) return;
    stain_edges(frame.effects, sight);
    sicken(frame.effects, sight);
    jolt(frame.effects.camera, sight);
}

}  // namespace firelight::view
