#pragma once

#include "firelight/rules/memory.hpp"

namespace firelight {

/// A day and a night each begin with an empty journal, and with nothing remembered.
[[nodiscard]] constexpr bool begins_afresh(const Events& events) {
    return events.has(EventKind::DayBegan) || events.has(EventKind::NightBegan);
}

/// Takes in the events of one step or one command.
inline void remember(Memory& memory, const Events& events, Ticks tick, Ticks time) {
    if (begins_afresh(events)) memory = {};
    for (const Event& event : events) memory.note({.event = event, .tick = tick, .time = time});
}

}  // namespace firelight
