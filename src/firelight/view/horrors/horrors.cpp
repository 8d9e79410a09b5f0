#include "firelight/view/horrors/horrors.hpp"

#include "firelight/view/horrors/haunting.hpp"
#include "firelight/view/horrors/lodger.hpp"
#include "firelight/view/horrors/scenes.hpp"
#include "firelight/view/horrors/treeline.hpp"
#include "firelight/view/horrors/watchers.hpp"

namespace firelight::view {

void draw_horrors_outside(Frame& frame, const Sight& sight, const Stage& stage) {
    horrors::draw_treeline(frame, sight, stage);
    horrors::draw_visit_outside(frame, sight);
}

void draw_horrors_inside(Frame& frame, const Sight& sight, const Stage& /*stage*/) {
    horrors::draw_lodger(frame, sight);
    horrors::draw_visit_inside(frame, sight);
}

void draw_eyes_in_the_dark(Frame& frame, const Sight& sight, const Stage& /*stage*/) {
    horrors::draw_watchers(frame, sight);
}

void draw_death_by_horror(Frame& frame, const Sight& sight) {
    switch (sight.percept.demise ? sight.percept.demise->cause : Death::Dark) {
        case Death::Hunter: horrors::draw_death_by_hunter(frame, sight); break;
        case Death::Hand: horrors::draw_death_by_hand(frame, sight); break;
        case Death::HandAway: horrors::draw_death_by_hand_away(frame, sight); break;
        default: horrors::draw_death_by_dark(frame, sight); break;
    }
}

}  // namespace firelight::view
