// Plays a bank of cues. It never allocates, so it is safe on an audio thread; it is too large for a stack.
#pragma once

#include <array>
#include <span>

#include "engine/synth/desk.hpp"
#include "engine/synth/dsp.hpp"
#include "engine/synth/limiter.hpp"
#include "engine/synth/message.hpp"
#include "engine/synth/patch.hpp"
#include "engine/synth/reverb.hpp"
#include "engine/synth/voice.hpp"

namespace engine::synth {

class Synth {
  public:
    // Beyond this many, the faintest voice is faded out to make room.
    static constexpr std::size_t kMaxVoices = 64;

    Synth(const Bank& bank, float sample_rate, std::uint32_t seed);

    // Ignores an unknown cue or bus.
    void receive(const Message& message);
    // Ignores a malformed message, and floats left over at the end.
    void receive(std::span<const float> batch);

    // The two spans are the same length, which may be any.
    void render(std::span<float> left, std::span<float> right);

    [[nodiscard]] std::size_t voices_in_use() const;

  private:
    static constexpr std::size_t kFadingVoices = 16;
    static constexpr std::size_t kMaxPlays = 32;
    static constexpr std::size_t kMaxHolds = 16;

    // A cue working through its hits.
    struct Play {
        const Cue* cue = nullptr;
        Manner manner{};
        float age = 0;
        std::size_t next_hit = 0;
    };
    struct Hold {
        const Cue* cue = nullptr;
        float seconds_left = 0;
    };
    struct Bus {
        float level = 1, target = 1;
        float gate = 1;  // closes as the bus freezes
        bool running = true;
        [[nodiscard]] bool frozen() const { return gate == 0; }
    };

    void address_cue(const Cue& cue, const Message& message);
    void address_bus(int bus, const Message& message);
    void address_desk(Fader fader, const Message& message);
    void play(const Cue& cue, Manner manner);
    void hold(const Cue& cue, const Manner& manner);
    template <typename Predicate>
    void stop_if(Predicate matches, float seconds);

    void sound_hit(const Cue& cue, const Hit& hit, const Manner& manner, float delay);
    Voice& spare_voice();
    Bus& bus_of(const Cue& cue) { return buses_[static_cast<std::size_t>(cue.bus)]; }
    [[nodiscard]] Fader fader_of(const Cue& cue) const;

    void render_block();
    void advance_buses();
    void advance_plays();
    void advance_holds();
    void advance_hush();
    void apply_muffle(StereoBlock& block);

    Bank bank_;
    float sample_rate_;
    float block_seconds_;
    Dice dice_;
    float hush_ = 0;
    float muffle_ = 0, muffle_target_ = 0;
    StateFilter left_ear_, right_ear_;
    std::array<Bus, kMaxBuses + 1> buses_{};  // the last is the chime's, out of a game's reach
    std::array<Play, kMaxPlays> plays_{};
    std::array<Hold, kMaxHolds> holds_{};
    std::array<Voice, kMaxVoices + kFadingVoices> voices_{};
    Reverb room_;
    Reverb distance_;
    Limiter limiter_;
    Desk desk_;
    Fader chime_fader_ = Fader::Effects;
    StereoBlock output_{};
    std::size_t frames_taken_ = kBlockFrames;
};

}  // namespace engine::synth
