#include "candles/app/script.hpp"

#include "candles/screens/words.hpp"
#include "candles/trials/drills/rehearsal.hpp"
#include "candles/trials/exam/exam.hpp"
#include "core/json.hpp"
#include "core/names.hpp"

namespace candles {
namespace {

namespace exam = trials::exam;
using AtlasPointer = std::unique_ptr<const Atlas>;

class MomentScript final : public Script {
  public:
    MomentScript(exam::Moment moment, AtlasPointer atlas, std::uint64_t key)
        : atlas_(std::move(atlas)), key_(key), run_(std::move(moment), *atlas_, key) {}

    [[nodiscard]] Snapshot opening() const override { return {.state = run_.opening(), .mind = run_.mind()}; }
    [[nodiscard]] gamenet::Turn turn() override { return {run_.kid(), run_.giant()}; }
    void observe(const gamenet::Dreamt& dreamt) override {
        run_.observe(dreamt.state, {dreamt.events.begin(), dreamt.events.end()});
        if (run_.done()) verdict_ = run_.verdict();
    }
    [[nodiscard]] bool done() const override { return run_.done(); }

    [[nodiscard]] screens::Trial shown() const override {
        return {.marked = true,
                .name = run_.moment().id,
                .key = key_,
                .done = done(),
                .passed = verdict_.passed,
                .sentence = verdict_.sentence};
    }

  private:
    AtlasPointer atlas_;
    std::uint64_t key_;
    exam::Run run_;
    exam::Verdict verdict_;
};

class DrillScript final : public Script {
  public:
    DrillScript(trials::Drill drill, AtlasPointer atlas, std::uint64_t key)
        : atlas_(std::move(atlas)),
          drill_(drill),
          key_(key),
          rehearsal_(drill, *atlas_, key),
          latest_(rehearsal_.opening()) {}

    // The worker's mind has no say in a drill.
    [[nodiscard]] Snapshot opening() const override {
        return {.state = rehearsal_.opening(), .mind = minds::begin_mind(minds::Persona::Classic, key_)};
    }
    [[nodiscard]] gamenet::Turn turn() override {
        State read = latest_;
        const KidInput kid = rehearsal_.kid_turn(read);
        return {kid, rehearsal_.giant_turn(read)};
    }
    void observe(const gamenet::Dreamt& dreamt) override {
        latest_ = dreamt.state;
        ++steps_;
    }
    [[nodiscard]] bool done() const override {
        return steps_ >= rehearsal_.steps() || latest_.status != Status::Play;
    }

    [[nodiscard]] screens::Trial shown() const override {
        return {
            .name = core::name_of(drill_), .key = key_, .done = done(), .sentence = description_of(drill_)};
    }

  private:
    AtlasPointer atlas_;
    trials::Drill drill_;
    std::uint64_t key_;
    trials::Rehearsal rehearsal_;
    State latest_;
    int steps_ = 0;
};

}  // namespace

core::Result<std::unique_ptr<Script>> script_of(const Trial& trial, std::string_view house_key) {
    AtlasPointer atlas = std::make_unique<Atlas>(house_of(house_key));
    if (trial.drill) return {std::make_unique<DrillScript>(*trial.drill, std::move(atlas), trial.key)};

    std::optional<exam::Moment> moment = exam::find_moment(*atlas, trial.moment);
    if (!moment)
        return core::Error{engine::ui::fill(screens::words::kNoMoment, {{"id", core::quoted(trial.moment)}})};
    return {std::make_unique<MomentScript>(std::move(*moment), std::move(atlas), trial.key)};
}

}  // namespace candles
