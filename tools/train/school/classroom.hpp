#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

#include "school/lessons.hpp"
#include "school/pupil.hpp"

namespace train {

/// The key of a house that is trained in. No exam's house has such a key.
[[nodiscard]] std::string school_house(std::uint64_t number);

/// Makes lessons in a few new houses, on one thread. All of it follows from the key, and the network's
/// answers.
class Classroom {
  public:
    Classroom(std::uint64_t key, int houses, bool whole_steps);

    /// Has the rules play so many steps.
    void study(int steps);

    // Or has a network play, in many games at once. The rules say what should have followed from each state
    // that it leaves. After `seat`, `ask` and `take` go round the stages, a row for each game.
    void seat(int pupils);
    void ask(std::span<float> questions);
    void take(std::span<const float> answers);

    [[nodiscard]] Lessons& lessons() { return lessons_; }

  private:
    [[nodiscard]] Pupil new_pupil();
    void teach(Pupil& pupil);
    void begin_dream(int seat);

    core::Random random_;
    std::deque<candles::Atlas> atlases_;
    Lessons lessons_;
    std::vector<Pupil> pupils_;
    std::vector<std::optional<candles::gamenet::Dream>> dreams_;
};

}  // namespace train
