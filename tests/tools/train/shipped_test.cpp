#include <catch2/catch_test_macros.hpp>
#include <deque>

#include "candles/records/bot_game.hpp"

using namespace candles;

namespace {

struct Record {
    double caught = 0;  ///< A share.
    double plans_a_minute = 0;
};

/// The games of docs/candles/nightmare.md, or the first of them.
Record held_out(minds::Persona persona, Mix mix, int games) {
    mix.persona = persona;
    std::deque<Atlas> atlases;
    int caught = 0;
    int plans = 0;
    Ticks ticks = 0;
    for (int index = 0; index < games; ++index) {
        const Config config = batch_config("held-out", index, mix);
        if (index < mix.houses) atlases.emplace_back(house_of(config.house));
        BotGame game(config, mix.houses > 0 ? atlases[index % mix.houses] : our_atlas());
        caught += game.play_out() == Outcome::Caught ? 1 : 0;
        plans += game.mind().plans;
        ticks += game.ticks();
    }
    return {static_cast<double>(caught) / games, 60 * plans / to_seconds(ticks)};
}

Mix from_fresh() {
    Mix mix = league_mix();
    mix.mid_game = 0;
    return mix;
}

}  // namespace

TEST_CASE("C-NIGHT-7: the shipped policy is a trained one", "[C-NIGHT-7]") {
    const Record record = held_out(minds::Persona::Nightmare, from_fresh(), 200);
    CHECK(record.caught >= 0.975);
    CHECK(record.plans_a_minute <= 20);
}

TEST_CASE("The shipped policy catches 97.5% from fresh starts, and 95% in houses that it never saw",
          "[.][long]") {
    Mix mix = from_fresh();
    CHECK(held_out(minds::Persona::Nightmare, mix, 2000).caught >= 0.975);
    mix.house = "unseen";
    mix.houses = 50;
    CHECK(held_out(minds::Persona::Nightmare, mix, 2000).caught >= 0.95);
}

TEST_CASE("The shipped policy catches more of the league than any coded persona", "[.][long]") {
    const Record nightmare = held_out(minds::Persona::Nightmare, league_mix(), 2000);
    CHECK(nightmare.plans_a_minute <= 20);
    for (const minds::Persona persona : core::every<minds::Persona>()) {
        if (persona == minds::Persona::Nightmare) continue;
        CHECK(held_out(persona, league_mix(), 2000).caught < nightmare.caught);
    }
}
