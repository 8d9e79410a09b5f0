#include "firelight/records/fields.hpp"

namespace firelight {

static void fields(Fields& f, Goblin& goblin) {
    f("corner", goblin.corner);
    f("inside_for", goblin.inside_for, kAnyWait);
    f("raids_in", goblin.raids_in, kAnyWait);
    f("raid", goblin.raid);
}

void fields(Fields& f, LaterNights& later) {
    constexpr Range kHoursOfDay{0, kHoursInDay};
    f.object("hatch", [&] {
        f("phase", later.hatch.phase);
        f("timer", later.hatch.timer);
        f("phantom", later.hatch.phantom);
    });
    f.object("cold", [&] {
        f("own", later.cold.own, kAnyMeter);
        f("room", later.cold.room, kAnyMeter);
        f.list("frozen_logs", later.cold.frozen_logs, kAnyMeter);
        f("curtains_shut", later.cold.curtains_shut);
        f("gust_in", later.cold.gust_in, kAnyWait);
    });
    f.object("goblins", [&] {
        f.list("inside", later.goblins.inside);
        f.keyed("torches", later.goblins.torches);
        f("cabinet_in", later.goblins.cabinet_in, kAnyWait);
        f("guest", later.goblins.guest);
    });
    f.object("sleeplessness", [&] {
        f("days_awake", later.sleeplessness.days_awake, {0, kMostDaysAwake});
        f("dozes_in", later.sleeplessness.dozes_in, kAnyWait);
        f("doze", later.sleeplessness.doze);
        f("illusion_in", later.sleeplessness.illusion_in, kAnyWait);
        f("howls_in", later.sleeplessness.howls_in, kAnyWait);
        f("false_eyes", later.sleeplessness.false_eyes, kAnyWait);
        f("false_grin", later.sleeplessness.false_grin, kAnyWait);
    });
    f.object("day", [&] {
        f("hours_left", later.day.hours_left, kHoursOfDay);
        f.keyed("done", later.day.done, kHoursOfDay);
    });
    f.object("village", [&] {
        f("here", later.village.here);
        f("place", later.village.place);
        f.set("known", later.village.known);
        f("visits_left", later.village.visits_left, kAnyCount);
    });
    f("open_to_swarm", later.open_to_swarm, kAnyWait);
    f("goose", later.goose);
    f("silly", later.silly);
}

}  // namespace firelight
