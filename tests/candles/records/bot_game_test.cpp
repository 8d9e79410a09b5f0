#include "candles/records/bot_game.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "candles/rules/fields.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/rules.hpp"
#include "core/document.hpp"

namespace candles {
namespace {

using minds::Persona;

Catch::Approx near(double share, double margin = 0.025) { return Catch::Approx(share).margin(margin); }

template <class Items, class Holds>
double share_of(const Items& items, const Holds& holds) {
    return static_cast<double>(std::ranges::count_if(items, holds)) / static_cast<double>(items.size());
}

std::vector<Config> drawn_from(const Mix& mix) {
    std::vector<Config> configs;
    for (std::uint64_t index = 0; index < 4000; ++index) configs.push_back(batch_config("test", index, mix));
    return configs;
}

std::vector<Opening> staged(Start start, const Atlas& atlas = our_atlas(), std::uint64_t count = 1000) {
    std::vector<Opening> openings;
    for (std::uint64_t key = 0; key < count; ++key) openings.push_back(stage(start, atlas, kTuning, key));
    return openings;
}

TEST_CASE("C-GAME-5: a step is three ticks, with each press on the first alone", "[C-GAME-5]") {
    BotGame game({.key = 3, .persona = Persona::Brute, .kid = {.chaos = true}}, our_atlas());
    int presses = 0;
    while (!game.over()) {
        State by_hand = game.state();
        game.step();
        (void)read_senses(by_hand, our_house(), kTuning);
        Events events;
        step(by_hand, our_house(), kTuning, game.kid_input(), game.giant_input(), events);
        for (int tick = 1; tick < 3; ++tick)
            step(by_hand, our_house(), kTuning, game.kid_input().held(), game.giant_input().held(), events);
        REQUIRE((by_hand == game.state() && events == game.events()));
        presses += game.kid_input().use ? 1 : 0;
    }
    CHECK(presses > 0);
}

TEST_CASE("C-GAME-7: a config plays the same every time, and so does a copy of its game", "[C-GAME-7]") {
    std::set<std::uint64_t> hashes;
    for (std::uint64_t index = 0; index < 10; ++index) {
        const Config config = batch_config("same", index, data_mix());
        BotGame game(config, our_atlas());
        for (int step = 0; step < 30; ++step) game.step();
        BotGame copy = game;
        BotGame again(config, our_atlas());
        for (BotGame* each : {&game, &copy, &again}) each->play_out();
        CHECK((copy.hash() == game.hash() && again.hash() == game.hash()));
        hashes.insert(game.hash());
    }
    CHECK(hashes.size() == 10);
}

TEST_CASE("C-GAME-7: the start, the kid and the mind each have their own luck", "[C-GAME-7]") {
    const Config config{.key = 9, .persona = Persona::Hound, .start = Start::Anywhere};
    const BotGame game(config, our_atlas());
    const BotGame other_kid(
        {.key = 9, .persona = Persona::Hound, .kid = {.varied = true}, .start = Start::Anywhere},
        our_atlas());
    const BotGame other_start({.key = 9, .persona = Persona::Hound}, our_atlas());
    CHECK((other_kid.state() == game.state() && other_kid.mind() == game.mind()));
    CHECK((other_start.bot() == game.bot() && other_start.mind().traits == game.mind().traits));
    CHECK(other_start.state().random == game.state().random);
}

TEST_CASE("C-GAME-8: a bot game times out, counted from its start", "[C-GAME-8]") {
    CHECK(Config{}.limit == 300 * kTicksPerSecond);
    BotGame game({.key = 1, .persona = Persona::Classic, .start = Start::Hidden, .limit = to_ticks(1)},
                 our_atlas());
    const Ticks opened_at = game.state().clock;
    CHECK(game.play_out() == Outcome::TimedOut);
    game.step();
    CHECK(game.state().clock == opened_at + 60);
}

TEST_CASE("a game waits for a trainer at each of the nightmare's choices") {
    const Config config = batch_config("train", 1, league_mix());
    BotGame game(config, our_atlas());
    int choices = 0;
    while (game.run_to_choice()) {
        const Ticks before = game.ticks();
        REQUIRE(game.run_to_choice());
        REQUIRE(game.observe().allowed[static_cast<int>(minds::Goal::Stay)]);
        game.choose({.goal = minds::Goal::Stay});
        REQUIRE(game.mind().choice.goal == minds::Goal::Stay);
        REQUIRE(game.ticks() <= before + kTicksPerStep);
        ++choices;
    }
    CHECK(game.over());
    CHECK(choices >= (game.ticks() - kTuning.monster.sleep) / to_ticks(0.25));
}

TEST_CASE("C-NIGHT-8: the league's mix", "[C-NIGHT-8]") {
    const std::vector<Config> league = drawn_from(league_mix());
    for (const bots::Style style : core::every<bots::Style>())
        CHECK(share_of(league, [&](const Config& each) { return each.kid.style == style; }) == near(0.2));
    CHECK(share_of(league, [](const Config& each) { return each.kid.chaos; }) == near(0.05, 0.012));
    CHECK(share_of(league, [](const Config& each) { return each.kid.keyboard; }) == near(0.35));
    CHECK(share_of(league, [](const Config& each) { return each.start != Start::Fresh; }) == near(0.4));
    CHECK(share_of(league, [](const Config& each) { return each.kid.skill < 0.65; }) == near(0.5));
    CHECK(std::ranges::all_of(league, [](const Config& each) {
        return each.kid.skill >= 0.3 && each.kid.skill <= 1 && each.kid.varied && !each.kid.curious &&
               each.limit == to_ticks(150) && each.persona == Persona::Nightmare;
    }));
}

TEST_CASE("G-DATA-3: the data's mix", "[G-DATA-3]") {
    const std::vector<Config> data = drawn_from(data_mix());
    CHECK(share_of(data, [](const Config& each) { return each.persona == Persona::Nightmare; }) == near(0.8));
    CHECK(share_of(data, [](const Config& each) { return each.persona == Persona::Classic; }) == 0);
    CHECK(share_of(data, [](const Config& each) { return each.kid.style == bots::Style::Hider; }) ==
          near(2 / 6.5));
    CHECK(share_of(data, [](const Config& each) { return each.kid.curious; }) == near(0.5));
    CHECK(share_of(data, [](const Config& each) { return each.kid.varied; }) == near(0.5));
}

TEST_CASE("G-DATA-1: a game follows from its batch, its number and the options", "[G-DATA-1]") {
    const Config game = batch_config("a", 7, data_mix());
    CHECK(game.key == core::mix(core::hash_bytes("a"), 7));
    CHECK(game.key != batch_config("b", 7, data_mix()).key);

    Mix changed = data_mix();
    changed.keyboard = game.kid.keyboard ? 0 : 1;
    changed.house = "h";
    changed.houses = 4;
    Config expected = game;
    expected.kid.keyboard = !game.kid.keyboard;
    expected.house = "h-3";
    CHECK(batch_config("a", 7, changed) == expected);
}

TEST_CASE("C-START-1: the kinds of start, and their shares", "[C-START-1]") {
    const std::vector<Config> configs = drawn_from({.mid_game = 1});
    const core::PerEnum<Start, double> shares{{0, 0.3, 0.2, 0.2, 0.15, 0.1, 0.05}};
    for (const Start start : core::every<Start>())
        CHECK(share_of(configs, [&](const Config& each) { return each.start == start; }) ==
              near(shares[start]));

    const auto share_with = [](Start start, const auto& holds) {
        return share_of(staged(start), [&](const Opening& each) {
            return holds(each.state, perceive(each.state, our_house(), kTuning));
        });
    };
    CHECK(share_with(Start::Hidden, [](const State& state, const Percept&) { return state.kid.hidden(); }) ==
          1);
    CHECK(share_with(Start::AtWardrobe,
                     [](const State&, const Percept& seen) { return seen.use.deed == Deed::Hide; }) == 1);
    CHECK(share_with(Start::AtDoor, [](const State&, const Percept& seen) {
              return seen.use.deed == Deed::ShutDoor;
          }) > 0.8);
    const auto toy_in_a_door = [](const State& state, const Percept&) {
        return std::ranges::any_of(state.toys,
                                   [](const Toy& toy) { return our_house().door_at(toy.position) != kNone; });
    };
    CHECK(share_with(Start::AtDoor, toy_in_a_door) == near(0.4, 0.05));
    CHECK(share_with(Start::HandReady, [](const State& state, const Percept&) {
              return peek_senses(state, our_house(), kTuning).hand_ready;
          }) == 1);
    CHECK(share_with(Start::LastCandle, [](const State& state, const Percept& seen) {
              const auto last = std::ranges::find(state.candles, true, &Candle::lit) - state.candles.begin();
              return seen.lit == 1 && within(state.kid.position, our_house().candles[last], 5);
          }) == 1);
}

TEST_CASE("C-START-2: the clock and the candles", "[C-START-2]") {
    std::set<int> lit;
    std::vector<Candle> burning;
    for (const auto& [state, moods] : staged(Start::Anywhere)) {
        REQUIRE((state.clock >= to_ticks(60) && state.clock <= to_ticks(200)));
        lit.insert(count_lit(state.candles));
        for (const Candle& candle : state.candles) {
            REQUIRE((candle.lit ? candle.progress <= 0.8 : candle.progress >= 1));
            if (candle.lit) burning.push_back(candle);
        }
    }
    CHECK(lit == std::set{1, 2, 3, 4, 5, 6});
    CHECK(share_of(burning, [](const Candle& candle) { return candle.progress > 0; }) == near(0.5));
}

TEST_CASE("C-START-3 and C-START-4: in any house, a start is a fair state that a file may hold",
          "[C-START-3][C-START-4]") {
    const Atlas atlas(house_of(GENERATE("", "starts")));
    const House& house = atlas.house();
    for (const Start start : core::every<Start>()) {
        if (start == Start::Fresh) continue;
        for (auto& [state, moods] : staged(start, atlas, 150)) {
            REQUIRE(core::in_range(core::fields_of(state)));
            REQUIRE(state.monster.awake);
            REQUIRE(atlas.walk(Walker::Monster, state.monster.position, state.kid.position) >= 7.99);
            REQUIRE(within(state.unread.ping.value_or(Vec2{}), state.kid.position, 3));
            REQUIRE(std::max({moods.anger, moods.frustration, moods.confidence}) <= 0.6);
            REQUIRE(fits_at(house, state.doors.shut, Stops::Kid, state.kid.position, kTuning.kid.radius));
            REQUIRE(fits_at(house, state.doors.shut, Stops::Monster, state.monster.position,
                            kTuning.monster.radius));
            for (int door = 0; door < kDoorCount; ++door)
                REQUIRE((!is_shut(state.doors.shut, door) ||
                         in_doorway(state, house, kTuning, door) == Cause::None));
            REQUIRE(state.hand.armed == (count_lit(state.candles) <= 4));
            REQUIRE((state.light.cooldown <= to_ticks(30) && state.hand.cooldown <= to_ticks(40)));
        }
    }
}

TEST_CASE("C-START-4: toys are held, and doors flipped, three times in ten", "[C-START-4]") {
    const std::vector<Opening> openings = staged(Start::Anywhere);
    CHECK(share_of(openings, [](const Opening& each) { return each.state.kid.toy != kNone; }) ==
          near(0.3, 0.05));
    CHECK(share_of(openings, [](const Opening& each) {
              return is_shut(each.state.doors.shut ^ our_house().shut_at_start, 0);
          }) == near(0.3, 0.05));
    CHECK(share_of(openings, [](const Opening& each) {
              return each.state.toys[0].position == our_house().toys[0];
          }) == 0);
}

}  // namespace
}  // namespace candles
