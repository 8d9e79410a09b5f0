#include "firelight/view/first_scenes.hpp"
#include "firelight/view/later/creatures/creatures.hpp"
#include "firelight/view/later/creatures/hatch.hpp"
#include "firelight/view/later/deaths/deaths.hpp"
#include "firelight/view/later/endings/endings.hpp"
#include "firelight/view/later/extras/extras.hpp"
#include "firelight/view/later/room/room.hpp"
#include "firelight/view/later/scares/scares.hpp"
#include "firelight/view/later/village/village.hpp"
#include "firelight/view/view.hpp"

namespace firelight::view {
namespace {

void draw_back(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_later_back(frame, sight, stage);
    draw_creatures_outside(frame, sight, stage);
}

void draw_fittings(Frame& frame, const Sight& sight, const Stage& stage) {
    creatures::draw_hatch(frame, sight, stage);
    draw_later_fittings(frame, sight, stage);
    draw_creatures_below(frame, sight, stage);
}

void draw_guests(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_creatures(frame, sight, stage);
    draw_goose(frame, sight);
}

void draw_over(Frame& frame, const Sight& sight, const Stage& stage) {
    draw_marshmallow(frame, sight);
    draw_slot_view(frame, sight, stage);
    if (sight.moment.terrifying) draw_window_scare(frame, sight);
    draw_over_the_eyes(frame, sight, stage);
}

constexpr Later kLater{.back = draw_back,
                       .fittings = draw_fittings,
                       .creatures = draw_guests,
                       .front = draw_later_front,
                       .over = draw_over,
                       .stove = draw_stove,
                       .cabin = weathered_cabin,
                       .outdoors = draw_later_outdoors};

void draw_death(Frame& frame, const Sight& sight, Death cause) {
    switch (cause) {
        case Death::Cellar:
        case Death::CellarAway:
        case Death::Guest:
        case Death::Goblins:
        case Death::Flood: draw_death_by_creatures(frame, sight); break;
        case Death::Freeze:
        case Death::Lost:
        case Death::BloodHour:
        case Death::Ash:
        case Death::Sleep: draw_later_death(frame, sight); break;
        default: draw_first_scenes(frame, sight); break;
    }
}

}  // namespace

void draw(Frame& frame, const Percept& percept, const Memory& memory, const Moment& moment) {
    frame.clear();
    const Sight sight{percept, memory, moment, &kLater};
    if (moment.scene == Scene::Death && percept.demise) {
        draw_death(frame, sight, percept.demise->cause);
    } else if (moment.scene == Scene::Scare && percept.demise) {
        draw_jump_scare(frame, sight);
    } else if (moment.scene == Scene::Ending && percept.ending) {
        draw_ending(frame, sight);
    } else if (moment.scene == Scene::Village) {
        draw_village(frame, sight);
    } else {
        draw_first_scenes(frame, sight);
    }
    keep_strongest_lights(frame.lighting);
}

}  // namespace firelight::view
