#include "afterglass/view/timeline.hpp"

#include "engine/pixels/easing.hpp"

namespace afterglass::view {
namespace {

constexpr Ticks kAtGateBefore = 25;
constexpr Ticks kAtGateAfter = 35;

constexpr float length_of(Interlude interlude) {
    constexpr std::array kLengths{0.0F, kSunsetSeconds, kSoulsSeconds, kDawnSeconds, kFallSeconds};
    return kLengths[static_cast<std::size_t>(interlude)];
}

constexpr Interlude interlude_between(Phase from, Phase to) {
    if (to == Phase::Over) return Interlude::Fall;
    if (from == Phase::Day && (to == Phase::Crypt || to == Phase::Place)) return Interlude::Sunset;
    if (from == Phase::Crypt && to == Phase::Place) return Interlude::Souls;
    if (from == Phase::Night && (to == Phase::Dawn || to == Phase::End)) return Interlude::Dawn;
    return Interlude::None;
}

}  // namespace

void Timeline::begin(Interlude interlude) {
    interlude_ = less_motion_ ? Interlude::None : interlude;
    seconds_ = 0;
}

void Timeline::notice(const Percept& seen) {
    const Phase before = phase_;
    phase_ = seen.phase();
    if (phase_ == Phase::Day || phase_ == Phase::Night) fell_in_ = phase_;
    loss_ = seen.loss;
    eclipsed_ = seen.eclipsed;
    const Ticks to_strike = seen.raid.strikes_at - seen.calendar.tick;
    at_gate_ = seen.raid.stage != RaidStage::None && to_strike <= kAtGateBefore && to_strike > -kAtGateAfter;

    // A sunset that is still going on leads to the souls by itself.
    const bool still_setting = interlude_ == Interlude::Sunset && phase_ == Phase::Place;
    if (before != Phase::Count && before != phase_ && !still_setting)
        begin(interlude_between(before, phase_));
}

void Timeline::pass(float seconds) {
    seconds_ += seconds;
    if (interlude_ == Interlude::None || seconds_ < length_of(interlude_)) return;
    begin(interlude_ == Interlude::Sunset && phase_ == Phase::Place ? Interlude::Souls : Interlude::None);
}

void Timeline::skip() { begin(Interlude::None); }

void Timeline::set_less_motion(bool less) {
    less_motion_ = less;
    if (less) skip();
}

float Timeline::share_of(Interlude interlude) const {
    if (interlude == interlude_ && interlude != Interlude::None)
        return engine::clamp01(seconds_ / length_of(interlude));
    const bool waiting = interlude_ == Interlude::Sunset || phase_ == Phase::Crypt;
    return interlude == Interlude::Souls && waiting ? 0 : 1;
}

Subject Timeline::subject() const {
    switch (phase_) {
        case Phase::Day:
            if (eclipsed_) return Subject::Both;
            return at_gate_ && !less_motion_ ? Subject::Gate : Subject::Keep;
        case Phase::Place: return share_of(Interlude::Souls) < 0.42F ? Subject::Keep : Subject::Tain;
        case Phase::Night: return Subject::Tain;
        case Phase::Dawn:
        case Phase::End: return share_of(Interlude::Dawn) < 0.25F ? Subject::Tain : Subject::Keep;
        case Phase::Over:
            return loss_ == Loss::VeilBroke && share_of(Interlude::Fall) < 0.3F ? Subject::Tain
                                                                                : Subject::Keep;
        default: return Subject::Keep;
    }
}

}  // namespace afterglass::view
