#include "candles/trials/drills/script.hpp"

#include <cmath>

#include "candles/records/moves.hpp"
#include "candles/rules/tuning.hpp"
#include "candles/trials/drills/luck.hpp"

namespace candles::trials {
namespace {

Vec2 on_keys(Vec2 direction) {
    constexpr double kHalfAnEighth = 0.3827;  // A sine.
    const auto key = [](double along) {
        return std::abs(along) < kHalfAnEighth ? 0 : std::copysign(1.0, along);
    };
    return unit({key(direction.x), key(direction.z)});
}

double any_tilt(core::Random& random) {
    constexpr double kPatrol = kTuning.monster.patrol / kTuning.monster.walk;
    if (random.chance(0.55)) return 1;
    return random.within(drills::one_of<core::Span>(
        random, {{0, 1}, {0, 1}, {0, 1}, {0, 0.35}, {0.1, 0.7}, {0.9, 1.2}, {kPatrol, kPatrol}}));
}

// At the kid, anywhere, or about an edge of the map.
Vec2 any_aim(core::Random& random, Vec2 kid) {
    constexpr double kBeyond = 3;
    if (random.chance(0.5)) return kid + drills::any_shift(random, {0, 3.5});
    const bool at_edge = random.chance(0.5);
    const auto along = [&](double tiles) {
        if (!at_edge || random.chance(0.4)) return random.within({-1, tiles + 1});
        return random.within(drills::around(random.chance(0.5) ? 0 : tiles, kBeyond));
    };
    const double x = along(kHouseWidth);
    return {x, along(kHouseDepth)};
}

}  // namespace

void Thumb::hold(Vec2 stick, int steps) {
    left = steps;
    direction = unit(stick, direction);
    tilt = length(stick);
    homes = false;
    wobble = 0;
}

void Thumb::choose_spell(core::Random& random, Vec2 to_mark) {
    enum class Whim : std::uint8_t { Along, Away, Back, Anywhere, Wander, Same };
    const int steps = random.between(1, random.chance(0.25) ? 3 : longest);
    if (random.chance(rests)) return hold({}, steps);
    hold(direction * (keyboard ? 1 : any_tilt(random)), steps);
    miss = drills::any_shift(random, {0, aside});
    const Vec2 toward = unit(to_mark + miss, direction);
    if (random.chance(keen)) {
        direction = flees ? -toward : toward;
        homes = random.chance(follows ? 0.8 : 0.4);
        return;
    }
    using enum Whim;
    switch (drills::one_of(random, {Along, Along, Away, Back, Anywhere, Anywhere, Wander, Same})) {
        case Along: direction = drills::swerved(random, toward, {0.5, 1.7}); break;
        case Away: direction = -toward; break;
        case Back: direction = -direction; break;
        case Anywhere: direction = any_direction(random); break;
        case Wander: wobble = random.within({0.1, 1.5}); break;
        case Same: break;
    }
}

Vec2 Thumb::play(core::Random& random, Vec2 here, Vec2 other) {
    const Vec2 to_mark = (follows ? other : mark) - here;
    if (left <= 0) choose_spell(random, to_mark);
    --left;
    if (homes) direction = unit((to_mark + miss) * (flees ? -1 : 1), direction);
    if (wobble > 0) direction = drills::swerved(random, direction, {0, wobble});
    if (tilt == 0) return {};
    return keyboard ? on_keys(direction) : direction * tilt;
}

bool Finger::play(core::Random& random) {
    if (left <= 0) {
        left = random.between(1, longest);
        down = random.chance(share);
    }
    --left;
    return down;
}

KidInput KidScript::play(const State& state) {
    KidInput input;
    input.stick = thumb.play(random, state.kid.position, state.monster.position);
    input.creep = creep.play(random);
    const bool was_blowing = blow.down;
    input.blow = blow.play(random);
    // A hand that begins to blow often presses use with the same key.
    input.use = random.chance(input.blow && !was_blowing ? 0.3 : use) || cue.use;
    input.throw_toy = random.chance(throw_toy) || cue.throw_toy;
    cue = {};
    return thumb.keyboard ? input : notched(input);
}

GiantInput GiantScript::play(const State& state) {
    constexpr double kWithAnother = 0.12;  // So that the order of presses is seen.
    GiantInput input;
    input.stick = thumb.play(random, state.monster.position, state.kid.position);
    input.run = run.play(random);
    input.lunge = random.chance(lunge);
    input.use = random.chance(use);
    input.bash = random.chance(bash);
    input.yell = random.chance(yell);
    if (input.lunge || input.use || input.bash || input.yell) {
        for (bool* press : {&input.lunge, &input.use, &input.bash, &input.yell})
            *press |= random.chance(kWithAnother / 2);
    }
    input.light = random.chance(light);
    input.reach = random.chance(input.light ? kWithAnother : reach);
    if (input.light || input.reach || random.chance(0.1)) input.aim = any_aim(random, state.kid.position);
    if (state.light.phase != LightPhase::Idle || random.chance(0.05))
        input.light_stick = beam.play(random, state.light.place, state.kid.position);
    return input;
}

}  // namespace candles::trials
