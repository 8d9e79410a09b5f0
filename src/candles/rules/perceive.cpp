#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

double share_done(Ticks left, Ticks length) {
    return length > 0 ? 1 - (static_cast<double>(left) / length) : 0;
}

// C-VIEW-3. The kid looks out of a wardrobe's front, both mouths of a crack, and along the vent, so that
// what catches it there is never a bare eye.
bool monster_body_shows(const State& state, const House& house, const Tuning& tuning) {
    const Kid& kid = state.kid;
    const Vec2 monster = state.monster.position;
    if (!within(kid.position, monster, tuning.percept.body_shows)) return false;

    const Tile tile = house.tile_at(kid.position);
    const Stops sight = tile == Tile::Vent ? Stops::SightInVent : sight_from(house, monster);
    const auto shows_from = [&](Vec2 eye) {
        return clear_line(house, state.doors.shut, sight, eye, monster);
    };
    if (kid.hidden()) return shows_from(house.wardrobes[kid.wardrobe].front);
    if (tile != Tile::Crack) return shows_from(kid.position);
    return std::ranges::any_of(house.passages[house.passage_at(kid.position)].exits,
                               [&](Cell mouth) { return shows_from(centre_of(mouth)); });
}

MonsterShown show_monster(const State& state, const House& house, const Tuning& tuning) {
    constexpr Ticks kLongerThanASetOff = 8;  // A monster that gathers speed counts as stuck for a moment.
    const Monster& monster = state.monster;
    return {.position = monster.position,
            .heading = monster.heading,
            .speed = monster.speed,
            .action = monster.action,
            .action_progress = share_done(monster.action_left, length_of(monster.action, tuning)),
            .action_target = monster.action_target,
            .awake = monster.awake,
            .raging = monster.rage_left > 0,
            .in_vent = monster_in_vent(state, house),
            .strains = monster.stuck_for >= kLongerThanASetOff,
            .stares = monster.sees,
            .body_shows = monster_body_shows(state, house, tuning)};
}

// C-VIEW-4.
double fear_felt(const State& state, const Tuning& tuning) {
    if (!state.monster.awake) return 0;
    return std::max(0.0,
                    1 - (distance(state.kid.position, state.monster.position) / tuning.percept.fear_from));
}

Danger danger_felt(const State& state, const Tuning& tuning) {
    if (!state.monster.awake) return Danger::Calm;
    const Ticks unseen_for = state.clock - state.sighting.seen_at;
    if (unseen_for <= tuning.percept.chase_lingers) return Danger::Chase;
    const bool near = within(state.kid.position, state.monster.position, tuning.percept.threat_within);
    const bool searching = unseen_for <= tuning.sense.chase_over || state.monster.rage_left > 0;
    return near || searching ? Danger::Threat : Danger::Calm;
}

template <class Tool>
auto show_tool(const Tool& tool, double radius, const Tuning& tuning) {
    using Shown = ToolShown<decltype(tool.phase)>;
    if (tool.phase == decltype(tool.phase)::Idle) return Shown{.radius = radius};
    return Shown{tool.phase, share_done(tool.left, length_of(tool.phase, tuning)), tool.place, radius};
}

GiantInput show_pad(GiantInput pad) {
    pad.stick = within_limits(pad.stick);
    pad.light_stick = within_limits(pad.light_stick);
    pad.aim = {};
    return pad;
}

}  // namespace

Percept perceive(const State& state, const House& house, const Tuning& tuning, const GiantInput& giant,
                 std::span<const Event> events) {
    Percept seen{
        .clock = state.clock,
        .status = state.status,
        .caught_by = state.caught_by,
        .kid = state.kid,
        .covered = kid_is_covered(state, house),
        .use = use_prompt(state, house, tuning),
        .throw_refusal = throw_refusal(state, house, tuning),
        .monster = show_monster(state, house, tuning),
        .fear = fear_felt(state, tuning),
        .danger = danger_felt(state, tuning),
        .candles = state.candles,
        .lit = count_lit(state.candles),
        .doors = state.doors,
        .toys = state.toys,
        .squeakies = state.squeakies,
        .light = show_tool(state.light, tuning.light.radius, tuning),
        .hand = show_tool(state.hand, tuning.hand.radius, tuning),
        .pad = show_pad(giant),
    };
    for (const Event& event : events) {
        if (is_perceptible(event.kind)) seen.events.push_back(event);
    }
    return seen;
}

Reveal reveal(const State& state, const House& house, const Tuning& tuning) {
    return {.monster = state.monster,
            .sighting = state.sighting,
            .unread = state.unread,
            .ping_in = state.ping_in,
            .light = state.light,
            .hand = state.hand,
            .light_on_kid = light_on_kid(state, house, tuning),
            .sight_range = sight_range(state, house, tuning),
            .noise_range = loudness_of(state.kid.noise, tuning).range};
}

}  // namespace candles
