#include "firelight/view/view.hpp"

#include "firelight/view/deaths/deaths.hpp"
#include "firelight/view/first_scenes.hpp"
#include "firelight/view/horrors/horrors.hpp"
#include "firelight/view/people/people.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/title/title.hpp"
#include "firelight/view/warnings.hpp"

namespace firelight::view {
namespace {

void draw_night(Frame& frame, const Sight& sight) {
    const Stage stage = stage_of(sight);
    draw_room_back(frame, sight, stage);
    draw_horrors_outside(frame, sight, stage);
    draw_people_outside(frame, sight, stage);
    draw_room_fittings(frame, sight, stage);
    draw_horrors_inside(frame, sight, stage);
    draw_people_inside(frame, sight, stage);
    draw_mimic_at_salt(frame, sight, stage);
    draw_later(&Later::creatures, frame, sight, stage);
    draw_room_front(frame, sight, stage);
    draw_eyes_in_the_dark(frame, sight, stage);
    add_warnings(frame, sight);
    draw_later(&Later::over, frame, sight, stage);
}

void draw_death(Frame& frame, const Sight& sight, Death cause) {
    switch (cause) {
        case Death::Dark:
        case Death::Hand:
        case Death::HandAway:
        case Death::Hunter: draw_death_by_horror(frame, sight); break;
        default: draw_death_in_cabin(frame, sight); break;
    }
}

}  // namespace

void draw_first_scenes(Frame& frame, const Sight& sight) {
    const Percept& percept = sight.percept;
    const Moment& moment = sight.moment;
    if (moment.scene == Scene::Title) {
        draw_title(frame, moment);
    } else if (moment.scene == Scene::Death && percept.demise) {
        draw_death(frame, sight, percept.demise->cause);
    } else {
        draw_night(frame, sight);
    }
}

void draw_first_night(Frame& frame, const Percept& percept, const Memory& memory, const Moment& moment) {
    frame.clear();
    if (moment.scene == Scene::Title) {
        draw_title(frame, moment);
    } else {
        draw_night(frame, {percept, memory, moment});
    }
}

}  // namespace firelight::view
