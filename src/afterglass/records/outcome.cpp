#include "afterglass/records/outcome.hpp"

#include <fmt/format.h>

#include "afterglass/records/files.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"

namespace afterglass {
namespace {

std::string spell(const Moment& when) {
    return fmt::format("season {}, day {}, {}, tick {}", when.season, when.day, core::name_of(when.phase),
                       when.tick);
}

std::string reason_for(const Divergence& divergence) {
    using enum Divergence::Cause;
    const std::string subject = divergence.action == kNone ? "the next recorded state"
                                                           : fmt::format("action {}", divergence.action + 1);
    switch (divergence.cause) {
        case Refused: return fmt::format("{} is refused ({})", subject, core::name_of(divergence.refusal));
        case Unreachable: return fmt::format("{} is out of reach, at {}", subject, spell(divergence.wanted));
        case TooLong: return fmt::format("it is longer than {} units", kMostUnits);
        case Drift: return "the state differs from the record";
        default:
            return fmt::format("the day ends with {} {}, but the record has {}",
                               core::name_of(divergence.cause), divergence.played, divergence.recorded);
    }
}

}  // namespace

std::string_view KeepOutcome::name() const { return loss == Loss::None ? "standing" : core::name_of(loss); }

int days_held_in(const State& state) {
    return ((state.calendar.season - 1) * kDaysInSeason) + state.annals.season.days_held;
}

KeepOutcome outcome_of(const State& state) {
    return {.when = moment_in(state.calendar),
            .loss = state.loss,
            .days_held = days_held_in(state),
            .ticks = state.calendar.elapsed,
            .hash = hash_of(state)};
}

KeepOutcome play_through(const Record& record) {
    std::vector<Divergence> divergences;
    const auto reel = std::make_unique<Reel>();
    reel->play_through(record, {.diverged = [&](const Divergence& found) { divergences.push_back(found); }});
    KeepOutcome outcome = outcome_of(reel->state);
    outcome.divergences = std::move(divergences);
    outcome.slowed = record.history.slowed;
    return outcome;
}

std::string describe(const Divergence& divergence) {
    return fmt::format("{}: {}", spell(divergence.when), reason_for(divergence));
}

std::string outcome_json(const KeepOutcome& outcome) {
    std::string described;
    for (const Divergence& divergence : outcome.divergences) {
        if (!described.empty()) described += ',';
        core::write_string(described, describe(divergence));
    }
    return fmt::format(R"({{"game":"{}","outcome":"{}","score":{},"ticks":{},"hash":"{}",)"
                       R"("season":{},"day":{},"phase":"{}","divergences":[{}]{}}})",
                       kGameName, outcome.name(), outcome.days_held, outcome.ticks,
                       core::to_hex(outcome.hash), outcome.when.season, outcome.when.day,
                       core::name_of(outcome.when.phase), described, core::json_member(outcome.slowed));
}

core::Result<std::string> verify(std::string_view text) {
    const core::Result<KeepFile> file = read_keep_file(text);
    if (!file) return file.error();
    return outcome_json(play_through(*file->record));
}

}  // namespace afterglass
