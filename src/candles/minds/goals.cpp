#include "candles/minds/goals.hpp"

#include <algorithm>

#include "candles/minds/errands.hpp"
#include "candles/minds/places.hpp"

namespace candles::minds {
namespace {

struct GoalFigures {
    Ticks choose_every = to_ticks(0.25);
    Ticks pursues_for = to_ticks(2);
    Ticks cuts_off_for = to_ticks(3);
    double cut_off_lead = 1.5;
    double cut_off_most = 5;
    Ticks wardrobe_rest = to_ticks(6);
    double passage_near = 3;  ///< To the best guess, if none was seen to be used.
};
constexpr GoalFigures kGoals;

constexpr bool among(Goal goal, Goal first, int count) { return goal >= first && goal < nth(first, count); }
constexpr bool is_guess(Goal goal) { return among(goal, Goal::Guess1, kMostGuesses); }
constexpr bool is_guard(Goal goal) { return among(goal, Goal::Guard1, kCandleCount); }
constexpr bool is_wardrobe(Goal goal) { return among(goal, Goal::Wardrobe1, kWardrobeCount); }

/// Once the kid is out of sight, its footsteps show the way.
Vec2 pursuit_place(const Mind& mind, const Situation& now) {
    const Lead& noise = mind.memory.noise;
    const bool heard_since = noise.source == Source::KidNoise && noise.at > now.senses.sighting.seen_at;
    return !now.senses.kid && heard_since ? noise.place : quarry(mind, now);
}

Vec2 cut_off_place(const Mind& mind, const Situation& now) {
    const Glimpse& kid = mind.memory.glimpse;
    const Vec2 velocity = capped(kid.velocity, kGoals.cut_off_most / kGoals.cut_off_lead);
    return ahead_of(now, {kid.position, velocity}, kGoals.cut_off_lead, Stops::Kid);
}

/// The ids below `kCount`, by their keys. An id breaks a tie.
template <int kCount, class Key>
std::array<int, kCount> ranked(Key key_of) {
    std::array<int, kCount> order{};
    for (int id = 0; id < kCount; ++id) order[id] = (key_of(id) * kCount) + id;
    std::ranges::sort(order);
    for (int& entry : order) entry %= kCount;
    return order;
}

void rank_candles_and_wardrobes(Prospects& prospects, const Situation& now, Vec2 likeliest) {
    const House& house = now.house();
    const Field& walks = now.atlas.field(Walker::Kid, cell_of(likeliest));
    const auto candles = ranked<kCandleCount>([&](int id) {
        return walks[cell_of(house.candles[id])] + (now.senses.candles[id].lit ? 0 : kNoWalk);
    });
    for (int rank = 0; const int id : candles) {
        prospects[nth(Goal::Guard1, rank++)] = {now.senses.candles[id].lit, post_at_candle(now, id), id};
    }
    const auto wardrobes =
        ranked<kWardrobeCount>([&](int id) { return walks[cell_of(house.wardrobes[id].front)]; });
    for (int rank = 0; const int id : wardrobes) {
        const bool rested = now.since(now.senses.looked_at[id]) >= kGoals.wardrobe_rest;
        prospects[nth(Goal::Wardrobe1, rank++)] = {rested, house.wardrobes[id].front, id};
    }
}

Prospect ambush_prospect(const Mind& mind, const Situation& now) {
    const Errand& errand = mind.errand;
    int passage = recent_passage(mind, now, kPassageFresh);
    if (errand.mode == Mode::Ambush && (passage == kNone || passage == errand.subject)) {
        return {true, errand.target, errand.subject};
    }
    if (passage == kNone) passage = nearest_passage(now, likeliest_place(mind), kGoals.passage_near);
    if (passage == kNone) return {};
    return {true, furthest_exit(now.house().passages[passage], now.here()), passage};
}

Errand errand_for_goal(Goal goal, const Prospect& prospect, Mind& mind, const Situation& now) {
    if (is_guard(goal)) return candle_errand(now, Mode::Guard, prospect.subject, 0, kForever);
    if (is_wardrobe(goal)) return check_errand(now, prospect.subject);
    switch (goal) {
        case Goal::Pursue: return chase_errand(mind, now);
        case Goal::CutOff: return {.mode = Mode::Intercept, .target = prospect.place};
        case Goal::Ambush: return ambush_errand(mind, now, prospect.subject, kForever);
        case Goal::Search: return search_errand(mind, now, prospect.place, 0);
        case Goal::Stay:
            return {.mode = Mode::Idle,
                    .target = now.here(),
                    .watch = likeliest_place(mind),
                    .wait = kForever,
                    .arrived_at = now.senses.clock};
        default: return {.mode = Mode::Hunt, .target = prospect.place};
    }
}

/// A search goes to the best guess itself before it casts about, and again with each new lead there.
void keep_searching(Mind& mind) {
    if (mind.guesses.empty()) return;
    Errand& errand = mind.errand;
    const Guess& best = mind.guesses[0];
    const bool newly_led = best.led_at == mind.thought_at || errand.began_at == mind.thought_at;
    if (best.visited || !newly_led) return;
    errand.centre = best.place;
    errand.spots_left = kSearchSpots;
    errand.done_at = kNever;
    retarget(errand, best.place);
}

void keep_up_with_goal(Mind& mind, const Situation& now) {
    Errand& errand = mind.errand;
    const Goal goal = mind.choice.goal;
    if (goal == Goal::Pursue) retarget(errand, pursuit_place(mind, now));
    if (goal == Goal::CutOff) retarget(errand, cut_off_place(mind, now));
    if (goal == Goal::LastNoise) retarget(errand, mind.memory.noise.place);
    if (goal == Goal::Search) keep_searching(mind);
    if (goal == Goal::Stay) errand.watch = likeliest_place(mind);
    if (is_guess(goal)) {
        const int rank = static_cast<int>(goal) - static_cast<int>(Goal::Guess1);
        if (rank < mind.guesses.size()) retarget(errand, mind.guesses[rank].place);
    }
}

void press_tool(const Mind& mind, const Situation& now, GiantInput& input) {
    const ToolUse tool = mind.choice.tool;
    if (tool == ToolUse::None || mind.decided_at != now.senses.clock) return;
    input.reach = tool == ToolUse::HandAtGoal;
    input.light = !input.reach;
    input.aim = tool == ToolUse::LightAtGuess ? likeliest_place(mind) : mind.errand.target;
}

}  // namespace

Prospects prospects_of(const Mind& mind, const Situation& now) {
    Prospects prospects;
    const Ticks unseen_for = now.since(now.senses.sighting.seen_at);
    if (unseen_for <= kGoals.pursues_for) prospects[Goal::Pursue] = {true, pursuit_place(mind, now)};
    if (unseen_for <= kGoals.cuts_off_for) prospects[Goal::CutOff] = {true, cut_off_place(mind, now)};
    for (int rank = 0; const Guess& guess : mind.guesses)
        prospects[nth(Goal::Guess1, rank++)] = {true, guess.place};
    if (now.since(mind.memory.noise.at) <= kNoiseFresh)
        prospects[Goal::LastNoise] = {true, mind.memory.noise.place};
    rank_candles_and_wardrobes(prospects, now, likeliest_place(mind));
    prospects[Goal::Ambush] = ambush_prospect(mind, now);
    prospects[Goal::Stay] = {true, now.here()};
    prospects[Goal::Search] = {
        true, mind.errand.busy_with(Mode::Search) ? mind.errand.target : likeliest_place(mind)};
    return prospects;
}

Goal current_goal(const Mind& mind, const Prospects& prospects) {
    Goal goal = mind.choice.goal;
    if (!is_guard(goal) && !is_wardrobe(goal)) return goal;
    goal = is_guard(goal) ? Goal::Guard1 : Goal::Wardrobe1;
    while (prospects[goal].subject != mind.errand.subject) goal = nth(goal, 1);
    return goal;
}

bool tool_allowed(ToolUse tool, const Situation& now) {
    if (tool == ToolUse::None) return true;
    if (now.senses.kid || tool >= ToolUse::Count) return false;
    return tool == ToolUse::HandAtGoal ? now.senses.hand_ready : now.senses.light_ready;
}

bool wants_choice(const Mind& mind, const Situation& now) {
    if (mind.persona != Persona::Nightmare || !can_act(now)) return false;
    const bool just_finished = mind.errand.done() && mind.errand.done_at >= mind.decided_at;
    return mind.tidings.urgent || just_finished || now.since(mind.decided_at) >= kGoals.choose_every;
}

bool take(Mind& mind, const Situation& now, Choice choice) {
    const Prospects prospects = prospects_of(mind, now);
    if (choice.goal >= Goal::Count || !prospects[choice.goal].allowed) choice.goal = Goal::Stay;
    if (!tool_allowed(choice.tool, now)) choice.tool = ToolUse::None;
    const Prospect& prospect = prospects[choice.goal];

    const bool first = mind.errand.mode == Mode::Sleep;
    const bool changed = !first && choice.goal != current_goal(mind, prospects);
    const bool lasting = choice.goal == Goal::Search || prospect.subject != kNone;
    const bool renewed = lasting && (mind.errand.done() || prospect.subject != mind.errand.subject);
    if (first || changed || renewed) {
        const int changes = mind.plans;
        begin_errand(mind, now, errand_for_goal(choice.goal, prospect, mind, now));
        mind.plans = changes + (changed ? 1 : 0);
    }
    if (first || changed) mind.goal_chosen_at = now.senses.clock;
    mind.choice = choice;
    mind.decided_at = now.senses.clock;
    return changed;
}

// C-NIGHT-5.
GiantInput act_as_nightmare(Mind& mind, const Situation& now) {
    if (mind.errand.mode == Mode::Sleep) return {};
    keep_up_with_goal(mind, now);
    const bool pursues = mind.choice.goal == Goal::Pursue;
    const bool runs = mind.choice.run || mind.furious() || (pursues && now.senses.kid);
    mind.errand.pace = runs ? kFlatOut : now.tuning.monster.walk;
    GiantInput input =
        carry_out(mind, now, {.lunge_range = kLongestLunge, .smashes = pursues || mind.furious()});
    press_tool(mind, now, input);
    return input;
}

}  // namespace candles::minds
