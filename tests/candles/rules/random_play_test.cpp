#include "candles/rules/random_play.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "allocations.hpp"
#include "candles/rules/fields.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/geometry.hpp"
#include "core/document.hpp"

namespace candles {
namespace {

/// It shares no code with the collision that it judges.
bool in_a_wall(const House& house, ShutDoors shut, Stops body, Vec2 centre, double radius) {
    const Cell on = cell_of(centre);
    for (const Cell cell : Block{on.x - 1, on.z - 1, 3, 3}) {
        if (!blocked(house, shut, body, cell)) continue;
        const Vec2 nearest{std::clamp<double>(centre.x, cell.x, cell.x + 1),
                           std::clamp<double>(centre.z, cell.z, cell.z + 1)};
        if (distance(centre, nearest) < radius - 1e-9) return true;
    }
    return false;
}

/// Being pushed out of a corner can lengthen a move by this much.
constexpr double kRoundACorner = 1.04;

const char* fault_in(const House& house, const State& before, const RandomPlay& play) {
    const State& state = play.state;
    const ShutDoors shut = state.doors.shut;
    if (in_a_wall(house, shut, Stops::Kid, state.kid.position, 0.24)) return "the kid is in a wall";
    if (in_a_wall(house, shut, Stops::Monster, state.monster.position, 0.42))
        return "the monster is in a wall";
    if (!before.kid.hidden() && !within(before.kid.position, state.kid.position, kRoundACorner * 3.2 / 60))
        return "the kid jumped";
    if (!within(before.monster.position, state.monster.position, kRoundACorner * 6.4 / 60))
        return "the monster jumped";
    for (const Toy& toy : state.toys) {
        if (blocked(house, shut, Stops::Kid, toy.position)) return "a toy is out of reach";
    }
    for (const Squeaky& toy : state.squeakies) {
        if (blocked(house, shut, Stops::Kid, toy.position)) return "a squeaky toy is out of reach";
    }
    for (int id = 0; id < kCandleCount; ++id) {
        if (state.candles[id].progress < before.candles[id].progress) return "a candle recovered";
        if (state.candles[id].lit != (state.candles[id].progress < 1)) return "a candle belies its progress";
    }
    if (std::abs(length(state.monster.heading) - 1) > 1e-9) return "the heading has lost its length";
    if (state.light.phase != LightPhase::Idle && state.hand.phase != HandPhase::Idle)
        return "two tools are out";
    if (play.events.size() > 16) return "events are flooding";
    return nullptr;
}

using Fired = core::PerEnum<EventKind, int>;

void play_checked(const Atlas& atlas, int games, Fired& fired) {
    for (int key = 1; key <= games; ++key) {
        RandomPlay play(atlas, key);
        while (!play.over()) {
            const State before = play.state;
            play.tick();
            for (const Event& event : play.events) ++fired[event.kind];
            if (const char* fault = fault_in(atlas.house(), before, play)) {
                FAIL(fault << " in game " << key << " at tick " << play.state.clock);
            }
        }
        REQUIRE(core::in_range(core::fields_of(play.state)));
    }
}

void play_in_houses(int houses, int games_in_ours, int games_in_each, Fired& fired) {
    play_checked(our_atlas(), games_in_ours, fired);
    for (int key = 1; key <= houses; ++key) {
        CAPTURE(key);
        play_checked(Atlas(generate_house(std::to_string(key))), games_in_each, fired);
    }
}

TEST_CASE("C-TILE-1 C-GAME-4: random play never puts a body in a wall") {
    Fired fired;
    play_in_houses(4, 40, 8, fired);
    for (const EventKind kind : {EventKind::DoorShut, EventKind::Lunge, EventKind::Kicked,
                                 EventKind::LeftWardrobe, EventKind::ToyLanded, EventKind::EnteredPassage}) {
        CHECK(fired[kind] > 0);
    }
}

TEST_CASE("C-TILE-1 C-GAME-4: nor in 20,000 games, in which every event comes about", "[.][long]") {
    Fired fired;
    play_in_houses(300, 5000, 50, fired);
    for (const EventKind kind : core::every<EventKind>()) {
        CAPTURE(core::name_of(kind));
        CHECK(fired[kind] > 0);
    }
}

TEST_CASE("A tick, its percept, its senses and its hash allocate nothing") {
    const auto cost_of_game = [](std::uint64_t key) {
        RandomPlay play(our_atlas(), key);
        const long before = allocations;
        while (!play.over()) {
            play.tick();
            static_cast<void>(read_senses(play.state, our_house(), kTuning));
            static_cast<void>(perceive(play.state, our_house(), kTuning, {}, play.events));
        }
        return allocations - before;
    };
    const long before = allocations;
    operator delete(operator new(1));
    REQUIRE(allocations == before + 1);

    for (std::uint64_t key = 1; key <= 4; ++key) {
        cost_of_game(key);  // The atlas floods each goal that the players ask for, once.
        CHECK(cost_of_game(key) == 0);
    }
}

State through_json(State state) {
    const auto json = core::parse_json(core::write_fields(core::fields_of(state)));
    REQUIRE(json);
    State read;
    const auto error = core::read_fields(*json, core::fields_of(read));
    if (error) FAIL(error->message);
    return read;
}

TEST_CASE("C-GAME-7: a key replays exactly, even when the state is written down and read back on the way") {
    std::uint64_t last_hash = 0;
    for (std::uint64_t key = 1; key <= 8; ++key) {
        RandomPlay straight(our_atlas(), key);
        RandomPlay reloaded = straight;
        while (!straight.over()) {
            straight.tick();
            reloaded.tick();
            if (reloaded.state.clock % 97 != 0 && !reloaded.over()) continue;
            reloaded.state = through_json(reloaded.state);
            REQUIRE(reloaded.state == straight.state);
        }
        CHECK(reloaded.hash == straight.hash);
        CHECK(straight.hash != last_hash);
        last_hash = straight.hash;
    }
}

TEST_CASE("C-GAME-7: the hash notices every number and flag of a snapshot") {
    RandomPlay play(our_atlas(), 1);
    play.state.unread = {.noise = Noise{}, .alert = Vec2{}, .ping = Vec2{}};
    const core::Json json = *core::parse_json(core::write_fields(core::fields_of(play.state)));
    const core::Json leaves = json.flatten();
    int changed = 0;
    for (const auto& [path, leaf] : leaves.items()) {
        if (!leaf.is_number() && !leaf.is_boolean()) continue;
        core::Json edited = json;
        edited[core::Json::json_pointer(path)] =
            leaf.is_number() ? core::Json(leaf.get<double>() + 1) : core::Json(!leaf.get<bool>());
        State state;
        if (core::read_fields(edited, core::fields_of(state))) continue;
        CAPTURE(path);
        CHECK(hash_of(state) != hash_of(play.state));
        ++changed;
    }
    CHECK(changed >= 140);
}

TEST_CASE("A snapshot that could not be stepped is refused, with its cause") {
    const auto [patch, cause] = GENERATE(table<std::string, std::string>({
        {R"({"kid":{"wardrobe":3}})", "kid.wardrobe"},
        {R"({"kid":{"position":{"x":-2}}})", "the kid is outside the house"},
        {R"({"kid":{"facing":{"x":30}}})", "facing is longer than 1"},
        {R"({"kid":{"toy":2}})", "which is held"},
        {R"({"monster":{"action":"open"}})", "does not suit the action"},
        {R"({"monster":{"action":"look","action_target":3}})", "does not suit the action"},
    }));
    State state = begin_game(our_house(), kTuning, 1);
    const auto error = core::patch_fields(patch, core::fields_of(state));
    REQUIRE(error);
    CAPTURE(error->message);
    CHECK(error->message.find(cause) != std::string::npos);
}

}  // namespace
}  // namespace candles
