#pragma once

#include <cstdint>

#include "candles/minds/situation.hpp"
#include "core/fixed_list.hpp"

namespace core {
class Fields;
}

namespace candles::minds {

/// What a lead came from. `Landing` is a thrown toy, and `Noise` any other sound but the kid's own.
enum class Source : std::uint8_t { Sight, Alert, KidNoise, Noise, Landing, Ping, Count };

/// A hint of where the kid is.
struct Lead {
    Source source{};
    Vec2 place{};
    Ticks at = kLongAgo;

    [[nodiscard]] constexpr bool ever() const { return at != kLongAgo; }
    bool operator==(const Lead&) const = default;
};

struct Guess {
    Vec2 place{};
    double spread = 0;
    double confidence = 0;
    Source source{};       ///< Of its latest lead.
    Ticks led_at = 0;      ///< When that came.
    bool visited = false;  ///< Since then.
    bool operator==(const Guess&) const = default;
};

inline constexpr int kMostGuesses = 4;

/// This near to a guess, the monster has come to it.
inline constexpr double kAtGuess = 1.5;

/// C-MIND-4 to 7: where the kid may be, the likeliest place first.
class Guesses {
  public:
    [[nodiscard]] int size() const { return list_.size(); }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] const Guess& operator[](int rank) const { return list_[rank]; }
    [[nodiscard]] const Guess* begin() const { return list_.begin(); }
    [[nodiscard]] const Guess* end() const { return list_.end(); }

    /// Its share of all the confidence.
    [[nodiscard]] double weight(int rank) const;

    void add(const Lead& lead);

    /// Time passes: each grows vaguer, and one too faint to act on is forgotten.
    void fade(double seconds);

    /// What a smart mind does besides: it expects the kid to make for a candle, and believes its eyes.
    void reason(const Situation& now, double seconds);

    /// And it gives up on guesses that a lead from the kid itself contradicts.
    void rule_out_by(const Lead& lead);

    /// The monster stands at `place` and the kid does not. Says whether a guess was let down.
    bool find_nothing_at(Vec2 place);

    bool operator==(const Guesses&) const = default;

  private:
    friend void fields(core::Fields& f, Guesses& guesses);  // For replays.

    void rank();

    core::FixedList<Guess, kMostGuesses> list_{};
};

}  // namespace candles::minds
