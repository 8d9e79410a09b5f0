#include "candles/trials/drills/errands.hpp"

#include <array>

namespace candles::trials::drills {
namespace {

constexpr Vec2 vector_of(Cell step) { return {1.0 * step.x, 1.0 * step.z}; }

// A tile with something in the way on two facing sides.
std::optional<Vec2> any_gap(Scene& scene, Body body) {
    for (int tries = 0; tries < kMostTries; ++tries) {
        const Cell cell = cell_numbered(any_index(scene.random, kCellCount));
        if (scene.stops(body, cell)) continue;
        const auto flanked = [&](Cell side) {
            return scene.stops(body, cell + side) && scene.stops(body, cell - side);
        };
        if (flanked({1, 0}) || flanked({0, 1})) return centre_of(cell);
    }
    return std::nullopt;
}

Vec2 any_jamb(Scene& scene) {
    const Block& tiles = scene.house.doors[any_index(scene.random, kDoorCount)].tiles;
    const double x = scene.chance(0.5) ? tiles.low().x : tiles.high().x;
    return {x, scene.chance(0.5) ? tiles.low().z : tiles.high().z};
}

void put_near(Scene& scene, Body body, Vec2 mark, core::Span metres) {
    scene.put(body, scene.near(body, mark, metres), mark);
}

void maybe_mid_action(Scene& scene, double probability) {
    using enum Action;
    if (scene.chance(probability))
        scene.set_action(one_of(scene.random, {Yell, Crouch, Crouch, Lunge, Recover}));
}

// Where a toy may lie.
Vec2 toy_spot(Scene& scene, Vec2 place, core::Span metres, Vec2 otherwise) {
    for (int tries = 0; tries < kMostTries; ++tries) {
        const Vec2 spot = place + any_shift(scene.random, metres);
        if (scene.footing(Body::Kid, spot) && !blocked(scene.house, scene.state.doors.shut, Stops::Toy, spot))
            return spot;
    }
    return otherwise;
}

void set_flying(Scene& scene, int id) {
    constexpr double kHop = kTuning.toy.speed * kTickSeconds;
    const Vec2 from = scene.state.kid.position;
    const Vec2 direction = any_direction(scene.random);
    const double flown = kHop * scene.random.between(1, static_cast<int>(kTuning.toy.range / kHop) - 2);
    const Vec2 place = from + direction * flown;
    if (id == scene.state.kid.toy ||
        !clear_line(scene.house, scene.state.doors.shut, Stops::Toy, from, place))
        return;
    scene.state.toys[id] = {
        .position = place, .phase = ToyPhase::Flying, .direction = direction, .flown = flown};
}

// C-TOY-4: the throw comes just as the kid ducks under something, or comes out.
void throw_at_mouth(Scene& scene) {
    const Mouth mouth = any_mouth(scene, any_passage(scene, 0.1));
    const bool enters = scene.chance(0.5);
    const Vec2 velocity = mouth.inward * (enters ? kTuning.kid.run : -kTuning.kid.crawl);
    const Vec2 before = mouth.place - velocity * (kTickSeconds * scene.random.within({1, 2.3}));
    scene.put(Body::Kid, scene.near(Body::Kid, before, {0, 0.01}), mouth.place);
    scene.set_moving(Body::Kid, velocity, 3);
    scene.kid.creep.down = false;
    scene.kid.cue.throw_toy = true;
}

}  // namespace

int vent_of(const House& house) {
    const auto* vent = std::ranges::find(house.passages.data(), house.passages.data() + kPassageCount - 1,
                                         Tile::Vent, &Passage::kind);
    return static_cast<int>(vent - house.passages.data());
}

int any_passage(Scene& scene, double vent) {
    const int id = vent_of(scene.house);
    return scene.chance(vent) ? id : (id + scene.random.between(1, kPassageCount - 1)) % kPassageCount;
}

int any_furniture(Scene& scene) {
    int id = any_index(scene.random, kPassageCount);
    for (int tries = 0; tries < kMostTries && !is_under_furniture(scene.house.passages[id].kind); ++tries)
        id = any_index(scene.random, kPassageCount);
    return id;
}

Mouth any_mouth(Scene& scene, int passage) {
    const auto& exits = scene.house.passages[passage].exits;
    if (exits.empty()) return {centre_of(scene.house.passages[passage].tiles[0]), kNorth};
    const Cell exit = exits[any_index(scene.random, exits.size())];
    Vec2 inward = kNorth;
    for (const Cell side : kSideSteps) {
        if (scene.house.belongs[exit + side].passage == passage) inward = vector_of(side);
    }
    return {centre_of(exit) + inward * 0.5, inward};
}

Vec2 spot_inside(Scene& scene, Body body, int passage) {
    const auto& tiles = scene.house.passages[passage].tiles;
    const Vec2 centre = centre_of(tiles[any_index(scene.random, tiles.size())]);
    const auto spot = scene.footing(body, centre + any_offset(scene.random, 0.48));
    return spot ? *spot : scene.near(body, centre, {0.5, 2});
}

Vec2 any_corner(Scene& scene, Body body) {
    for (int tries = 0; tries < kMostTries; ++tries) {
        const Cell cell = cell_numbered(any_index(scene.random, kCellCount));
        int solid = 0;
        for (const Cell tile : Block{cell.x - 1, cell.z - 1, 2, 2}) solid += scene.stops(body, tile) ? 1 : 0;
        if (solid == 1) return vector_of(cell);
    }
    return any_jamb(scene);
}

void at_wall(Scene& scene, Body body) {
    Vec2 spot = scene.anywhere(body);
    Cell side = kSideSteps[any_index(scene.random, kSideSteps.size())];
    for (int tries = 0; tries < kMostTries && !scene.stops(body, cell_of(spot) + side); ++tries) {
        if (tries % 4 == 3) spot = scene.anywhere(body);
        side = {-side.z, side.x};
    }
    const Vec2 mark = centre_of(cell_of(spot) + side);
    scene.put(body, scene.chance(0.6) ? spot : scene.near(body, spot, {0, 1.5}), mark);
    scene.thumb(body).aside = 1.2;
    scene.thumb(body).longest = one_of(scene.random, {6, 12, 25});
}

void at_corner(Scene& scene, Body body) {
    const double kind = scene.random.unit();
    std::optional<Vec2> mark;
    if (kind < 0.2) mark = any_gap(scene, body);
    if (kind > 0.8) mark = any_jamb(scene);
    put_near(scene, body, mark ? *mark : any_corner(scene, body), {0.1, 1.3});
    Thumb& thumb = scene.thumb(body);
    thumb.keen = 0.75;
    thumb.aside = 0.6;
    thumb.longest = 8;
}

void at_passage(Scene& scene, Body body, int passage) {
    const Mouth mouth = any_mouth(scene, passage);
    if (scene.chance(0.5)) {
        scene.put(body, spot_inside(scene, body, passage), mouth.place - mouth.inward * 0.5);
    } else {
        scene.put(body, scene.near(body, mouth.place, {0, 1.3}), mouth.place + mouth.inward * 0.5);
    }
    scene.thumb(body).keen = 0.7;
}

void kid_at_door(Scene& scene, int door) {
    scene.set_door(door, scene.chance(0.4));
    put_near(scene, Body::Kid, scene.house.doors[door].centre, {0.6, 1.9});
    if (scene.chance(0.5)) scene.linger(Body::Kid, 0.5);
    scene.kid.use = one_of(scene.random, {0.08, 0.2, 0.35});
}

void kid_at_wardrobe(Scene& scene, int wardrobe) {
    if (scene.chance(0.5)) {
        scene.hide_kid(wardrobe);
        scene.kid.use = one_of(scene.random, {0.02, 0.1, 0.2});
        scene.kid.throw_toy = 0.05;
        return;
    }
    put_near(scene, Body::Kid, scene.house.wardrobes[wardrobe].front, {0.2, 1.6});
    scene.kid.thumb.rests = 0.3;
    scene.kid.thumb.longest = 7;
    scene.kid.use = one_of(scene.random, {0.1, 0.2, 0.35});
}

void kid_at_candle(Scene& scene, bool lit) {
    constexpr Ticks kWhole = kTuning.candle.blow;
    int id = any_index(scene.random, kCandleCount);
    while (lit && !scene.state.candles[id].lit) id = (id + 1) % kCandleCount;
    if (Candle& candle = scene.state.candles[id]; candle.lit && scene.chance(0.8)) {
        const Ticks left = scene.random.between(1, scene.chance(0.6) ? kWhole / 3 : kWhole);
        candle.progress = 1.0 * (kWhole - left) / kWhole;
    }
    put_near(scene, Body::Kid, scene.house.candles[id],
             scene.chance(0.7) ? core::Span{0.1, 1.3} : core::Span{0.9, 2.2});
    if (scene.chance(0.4)) scene.linger(Body::Kid, 0.4);
    scene.kid.blow = {.share = one_of(scene.random, {0.0, 0.4, 0.7, 0.7, 0.9}), .longest = 12};
    scene.kid.blow.down = scene.chance(scene.kid.blow.share / 2);
    scene.kid.use = 0.05;
}

void kid_behind_candle(Scene& scene) {
    kid_at_candle(scene, true);
    const int first = any_index(scene.random, kCandleCount);
    for (int turn = 0; turn < kCandleCount; ++turn) {
        const int id = (first + turn) % kCandleCount;
        const Vec2 flame = scene.house.candles[id];
        if (!scene.state.candles[id].lit) continue;
        const auto spot = scene.find_near(Body::Kid, flame, {0.8, kTuning.candle.reach + 0.15},
                                          [&](Vec2 place) { return !scene.in_line(place, flame); });
        if (!spot) continue;
        scene.put(Body::Kid, *spot, *spot);
        return scene.linger(Body::Kid, 0.6);
    }
}

void kid_between_things(Scene& scene) {
    constexpr int kRivals = kWardrobeCount + kCandleCount;
    const House& house = scene.house;
    std::array<Vec2, kRivals + kDoorCount> things;
    int count = 0;
    for (const Wardrobe& wardrobe : house.wardrobes) things[count++] = wardrobe.front;
    for (const Vec2 candle : house.candles) things[count++] = candle;
    for (const Doorway& door : house.doors) things[count++] = door.centre;

    // The closest pair that one of a few things is in.
    Vec2 one{};
    Vec2 other{kHouseWidth, kHouseDepth};
    for (int tries = 0; tries < 5; ++tries) {
        const Vec2 thing = things[any_index(scene.random, kRivals)];
        for (const Vec2 rival : things) {
            if (rival == thing || distance_squared(thing, rival) >= distance_squared(one, other)) continue;
            one = thing;
            other = rival;
        }
    }
    put_near(scene, Body::Kid, (one + other) * 0.5, {0, 0.7});
    scene.linger(Body::Kid, 0.4);
    scene.kid.thumb.longest = 4;
    scene.kid.use = 0.3;
    scene.kid.blow.share = 0.2;
}

void kid_at_toys(Scene& scene) {
    State& state = scene.state;
    const int first = any_index(scene.random, kToyCount);
    scene.give_toy(scene.chance(0.2) ? (first + kToyCount - 1) % kToyCount : kNone);
    const Vec2 heap = scene.chance(0.3) ? state.toys[first].position : scene.anywhere(Body::Kid);
    for (int rival = one_of(scene.random, {0, 0, 1, 2, 3}); rival >= 0; --rival) {
        Toy& toy = state.toys[(first + rival) % kToyCount];
        toy.position = toy_spot(scene, heap, {0, rival == 0 ? 0.1 : 0.6}, toy.position);
    }
    put_near(scene, Body::Kid, heap, {0.6, 1.8});
    scene.kid.thumb.keen = 0.75;
    scene.kid.thumb.aside = 0.9;
    scene.kid.thumb.longest = 7;
    scene.kid.throw_toy = one_of(scene.random, {0.02, 0.15, 0.3});
}

void kid_throwing(Scene& scene) {
    scene.give_toy(any_index(scene.random, kToyCount));
    const double where = scene.random.unit();
    if (where < 0.2) {
        at_wall(scene, Body::Kid);
    } else if (where < 0.3) {
        at_corner(scene, Body::Kid);
    } else if (where < 0.4) {
        kid_at_door(scene, any_index(scene.random, kDoorCount));
    } else if (where < 0.55) {
        kid_in_cover(scene);
    } else if (where < 0.7) {
        throw_at_mouth(scene);
    } else {
        // Down the longest of a few lines, so that some fly their whole range.
        const Vec2 spot = scene.anywhere(Body::Kid);
        const auto far = scene.find_near(Body::Kid, spot, around(kTuning.toy.range, 1.5), [&](Vec2 end) {
            return clear_line(scene.house, scene.state.doors.shut, Stops::Toy, spot, end);
        });
        scene.put(Body::Kid, spot, far.value_or(spot));
        if (far) {
            scene.state.kid.facing = unit(*far - spot);
            const double speed = one_of(scene.random, {0.0, kTuning.kid.creep, kTuning.kid.run});
            scene.set_moving(Body::Kid, scene.state.kid.facing * speed, 4);
        }
    }
    if (scene.chance(0.3)) set_flying(scene, any_index(scene.random, kToyCount));
    scene.kid.throw_toy = one_of(scene.random, {0.2, 0.4});
}

void kid_at_squeaky(Scene& scene) {
    State& state = scene.state;
    const int first = any_index(scene.random, kSqueakyCount);
    Vec2 heap = state.squeakies[first].position;
    if (scene.chance(0.5)) {
        at_wall(scene, Body::Kid);
        heap = state.kid.position;
    }
    for (int rival = one_of(scene.random, {0, 0, 0, 1, 2}); rival >= 0; --rival) {
        Squeaky& toy = state.squeakies[(first + rival) % kSqueakyCount];
        if (rival > 0 || scene.chance(0.6)) toy.position = toy_spot(scene, heap, {0, 0.6}, toy.position);
        if (scene.chance(0.3))
            toy.rests_until = state.clock + any_timer(scene.random, kTuning.noise.squeak_rest, 0.5);
    }
    put_near(scene, Body::Kid, state.squeakies[first].position, {0.3, 1.5});
    scene.kid.thumb.keen = 0.8;
    scene.kid.thumb.aside = 0.6;
    scene.kid.thumb.longest = 7;
}

void kid_at_board(Scene& scene) {
    put_near(scene, Body::Kid, centre_of(scene.house.creaks[any_index(scene.random, kCreakCount)]),
             {0.3, 1.5});
    scene.kid.thumb.keen = 0.75;
    scene.kid.thumb.aside = 0.8;
    scene.kid.thumb.longest = 7;
}

void kid_in_cover(Scene& scene) {
    if (scene.chance(0.35)) return scene.hide_kid(any_index(scene.random, kWardrobeCount));
    at_passage(scene, Body::Kid, any_passage(scene, 0.2));
    if (scene.chance(0.5)) scene.linger(Body::Kid, 0.6);
}

void kid_roaming(Scene& scene) {
    const Vec2 spot = scene.anywhere(Body::Kid);
    scene.put(Body::Kid, spot, spot + any_shift(scene.random, {0, 5}));
}

void kid_on_any_errand(Scene& scene) {
    switch (scene.random.between(0, 8)) {
        case 0: return at_wall(scene, Body::Kid);
        case 1: return at_corner(scene, Body::Kid);
        case 2: return kid_at_door(scene, any_index(scene.random, kDoorCount));
        case 3: return kid_at_candle(scene, true);
        case 4: return kid_at_toys(scene);
        case 5: return kid_at_squeaky(scene);
        case 6: return kid_in_cover(scene);
        default: return kid_roaming(scene);
    }
}

void monster_at_door(Scene& scene, int door) {
    const Vec2 centre = scene.house.doors[door].centre;
    scene.set_door(door, scene.chance(0.85));
    put_near(scene, Body::Monster, centre, {0.8, 2.1});
    scene.giant.thumb.keen = 0.65;
    scene.giant.thumb.rests = 0.2;
    scene.giant.use = one_of(scene.random, {0.03, 0.1, 0.25});
    scene.giant.bash = one_of(scene.random, {0.02, 0.06, 0.2});
    if (within(scene.state.monster.position, centre, kTuning.door.reach) && scene.chance(0.3))
        scene.set_action(scene.chance(0.5) ? Action::Open : Action::Smash, door);
}

void monster_at_wardrobe(Scene& scene, int wardrobe) {
    const Vec2 front = scene.house.wardrobes[wardrobe].front;
    put_near(scene, Body::Monster, front, {0.1, 1.9});
    if (scene.chance(0.4)) scene.linger(Body::Monster, 0.5);
    scene.giant.thumb.longest = 7;
    scene.giant.use = one_of(scene.random, {0.02, 0.15, 0.3});
    scene.giant.bash = 0.02;
    if (within(scene.state.monster.position, front, kTuning.wardrobe.look_reach) && scene.chance(0.4))
        scene.set_action(Action::Look, wardrobe);
}

void monster_between_things(Scene& scene) {
    const auto& doors = scene.house.doors;
    int door = 0;
    Vec2 front = scene.house.wardrobes[0].front;
    for (const Wardrobe& wardrobe : scene.house.wardrobes) {
        for (int each = 0; each < kDoorCount; ++each) {
            if (distance_squared(wardrobe.front, doors[each].centre) >=
                distance_squared(front, doors[door].centre))
                continue;
            door = each;
            front = wardrobe.front;
        }
    }
    const Vec2 centre = doors[door].centre;
    scene.set_door(door, true);
    const Vec2 spot = scene.near(Body::Monster, front + capped(centre - front, 0.6), {0, 0.5});
    scene.put(Body::Monster, spot, centre);
    scene.state.monster.heading = swerved(scene.random, unit(centre - spot, kNorth), {0, 1.1});
    scene.linger(Body::Monster, 0.5);
    scene.giant.use = 0.35;
    scene.giant.bash = 0.05;
}

void monster_after_kid(Scene& scene, Vec2 spot) {
    scene.put(Body::Monster, spot, scene.state.kid.position);
    scene.giant.thumb.follows = true;
    scene.giant.thumb.keen = 0.8;
    scene.giant.thumb.aside = one_of(scene.random, {0.0, 0.5, 1.5});
    scene.giant.lunge = one_of(scene.random, {0.01, 0.05, 0.15});
    maybe_mid_action(scene, 0.2);
}

void monster_on_any_errand(Scene& scene) {
    switch (scene.random.between(0, 10)) {
        case 0:
        case 1: return monster_at_door(scene, any_index(scene.random, kDoorCount));
        case 2: return monster_at_wardrobe(scene, any_index(scene.random, kWardrobeCount));
        case 3:
            at_passage(scene, Body::Monster, vent_of(scene.house));
            scene.giant.lunge = 0.05;
            break;
        case 4:
        case 5: at_wall(scene, Body::Monster); break;
        case 6:
        case 7: at_corner(scene, Body::Monster); break;
        case 8: return monster_between_things(scene);
        default:
            const Vec2 spot = scene.anywhere(Body::Monster);
            scene.put(Body::Monster, spot, scene.in_view(Body::Monster, spot, {3, 8}));
    }
    maybe_mid_action(scene, 0.12);
}

}  // namespace candles::trials::drills
