// What a game tells its synthesiser. Messages cross to the audio thread as a flat list of floats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace engine::synth {

enum class Op : std::uint8_t {
    Switch,   // gain 0 silences everything and lets the page release the audio device (web/audio reads this)
    Play,     // starts the cue `target` once
    Hold,     // keeps the cue `target` sounding at `gain`; it fades by itself unless repeated in time
    Stop,     // fades out every play of the cue `target`
    Seek,     // sets the clock of the cue `target` to `delay`, to keep a long cue in step with a picture
    Level,    // eases the bus `target` to `gain`
    Run,      // gain 0 freezes the bus `target` where it is; any other gain lets it go on
    Silence,  // fades out everything on the bus `target`
    Muffle,   // eases the outer buses toward the sound of stopped ears: gain 0 is clear, 1 is all the way
    Fade,     // eases the Fader `target` to `gain`. This and the next come from the page, never from a game
    Chime,    // the sound check: a note under the Fader `target`, from the side `pan`
    Count,
};

// The player's own levels, as web/audio/protocol.ts lists them. With `Stereo` at 0, both ears hear the same.
enum class Fader : std::uint8_t { Effects, Ambience, Music, All, Stereo, Count };

// A held cue that hears nothing for this long fades out, so no fault upstream can leave a sound stuck.
constexpr float kHoldSeconds = 2.0F;

// How one play differs from the cue as written.
struct Manner {
    float gain = 1;
    float pitch = 1;   // a ratio; it moves resonances and filters too
    float pan = 0;     // added to the cue's own: -1 is left, 1 is right
    float muffle = 0;  // added to the cue's own: 0 is in the room, 1 is behind a thick wall
    float delay = 0;   // seconds
    bool operator==(const Manner&) const = default;
};

struct Message {
    Op op = Op::Play;
    int target = 0;
    Manner manner{};
    bool operator==(const Message&) const = default;
};

constexpr std::size_t kMessageFloats = 7;

void encode(const Message& message, std::vector<float>& batch);

// Empty for an unknown op or a number that is not finite. Other numbers are clamped to what is safe to play.
[[nodiscard]] std::optional<Message> decode(std::span<const float, kMessageFloats> floats);

}  // namespace engine::synth
