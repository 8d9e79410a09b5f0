#include <utility>

#include "afterglass/rules/fields.hpp"
#include "afterglass/rules/turn.hpp"

// A reader asks this even of a state with a field out of range, so nothing here trusts an index.
namespace afterglass {
namespace {

bool is_in_a_room(const Keep& keep, Spot spot) { return spot.level < keep.floors && room_at(spot) != kNone; }

bool is_sound(const Keep& keep, const Walker& walker) {
    if (walker.at.level >= keep.floors || walker.climb_left > walker.climb) return false;
    if (walker.stair == kNone) return !walker.on_stair();
    const int above = walker.at.level - (walker.stair / 2);
    return walker.stair < stair_count(keep.floors) && (above == 0 || above == 1);
}

bool has_sound_target(const Keep& keep, const Unlit& unlit) {
    const auto one_of = [&](int count) { return unlit.target >= 0 && unlit.target < count; };
    switch (unlit.aim) {
        case Aim::Veil: return one_of(2);
        case Aim::Room: return one_of(keep.room_count());
        case Aim::Ward: return one_of(stair_count(keep.floors));
        default: return true;
    }
}

const char* fault_in_calendar(const State& state) {
    const Calendar& calendar = state.calendar;
    if (calendar.day == 0 && state.phase() != Phase::Dawn) return "only a season's opening rite is on day 0";
    if (calendar.day == kDaysInSeason && state.phase() == Phase::Dawn) return "the last night has no dawn";
    if (state.eclipsed && state.phase() != Phase::Day) return "an eclipse needs a day";
    const bool may_be_drawn = state.at_dusk() || state.dark() || state.phase() == Phase::Over;
    if (!may_be_drawn && state.forecast != Forecast{}) return "a night is drawn before its dusk";
    if (state.at_dusk() && !state.unlit.empty()) return "the Unlit have risen before the night";
    if (state.living.empty() != (state.loss == Loss::NobodyLeft) && state.loss != Loss::VeilBroke) {
        return "the roster and the loss disagree";
    }
    return (state.loss != Loss::None) == (state.phase() == Phase::Over) ? nullptr
                                                                        : "the phase and the loss disagree";
}

const char* fault_in_shade(const State& state, const Shade& shade) {
    if (!is_in_a_room(state, shade.post) || !is_sound(state, shade.walker))
        return "a shade is outside the keep";
    if (shade.housed() != (with_id(state.mirrors, shade.mirror) != nullptr))
        return "a shade and its mirror disagree";
    if (!shade.housed() && shade.help != Help::None) return "a shade with no mirror helps by day";
    const int grips = count_if(
        state.unlit, [&](const Unlit& unlit) { return unlit.aim == Aim::Grip && unlit.target == shade.id; });
    if (grips != (shade.held ? 1 : 0)) return "a shade and the Unlit disagree on a grip";
    return is_open_to(shade.choice, shade.kind) ? nullptr : "a shade's choice does not suit its kind";
}

// Everyone and everything that is in the keep now. A page of the Book shares its id with its body or shade.
const char* fault_in_ids(const State& state) {
    core::FixedList<Id, kMostLiving + kMostBodies + kMostShades + kMostMirrors + kMostCandles + kMostUnlit>
        ids;
    const auto gather = [&](const auto& list) {
        for (const auto& item : list) ids.push_back(item.id);
    };
    gather(state.living);
    gather(state.bodies);
    gather(state.shades);
    gather(state.mirrors);
    gather(state.candles);
    gather(state.unlit);
    for (const Page& page : state.annals.book) {
        const bool here =
            with_id(state.bodies, page.id) != nullptr || with_id(state.shades, page.id) != nullptr;
        if (here != (page.ending == Ending::None)) return "a page of the Book and its dead disagree";
        if (with_id(state.annals.book, page.id) != &page) return "two pages of the Book share an id";
        if (!here && ids.contains(page.id)) return "an id is used twice";
        if (page.id >= state.next_id || page.partner >= state.next_id) return "an id has not been given out";
    }
    for (const Id& id : ids) {
        if (id >= state.next_id) return "an id has not been given out";
        if (std::find(&id + 1, std::as_const(ids).end(), id) != ids.end()) return "an id is used twice";
    }
    return nullptr;
}

// A partner, or a shade that struck a blow, may be gone for good. What is named here may not.
const char* fault_in_references(const State& state) {
    const auto lacks_a_page = [&](const Life& life) {
        return with_id(state.annals.book, life.id) == nullptr;
    };
    if (count_if(state.bodies, lacks_a_page) + count_if(state.shades, lacks_a_page) > 0)
        return "one of the dead has no page in the Book";
    for (const Person& person : state.living) {
        if (person.partner >= state.next_id || person.partner == person.id)
            return "a partner has never lived";
        if (person.sent_to >= state.room_count()) return "someone is sent to a room that is not there";
    }
    for (const Shade& shade : state.shades) {
        if (!shade.housed() && shade.mirror != kNone) return "a shade and its mirror disagree";
    }
    for (const Unlit& unlit : state.unlit) {
        if ((unlit.kind == UnlitKind::Wraith) != (with_id(state.shades, unlit.soul) != nullptr))
            return "a Wraith and its shade disagree";
        if (unlit.aim == Aim::Grip && with_id(state.shades, unlit.target) == nullptr)
            return "one of the Unlit grips a shade that is not there";
    }
    return nullptr;
}

}  // namespace

const char* fault_in(const State& state) {
    if (state.floors < 1 || state.floors > kMostFloors) return nullptr;
    if (const char* fault = fault_in_calendar(state)) return fault;
    for (const Shade& shade : state.shades) {
        if (const char* fault = fault_in_shade(state, shade)) return fault;
    }
    for (const Candle& candle : state.candles) {
        if (!is_in_a_room(state, candle.spot)) return "a candle is outside the keep";
    }
    for (const Unlit& unlit : state.unlit) {
        if (!is_sound(state, unlit.walker)) return "one of the Unlit is outside the keep";
        if (!has_sound_target(state, unlit)) return "one of the Unlit is after what is not there";
    }
    if (const char* fault = fault_in_ids(state)) return fault;
    return fault_in_references(state);
}

}  // namespace afterglass
