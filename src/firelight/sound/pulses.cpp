#include "firelight/sound/pulses.hpp"

#include <algorithm>

#include "engine/synth/dsp.hpp"
#include "firelight/rules/tell_beats.hpp"

namespace firelight::sound {
namespace {

using engine::synth::mix;

constexpr float kSlowestHeart = 0.95F, kFastestHeart = 0.38F;
constexpr float kRetchGap = 13, kFirstRetch = 0.4F;
constexpr float kStepGap = 0.44F, kToolGap = 0.7F;
constexpr double kWalkShare = 0.24;  // of a trip, each way
constexpr float kStirGap = 1.7F;

}  // namespace

bool Pulses::Beat::due(bool going, float seconds, float gap, float wait) {
    left_ = going_ ? left_ - seconds : wait;
    going_ = going;
    if (!going || left_ > 0) return false;
    left_ = std::max(left_ + gap, gap / 2);
    return true;
}

void Pulses::play(const Percept& seen, float seconds, Outbox& outbox) {
    beat_heart(seen, seconds, outbox);
    // F-TIME-5: the rest belong to the night, which stands still in a dialogue.
    if (seen.talking()) return;
    pound_boards(seen, seconds, outbox);
    work_outside(seen, seconds, outbox);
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
