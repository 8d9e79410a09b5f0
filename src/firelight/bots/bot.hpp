#pragma once

#include <optional>

#include "firelight/rules/percept.hpp"

namespace firelight {

/// B-API-1: a bot takes a turn whenever the tick is a multiple of this.
inline constexpr Ticks kBotPeriod = core::to_ticks(0.5);

/// A simulated player, good for one run. B-API-2, B-API-3: these two calls are all that it is ever told.
class Bot {
  public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    /// Each event once, as it happens: a howl falls between turns.
    virtual void hear(const Event& event, Ticks tick) = 0;

    /// Its next command, which the percept allows; nothing ends its turn.
    [[nodiscard]] virtual std::optional<Command> decide(const Percept& seen) = 0;
};

}  // namespace firelight
