#include "candles/trials/drills/errands.hpp"
#include "candles/trials/drills/scenes.hpp"

namespace candles::trials::drills {
namespace {

// Now and then within earshot, and otherwise about its own business.
void monster_about(Scene& scene) {
    if (scene.chance(0.8)) return monster_on_any_errand(scene);
    monster_after_kid(scene, scene.near(Body::Monster, scene.state.kid.position, {2, 10}));
}

// About the doorway's edges, so that some things there are in the way and some are not.
void block_doorway(Scene& scene, int door) {
    State& state = scene.state;
    const Doorway& doorway = scene.house.doors[door];
    scene.set_door(door, false);
    Vec2 spot = doorway.centre + any_offset(scene.random, 0.75);
    if (blocked(scene.house, state.doors.shut, Stops::Toy, spot)) spot = doorway.centre;
    scene.put(Body::Kid, scene.near(Body::Kid, doorway.centre, {0.9, 1.4}), doorway.centre);
    scene.linger(Body::Kid, 0.7);
    scene.kid.use = 0.3;

    const int toy = any_index(scene.random, kToyCount);
    switch (scene.random.between(0, 2)) {
        case 0:
            scene.give_toy(scene.chance(0.6) ? (toy + 1) % kToyCount : kNone);
            state.toys[toy].position = spot;
            return monster_about(scene);
        case 1: state.squeakies[toy % kSqueakyCount].position = spot; return monster_about(scene);
        default:
            scene.put(Body::Monster, scene.near(Body::Monster, doorway.centre, {0, 1.2}), doorway.centre);
            scene.linger(Body::Monster, 0.7);
    }
}

void shut_in_face(Scene& scene, int door) {
    const Vec2 centre = scene.house.doors[door].centre;
    scene.set_door(door, false);
    scene.put(Body::Kid, scene.near(Body::Kid, centre, {0.9, 1.4}), centre);
    scene.linger(Body::Kid, 0.7);
    scene.kid.use = 0.4;
    const Vec2 kid = scene.state.kid.position;
    const auto beyond = scene.find_near(Body::Monster, centre, {1.2, 4},
                                        [&](Vec2 spot) { return dot(spot - centre, kid - centre) < 0; });
    scene.put(Body::Monster, beyond ? *beyond : scene.near(Body::Monster, centre, {2, 4}), centre);
    if (scene.chance(0.6)) {
        scene.linger(Body::Monster, 0.6);
        scene.state.monster.heading =
            swerved(scene.random, unit(centre - scene.state.monster.position), {0, 2});
    }
    scene.giant.use = scene.giant.bash = 0.06;
}

// The kid may open the door before the monster has done.
void both_at_shut_door(Scene& scene, int door) {
    const Vec2 centre = scene.house.doors[door].centre;
    scene.set_door(door, true);
    const Vec2 spot = scene.near(Body::Monster, centre, {0.9, 1.25});
    scene.put(Body::Monster, spot, centre);
    scene.state.monster.heading = swerved(scene.random, unit(centre - spot, kNorth), {0, 0.8});
    if (within(spot, centre, kTuning.door.reach))
        scene.set_action(scene.chance(0.5) ? Action::Open : Action::Smash, door);
    scene.put(Body::Kid, scene.near(Body::Kid, centre - unit(spot - centre), {0, 0.5}), centre);
    scene.linger(Body::Kid, 0.5);
    scene.kid.use = 0.15;
    scene.kid.cue.use = scene.chance(0.7);
}

// Into the kid's own wardrobe, mostly.
void look_for_hider(Scene& scene, int wardrobe) {
    scene.hide_kid(scene.chance(0.8) ? wardrobe : any_index(scene.random, kWardrobeCount));
    const Vec2 front = scene.house.wardrobes[wardrobe].front;
    scene.put(Body::Monster, scene.near(Body::Monster, front, {0, kTuning.wardrobe.look_reach - 0.2}), front);
    scene.set_action(Action::Look, wardrobe);
}

// C-WARD-5: the kid has run for a wardrobe, and was last seen about as far off and as long ago as counts.
void hide_after_a_run(Scene& scene, int wardrobe) {
    const WardrobeTuning& tuning = kTuning.wardrobe;
    const Vec2 front = scene.house.wardrobes[wardrobe].front;
    scene.put(Body::Kid, scene.near(Body::Kid, front, {0.4, tuning.reach}), front);
    scene.kid.cue.use = true;
    const Vec2 seen = scene.in_view(Body::Kid, front, around(tuning.seen_within, 0.8));
    scene.seen_where = seen;
    scene.seen_ago = tuning.seen_before + scene.random.between(-20, 8);
    const auto blind = scene.find_near(
        Body::Monster, seen, {2, 8}, [&](Vec2 eye) { return !scene.in_line(eye, scene.state.kid.position); });
    monster_after_kid(scene, blind ? *blind : scene.near(Body::Monster, seen, {8, 12}));
}

}  // namespace

void walls(Scene& scene) {
    scene.dress();
    at_wall(scene, Body::Kid);
    at_wall(scene, Body::Monster);
    scene.giant.lunge = one_of(scene.random, {0.0, 0.01, 0.1});
    scene.steps = scene.random.between(12, 40);
}

void corners(Scene& scene) {
    scene.dress();
    at_corner(scene, Body::Kid);
    at_corner(scene, Body::Monster);
    scene.giant.lunge = one_of(scene.random, {0.0, 0.01, 0.1});
}

void doors(Scene& scene) {
    scene.dress();
    const int door = any_index(scene.random, kDoorCount);
    const double kind = scene.random.unit();
    if (kind < 0.3) return block_doorway(scene, door);
    if (kind < 0.5) return shut_in_face(scene, door);
    if (kind < 0.65) return both_at_shut_door(scene, door);
    if (kind < 0.73) {
        kid_between_things(scene);
    } else {
        kid_at_door(scene, door);
    }
    monster_at_door(scene, scene.chance(0.3) ? door : any_index(scene.random, kDoorCount));
}

void wardrobes(Scene& scene) {
    scene.dress();
    const int wardrobe = any_index(scene.random, kWardrobeCount);
    if (scene.chance(0.1)) {
        kid_between_things(scene);
        return monster_on_any_errand(scene);
    }
    if (scene.chance(0.2)) return hide_after_a_run(scene, wardrobe);
    if (scene.chance(0.12)) return look_for_hider(scene, wardrobe);
    kid_at_wardrobe(scene, wardrobe);
    if (scene.chance(scene.state.kid.hidden() ? 0.75 : 0.1)) return monster_at_wardrobe(scene, wardrobe);
    if (scene.chance(0.25)) return monster_at_wardrobe(scene, any_index(scene.random, kWardrobeCount));
    monster_after_kid(scene, scene.in_view(Body::Monster, scene.house.wardrobes[wardrobe].front, {2.5, 9}));
    scene.giant.thumb.keen = 0.4;
    scene.giant.use = 0.1;
}

void candles(Scene& scene) {
    constexpr int kLast = kCandleCount - 1;
    constexpr int kArming = kTuning.hand.arms_at - 1;
    scene.dress(one_of<Progress>(scene.random, {{}, {}, {kLast, kLast}, {kArming, kArming}}));
    if (scene.chance(0.15)) {
        kid_behind_candle(scene);
    } else {
        kid_at_candle(scene, scene.chance(0.9));
    }
    monster_about(scene);
}

void toys(Scene& scene) {
    scene.dress();
    kid_at_toys(scene);
    monster_about(scene);
}

void throws(Scene& scene) {
    scene.dress();
    kid_throwing(scene);
    monster_about(scene);
    scene.steps = scene.random.between(8, 16);
}

void squeakies(Scene& scene) {
    scene.dress();
    kid_at_squeaky(scene);
    monster_about(scene);
}

void boards(Scene& scene) {
    scene.dress();
    kid_at_board(scene);
    monster_about(scene);
}

}  // namespace candles::trials::drills
