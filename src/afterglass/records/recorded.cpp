#include "afterglass/records/recorded.hpp"

#include <algorithm>

#include "afterglass/records/chronicle.hpp"
#include "afterglass/records/daily.hpp"
#include "afterglass/records/stretches.hpp"
#include "afterglass/rules/command_fields.hpp"
#include "core/document.hpp"

namespace afterglass {
namespace {

std::optional<double> value_at(const Tuning& tuning, std::string_view path) {
    for (const Tunable& tunable : tunables_of(tuning)) {
        if (tunable.path == path) return tunable.value;
    }
    return std::nullopt;
}

void pass_on(const Events& told, Events& events) {
    for (const Event& event : told) events.push_back(event);
}

}  // namespace

RecordedKeep::RecordedKeep(std::uint64_t seed, std::span<const Setting> settings)
    : record_(std::make_unique<Record>()) {
    // Twice, since one end of a span may have to wait for the other.
    std::vector<std::string>& set = record_->set_by_player;
    for (int round = 0; round < 2; ++round) {
        set.clear();
        for (const Setting& setting : settings) {
            if (apply(record_->tuning, setting) != Objection::None) continue;
            std::erase(set, setting.path);
            set.push_back(setting.path);
        }
    }
    record_->recording.first_tuning = tuning();
    record_->state = begin_keep(seed, tuning());
    write_log(record_->history, state(), tuning(), {&kFirstEvent, 1});
}

RecordedKeep RecordedKeep::daily(std::string_view date) {
    RecordedKeep keep(daily_seed(date));
    if (core::is_date(date)) keep.record_->history.daily = date;
    return keep;
}

void RecordedKeep::step(Events& events) {
    if (state().waits()) return;
    Events told;
    afterglass::step(record_->state, tuning(), told);
    write_log(record_->history, state(), tuning(), told);
    if (has_closed_a_day(state())) {
        close_day(record_->history, state());
        bound_recording(*record_);
    }
    pass_on(told, events);
}

Refusal RecordedKeep::perform(const Command& command, Events& events) {
    if (const Refusal refusal = check(state(), tuning(), command); refusal != Refusal::None) return refusal;
    // The rules overlook a field that a command has no use for, but a file must hold it.
    if (Command stored = command; !core::in_range(core::fields_of(stored))) return Refusal::NoSuchOption;
    const Moment when = moment_in(state().calendar);
    Events told;
    afterglass::perform(record_->state, tuning(), command, told);
    write_log(record_->history, state(), tuning(), told);
    note({when, command});
    pass_on(told, events);
    return Refusal::None;
}

Objection RecordedKeep::set(const Setting& setting) {
    return locked() ? Objection::Locked : change({setting, true});
}

Objection RecordedKeep::unset(std::string_view path) {
    if (locked()) return Objection::Locked;
    const auto usual = value_at({}, path);
    return usual ? change({{std::string(path), *usual}, false}) : Objection::Unknown;
}

std::vector<Followed> RecordedKeep::follow(const Tuning& defaults) {
    const std::vector<Tunable> wanted = tunables_of(defaults);
    const std::vector<std::string>& set = record_->set_by_player;
    std::vector<Followed> followed;
    // Twice, since one end of a span may have to wait for the other.
    for (int round = 0; round < 2; ++round) {
        const std::vector<Tunable> held = tunables_of(tuning());
        for (std::size_t i = 0; i < held.size(); ++i) {
            const std::string& path = held[i].path;
            if (held[i].value == wanted[i].value || std::ranges::find(set, path) != set.end()) continue;
            if (change({{path, wanted[i].value}, false}) == Objection::None)
                followed.push_back({path, held[i].value, wanted[i].value});
        }
    }
    return followed;
}

Objection RecordedKeep::change(const Change& change) {
    Tuning changed = tuning();
    if (const Objection objection = apply(changed, change.setting); objection != Objection::None)
        return objection;
    const bool fewer_cracks = changed.cracks_max < tuning().cracks_max;
    if (fewer_cracks && state().cracks >= changed.cracks_max && state().phase() != Phase::Over)
        return Objection::WouldEndKeep;
    record_->tuning = changed;
    std::erase(record_->set_by_player, change.setting.path);
    if (change.by_player) record_->set_by_player.push_back(change.setting.path);
    note({moment_in(state().calendar), change});
    return Objection::None;
}

bool RecordedKeep::answer(Answer answer, std::string_view note) {
    std::vector<SeasonSummary>& seasons = record_->history.seasons;
    if (seasons.empty() || seasons.back().season != state().calendar.season || answer >= Answer::Count)
        return false;
    seasons.back().answer = answer;
    seasons.back().note = fit_note(note);
    return true;
}

void RecordedKeep::stage(const std::function<void(State&)>& edit) {
    edit(record_->state);
    record_->staged = true;
    restart_recording(*record_);
    std::erase_if(record_->history.seasons,
                  [&](const SeasonSummary& summary) { return summary.season >= state().calendar.season; });
    if (state().phase() >= Phase::End) close_season(record_->history, state());
}

std::vector<Setting> RecordedKeep::settings() const {
    const std::vector<Tunable> tunables = tunables_of(tuning());
    std::vector<Setting> settings;
    for (const std::string& path : record_->set_by_player) {
        const auto found = std::ranges::find(tunables, path, &Tunable::path);
        if (found != tunables.end()) settings.push_back({path, found->value});
    }
    return settings;
}

void RecordedKeep::note(const Action& action) {
    record_->recording.actions.push_back(action);
    bound_recording(*record_);
}

SlotSummary summary_of(const Record& record, const Stamp& stamp) {
    const State& state = record.state;
    return {.when = moment_in(state.calendar),
            .season = record.tuning.season_of(state.calendar.season),
            .year = ((state.calendar.season - 1) / static_cast<int>(Season::Count)) + 1,
            .rooms = state.room_count() - state.count_of(RoomKind::BareHall),
            .living = state.living.size(),
            .shades = state.shades.size(),
            .played_at = stamp.written_at,
            .daily = record.history.daily,
            .slowed = record.history.slowed};
}

}  // namespace afterglass
