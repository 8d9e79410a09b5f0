#include "firelight/view/later/deaths/deaths.hpp"

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view {

void draw_later_death(Frame& frame, const Sight& given) {
    const Demise demise = given.percept.demise.value_or(Demise{});
    const float length = beat(beats::length_of(demise.cause));
    const float now = length * progress(given.moment.scene_seconds, 0, length);
    Sight sight = given;
    sight.moment.scene_seconds = now;
    switch (demise.cause) {
        case Death::Freeze: deaths::draw_freeze_scene(frame, sight, demise.outside, now); break;
        case Death::Lost: deaths::draw_lost_scene(frame, now); break;
        case Death::BloodHour: deaths::draw_blood_hour_scene(frame, sight, demise.by_slot, now); break;
        case Death::Ash: deaths::draw_ash_scene(frame, sight, now); break;
        default: deaths::draw_sleep_scene(frame, sight, now); break;
    }
}

}  // namespace firelight::view
