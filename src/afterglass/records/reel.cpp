#include "afterglass/records/reel.hpp"

#include <algorithm>

#include "afterglass/records/chronicle.hpp"

namespace afterglass {
namespace {

using Cause = Divergence::Cause;

/// What play makes for: the next snapshot, or the record's own state.
struct Goal {
    int actions = 0;
    const State* state = nullptr;
};

Goal goal_of(const Record& record, int next_snapshot) {
    const Recording& recording = record.recording;
    if (next_snapshot == std::ssize(recording.snapshots))
        return {static_cast<int>(recording.actions.size()), &record.state};
    const Snapshot& snapshot = recording.snapshots[static_cast<std::size_t>(next_snapshot)];
    return {snapshot.actions, &snapshot.state};
}

const Action& action_at(const Record& record, int index) {
    return record.recording.actions[static_cast<std::size_t>(index)];
}

bool is_by_older_rules(const Record& record) { return record.recording.oldest_rules != kRulesVersion; }

void show(const Witness& witness, std::span<const Event> events) {
    if (witness.saw && !events.empty()) witness.saw(events);
}

}  // namespace

void Reel::begin(const Record& record, const Witness& witness) {
    tuning = record.recording.first_tuning;
    if (record.recording.whole) {
        state = begin_keep(record.state.seed, tuning);
        show(witness, {&kFirstEvent, 1});
    } else {
        jump(record);
    }
    settle(record, witness);
}

void Reel::advance(const Record& record, const Witness& witness) {
    if (ended) return;
    ++unit;
    if (!state.waits()) {
        told_.clear();
        step(state, tuning, told_);
        show(witness, told_);
        if (has_closed_a_day(state)) {
            if (witness.closed_day) witness.closed_day();
            compare_day(record, witness);
        }
    } else if (--dwell_ == 0) {
        const Moment before = moment_in(state.calendar);
        act(record, witness);
        if (moment_in(state.calendar) == before) dwell_ = kDwellBetweenActions;
    }
    settle(record, witness);
    if (ended || unit < kMostUnits) return;
    report(witness, {.cause = Cause::TooLong});
    ended = true;
}

void Reel::play_through(const Record& record, const Witness& witness) {
    begin(record, witness);
    while (!ended) advance(record, witness);
}

// Does all that takes no time, until a unit has to pass.
void Reel::settle(const Record& record, const Witness& witness) {
    while (!ended) {
        const Goal goal = goal_of(record, next_snapshot_);
        const bool acts = next_action_ < goal.actions;
        const Moment wanted = acts ? action_at(record, next_action_).when : moment_in(goal.state->calendar);
        const Moment now = moment_in(state.calendar);
        if (now != wanted) {
            if (now < wanted && !state.waits()) return;
            stop(record, witness,
                 {.cause = Cause::Unreachable, .wanted = wanted, .action = acts ? next_action_ : kNone});
        } else if (!acts) {
            arrive(record, witness);
        } else if (!state.waits()) {
            act(record, witness);
        } else {
            if (dwell_ == 0) dwell_ = kDwellBeforeFirstAction;
            return;
        }
    }
}

void Reel::act(const Record& record, const Witness& witness) {
    const Action& action = action_at(record, next_action_);
    told_.clear();
    Refusal refusal = Refusal::None;
    std::optional<Verb> verb;
    if (const auto* command = std::get_if<Command>(&action.what)) {
        verb = verb_of(*command);
        refusal = perform(state, tuning, *command, told_);
    } else if (apply(tuning, std::get_if<Change>(&action.what)->setting) != Objection::None) {
        refusal = Refusal::NoSuchOption;
    }
    if (refusal != Refusal::None)
        return stop(record, witness,
                    {.cause = Cause::Refused, .action = next_action_, .refusal = refusal, .verb = verb});
    ++next_action_;
    if (witness.acted) witness.acted(action);
    show(witness, told_);
}

void Reel::arrive(const Record& record, const Witness& witness) {
    const State& recorded = *goal_of(record, next_snapshot_).state;
    if (!astray_ && hash_of(state) != hash_of(recorded)) {
        report(witness, {.cause = Cause::Drift});
        astray_ = true;
    }
    if (is_by_older_rules(record)) return jump(record);
    ended = &recorded == &record.state;
    ++next_snapshot_;
}

void Reel::compare_day(const Record& record, const Witness& witness) {
    const DayFigures& played = state.annals.today;
    const auto recorded = std::ranges::find_if(record.history.days, [&](const DayRecord& day) {
        return day.season == state.calendar.season && day.day == played.day;
    });
    if (astray_ || recorded == record.history.days.end()) return;
    const auto compare = [&](Cause cause, int DayFigures::* figure) {
        if ((*recorded).*figure == played.*figure) return;
        report(witness, {.cause = cause, .recorded = (*recorded).*figure, .played = played.*figure});
        astray_ = true;
    };
    compare(Cause::Living, &DayFigures::living);
    compare(Cause::Shades, &DayFigures::shades);
    compare(Cause::Dread, &DayFigures::dread);
}

void Reel::stop(const Record& record, const Witness& witness, const Divergence& why) {
    report(witness, why);
    if (is_by_older_rules(record)) return jump(record);
    ended = true;
}

void Reel::jump(const Record& record) {
    const Goal goal = goal_of(record, next_snapshot_++);
    for (; next_action_ < goal.actions; ++next_action_) {
        if (const auto* change = std::get_if<Change>(&action_at(record, next_action_).what))
            apply(tuning, change->setting);
    }
    if (moment_in(state.calendar) != moment_in(goal.state->calendar)) dwell_ = 0;
    state = *goal.state;
    ended = goal.state == &record.state;
    astray_ = false;
}

void Reel::report(const Witness& witness, Divergence divergence) const {
    divergence.unit = unit;
    divergence.when = moment_in(state.calendar);
    if (witness.diverged) witness.diverged(divergence);
}

}  // namespace afterglass
