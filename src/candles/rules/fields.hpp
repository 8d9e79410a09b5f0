#pragma once

#include "candles/rules/state.hpp"
#include "core/fields.hpp"

// The one list of each struct's fields. `core::Fields` walks it to write, check or read a snapshot, and
// `hash_of` walks it with no names and no virtual calls. A state that passes is safe to step.
namespace candles {
namespace limits {

inline constexpr core::Range kCoordinate{-kHouseWidth, kHouseWidth};
inline constexpr core::Range kSmall{0, 100};
inline constexpr core::Range kTicks{0, 1'000'000'000};
inline constexpr core::Range kMoment{kLongAgo, kTicks.most};

[[nodiscard]] constexpr core::Range none_or_one_of(int count) { return {kNone, count - 1.0}; }

[[nodiscard]] constexpr bool inside_border(Vec2 place) {
    return place.x >= 1 && place.x <= kHouseWidth - 1 && place.z >= 1 && place.z <= kHouseDepth - 1;
}

[[nodiscard]] constexpr bool is_direction(Vec2 way) { return length_squared(way) < 1.001; }

}  // namespace limits

template <class Walk>
void fields(Walk& f, Vec2& point) {
    f("x", point.x, limits::kCoordinate);
    f("z", point.z, limits::kCoordinate);
}

template <class Walk>
void fields(Walk& f, Kid& kid) {
    f("position", kid.position);
    f("velocity", kid.velocity);
    f("facing", kid.facing);
    f("crawling", kid.crawling);
    f("running", kid.running);
    f("noise", kid.noise);
    f("wardrobe", kid.wardrobe, limits::none_or_one_of(kWardrobeCount));
    f("toy", kid.toy, limits::none_or_one_of(kToyCount));
    f("blowing", kid.blowing, limits::none_or_one_of(kCandleCount));
    f("stick_released", kid.stick_released);
    f("blow_held", kid.blow_held);
    f("hidden_for", kid.hidden_for, limits::kTicks);
    f("stride", kid.stride, limits::kSmall);
    f.require(limits::inside_border(kid.position), "the kid is outside the house");
    f.require(limits::is_direction(kid.facing), "facing is longer than 1");
}

template <class Walk>
void fields(Walk& f, Monster& monster) {
    f("position", monster.position);
    f("velocity", monster.velocity);
    f("heading", monster.heading);
    f("speed", monster.speed, limits::kSmall);
    f("action", monster.action);
    f("action_left", monster.action_left, limits::kTicks);
    f("action_target", monster.action_target, limits::none_or_one_of(kDoorCount));
    f("awake", monster.awake);
    f("sees", monster.sees);
    f("bloodlust", monster.bloodlust, limits::kSmall);
    f("rage_left", monster.rage_left, limits::kTicks);
    f("yell_cooldown", monster.yell_cooldown, limits::kTicks);
    f("stuck_for", monster.stuck_for, limits::kTicks);
    f("stride", monster.stride, limits::kSmall);
    f.require(limits::inside_border(monster.position), "the monster is outside the house");
    f.require(limits::is_direction(monster.heading), "heading is longer than 1");

    const bool looks = monster.action == Action::Look;
    const bool works = looks || monster.action == Action::Open || monster.action == Action::Smash;
    f.require(
        works == (monster.action_target != kNone) && !(looks && monster.action_target >= kWardrobeCount),
        "the target does not suit the action");
}

template <class Walk>
void fields(Walk& f, Sighting& sighting) {
    f("place", sighting.place);
    f("seen_at", sighting.seen_at, limits::kMoment);
    f("seen_for", sighting.seen_for, limits::kTicks);
}

template <class Walk>
void fields(Walk& f, Noise& noise) {
    f("kind", noise.kind);
    f("place", noise.place);
}

template <class Walk>
void fields(Walk& f, News& news) {
    f("noise", news.noise);
    f("alert", news.alert);
    f("ping", news.ping);
    f("saw_hide", news.saw_hide, limits::none_or_one_of(kWardrobeCount));
    f("saw_passage", news.saw_passage, limits::none_or_one_of(kPassageCount));
    f("kicked", news.kicked);
    f.set("felt", news.felt);
}

template <class Walk>
void fields(Walk& f, Candle& candle) {
    f("lit", candle.lit);
    f("progress", candle.progress, {0, 2});
}

template <class Walk>
void fields(Walk& f, Doors& doors) {
    f("shut", doors.shut, {0, door_bit(kDoorCount) - 1});
    f.list("changed_at", doors.changed_at, limits::kMoment);
}

template <class Walk>
void fields(Walk& f, Toy& toy) {
    f("position", toy.position);
    f("phase", toy.phase);
    f("direction", toy.direction);
    f("flown", toy.flown, limits::kSmall);
    f.require(limits::is_direction(toy.direction), "direction is longer than 1");
    f.require(limits::inside_border(toy.position), "the toy is outside the house");
}

template <class Walk>
void fields(Walk& f, Squeaky& toy) {
    f("position", toy.position);
    f("rests_until", toy.rests_until, limits::kMoment);
    f.require(limits::inside_border(toy.position), "the toy is outside the house");
}

template <class Walk>
void fields(Walk& f, Searchlight& light) {
    f("phase", light.phase);
    f("left", light.left, limits::kTicks);
    f("place", light.place);
    f("direction", light.direction);
    f("has_spotted", light.has_spotted);
    f("cooldown", light.cooldown, limits::kTicks);
    f.require(limits::is_direction(light.direction), "direction is longer than 1");
}

template <class Walk>
void fields(Walk& f, Hand& hand) {
    f("phase", hand.phase);
    f("left", hand.left, limits::kTicks);
    f("place", hand.place);
    f("armed", hand.armed);
    f("cooldown", hand.cooldown, limits::kTicks);
}

template <class Walk>
void fields(Walk& f, State& state) {
    f("clock", state.clock, limits::kTicks);
    f("status", state.status);
    f("caught_by", state.caught_by);
    f("kid", state.kid);
    f("monster", state.monster);
    f("sighting", state.sighting);
    f("ping_in", state.ping_in, limits::kTicks);
    f("unread", state.unread);
    f.list("candles", state.candles);
    f("doors", state.doors);
    f.list("looked_at", state.looked_at, limits::kMoment);
    f.list("toys", state.toys);
    f.list("squeakies", state.squeakies);
    f.list("passage_uses", state.passage_uses, limits::kTicks);
    f("light", state.light);
    f("hand", state.hand);
    f.hex("random", state.random.word);
    for (int id = 0; id < kToyCount; ++id) {
        f.require((state.toys[id].phase == ToyPhase::Held) == (state.kid.toy == id),
                  "the kid and the toys disagree on which is held");
    }
}

}  // namespace candles
