#include "firelight/bots/best/best.hpp"

namespace firelight {
namespace {

best::Intent keep_house(const best::Mind& mind) {
    if (const auto defence = defend(mind)) return defence;
    if (const auto work = build(mind)) return work;
    const auto trip = choose_trip(mind);
    const bool leaving = trip == Command::Gather || trip == Command::BuildShed;
    if (const auto care = tend(mind, leaving ? best::to_turn(best::trip_length(mind.seen)) : kBotPeriod))
        return care;
    return trip;
}

}  // namespace

void BestBot::hear(const Event& event, Ticks tick) {
    switch (event.kind) {
        case EventKind::Howl:
            if (!notes_.howled_at) notes_.howled_at = tick;
            break;
        case EventKind::FallingHowl: notes_.howled_at.reset(); break;
        case EventKind::WindowScraped: notes_.nails_held = false; break;
        case EventKind::NailsHeld: notes_.nails_held = true; break;
        case EventKind::Entered:
        case EventKind::StepsLeft:
            ++notes_.visits[event.who];
            notes_.heard_stranger = true;
            break;
        case EventKind::DayBroke: notes_ = {.heard_stranger = true}; break;
        default: break;
    }
}

std::optional<Command> BestBot::decide(const Percept& seen) {
    const best::Mind mind{.seen = seen,
                          .notes = notes_,
                          .traits = traits_,
                          .tonight = traits_.nights[static_cast<std::size_t>(seen.night - 1)]};
    if (seen.phase == Phase::Unlit) return Command::Stoke;
    if (seen.phase == Phase::Day) return plan_day(mind);
    if (seen.phase != Phase::Night || seen.body.doze.running()) return std::nullopt;
    if (seen.talking()) return answer(mind);
    if (!seen.outside()) return keep_house(mind);
    return seen.can(Command::RunBack) && should_run_back(mind) ? std::optional(Command::RunBack)
                                                               : std::nullopt;
}

}  // namespace firelight
