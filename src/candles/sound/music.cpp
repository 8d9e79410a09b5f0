#include "candles/sound/music.hpp"

#include <array>
#include <cmath>

namespace candles::sound {
namespace {

using engine::synth::approach;
using engine::synth::mix;

/// The seconds that a layer takes to come in, and to leave.
struct Fade {
    float in;
    float out;
};
constexpr Fade kThreatFade{.in = 1.5F, .out = 5};
constexpr Fade kChaseFade{.in = 0.3F, .out = 3};

/// A nursery tune in semitones from A, too slow to be followed. It never comes home.
constexpr std::array<float, 10> kTune{7, 3, 7, 3, 8, 7, 3, 1, 0, -6};

float ratio_of(float semitones) { return std::exp2(semitones / 12); }

float faded(float level, bool wanted, Fade fade, float seconds) {
    return approach(level, wanted ? 1 : 0, seconds / (wanted ? fade.in : fade.out));
}

}  // namespace

void Music::play(const Mood& mood, float seconds, Outbox& outbox) {
    const bool chased = mood.danger == Danger::Chase;
    if (chased && chase_ == 0) {  // A chase opens on its first beat.
        bars_ = {};
        bar_ = 0;
    }
    threat_ = faded(threat_, mood.danger != Danger::Calm, kThreatFade, seconds);
    chase_ = faded(chase_, chased, kChaseFade, seconds);
    outbox.level(Bus::Drone, mood.level);
    outbox.level(Bus::Threat, mood.level * threat_ * mix(1, 0.5F, chase_));
    outbox.level(Bus::Chase, mood.level * chase_);

    // Each dead candle winds the whole score half a semitone tighter.
    const float pitch = ratio_of(0.5F * static_cast<float>(kCandleCount - mood.lit));
    outbox.hold(CueId::Drone, 1, pitch);
    outbox.hold(CueId::ThreatStrings, threat_ > 0 ? mix(0.6F, 1, mood.fear) : 0, pitch);
    outbox.hold(CueId::ChaseStrings, chase_ > 0 ? mix(0.5F, 1, mood.fear) : 0,
                pitch * ratio_of(2 * mood.fear));
    keep_time(pitch, seconds, outbox);
    if (threat_ == 0) wind_the_box(pitch, seconds, outbox);
}

// A bar is sent early by a fixed lead less its frame's lateness, so that the frame rate does not shake it.
void Music::keep_time(float pitch, float seconds, Outbox& outbox) {
    constexpr float kLead = 0.07F;
    if (!bars_.falls(seconds, kBarSeconds)) return;
    const Manner manner{.pitch = pitch, .delay = std::max(0.0F, kLead - bars_.since(kBarSeconds))};
    if (threat_ > 0 && bar_ % 2 == 0) outbox.play(CueId::ThreatBar, manner);
    if (chase_ > 0) outbox.play(bar_ % 4 == 3 ? CueId::ChaseTurn : CueId::ChaseBar, manner);
    ++bar_;
}

void Music::wind_the_box(float pitch, float seconds, Outbox& outbox) {
    until_note_ -= seconds;
    if (until_note_ > 0) return;
    outbox.play(CueId::MusicBox, {.gain = dice_.between(0.6F, 1),
                                  .pitch = pitch * ratio_of(kTune[note_] + (0.2F * dice_.either_way())),
                                  .pan = 0.5F * dice_.either_way()});
    note_ = (note_ + 1) % kTune.size();
    until_note_ = note_ == 0 ? dice_.between(12, 20) : dice_.between(1.4F, 3.2F);
}

}  // namespace candles::sound
