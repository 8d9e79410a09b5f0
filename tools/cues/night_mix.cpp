#include "night_mix.hpp"

#include <memory>

#include "firelight/bots/turns.hpp"
#include "firelight/rules/rules.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/director.hpp"

namespace cues {
namespace {

using namespace firelight;

constexpr double kStepSeconds = core::to_seconds(1);
constexpr double kReadingSeconds = 3;  // a bot answers at once; a player reads first

/// A run that is heard as it is played.
class HeardRun {
  public:
    explicit HeardRun(std::uint32_t seed) : state_(begin_run({.seed = seed}, tuning_)), director_(seed) {}

    [[nodiscard]] Ticks tick() const { return perceive().tick; }
    [[nodiscard]] static Events events() { return {}; }  // On night 1 the bot can see the hunter.
    [[nodiscard]] Percept perceive() const { return firelight::perceive(state_, tuning_); }

    Refusal send(Command command) {
        Events events;
        const Refusal refusal = perform(state_, tuning_, command, events);
        director_.hear(firelight::perceive(state_, tuning_, events));
        return refusal;
    }

    void step_into(engine::synth::Synth& synth) {
        Events events;
        step(state_, tuning_, events);
        const Percept seen = firelight::perceive(state_, tuning_, events);
        if (seen.phase == Phase::Dead) death_seconds_ += kStepSeconds;
        director_.hear(seen);
        director_.update(seen, {.scene = scene_of(seen.phase), .scene_seconds = death_seconds_},
                         kStepSeconds);
        synth.receive(director_.messages());
        director_.clear_messages();
    }

  private:
    static sound::Scene scene_of(Phase phase) {
        switch (phase) {
            case Phase::Unlit:
            case Phase::Night: return sound::Scene::Night;
            case Phase::Daybreak: return sound::Scene::Daybreak;
            case Phase::Dead: return sound::Scene::Death;
            default: return sound::Scene::Dawn;
        }
    }

    Tuning tuning_{};
    State state_;
    sound::Director director_;
    double death_seconds_ = 0;
};

bool reading(const Percept& seen) {
    return seen.talking() && core::to_seconds(seen.tick - seen.dialogue.opened) < kReadingSeconds;
}

}  // namespace

engine::synth::Recording record_night(std::uint32_t seed, float seconds) {
    engine::synth::Recording recording;
    const auto synth = std::make_unique<engine::synth::Synth>(sound::bank(), recording.sample_rate, seed);
    HeardRun run(seed);
    StrongBot bot(seed);
    while (recording.seconds() < seconds) {
        if (!reading(run.perceive())) offer_turn(bot, run);
        run.step_into(*synth);
        recording.take(*synth, static_cast<float>(kStepSeconds));
    }
    return recording;
}

}  // namespace cues
