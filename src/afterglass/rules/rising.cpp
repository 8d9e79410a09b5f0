#include "afterglass/rules/by_night.hpp"
#include "afterglass/rules/year.hpp"

namespace afterglass {
namespace {

bool both_sealed(const Wards& wards) { return wards.rifts[0] && wards.rifts[1]; }

// A-WEEP-2: any dark step is as likely as another.
std::optional<Spot> weeping_spot(const Turn& turn, const Light& light, core::Random luck) {
    const Haunts places = weeping_places(turn.state, turn.tuning, light);
    double width = 0;
    for (const Stretch& dark : places) width += dark.width();
    double along = luck.unit() * width;
    for (const Stretch& dark : places) {
        if (at_most(along, dark.width())) return Spot{dark.level, dark.from + along};
        along -= dark.width();
    }
    return std::nullopt;
}

// A-YEAR-1
double health_of(const Turn& turn, UnlitKind kind) {
    const Calendar& calendar = turn.state.calendar;
    const double health = turn.tuning.unlit[kind].health;
    if (kind == UnlitKind::Maw) return health * compounded(turn.tuning.maw_hardness, calendar.season);
    return kind == UnlitKind::Hollow ? health * hardness(calendar, turn.tuning) : health;
}

void rise(const Turn& turn, Unlit unlit, Spot at) {
    unlit.id = turn.state.next_id++;
    unlit.health = unlit.full_health = health_of(turn, unlit.kind);
    unlit.walker = {.at = at, .to = at.x};
    if (unlit.kind == UnlitKind::Maw) unlit.aim = Aim::Emerge;
    turn.state.unlit.push_back(unlit);
    const bool seeped = unlit.kind == UnlitKind::Creeper && unlit.rift == kNone;
    turn.tell({seeped ? EventKind::Seeped : EventKind::UnlitRose, unlit.id, code_of(unlit.kind), 0, at});
}

void arrive(const Turn& turn, const Light& light, const Arrival& arrival) {
    const State& state = turn.state;
    const auto spot = arrival.kind == UnlitKind::Weeper ? weeping_spot(turn, light, {arrival.luck})
                                                        : seep_spot(state, turn.tuning, light, arrival);
    const int rift = open_rift(state.wards, arrival.rift);
    rise(turn, {.kind = arrival.kind, .hunter = arrival.hunter, .rift = spot ? kNone : rift},
         spot.value_or(rift_spot(state.floors, rift)));
}

void announce_tides(const Turn& turn) {
    const State& state = turn.state;
    const Ticks lead = share_of(state.calendar.dark_ticks, turn.tuning.tide.spread);
    for (int j = 0; j < state.forecast.tides.size(); ++j) {
        const Tide& tide = state.forecast.tides[j];
        if (state.calendar.dark_tick != std::max(1, tide.at - lead) || tide.creepers == 0) continue;
        turn.tell({EventKind::TideRose, kNone, j, static_cast<double>(tide.creepers)});
    }
}

}  // namespace

int open_rift(const Wards& wards, int rift) {
    return wards.rifts[rift] && !both_sealed(wards) ? 1 - rift : rift;
}

// A-TIDE-4, A-WARD-2
std::optional<Spot> seep_spot(const Keep& keep, const Tuning& tuning, const Light& light,
                              const Arrival& arrival) {
    if (arrival.kind != UnlitKind::Creeper || !(arrival.seeper || both_sealed(keep.wards)))
        return std::nullopt;
    core::Random luck{arrival.luck};
    if (const auto rooms = seep_rooms(keep, light); !rooms.empty()) {
        const Spot middle = middle_of(any_of(luck, rooms));
        return Spot{middle.level, middle.x + luck.within({-kRoomWidth / 4, kRoomWidth / 4})};
    }
    if (!both_sealed(keep.wards)) return std::nullopt;

    core::FixedList<Spot, kMostFloors + kMostCandles> gaps;
    for (int level = 1; level < keep.floors; ++level) {
        light.each_dark({level, kLeftWall, kRightWall}, [&](Stretch dark) {
            if (at_least(dark.width(), tuning.tide.seep_width)) gaps.push_back({level, dark.middle()});
        });
    }
    if (gaps.empty()) return std::nullopt;
    return any_of(luck, gaps);
}

core::FixedList<int, kMostRooms> seep_rooms(const Keep& keep, const Light& light) {
    core::FixedList<int, kMostRooms> rooms;
    for (int room = 2; room < keep.room_count(); ++room) {
        const Stretch floor = floor_of(room);
        if (light.crossed({floor.level, floor.from}, floor.to) == 0) rooms.push_back(room);
    }
    return rooms;
}

// A-WRAITH-1
void raise_wraiths(const Turn& turn) {
    for (const Shade& shade : turn.state.shades) {
        if (shade.kind != ShadeKind::Wraith) continue;
        rise(turn, {.kind = UnlitKind::Wraith, .hunter = true, .soul = shade.id}, middle_of(kWakingRoom));
    }
}

void raise_arrivals(const Turn& turn, const Light& light) {
    announce_tides(turn);
    auto& arrivals = turn.state.fate.arrivals;
    while (!arrivals.empty() && arrivals[arrivals.size() - 1].at <= turn.state.calendar.dark_tick) {
        arrive(turn, light, arrivals[arrivals.size() - 1]);
        arrivals.resize(arrivals.size() - 1);
    }
}

}  // namespace afterglass
