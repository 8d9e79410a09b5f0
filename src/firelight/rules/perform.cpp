#include "firelight/rules/building.hpp"
#include "firelight/rules/cold.hpp"
#include "firelight/rules/dawn.hpp"
#include "firelight/rules/day.hpp"
#include "firelight/rules/door.hpp"
#include "firelight/rules/extras.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/food.hpp"
#include "firelight/rules/goblins.hpp"
#include "firelight/rules/hatch.hpp"
#include "firelight/rules/moon.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/stranger.hpp"
#include "firelight/rules/torches.hpp"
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
        case Slam: slam(state, tuning, events); break;
        case Swat: swat(state, tuning, events); break;
        case ToggleCurtains: toggle_curtains(state, events); break;
        case CallGoose: call_goose(state, events); break;
        case ToastMarshmallow: toast_marshmallow(state, events); break;
        case GoOn: begin_day(state, tuning, events); break;
        case EndRun: end_run(state, events); break;
        case Peek: peek(state, tuning, events); break;
        case Open: open_door(state, tuning, events); break;
        case KeepShut: keep_shut(state, events); break;
        case Dismiss: dismiss_dealer(state, tuning, events); break;
        case Listen: state.dialogue = {}; break;
        case FeedCooked: feed_cooked(state, tuning, events); break;
        case FeedRaw: feed_raw(state, events); break;
        case SendAway: send_away(state, tuning, events); break;
        case Decline: decline(state, events); break;
        case DragBody: drag_body(state, tuning, events); break;
        case LeaveBody: leave_body(state, tuning, events); break;
        case WatchBody: watch_body(state, tuning, events); break;
        default:
            if (const auto goblin = kSaltThrows.find(command)) {
                throw_salt(state, tuning, *goblin, events);
            } else if (const auto torch = kRelights.find(command)) {
                light_torch(state, tuning, *torch, events);
            } else if (state.phase == Phase::Day) {
                spend_day(state, tuning, command, events);
            } else if (state.talking()) {
                close_deal(state, tuning, command, events);
            } else {
                build(state, tuning, command, events);
            }
    }
}

}  // namespace

Refusal perform(State& state, const Tuning& tuning, Command command, Events& events) {
    if (const Refusal refusal = check(state, tuning, command); refusal != Refusal::None) return refusal;
    if (would_flood(state, command)) {
        flood(state, Way::Door, events);
        return Refusal::None;
    }
    pay(state.stores, price_now(state, tuning, command));
    carry_out(state, tuning, command, events);
    if (!state.halted()) settle_pile(state, tuning, events);
    return Refusal::None;
}

}  // namespace firelight
