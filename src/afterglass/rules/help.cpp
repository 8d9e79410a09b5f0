#include <utility>

#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {

// A-HELP-1
core::PerEnum<Job, bool> whispered_jobs(const State& state, const Tuning& tuning) {
    core::PerEnum<Job, bool> jobs;
    for (const Shade& shade : state.shades) {
        if (shade.help == Help::Whisper) jobs[shade.help_job] = tuning.whispers;
    }
    return jobs;
}

// A-HELP-2
int steppers_in(const State& state, const Tuning& tuning, Job job) {
    if (!tuning.whispers) return 0;
    return count_if(state.shades,
                    [job](const Shade& shade) { return shade.help == Help::Step && shade.help_job == job; });
}

double help_cost(const Tuning& tuning, const Shade& shade) {
    return tuning.shade.help_cost * fading_of(tuning, shade);
}

// Help is owed for from its first tick, so that calling it off just before dusk saves nothing.
void note_help(const Turn& turn) {
    if (!turn.tuning.whispers) return;
    for (Shade& shade : turn.state.shades) {
        if (shade.help <= shade.helped) continue;
        if (shade.help == Help::Step || holders_of(turn.state, shade.job) > 0) shade.helped = shade.help;
    }
}

// A-HELP-3
void pay_for_help(const Turn& turn) {
    State& state = turn.state;
    for (Shade& shade : state.shades) {
        const Help given = std::exchange(shade.helped, Help::None);
        if (given == Help::None || (given == Help::Whisper && holders_of(state, shade.job) == 0)) continue;
        const double cost = help_cost(turn.tuning, shade);
        spend(shade.memory, cost);
        write_page(state, shade.id, [](Page& page) { ++page.days_helped; });
        turn.tell({EventKind::HelpPaid, shade.id, code_of(given), cost, shade.post});
    }
    lose_the_forgotten(turn, Ending::Faded);
}

}  // namespace afterglass
