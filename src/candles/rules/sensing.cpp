#include "candles/rules/house/geometry.hpp"
#include "candles/rules/light.hpp"
#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/streams.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

// C-SENSE-3.
void look_for_kid(Tick& tick) {
    State& state = tick.state;
    Sighting& sighting = state.sighting;
    const bool saw = state.monster.sees;
    const Ticks unseen_for = state.clock - sighting.seen_at;
    state.monster.sees = monster_sees_kid(state, tick.house, tick.tuning);

    if (state.monster.sees) {
        sighting = {.place = state.kid.position, .seen_at = state.clock, .seen_for = sighting.seen_for + 1};
        if (unseen_for > tick.tuning.sense.spotted_after) {
            tick.report_felt(EventKind::Spotted, Feeling::Spotted, sighting.place);
        }
        return;
    }
    if (saw) tick.report_felt(EventKind::SightLost, Feeling::SightLost, sighting.place);
    if (unseen_for > tick.tuning.monster.bloodlust_lost) sighting.seen_for = 0;
    if (unseen_for > tick.tuning.sense.chase_over) state.passage_uses = {};
}

// C-MON-5.
void weigh_bloodlust(Tick& tick) {
    Monster& monster = tick.state.monster;
    double bonus = 0;
    int level = 0;
    for (const Bloodlust& stage : tick.tuning.monster.bloodlust) {
        if (tick.state.sighting.seen_for < stage.after) break;
        bonus = stage.bonus;
        ++level;
    }
    if (bonus > monster.bloodlust) tick.report(EventKind::BloodlustRose, monster.position, level);
    monster.bloodlust = bonus;
}

// C-SENSE-4 and 5.
void ping_if_due(Tick& tick) {
    State& state = tick.state;
    const SenseTuning& tuning = tick.tuning.sense;
    if (state.ping_in > 0) --state.ping_in;
    if (state.ping_in > 0 || tick.stirred) return;

    const Vec2 direction = any_direction(state.random);
    const double error = state.random.within({0, tuning.ping_error});
    const Vec2 place = kept_inside(state.kid.position + direction * error, 0);
    state.unread.ping = place;
    state.ping_in =
        to_ticks(tuning.ping.with(count_lit(state.candles)) * state.random.within(tuning.ping_factor));
    tick.report(EventKind::Ping, place);
}

}  // namespace

// C-SENSE-6.
void raise_alert(Tick& tick, Vec2 place) {
    tick.state.unread.alert = place;
    tick.stirred = true;
    wake(tick, Cause::Alert);
}

// C-SENSE-7 and C-MON-5.
void notice_passage(Tick& tick, int passage) {
    State& state = tick.state;
    state.sighting.seen_for = 0;
    if (state.clock - state.sighting.seen_at >= tick.tuning.sense.passage_seen_before) return;
    state.unread.saw_passage = passage;
    ++state.passage_uses[passage];
    tick.report_felt(EventKind::SawPassage, Feeling::Escape, state.kid.position, passage);
}

// C-CANDLE-5.
double light_on_kid(const State& state, const House& house, const Tuning& tuning) {
    const Vec2 place = state.kid.position;
    const bool swept = state.light.phase == LightPhase::On &&
                       within(place, state.light.place, tuning.light.radius) && !kid_is_covered(state, house);
    return candlelight_at(house, state.doors.shut, state.candles, tuning, place) + (swept ? 1 : 0);
}

// C-WARD-2, and C-CRAWL-2 and 3.
double sight_range(const State& state, const House& house, const Tuning& tuning) {
    const Tile tile = house.tile_at(state.kid.position);
    if (state.kid.hidden() || tile == Tile::Crack) return 0;
    if (tile == Tile::Vent && !monster_in_vent(state, house)) return 0;
    if (is_under_furniture(tile)) return tuning.sense.under_furniture;
    const bool in_light = light_on_kid(state, house, tuning) > tuning.candle.in_light;
    return in_light ? tuning.sense.sight_in_light : tuning.sense.sight;
}

// The cheap tests come first: weighing the light draws up to six lines.
bool monster_sees_kid(const State& state, const House& house, const Tuning& tuning) {
    const Monster& monster = state.monster;
    const SenseTuning& sense = tuning.sense;
    const Vec2 kid = state.kid.position;
    if (!monster.awake || state.kid.hidden() || !within(monster.position, kid, sense.sight_in_light))
        return false;
    if (dot(monster.heading, kid - monster.position) < 0 && !within(monster.position, kid, sense.all_round))
        return false;
    if (!clear_line(house, state.doors.shut, sight_from(house, monster.position), monster.position, kid))
        return false;
    if (!kid_is_covered(state, house) && within(monster.position, kid, sense.sight)) return true;
    return within(monster.position, kid, sight_range(state, house, tuning));
}

void tick_senses(Tick& tick) {
    look_for_kid(tick);
    weigh_bloodlust(tick);
    ping_if_due(tick);
}

}  // namespace candles
