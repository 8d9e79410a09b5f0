// The data a game describes its sounds with: layers make a sound, timed hits of sounds make a cue.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace engine::synth {

// A value that glides through evenly spaced points over a layer's life. It starts and ends on the outer
// points and rounds the corners between. A held layer stays on the first.
class Curve {
  public:
    static constexpr std::size_t kMaxPoints = 8;

    constexpr Curve() = default;
    constexpr Curve(std::initializer_list<float> points) {
        for (const float point : points) points_[count_++] = point;
    }

    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] float at(float progress) const;

  private:
    std::array<float, kMaxPoints> points_{};
    std::uint8_t count_ = 0;
};

enum class Source : std::uint8_t {
    Sine,
    Saw,
    Throat,  // vocal folds; `rough` unsettles each cycle, from a sung note to a snarl
    Noise,
    Grains,    // tiny random cracks, `hz` a second, each ringing near the filter's frequency
    Strike,    // one blow on the layer's body
    Friction,  // stick and slip on the layer's body, `hz` times a second; `rough` makes it uneven
};

// One way that a solid thing rings.
struct Mode {
    float hz = 0;
    float seconds = 0;  // to fall by 60 dB
    float gain = 0;
};
constexpr std::size_t kMaxModes = 8;
using Body = std::initializer_list<Mode>;

struct Envelope {
    float attack = 0.002F;
    float hold = 0;
    float decay = 0.1F;
    [[nodiscard]] constexpr float seconds() const { return attack + hold + decay; }
};

enum class Pass : std::uint8_t { All, Low, Band, High };

// Noise keeps its loudness whatever the filter, so a layer's `db` can be read on its own.
struct Filter {
    Pass pass = Pass::All;
    Curve hz{};
    float q = 0.7F;
};

// Points on the scale that `Layer::vowel` glides along.
constexpr float kMm = 0, kOo = 1, kOh = 2, kAh = 3, kEh = 4, kEe = 5;

struct Wobble {
    float hz = 0;
    float depth = 0;
};

// Source, then body or mouth, then filter, drive and envelope.
struct Layer {
    Source source = Source::Noise;
    bool backward = false;  // the envelope runs from its end to its start; not for a held cue
    float db = 0;
    float at = 0;  // seconds after the hit
    Envelope envelope{};
    Curve hz{};
    float rough = 0;
    const Body* body = nullptr;
    Curve vowel{};
    float mouth = 1;  // scales the formants: below 1 is a larger head
    Wobble babble{};  // wanders the vowel
    Filter filter{};
    float drive = 0;
    Wobble vibrato{};  // regular, as a share of the pitch
    Wobble drift{};    // random, as a share of the pitch and of the filter's frequency
    Wobble tremolo{};  // regular, as a share of the level
    Wobble gust{};     // random, as a share of the level
    float pan = 0;
};
using Sound = std::initializer_list<Layer>;

struct Hit {
    const Sound* sound = nullptr;
    float at = 0;  // seconds after the cue starts; hits are listed in order
    float db = 0;
    float pitch = 1;
    float pan = 0;
    float muffle = 0;
    float stretch = 1;  // scales the sound's envelopes
};

// Where a cue is heard from.
struct Place {
    float pan = 0;
    float muffle = 0;
    float room = 0.2F;   // sent to the small reverb
    float distance = 0;  // sent to the long reverb
};

// The most that a play strays from the table, either way.
struct Variation {
    float pitch = 0.04F;   // as a share: once for the play, and half as much again for each hit
    float db = 1;          // for each layer
    float timing = 0.01F;  // seconds, for each hit after the start
};

struct Cue {
    int id = 0;
    int bus = 0;
    float db = 0;
    Place place{};
    Variation variation{};
    float hush = 0;      // the share by which the background drops while this plays
    bool held = false;   // sounds for as long as `Op::Hold` asks, and ignores its envelopes' hold and decay
    bool music = false;  // follows the player's music volume, whatever its bus
    std::initializer_list<Hit> hits{};
};

constexpr int kMaxBuses = 8;

struct Bank {
    const Cue* (*find)(int id) = nullptr;  // null for an unknown id
    int background_buses = 0;              // the buses below this number give way to a cue's `hush`
    int outer_buses = kMaxBuses;           // the rest sound inside the head: dry, and clear of `Op::Muffle`
    int music_buses = 0;  // bus 0 is the ambience, so many after it the music, the rest effects
};

// From the cue's start until its last layer ends, without the reverb's tail.
[[nodiscard]] float seconds_of(const Cue& cue);

}  // namespace engine::synth
