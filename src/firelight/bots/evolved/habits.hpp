#pragma once

#include <optional>

#include "firelight/bots/evolved/genes.hpp"
#include "firelight/rules/percept.hpp"

// What the evolved player does about what it sees. Its memory is in player.hpp.
namespace firelight::evolved {

/// B-EVO-1, B-EVO-4: from 4:20 on night 5 it stays in and closes everything.
[[nodiscard]] inline bool shut_in(const Percept& seen) {
    constexpr Ticks kFrom = (6 * kHourLength) + (kHourLength / 3);
    return seen.night == kNightsInRun && seen.time >= kFrom;
}

/// B-EVO-3: the logs on the pile that it does not keep back.
[[nodiscard]] inline int spare_logs(const Percept& seen, const Traits& traits) {
    constexpr int kKeptUnboarded = 16;
    return seen.stores.pile - (seen.window.boards > 0 ? traits.reserve : kKeptUnboarded);
}

/// B-EVO-1, B-EVO-2: its choice in the open dialogue.
[[nodiscard]] Command answer(const Percept& seen, const Traits& traits);

/// B-EVO-3, B-EVO-4: what it does when able, if anything.
[[nodiscard]] std::optional<Command> keep_house(const Percept& seen, const Traits& traits, bool hunter_near);

/// B-EVO-5
[[nodiscard]] Command plan_day(const Percept& seen, const Traits& traits);

}  // namespace firelight::evolved
