#include "firelight/rules/choices.hpp"

#include <initializer_list>

#include "firelight/rules/trade.hpp"

namespace firelight {

Choices choices_of(const State& state, const Tuning& tuning) {
    using enum Command;
    Choices choices;
    const auto offer = [&](std::initializer_list<Command> commands) {
        for (const Command command : commands) {
            if (in_stock(state, tuning, command)) choices.push_back(command);
        }
    };
    switch (state.dialogue.talk) {
        case Talk::Knock:
            if (!state.challenges[Challenge::NoVisitors]) offer({Open});  // F-CHAL-1
            offer({KeepShut});
            // Last, so that the other two keep their keys.
            if (state.gear[Gear::Slot] && !state.door.caller.value_or(Caller{}).peeked) offer({Peek});
            break;
        case Talk::Woodcutter: offer({BuyFewLogs, BuyManyLogs, BuyAxe, SellLogs, Dismiss}); break;
        case Talk::Trader:
            offer({BuyGrate, BuySnowshoes, BuySpear, BuyStove, BuyCharm, BuyIronTrap, BuySmokedMeat, BuySalt,
                   Dismiss});
            break;
        case Talk::Lesson:
        case Talk::Story: offer({Listen}); break;
        case Talk::Plea:
        case Talk::Demand: offer({FeedCooked, FeedRaw, SendAway, Decline}); break;
        case Talk::Body:
            offer({DragBody, LeaveBody});
            if (state.hunter.near) offer({WatchBody});  // F-STR-6
            break;
        default: break;
    }
    return choices;
}

}  // namespace firelight
