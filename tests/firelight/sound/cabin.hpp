#pragma once

#include <cmath>
#include <memory>
#include <vector>

#include "firelight/sound/bank/audition.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/director.hpp"

namespace firelight::sound {

using engine::synth::Message;
using engine::synth::Op;
using engine::synth::Synth;

inline constexpr float kFrame = 0.05F;
inline constexpr float kRate = 16000;

struct Sent {
    Message message;
    float time = 0;
};

/// A director in a lit cabin, with all that it has sent and, if asked, how that sounded.
struct Cabin {
    Director director;
    Percept seen{.phase = Phase::Night, .hearth = {.level = kFireBurning}};
    Stage stage{.scene = Scene::Night};
    std::vector<Sent> sent;
    std::unique_ptr<Synth> synth;
    Recording recording{.sample_rate = kRate};
    float time = 0;

    void plug_in() { synth = std::make_unique<Synth>(bank(), kRate, 1); }

    void happen(const Event& event) {
        seen.events = {};
        seen.events.push_back(event);
        director.hear(seen);
        seen.events = {};
        deliver();
    }

    void pass(float seconds) {
        for (long frame = std::lround(seconds / kFrame); frame > 0; --frame) {
            if (stage.scene == Scene::Death || stage.scene == Scene::Day) stage.scene_seconds += kFrame;
            director.update(seen, stage, kFrame);
            deliver();
            if (synth) recording.take(*synth, kFrame);
            time += kFrame;
        }
    }

    void deliver() {
        using engine::synth::kMessageFloats;
        for (auto floats = director.messages(); !floats.empty(); floats = floats.subspan(kMessageFloats)) {
            sent.push_back({engine::synth::decode(floats.first<kMessageFloats>()).value(), time});
        }
        if (synth) synth->receive(director.messages());
        director.clear_messages();
    }

    /// The times at which the cue was to start.
    [[nodiscard]] std::vector<float> plays(CueId cue) const {
        std::vector<float> times;
        for (const auto& [message, at] : sent) {
            if (message.op == Op::Play && message.target == static_cast<int>(cue)) {
                times.push_back(at + message.manner.delay);
            }
        }
        return times;
    }

    [[nodiscard]] std::vector<Message> all_plays() const {
        std::vector<Message> plays;
        for (const Sent& each : sent) {
            if (each.message.op == Op::Play) plays.push_back(each.message);
        }
        return plays;
    }

    template <class Target>
    [[nodiscard]] float setting(Op op, Target target) {
        pass(kFrame);
        float gain = -1;
        for (const Sent& each : sent) {
            if (each.message.op == op && each.message.target == static_cast<int>(target))
                gain = each.message.manner.gain;
        }
        return gain;
    }

    [[nodiscard]] float last_second_db() const {
        return recording.between(recording.seconds() - 1, recording.seconds()).peak_db();
    }
};

}  // namespace firelight::sound
