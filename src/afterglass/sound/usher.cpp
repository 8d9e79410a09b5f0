#include "afterglass/sound/usher.hpp"

#include <algorithm>

namespace afterglass::sound {
namespace {

constexpr float kBetweenAlarms = 0.2F;
constexpr float kBetweenEvents = 0.12F;
constexpr float kEventAfterAlarm = 0.3F;
constexpr int kMostOfOneCue = 4;

constexpr float kMostDin = 4;
constexpr float kDinDrains = 5;  // a second
constexpr float kSofterInDin = 0.1F;

bool is_of_the_crowd(CueId cue) { return cue >= CueId::CreeperRises && cue <= CueId::Sob; }

}  // namespace

void Usher::call(const Call& call) {
    const auto alike = std::ranges::count(waiting_, call.cue, &Call::cue);
    if (alike >= (call.patience > 0 ? kMostOfOneCue : 1)) return;
    if (waiting_.full()) {
        Call& least = *std::ranges::max_element(waiting_, {}, &Call::cue);
        if (least.cue > call.cue) least = call;
        return;
    }
    waiting_.push_back(call);
}

bool Usher::has_turn(CueId cue) const {
    if (barred_for_[cue] > 0) return false;
    if (cue == CueId::Crack || cue == CueId::HollowPulse) return true;  // Neither is any good late.
    if (class_of(cue) == CueClass::Alarm) return alarms_barred_for_ <= 0;
    if (class_of(cue) == CueClass::Event) return events_barred_for_ <= 0;
    return !is_of_the_crowd(cue) || din_ < kMostDin;
}

void Usher::play(Call call, Outbox& outbox) {
    const CueClass kind = class_of(call.cue);
    barred_for_[call.cue] = repeat_limit(kind);
    if (kind == CueClass::Alarm) {
        alarms_barred_for_ = kBetweenAlarms;
        events_barred_for_ = kEventAfterAlarm;
    } else if (kind == CueClass::Event) {
        events_barred_for_ = std::max(events_barred_for_, kBetweenEvents);
    } else if (is_of_the_crowd(call.cue)) {
        call.manner.gain *= 1 - (kSofterInDin * din_);
        din_ += 1;
    }
    if (!muted_) outbox.play(call.cue, call.manner);
    if (call.from) echoes_.push_back({.cue = call.cue, .from = *call.from});
}

// An alarm or an event waits out any other cue. Only its own repeat limit wears its patience.
bool Usher::settle(Call& call, float seconds, Outbox& outbox) {
    if (call.after > 0) {
        call.after -= seconds;
        return false;
    }
    if (has_turn(call.cue)) {
        play(call, outbox);
        return true;
    }
    if (barred_for_[call.cue] > 0 || class_of(call.cue) == CueClass::Small) call.patience -= seconds;
    return call.patience < 0;
}

void Usher::admit(float seconds, bool sunset, Outbox& outbox) {
    for (float& barred : barred_for_.values) barred = std::max(0.0F, barred - seconds);
    alarms_barred_for_ = std::max(0.0F, alarms_barred_for_ - seconds);
    events_barred_for_ = std::max(0.0F, events_barred_for_ - seconds);
    din_ = std::max(0.0F, din_ - (kDinDrains * seconds));
    for (Echo& echo : echoes_) echo.seconds_left -= seconds;
    std::erase_if(echoes_, [](const Echo& echo) { return echo.seconds_left <= 0; });

    decltype(waiting_) left;
    for (const CueClass kind : core::every<CueClass>()) {
        for (Call call : waiting_) {
            if (class_of(call.cue) != kind) continue;
            if ((call.after_sunset && sunset) || !settle(call, seconds, outbox)) left.push_back(call);
        }
    }
    waiting_ = left;
}

}  // namespace afterglass::sound
