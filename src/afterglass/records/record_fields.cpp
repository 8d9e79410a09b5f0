#include "afterglass/records/record_fields.hpp"

#include <algorithm>

#include "afterglass/records/daily.hpp"
#include "afterglass/records/rows.hpp"
#include "afterglass/rules/command_fields.hpp"
#include "afterglass/rules/fields.hpp"
#include "afterglass/rules/tuning_fields.hpp"

namespace afterglass {

/// What kind of action a row holds.
enum class Deed : std::uint8_t { Do, Set, Follow, Count };

namespace {

constexpr std::size_t kMostPathBytes = 100;
constexpr std::size_t kMostPaths = 2000;
constexpr std::size_t kMostBytesInACharacter = 4;

void path_fields(core::Fields& f, std::string& path) {
    f.text("path", path, kMostPathBytes);
    f.require(!path.empty(), "path is missing");
}

void action_fields(core::Fields& f, Action& action) {
    f("when", action.when);
    auto* change = std::get_if<Change>(&action.what);
    Deed deed = change == nullptr ? Deed::Do : (change->by_player ? Deed::Set : Deed::Follow);
    f("deed", deed);
    if (deed == Deed::Do) return f("command", *std::get_if<Command>(&action.what));
    if (change == nullptr) change = &action.what.emplace<Change>();
    change->by_player = deed == Deed::Set;
    path_fields(f, change->setting.path);
    f("value", change->setting.value, {-limits::kAmount.most, limits::kAmount.most});
}

template <class Enum>
void by_name(core::Fields& f, int& code) {
    auto value = static_cast<Enum>(std::max(code, 0));
    f("what", value);
    code = code_of(value);
}

// Whoever words an event uses its `what` as an index, so each kind has its own range.
void what_fields(core::Fields& f, Event& event) {
    using enum EventKind;
    const auto one_of = [&](int count) {
        event.what = std::max(event.what, 0);
        f("what", event.what, {0, count - 1.0});
    };
    switch (event.kind) {
        case KeepFell: return by_name<Loss>(f, event.what);
        case Assigned: return by_name<Job>(f, event.what);
        case Died: return by_name<Death>(f, event.what);
        case Judged: return by_name<Verdict>(f, event.what);
        case Departed: return by_name<Ending>(f, event.what);
        case Chose: return by_name<Choice>(f, event.what);
        case HollowLeft: return by_name<HollowOutcome>(f, event.what);
        case Guided:
        case Woke:
        case Bound: return by_name<ShadeKind>(f, event.what);
        case MirrorMade:
        case MirrorBroken:
        case MirrorTaken: return by_name<MirrorKind>(f, event.what);
        case HelpSet:
        case HelpPaid: return by_name<Help>(f, event.what);
        case UnlitRose:
        case Seeped:
        case UnlitSlain: return by_name<UnlitKind>(f, event.what);
        case Built:
        case FireBegan:
        case FireSpread:
        case FireOut:
        case YardSent:
        case BellRung:
        case Scorched:
        case MawBatters:
        case RoomBroken: return one_of(kMostRooms);
        case StairWarded:
        case WardAssailed:
        case WardBroken: return one_of(kMostStairs);
        case RiftWarded:
        case Cracked: return one_of(2);
        case Looted:
        case Tithed: return one_of(3);
        case TideRose: return one_of(kMostTides);
        default: return f("what", event.what, limits::kId);
    }
}

const char* fault_in_recording(const Recording& recording) {
    if (!recording.whole && (recording.snapshots.empty() || recording.snapshots.front().actions != 0))
        return "the recording has no start";
    int actions = 0;
    for (const Snapshot& snapshot : recording.snapshots) {
        if (snapshot.actions < actions || snapshot.actions > std::ssize(recording.actions))
            return "the snapshots and the actions disagree";
        actions = snapshot.actions;
    }
    return nullptr;
}

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, DayRecord& day) {
    f("season", day.season, {1, limits::kSeason.most});
    fields(f, static_cast<DayFigures&>(day));
}

static void fields(core::Fields& f, SeasonSummary& summary) {
    f("season", summary.season, {1, limits::kSeason.most});
    fields(f, static_cast<SeasonFigures&>(summary));
    f("loss", summary.loss);
    f("living", summary.living, limits::kSmall);
    f("shades", summary.shades, limits::kSmall);
    f("answer", summary.answer);
    f.text("note", summary.note, kMostNoteCharacters * kMostBytesInACharacter);
}

static void fields(core::Fields& f, Snapshot& snapshot) {
    f("actions", snapshot.actions, {0, kMostActions});
    f("state", snapshot.state);
}

void fields(core::Fields& f, Moment& moment) {
    f("season", moment.season, {1, limits::kSeason.most});
    f("day", moment.day, limits::kDay);
    f("phase", moment.phase);
    f("tick", moment.tick, limits::kTicks);
}

void fields(core::Fields& f, LogEntry& entry) {
    constexpr core::Range kMinutes{0, (24 * 60) - 1};
    constexpr core::Range kNames{0, kKeepNames + kRaiderNames - 1};
    f("when", entry.when);
    f("minute", entry.minute, kMinutes);
    f("kind", entry.event.kind);
    f("who", entry.event.who, limits::kId);
    what_fields(f, entry.event);
    f("amount", entry.event.amount, limits::kAmount);
    f("at", entry.event.at);
    f("name", entry.name, kNames);
    f("job", entry.job);
    f("bond", entry.bond);
    f("partner_name", entry.partner_name, kNames);
    f("unlit", entry.unlit);
    f("room", entry.room);
}

void fields(core::Fields& f, Recording& recording) {
    f("oldest_rules", recording.oldest_rules, {0, kRulesVersion});
    f("whole", recording.whole);
    f("first_tuning", recording.first_tuning);
    rows(f, "actions", recording.actions, kMostActions, action_fields);
    f.list("snapshots", recording.snapshots, kMostSnapshots);
}

void log_fields(core::Fields& f, History& history) { rows(f, "log", history.log, kMostLogEntries, fields); }

void standing_fields(core::Fields& f, Record& record) {
    f("state", record.state);
    f("staged", record.staged);
    f.if_held("slowed", record.history.slowed);
    f("tuning", record.tuning);
    rows(f, "set_by_player", record.set_by_player, kMostPaths, path_fields);
    f.text("daily", record.history.daily, std::string_view("YYYY-MM-DD").size());
    f.list("seasons", record.history.seasons, kMostPastSeasons);
    f.list("days", record.history.days, kMostPastDays);
}

const char* fault_in(const Record& record) {
    const History& history = record.history;
    const State& state = record.state;
    if (!history.daily.empty()) {
        if (!core::is_date(history.daily)) return "daily is not a date spelled YYYY-MM-DD";
        if (state.seed != daily_seed(history.daily)) return "the seed is not that of its date";
        if (!record.set_by_player.empty()) return "a today's keep has settings of its own";
    }
    const bool summed_up = !history.seasons.empty() && history.seasons.back().season == state.calendar.season;
    if (summed_up != (state.phase() >= Phase::End)) return "the seasons' summaries and the phase disagree";
    return fault_in_recording(record.recording);
}

}  // namespace afterglass
