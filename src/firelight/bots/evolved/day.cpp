#include "firelight/bots/evolved/habits.hpp"
#include "firelight/bots/wishes.hpp"

namespace firelight::evolved {

Command plan_day(const Percept& seen, const Traits& traits) {
    using enum Command;
    if (seen.day.village.here) return LeaveVillage;
    const int chops = seen.day.done[Chore::Chop];
    const int hunts = seen.day.done[Chore::Hunt];
    const bool more_hunts = hunts < traits.day_hunt;
    const bool more_chops = chops < traits.day_chop;
    // Of the chop, hunt and chop that fill the hours, how many are done.
    const int filled = chops + hunts - traits.day_chop - traits.day_hunt;
    return first_possible(seen, {{SitWithHer},
                                 {Sleep, !traits.skip_sleep || seen.body.days_awake > 0},
                                 {CheckTraps},
                                 {FixWindow},
                                 {Scavenge, seen.day.done[Chore::Scavenge] < traits.day_scav},
                                 {Chop, more_chops && (chops <= hunts || !more_hunts)},
                                 {Hunt, more_hunts || filled == 1},
                                 {Chop, filled == 0 || filled == 2}})
        .value_or(BeginNight);
}

}  // namespace firelight::evolved
