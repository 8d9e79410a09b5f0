#pragma once

#include "candles/records/bot_game.hpp"
#include "report.hpp"

namespace core {
class Fields;
}

namespace sim::dollhouse {

/// G-DATA-6: what came up in some games.
struct Census {
    template <class Enum>
    using Counts = core::PerEnum<Enum, std::int64_t>;

    std::int64_t steps = 0;
    std::int64_t stand_offs = 0;  ///< Steps with the kid still in cover and the monster within 3.
    Counts<candles::minds::Mode> modes;
    core::PerEnum<candles::EventKind, Counts<candles::Cause>> events;

    /// Counts the step that the game has just played.
    void note(const candles::BotGame& game);
    void operator+=(const Census& other);
    void fields(core::Fields& f);

    /// The count of each event that came up.
    [[nodiscard]] Object rule_counts() const;
    void add_to(Report& report) const;
};

}  // namespace sim::dollhouse
