#include "afterglass/bots/turn.hpp"

namespace afterglass::bots {
namespace {

constexpr std::array kBuildOrder{
    RoomKind::Barracks, RoomKind::Chapel,   RoomKind::Chandlery, RoomKind::Glazier, RoomKind::Infirmary,
    RoomKind::Barracks, RoomKind::Quarters, RoomKind::Forge,     RoomKind::Granary, RoomKind::Cellar};

void build_what_it_can(const Turn& turn) {
    // A bare hall is refused too.
    for (bool built = true; built;) built = turn.send(Build{next_to_build(turn)});
}

bool is_outmatched(const Percept& seen) {
    return seen.raid.stage == RaidStage::Sighted && !at_least(seen.defense, seen.raid.strength);
}

/// A threat lasts until the raid strikes. If it ended once the guards were enough, they would leave again.
void meet_the_raid(const Turn& turn) {
    bool& threatened = turn.pilot.threatened;
    threatened = turn.seen.raid.stage == RaidStage::Sighted && (threatened || is_outmatched(turn.seen));
    assign_jobs(turn);
    if (is_outmatched(turn.seen)) turn.send(WardGate{});
}

// A-AUTO-3
void fight_fires(const Turn& turn) {
    const Percept& seen = turn.seen;
    const BlazeTuning& blaze = turn.tuning.blaze;
    for (int room = 0; room < seen.room_count(); ++room) {
        if (!seen.rooms[room].burning()) continue;
        turn.send(SendYard{room});
        const auto present = static_cast<double>(std::ranges::count(seen.living, room, &SeenPerson::room));
        if (at_most(blaze.dousing * present, blaze.growth)) turn.send(RingBell{room});
    }
}

// A-AUTO-9: Break.
void avert_censure(const Turn& turn) {
    const int too_much = turn.seen.dread - turn.tuning.church.censures_from + 1;
    if (too_much <= 0) return;
    const SeenMirror* mirror = best_of(
        turn.seen.mirrors, [&](const SeenMirror& each) { return each.shades >= too_much; },
        [](const SeenMirror& each) { return -each.shades; });
    if (mirror != nullptr) turn.send(BreakMirror{mirror->id});
}

// A-AUTO-3
void face_the_church(const Turn& turn) {
    if (turn.seen.inspection_day != turn.seen.calendar.day) return;
    while (turn.seen.dread >= turn.tuning.church.warns_from) {
        if (!turn.send(HoldVigil{})) break;
    }
    if (turn.plays(Variant::Break)) avert_censure(turn);
}

}  // namespace

// A-AUTO-1
RoomKind next_to_build(const Turn& turn) {
    if (turn.seen.next_room() == kNone) return RoomKind::BareHall;
    core::PerEnum<RoomKind, int> standing;
    for (int room = 0; room < turn.seen.room_count(); ++room) ++standing[turn.seen.rooms[room].kind];
    for (const RoomKind kind : kBuildOrder) {
        if (kind == RoomKind::Quarters && (!turn.seen.crowded || turn.plays(Variant::NoQuarters))) continue;
        if (standing[kind]-- == 0) return kind;
    }
    return RoomKind::BareHall;
}

// A-AUTO-3
void make_room_for_the_dead(const Turn& turn) {
    const Percept& seen = turn.seen;
    // A-AUTO-9: Step.
    if (turn.plays(Variant::Step) &&
        std::ranges::count(seen.mirrors, MirrorKind::Great, &Mirror::kind) == 0) {
        turn.send(MakeMirror{MirrorKind::Great});
        return;
    }
    if (seen.free_places > (seen.bodies.empty() ? 0 : 1)) return;
    if (!turn.send(MakeMirror{MirrorKind::Pier})) turn.send(MakeMirror{MirrorKind::Hand});
}

void run_the_day(const Turn& turn) {
    build_what_it_can(turn);
    meet_the_raid(turn);
    call_on_the_dead(turn);
    make_room_for_the_dead(turn);
    fight_fires(turn);
    face_the_church(turn);
}

}  // namespace afterglass::bots
