#pragma once

#include <functional>

#include "afterglass/records/record.hpp"
#include "afterglass/rules/timeline.hpp"

namespace afterglass {

/// A-REPLAY-2: units of a phase that waits.
inline constexpr int kDwellBeforeFirstAction = 20;
inline constexpr int kDwellBetweenActions = 10;

/// No timeline is longer, whatever a file claims.
inline constexpr int kMostUnits = 2'000'000;

/// Told of what a reel comes to. Any may be left empty.
struct Witness {
    /// After each tick and each command, while the state is as that left it.
    std::function<void(std::span<const Event>)> saw{};
    std::function<void(const Divergence&)> diverged{};
    std::function<void(const Action&)> acted{};
    std::function<void()> closed_day{};
};

/// A place in the playing of a record, which every call must be given. A copy plays on alike.
///
/// A recording by today's rules stands on its actions alone. One by older rules goes on from each snapshot,
/// and from the record's own state at the end.
struct Reel {
    State state{};
    Tuning tuning{};
    int unit = 0;
    bool ended = false;

    /// A new reel, to unit 0.
    void begin(const Record& record, const Witness& witness = {});
    /// One unit on, unless it has ended.
    void advance(const Record& record, const Witness& witness = {});
    /// A new reel, to its end.
    void play_through(const Record& record, const Witness& witness = {});

    [[nodiscard]] int actions_done() const { return next_action_; }

  private:
    void settle(const Record& record, const Witness& witness);
    void act(const Record& record, const Witness& witness);
    void arrive(const Record& record, const Witness& witness);
    void compare_day(const Record& record, const Witness& witness);
    void stop(const Record& record, const Witness& witness, const Divergence& why);
    void jump(const Record& record);
    void report(const Witness& witness, Divergence divergence) const;

    Events told_{};  ///< Kept, since making one afresh for each tick slows seeking.
    int next_action_ = 0;
    int next_snapshot_ = 0;
    int dwell_ = 0;  ///< Units until the next action of a phase that waits, or 0 if it has yet to be set.
    bool astray_ = false;  ///< A day has differed since the last snapshot.
};

}  // namespace afterglass
