#include "afterglass/screens/guide/course.hpp"

#include <algorithm>

#include "afterglass/screens/words/lessons.hpp"

namespace afterglass::screens {
namespace {

static_assert(std::ranges::equal(kLessonWords, core::every<Lesson>(), {}, &LessonWords::lesson));

constexpr double kJobsFrom = 0.15;
constexpr double kBuildingFrom = 0.2;
/// After this, a card on jobs would leave too little of the day to build in.
constexpr double kJobsUntil = 0.45;
constexpr double kGripsAfterSeconds = 3;
constexpr double kGutteringWax = 15;
/// A candle's least reach is 11, so a shade this near to the spot shares the light of one that stands on it.
constexpr double kNearTheLine = 9;

bool into_day(const Percept& seen, double share) {
    return seen.phase() == Phase::Day && seen.calendar.tick >= share_of(seen.calendar.day_ticks, share);
}

bool has_a(const Percept& seen, RoomKind kind) { return seen.count_of(kind) > 0; }

bool can_build(const Percept& seen, RoomKind kind) {
    return !has_a(seen, kind) && seen.check(Build{kind}) == Refusal::None;
}

bool has_told(const Percept& seen, EventKind kind) {
    return std::ranges::find(seen.events, kind, &Event::kind) != seen.events.end();
}

double wax_on_line(const Percept& seen, int side) {
    double wax = 0;
    for (const SeenCandle& candle : seen.candles) {
        if (candle.span.holds(line_spot(seen.floors, side))) wax = std::max(wax, candle.wax);
    }
    return wax;
}

bool gutters(const Percept& seen, int side) {
    const double wax = wax_on_line(seen, side);
    const Ticks night_left = seen.calendar.dark_ticks - seen.calendar.dark_tick;
    return wax < kGutteringWax && to_seconds(night_left) > wax + kGripsAfterSeconds;
}

/// The line's spots of which something is so.
template <class Test>
Spots line_spots_where(const Percept& seen, Test test) {
    Spots spots;
    for (const int side : {0, 1}) {
        if (test(side)) spots.push_back(line_spot(seen.floors, side));
    }
    return spots;
}

bool can_man_the_line(const Percept& seen) { return std::ranges::count_if(seen.shades, &Shade::housed) >= 2; }

const SeenUnlit* first_maw(const Percept& seen) {
    const auto* maw = std::ranges::find(seen.unlit, UnlitKind::Maw, &SeenUnlit::kind);
    return maw != seen.unlit.end() ? maw : nullptr;
}

/// By way of the spare hand who would guard best, while the Barracks has a place.
std::vector<std::string> way_to_a_guard(const Percept& seen, const Tuning& tuning) {
    const auto fitness = [&](const Person& person) {
        const bool spare = person.job == Job::Mason || person.job == Job::None;
        return spare && seen.check(Assign{person.id, Job::Guard}) == Refusal::None
                   ? tuning.alive(person.trait).power[Job::Guard]
                   : 0;
    };
    const auto* best = std::ranges::max_element(seen.living, {}, fitness);
    if (best == seen.living.end() || fitness(*best) == 0) return {"open-phase"};
    return {"job-guard", "person-" + std::to_string(best->id), "open-people"};
}

std::vector<Term> terms_of(Lesson lesson) {
    const LessonWords& words = words_of(lesson);
    return terms_in(std::string(words.why).append(words.deed));
}

}  // namespace

bool line_is_lit(const Percept& seen, int side) { return wax_on_line(seen, side) > 0; }

bool line_is_manned(const Percept& seen, int side) {
    return std::ranges::any_of(seen.shades, [&](const Shade& shade) {
        return shade.housed() && within(shade.post, line_spot(seen.floors, side), kNearTheLine);
    });
}

bool pauses(Lesson lesson) {
    using enum Lesson;
    constexpr std::array kPausing{Welcome, Raid, Fire, Grips, Guttering, Inspection, Maw, Hollow};
    return std::ranges::find(kPausing, lesson) != kPausing.end();
}

bool needs_the_picture(Lesson lesson) {
    return lesson == Lesson::Fire || lesson == Lesson::Guttering || lesson == Lesson::Maw;
}

std::optional<Tool> tool_for_spots(Lesson lesson) {
    switch (lesson) {
        case Lesson::Light:
        case Lesson::LightAgain:
        case Lesson::Guttering:
        case Lesson::Weepers: return Tool::Candle;
        case Lesson::Posts: return Tool::Move;
        default: return std::nullopt;
    }
}

bool is_due(Lesson lesson, const Percept& seen, const Tuning& tuning) {
    const bool by_day = seen.phase() == Phase::Day;
    const bool at_night = seen.phase() == Phase::Night;
    const bool placing = seen.phase() == Phase::Place;
    const bool has_candle = at_least(seen.stores.candles, 1);
    switch (lesson) {
        case Lesson::Welcome: return by_day;
        case Lesson::Jobs: return into_day(seen, kJobsFrom) && !into_day(seen, kJobsUntil);
        case Lesson::Building: return into_day(seen, kBuildingFrom) && can_build(seen, RoomKind::Barracks);
        case Lesson::Guards: return by_day && has_a(seen, RoomKind::Barracks);
        case Lesson::Supplies:
            return by_day && seen.calendar.day > 1 && has_a(seen, RoomKind::Barracks) &&
                   can_build(seen, RoomKind::Chapel);
        case Lesson::Raid: return by_day && seen.raid.stage == RaidStage::Sighted;
        case Lesson::Fire: return by_day && std::ranges::any_of(seen.rooms, &Room::burning);
        case Lesson::Crypt: return seen.phase() == Phase::Crypt;
        case Lesson::Rifts:
        case Lesson::VeilMirrors:
        case Lesson::NightWork: return placing;
        case Lesson::Light: return placing && has_candle;
        case Lesson::LightAgain: return placing && has_candle && seen.calendar.day > 1;
        case Lesson::Posts: return placing && can_man_the_line(seen);
        case Lesson::Weepers: return placing && seen.forecast.weepers > 0;
        case Lesson::Grips: return at_night && seen.calendar.dark_tick >= to_ticks(kGripsAfterSeconds);
        case Lesson::Guttering:
            return at_night && has_candle && seen.calendar.dark_tick >= to_ticks(kGripsAfterSeconds) &&
                   (gutters(seen, 0) || gutters(seen, 1));
        case Lesson::Rite: return seen.phase() == Phase::Dawn;
        case Lesson::Traits: return seen.phase() == Phase::Dawn && tuning.traits;
        case Lesson::Keepsakes:
            return seen.phase() == Phase::Dawn && seen.calendar.day > 1 &&
                   std::ranges::any_of(seen.shades, &Shade::housed);
        case Lesson::Inspection: return by_day && seen.inspection_day != 0;
        case Lesson::Maw: return at_night && first_maw(seen) != nullptr;
        case Lesson::Hollow: return by_day && seen.calendar.day == kDaysInSeason;
        default: return false;
    }
}

bool is_acted_on(Lesson lesson, const Percept& seen) {
    switch (lesson) {
        case Lesson::Jobs: return has_told(seen, EventKind::Assigned);
        case Lesson::Guards: {
            const SeenJob& guards = seen.jobs[Job::Guard];
            return guards.places > 0 && guards.living >= guards.places;
        }
        case Lesson::Fire: return has_told(seen, EventKind::YardSent) || has_told(seen, EventKind::BellRung);
        case Lesson::Light:
        case Lesson::LightAgain: return line_is_lit(seen, 0) && line_is_lit(seen, 1);
        case Lesson::Posts: return line_is_manned(seen, 0) && line_is_manned(seen, 1);
        case Lesson::Inspection: return has_told(seen, EventKind::VigilHeld) && seen.calendar.tick > 0;
        default: return false;
    }
}

std::optional<Lesson> next_lesson(const Situation& now, const Preferences& learnt) {
    if (!learnt.guide || now.watched || now.seen.calendar.season != 1) return std::nullopt;
    std::optional<Lesson> first;
    for (const Lesson lesson : core::every<Lesson>()) {
        if (learnt.lessons_given[lesson] || !is_due(lesson, now.seen, now.tuning)) continue;
        if (pauses(lesson)) return lesson;
        if (!first && !is_acted_on(lesson, now.seen)) first = lesson;
    }
    return first;
}

Spots spots_of(Lesson lesson, const Percept& seen) {
    Spots spots;
    switch (lesson) {
        case Lesson::Rifts:
            for (const int side : {0, 1}) spots.push_back(rift_spot(seen.floors, side));
            break;
        case Lesson::VeilMirrors:
            for (const Spot mirror : kVeilMirrors) spots.push_back(mirror);
            break;
        case Lesson::Light:
        case Lesson::LightAgain:
            return line_spots_where(seen, [&](int side) { return !line_is_lit(seen, side); });
        case Lesson::Posts:
            return line_spots_where(seen, [&](int side) { return !line_is_manned(seen, side); });
        case Lesson::Guttering: return line_spots_where(seen, [&](int side) { return gutters(seen, side); });
        case Lesson::Weepers:
            for (int room = 0; room < seen.room_count() && !spots.full(); ++room) {
                if (seen.rooms[room].kind == weeping_room(seen)) spots.push_back(middle_of(room));
            }
            break;
        case Lesson::Maw:
            if (const SeenUnlit* maw = first_maw(seen)) spots.push_back(maw->at);
            break;
        default: break;
    }
    return spots;
}

std::vector<std::string> controls_of(Lesson lesson, const Percept& seen, const Tuning& tuning) {
    switch (lesson) {
        case Lesson::Welcome: return {"guide-next"};
        case Lesson::Jobs: return {"open-people"};
        case Lesson::Guards: return way_to_a_guard(seen, tuning);
        case Lesson::Building: return {"build-barracks", "open-build"};
        case Lesson::Supplies: return {"build-chapel", "open-build"};
        case Lesson::Raid:
            if (at_least(seen.defense, seen.raid.strength)) return {"open-phase"};
            if (!has_a(seen, RoomKind::Barracks)) return {"build-barracks", "open-build"};
            return way_to_a_guard(seen, tuning);
        case Lesson::Fire: return {"send-yard-", "day-send-yard-", "open-phase"};
        case Lesson::Crypt: return {"cross"};
        case Lesson::Rifts: return {"flip"};
        case Lesson::Light:
        case Lesson::LightAgain:
        case Lesson::Guttering:
        case Lesson::Grips:
        case Lesson::Weepers: return {"tool-candle"};
        case Lesson::Posts:
        case Lesson::Maw: return {"tool-move"};
        case Lesson::NightWork: return {"begin-night"};
        case Lesson::Rite: return {"dread"};
        case Lesson::Traits: return {"begin-day"};
        case Lesson::Keepsakes: return {"remember-", "open-phase"};
        case Lesson::Inspection: return {"hold-vigil", "open-phase"};
        case Lesson::VeilMirrors: return {"cracks"};
        case Lesson::Hollow: return {"store-essence"};
        default: return {};
    }
}

std::vector<Term> unexplained_in(Lesson lesson, const Preferences& learnt) {
    const std::vector<Term> explained = terms_in(words_of(lesson).explains);
    std::vector<Term> terms = terms_of(lesson);
    std::erase_if(terms, [&](Term term) {
        return learnt.words_met[term] || std::ranges::find(explained, term) != explained.end();
    });
    return terms;
}

void strike_off(Lesson lesson, Preferences& learnt) {
    learnt.lessons_given[lesson] = true;
    for (const Term term : terms_of(lesson)) learnt.words_met[term] = true;
}

}  // namespace afterglass::screens
