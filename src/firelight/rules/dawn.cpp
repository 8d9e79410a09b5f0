#include "firelight/rules/dawn.hpp"

#include "firelight/rules/challenges.hpp"
#include "firelight/rules/stranger.hpp"

namespace firelight {
namespace {

// P-ACH-1
constexpr int kWellStocked = 200;
constexpr int kFourFigures = 1000;
constexpr int kNightsTogether = 3;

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

// F-END-1
Ending ending_of(const State& state, const Tuning& tuning) {
    if (!real_stranger_inside(state))
        return state.stranger.standing == Standing::Dead ? Ending::Ash : Ending::ColdHearth;
    if (!state.hearth.went_out) return Ending::Keeper;
    return state.stranger.strength >= tuning.later.bonus.strong_from ? Ending::Burning : Ending::LastEmber;
}

int gain_of(const NightScore& score) { return score.total + score.challenges + score.dawn + score.ending; }

// P-ACH-1
void earn_dawn(State& state, const NightScore& score) {
    earn(state, achievement_for_dawn(state.night));
    earn(state, Achievement::NotAlone, real_stranger_inside(state));
    earn(state, Achievement::ThreeTogether, real_stranger_inside(state) && state.night >= kNightsTogether);
    earn(state, Achievement::WellStocked, score.held >= kWellStocked);
    earn(state, Achievement::Awake3, state.later.sleeplessness.days_awake == kMostDaysAwake);
    earn(state, Achievement::FourFigures, state.score >= kFourFigures);
    if (!state.ending) return;
    earn(state, achievement_for(*state.ending));
    earn(state, Achievement::HardWin, state.difficulty >= Difficulty::Hard);
    earn(state, Achievement::InsaneWin, state.difficulty == Difficulty::Insane);
    for (const Challenge each : core::every<Challenge>())
        earn(state, achievement_for(each), state.challenges[each]);
}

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
    const BonusTuning& bonus = tuning.later.bonus;
    if (wintry(state)) {
        score.blizzard = core::round_half_up(score.held * (bonus.blizzard_percent / 100.0));
        score.held += score.blizzard;
    }
    score.total = score.survived + score.visitors.points + score.burns.points + score.stranger + score.held;

    // F-SCORE-3, F-SCORE-4
    score.challenges = challenge_bonus(tuning, state.challenges, score.total);
    score.dawn = state.night > 1 ? bonus.dawn : 0;
    score.ending = state.ending ? bonus.endings[*state.ending] : 0;
    score.earlier = state.halted() ? state.score - gain_of(score) : state.score;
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

    LaterNights& later = state.later;
    later.hatch = {};
    later.goblins = {.torches = later.goblins.torches};  // F-GOB-11
    later.sleeplessness = {.days_awake = later.sleeplessness.days_awake};
    later.cold.own = 0;
    later.open_to_swarm = 0;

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
    if (state.night == kNightsInRun) state.ending = ending_of(state, tuning);
    const NightScore score = score_night(state, tuning);
    state.score += gain_of(score);  // F-SCORE-4
    state.phase = Phase::Dawn;
    earn_dawn(state, score);
    events.add(EventKind::DawnCame, score.total);
    if (state.ending) end_run(state, events);
}

// F-DAY-1, F-END-1
void end_run(State& state, Events& events) {
    state.phase = Phase::Ended;
    events.add(EventKind::RunEnded, state.score);
}

}  // namespace firelight
