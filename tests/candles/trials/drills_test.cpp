#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "candles/rules/fields.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/drills/openings.hpp"
#include "candles/trials/drills/rehearsal.hpp"
#include "candles/trials/world.hpp"
#include "core/document.hpp"
#include "core/names.hpp"

namespace candles::trials {
namespace {

const Atlas& drill_house(int key) {
    constexpr int kHouses = 8;
    static const std::deque<Atlas> atlases = [] {
        std::deque<Atlas> made;
        for (int house = 0; house < kHouses; ++house)
            made.emplace_back(generate_house("school-" + std::to_string(house)));
        return made;
    }();
    return atlases[key % kHouses];
}

/// Calls `note` with the events of each step, and gives the last state.
template <class Note>
State rehearse(Rehearsal rehearsal, const House& house, const Note& note) {
    State state = rehearsal.opening();
    for (int step = 0; step < rehearsal.steps() && state.status == Status::Play; ++step) {
        const KidInput kid = rehearsal.kid_turn(state);
        const GiantInput giant = rehearsal.giant_turn(state);
        Events events;
        step_by_rules(state, house, kid, giant, events);
        note(events);
    }
    return state;
}

std::vector<Cause> causes_of(EventKind kind) {
    using enum Cause;
    switch (kind) {
        case EventKind::Caught: return {Touch, Arm, Vent, Wardrobe, Hand};
        case EventKind::KidStep:
        case EventKind::MonsterStep: return {Running, Walking, Crawling};
        case EventKind::DoorOpened: return {Kid, Monster};
        case EventKind::DoorShut: return {Kid};
        case EventKind::DoorSmashed: return {Monster};
        case EventKind::LeftWardrobe:
        case EventKind::ExitRefused: return {Use, Stick};
        case EventKind::ToyLanded: return {None, Wall};
        case EventKind::ShutRefused: return {Kid, Monster, Toy, Squeaky};
        case EventKind::ThrowRefused: return {EmptyHands, Hidden, Crawling, Wall};
        case EventKind::Woke: return {None, Alert};
        case EventKind::LungeRefused: return {Vent};
        case EventKind::YellRefused: return {Cooling};
        case EventKind::LightRefused: return {Cooling, Busy};
        case EventKind::HandRefused: return {Unarmed, Cooling, Busy};
        default: return {None};
    }
}

/// How many sorts of an event its `id` tells apart, and the first.
std::pair<int, int> sorts_of(EventKind kind) {
    if (kind == EventKind::Heard) return {static_cast<int>(core::kCountOf<NoiseKind>), 0};
    if (kind == EventKind::BloodlustRose) return {static_cast<int>(kTuning.monster.bloodlust.size()), 1};
    return {1, kNone};
}

TEST_CASE(
    "G-LESSON-11 G-LESSON-13 G-LESSON-23: the drills make every event, by every cause, once in 3,000 steps") {
    constexpr int kKeys = 1000;
    std::map<std::tuple<EventKind, Cause, int>, int> counts;
    int steps = 0;
    for (const Drill drill : core::every<Drill>()) {
        for (int key = 0; key < kKeys; ++key) {
            const Atlas& atlas = drill_house(key);
            rehearse(Rehearsal(drill, atlas, key), atlas.house(), [&](const Events& events) {
                ++steps;
                for (const Event& event : events)
                    ++counts[{event.kind, event.cause, sorts_of(event.kind).first > 1 ? event.id : kNone}];
            });
        }
    }
    std::size_t listed = 0;
    for (const EventKind kind : core::every<EventKind>()) {
        const auto [sorts, first] = sorts_of(kind);
        for (const Cause cause : causes_of(kind)) {
            for (int id = first; id < first + sorts; ++id, ++listed) {
                const int count = counts[{kind, cause, id}];
                INFO(core::name_of(kind)
                     << ' ' << core::name_of(cause) << ' ' << id << ": 1 in " << steps / std::max(count, 1));
                CHECK(count * 3000LL >= steps);
            }
        }
    }
    CHECK(counts.size() == listed);
}

const char* flaw_in(const State& state, const House& house) {
    const ShutDoors shut = state.doors.shut;
    const int out = kCandleCount - count_lit(state.candles);
    if (state.status != Status::Play || out == kCandleCount) return "the game is over";
    if (!fits_at(house, shut, Stops::Kid, state.kid.position, kTuning.kid.radius))
        return "the kid is in a wall";
    if (!fits_at(house, shut, Stops::Monster, state.monster.position, kTuning.monster.radius))
        return "the monster is in a wall";
    for (int id = 0; id < kToyCount; ++id) {
        const Toy& toy = state.toys[id];
        if ((toy.phase == ToyPhase::Held) != (state.kid.toy == id)) return "a toy is held by nobody";
        if (toy.phase != ToyPhase::Held && blocked(house, shut, Stops::Toy, toy.position))
            return "a toy is in a wall";
    }
    for (const Squeaky& toy : state.squeakies) {
        if (blocked(house, shut, Stops::Kid, toy.position)) return "a squeaky toy is in a wall";
    }
    for (const Candle& candle : state.candles) {
        if (candle.lit != (candle.progress < 1)) return "a candle belies its progress";
    }
    for (int door = 0; door < kDoorCount; ++door) {
        const Ticks at = state.doors.changed_at[door];
        if (at > state.clock || (at == kLongAgo && is_shut(shut ^ house.shut_at_start, door)))
            return "a door swung by itself";
    }
    if (state.hand.armed != (out >= kTuning.hand.arms_at)) return "the hand belies the candles";
    if (state.light.phase != LightPhase::Idle && state.hand.phase != HandPhase::Idle)
        return "two tools are out";
    if (state.clock < kTuning.light.first && state.light.cooldown != kTuning.light.first - state.clock)
        return "the light came early";
    if (state.monster.rage_left > 0 && out == 0) return "rage has no cause";
    if (state.monster.sees != monster_sees_kid(state, house, kTuning)) return "sight belies the scene";
    if (state.monster.awake != (state.clock > kTuning.monster.sleep || out > 0))
        return "sleep belies the clock";
    if (state.kid.hidden() && !within(state.kid.position, house.wardrobes[state.kid.wardrobe].front, 0.95))
        return "the kid hid from afar";
    State walked = state;
    return core::in_range(core::fields_of(walked)) ? nullptr : "a field is out of range";
}

TEST_CASE("G-LESSON-14: every opening holds what play holds") {
    for (const Drill drill : core::every<Drill>()) {
        for (int key = 0; key < 500; ++key) {
            const Atlas& atlas = key % 10 == 0 ? our_atlas() : drill_house(key);
            const Rehearsal rehearsal(drill, atlas, key);
            if (const char* flaw = flaw_in(rehearsal.opening(), atlas.house()))
                FAIL_CHECK(flaw << " in " << core::name_of(drill) << ' ' << key);
        }
    }
}

TEST_CASE("G-DATA-4: a crawl drill has the kid in or by a passage, just seen by a monster 2 to 7 m off") {
    constexpr int kKeys = 1000;
    int inside = 0;
    int in_vent = 0;
    for (int key = 0; key < kKeys; ++key) {
        CAPTURE(key);
        const Atlas& atlas = drill_house(key);
        const State state = opening_of(GameDrill::Crawl, atlas, key).state;
        const Vec2 kid = state.kid.position;
        REQUIRE(flaw_in(state, atlas.house()) == nullptr);
        REQUIRE(std::ranges::any_of(kSideSteps, [&](Cell side) {
            return is_crawl(atlas.house().tile_at(kid)) ||
                   is_crawl(atlas.house().tile_at(cell_of(kid) + side));
        }));
        const double walk = atlas.walk(Walker::Monster, state.monster.position, kid);
        REQUIRE((walk >= 2 && walk <= 7));
        REQUIRE(state.clock - state.sighting.seen_at <= to_ticks(0.5));
        inside += is_crawl(atlas.house().tile_at(kid)) ? 1 : 0;
        in_vent += atlas.house().tile_at(kid) == Tile::Vent ? 1 : 0;
    }
    CHECK(std::abs(inside - (kKeys * 3 / 4)) < 50);
    CHECK(std::abs(in_vent - (inside / 2)) < 50);
}

TEST_CASE("G-DATA-5: a tool drill has both tools ready, and a frustrated monster far off with a fair guess") {
    for (int key = 0; key < 500; ++key) {
        CAPTURE(key);
        const Atlas& atlas = drill_house(key);
        auto [state, moods] = opening_of(GameDrill::Tools, atlas, key);
        const Senses senses = peek_senses(state, atlas.house(), kTuning);
        REQUIRE(flaw_in(state, atlas.house()) == nullptr);
        REQUIRE((senses.lit <= kCandleCount - 2 && senses.light_ready && senses.hand_ready));
        REQUIRE(atlas.house().tile_at(state.kid.position) == Tile::Floor);
        REQUIRE(distance(state.kid.position, state.monster.position) >= 10);
        REQUIRE(moods.frustration >= 0.7);

        minds::Mind mind = minds::begin_mind(minds::Persona::Hound, key, moods);
        std::ignore = giant_turn(mind, state, atlas);
        REQUIRE(mind.guesses.size() == 1);
        const double off = distance(mind.guesses[0].place, state.kid.position);
        REQUIRE((off >= 1 && off <= 3));
    }
}

TEST_CASE("G-DATA-1: a rehearsal follows from its key, and its players leave the world's generator alone") {
    std::set<std::uint64_t> endings;
    std::set<std::string_view> descriptions;
    constexpr int kKeys = 20;
    for (const Drill drill : core::every<Drill>()) {
        descriptions.insert(description_of(drill));
        for (int key = 0; key < kKeys; ++key) {
            const Atlas& atlas = drill_house(key);
            Rehearsal rehearsal(drill, atlas, key);
            const State end = rehearse(rehearsal, atlas.house(), [](const Events&) {});
            CHECK(end == rehearse(Rehearsal(drill, atlas, key), atlas.house(), [](const Events&) {}));
            endings.insert(hash_of(end));

            State read = rehearsal.opening();
            State cleared = read;
            cleared.unread = {};
            read.unread.kicked = true;
            std::ignore = rehearsal.giant_turn(read);
            CHECK(read == cleared);
        }
    }
    CHECK(endings.size() == kKeys * core::kCountOf<Drill>);
    CHECK(descriptions.size() == core::kCountOf<Drill>);
}

}  // namespace
}  // namespace candles::trials
