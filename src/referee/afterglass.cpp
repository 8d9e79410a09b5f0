#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "afterglass/records/files.hpp"
#include "afterglass/records/outcome.hpp"
#include "afterglass/rules/tuning_fields.hpp"
#include "referee/bars.hpp"
#include "referee/ruling.hpp"

namespace referee {
namespace {

using afterglass::RecordedKeep;

Claim claim_of(const afterglass::KeepOutcome& outcome) {
    return {outcome.name(), outcome.days_held, outcome.ticks, outcome.hash};
}

bool is_tuned(const afterglass::Record& record) {
    const auto changes = [](const afterglass::Action& action) {
        return std::holds_alternative<afterglass::Change>(action.what);
    };
    return !is_shipped(record.tuning) || !is_shipped(record.recording.first_tuning) ||
           std::ranges::any_of(record.recording.actions, changes);
}

/// A keep waits for its player twice a day, so this ends soon whatever moment is asked for.
bool play_until(RecordedKeep& keep, const afterglass::Moment& when) {
    afterglass::Events events;
    while (moment_in(keep.state().calendar) < when && !keep.state().waits()) {
        events.clear();
        keep.step(events);
    }
    return moment_in(keep.state().calendar) == when;
}

std::optional<core::Error> play_as(RecordedKeep& keep, const afterglass::Record& claimed) {
    int number = 0;
    for (const afterglass::Action& action : claimed.recording.actions) {
        ++number;
        if (!play_until(keep, action.when))
            return core::Error{fmt::format("play never comes to the moment of action {}", number)};
        afterglass::Events events;
        const auto refusal = keep.perform(*std::get_if<afterglass::Command>(&action.what), events);
        if (refusal != afterglass::Refusal::None)
            return core::Error{
                fmt::format("the rules refuse action {} ({})", number, core::name_of(refusal))};
    }
    if (play_until(keep, moment_in(claimed.state.calendar))) return std::nullopt;
    return core::Error{"play never comes to the day on which it claims to end"};
}

}  // namespace

core::Result<Ruling> judge_afterglass(core::StoredFile&& file) {
    const core::Result<afterglass::KeepFile> read = afterglass::keep_file_in(std::move(file));
    if (!read) return read.error();
    if (!read->is_replay) return core::Error{"it is a save, and no replay"};
    const afterglass::Record& claimed = *read->record;
    const Marks marks{.rules = claimed.recording.oldest_rules,
                      .playtest = claimed.staged || !claimed.recording.whole,
                      .slowed = claimed.history.slowed.has_value(),
                      .tuned = is_tuned(claimed)};
    if (auto bar = barred(marks, afterglass::kRulesVersion)) return *bar;

    const std::string& day = claimed.history.daily;
    RecordedKeep keep = day.empty() ? RecordedKeep(claimed.state.seed) : RecordedKeep::daily(day);
    if (auto error = play_as(keep, claimed)) return *error;
    const afterglass::KeepOutcome outcome = afterglass::outcome_of(keep.state());
    if (auto error = disproved(claim_of(afterglass::outcome_of(claimed.state)), claim_of(outcome)))
        return *error;

    if (keep.state().phase() < afterglass::Phase::End)
        return core::Error{"it ends at neither a season's end nor the keep's fall"};
    if (outcome.days_held == 0) return core::Error{"it held no day"};
    return Ruling{
        .board = {.game = std::string(afterglass::kGameName), .rules = afterglass::kRulesVersion, .day = day},
        .score = outcome.days_held,
        .outcome = std::string(outcome.name()),
        .hash = outcome.hash,
        .replay = afterglass::write_replay(keep.record(), {})};
}

}  // namespace referee
