#include "candles/rules/motion.hpp"
#include "candles/trials/drills/scene.hpp"

namespace candles::trials::drills {
namespace {

constexpr Ticks kTicksForACandle = to_ticks(5);
/// By then two candles may be out, and the hand's first wait over.
constexpr Ticks kLate = to_ticks(60);
constexpr double kEndsSoon = 0.15;

Ticks any_past(Scene& scene) {
    const Ticks clock = scene.state.clock;
    return clock - any_timer(scene.random, clock - kTuning.monster.sleep, 0.3) + 1;
}

void set_clock(Scene& scene, Progress progress) {
    const Ticks least =
        progress.late ? kLate : kTuning.monster.sleep + 1 + (progress.least_out * kTicksForACandle);
    const Ticks most =
        one_of(scene.random, {kLate + 1, to_ticks(150), to_ticks(300), to_ticks(300), progress.latest});
    scene.state.clock = scene.random.between(least, std::min(most, progress.latest));
}

void blow_candles(Scene& scene, Progress progress) {
    State& state = scene.state;
    int out = scene.random.between(progress.least_out, std::clamp(state.clock / kTicksForACandle,
                                                                  progress.least_out, progress.most_out));
    if (out > 0 && scene.chance(0.25))
        state.monster.rage_left = any_timer(scene.random, kTuning.monster.rage - 1, 0.3);
    for (int id = 0; id < kCandleCount; ++id) {
        if (scene.random.between(1, kCandleCount - id) <= out) {
            state.candles[id] = {.lit = false, .progress = 1};
            --out;
        } else if (state.clock > kTicksForACandle && scene.chance(0.3)) {
            state.candles[id].progress =
                1.0 * any_index(scene.random, kTuning.candle.blow) / kTuning.candle.blow;
        }
    }
}

void swing_doors(Scene& scene) {
    const double shut = one_of(scene.random, {0.05, 0.25, 0.25, 0.6});
    for (int door = 0; door < kDoorCount; ++door) {
        if (scene.chance(0.7)) scene.set_door(door, scene.chance(shut));
    }
    for (Ticks& looked_at : scene.state.looked_at) {
        if (scene.chance(0.3)) looked_at = any_past(scene);
    }
}

void strew_toys(Scene& scene) {
    State& state = scene.state;
    const double moved = one_of(scene.random, {0.0, 0.2, 0.6});
    for (Toy& toy : state.toys) {
        if (!scene.chance(moved)) continue;
        const Vec2 spot = scene.anywhere(Body::Kid);
        if (!blocked(scene.house, state.doors.shut, Stops::Toy, spot)) toy.position = spot;
    }
    for (Squeaky& toy : state.squeakies) {
        if (!scene.chance(moved)) continue;
        toy.position = scene.near(Body::Kid, toy.position, {0, 3});
        toy.rests_until = any_past(scene) + kTuning.noise.squeak_rest;
    }
    if (scene.chance(0.3)) scene.give_toy(any_index(scene.random, kToyCount));
}

Vec2 any_point(core::Random& random) {
    const double x = random.within({0, kHouseWidth});
    return {x, random.within({0, kHouseDepth})};
}

// A tool that has been used keeps its last place.
void cool_tools(Scene& scene) {
    State& state = scene.state;
    core::Random& random = scene.random;
    const int lit = count_lit(state.candles);
    state.light.cooldown = std::max(kTuning.light.first - state.clock, 0);
    state.hand.armed = kCandleCount - lit >= kTuning.hand.arms_at;
    if (state.hand.armed && (state.clock < kLate || scene.chance(0.3)))
        state.hand.cooldown = any_timer(random, kTuning.hand.first, state.clock < kLate ? 0 : kEndsSoon);
    if (state.clock < kLate) return;

    const auto cooled = [&](Ticks whole) {
        return scene.chance(0.3) ? 0 : any_timer(random, whole, kEndsSoon);
    };
    if (scene.chance(0.7)) {
        scene.shine_light(LightPhase::Idle, 0, any_point(random));
        state.light.has_spotted = scene.chance(0.4);
        state.light.cooldown = cooled(state.light.cooldown);
    }
    if (state.hand.armed && state.hand.cooldown == 0 && scene.chance(0.7)) {
        scene.lower_hand(HandPhase::Idle, 0, any_point(random));
        state.hand.cooldown = cooled(state.hand.cooldown);
    }
    if (scene.chance(0.08)) {
        const Vec2 place = any_point(random);
        scene.shine_light(LightPhase::On, any_timer(random, kTuning.light.on, kEndsSoon), place);
    } else if (state.hand.armed && scene.chance(0.08)) {
        const Vec2 place = any_point(random);
        scene.lower_hand(HandPhase::Shadow, any_timer(random, kTuning.hand.shadow, kEndsSoon), place);
    }
}

}  // namespace

void Scene::dress(Progress progress) {
    set_clock(*this, progress);
    blow_candles(*this, progress);
    if (state.clock > kTicksForACandle) {
        swing_doors(*this);
        strew_toys(*this);
    }
    cool_tools(*this);

    const SenseTuning& sense = kTuning.sense;
    const Ticks longest = to_ticks(sense.ping.with(count_lit(state.candles)) * sense.ping_factor.high);
    state.ping_in = state.clock < sense.first_ping ? sense.first_ping - state.clock
                                                   : any_timer(random, longest, kEndsSoon);
    state.monster.awake = true;
    if (state.clock > kTuning.monster.sleep + kTuning.monster.between_yells && chance(0.3))
        state.monster.yell_cooldown =
            any_timer(random, kTuning.monster.between_yells - kTuning.monster.yell - 1, 0.3);
}

void Scene::set_door(int door, bool shut) {
    if (is_shut(state.doors.shut, door) == shut) return;
    state.doors.shut ^= door_bit(door);
    state.doors.changed_at[door] = any_past(*this);
}

void Scene::give_toy(int toy) {
    if (const int held = state.kid.toy; held != kNone) state.toys[held] = {.position = house.toys[held]};
    state.kid.toy = toy;
    if (toy != kNone) state.toys[toy] = {.position = state.kid.position, .phase = ToyPhase::Held};
}

void Scene::put_tools_away() {
    state.light.phase = LightPhase::Idle;
    state.hand.phase = HandPhase::Idle;
    state.light.left = state.hand.left = 0;
}

void Scene::shine_light(LightPhase phase, Ticks left, Vec2 place) {
    const LightTuning& tuning = kTuning.light;
    put_tools_away();
    const Ticks on_for = phase == LightPhase::Warning ? 0 : tuning.on - left;
    const double margin =
        std::max(tuning.aim_margin - (tuning.drift * to_seconds(on_for)), tuning.drift_margin);
    state.light = {.phase = phase,
                   .left = left,
                   .place = kept_inside(place, margin),
                   .direction = any_direction(random),
                   .cooldown = to_ticks(tuning.cooldown.with(count_lit(state.candles)))};
}

void Scene::lower_hand(HandPhase phase, Ticks left, Vec2 place) {
    put_tools_away();
    state.hand = {.phase = phase,
                  .left = left,
                  .place = kept_inside(place, kTuning.hand.aim_margin),
                  .armed = true,
                  .cooldown = to_ticks(kTuning.hand.cooldown.with(count_lit(state.candles)))};
}

}  // namespace candles::trials::drills
