#include "afterglass/sound/director.hpp"

#include <algorithm>

#include "afterglass/sound/reactions.hpp"

namespace afterglass::sound {
namespace {

constexpr double kLongestFrame = 0.25;
constexpr float kAuditionSeconds = 5;
constexpr float kFallSeconds = 9;
constexpr float kInPause = 0.5F;
constexpr float kDangerComesIn = 1.5F;
constexpr float kDangerGoesIn = 6;

/// A pause means nothing to a keep that waits anyway.
bool stopped(const Percept& seen, const Stage& stage) {
    return !stage.title && stage.paused && !seen.waits();
}

}  // namespace

void Director::reset() {
    for (const Bus bus : {Bus::Crowd, Bus::World, Bus::Fall}) outbox_.silence(bus);
    outbox_.repeat_settings();
    usher_.dismiss();
    danger_ = 0;
    quiet_for_ = 0;
    audition_left_ = 0;
}

void Director::hear(const Percept& seen) {
    const auto fell = std::ranges::find(seen.events, EventKind::KeepFell, &Event::kind);
    if (fell != seen.events.end()) {
        fall(fell->as<Loss>());
        return;
    }
    for (const Event& event : seen.events) {
        if (const auto call = reaction_to(event, seen)) usher_.call(*call);
    }
}

void Director::fall(Loss loss) {
    reset();
    outbox_.silence(Bus::Ambience);
    outbox_.play(loss == Loss::VeilBroke ? CueId::VeilBreaks : CueId::LastBell);
    quiet_for_ = kFallSeconds;
}

void Director::audition(CueId cue) {
    if (auditioned_ && class_of(*auditioned_) != CueClass::Ambience) outbox_.stop(*auditioned_);
    auditioned_ = cue;
    audition_left_ = kAuditionSeconds;
    if (class_of(cue) != CueClass::Ambience) outbox_.play(cue);
}

void Director::set_volumes(const Stage& stage) {
    outbox_.switch_sound(stage.sound);
    for (const Bus bus : core::every<Bus>())
        outbox_.level(bus, std::clamp(bus == Bus::Ambience ? stage.ambience : stage.effects, 0.0F, 1.0F));
}

Beds Director::beds_now(const Percept& seen, const Stage& stage) const {
    Beds beds;
    if (audition_left_ > 0 && auditioned_ && class_of(*auditioned_) == CueClass::Ambience) {
        beds[*auditioned_].gain = 1;
    } else if (quiet_for_ == 0) {
        beds = stage.title ? beds_of_title() : beds_of(seen, danger_);
        for (Bed& bed : beds.values) bed.gain *= stopped(seen, stage) ? kInPause : 1;
    }
    return beds;
}

void Director::update(const Percept& seen, const Stage& stage, double seconds) {
    const auto elapsed = static_cast<float>(seconds > 0 ? std::min(seconds, kLongestFrame) : 0);
    outbox_.pass_time(elapsed);
    set_volumes(stage);
    quiet_for_ = std::max(0.0F, quiet_for_ - elapsed);
    audition_left_ = std::max(0.0F, audition_left_ - elapsed);

    const float danger = stage.title ? 0 : danger_of(seen);
    const float pace = static_cast<float>(std::max(1, stage.speed));
    danger_ = engine::synth::approach(danger_, danger,
                                      pace * elapsed / (danger > danger_ ? kDangerComesIn : kDangerGoesIn));
    hold(beds_now(seen, stage), outbox_);

    if (quiet_for_ == 0 && audition_left_ == 0) {
        const Mood mood = stage.title ? Mood{} : mood_of(seen, danger_);
        if (!stopped(seen, stage)) {
            music_.play(mood, elapsed, outbox_);
            strays_.play(mood, elapsed, outbox_);
        }
        if (!stage.title && !stage.paused && seen.dark()) pulses_.play(seen, elapsed, usher_);
    }
    usher_.mute(stage.effects <= 0);
    usher_.admit(elapsed, stage.sunset, outbox_);
}

}  // namespace afterglass::sound
