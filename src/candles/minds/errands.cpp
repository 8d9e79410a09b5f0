#include "candles/minds/errands.hpp"

#include <algorithm>

#include "candles/minds/places.hpp"

namespace candles::minds {
namespace {

constexpr Ticks kLongestHunt = to_ticks(12);
constexpr Ticks kLongestWay = to_ticks(25);
constexpr Ticks kLongestBreather = to_ticks(9);
constexpr double kSearchPace = 2.6;

Vec2 next_search_spot(Mind& mind, const Situation& now, Vec2 centre) {
    return search_spot(now, centre, mind.traits.thorough / 2, mind.random);
}

void arrive(Mind& mind, const Situation& now) {
    Errand& errand = mind.errand;
    errand.arrived_at = now.senses.clock;
    if (errand.subject == kNone) {
        constexpr double kBehind = 3;
        errand.watch = now.here() - (now.senses.body.heading * kBehind);
    }
    if (!now.senses.kid && mind.guesses.find_nothing_at(errand.target))
        feel(mind.moods, mind.traits, Fortune::LeadEmpty);
}

void end_wait(Mind& mind, const Situation& now) {
    Errand& errand = mind.errand;
    if (errand.spots_left > 0) {
        --errand.spots_left;
        errand.target = next_search_spot(mind, now, errand.centre);
        errand.arrived_at = kNever;
        return;
    }
    errand.done_at = now.senses.clock;
    if (errand.mode == Mode::Ambush && mind.persona != Persona::Classic)
        feel(mind.moods, mind.traits, Fortune::AmbushEmpty);
}

GiantInput look_in_wardrobe(Mind& mind, const Situation& now, Gait gait) {
    Errand& errand = mind.errand;
    const Monster& body = now.senses.body;
    if (now.senses.looked_at[errand.subject] > errand.began_at) {
        if (!errand.done() && body.action != Action::Look) errand.done_at = now.senses.clock;
        return {};
    }
    GiantInput input = steer(mind.route, now, errand.target, gait);
    if (body.free() && within(now.here(), errand.target, now.tuning.wardrobe.look_reach)) {
        input.use = true;
        input.bash = false;
    }
    return input;
}

GiantInput go_and_wait(Mind& mind, const Situation& now, Gait gait) {
    Errand& errand = mind.errand;
    const bool charges = errand.mode == Mode::Chase || errand.mode == Mode::Fury;
    const bool on_its_heels =
        now.senses.kid && (charges || within(errand.target, now.senses.kid->position, kAtGuess));
    if (on_its_heels && (charges || errand.subject == kNone)) {
        errand.arrived_at = kNever;
        gait.brakes = false;
        return steer(mind.route, now, errand.target, gait);
    }
    if (!errand.has_arrived()) {
        const GiantInput input = steer(mind.route, now, errand.target, gait);
        if (!arrived(mind.route, now)) return input;
        arrive(mind, now);
    }
    if (!errand.done() && now.since(errand.arrived_at) >= errand.wait) end_wait(mind, now);
    return {.stick = turn_toward(now, errand.watch)};
}

/// C-MON-3: the stick decides a lunge as the crouch ends, so it points where the two will meet.
Vec2 lunge_stick(const Mind& mind, const Situation& now) {
    const MonsterTuning& tuning = now.tuning.monster;
    const Ticks until_lunge = now.since(now.senses.sighting.seen_at) + now.senses.body.action_left;
    const double flight = std::min(mind.memory.kid_apart / tuning.lunging, to_seconds(tuning.lunge));
    return unit(ahead_of(now, mind.memory.glimpse, to_seconds(until_lunge) + flight, Stops::Kid) -
                now.here());
}

}  // namespace

void begin_errand(Mind& mind, const Situation& now, const Errand& errand) {
    mind.errand = errand;
    mind.errand.began_at = now.senses.clock;
    mind.route = {};
    ++mind.plans;
}

void retarget(Errand& errand, Vec2 target) {
    constexpr double kSlight = 0.5;
    if (errand.has_arrived()) {
        if (within(errand.target, target, kSlight)) return;
        errand.arrived_at = kNever;
        errand.done_at = kNever;
    }
    errand.target = target;
}

Errand chase_errand(const Mind& mind, const Situation& now) {
    return {.mode = Mode::Chase, .target = quarry(mind, now), .pace = kFlatOut};
}

Errand hunt_errand(const Situation& now, Vec2 place) {
    return {.mode = Mode::Hunt,
            .target = place,
            .pace = now.tuning.monster.walk,
            .ends_at = now.senses.clock + kLongestHunt};
}

Errand search_errand(Mind& mind, const Situation& now, Vec2 centre, Ticks pause) {
    return {.mode = Mode::Search,
            .target = next_search_spot(mind, now, centre),
            .centre = centre,
            .pace = kSearchPace,
            .wait = pause,
            .spots_left = kSearchSpots - 1,
            .ends_at = now.senses.clock + kLongestWay};
}

Errand check_errand(const Situation& now, int wardrobe) {
    return {.mode = Mode::Check,
            .target = now.house().wardrobes[wardrobe].front,
            .subject = wardrobe,
            .pace = now.tuning.monster.walk,
            .ends_at = now.senses.clock + kLongestWay};
}

// C-MIND-3.
Errand ambush_errand(Mind& mind, const Situation& now, int passage, Ticks wait) {
    constexpr double kNearestChance = 0.25;
    const Passage& way = now.house().passages[passage];
    const Vec2 exit =
        mind.random.chance(kNearestChance) ? nearest_exit(way, now.here()) : furthest_exit(way, now.here());
    return {.mode = Mode::Ambush,
            .target = exit,
            .watch = nearest_tile_of(way, exit),
            .subject = passage,
            .pace = now.tuning.monster.walk,
            .wait = wait,
            .ends_at = now.senses.clock + kLongestWay + wait};
}

Errand candle_errand(const Situation& now, Mode mode, int candle, double pace, Ticks wait) {
    return {.mode = mode,
            .target = post_at_candle(now, candle),
            .watch = now.house().rooms[candle].inside.centre(),
            .subject = candle,
            .pace = pace,
            .wait = wait,
            .ends_at = now.senses.clock + kLongestWay + wait};
}

Errand roam_errand(Mind& mind, const Situation& now) {
    return {.mode = Mode::Patrol,
            .target = roaming_spot(now, likeliest_place(mind), mind.random),
            .pace = now.tuning.monster.patrol,
            .wait = kPatrolPause,
            .ends_at = now.senses.clock + kLongestWay};
}

// C-CLASSIC-7.
Errand breather_errand(const Situation& now) {
    const int candle = furthest_lit_candle(now, now.senses.sighting.place);
    Errand errand = candle_errand(now, Mode::Breather, candle, now.tuning.monster.walk, 0);
    errand.ends_at = now.senses.clock + kLongestBreather;
    return errand;
}

Vec2 quarry(const Mind& mind, const Situation& now) {
    constexpr double kMostLead = 0.5;
    constexpr double kMetresPerSecondOfLead = 8;
    constexpr double kLostLead = 0.35;
    constexpr double kIntoCover = 0.7;
    const Glimpse& kid = mind.memory.glimpse;
    if (now.senses.kid) {
        return ahead_of(now, kid, std::min(kMostLead, mind.memory.kid_apart / kMetresPerSecondOfLead),
                        Stops::Monster);
    }
    if (kid.crawling || mind.memory.passage.at >= now.senses.sighting.seen_at) {
        return ahead_of(now, {kid.position, unit(kid.velocity)}, kIntoCover, Stops::Kid);
    }
    return ahead_of(now, kid, kLostLead, Stops::Monster);
}

Vec2 likeliest_place(const Mind& mind) {
    if (!mind.guesses.empty()) return mind.guesses[0].place;
    return mind.memory.lead.ever() ? mind.memory.lead.place : kWholeHouse.centre();
}

int known_hide(const Mind& mind, const Situation& now) {
    const Entry& hide = mind.memory.hide;
    if (hide.into == kNone || now.senses.kid || now.senses.sighting.seen_at > hide.at) return kNone;
    return now.senses.looked_at[hide.into] < hide.at ? hide.into : kNone;
}

int recent_passage(const Mind& mind, const Situation& now, Ticks within) {
    return now.since(mind.memory.passage.at) <= within ? mind.memory.passage.into : kNone;
}

GiantInput carry_out(Mind& mind, const Situation& now, Manner manner) {
    Errand& errand = mind.errand;
    const Monster& body = now.senses.body;
    const Gait gait{.pace = std::min(errand.pace, manner.most_pace), .smashes = manner.smashes};
    GiantInput input =
        errand.mode == Mode::Check ? look_in_wardrobe(mind, now, gait) : go_and_wait(mind, now, gait);
    if (!errand.done() && now.senses.clock >= errand.ends_at) errand.done_at = now.senses.clock;

    if (body.action == Action::Crouch) return {.stick = lunge_stick(mind, now)};
    if (can_lunge(now, manner.lunge_range)) return {.stick = lunge_stick(mind, now), .lunge = true};
    if (mind.wants_yell && body.free()) {
        mind.wants_yell = false;
        return {.stick = input.stick, .run = input.run, .yell = true};
    }
    return input;
}

}  // namespace candles::minds
