#include "night_mix.hpp"

#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/run.hpp"
#include "firelight/rules/death_beats.hpp"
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
    explicit HeardRun(const NightWanted& wanted)
        : run_({.seed = wanted.seed, .opening = {.night = wanted.night}}),
          director_(wanted.seed),
          terrifying_(wanted.terrifying) {
        director_.hear(run_.perceive());
    }

    [[nodiscard]] Ticks tick() const { return run_.tick(); }
    [[nodiscard]] const Events& events() const { return run_.events(); }
    [[nodiscard]] Percept perceive() const { return run_.perceive(); }
    [[nodiscard]] bool halted() const { return run_.halted(); }

    Refusal send(Command command) {
        const Refusal refusal = run_.send(command);
        if (refusal == Refusal::None) director_.hear(run_.perceive());
        return refusal;
    }

    /// Without a studio the step goes unheard.
    void step_into(Studio* studio) {
        if (run_.halted()) {
            halted_for_ += kStepSeconds;
        } else {
            run_.step();
            director_.hear(run_.perceive());
        }
        const Percept seen = run_.perceive();
        director_.update(seen, stage_of(seen.phase), kStepSeconds);
        if (studio != nullptr) studio->take(director_, kStepSeconds);
        director_.clear_messages();
    }

  private:
    [[nodiscard]] sound::Stage stage_of(Phase phase) const {
        const double since_scare = halted_for_ - (terrifying_ ? beats::kJumpScare : 0);
        sound::Stage stage{
            .scene = sound::Scene::Dawn, .scene_seconds = since_scare, .terrifying = terrifying_};
        if (phase == Phase::Unlit || phase == Phase::Night) stage.scene = sound::Scene::Night;
        if (phase == Phase::Daybreak) stage.scene = sound::Scene::Daybreak;
        if (phase == Phase::Dead) stage.scene = since_scare < 0 ? sound::Scene::Scare : sound::Scene::Death;
        if (phase == Phase::Ended) stage = {.scene = sound::Scene::Ending, .scene_seconds = halted_for_};
        return stage;
    }

    Run run_;
    sound::Director director_;
    bool terrifying_;
    double halted_for_ = 0;
};

bool reading(const Percept& seen) {
    return seen.talking() && core::to_seconds(seen.tick - seen.dialogue.opened) < kReadingSeconds;
}

}  // namespace

NightMix record_night(const NightWanted& wanted) {
    NightMix mix{.studio = Studio(sound::bank(), wanted.seed)};
    HeardRun run(wanted);
    const auto bot = make_bot(BotName::Reference, {.seed = wanted.seed});
    while (mix.studio.recording().seconds() < wanted.seconds) {
        const Percept seen = run.perceive();
        if (reading(seen)) {
            for (const Event& event : run.events()) bot->hear(event, run.tick());
        } else if (!run.halted()) {
            offer_turn(*bot, run);
        }
        const bool heard = run.halted() || core::to_seconds(seen.time) >= wanted.from_seconds;
        run.step_into(heard ? &mix.studio : nullptr);
    }
    mix.died = run.perceive().demise.has_value();
    return mix;
}

}  // namespace cues
