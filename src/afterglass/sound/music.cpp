#include "afterglass/sound/music.hpp"

#include <array>
#include <cmath>

namespace afterglass::sound {
namespace {

struct Note {
    float semitones;  ///< From A.
    float beats;      ///< Until the next. 0 ends a phrase.
};

// clang-format off
constexpr std::array<Note, 24> kTune{{
    {0, 2}, {7, 1}, {5, 1}, {3, 2}, {5, 1}, {7, 0},
    {7, 2}, {10, 1}, {9, 1}, {5, 2}, {3, 1}, {2, 0},
    {0, 2}, {7, 1}, {5, 1}, {3, 2}, {2, 1}, {-2, 0},
    {3, 2}, {2, 1}, {0, 1}, {-2, 2}, {1, 3}, {0, 0},
}};
// clang-format on

struct Playing {
    CueId instrument;
    float beat;  ///< Seconds.
    float rest;  ///< Seconds between phrases, at the least.
    float key;   ///< Semitones.
    bool mirrored;
};
constexpr core::PerEnum<Hour, Playing> kPlayings{{{
    {CueId::Lute, 0.42F, 9, 0, false},
    {CueId::Glass, 0.7F, 8, 0, false},
    {CueId::Glass, 0.9F, 14, -5, true},
    {CueId::Lute, 0.66F, 7, -5, false},
    {CueId::Glass, 1.5F, 12, -12, true},
}}};
constexpr core::PerEnum<Season, float> kSeasonKeys{{0, 2, -2, -4}};

constexpr float kAfterABell = 6;  // Each hour opens with a cue of its own.
constexpr float kSourPerDread = 0.11F;

}  // namespace

void Music::play(const Mood& mood, float seconds, Outbox& outbox) {
    if (mood.hour != hour_ || mood.tense) {
        hour_ = mood.hour;
        until_note_ = kAfterABell;
        while (note_ > 0 && kTune[note_ - 1].beats > 0) note_ = (note_ + 1) % kTune.size();
    }
    until_note_ -= seconds;
    if (until_note_ > 0) return;

    const Playing& playing = kPlayings[hour_];
    const float written =
        playing.mirrored ? 7 - kTune[kTune.size() - 1 - note_].semitones : kTune[note_].semitones;
    const float sour = kSourPerDread * static_cast<float>(mood.dread) * dice_.either_way();
    const float key = playing.key + (hour_ == Hour::Day ? kSeasonKeys[mood.season] : 0);
    outbox.play(playing.instrument, {.gain = dice_.between(0.7F, 1),
                                     .pitch = std::exp2((key + written + sour) / 12),
                                     .pan = (written - 4) / 16,
                                     .muffle = playing.mirrored ? 0.35F : 0});
    const float beats = kTune[note_].beats;
    until_note_ =
        beats > 0 ? beats * playing.beat * dice_.between(0.95F, 1.1F) : playing.rest * dice_.between(1, 1.7F);
    note_ = (note_ + 1) % kTune.size();
}

}  // namespace afterglass::sound
