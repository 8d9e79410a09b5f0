#include "afterglass/rules/history.hpp"

#include <algorithm>

namespace afterglass {
namespace {

// A-CLK-2
int minute_of(const Keep& keep) {
    constexpr int kHalfDay = 12 * 60;
    constexpr int kSunrise = 6 * 60;
    const Calendar& now = keep.calendar;
    const auto into = [](Ticks tick, Ticks length) { return std::min(tick, length) * kHalfDay / length; };
    if (now.phase == Phase::Night || fell_at_night(now))
        return (kSunrise + kHalfDay + into(now.dark_tick, now.dark_ticks)) % (2 * kHalfDay);
    if (now.phase == Phase::Day || now.phase == Phase::Over) return kSunrise + into(now.tick, now.day_ticks);
    return keep.at_dusk() ? kSunrise + kHalfDay : kSunrise;
}

const Life* life_of(const Percept& seen, Id id) {
    if (const Life* person = with_id(seen.living, id)) return person;
    return seen.annals != nullptr ? with_id(seen.annals->book, id) : nullptr;
}

// It may have left, or been slain, within the tick.
UnlitKind unlit_kind_of(const Percept& seen, Id id) {
    if (const SeenUnlit* unlit = with_id(seen.unlit, id)) return unlit->kind;
    for (const Event& event : seen.events) {
        if (event.who != id) continue;
        if (event.kind == EventKind::UnlitSlain) return event.as<UnlitKind>();
        if (event.kind == EventKind::HollowLeft) return UnlitKind::Hollow;
        if (event.kind == EventKind::Wept) return UnlitKind::Weeper;
    }
    return UnlitKind::Creeper;
}

}  // namespace

bool is_logged(const Event& event) {
    using enum EventKind;
    switch (event.kind) {
        case Assigned:
        case HelpSet:
        case FuneralSet:
        case Chose:
        case CandleLit:
        case CandleDied:
        case Posted:
        case Hushed:
        case Seeped:
        case ShadeSlew:
        case GnawBegan:
        case Sensed:
        case GripBroke: return false;
        case UnlitRose:
        case UnlitSlain: return event.as<UnlitKind>() != UnlitKind::Creeper;
        default: return true;
    }
}

LogEntry entry_for(const Event& event, const Percept& seen) {
    using enum EventKind;
    LogEntry entry{.when = moment_in(seen.calendar),
                   .minute = minute_of(seen),
                   .event = event,
                   .unlit = unlit_kind_of(seen, event.who)};
    constexpr double kMostAmount = 1e7;  // In hundredths it still fits an int.
    entry.event.amount = core::round_half_up(std::min(event.amount, kMostAmount) * 100) / 100.0;
    entry.event.at.x = core::round_half_up(event.at.x);
    const bool names_a_room = event.kind == MawBatters || event.kind == RoomBroken;
    entry.room = names_a_room ? seen.rooms[event.what].kind : seen.kind_at(event.at);

    const bool preys = event.kind == Sensed || event.kind == Gripped || event.kind == GripBroke;
    if (const Life* life = life_of(seen, preys ? event.what : event.who)) {
        entry.name = life->name;
        entry.job = life->job;
        if (const Life* partner = life_of(seen, life->partner)) {
            entry.bond = life->bond;
            entry.partner_name = partner->name;
        }
    }
    return entry;
}

}  // namespace afterglass
