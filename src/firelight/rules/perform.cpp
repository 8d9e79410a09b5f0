#include "firelight/rules/building.hpp"
#include "firelight/rules/door.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/trade.hpp"
#include "firelight/rules/trips.hpp"
#include "firelight/rules/window.hpp"
#include "firelight/rules/wood.hpp"

namespace firelight {
namespace {

void carry_out(State& state, const Tuning& tuning, Command command, Events& events) {
    using enum Command;
    switch (command) {
        case Stoke: stoke(state, tuning, events); break;
        case Eat: eat(state, tuning, events); break;
        case Cook: cook(state, tuning, events); break;
        case Gather: go_out(state, tuning, Errand::Wood, events); break;
        case RunBack: run_back(state, tuning, events); break;
        case Douse: douse(state, tuning, events); break;
        case Burn: burn_her(state, tuning, events); break;
        case SaltFlare: flare_salt(state, tuning, events); break;
        case Open: open_door(state, tuning, events); break;
        case KeepShut: keep_shut(state, events); break;
        case Dismiss: dismiss_dealer(state, events); break;
        case Listen: state.dialogue = {}; break;
        case FeedCooked: feed_cooked(state, tuning, events); break;
        case FeedRaw: feed_raw(state, events); break;
        case SendAway: send_away(state, events); break;
        case Decline: decline(state, events); break;
        case DragBody: drag_body(state, tuning, events); break;
        case LeaveBody: leave_body(state, tuning, events); break;
        case WatchBody: watch_body(state, tuning, events); break;
        default:
            // All that is left are the dealers' wares, and the builds, which no dialogue allows.
            if (state.talking()) {
                close_deal(state, tuning, command, events);
            } else {
                build(state, tuning, command, events);
            }
    }
}

}  // namespace

Refusal perform(State& state, const Tuning& tuning, Command command, Events& events) {
    if (const Refusal refusal = check(state, tuning, command); refusal != Refusal::None) return refusal;
    pay(state.stores, price_of(tuning, state.difficulty, command));
    carry_out(state, tuning, command, events);
    if (!state.halted()) settle_pile(state, tuning, events);
    return Refusal::None;
}

}  // namespace firelight
