#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/drills/errands.hpp"
#include "candles/trials/drills/scenes.hpp"

namespace candles::trials::drills {
namespace {

constexpr Progress kHandArmed{.least_out = kTuning.hand.arms_at, .late = true};

// The tools come down about the kid, so it does not go far.
void kid_under_tools(Scene& scene) {
    if (scene.chance(0.35)) return kid_in_cover(scene);
    kid_roaming(scene);
    if (scene.chance(0.5)) scene.linger(Body::Kid, 0.6);
}

Ticks any_cooldown(Scene& scene) {
    return scene.chance(0.6) ? 0 : any_timer(scene.random, to_ticks(20), 0.7);
}

void any_hand_phase(Scene& scene, Vec2 place) {
    using enum HandPhase;
    const HandPhase phase = one_of(scene.random, {Shadow, Shadow, Shadow, Down, Down, Down, Hold, Up});
    scene.lower_hand(phase, any_timer(scene.random, length_of(phase, kTuning), 0.6), place);
}

void any_light_phase(Scene& scene, Vec2 place) {
    const bool on = scene.chance(0.55);
    const LightPhase phase = on ? LightPhase::On : LightPhase::Warning;
    scene.shine_light(phase, any_timer(scene.random, length_of(phase, kTuning), 0.4), place);
    scene.state.light.has_spotted = on && scene.chance(0.2);
}

Vec2 centre_of_floor(Scene& scene) {
    for (;;) {
        const Cell cell = cell_of(scene.anywhere(Body::Kid));
        if (scene.house.tiles[cell] == Tile::Floor) return centre_of(cell);
    }
}

// The game's first moments. Only a kid that a link has placed can reach a candle or the monster so soon.
void before_waking(Scene& scene) {
    State& state = scene.state;
    const bool at_candle = scene.chance(0.55);
    state.clock = scene.random.between(0, kTuning.monster.sleep - (at_candle ? 20 : 1));
    state.ping_in -= state.clock;
    state.light.cooldown -= state.clock;
    if (at_candle) {
        kid_at_candle(scene, true);
        scene.kid.blow.share = 0.9;
    } else if (scene.chance(0.3)) {
        const auto from_monster = [&](const Doorway& door) {
            return distance_squared(door.centre, state.monster.position);
        };
        const Vec2 door = std::ranges::min(scene.house.doors, {}, from_monster).centre;
        scene.put(Body::Kid, scene.near(Body::Kid, door, {0.9, 1.4}), door);
        scene.linger(Body::Kid, 0.6);
        scene.kid.use = 0.3;
    } else {
        const bool by_monster = scene.chance(0.2);
        const double come = by_monster ? 3 : to_seconds(state.clock) * kTuning.kid.run;
        const Vec2 from = by_monster ? scene.house.monster_start : scene.house.kid_start;
        scene.put(Body::Kid, scene.in_view(Body::Kid, from, {0, come}), from);
        if (state.clock == 0) scene.linger(Body::Kid, 0.3);
    }
    scene.giant.thumb.follows = true;
    scene.giant.lunge = scene.giant.yell = scene.giant.use = 0.03;
    scene.seen_ago = state.clock;
}

}  // namespace

void lost_with_tools_ready(Scene& scene) {
    constexpr double kLeastApart = 10;
    constexpr double kWithMoves = 0.15;  // What the settling tick may take off a distance.
    State& state = scene.state;
    scene.dress({.least_out = kTuning.hand.arms_at, .late = true, .latest = kMidGame});
    scene.put_tools_away();
    state.light.cooldown = state.hand.cooldown = 0;
    const Vec2 kid = centre_of_floor(scene) + any_offset(scene.random, kTuning.kid.radius);
    scene.put(Body::Kid, kid, kid + any_shift(scene.random, {0, 5}));
    scene.kid.thumb.rests = 0.4;

    Vec2 spot = scene.anywhere(Body::Monster);
    const auto too_near = [&] {
        return within(spot, kid,
                      scene.in_line(spot, kid) ? kTuning.sense.sight_in_light + 1 : kLeastApart + kWithMoves);
    };
    for (int tries = 0; tries < kMostTries && too_near(); ++tries) spot = scene.anywhere(Body::Monster);
    scene.put(Body::Monster, spot, kid);
    scene.seen_ago = state.clock;
    const core::Span astray{1 + kWithMoves, kTuning.sense.ping_error - kWithMoves};
    while (!scene.news) {
        const Vec2 ping = kid + any_shift(scene.random, astray);
        if (ping == kept_inside(ping, 0)) scene.news = News{.ping = ping};
    }
    scene.moods.frustration = scene.random.within({0.7, 1});
    scene.moods.anger = scene.random.within({0, 0.6});
}

void tools(Scene& scene) {
    if (scene.chance(0.2)) {
        lost_with_tools_ready(scene);
        let_mind_play(scene);
        scene.steps = scene.random.between(35, 60);
        return;
    }
    State& state = scene.state;
    scene.dress(scene.chance(0.8) ? kHandArmed : Progress{.late = true});
    if (scene.chance(0.85)) scene.put_tools_away();
    if (state.light.phase == LightPhase::Idle && state.light.place != Vec2{})
        state.light.cooldown = any_cooldown(scene);
    if (state.hand.phase == HandPhase::Idle && state.hand.armed) state.hand.cooldown = any_cooldown(scene);
    kid_on_any_errand(scene);
    monster_on_any_errand(scene);
    scene.giant.light = one_of(scene.random, {0.02, 0.15, 0.3});
    scene.giant.reach = one_of(scene.random, {0.05, 0.2, 0.4});
    scene.steps = scene.random.between(8, 14);
}

void searchlight(Scene& scene) {
    scene.dress({.late = true});
    kid_under_tools(scene);
    monster_on_any_errand(scene);
    const double radius = kTuning.light.radius;
    const auto off =
        one_of<core::Span>(scene.random, {{0, radius}, around(radius, 0.6), {radius, radius + 1.5}});
    any_light_phase(scene, scene.state.kid.position + any_shift(scene.random, off));
    if (scene.chance(0.5)) scene.kid.thumb.mark = scene.state.light.place;
    scene.giant.light = scene.giant.reach = 0.015;
}

void hand(Scene& scene) {
    scene.dress(kHandArmed);
    kid_under_tools(scene);
    monster_on_any_errand(scene);
    const double radius = kTuning.hand.radius;
    const auto off = one_of<core::Span>(scene.random, {{0, radius}, around(radius, 0.4), {0, 2 * radius}});
    any_hand_phase(scene, scene.state.kid.position + any_shift(scene.random, off));
    if (!scene.state.kid.hidden() && scene.chance(0.5)) scene.kid.thumb.mark = scene.state.hand.place;
    scene.giant.light = scene.giant.reach = 0.015;
    scene.steps = scene.random.between(8, 20);
}

void timers(Scene& scene) {
    if (scene.chance(0.5)) return before_waking(scene);
    State& state = scene.state;
    scene.dress({.least_out = 1, .late = true});
    kid_on_any_errand(scene);
    monster_on_any_errand(scene);
    const auto soon = [&](Ticks& timer) {
        if (scene.chance(0.7)) timer = any_timer(scene.random, to_ticks(2), 0.5);
    };
    soon(state.ping_in);
    soon(state.monster.rage_left);
    if (state.monster.action != Action::Yell) soon(state.monster.yell_cooldown);
    if (state.light.phase == LightPhase::Idle && state.light.place != Vec2{}) soon(state.light.cooldown);
    if (state.hand.phase == HandPhase::Idle && state.hand.armed) soon(state.hand.cooldown);
    scene.giant.yell = 0.1;
    scene.giant.light = scene.giant.reach = 0.05;
}

}  // namespace candles::trials::drills
