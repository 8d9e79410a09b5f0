#include "candles/rules/house/geometry.hpp"
#include "candles/rules/motion.hpp"
#include "candles/rules/streams.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

bool monster_stands(Action action) {
    return action == Action::Open || action == Action::Smash || action == Action::Look ||
           action == Action::Yell;
}

// The caps of crouching and recovering hold what it wants, so it brakes down to them.
Vec2 wanted_velocity(const Tick& tick, const GiantInput& input) {
    const Monster& monster = tick.state.monster;
    const MonsterTuning& tuning = tick.tuning.monster;
    const Vec2 wanted =
        within_limits(input.stick) * (input.run ? running_speed(monster, tick.tuning) : tuning.walk);
    switch (monster.action) {
        case Action::None: return wanted;
        case Action::Crouch: return capped(wanted, tuning.crouching);
        case Action::Recover: return capped(wanted, (tuning.run + monster.bloodlust) * tuning.recovering);
        default: return {};
    }
}

// C-MON-7.
void turn_monster(Tick& tick, Vec2 moved) {
    Monster& monster = tick.state.monster;
    const MonsterTuning& tuning = tick.tuning.monster;
    Vec2 toward = moved;
    if (monster.action == Action::Look) {
        toward = centre_of(tick.house.wardrobes[monster.action_target].cell) - monster.position;
    } else if (monster.speed <= tuning.turns_above) {
        return;
    }
    monster.heading = turned(monster.heading, toward, tuning.turn_rate * kTickSeconds);
}

// C-MON-9.
void kick_if_stuck(Tick& tick, Vec2 wanted) {
    Monster& monster = tick.state.monster;
    const MonsterTuning& tuning = tick.tuning.monster;
    const double wish = length(wanted);
    const bool stuck = wish > tuning.stuck_wanting && monster.speed < wish * tuning.stuck_share;
    monster.stuck_for = stuck ? monster.stuck_for + 1 : 0;
    if (monster.stuck_for < tuning.stuck) return;
    monster.stuck_for = 0;
    monster.velocity += any_offset(tick.state.random, tuning.kick);
    tick.state.unread.kicked = true;
    tick.report(EventKind::Kicked, monster.position);
}

// C-MON-10.
void count_monster_stride(Tick& tick, bool in_vent) {
    // A full stick without run makes this very speed, give or take a rounding.
    constexpr double kRounding = 1e-9;
    Monster& monster = tick.state.monster;
    const MonsterTuning& tuning = tick.tuning.monster;
    const bool fast = monster.speed > tuning.long_stride_above + kRounding;
    const double stride = fast ? tuning.long_stride : tuning.stride;
    monster.stride += monster.speed * kTickSeconds;
    if (monster.stride < stride) return;
    monster.stride -= stride;
    const Cause upright = fast ? Cause::Running : Cause::Walking;
    tick.report(EventKind::MonsterStep, monster.position, kNone, in_vent ? Cause::Crawling : upright);
}

// C-MON-4 and 8, and C-CRAWL-5.
void move_monster(Tick& tick, const GiantInput& input) {
    Monster& monster = tick.state.monster;
    const MonsterTuning& tuning = tick.tuning.monster;
    const bool in_vent = monster_in_vent(tick.state, tick.house);

    Vec2 wanted = wanted_velocity(tick, input);
    if (in_vent) wanted = capped(wanted, tuning.vent);
    if (monster.action != Action::Lunge) {
        monster.velocity = approached(monster.velocity, wanted, tuning.acceleration * kTickSeconds);
    }
    if (monster_stands(monster.action)) monster.velocity *= tuning.standing;
    if (in_vent) monster.velocity = capped(monster.velocity, tuning.vent);

    const Vec2 from = monster.position;
    if (monster.velocity != Vec2{}) {
        monster.position = pushed_out(tick.house, tick.state.doors.shut, Stops::Monster,
                                      from + monster.velocity * kTickSeconds, tuning.radius);
    }
    monster.speed = distance(from, monster.position) * kTicksPerSecond;

    turn_monster(tick, monster.position - from);
    kick_if_stuck(tick, wanted);
    count_monster_stride(tick, in_vent);
}

}  // namespace

void wake(Tick& tick, Cause by) {
    if (tick.state.monster.awake) return;
    tick.state.monster.awake = true;
    tick.report(EventKind::Woke, tick.state.monster.position, kNone, by);
}

void tick_monster(Tick& tick, const GiantInput& input) {
    Monster& monster = tick.state.monster;
    if (tick.state.clock > tick.tuning.monster.sleep) wake(tick, Cause::None);
    if (!monster.awake) return;
    tick_action(tick, input);
    move_monster(tick, input);
    if (monster.rage_left > 0) --monster.rage_left;
    if (monster.yell_cooldown > 0) --monster.yell_cooldown;
}

}  // namespace candles
