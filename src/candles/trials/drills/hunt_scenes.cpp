#include "candles/trials/drills/errands.hpp"
#include "candles/trials/drills/scenes.hpp"

namespace candles::trials::drills {
namespace {

// The kid is about to go in, or has just, under the monster's eyes.
void escape_in_view(Scene& scene) {
    const Mouth mouth = any_mouth(scene, any_passage(scene, 0.25));
    const Vec2 outside = mouth.place - mouth.inward * 0.7;
    scene.put(Body::Kid, scene.near(Body::Kid, outside, {0, 0.7}), mouth.place + mouth.inward * 0.4);
    scene.kid.thumb.keen = 0.8;
    scene.kid.thumb.longest = 7;
    monster_after_kid(scene, scene.in_view(Body::Monster, outside, {2.5, 9}));
    scene.giant.thumb.keen = 0.5;
}

void both_in_vent(Scene& scene, core::Span apart) {
    const int vent = vent_of(scene.house);
    at_passage(scene, Body::Kid, vent);
    if (scene.chance(0.5)) scene.linger(Body::Kid, 0.5);
    const auto spot = scene.find_near(Body::Monster, scene.state.kid.position, apart,
                                      [&](Vec2 place) { return scene.house.passage_at(place) == vent; });
    monster_after_kid(scene, spot ? *spot : spot_inside(scene, Body::Monster, vent));
    scene.giant.lunge = 0.1;
}

// C-CRAWL-1 and 4: the monster presses against a passage that it cannot enter.
void straining(Scene& scene) {
    const int passage = scene.chance(0.8) ? any_furniture(scene) : any_passage(scene, 0);
    const Mouth mouth = any_mouth(scene, passage);
    const Vec2 spot = scene.near(Body::Monster, mouth.place - mouth.inward * 0.2, {0, 0.35});
    const auto under = scene.find_near(Body::Kid, spot, {1.05, 1.75},
                                       [&](Vec2 place) { return scene.house.passage_at(place) == passage; });
    const Vec2 kid = under ? *under : spot_inside(scene, Body::Kid, passage);
    scene.put(Body::Kid, kid, kid);
    scene.linger(Body::Kid, 0.7);
    scene.put(Body::Monster, spot, kid);
    scene.giant.thumb.follows = true;
    const Vec2 way = swerved(scene.random, mouth.inward, {0, 0.28});
    const double speed = scene.random.within({0.3, 1.2}) * kTuning.monster.walk;
    scene.set_moving(Body::Monster, capped(way * speed, kTuning.monster.run), scene.random.between(3, 15));
    scene.giant.lunge = scene.giant.yell = 0;
}

// With a corner of wall or furniture between them, or nearly.
void round_a_corner(Scene& scene) {
    const bool crawls = scene.chance(0.7);
    const Mouth mouth = any_mouth(scene, any_passage(scene, 0.2));
    const Vec2 corner = crawls ? mouth.place + mouth.inward * 0.3 : any_corner(scene, Body::Kid);
    const Vec2 kid = scene.near(Body::Kid, corner, crawls ? core::Span{0, 0.4} : core::Span{0.2, 0.7});
    scene.put(Body::Kid, kid, corner);
    scene.linger(Body::Kid, 0.6);
    const auto hidden = scene.find_near(Body::Monster, kid, {0.7, 1.25}, [&](Vec2 spot) {
        return !clear_line(scene.house, scene.state.doors.shut, Stops::Arm, spot, kid);
    });
    monster_after_kid(scene, hidden ? *hidden : scene.near(Body::Monster, kid, {1, 2}));
    if (scene.state.monster.action == Action::None && scene.chance(0.5)) scene.linger(Body::Monster, 0.4);
}

// Slowly, so that it stays about the distance that it was put at.
void watch_from(Scene& scene, Vec2 spot) {
    const Vec2 toward = unit(scene.state.kid.position - spot, kNorth);
    scene.put(Body::Monster, spot, scene.state.kid.position);
    const auto askance = one_of<core::Span>(scene.random, {{0, 1}, {0, 1}, {1.2, 1.95}, {0, 3.14}});
    scene.state.monster.heading = swerved(scene.random, toward, askance);
    const double speed = scene.chance(0.4) ? 0 : scene.random.within({0, kTuning.monster.walk});
    scene.set_moving(Body::Monster, scene.state.monster.heading * speed, scene.random.between(0, 6));
    scene.giant.thumb.follows = true;
    scene.giant.thumb.keen = 0.3;
    scene.giant.thumb.rests = 0.45;
    scene.giant.thumb.longest = 7;
}

// Where the edge of a candle's light is, or in the dark, or in cover.
void kid_to_be_seen(Scene& scene) {
    const double where = scene.random.unit();
    if (where < 0.45) {
        const Vec2 flame = scene.house.candles[any_index(scene.random, kCandleCount)];
        const Vec2 spot = scene.near(Body::Kid, flame, {1.5, 4});
        scene.put(Body::Kid, spot, scene.chance(0.5) ? flame : spot);
    } else if (where < 0.6) {
        at_corner(scene, Body::Kid);
    } else if (where < 0.7) {
        at_passage(scene, Body::Kid, any_passage(scene, 0.2));
    } else {
        kid_roaming(scene);
    }
    scene.kid.thumb.rests = 0.3;
    scene.kid.thumb.longest = 7;
}

// Through the settling tick, even in a lunge.
bool keeps_its_tile(Vec2 place) {
    constexpr Vec2 kMostMove{0.1, 0.1};
    return cell_of(place - kMostMove) == cell_of(place + kMostMove);
}

struct Din {
    Loudness loudness;
    Vec2 place;
};

Din make_din(Scene& scene) {
    const NoiseTuning& noise = kTuning.noise;
    const Vec2& kid = scene.state.kid.position;
    const Vec2& mark = scene.kid.thumb.mark;
    scene.kid.creep = {.share = 0.15};
    switch (scene.random.between(0, 6)) {
        case 0: kid_roaming(scene); return {noise.running, kid};
        case 1: kid_at_candle(scene, true); return {noise.blowing, kid};
        case 2: at_passage(scene, Body::Kid, vent_of(scene.house)); return {noise.rattling, kid};
        case 3:
            kid_at_door(scene, any_index(scene.random, kDoorCount));
            scene.kid.creep.share = 0.8;  // Or its steps would drown the door.
            return {noise.door, mark};
        case 4: kid_at_board(scene); return {noise.creak, mark};
        case 5: kid_at_squeaky(scene); return {noise.squeak, mark};
        default: kid_throwing(scene); return {noise.landing, mark};
    }
}

}  // namespace

void let_mind_play(Scene& scene) {
    using minds::Persona;
    const auto other = static_cast<Persona>(any_index(scene.random, core::kCountOf<Persona>));
    scene.persona = scene.chance(0.7) ? Persona::Nightmare : other;
    scene.steps = scene.random.between(25, 40);
}

void cornered_in_passage(Scene& scene) {
    constexpr core::Span kOnFoot{2, 7};
    scene.dress({.late = true, .latest = kMidGame});
    scene.put_tools_away();
    const int passage = any_passage(scene, 0.5);
    const bool inside = scene.chance(0.75);

    std::optional<Vec2> spot;
    Vec2 kid;
    for (int tries = 0; tries < kMostTries && !spot; ++tries) {
        const Mouth mouth = any_mouth(scene, passage);
        kid = inside ? spot_inside(scene, Body::Kid, passage)
                     : scene.near(Body::Kid, mouth.place - mouth.inward * 0.5, {0, 0.45});
        const Field& to_kid = scene.atlas.field(Walker::Monster, cell_of(kid));
        scene.put(Body::Kid, kid, mouth.place + mouth.inward * 1.5);
        if (!keeps_its_tile(kid)) continue;
        spot = scene.find_near(Body::Monster, kid, {1.5, kOnFoot.high}, [&](Vec2 place) {
            const double walk = metres_of(to_kid[cell_of(place)]);
            return walk >= kOnFoot.low && walk <= kOnFoot.high && keeps_its_tile(place);
        });
    }
    scene.kid.thumb.rests = 0.3;
    monster_after_kid(scene, spot ? *spot : scene.anywhere(Body::Monster));
    scene.seen_ago = any_index(scene.random, kTuning.sense.passage_seen_before);
    scene.news = News{.saw_passage = inside ? passage : kNone};
    for (double* mood : {&scene.moods.anger, &scene.moods.frustration, &scene.moods.confidence})
        *mood = scene.random.within({0, 0.6});
}

void crawl(Scene& scene) {
    const double kind = scene.random.unit();
    if (kind < 0.4) {
        cornered_in_passage(scene);
        if (scene.chance(0.5)) let_mind_play(scene);
        return;
    }
    scene.dress();
    if (kind < 0.75) return escape_in_view(scene);
    if (kind < 0.85) return both_in_vent(scene, {1, 6});
    at_passage(scene, Body::Kid, any_passage(scene, 0.3));
    at_passage(scene, Body::Monster, any_passage(scene, 0.6));
}

void chase(Scene& scene) {
    scene.dress();
    kid_roaming(scene);
    const Vec2 kid = scene.state.kid.position;
    const Vec2 spot = scene.in_view(Body::Monster, kid, {1.5, 7});
    scene.kid.thumb.follows = scene.kid.thumb.flees = true;
    scene.kid.thumb.aside = 2;
    monster_after_kid(scene, spot);
    scene.giant.run.share = 0.8;
    scene.giant.yell = 0.015;
    if (scene.in_line(spot, kid) && scene.chance(0.8)) {
        const Bloodlust& stage =
            kTuning.monster.bloodlust[any_index(scene.random, kTuning.monster.bloodlust.size())];
        scene.seen_ago = scene.chance(0.8) ? 0 : scene.random.between(0, kTuning.monster.bloodlust_lost);
        scene.seen_for = stage.after - scene.random.between(-10, 50);
    }
    if (scene.chance(0.15)) let_mind_play(scene);
}

void touches(Scene& scene) {
    scene.dress();
    const double kind = scene.random.unit();
    if (kind < 0.4) return straining(scene);
    if (kind < 0.55) return both_in_vent(scene, {0.9, 2});
    if (kind < 0.88) return round_a_corner(scene);
    kid_on_any_errand(scene);
    watch_from(scene, scene.near(Body::Monster, scene.state.kid.position, {0.95, 1.8}));
}

void sight(Scene& scene) {
    constexpr int kPlacesTried = 6;
    const SenseTuning& sense = kTuning.sense;
    const bool swept = scene.chance(0.2);
    scene.dress({.most_out = scene.chance(0.5) ? 1 : kCandleCount - 1, .late = swept});
    const auto range = one_of<core::Span>(scene.random, {{1.1, sense.all_round + 1},
                                                         {2, sense.sight},
                                                         around(sense.sight, 1),
                                                         {sense.sight, sense.sight_in_light},
                                                         {sense.sight, 10},
                                                         around(sense.sight_in_light, 1)});
    const bool in_line = scene.chance(0.85);
    std::optional<Vec2> eye;
    for (int tries = 0; tries < kPlacesTried && !eye; ++tries) {
        kid_to_be_seen(scene);
        const Vec2 kid = scene.state.kid.position;
        eye = scene.find_near(Body::Monster, kid, range,
                              [&](Vec2 spot) { return !in_line || scene.in_line(spot, kid); });
    }
    const Vec2 kid = scene.state.kid.position;
    watch_from(scene, eye ? *eye : scene.near(Body::Monster, kid, range));
    if (!swept) return;
    const Vec2 beam = kid + any_shift(scene.random, {1, kTuning.light.radius + 1});
    scene.shine_light(LightPhase::On, any_timer(scene.random, kTuning.light.on, 0.2), beam);
}

void noises(Scene& scene) {
    scene.dress();
    const auto [loudness, place] = make_din(scene);
    const double muffled = loudness.range * loudness.muffled;
    const double play = loudness.range / 8;
    const auto range = one_of<core::Span>(
        scene.random, {around(muffled, play), {muffled, loudness.range}, around(loudness.range, play)});
    watch_from(scene, scene.chance(0.6) ? scene.in_view(Body::Monster, place, range)
                                        : scene.near(Body::Monster, place, range));
    // C-SENSE-5: a ping that is due waits for quiet.
    if (scene.state.clock > kTuning.sense.first_ping && scene.chance(0.3))
        scene.state.ping_in = any_timer(scene.random, kTicksPerSecond, 0);
}

}  // namespace candles::trials::drills
