#include "candles/trials/drills/rehearsal.hpp"

#include "candles/rules/rules.hpp"
#include "candles/trials/drills/scenes.hpp"
#include "candles/trials/world.hpp"

namespace candles::trials {
namespace {

struct DrillSpec {
    void (*stage)(drills::Scene&);
    std::string_view description;
};

constexpr core::PerEnum<Drill, DrillSpec> kDrills{{{
    {drills::walls, "Both bodies push at walls and furniture, and slide along them."},
    {drills::corners, "Both bodies graze corners, door jambs and narrow gaps."},
    {drills::doors, "Doors are opened, shut, smashed, blocked and walked into."},
    {drills::wardrobes, "The kid hides and leaves, and the monster bars the way or looks inside."},
    {drills::candles, "The kid blows from in and out of reach, down to the last candle."},
    {drills::toys, "The kid passes toys and picks them up, with empty hands or full."},
    {drills::squeakies, "The kid runs and creeps over squeaky toys, which skid or hit a wall."},
    {drills::boards, "The kid crosses creaky boards at every speed."},
    {drills::crawl, "The kid takes to a vent, crack, bed or table with the monster close behind."},
    {drills::chase, "The monster runs the kid down, with lunges, rage and bloodlust."},
    {drills::sight, "The kid is seen and lost at every range, angle and light."},
    {drills::noises, "Each noise is made at the edge of the monster's hearing."},
    {drills::tools, "The giant calls for the searchlight and the hand, ready or not."},
    {drills::timers, "Sleep, pings, actions and cooldowns run out."},
    {drills::throws, "Toys are thrown every way, and throws are refused."},
    {drills::touches, "The monster is at arm's length, round corners and under furniture."},
    {drills::searchlight, "The searchlight sweeps past a kid in the open or in cover."},
    {drills::hand, "The hand comes down on or beside a kid in the open or in cover."},
}}};

}  // namespace

std::string_view description_of(Drill drill) { return kDrills[drill].description; }

Rehearsal::Rehearsal(Drill drill, const Atlas& atlas, std::uint64_t key) : atlas_(&atlas) {
    const std::uint64_t own_key = core::mix(key, static_cast<std::uint64_t>(drill));
    const drills::Scene scene = drills::staged(kDrills[drill].stage, atlas, own_key);
    opening_ = scene.state;
    steps_ = scene.steps;
    kid_ = scene.kid;
    giant_ = scene.giant;
    if (scene.persona) mind_ = minds::begin_mind(*scene.persona, own_key, scene.moods);
}

KidInput Rehearsal::kid_turn(const State& state) { return kid_.play(state); }

GiantInput Rehearsal::giant_turn(State& state) {
    if (mind_) return trials::giant_turn(*mind_, state, *atlas_);
    state.unread = {};
    return giant_.play(state);
}

}  // namespace candles::trials
