#include "candles/trials/exam/props.hpp"

// Each spot's `to` is the wardrobe's front.
namespace candles::trials::exam {
namespace {

void want_never_out(Marker& mark, int id) {
    mark.want(!mark.ever([id](const State& state) { return state.kid.wardrobe != id; }), "the kid came out");
}

void enters(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(0.5);
    draft.kid = holding(kUse);
    draft.check = [id](Marker& mark) { mark.want(mark.last().kid.wardrobe == id, "the kid did not hide"); };
}

void stays_in(Draft& draft, const Spot& /*spot*/, int id) {
    draft.lasts(2);
    hide_kid(draft.scene, id);
    draft.check = [id](Marker& mark) {
        want_never_out(mark, id);
        mark.over("its time hidden grew by {} s",
                  to_seconds(mark.last().kid.hidden_for - mark.after(0).kid.hidden_for), 1);
    };
}

void leaves_by_use(Draft& draft, const Spot& spot, int id) {
    draft.lasts(0.5);
    hide_kid(draft.scene, id);
    draft.kid = holding(kUse);
    draft.check = [front = spot.to](Marker& mark) {
        mark.want(!mark.last().kid.hidden(), "the kid stayed in");
        mark.under("came out {} m from the front", distance(mark.last().kid.position, front), 0.5);
    };
}

void leaves_by_stick(Draft& draft, const Spot& spot, int id) {
    draft.lasts(0.6);
    hide_kid(draft.scene, id);
    draft.kid = holding({.stick = -spot.way()});
    draft.check = [](Marker& mark) { mark.want(!mark.last().kid.hidden(), "the kid stayed in"); };
}

// A look takes longer than this moment.
void is_barred(Draft& draft, const Spot& spot, int id) {
    draft.lasts(0.5);
    draft.warm_up = 1;
    hide_kid(draft.scene, id);
    place_monster(draft.scene, spot.monster);
    draft.kid = holding(kUse);
    draft.check = [id](Marker& mark) {
        want_never_out(mark, id);
        mark.came("the refusal", mark.first_told(EventKind::ExitRefused, id), 0.5);
    };
}

void is_barred_to_stick(Draft& draft, const Spot& spot, int id) {
    is_barred(draft, spot, id);
    draft.kid = holding({.stick = -spot.way()});
}

void is_seen_hiding(Draft& draft, const Spot& spot, int id) {
    draft.lasts(4);
    draft.may_end = Status::Caught;
    place_monster(draft.scene, spot.monster);
    draft.kid = holding(kUse);
    draft.check = [id](Marker& mark) {
        mark.want(mark.last().kid.wardrobe == id, "the kid was not in the wardrobe at the end");
        mark.want(mark.told(EventKind::SawHide, id), "the monster did not see the kid hide");
        mark.caught_within(4);
    };
}

// The nightmare has no cause to look, so the giant has a script. The kid takes the monster's far corner.
void is_opened_empty(Draft& draft, const Spot& spot, int id) {
    draft.lasts(2);
    State& scene = draft.scene;
    scene.kid = {.position = scene.monster.position};
    scene.unread.ping = scene.kid.position;
    scene.monster.position = spot.monster;
    scene.monster.heading = unit(spot.to - spot.monster);
    draft.giant = [front = spot.to, id](const Film& film) {
        const State& now = film.back().state;
        if (!now.monster.free() || now.looked_at[id] != kLongAgo) return GiantInput{};
        if (within(now.monster.position, front, 0.7)) return GiantInput{.use = true};
        return GiantInput{.stick = unit(front - now.monster.position)};
    };
    draft.check = [id](Marker& mark) {
        mark.came("the look inside",
                  mark.first([&](const State& state) { return state.looked_at[id] > mark.after(0).clock; }),
                  2);
    };
}

/// The kid by the front, and the monster so far from it with a straight run there.
Spots with_monster_off(const House& house, Vec2 front, double metres) {
    Spots spots;
    for (const Spot& lane : lanes_to(house, front, metres)) {
        if (is_lane(house, Body::Monster, lane.at, front))
            spots.push_back({.at = front - (lane.way() * 0.2), .to = front, .monster = lane.at});
    }
    return spots;
}

}  // namespace

void set_wardrobes(Setter& setter) {
    const House& house = setter.house();
    for (int id = 0; id < kWardrobeCount; ++id) {
        const std::string name = numbered("wardrobe", id);
        const Vec2 front = house.wardrobes[id].front;
        const Spots near = lanes_to(house, front, 0.7);
        setter.set_for(id, name + "-entered", near, enters);
        setter.set_for(id, name + "-stayed-in", near, stays_in);
        setter.set_for(id, name + "-left-by-use", near, leaves_by_use);
        setter.set_for(id, name + "-left-by-stick", near, leaves_by_stick);
        setter.set_for(id, name + "-barred-to-use", with_monster_off(house, front, 1.1), is_barred);
        setter.set_for(id, name + "-barred-to-stick", with_monster_off(house, front, 1.1),
                       is_barred_to_stick);
        setter.set_for(id, name + "-seen-hiding", with_monster_off(house, front, 3), is_seen_hiding);
        setter.set_for(id, name + "-opened-empty", with_monster_off(house, front, 1.1), is_opened_empty);
    }
}

}  // namespace candles::trials::exam
