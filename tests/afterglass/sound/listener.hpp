#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "afterglass/sound/bank/bank.hpp"
#include "afterglass/sound/director.hpp"
#include "engine/synth/recording.hpp"

namespace afterglass::sound {

using engine::synth::Message;
using engine::synth::Op;
using engine::synth::Recording;

inline constexpr double kFrame = 0.02;

struct Played {
    CueId cue{};
    double at = 0;
    Manner manner{};
};

/// A director that is shown staged percepts, and all that it has said.
struct Listener {
    Director director;
    Percept seen;
    Stage stage;
    double now = 0;
    std::vector<Played> played;
    core::PerEnum<CueId, float> held;
    core::PerEnum<Bus, float> levels;
    core::PerEnum<Bus, int> silenced;
    std::unique_ptr<engine::synth::Synth> synth;  ///< Only after `plug_in`.
    Recording recording{.sample_rate = 24000};

    explicit Listener(Phase phase = Phase::Night) {
        seen.floors = 4;
        seen.calendar.phase = phase;
        seen.calendar.day_ticks = 600;
    }

    void plug_in() { synth = std::make_unique<engine::synth::Synth>(bank(), recording.sample_rate, 1); }

    void happen(const std::vector<Event>& events) {
        seen.events = events;
        director.hear(seen);
        seen.events = {};
    }

    void wait(double seconds) {
        for (double left = seconds; left > kFrame / 2; left -= kFrame) {
            director.update(seen, stage, kFrame);
            collect();
            now += kFrame;
        }
    }

    [[nodiscard]] std::vector<Played> plays_of(CueId cue) const {
        std::vector<Played> plays;
        std::ranges::copy_if(played, std::back_inserter(plays),
                             [&](const Played& one) { return one.cue == cue; });
        return plays;
    }

    [[nodiscard]] auto count_of(CueClass kind) const {
        return std::ranges::count_if(played, [&](const Played& one) { return class_of(one.cue) == kind; });
    }

  private:
    void collect() {
        using engine::synth::kMessageFloats;
        for (auto floats = director.messages(); !floats.empty(); floats = floats.subspan(kMessageFloats)) {
            const Message message = engine::synth::decode(floats.first<kMessageFloats>()).value();
            const auto cue = static_cast<CueId>(message.target);
            const auto bus = static_cast<Bus>(message.target);
            if (message.op == Op::Play) played.push_back({cue, now, message.manner});
            if (message.op == Op::Hold) held[cue] = message.manner.gain;
            if (message.op == Op::Level) levels[bus] = message.manner.gain;
            if (message.op == Op::Silence) ++silenced[bus];
        }
        if (synth) {
            synth->receive(director.messages());
            recording.take(*synth, static_cast<float>(kFrame));
        }
        director.clear_messages();
    }
};

}  // namespace afterglass::sound
