#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

int room_in(const State& state, const Tuning& tuning, const Mirror& mirror) {
    return std::max(0, tuning.mirrors[mirror.kind].places - shades_in(state, mirror.id));
}

/// From the middle of the Waking Room outward, the first that is clear of the others. In a crowd, any.
Spot waking_spot(const State& state, const Tuning& tuning) {
    const Spot middle = middle_of(kWakingRoom);
    const double gap = tuning.shade.wakes_apart;
    for (int i = 0;; ++i) {
        const int gaps = (i + 1) / 2;
        const Spot spot{middle.level, middle.x + (gaps * gap * (i % 2 == 0 ? 1 : -1))};
        if (room_at(spot) != kWakingRoom) break;
        const auto in_the_way = [&](const Shade& shade) {
            return shade.mirror != kNone && shade.post.level == spot.level &&
                   !at_least(apart(shade.post.x, spot.x), gap);
        };
        if (count_if(state.shades, in_the_way) == 0) return spot;
    }
    constexpr int kSpread = 7;
    constexpr int kSpots = 44;
    return {middle.level, floor_of(kWakingRoom).from + 2 + (state.shades.size() * kSpread % kSpots)};
}

}  // namespace

int shades_in(const State& state, Id mirror) {
    return count_if(state.shades, [mirror](const Shade& shade) { return shade.mirror == mirror; });
}

// A-DUSK-3
bool house(State& state, const Tuning& tuning, Shade& shade) {
    for (const Mirror& mirror : state.mirrors) {
        if (room_in(state, tuning, mirror) == 0) continue;
        stand(shade, waking_spot(state, tuning));
        shade.mirror = mirror.id;
        shade.kind = shade.true_kind;
        shade.unrest = 0;
        return true;
    }
    return false;
}

// A-MIR-1
void make_mirror(const Turn& turn, MirrorKind kind) {
    State& state = turn.state;
    const Mirror mirror{state.next_id++, kind};
    spend(state.stores.glass, turn.tuning.mirrors[kind].glass);
    state.mirrors.push_back(mirror);
    turn.tell({EventKind::MirrorMade, mirror.id, code_of(kind)});
}

void lose_mirror(const Turn& turn, Id mirror, Ending ending) {
    const auto inside =
        ids_of(turn.state.shades, [mirror](const Shade& shade) { return shade.mirror == mirror; });
    for (const Id shade : inside) depart(turn, shade, ending);
    drop(turn.state.mirrors, mirror);
}

// A-MIR-2, A-MIR-3
void break_mirror(const Turn& turn, Id mirror) {
    State& state = turn.state;
    turn.tell({EventKind::MirrorBroken, mirror, code_of(with_id(state.mirrors, mirror)->kind)});
    state.dread = std::max(0, state.dread - shades_in(state, mirror));
    state.bad_luck = turn.tuning.rite.bad_luck_days;
    lose_mirror(turn, mirror, Ending::Freed);
}

}  // namespace afterglass
