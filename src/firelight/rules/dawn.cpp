#include "firelight/rules/dawn.hpp"

#include "firelight/rules/stranger.hpp"

namespace firelight {
namespace {

// F-SCORE-1
PerEnum<Holding, int> holdings_of(const State& state) {
    const Stores& stores = state.stores;
    PerEnum<Holding, int> counts;
    counts[Holding::Logs] = stores.pile + stores.shed_logs;
    counts[Holding::Raw] = stores.raw.size();
    counts[Holding::Cooked] = stores.cooked.size();
    counts[Holding::Cured] = stores.cured;
    counts[Holding::Blood] = stores.blood;
    counts[Holding::Salt] = stores.salt;
    counts[Holding::Fur] = stores.fur;
    counts[Holding::Fire] = state.hearth.level;
    counts[Holding::Shed] = state.gear[Gear::Shed] ? 1 : 0;
    return counts;
}

ScoreLine line_of(int count, int worth) { return {.count = count, .points = count * worth}; }

}  // namespace

NightScore score_night(const State& state, const Tuning& tuning) {
    const ScoreTuning& worth = tuning.score;
    NightScore score{.survived = worth.survived,
                     .visitors = line_of(state.recap.deeds[Deed::LetIn], worth.visitor),
                     .burns = line_of(state.recap.deeds[Deed::Burns], worth.burn),
                     .stranger = real_stranger_inside(state) ? worth.stranger : 0};  // F-FALSE-4
    const PerEnum<Holding, int> counts = holdings_of(state);
    for (const Holding holding : core::every<Holding>()) {
        score.holdings[holding] = line_of(counts[holding], worth.held[holding]);
        score.held += score.holdings[holding].points;
    }
    score.total = score.survived + score.visitors.points + score.burns.points + score.stranger + score.held;
    return score;
}

// F-TIME-7: dawn cancels every threat, visitor and trip.
void break_day(State& state, const Tuning& tuning, Events& events) {
    state.phase = Phase::Daybreak;
    state.daybreak = Timer::of(tuning.stranger.daybreak);

    // F-STR-6: a body not yet dragged out counts as dragged.
    const bool carcass =
        state.hunter.carcass || state.stranger.corpse != Corpse::None || state.trip.errand == Errand::Drag;
    state.hunter = {.carcass = carcass};
    state.stranger.corpse = Corpse::None;
    state.stranger.rising = {};
    state.stranger.walk = {};
    state.trip = {};
    state.door.caller.reset();
    state.window = {.glass_broken = state.window.glass_broken, .boards = state.window.boards};
    state.body.dread = 0;

    Hearth& hearth = state.hearth;
    hearth.lean = {};
    hearth.blaze = {};
    hearth.cooking = 0;  // F-FOOD-4
    hearth.cook = {};
    events.add(EventKind::DayBroke);
}

void brighten(State& state, const Tuning& tuning, Events& events) {
    const bool full_light = state.daybreak.runs_out();
    // F-FALSE-3
    if (false_stranger_inside(state) && state.daybreak.elapsed() >= to_ticks(tuning.stranger.strikes_at)) {
        die(state, events, Demise{.cause = Death::FalseStranger, .at_dawn = true});
        return;
    }
    if (!full_light) return;
    const int points = score_night(state, tuning).total;
    state.score += points;  // F-SCORE-4
    state.phase = Phase::Dawn;
    events.add(EventKind::DawnCame, points);
}

}  // namespace firelight
