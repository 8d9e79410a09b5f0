#pragma once

#include <limits>
#include <string_view>

#include "candles/trials/body.hpp"
#include "candles/trials/exam/exam.hpp"

namespace candles::trials::exam {

inline constexpr double kStepSeconds = to_seconds(gamenet::kTicksPerDream);
/// The time of what did not happen, and the bound of what has none.
inline constexpr double kEndless = std::numeric_limits<double>::infinity();

/// Measures a film and words the verdict. G-EXAM-3: the opening is only ever what a change is measured from.
class Marker {
  public:
    Marker(const House& house, const Film& film) : house_(&house), film_(&film) {}

    [[nodiscard]] const House& house() const { return *house_; }
    [[nodiscard]] int steps() const { return static_cast<int>(film_->size()) - 1; }
    /// After so many steps, or at the end if that came first.
    [[nodiscard]] const State& after(int step) const;
    [[nodiscard]] const State& last() const { return film_->back().state; }

    /// The seconds until a step first left the state so, or `kEndless`.
    template <class Test>
    [[nodiscard]] double first(Test test) const {
        for (int step = 1; step <= steps(); ++step) {
            if (test(after(step))) return step * kStepSeconds;
        }
        return kEndless;
    }
    template <class Test>
    [[nodiscard]] bool ever(Test test) const {
        return first(test) < kEndless;
    }
    /// The same for an event, of any id if none is given.
    [[nodiscard]] double first_told(EventKind kind, int id = kNone) const;
    [[nodiscard]] bool told(EventKind kind, int id = kNone) const { return first_told(kind, id) < kEndless; }

    /// Speeds are of the ground covered in a step, whatever the state's velocity claims.
    [[nodiscard]] double speed(Body body, int step) const;
    [[nodiscard]] double top_speed(Body body) const;
    [[nodiscard]] Vec2 moved(Body body) const { return place_of(body, last()) - place_of(body, after(0)); }
    [[nodiscard]] double nearest(Body body, Vec2 point) const;

    // The demands. The first that is not met makes the verdict. A `phrase` has {} where its figure goes.
    void want(bool met, std::string_view or_else);
    void between(std::string_view phrase, double value, double least, double most);
    void over(std::string_view phrase, double value, double least) {
        between(phrase, value, least, kEndless);
    }
    void under(std::string_view phrase, double value, double most) {
        between(phrase, value, -kEndless, most);
    }
    /// `what` is a noun, such as "the catch".
    void came(std::string_view what, double seconds, double latest, double soonest = 0);
    void caught_within(double latest);
    /// No step took its centre through a tile that stops it, or left it 0.05 m deep in one.
    void clear_of_walls(Body body);

    [[nodiscard]] Verdict verdict() const;

  private:
    void note(bool met, std::string found, std::string_view wanted);

    const House* house_;
    const Film* film_;
    Verdict verdict_{.passed = true, .sentence = {}};
};

}  // namespace candles::trials::exam
