#include "afterglass/screens/words/events.hpp"

#include "afterglass/rules/year.hpp"
#include "afterglass/screens/words/event_lines.hpp"
#include "afterglass/screens/words/glossary.hpp"
#include "afterglass/screens/words/names.hpp"

namespace afterglass::screens {
namespace {

bool is_given(Given given, const LogEntry& entry, const Tuning& tuning) {
    const Event& event = entry.event;
    const Calendar calendar{.season = entry.when.season, .day = entry.when.day};
    switch (given) {
        case Given::One: return event.amount == 1;
        case Given::Nothing: return at_most(event.amount, 0);
        case Given::Something: return !at_most(event.amount, 0);
        case Given::NewMoon: return is_new_moon(calendar);
        case Given::LongNight: return is_long_night(calendar, tuning);
        case Given::LastCrack: return event.amount >= tuning.cracks_max;
        case Given::Today: return event.what == calendar.day;
        default: return true;
    }
}

/// The event's `what`, where it is a kind.
std::string sort_in(const Event& event) {
    switch (event.kind) {
        case EventKind::MirrorMade:
        case EventKind::MirrorBroken:
        case EventKind::MirrorTaken: return lowered(title_of(event.as<MirrorKind>()));
        case EventKind::Guided:
        case EventKind::Woke: return std::string(title_of(event.as<ShadeKind>()));
        default: return {};
    }
}

Alert::Mood mood_of_voice(Voice voice) {
    if (voice == Voice::Bad || voice == Voice::Mourned) return Alert::Mood::Bad;
    return voice == Voice::Good ? Alert::Mood::Good : Alert::Mood::Plain;
}

std::string words_for(const EventLine& row, const LogEntry& entry, const Tuning& tuning) {
    const Event& event = entry.event;
    // Like events of one tick are worded alike, so that their alerts fold into one.
    const auto whim = static_cast<std::uint32_t>((entry.when.season * kDaysInSeason) + entry.when.day);
    const engine::ui::Phrase wording = engine::ui::vary(row.words, whim, entry.when.tick + entry.name);
    const std::string words =
        engine::ui::fill(wording, {{"n", figure(event.amount)},
                                   {"what", event.what},
                                   {"room", title_of(entry.room)},
                                   {"twin", twin_of(entry.room)},
                                   {"side", side_of(event.at.x < kKeepWidth / 2 ? 0 : 1)},
                                   {"sort", sort_in(event)}});
    return with_figures(about(entry.name, words), tuning);
}

}  // namespace

std::optional<Line> tell(const LogEntry& entry, const Tuning& tuning) {
    for (const EventLine& row : event_lines::kRows) {
        const bool fits = row.kind == entry.event.kind && (row.what == kNone || row.what == entry.event.what);
        if (!fits || !is_given(row.given, entry, tuning)) continue;
        return Line{words_for(row, entry, tuning), mood_of_voice(row.voice), row.voice >= Voice::Plain};
    }
    return std::nullopt;
}

}  // namespace afterglass::screens
