#include "afterglass/screens/words/events.hpp"

#include "afterglass/screens/words/event_lines.hpp"
#include "afterglass/screens/words/glossary.hpp"
#include "afterglass/screens/words/names.hpp"

namespace afterglass::screens {
namespace {

bool is_given(Given given, const Event& event, const Percept& seen, const Tuning& tuning) {
    switch (given) {
        case Given::One: return event.amount == 1;
        case Given::Nothing: return at_most(event.amount, 0);
        case Given::NewMoon: return seen.calendar.day == kDaysInSeason;
        case Given::LongNight: return seen.long_night;
        case Given::LastCrack: return event.amount >= tuning.cracks_max;
        case Given::Outmatched: return !at_least(seen.defense, event.amount);
        case Given::Today: return event.what == seen.calendar.day;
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

Alert::Mood mood_of(Voice voice) {
    if (voice == Voice::Bad || voice == Voice::Mourned) return Alert::Mood::Bad;
    return voice == Voice::Good ? Alert::Mood::Good : Alert::Mood::Plain;
}

std::string words_for(const EventLine& row, const Event& event, const Percept& seen, const Tuning& tuning) {
    // Events of one kind in one tick are worded alike, so that their alerts fold into one.
    const auto whim = static_cast<std::uint32_t>(event.kind);
    const bool in_a_grip = event.kind == EventKind::Gripped || event.kind == EventKind::GripBroke;
    const bool in_keep = event.what >= 0 && event.what < seen.room_count();
    const RoomKind room = in_keep ? seen.rooms[event.what].kind : RoomKind::BareHall;
    // What happens in the dividing wall is put in the room before it.
    const int side = event.at.x < kKeepWidth / 2 ? 0 : 1;

    std::string words = engine::ui::fill(engine::ui::vary(row.words, whim, seen.calendar.elapsed),
                                         {{"n", figure(event.amount)},
                                          {"what", event.what},
                                          {"defense", figure(seen.defense)},
                                          {"room", title_of(room)},
                                          {"twin", twin_of(room)},
                                          {"here", twin_of(seen.rooms[(2 * event.at.level) + side].kind)},
                                          {"side", side_of(side)},
                                          {"sort", sort_in(event)}});
    const Life* life = life_of(seen, in_a_grip ? event.what : event.who);
    if (life != nullptr) words = about(*life, words);
    return with_figures(words, tuning);
}

}  // namespace

const Life* life_of(const Percept& seen, Id id) {
    if (const Life* person = with_id(seen.living, id)) return person;
    if (const Life* shade = with_id(seen.shades, id)) return shade;
    return seen.annals != nullptr ? with_id(seen.annals->book, id) : nullptr;
}

std::optional<Line> tell(const Event& event, const Percept& seen, const Tuning& tuning) {
    for (const EventLine& row : event_lines::kRows) {
        const bool fits = row.kind == event.kind && (row.what == kNone || row.what == event.what) &&
                          is_given(row.given, event, seen, tuning);
        if (fits) return Line{words_for(row, event, seen, tuning), mood_of(row.voice), row.voice >= Voice::Plain};
    }
    return std::nullopt;
}

}  // namespace afterglass::screens
