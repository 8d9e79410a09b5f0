#include "afterglass/sound/pulses.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "afterglass/sound/places.hpp"

namespace afterglass::sound {
namespace {

using engine::synth::mix;

constexpr float kSlowestPulse = 1.9F, kQuickestPulse = 0.48F;

struct Work {
    CueId cue;
    float period;  ///< Of one at it.
};
constexpr std::array<Work, 6> kWorks{{{CueId::Gnaw, 0.9F},
                                      {CueId::Blow, 0.6F},
                                      {CueId::Sob, 3.4F},
                                      {CueId::MawTears, 1.3F},
                                      {CueId::MawBatters, 1.5F},
                                      {CueId::HollowBatters, 2.5F}}};

std::optional<CueId> work_of(const SeenUnlit& unlit) {
    if (!unlit.at_work) return std::nullopt;
    if (unlit.kind == UnlitKind::Weeper) return CueId::Sob;
    if (unlit.aim == Aim::Candle) return unlit.kind == UnlitKind::Maw ? CueId::MawTears : CueId::Gnaw;
    if (unlit.aim == Aim::Room) return CueId::MawBatters;
    if (unlit.aim == Aim::Ward) return CueId::HollowBatters;
    return std::nullopt;
}

/// Those who are at one work, and one of them drawn evenly to be heard.
struct Workers {
    int count = 0;
    Spot at{};
    double progress = 0;

    void add(Spot spot, double done, engine::synth::Dice& dice) {
        if (!dice.chance(1.0F / static_cast<float>(++count))) return;
        at = spot;
        progress = done;
    }
};

}  // namespace

float nearness_to_veil(const SeenUnlit& unlit, int floors) {
    constexpr double kWidestWalk = 30;
    double level = unlit.at.level;
    if (unlit.stair != kNone) level += unlit.climbed * (far_end(unlit.stair, unlit.at.level).level - level);
    const double walk = std::min(apart(unlit.at.x, kVeilMirrors[0].x), apart(unlit.at.x, kVeilMirrors[1].x));
    const double left = level + (level > 0 ? 1 : std::min(1.0, walk / kWidestWalk));
    return static_cast<float>(std::clamp(1 - (left / floors), 0.0, 1.0));
}

bool Pulses::due(CueId cue, float seconds, float period) {
    float& turns = turns_[cue];
    turns += seconds / period;
    if (turns < 1) return false;
    turns = std::min(turns - 1, 0.5F);
    return true;
}

void Pulses::play(const Percept& seen, float seconds, Usher& usher) {
    core::PerEnum<CueId, Workers> workers;
    for (const SeenUnlit& unlit : seen.unlit) {
        if (const auto work = work_of(unlit)) workers[*work].add(unlit.at, unlit.progress, dice_);
        if (unlit.kind != UnlitKind::Hollow) continue;
        const float near = nearness_to_veil(unlit, seen.floors);
        if (!due(CueId::HollowPulse, seconds, mix(kSlowestPulse, kQuickestPulse, near))) continue;
        const Manner manner{
            .gain = mix(0.5F, 1, near), .pitch = mix(0.92F, 1.08F, near), .pan = pan_of(unlit.at) / 2};
        usher.call({.cue = CueId::HollowPulse, .manner = manner, .from = unlit.at});
    }
    for (const SeenShade& shade : seen.shades) {
        if (shade.activity == Activity::Fighting) workers[CueId::Blow].add(shade.walker.at, 0, dice_);
    }

    for (const auto [cue, period] : kWorks) {
        const Workers& at_it = workers[cue];
        if (at_it.count == 0) {
            turns_[cue] = cue == CueId::Blow ? 1 : 0;  // An event marks the start of every other work.
            continue;
        }
        // What will break something quickens and rises as it comes near to it.
        const auto done = static_cast<float>(at_it.progress);
        const float haste = (1 + done) * std::min(2.0F, 0.75F + (0.25F * static_cast<float>(at_it.count)));
        if (!due(cue, seconds, period / haste)) continue;
        Manner manner = heard_from(at_it.at, seen.floors);
        manner.pitch = 1 + (0.15F * done);
        usher.call({.cue = cue, .manner = manner, .from = at_it.at});
    }
}

}  // namespace afterglass::sound
