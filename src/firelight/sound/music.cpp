#include "firelight/sound/music.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace firelight::sound {
namespace {

constexpr float kShortestGap = 2.2F;
constexpr float kLongestGap = 5.4F;
constexpr float kMostHurry = 0.45F;
constexpr float kSourAbove = 0.3F;
constexpr float kMostClashes = 0.6F;

// Harmonic minor, in semitones from the bank's note.
constexpr std::array kScale{-5, -4, -1, 0, 2, 3, 5, 7, 8, 11, 12};
constexpr std::array kStrides{-3, -2, -1, -1, 1, 1, 2, 3};
constexpr std::array kClashes{1, -1, 6};

template <std::size_t kSize>
int pick(const std::array<int, kSize>& choices, engine::synth::Dice& dice) {
    return choices[dice.bits() % kSize];
}

float ratio_of(int semitones) { return std::exp2(static_cast<float>(semitones) / 12); }

}  // namespace

float tension_of(const Percept& seen) {
    const double tension = (seen.threat_hour / 8.0) + (seen.body.dread / 250) + (0.12 * (seen.night - 1));
    return static_cast<float>(std::min(1.0, tension));
}

void Music::play(float tension, float seconds, Outbox& outbox) {
    outbox.hold(CueId::Drone, 1);
    const float sourness = std::max(0.0F, tension - kSourAbove) / (1 - kSourAbove);
    outbox.hold(CueId::SourDrone, std::sqrt(sourness));
    next_note_in_ -= seconds;
    if (next_note_in_ > 0) return;
    next_note_in_ = dice_.between(kShortestGap, kLongestGap) * (1 - (kMostHurry * tension));
    pluck(tension, outbox);
}

void Music::rest(Outbox& outbox) {
    outbox.hold(CueId::Drone, 0);
    outbox.hold(CueId::SourDrone, 0);
}

void Music::pluck(float tension, Outbox& outbox) {
    const int stride = pick(kStrides, dice_);
    const bool fits = degree_ + stride >= 0 && degree_ + stride < static_cast<int>(kScale.size());
    degree_ += fits ? stride : -stride;
    const int note = kScale[static_cast<std::size_t>(degree_)];
    outbox.play(CueId::MusicBox,
                {.gain = dice_.between(0.7F, 1), .pitch = ratio_of(note), .pan = dice_.between(-0.4F, 0.4F)});
    if (!dice_.chance(kMostClashes * tension)) return;
    outbox.play(CueId::MusicBox, {.gain = 0.6F,
                                  .pitch = ratio_of(note + pick(kClashes, dice_)),
                                  .pan = dice_.between(-0.7F, 0.7F),
                                  .delay = dice_.between(0.04F, 0.3F)});
}

}  // namespace firelight::sound
