#include <cmath>

#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/screens.hpp"
#include "afterglass/screens/words/refusals.hpp"

// A-UI-3
namespace afterglass::screens {
namespace {

using Realm = Pointed::Realm;

/// Keeps the nearest of what it is offered, if any is within its reach.
template <class Thing>
struct Nearest {
    Spot to;
    double reach;
    std::optional<Thing> found{};

    void offer(Spot at, const Thing& thing) {
        if (!within(to, at, reach)) return;
        reach = apart(to.x, at.x);
        found = thing;
    }
};

std::optional<Command> ward_near(const Percept& seen, Spot spot) {
    constexpr double kReach = 6;
    Nearest<Command> nearest{spot, kReach};
    for (int stair = 0; stair < stair_count(seen.floors); ++stair) {
        nearest.offer(head_of(stair), WardStair{stair});
        nearest.offer(foot_of(stair), WardStair{stair});
    }
    for (const int rift : {0, 1}) nearest.offer(rift_spot(seen.floors, rift), WardRift{rift});
    return nearest.found;
}

bool tain_is_open(const Percept& seen) { return seen.phase() == Phase::Place || seen.dark(); }

/// A tap near one of the guide's marks lands on it, and any other on the nearest half step.
Spot landing_of(const Situation& now, const Desk& desk, Spot spot) {
    constexpr double kReach = 10;
    Nearest<Spot> nearest{spot, kReach};
    for (const Spot mark : targets_of_card(now, desk)) nearest.offer(mark, mark);
    return nearest.found.value_or(Spot{spot.level, std::round(spot.x * 2) / 2});
}

std::optional<Command> intended_in_tain(const Situation& now, const Desk& desk, Spot spot) {
    const Spot landing = landing_of(now, desk, spot);
    if (desk.tool == Tool::Candle) return PlaceCandle{landing};
    if (desk.tool == Tool::Ward) return ward_near(now.seen, spot);
    if (desk.shade == kNone) return std::nullopt;
    return Post{desk.shade, landing};
}

/// Nothing in a wall, or outside the keep.
std::optional<RoomKind> room_under(const Percept& seen, const Pointed& at) {
    const int room = room_at(at.spot);
    if (at.realm != Realm::Keep || room < 0 || room >= seen.room_count()) return std::nullopt;
    return seen.rooms[room].kind;
}

std::optional<Command> intended_by_day(const Percept& seen, const Desk& desk, const Pointed& at) {
    const SeenPerson* person = with_id(seen.living, desk.person);
    const Job job =
        at.realm == Realm::Yard ? Job::Mason : job_in(room_under(seen, at).value_or(RoomKind::BareHall));
    if (person == nullptr || job == Job::None || job == person->job) return std::nullopt;
    return Assign{person->id, job};
}

void tap_tain(const Percept& seen, Desk& desk, Steward& steward, Spot spot) {
    if (desk.tool == Tool::Ward) return refuse(desk, steward, kNothingToWard);
    desk.shade = shade_near(seen, spot).value_or(kNone);
    if (desk.shade == kNone) refuse(desk, steward, kNoShadeThere);
}

void tap_keep(const Percept& seen, Desk& desk, Steward& steward, const Pointed& at) {
    const std::optional<RoomKind> room = room_under(seen, at);
    if (at.person != kNone) {
        desk.person = at.person == desk.person ? kNone : at.person;
    } else if (room == RoomKind::BareHall && seen.phase() == Phase::Day) {
        desk.person = kNone;
        desk.panel = Panel::Build;
    } else if (desk.person != kNone && room && job_in(*room) == Job::None) {
        refuse(desk, steward, kNoJobThere);
    } else {
        desk.person = kNone;
    }
}

}  // namespace

std::optional<Id> shade_near(const Percept& seen, Spot spot, double reach) {
    Nearest<Id> nearest{spot, reach};
    for (const SeenShade& shade : seen.shades) {
        if (shade.housed()) nearest.offer(shade.walker.at, shade.id);
    }
    return nearest.found;
}

std::optional<Command> intended(const Situation& now, const Desk& desk, const Pointed& at) {
    if (now.watched || now.crossing || at.realm == Realm::Nowhere) return std::nullopt;
    if (at.realm != Realm::Tain) return intended_by_day(now.seen, desk, at);
    return tain_is_open(now.seen) ? intended_in_tain(now, desk, at.spot) : std::nullopt;
}

// A-LIGHT-3
bool wastes_a_candle(const Situation& now, const Command& command) {
    const auto* candle = std::get_if<PlaceCandle>(&command);
    const int deep = now.seen.floors - 1;
    if (candle == nullptr || candle->spot.level != deep || now.seen.check(command) != Refusal::None)
        return false;
    const int side = candle->spot.x < kKeepWidth / 2 ? 0 : 1;
    const auto behind_rift = [side](double x) { return side == 0 ? kRiftX[0] - x : x - kRiftX[1]; };
    // In some keeps a stair ends back there, and its foot is worth lighting.
    const bool lights_a_stair =
        deep > 0 && at_least(behind_rift(foot_of((2 * (deep - 1)) + side).x), now.tuning.light.rift_dark);
    return behind_rift(candle->spot.x) > 0 && !lights_a_stair;
}

void tap(const Situation& now, Desk& desk, Steward& steward, const Pointed& at) {
    if (now.crossing) return steward.skip_crossing();
    if (now.watched) return;
    if (const std::optional<Command> command = intended(now, desk, at)) {
        if (wastes_a_candle(now, *command)) return refuse(desk, steward, kBehindRift);
        if (give(desk, steward, *command)) desk.person = desk.shade = kNone;
    } else if (at.realm == Realm::Nowhere) {
        desk.person = desk.shade = kNone;
    } else if (at.realm != Realm::Tain) {
        if (now.seen.phase() != Phase::Night) tap_keep(now.seen, desk, steward, at);
    } else if (tain_is_open(now.seen)) {
        tap_tain(now.seen, desk, steward, at.spot);
    }
}

}  // namespace afterglass::screens
