#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "candles/minds/mind.hpp"
#include "candles/trials/drills/script.hpp"

// Short staged scenes, in which every branch of the rules is taken often, and passed by often.
namespace candles::trials {

/// Links and flags give it by `core::name_of`.
enum class Drill : std::uint8_t {
    Walls,
    Corners,
    Doors,
    Wardrobes,
    Candles,
    Toys,
    Squeakies,
    Boards,
    Crawl,
    Chase,
    Sight,
    Noises,
    Tools,
    Timers,
    Throws,
    Touches,
    Searchlight,
    Hand,
    Count
};

/// What it practises, in one line.
[[nodiscard]] std::string_view description_of(Drill drill);

/// One playing of a drill, all of which follows from the key. The atlas must outlast it.
///
///     State state = rehearsal.opening();
///     for (int step = 0; step < rehearsal.steps() && state.status == Status::Play; ++step) {
///         const KidInput kid = rehearsal.kid_turn(state);
///         const GiantInput giant = rehearsal.giant_turn(state);
///         world(state, house, kid, giant, events);
///     }
class Rehearsal {
  public:
    Rehearsal(Drill drill, const Atlas& atlas, std::uint64_t key);

    /// A game in play.
    [[nodiscard]] const State& opening() const { return opening_; }
    /// Of 0.1 s. A catch or a win may come sooner.
    [[nodiscard]] int steps() const { return steps_; }

    // The players react to whatever state they are given, a network's too, and never draw from its generator.

    [[nodiscard]] KidInput kid_turn(const State& state);
    /// Clears the news, as a mind's reading does.
    [[nodiscard]] GiantInput giant_turn(State& state);

  private:
    const Atlas* atlas_;
    State opening_;
    int steps_ = 0;
    KidScript kid_;
    GiantScript giant_;
    std::optional<minds::Mind> mind_;  ///< Plays instead of the giant's script.
};

static_assert(std::is_trivially_copyable_v<Rehearsal>);

}  // namespace candles::trials
