#include "firelight/view/later/room/room.hpp"

#include <algorithm>

#include "firelight/view/later/room/air.hpp"
#include "firelight/view/later/room/callers.hpp"
#include "firelight/view/later/room/cold.hpp"
#include "firelight/view/later/room/curtains.hpp"
#include "firelight/view/later/room/day.hpp"
#include "firelight/view/later/room/defences.hpp"
#include "firelight/view/later/room/furs.hpp"
#include "firelight/view/later/room/skies.hpp"
#include "firelight/view/later/room/sleepless.hpp"
#include "firelight/view/later/room/stove.hpp"
#include "firelight/view/later/room/torches.hpp"
#include "firelight/view/later/room/weather.hpp"

namespace firelight::view {

void draw_later_outdoors(const Canvas& canvas, const Sight& sight, const Stage& /*stage*/) {
    if (sight.percept.phase == Phase::Day) {
        nights::draw_clearing_by_day(canvas, sight);
    } else {
        nights::draw_night_sky(canvas, sight);
    }
}

void draw_later_back(Frame& frame, const Sight& sight, const Stage& stage) {
    if (sight.percept.phase == Phase::Day) {
        nights::light_day(frame, sight);
    } else if (sight.percept.night > 1) {
        nights::light_weather(frame, sight, stage);
        nights::draw_fog(frame, sight, stage);
        nights::draw_red_chinks(frame, sight, stage);
    }
    nights::draw_insulation(frame, sight);
    nights::draw_frost_and_drift(frame, sight);
    nights::draw_ash_drift(frame, sight);
    nights::draw_nobody(frame, sight, stage);
}

void draw_later_fittings(Frame& frame, const Sight& sight, const Stage& stage) {
    nights::draw_defences(frame, sight, stage);
    nights::draw_curtains(frame, sight, stage);
    nights::draw_icicles(frame, sight);
    nights::draw_open_ways(frame, sight);
    nights::draw_torches(frame, sight, stage);
    nights::draw_drying_rack(frame, sight, stage);
}

void draw_later_front(Frame& frame, const Sight& sight, const Stage& stage) {
    nights::draw_furs(frame, sight);
    nights::draw_rat(frame, sight);
    nights::draw_frozen_log_smoke(frame, sight);
    if (sight.percept.phase == Phase::Day) {
        nights::draw_sun_in_the_air(frame, sight);
    } else {
        nights::draw_air(frame, sight, stage);
    }
}

void draw_over_the_eyes(Frame& frame, const Sight& sight, const Stage& /*stage*/) {
    if (sight.percept.phase != Phase::Night) return;
    nights::draw_phantom(frame, sight);
    nights::draw_own_cold(frame, sight);
    nights::draw_eyelids(frame, sight);
}

void keep_strongest_lights(Lighting& lighting) {
    auto& lights = lighting.lights;
    const auto power = [](const Light& light) { return light.radius * light.strength; };
    while (lights.size() > kMostLights) lights.erase(std::ranges::min_element(lights, {}, power));
}

}  // namespace firelight::view
