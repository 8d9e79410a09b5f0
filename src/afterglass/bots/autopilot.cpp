#include "afterglass/bots/turn.hpp"

namespace afterglass::bots {
namespace {

constexpr Ticks kDayPace = to_ticks(5);
constexpr Ticks kNightPace = to_ticks(1);

bool is_due_by_day(const Keep& keep) {
    const bool gate_in_doubt = keep.raid.stage == RaidStage::Sighted && !keep.raid.warded;
    return keep.phase() == Phase::Day && (gate_in_doubt || keep.calendar.tick % kDayPace == 0);
}

bool is_due_in_the_dark(const Keep& keep) { return keep.dark() && keep.calendar.dark_tick % kNightPace == 0; }

}  // namespace

bool is_due(const Keep& keep) {
    return keep.waits() ? keep.phase() != Phase::Over : is_due_by_day(keep) || is_due_in_the_dark(keep);
}

void act(Autopilot& pilot, Seat& seat, const Tuning& tuning) {
    const Turn turn{pilot, seat, tuning};
    const bool sleeps = turn.plan.nights == Nights::Sleeps;
    switch (turn.seen.phase()) {
        case Phase::Crypt:
            make_room_for_the_dead(turn);
            choose_funerals(turn);
            turn.send(Cross{});
            break;
        case Phase::Place:
            pilot.errands.clear();
            if (!sleeps) set_the_night(turn);
            turn.send(BeginNight{});
            break;
        case Phase::Dawn:
            pilot.errands.clear();
            hold_rite(turn);
            turn.send(BeginDay{});
            break;
        case Phase::End: turn.send(NextSeason{}); break;
        default:
            // In an eclipse both are due.
            if (is_due_by_day(turn.seen)) run_the_day(turn);
            if (is_due_in_the_dark(turn.seen) && !sleeps) tend_the_night(turn);
    }
}

}  // namespace afterglass::bots
