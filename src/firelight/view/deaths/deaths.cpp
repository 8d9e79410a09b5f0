#include "firelight/view/deaths/deaths.hpp"

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view {

void draw_death_in_cabin(Frame& frame, const Sight& given) {
    const Demise demise = given.percept.demise.value_or(Demise{});
    const float length = beat(beats::length_of(demise.cause));
    const float now = length * progress(given.moment.scene_seconds, 0, length);
    Sight sight = given;
    sight.moment.scene_seconds = now;
    switch (demise.cause) {
        case Death::Mimic: deaths::draw_mimic_scene(frame, sight, demise.voice, now); break;
        case Death::Risen: deaths::draw_risen_scene(frame, sight, now); break;
        case Death::FalseStranger: deaths::draw_false_stranger_scene(frame, sight, now); break;
        case Death::Burn: deaths::draw_burn_scene(frame, sight, now); break;
        case Death::Starve: deaths::draw_starve_scene(frame, sight, now); break;
        default: draw_empty_room(frame, sight, stage_of(sight)); break;
    }
}

}  // namespace firelight::view
