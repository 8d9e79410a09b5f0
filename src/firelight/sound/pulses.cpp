#include "firelight/sound/pulses.hpp"

#include <algorithm>

#include "engine/synth/dsp.hpp"
#include "firelight/rules/tell_beats.hpp"
#include "firelight/sound/places.hpp"

namespace firelight::sound {
namespace {

using engine::synth::mix;

constexpr float kSlowestHeart = 0.95F, kFastestHeart = 0.38F;
constexpr float kRetchGap = 13, kFirstRetch = 0.4F;
constexpr float kStepGap = 0.44F, kToolGap = 0.7F;
constexpr double kWalkShare = 0.24;  // of a trip, each way
constexpr float kStirGap = 1.7F;
constexpr double kTeethFromCold = 60;
constexpr float kSlowestTeeth = 3.4F, kFastestTeeth = 1.3F;
constexpr float kStrainGap = 0.62F, kFirstStrain = 0.9F;
constexpr float kSnickerGap = 11.3F;

}  // namespace

void Pulses::play(const Percept& seen, float seconds, Outbox& outbox) {
    beat_heart(seen, seconds, outbox);
    // F-TIME-5: the rest belong to the night, which stands still in a dialogue.
    if (seen.talking()) return;
    pound_boards(seen, seconds, outbox);
    work_outside(seen, seconds, outbox);
    stir_intruders(seen, seconds, outbox);
    chatter(seen, seconds, outbox);
    if (retch_.due(seen.body.sick, seconds, kRetchGap, kFirstRetch)) outbox.play(CueId::Retch);
    if (corpse_.due(seen.stranger.rising.running(), seconds, kStirGap, kStirGap))
        outbox.play(CueId::BodyStirs);
}

// The heart also races whenever the edges are red (P-EDGE-2).
void Pulses::beat_heart(const Percept& seen, float seconds, Outbox& outbox) {
    const auto dread = static_cast<float>((seen.body.dread - beats::kHeartAboveDread) /
                                          (kMeterFull - beats::kHeartAboveDread));
    const float panic = seen.mortal_danger ? 1 : dread;
    if (!heart_.due(panic >= 0, seconds, mix(kSlowestHeart, kFastestHeart, panic))) return;
    outbox.play(CueId::Heartbeat, {.gain = mix(1, 1.3F, panic), .pitch = mix(1, 1.15F, panic)});
}

void Pulses::pound_boards(const Percept& seen, float seconds, Outbox& outbox) {
    const auto progress = static_cast<float>(seen.window.timer.progress());
    const bool pulling = seen.window.phase == WindowPhase::Pull;
    if (!boards_.due(pulling, seconds, mix(beats::kSlowestTug, beats::kFastestTug, progress))) return;
    outbox.play(CueId::Thud, {.gain = mix(1, 1.3F, progress), .pitch = mix(1, 1.1F, progress)});
}

// After the first time, which is an event, teeth keep under the tells.
void Pulses::chatter(const Percept& seen, float seconds, Outbox& outbox) {
    const auto chill = static_cast<float>((seen.body.cold - kTeethFromCold) / (kMeterFull - kTeethFromCold));
    const float gap = mix(kSlowestTeeth, kFastestTeeth, chill);
    if (teeth_.due(chill >= 0, seconds, gap, gap))
        outbox.play(CueId::Teeth, {.gain = mix(0.35F, 0.6F, chill)});
}

void Pulses::stir_intruders(const Percept& seen, float seconds, Outbox& outbox) {
    if (hatch_.due(seen.hatch.phase == HatchPhase::Lift, seconds, kStrainGap, kFirstStrain)) {
        const auto lifted = static_cast<float>(seen.hatch.timer.progress());
        outbox.play(CueId::HatchStrains,
                    {.gain = mix(0.7F, 1.2F, lifted), .pitch = mix(0.85F, 1.4F, lifted)});
    }
    const bool company = !seen.goblins.empty() && !seen.outside();
    const float pan = company ? kCornerPans[seen.goblins[0].corner] : 0;
    if (snicker_.due(company, seconds, kSnickerGap, kSnickerGap)) outbox.play(CueId::Snicker, {.pan = pan});
    // F-GOB-10: it crosses the floor in ever shorter rushes.
    const auto crossed = static_cast<float>(seen.guest.progress());
    if (guest_.due(seen.guest.running(), seconds, mix(0.9F, 0.4F, crossed), kFirstStrain)) {
        outbox.play(CueId::Scuttle, {.gain = mix(0.8F, 1.4F, crossed), .pan = pan * (1 - crossed)});
    }
}

// A trip is a walk out, some work, and a walk back.
void Pulses::work_outside(const Percept& seen, float seconds, Outbox& outbox) {
    const Errand errand = seen.trip.errand;
    const double progress = seen.trip.timer.progress();
    const bool at_work = errand == Errand::Drag || (progress > kWalkShare && progress < 1 - kWalkShare);
    if (steps_.due(seen.outside() && !at_work, seconds, kStepGap, kStepGap)) outbox.play(CueId::OwnStep);
    if (!tool_.due(seen.outside() && at_work, seconds, kToolGap, kToolGap / 3)) return;
    if (errand == Errand::Wood) outbox.play(CueId::Chop, {.pitch = seen.gear[Gear::Axe] ? 1.0F : 1.25F});
    if (errand == Errand::Shed) outbox.play(CueId::Logs, {.gain = 0.8F, .pan = 0.8F});
    if (errand == Errand::Drag) outbox.play(CueId::Drag);
}

}  // namespace firelight::sound
