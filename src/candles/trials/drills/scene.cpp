#include "candles/trials/drills/scene.hpp"

#include "candles/rules/rules.hpp"

namespace candles::trials::drills {
namespace {

double any_speed(core::Random& random, Body body) {
    const KidTuning& kid = kTuning.kid;
    const MonsterTuning& monster = kTuning.monster;
    if (random.chance(0.3)) return random.within({0, body == Body::Kid ? kid.run : monster.run});
    if (body == Body::Kid) return one_of(random, {0.0, 0.0, kid.creep, kid.run, kid.run, kid.run});
    return one_of(random, {0.0, monster.patrol, monster.walk, monster.walk, monster.run, monster.run});
}

// Often just short of an age that some rule asks about.
Ticks any_age(core::Random& random) {
    const SenseTuning& sense = kTuning.sense;
    if (random.chance(0.5))
        return random.between(0, one_of(random, {0, to_ticks(3), to_ticks(10), to_ticks(90)}));
    const Ticks edge = one_of(random, {sense.passage_seen_before, kTuning.monster.bloodlust_lost,
                                       kTuning.wardrobe.seen_before, sense.spotted_after, sense.chase_over});
    return std::max(edge - random.between(0, kTicksPerSecond), 0);
}

// Whatever was put down in a doorway holds its door open.
void free_doorways(Scene& scene) {
    constexpr double kBrush = 1e-6;
    const State& state = scene.state;
    const auto open_under = [&](Vec2 place) {
        if (const int door = scene.house.door_at(place); door != kNone) scene.set_door(door, false);
    };
    for (const Toy& toy : state.toys) open_under(toy.position);
    for (const Squeaky& toy : state.squeakies) open_under(toy.position);
    for (int door = 0; door < kDoorCount; ++door) {
        for (const Body body : {Body::Kid, Body::Monster}) {
            if (scene.house.doors[door].tiles.overlaps(scene.place_of(body), radius_of(body) - kBrush))
                scene.set_door(door, false);
        }
    }
}

}  // namespace

Scene::Scene(const Atlas& of_house, std::uint64_t key)
    : atlas(of_house),
      house(of_house.house()),
      state(begin_game(house, kTuning, key)),
      random(stream_of(key, Stream::Start)),
      kid{.random = stream_of(key, Stream::Kid)},
      giant{.random = stream_of(key, Stream::Mind)},
      steps(random.between(8, 28)) {
    kid.thumb.keyboard = chance(0.4);
    giant.thumb.keyboard = chance(0.15);
    kid.creep.share = one_of(random, {0.0, 0.0, 0.3, 0.6});
    kid.creep.down = chance(kid.creep.share);
}

bool Scene::stops(Body body, Cell cell) const {
    return blocked(house, state.doors.shut, stops_of(body), cell);
}

std::optional<Vec2> Scene::footing(Body body, Vec2 point) const {
    const Cell cell = cell_of(point);
    if (stops(body, cell)) return std::nullopt;
    const Field& from_start = body == Body::Kid ? atlas.field(Walker::Kid, cell_of(house.kid_start))
                                                : atlas.field(Walker::Monster, cell_of(house.monster_start));
    if (from_start[cell] == kNoWalk) return std::nullopt;
    return pushed_out(house, state.doors.shut, stops_of(body), point, radius_of(body));
}

Vec2 Scene::anywhere(Body body) {
    for (;;) {
        const Vec2 centre = centre_of(cell_numbered(any_index(random, kCellCount)));
        if (const auto spot = footing(body, centre + any_offset(random, 0.5))) return *spot;
    }
}

Vec2 Scene::near(Body body, Vec2 place, core::Span metres) {
    const auto spot = find_near(body, place, metres, [](Vec2) { return true; });
    return spot ? *spot : anywhere(body);
}

Vec2 Scene::in_view(Body body, Vec2 place, core::Span metres) {
    const auto spot = find_near(body, place, metres, [&](Vec2 eye) { return in_line(eye, place); });
    return spot ? *spot : near(body, place, metres);
}

void Scene::put(Body body, Vec2 spot, Vec2 mark) {
    thumb(body).mark = mark;
    const Vec2 any_way = any_direction(random);
    const Vec2 way = chance(0.6) ? swerved(random, unit(mark - spot, any_way), {0, 0.6}) : any_way;
    if (body == Body::Kid) {
        state.kid.position = spot;
        state.kid.facing = way;
        state.kid.stride = random.within({0, kTuning.kid.stride});
    } else {
        state.monster.position = spot;
        state.monster.heading = swerved(random, way, {0, chance(0.7) ? 0.3 : 3.1});
        state.monster.stride = random.within({0, kTuning.monster.stride});
        state.monster.stuck_for = any_index(random, kTuning.monster.stuck - 1);  // Settling ends a false one.
    }
    const double speed = any_speed(random, body);
    set_moving(body, way * speed, chance(0.5) ? 0 : random.between(1, 6));
}

void Scene::set_moving(Body body, Vec2 velocity, int for_steps) {
    thumb(body).hold(capped(velocity / (body == Body::Kid ? kTuning.kid.run : kTuning.monster.walk), 1),
                     for_steps);
    if (body == Body::Monster) {
        state.monster.velocity = velocity;
    } else {
        const bool crawls = is_crawl(house.tile_at(state.kid.position));
        state.kid.velocity = crawls ? capped(velocity, kTuning.kid.crawl) : velocity;
    }
}

void Scene::linger(Body body, double rests) {
    set_moving(body, {}, random.between(0, 8));
    thumb(body).rests = rests;
}

void Scene::hide_kid(int wardrobe) {
    const Vec2 front = house.wardrobes[wardrobe].front;
    const Vec2 spot = find_near(Body::Kid, front, {0, kTuning.wardrobe.reach}, [&](Vec2 stood) {
                          return within(stood, front, kTuning.wardrobe.reach);
                      }).value_or(front);
    const Ticks longest =
        std::min(one_of(random, {kTuning.wardrobe.settle, to_ticks(3), to_ticks(40)}), state.clock);
    state.kid = {
        .position = spot, .facing = any_direction(random), .wardrobe = wardrobe, .toy = state.kid.toy};
    state.kid.hidden_for = random.between(1, longest);
    state.kid.stick_released = chance(0.7);
    kid.thumb.mark = front;
    kid.thumb.rests = one_of(random, {0.3, 0.6, 0.95});
    kid.thumb.hold(state.kid.stick_released ? Vec2{} : state.kid.facing, random.between(0, 8));
}

void Scene::set_action(Action action, int target) {
    constexpr Ticks kToStand = 6;
    const MonsterTuning& tuning = kTuning.monster;
    Monster& monster = state.monster;
    const bool stands = action < Action::Crouch;
    monster.action = action;
    monster.action_target = target;
    monster.action_left = random.between(2, length_of(action, kTuning) - (stands ? kToStand : 0));
    if (action == Action::Yell)
        monster.yell_cooldown = tuning.between_yells - tuning.yell - 1 + monster.action_left;

    const double braked = tuning.acceleration * to_seconds(length_of(action, kTuning) - monster.action_left);
    const double began_at = action == Action::Crouch ? tuning.run : tuning.lunging;
    const Vec2 way = unit(monster.velocity, monster.heading);
    if (stands) {
        monster.velocity = {};
    } else if (action == Action::Lunge) {
        monster.velocity = way * tuning.lunging;
    } else if (action == Action::Recover && began_at - braked > tuning.crouching) {
        monster.velocity = way * (began_at - braked);
    } else {
        monster.velocity = capped(monster.velocity, std::max(began_at - braked, tuning.crouching));
    }
}

// The kid was seen no further off than it could have come since, and not lately by a monster that is far
// away.
void Scene::recall_sighting() {
    constexpr double kRoundAWall = 6;  // Ticks a metre.
    const Vec2 here = state.kid.position;
    const Vec2 eye = state.monster.position;
    const bool said = seen_ago.has_value();
    Ticks age = std::max(said ? *seen_ago : any_age(random), state.kid.hidden_for);
    if (!said && !(within(eye, here, kTuning.sense.sight_in_light) && in_line(eye, here)))
        age = std::max(age, static_cast<Ticks>(distance(eye, here) * kRoundAWall));
    const Ticks seen_at = state.clock - age;
    if (seen_at <= kTuning.monster.sleep || (!said && chance(0.1))) return;

    const double come = std::min(to_seconds(age - state.kid.hidden_for) * kTuning.kid.run, 12.0);
    const Vec2 place = find_near(Body::Kid, here, {0, come}, [](Vec2) { return true; }).value_or(here);
    state.sighting = {.place = seen_where.value_or(place), .seen_at = seen_at};
    state.monster.sees = age == 0;
    if (age <= kTuning.monster.bloodlust_lost) {
        const Ticks longest = one_of(random, {to_ticks(1), to_ticks(6), to_ticks(20)});
        state.sighting.seen_for =
            std::min(seen_for.value_or(random.between(1, longest)), seen_at - kTuning.monster.sleep);
    }
    if (age > kTuning.sense.chase_over || chance(0.6)) return;
    for (int escapes = random.between(1, 3); escapes > 0; --escapes) {
        const int passage = any_index(random, kPassageCount);
        state.passage_uses[passage] += random.between(1, 3);
    }
}

bool Scene::settle() {
    constexpr double kNeitherHeldNorLetGo = 0.35;
    if (state.kid.toy != kNone) state.toys[state.kid.toy].position = state.kid.position;
    free_doorways(*this);
    recall_sighting();

    const Kid& body = state.kid;
    KidInput input{.stick = body.velocity / kTuning.kid.run, .creep = kid.creep.down, .blow = kid.blow.down};
    if (body.hidden() && !body.stick_released) input.stick = body.facing * kNeitherHeldNorLetGo;
    const bool runs = length(state.monster.velocity) > kTuning.monster.walk;
    const GiantInput pad{
        .stick = state.monster.velocity / (runs ? kTuning.monster.run : kTuning.monster.walk), .run = runs};
    Events unheeded;
    step(state, house, kTuning, input, pad, unheeded);
    if (news) state.unread = *news;

    // G-LESSON-12: the same scenes are played with no press.
    if (chance(0.15)) {
        kid.use = kid.throw_toy = 0;
        kid.cue = {};
    }
    if (chance(0.15)) giant.use = giant.bash = giant.lunge = 0;
    return state.status == Status::Play;
}

Scene staged(void (*stage)(Scene&), const Atlas& atlas, std::uint64_t key) {
    for (std::uint64_t attempt = 0;; ++attempt) {
        Scene scene(atlas, core::mix(key, attempt));
        stage(scene);
        if (scene.settle()) return scene;
    }
}

}  // namespace candles::trials::drills
