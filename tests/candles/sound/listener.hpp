#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "candles/sound/bank/bank.hpp"
#include "candles/sound/director.hpp"
#include "engine/synth/recording.hpp"

namespace candles::sound {

using engine::synth::Message;
using engine::synth::Op;
using engine::synth::Recording;

inline constexpr float kQuickRate = 24000;
inline constexpr Vec2 kInTheOpen{12.5, 10.5};

/// All floor, with every candle in one corner.
inline House bare_house() { return {}; }

/// A director that is shown staged percepts. The monster sleeps far off until it is brought near.
struct Listener {
    Director director;
    Percept seen{.kid = {.position = kInTheOpen}, .monster = {.position = {36, 22}}};
    Stage stage{.scene = Scene::Play};
    std::vector<Message> sent;
    std::unique_ptr<engine::synth::Synth> synth =
        std::make_unique<engine::synth::Synth>(bank(), kQuickRate, 1);

    explicit Listener(const House& house = bare_house()) {
        director.begin(house);
        director.clear_messages();
    }

    void bring_monster(Vec2 offset) {
        seen.monster = {.position = kInTheOpen + offset, .awake = true};
        seen.fear = 1 - (length(offset) / 15);
    }

    void happen(EventKind kind, Vec2 place, int id = kNone, Cause cause = Cause::None) {
        seen.events.push_back({.kind = kind, .cause = cause, .id = id, .place = place});
        director.hear(seen);
        seen.events.clear();
        collect();
    }

    void wait(double seconds) {
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
            director.update(seen, stage, kTickSeconds);
            collect();
            unheard_.emplace_back();
        }
    }

    /// Waits, and plays all the time that has passed since the last recording.
    Recording record(double seconds) {
        wait(seconds);
        Recording recording{.sample_rate = kQuickRate};
        for (std::size_t tick = 0; tick + 1 < unheard_.size(); ++tick) {
            for (const Message& message : unheard_[tick]) synth->receive(message);
            recording.take(*synth, static_cast<float>(kTickSeconds));
        }
        unheard_.erase(unheard_.begin(), unheard_.end() - 1);
        return recording;
    }

    [[nodiscard]] std::vector<CueId> played() const {
        std::vector<CueId> cues;
        for (const Message& message : sent) {
            if (message.op == Op::Play) cues.push_back(static_cast<CueId>(message.target));
        }
        return cues;
    }

    [[nodiscard]] auto plays_of(CueId cue) const { return std::ranges::count(played(), cue); }

    [[nodiscard]] float level_of(Bus bus) const {
        float level = 1;
        for (const Message& message : sent) {
            if (message.op == Op::Level && message.target == static_cast<int>(bus))
                level = message.manner.gain;
        }
        return level;
    }

  private:
    void collect() {
        using engine::synth::kMessageFloats;
        for (auto floats = director.messages(); !floats.empty(); floats = floats.subspan(kMessageFloats)) {
            sent.push_back(engine::synth::decode(floats.first<kMessageFloats>()).value());
            unheard_.back().push_back(sent.back());
        }
        director.clear_messages();
    }

    std::vector<std::vector<Message>> unheard_{1};  ///< A batch for each tick.
};

}  // namespace candles::sound
