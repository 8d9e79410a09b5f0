#include "afterglass/bots/turn.hpp"

// A-AUTO-9: Whisper and Step.
namespace afterglass::bots {
namespace {

constexpr double kMemoryKept = 30;

SetHelp help_from(const Turn& turn, const SeenShade& shade) {
    const Percept& seen = turn.seen;
    if (!at_least(shade.memory - shade.help_cost, kMemoryKept)) return {shade.id};
    if (turn.plays(Variant::Step)) {
        const SetHelp guard{shade.id, Help::Step, Job::Guard};
        if (turn.raid_on(seen.calendar.day) && turn.allows(guard)) return guard;
        const SetHelp chandler{shade.id, Help::Step, Job::Chandler};
        if (turn.allows(chandler)) return chandler;
    }
    const SetHelp whisper{shade.id, Help::Whisper, shade.job};
    const bool heard = seen.jobs[shade.job].living > 0;
    return turn.plays(Variant::Whisper) && heard && turn.allows(whisper) ? whisper : SetHelp{shade.id};
}

}  // namespace

void call_on_the_dead(const Turn& turn) {
    for (const SeenShade& shade : turn.seen.shades) {
        if (!shade.housed()) continue;
        const SetHelp wanted = help_from(turn, shade);
        if (wanted.help != shade.help || wanted.job != shade.help_job) turn.send(wanted);
    }
}

}  // namespace afterglass::bots
