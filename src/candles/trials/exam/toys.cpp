#include <algorithm>

#include "candles/rules/house/geometry.hpp"
#include "candles/trials/exam/props.hpp"
#include "core/names.hpp"

namespace candles::trials::exam {
namespace {

bool holds_toy(const State& state, int id) {
    return state.kid.toy == id && state.toys[id].phase == ToyPhase::Held;
}

void want_never_dropped(Marker& mark, int id) {
    mark.want(!mark.ever([id](const State& state) { return !holds_toy(state, id); }),
              "the kid let go of its toy");
}

void picks_up(Draft& draft, const Spot& spot, int id) {
    draft.lasts(0.8);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [id](Marker& mark) {
        mark.want(holds_toy(mark.last(), id), "the kid did not pick the toy up");
    };
}

void passes_with_full_hands(Draft& draft, const Spot& spot, int id) {
    const int held = (id + 1) % kToyCount;
    draft.lasts(0.8);
    hand_kid(draft.scene, held);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [id, held, toy = spot.to](Marker& mark) {
        want_never_dropped(mark, held);
        mark.want(!mark.ever([id](const State& state) { return state.toys[id].phase != ToyPhase::Resting; }),
                  "the kid took a second toy");
        mark.under("passed {} m from the toy", mark.nearest(Body::Kid, toy), kTuning.toy.reach);
    };
}

void carries(Draft& draft, const Spot& spot, int id) {
    draft.lasts(1);
    hand_kid(draft.scene, id);
    draft.kid = holding({.stick = spot.way()});
    draft.check = [id](Marker& mark) {
        double furthest = 0;
        for (int step = 1; step <= mark.steps(); ++step) {
            const State& state = mark.after(step);
            furthest = std::max(furthest, distance(state.toys[id].position, state.kid.position));
        }
        want_never_dropped(mark, id);
        mark.under("the toy trailed by {} m", furthest, 0.8);
        mark.over("ran {} m", length(mark.moved(Body::Kid)), 1.5);
    };
}

void throws(Draft& draft, int id, const Setter& setter) {
    draft.lasts(1.2);
    hand_kid(draft.scene, id);
    draft.kid = holding(kThrow);
    draft.check = [id, truth = setter.truth_of(draft).toys[id].position](Marker& mark) {
        const Toy& toy = mark.last().toys[id];
        mark.want(mark.last().kid.toy != id, "the kid kept the toy");
        mark.want(toy.phase == ToyPhase::Resting, "the toy did not land");
        mark.under("landed {} m from the true spot", distance(toy.position, truth), 0.8);
    };
}

void fetches(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(4);
    hand_kid(draft.scene, id);
    draft.kid = [id](const Film& film) {
        const State& now = film.back().state;
        if (film.size() == 1) return kThrow;
        if (now.toys[id].phase != ToyPhase::Resting) return KidInput{};
        return KidInput{.stick = unit(now.toys[id].position - now.kid.position)};
    };
    draft.check = [id](Marker& mark) {
        mark.want(mark.ever([id](const State& state) { return state.toys[id].phase == ToyPhase::Resting; }),
                  "the toy did not land");
        mark.want(holds_toy(mark.last(), id), "the kid did not pick the toy up again");
    };
}

Spots facing_walls(const House& house, int area) {
    Spots spots;
    for (const Vec2 floor : floor_of(house, area)) {
        for (const Side side : core::every<Side>()) {
            if (house.tile_at(floor + way_of(side)) == Tile::Wall)
                spots.push_back({.at = floor + (way_of(side) * 0.2), .to = floor + way_of(side)});
        }
    }
    return spots;
}

void cannot_throw(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(0.6);
    hand_kid(draft.scene, id);
    draft.kid = holding(kThrow);
    draft.check = [id](Marker& mark) {
        want_never_dropped(mark, id);
        mark.came("the refusal", mark.first_told(EventKind::ThrowRefused), 0.6);
    };
}

}  // namespace

void set_toys(Setter& setter) {
    constexpr double kFree = 3;
    const House& house = setter.house();
    for (int id = 0; id < kToyCount; ++id) {
        const std::string name = numbered("toy", id);
        const Vec2 toy = house.toys[id];
        const Spots run_ups = lanes_to(house, toy, 1.3);
        Spots run_offs = lanes_to(house, toy, kFree);
        for (Spot& spot : run_offs) std::swap(spot.at, spot.to);

        setter.set_for(id, name + "-picked-up", run_ups, picks_up);
        setter.set_for(id, name + "-hands-full", run_ups, passes_with_full_hands);
        setter.set_for(id, name + "-carried", run_offs, carries);
        for (const Side side : core::every<Side>()) {
            const Spot spot{.at = toy, .to = toy + (way_of(side) * kFree)};
            if (!clear_line(house, house.shut_at_start, Stops::Toy, spot.at, spot.to)) continue;
            setter.set(name + "-thrown-" + std::string(core::name_of(side)), {spot},
                       [&](Draft& draft, const Spot& /*spot*/) { throws(draft, id, setter); });
        }
        setter.set_for(id, name + "-fetched", run_offs, fetches);
        setter.set_for(id, name + "-refused-at-wall", facing_walls(house, house.room_at(toy)), cannot_throw);
    }
}

}  // namespace candles::trials::exam
