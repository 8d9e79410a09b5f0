#include "candles/minds/tactics.hpp"

#include <algorithm>
#include <array>

#include "candles/minds/errands.hpp"
#include "candles/minds/places.hpp"
#include "candles/minds/softmax.hpp"

namespace candles::minds {
namespace {

/// A `Span` runs from none of the trait that its comment names to all of it.
struct TacticFigures {
    double staying = 0.8;
    double fury = 100;

    double chase = 10;
    double chase_crawling = 6;  ///< Times smart.
    double chase_stalled = 8;
    double finish_chase = 6;
    Ticks runs_on = to_ticks(2.5);

    double hunt_trusted = 3;
    double hunt_spread = 6;
    Ticks stale = to_ticks(20);
    double trust_in_sight = 0.8;
    double trust_in_ping = 0.4;
    core::Span trust_in_kid_noise{0.5, 1};  ///< Ears.
    core::Span runs_for{2, 6};              ///< Aggression.

    double search_on = 2.5;
    double search_here = 3;
    core::Span checks_in_search{0.2, 0.7};  ///< Thorough.

    double check_seen = 20;
    double check_on = 8;
    double check_near = 3;
    double wardrobe_near = 2.5;

    double intercept = 3;
    double intercepts_from = 0.5;  ///< Smart.
    double candle_near = 6;
    core::Span intercept_wait{6, 12};  ///< Patience.

    double ambush = 2;
    double ambush_again = 6;
    double ambushes_from = 0.25;  ///< Smart.
    Ticks passage_fresh = to_ticks(6);
    core::Span ambush_wait{3, 7};  ///< Patience.

    double guard = 3;
    double guard_per_candle_out = 0.1;
    double guard_distracted = 1.5;
    double strong_lead = 0.5;         ///< A confidence: more than a ping's.
    core::Span guard_wait{2.2, 5.2};  ///< Patience.

    double wander = 1;
    double breather = 20;
    core::Span most_menace{15, 35};  ///< Patience.

    double lead_elsewhere = 4;
    core::Span holds_plan{1, 2};  ///< Patience.
    Ticks redraw_every = to_ticks(0.75);

    double smashes_from_anger = 0.4;
    double smashes_from_aggression = 0.7;

    Ticks tools_every = to_ticks(0.5);
    double light_chance = 0.15;
    double light_spread = 6;
    double hand_chance = 0.1;
    double hand_spread = 4;
    double hand_doubt = 0.3;
};
constexpr TacticFigures kTactics;

double trust_in(Source source, const Traits& traits) {
    switch (source) {
        case Source::Sight:
        case Source::Alert: return kTactics.trust_in_sight;
        case Source::Ping: return kTactics.trust_in_ping;
        case Source::KidNoise: return by_trait(kTactics.trust_in_kid_noise, traits.ears);
        default: return traits.ears;
    }
}

double score_chase(const Mind& mind, const Situation& now) {
    if (!now.senses.kid) return mind.errand.busy_with(Mode::Chase) ? kTactics.finish_chase : kRuledOut;
    return kTactics.chase - (now.senses.kid->crawling ? kTactics.chase_crawling * mind.traits.smart : 0) -
           (mind.memory.stalled_for >= kStalled ? kTactics.chase_stalled : 0);
}

double score_hunt(const Mind& mind, const Situation& now) {
    if (mind.guesses.empty()) return kRuledOut;
    const Guess& best = mind.guesses[0];
    const bool there = within(now.here(), best.place, kAtGuess) && !mind.errand.busy_with(Mode::Hunt);
    if (there || best.visited) return kRuledOut;
    return ((1 + (kTactics.hunt_trusted * trust_in(best.source, mind.traits))) * mind.guesses.weight(0)) -
           (best.spread / kTactics.hunt_spread) - (now.since(best.led_at) > kTactics.stale ? 1 : 0);
}

bool trail_ends_here(const Errand& errand) {
    return errand.done() && (errand.mode == Mode::Hunt || errand.mode == Mode::Chase);
}

double score_search(const Mind& mind, const Situation& now) {
    if (mind.errand.busy_with(Mode::Search)) return kTactics.search_on;
    const bool at_fresh_guess = !mind.guesses.empty() && !mind.guesses[0].visited &&
                                within(now.here(), mind.guesses[0].place, kAtGuess);
    return at_fresh_guess || trail_ends_here(mind.errand) ? kTactics.search_here : kRuledOut;
}

int wardrobe_by_guess(const Mind& mind, const Situation& now) {
    if (mind.guesses.empty() || now.senses.kid) return kNone;
    return wardrobe_to_check(now, mind.guesses[0].place, kTactics.wardrobe_near, kWardrobeRest);
}

double score_check(const Mind& mind, const Situation& now) {
    if (known_hide(mind, now) != kNone) return kTactics.check_seen;
    if (mind.errand.busy_with(Mode::Check)) return kTactics.check_on;
    if (wardrobe_by_guess(mind, now) == kNone) return kRuledOut;
    return kTactics.check_near * mind.traits.thorough * mind.guesses.weight(0);
}

int candle_by_guess(const Mind& mind, const Situation& now) {
    if (mind.guesses.empty()) return kNone;
    const int candle = nearest_lit_candle(now, mind.guesses[0].place);
    return within(now.house().candles[candle], mind.guesses[0].place, kTactics.candle_near) ? candle : kNone;
}

double score_intercept(const Mind& mind, const Situation& now) {
    if (mind.traits.smart < kTactics.intercepts_from || candle_by_guess(mind, now) == kNone) return kRuledOut;
    return kTactics.intercept * mind.traits.smart * (0.5 + mind.moods.frustration);
}

/// An ambush outlasts the news that began it, or it would never reach the far side of a crack.
int passage_for_ambush(const Mind& mind, const Situation& now) {
    const int passage = recent_passage(mind, now, kTactics.passage_fresh);
    return passage == kNone && mind.errand.busy_with(Mode::Ambush) ? mind.errand.subject : passage;
}

double score_ambush(const Mind& mind, const Situation& now) {
    const int passage = passage_for_ambush(mind, now);
    if (mind.traits.smart < kTactics.ambushes_from || passage == kNone) return kRuledOut;
    return (kTactics.ambush * (0.5 + mind.traits.smart + mind.moods.frustration)) +
           (now.senses.passage_uses[passage] >= kTooManyUses ? kTactics.ambush_again : 0);
}

double score_guard(const Mind& mind, const Situation& now) {
    const bool distracted = !mind.guesses.empty() && mind.guesses[0].confidence > kTactics.strong_lead;
    const int out = kCandleCount - now.senses.lit;
    return (kTactics.guard * mind.traits.guard * (1 + (kTactics.guard_per_candle_out * out))) -
           (distracted ? kTactics.guard_distracted : 0);
}

/// A lit candle, more often one that is a short walk from where the kid may be.
int candle_to_guard(Mind& mind, const Situation& now) {
    constexpr double kMetresToAFactorOfE = 8;
    const Field& walks = now.atlas.field(Walker::Kid, cell_of(likeliest_place(mind)));
    std::array<double, kCandleCount> scores{};
    for (int id = 0; id < kCandleCount; ++id) {
        scores[id] =
            now.senses.candles[id].lit ? -metres_of(walks[cell_of(now.house().candles[id])]) : kRuledOut;
    }
    return draw_by_softmax(scores, kMetresToAFactorOfE, mind.random);
}

Errand search_or_look(Mind& mind, const Situation& now) {
    const Vec2 centre = trail_ends_here(mind.errand) ? mind.errand.target : likeliest_place(mind);
    if (mind.guesses.find_nothing_at(centre)) feel(mind.moods, mind.traits, Fortune::LeadEmpty);
    const int wardrobe = wardrobe_to_check(now, centre, kSearchRadius, kWardrobeRest);
    if (wardrobe != kNone && mind.random.chance(by_trait(kTactics.checks_in_search, mind.traits.thorough))) {
        return check_errand(now, wardrobe);
    }
    return search_errand(mind, now, centre, kSearchPause);
}

/// C-MIND-10.
Vec2 fury_target(const Mind& mind, const Situation& now) {
    if (now.senses.kid) return quarry(mind, now);
    for (const Guess& guess : mind.guesses) {
        if (guess.source != Source::Landing) return guess.place;
    }
    return now.senses.sighting.ever() ? now.senses.sighting.place : mind.errand.target;
}

Errand errand_for(Mode tactic, Mind& mind, const Situation& now) {
    const MonsterTuning& monster = now.tuning.monster;
    const auto wait = [&](core::Span seconds) { return to_ticks(by_trait(seconds, mind.traits.patience)); };
    switch (tactic) {
        case Mode::Fury:
            return {.mode = Mode::Fury,
                    .target = now.here(),
                    .pace = kFlatOut,
                    .wait = kForever,
                    .ends_at = now.senses.clock + mind.fury_left()};
        case Mode::Chase: return chase_errand(mind, now);
        case Mode::Hunt: return hunt_errand(now, mind.guesses[0].place);
        case Mode::Search: return search_or_look(mind, now);
        case Mode::Check: {
            const int hide = known_hide(mind, now);
            return check_errand(now, hide != kNone ? hide : wardrobe_by_guess(mind, now));
        }
        case Mode::Intercept:
            return candle_errand(now, tactic, candle_by_guess(mind, now), kFlatOut,
                                 wait(kTactics.intercept_wait));
        case Mode::Ambush:
            return ambush_errand(mind, now, passage_for_ambush(mind, now), wait(kTactics.ambush_wait));
        case Mode::Guard:
            return candle_errand(now, tactic, candle_to_guard(mind, now), monster.patrol,
                                 wait(kTactics.guard_wait));
        case Mode::Breather: mind.menace = 0; return breather_errand(now);
        default: return roam_errand(mind, now);
    }
}

/// Whether the errand in hand is still the one that `tactic` means.
bool still_serves(Mode tactic, const Mind& mind, const Situation& now) {
    const Errand& errand = mind.errand;
    if (!errand.busy_with(tactic)) return false;
    switch (tactic) {
        case Mode::Hunt: return within(errand.target, mind.guesses[0].place, kTactics.lead_elsewhere);
        case Mode::Check: return known_hide(mind, now) == kNone || known_hide(mind, now) == errand.subject;
        case Mode::Intercept: return candle_by_guess(mind, now) == errand.subject;
        case Mode::Ambush: return passage_for_ambush(mind, now) == errand.subject;
        case Mode::Guard: return now.senses.candles[errand.subject].lit;
        default: return true;
    }
}

// C-PERS-3. A trail of noise is news once, where it begins.
bool must_redraw(const Mind& mind, const Situation& now) {
    const Errand& errand = mind.errand;
    if (mind.tidings.urgent || mind.tidings.fury || errand.done() || errand.mode == Mode::Sleep) return true;
    if (mind.tidings.new_trail && !within(mind.memory.lead.place, errand.target, kTactics.lead_elsewhere))
        return true;
    if (now.since(errand.began_at) < to_ticks(by_trait(kTactics.holds_plan, mind.traits.patience)))
        return false;
    return mind.tidings.new_trail || now.since(mind.decided_at) >= kTactics.redraw_every;
}

void redraw(Mind& mind, const Situation& now) {
    core::PerEnum<Mode, double> scores = score_tactics(mind, now);
    const auto tactic =
        static_cast<Mode>(draw_by_softmax(scores.values, temperature(mind.moods), mind.random));
    mind.decided_at = now.senses.clock;
    if (!still_serves(tactic, mind, now)) begin_errand(mind, now, errand_for(tactic, mind, now));
}

void keep_on_trail(Mind& mind, const Situation& now) {
    Errand& errand = mind.errand;
    if (errand.mode == Mode::Fury) {
        retarget(errand, fury_target(mind, now));
    } else if (errand.mode == Mode::Chase) {
        retarget(errand, quarry(mind, now));
        errand.ends_at = now.senses.sighting.seen_at + kTactics.runs_on;
    } else if (errand.mode == Mode::Hunt && !mind.guesses.empty()) {
        const Guess& best = mind.guesses[0];
        if (!within(errand.target, best.place, kTactics.lead_elsewhere)) return;
        retarget(errand, best.place);
        const bool young =
            now.since(best.led_at) < to_ticks(by_trait(kTactics.runs_for, mind.traits.aggression));
        errand.pace = young ? kFlatOut : now.tuning.monster.walk;
    }
}

// C-PERS-4 and 5, and C-MIND-10.
Manner manner_of(const Mind& mind) {
    const bool charges =
        mind.errand.mode == Mode::Chase && mind.traits.aggression > kTactics.smashes_from_aggression;
    const bool holds_back = mind.spent_left() > 0 || mind.errand.mode == Mode::Breather;
    return {.lunge_range = holds_back ? 0 : lunge_range(mind.traits, mind.moods),
            .smashes = mind.furious() || mind.moods.anger > kTactics.smashes_from_anger || charges};
}

// C-PERS-6.
void try_tools(Mind& mind, const Situation& now, GiantInput& input) {
    if (now.senses.clock < mind.light_due_at || now.senses.kid || mind.guesses.empty()) return;
    mind.light_due_at = now.senses.clock + kTactics.tools_every;
    const Guess& best = mind.guesses[0];
    const double keenness = mind.traits.tools * (0.5 + mind.moods.frustration);
    const double light = kTactics.light_chance * std::min(1.0, best.spread / kTactics.light_spread);
    const double hand =
        kTactics.hand_chance * (best.spread >= kTactics.hand_spread ? kTactics.hand_doubt : 1);
    input.light = now.senses.light_ready && mind.random.chance(light * keenness);
    input.reach = !input.light && now.senses.hand_ready && mind.random.chance(hand * keenness);
    if (input.light || input.reach) input.aim = best.place;
}

}  // namespace

core::PerEnum<Mode, double> score_tactics(const Mind& mind, const Situation& now) {
    const bool menaced = mind.menace > by_trait(kTactics.most_menace, mind.traits.patience);
    core::PerEnum<Mode, double> scores;
    scores.values.fill(kRuledOut);
    if (mind.furious()) scores[Mode::Fury] = kTactics.fury;
    if (menaced || mind.errand.busy_with(Mode::Breather)) scores[Mode::Breather] = kTactics.breather;
    scores[Mode::Chase] = score_chase(mind, now);
    scores[Mode::Hunt] = score_hunt(mind, now);
    scores[Mode::Search] = score_search(mind, now);
    scores[Mode::Check] = score_check(mind, now);
    scores[Mode::Intercept] = score_intercept(mind, now);
    scores[Mode::Ambush] = score_ambush(mind, now);
    scores[Mode::Guard] = score_guard(mind, now);
    scores[Mode::Patrol] = kTactics.wander;
    if (!mind.errand.done()) scores[mind.errand.mode] += kTactics.staying;
    return scores;
}

double temperature(const Moods& moods) {
    return 0.6 * (1 + (1.5 * moods.frustration) - (0.5 * moods.confidence));
}

double lunge_range(const Traits& traits, const Moods& moods) {
    return std::min(kLongestLunge, 1.6 + (0.8 * traits.aggression) + (0.4 * moods.anger));
}

GiantInput act_by_traits(Mind& mind, const Situation& now) {
    if (must_redraw(mind, now)) redraw(mind, now);
    keep_on_trail(mind, now);
    Manner manner = manner_of(mind);
    if (mind.spent_left() > 0) manner.most_pace = now.tuning.monster.patrol;
    GiantInput input = carry_out(mind, now, manner);
    try_tools(mind, now, input);
    return input;
}

}  // namespace candles::minds
