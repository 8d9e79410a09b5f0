#include "firelight/view/later/creatures/creatures.hpp"

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/goblins.hpp"
#include "firelight/view/later/creatures/hatch.hpp"
#include "firelight/view/later/creatures/scenes.hpp"
#include "firelight/view/later/creatures/swarm.hpp"
#include "firelight/view/later/deaths/deaths.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view {

void draw_creatures_outside(Frame& frame, const Sight& sight, const Stage& stage) {
    creatures::draw_swarm_outside(frame, sight, stage);
}

void draw_creatures_below(Frame& frame, const Sight& sight, const Stage& stage) {
    creatures::draw_swarm_prying(frame, sight, stage);
}

void draw_creatures(Frame& frame, const Sight& sight, const Stage& stage) {
    creatures::draw_hatch_arms(frame, sight);
    creatures::draw_goblins(frame, sight);
    draw_ash_at_salt(frame, sight, stage);
}

void draw_death_by_creatures(Frame& frame, const Sight& sight) {
    const Demise demise = sight.percept.demise.value_or(Demise{});
    const float length = beat(beats::length_of(demise.cause));
    const float now = length * progress(sight.moment.scene_seconds, 0, length);
    switch (demise.cause) {
        case Death::Cellar:
        case Death::CellarAway:
            creatures::draw_cellar_scene(frame, sight, demise.cause == Death::CellarAway, now);
            break;
        case Death::Flood: creatures::draw_flood_scene(frame, sight, demise.way, now); break;
        default: creatures::draw_charge_scene(frame, sight, demise.cause == Death::Guest, now); break;
    }
}

}  // namespace firelight::view
