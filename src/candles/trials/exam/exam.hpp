#pragma once

#include <span>
#include <string_view>

#include "candles/trials/exam/moment.hpp"
#include "candles/trials/world.hpp"

// G-EXAM: the mechanics exam. docs/candles/exams.md is its manual.
namespace candles::trials::exam {

/// G-EXAM-4: a moment counts only if it passes on every key from 1 to this.
inline constexpr int kExamKeys = 3;
/// G-EXAM-5: the rules must pass on every key from 1 to this.
inline constexpr int kRehearsalKeys = 10;

/// The exam of one house. No network has a say in it.
struct Paper {
    std::vector<Moment> moments;
    std::vector<std::string> left_out;  ///< The ids of those that the house has no place for.
};

[[nodiscard]] Paper set_paper(const Atlas& atlas, std::optional<Category> only = {});

/// Stages that one alone, exactly as the paper has it.
[[nodiscard]] std::optional<Moment> find_moment(const Atlas& atlas, std::string_view id);

struct Verdict {
    bool passed = false;
    std::string sentence;  ///< Such as "stopped 0.61 m from the door, wanted 0.68 to 0.85".
};

/// One run of a moment, a step at a time, for a world that answers when it likes:
///
///     Run run(moment, atlas, key);
///     open(run.opening(), run.mind());
///     while (!run.done()) run.observe(step(run.kid(), run.giant()));
///
/// The atlas must outlast it.
class Run {
  public:
    /// Warms the scene up by the rules.
    Run(Moment moment, const Atlas& atlas, std::uint64_t key);

    [[nodiscard]] const Moment& moment() const { return moment_; }
    [[nodiscard]] const State& opening() const { return film_.front().state; }
    /// As it is at the opening.
    [[nodiscard]] const minds::Mind& mind() const { return mind_; }
    [[nodiscard]] const Film& film() const { return film_; }

    /// For the next step.
    [[nodiscard]] KidInput kid() const;
    /// If there is one, the mind still takes its `giant_turn`, and this is sent instead of its answer.
    [[nodiscard]] std::optional<GiantInput> giant() const;

    /// What one step left, before the mind reads the news, and that step's events. Once done, it is ignored.
    void observe(const State& state, std::span<const Event> events);

    /// The time is up, or the game is over.
    [[nodiscard]] bool done() const;
    /// Ask once it is done.
    [[nodiscard]] Verdict verdict() const;

  private:
    Moment moment_;
    const House* house_;
    minds::Mind mind_;
    Film film_;
};

/// G-EXAM-3: a whole run in a world that answers at once.
[[nodiscard]] Run sit(const Moment& moment, const Atlas& atlas, std::uint64_t key, const World& world);

}  // namespace candles::trials::exam
