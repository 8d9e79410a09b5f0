#include "candles/trials/hunt.hpp"

#include <memory>
#include <numeric>

#include "candles/records/bot_game.hpp"
#include "candles/rules/hall.hpp"

namespace candles::trials {
namespace {

const Atlas& hunting_ground() {
    static const auto atlas = std::make_unique<Atlas>(our_house());
    return *atlas;
}

/// A second of a fresh game, in a world that does only what `script` does with the step's number.
Hunt scripted_hunt(const std::function<void(int, State&, Events&)>& script) {
    int step = 0;
    return play_hunt({.key = 1, .limit = to_ticks(1)}, hunting_ground(),
                     [&](State& state, const House&, const KidInput&, const GiantInput&, Events& events) {
                         script(step++, state, events);
                     });
}

void snuff_all(State& state) { state.candles.fill({.lit = false, .progress = 1}); }

TEST_CASE("G-HUNT-1: the games are the nightmare's, 120 s long, and 35% on a keyboard", "[G-HUNT-1]") {
    constexpr int kGames = 1000;
    int keyboards = 0;
    for (int game = 0; game < kGames; ++game) {
        const Config config = hunt_config(1, game);
        REQUIRE(config.persona == minds::Persona::Nightmare);
        REQUIRE(config.limit == to_ticks(120));
        if (config.kid.keyboard) ++keyboards;
    }
    CHECK(keyboards == about(0.35 * kGames, 45));
    CHECK(hunt_config(1, 7).key != hunt_config(2, 7).key);
    CHECK(hunt_config(1, 7, minds::Persona::Hound).kid == hunt_config(1, 7).kid);
}

TEST_CASE("G-HUNT-1: only the world advances a game, so a still one times out", "[G-HUNT-1]") {
    std::vector<State> states;
    const Hunt hunt = scripted_hunt([&](int, State& state, Events&) { states.push_back(state); });
    CHECK(hunt.outcome == Outcome::TimedOut);
    CHECK(hunt.steps == 10);
    CHECK(states.front() == states.back());
    CHECK(hunt.kid_metres + hunt.monster_metres == 0);
}

TEST_CASE("G-HUNT-1: Classic's side is the bot game itself, looked at every 0.1 s", "[G-HUNT-1]") {
    const Config config = hunt_config(1, GENERATE(0, 1, 2, 3));
    BotGame game(config, hunting_ground());
    const int lit = count_lit(game.state().candles);
    const Hunt hunt = play_classic_hunt(config, hunting_ground());
    CHECK(hunt.outcome == game.play_out());
    CHECK(hunt.steps == (game.ticks() + 5) / 6);
    CHECK(hunt.caught_by == game.state().caught_by);
    CHECK(hunt.candles_out == lit - count_lit(game.state().candles));
    CHECK(hunt.events[EventKind::CandleOut] == hunt.candles_out);
    CHECK(std::accumulate(hunt.modes.values.begin(), hunt.modes.values.end(), 0) == hunt.steps);
}

TEST_CASE("G-HUNT-2: a game counts its metres, pressure, walls and events", "[G-HUNT-2]") {
    constexpr Vec2 kInTheBorder{0.5, 0.5};
    const House& house = hunting_ground().house();
    const Hunt hunt = scripted_hunt([&](int step, State& state, Events& events) {
        state.kid.position = step == 2 || step == 3 ? kInTheBorder : house.kid_start;
        state.monster.position = step >= 3 && step <= 5 ? kInTheBorder : house.monster_start;
        if (step < 4) {
            events.push_back({.kind = EventKind::Heard});
            events.push_back({.kind = EventKind::Heard});
        }
    });
    CHECK(hunt.kid_metres == about(2 * distance(house.kid_start, kInTheBorder)));
    CHECK(hunt.monster_metres == about(2 * distance(house.monster_start, kInTheBorder)));
    CHECK(hunt.kid_in_walls == 2);
    CHECK(hunt.monster_in_walls == 3);
    CHECK(hunt.in_walls == 4);
    CHECK(hunt.events[EventKind::Heard] == 4);

    const Hunt pressed = scripted_hunt([](int step, State& state, Events&) {
        state.kid.position = {10, 10};
        state.monster.position = {step < 3 ? 14.9 : 15.1, 10};
    });
    CHECK(pressed.under_pressure == 3);
}

TEST_CASE("G-HUNT-3: a win is false with a candle alight, and missed if it comes late", "[G-HUNT-3]") {
    const auto wins_on = [](int winning_step) {
        return scripted_hunt([=](int step, State& state, Events&) {
            if (step == 4) snuff_all(state);
            if (step == winning_step) state.status = Status::Won;
        });
    };
    const int step = GENERATE(3, 4, 5, 99);
    const Hunt hunt = wins_on(step);
    CHECK(hunt.false_win == (step < 4));
    CHECK(hunt.missed_win == (step > 4));
    CHECK(hunt.outcome == (step < 10 ? Outcome::Won : Outcome::TimedOut));
    CHECK(hunt.candles_out == (step < 4 ? 0 : kCandleCount));
}

TEST_CASE("G-CORE-3: the mind goes for what the world says it sees, and uses up the news", "[G-CORE-3]") {
    const Vec2 way = GENERATE(kEast, kWest);
    const Atlas& atlas = hunting_ground();
    const Vec2 middle = atlas.house().monster_start;
    Vec2 stick{};
    bool news_left = false;
    const auto sighted = [&](State& state, const House&, const KidInput&, const GiantInput& giant, Events&) {
        stick = giant.stick;
        news_left |= state.unread != News{};
        state.clock += gamenet::kTicksPerDream;
        state.kid.position = middle + way;
        state.monster.awake = state.monster.sees = true;
        state.sighting = {.place = state.kid.position, .seen_at = state.clock};
        state.unread.ping = state.kid.position;
    };
    const Hunt hunt =
        play_hunt({.key = 1, .persona = minds::Persona::Classic, .limit = to_ticks(1)}, atlas, sighted);
    CHECK(dot(unit(stick), way) > 0.9);
    CHECK(hunt.modes[minds::Mode::Chase] == 9);
    CHECK_FALSE(news_left);
}

}  // namespace
}  // namespace candles::trials
