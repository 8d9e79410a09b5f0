#include "afterglass/view/figures/troupe.hpp"

namespace afterglass::view::figures {

void Troupe::stage_death(const Event& died) {
    Dying dying{.id = died.who, .death = died.as<Death>()};
    if (dying.death == Death::Raiding) {
        const int rank = raiders_.lose_one();
        dying.guise = raider_guise(rank);
        dying.feet = {raiders_.post_of(rank), kRoadRow};
    } else if (const Resident* resident = household_.find(died.who)) {
        dying.guise = guise_of(*resident);
        dying.feet = resident->stroller.landing();
        dying.facing = resident->stroller.facing();
    } else {
        return;
    }
    deaths_.stage(dying);
}

void Troupe::notice(const Percept& seen) {
    const bool ticked = seen.calendar.elapsed != elapsed_;
    elapsed_ = seen.calendar.elapsed;
    raiders_.notice(seen);
    inspector_.notice(seen);
    for (const Event& event : seen.events) {
        if (event.kind == EventKind::Died) stage_death(event);
    }
    household_.notice(seen, raiders_.threaten());
    night_shift_.notice(seen, ticked);
    horde_.notice(seen, ticked);
}

void Troupe::pass(float seconds) {
    household_.pass(seconds);
    deaths_.pass(seconds);
    raiders_.pass(seconds);
    inspector_.pass(seconds);
    night_shift_.pass(seconds);
    horde_.pass(seconds);
}

void Troupe::draw(const Brush& brush, const Sight& sight) const {
    if (brush.side == Side::Tain) {
        Brush walled = brush;
        walled.bright = brush.bright.clipped({0, kGrounds.y, kWidth, kGrounds.h});
        horde_.draw_behind(walled, sight);
        night_shift_.draw_at_posts(brush, sight);
        horde_.draw_before(brush, sight);
        return;
    }
    deaths_.draw_crypt(brush, sight);
    household_.draw(brush, sight, raiders_.siege(sight));
    deaths_.draw_dying(brush, sight);
    inspector_.draw(brush, sight);
    raiders_.draw(brush, sight);
    night_shift_.draw_keep(brush, sight);
}

std::optional<Vec> Troupe::feet_of(Id who) const {
    if (const Resident* resident = household_.find(who)) return resident->stroller.feet();
    if (const Haunter* shade = night_shift_.find(who)) return shade->pace.to + shade->lag;
    return std::nullopt;
}

}  // namespace afterglass::view::figures
