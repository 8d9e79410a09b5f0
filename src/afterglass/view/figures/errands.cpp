#include "afterglass/view/figures/errands.hpp"

#include <algorithm>

#include "afterglass/view/rooms/places.hpp"

namespace afterglass::view::figures {
namespace {

// Those who are sent to one place spread out in it. A place is a room, or one of these.
constexpr int kYardPlace = kMostRooms;
constexpr int kGatePlace = kMostRooms + 1;

constexpr int kBedsInQuarters = 4;
constexpr int kGuardsOutside = 3;
constexpr float kGuardsApart = 8;

struct Calling {
    int place = 0;
    Task task = Task::Wait;
};

struct Bench {
    float x = 0;  ///< From the left edge of a room that is not mirrored.
    int facing = 1;
};

// Where the first three stand, clear of the furniture. In the order of RoomKind, as far as it has workers.
constexpr std::array<std::array<Bench, 3>, 7> kBenches{{
    {{{27, 1}, {13, 1}, {3, 1}}},
    {{{13, 1}, {36, -1}, {3, 1}}},
    {{{20, -1}, {44, -1}, {32, -1}}},
    {{{15, 1}, {35, -1}, {3, 1}}},
    {{{17, -1}, {27, 1}, {39, 1}}},
    {{{15, -1}, {25, 1}, {38, 1}}},
    {{{21, 1}, {39, -1}, {4, 1}}},
}};

// They keep clear of the slabs, and the last look on from the doorway.
constexpr std::array<Bench, 5> kPews{{{39, -1}, {-3, 1}, {46, -1}, {-10, 1}, {-17, 1}}};

// The bunks of the Quarters, as their middles and their heights.
constexpr std::array<Vec, kBedsInQuarters> kBunkBeds{{{7, 2}, {37, 2}, {7, 11}, {37, 11}}};

int first_room_of(const Percept& seen, RoomKind kind) {
    for (int room = 0; room < seen.room_count(); ++room) {
        if (seen.rooms[room].kind == kind) return room;
    }
    return 0;
}

int bedroom_of(const Percept& seen, const SeenPerson& person, int in_roster) {
    for (int room = 0; room < seen.room_count(); ++room) {
        if (seen.rooms[room].kind != RoomKind::Quarters) continue;
        if (in_roster < kBedsInQuarters) return room;
        in_roster -= kBedsInQuarters;
    }
    return person.room != kNone ? person.room : 0;
}

Calling calling_of(const Percept& seen, int in_roster, bool gate_threatened) {
    const SeenPerson& person = seen.living[in_roster];
    const int workplace = person.room != kNone ? person.room : kYardPlace;
    if (seen.phase() == Phase::Crypt) {
        const bool bereft = with_id(seen.bodies, person.partner) != nullptr;
        return bereft || person.job == Job::Priest ? Calling{kWakingRoom, Task::Mourn}
                                                   : Calling{workplace, Task::Wait};
    }
    if (seen.phase() != Phase::Day) return {bedroom_of(seen, person, in_roster), Task::Sleep};
    if (person.room != kNone && seen.rooms[person.room].burning()) return {person.room, Task::Douse};
    if (gate_threatened && person.job == Job::Guard) return {kGatePlace, Task::Defend};
    const bool ruined = person.room != kNone && seen.rooms[person.room].scorched;
    return {workplace, ruined ? Task::Wait : Task::Work};
}

/// Evenly along a stretch, facing its middle.
Station spread(int level, float left, float width, int rank, int count) {
    const float share = (static_cast<float>(rank) + 0.5F) / static_cast<float>(count);
    return {level, static_cast<float>(engine::whole(left + (width * share))), share <= 0.5F ? 1 : -1};
}

bool in_a_bunk(const Percept& seen, Calling calling) {
    return calling.task == Task::Sleep && seen.rooms[calling.place].kind == RoomKind::Quarters;
}

Station station_of(const Percept& seen, Calling calling, int rank, int count) {
    if (calling.place == kGatePlace) {
        const int inside = rank < kGuardsOutside ? 0 : 1;
        return {0, front_line(seen) + (kGuardsApart * static_cast<float>(rank + inside)), -1};
    }
    if (calling.place == kYardPlace) return spread(kYardLevel, kYard.x, kYard.w, rank, count + (count % 2));

    const Rect box = room_box(calling.place);
    const auto left = static_cast<float>(box.x);
    const int level = level_of_room(calling.place);
    const RoomKind kind = seen.rooms[calling.place].kind;
    const Job job = job_in(kind);
    if (calling.task == Task::Mourn)
        return {level, left + kPews[rank % kPews.size()].x, kPews[rank % kPews.size()].facing};
    if (calling.task == Task::Douse) {
        // From both ends, where the flames do not hide them.
        const int inward = 3 + (7 * (rank / 2) % 20);
        return rank % 2 == 0 ? Station{level, static_cast<float>(box.x + inward), 1}
                             : Station{level, static_cast<float>(box.right() - 1 - inward), -1};
    }
    const bool bunked = in_a_bunk(seen, calling);
    if (calling.task == Task::Sleep && !bunked) return {level, spread(level, left + 3, 42, rank, count).x, 1};
    if (!bunked && (calling.task != Task::Work || job == Job::None || count > 3))
        return spread(level, left, kRoomWidth, rank, count + (count % 2));
    const Bench bench = bunked ? Bench{kBunkBeds[rank % kBedsInQuarters].x, 1}
                               : kBenches[static_cast<std::size_t>(job)][rank];
    if (rooms::is_mirrored(kind, calling.place))
        return {level, static_cast<float>(box.right() - 1) - bench.x, -bench.facing};
    return {level, left + bench.x, bench.facing};
}

}  // namespace

std::array<Errand, kMostLiving> errands_of(const Percept& seen, bool gate_threatened) {
    std::array<Calling, kMostLiving> callings{};
    std::array<int, kGatePlace + 1> counts{};
    for (int i = 0; i < seen.living.size(); ++i) {
        callings[i] = calling_of(seen, i, gate_threatened);
        ++counts[callings[i].place];
    }
    std::array<Errand, kMostLiving> errands{};
    std::array<int, kGatePlace + 1> ranks{};
    for (int i = 0; i < seen.living.size(); ++i) {
        const int place = callings[i].place;
        const int rank = ranks[place]++;
        errands[i] = {station_of(seen, callings[i], rank, counts[place]), callings[i].task,
                      in_a_bunk(seen, callings[i]) ? engine::whole(kBunkBeds[rank % kBedsInQuarters].y) : 0};
    }
    return errands;
}

float front_line(const Percept& seen) {
    const int outside = std::min(seen.jobs[Job::Guard].living, kGuardsOutside);
    return kGateX + 2 - (kGuardsApart * static_cast<float>(outside));
}

Station helpers_station(const Percept& seen, Job job, int rank) {
    const float along = 43 - (9 * static_cast<float>(rank % 5));
    if (!has_room(job)) return {kYardLevel, kYard.x + along, -1};
    const int room = first_room_of(seen, room_for(job));
    return {level_of_room(room), static_cast<float>(room_box(room).x) + along, -1};
}

}  // namespace afterglass::view::figures
