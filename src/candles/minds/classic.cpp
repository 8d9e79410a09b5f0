#include "candles/minds/classic.hpp"

#include <optional>

#include "candles/minds/errands.hpp"
#include "candles/minds/places.hpp"
#include "candles/rules/streams.hpp"

namespace candles::minds {
namespace {

struct ClassicFigures {
    double lunge_range = 2;
    Ticks runs_on = to_ticks(2.5);
    double wardrobe_after_chase = 2.5;
    double checks_in_search = 0.4;
    double patrols_a_candle = 0.3;
    double more_for_each_lit = 0.08;
    Ticks ambush_wait = to_ticks(4.5);
    double most_menace = 25;
    double share_of_timetable = 0.8;  ///< The world's cooldowns are this much of it.
    core::Span timetable_factor{0.8, 1.2};
    core::Span light_off_lead{2, 6};
    core::Span hand_off_lead{0, 2.5};
};
constexpr ClassicFigures kClassic;

// C-CLASSIC-4.
Errand search_or_check(Mind& mind, const Situation& now, Vec2 centre) {
    const int wardrobe = wardrobe_to_check(now, centre, kSearchRadius, kWardrobeRest);
    if (wardrobe != kNone && mind.random.chance(kClassic.checks_in_search))
        return check_errand(now, wardrobe);
    return search_errand(mind, now, centre, kSearchPause);
}

// C-CLASSIC-5.
Errand patrol(Mind& mind, const Situation& now) {
    const int lit = now.senses.lit;
    if (!mind.random.chance(kClassic.patrols_a_candle + (kClassic.more_for_each_lit * lit)))
        return roam_errand(mind, now);
    int candle = kNone;
    for (int left = mind.random.between(1, lit); left > 0;) left -= now.senses.candles[++candle].lit ? 1 : 0;
    return candle_errand(now, Mode::Patrol, candle, now.tuning.monster.patrol, kPatrolPause);
}

// C-CLASSIC-2.
Errand after_chase(Mind& mind, const Situation& now) {
    const Sighting& last = now.senses.sighting;
    if (const int wardrobe = wardrobe_to_check(now, last.place, kClassic.wardrobe_after_chase, 0);
        wardrobe != kNone) {
        return check_errand(now, wardrobe);
    }
    const int passage = recent_passage(mind, now, now.since(last.seen_at) + kTicksPerSecond);
    if (passage != kNone) return ambush_errand(mind, now, passage, kClassic.ambush_wait);
    return search_or_check(mind, now, last.place);
}

Errand after_errand(Mind& mind, const Situation& now) {
    switch (mind.errand.mode) {
        case Mode::Chase: return after_chase(mind, now);
        case Mode::Hunt: return search_or_check(mind, now, mind.errand.target);
        case Mode::Check:
        case Mode::Ambush: return search_errand(mind, now, mind.errand.target, kSearchPause);
        default: return patrol(mind, now);
    }
}

// C-CLASSIC-6.
int passage_to_ambush(const Mind& mind, const Situation& now) {
    const int entered = now.senses.news.saw_passage;
    if (entered != kNone && now.senses.passage_uses[entered] >= kTooManyUses) return entered;
    const bool stalled = now.senses.kid && mind.memory.stalled_for >= kStalled;
    return stalled ? now.house().passage_at(now.senses.kid->position) : kNone;
}

/// What the state machine turns to, if it leaves its errand.
std::optional<Errand> next_errand(Mind& mind, const Situation& now) {
    const Errand& errand = mind.errand;
    if (errand.busy_with(Mode::Breather)) return std::nullopt;
    if (mind.menace >= kClassic.most_menace) {
        mind.menace = 0;
        return breather_errand(now);
    }
    if (const int wardrobe = known_hide(mind, now); wardrobe != kNone) {
        if (errand.busy_with(Mode::Check) && errand.subject == wardrobe) return std::nullopt;
        return check_errand(now, wardrobe);
    }
    const bool lies_in_wait = errand.busy_with(Mode::Ambush);
    if (const int passage = passage_to_ambush(mind, now); passage != kNone && !lies_in_wait) {
        return ambush_errand(mind, now, passage, kClassic.ambush_wait);
    }
    if (now.senses.kid) {
        if (errand.busy_with(Mode::Chase) || (lies_in_wait && now.senses.kid->crawling)) return std::nullopt;
        return chase_errand(mind, now);
    }
    // C-CLASSIC-3. A ping tells an ambush nothing that it did not know.
    const Source source = mind.memory.lead.source;
    const bool held = errand.mode == Mode::Chase || now.senses.body.action == Action::Look ||
                      (lies_in_wait && source == Source::Ping);
    if (mind.tidings.lead && source != Source::Sight && !held)
        return hunt_errand(now, mind.memory.lead.place);
    if (errand.done() || errand.mode == Mode::Sleep) return after_errand(mind, now);
    return std::nullopt;
}

// C-CLASSIC-8.
void keep_timetable(Mind& mind, const Situation& now, GiantInput& input) {
    const auto use = [&](Ticks& due_at, ByCandles cooldown, core::Span off_lead) {
        const double interval = cooldown.with(now.senses.lit) / kClassic.share_of_timetable;
        due_at = now.senses.clock + to_ticks(interval * mind.random.within(kClassic.timetable_factor));
        const Vec2 direction = any_direction(mind.random);
        input.aim = likeliest_place(mind) + (direction * mind.random.within(off_lead));
    };
    if (now.senses.light_ready && now.senses.clock >= mind.light_due_at) {
        input.light = true;
        use(mind.light_due_at, now.tuning.light.cooldown, kClassic.light_off_lead);
    } else if (now.senses.hand_ready && now.senses.clock >= mind.hand_due_at) {
        input.reach = true;
        use(mind.hand_due_at, now.tuning.hand.cooldown, kClassic.hand_off_lead);
    }
}

}  // namespace

GiantInput act_as_classic(Mind& mind, const Situation& now) {
    Errand& errand = mind.errand;
    if (const std::optional<Errand> next = next_errand(mind, now)) {
        // A trail of noise is one hunt.
        if (errand.busy_with(Mode::Hunt) && next->mode == Mode::Hunt) {
            retarget(errand, next->target);
            errand.ends_at = next->ends_at;
        } else {
            begin_errand(mind, now, *next);
        }
    }

    const bool chases = errand.mode == Mode::Chase;
    if (chases) {
        retarget(errand, now.senses.kid ? quarry(mind, now) : now.senses.sighting.place);
        errand.ends_at = now.senses.sighting.seen_at + kClassic.runs_on;
    }
    GiantInput input =
        carry_out(mind, now, {.lunge_range = chases ? kClassic.lunge_range : 0, .smashes = chases});
    keep_timetable(mind, now, input);
    return input;
}

}  // namespace candles::minds
