#include <fstream>
#include <sstream>

#include "candles/app/visit.hpp"
#include "candles/records/files.hpp"
#include "core/stored_file.hpp"

namespace candles {
namespace {

using minds::Persona;
using screens::Merit;

std::string sample_profile() {
    std::ostringstream text;
    text << std::ifstream(FIRELIGHT_TEST_DATA "/candles/profile-1.json").rdbuf();
    return text.str();
}

}  // namespace

TEST_CASE("a best time is kept for each monster in each house") {
    Profile profile;
    CHECK(enter_game(profile, {Persona::Hound, "", 100}, 5) == Merit::None);
    CHECK(enter_game(profile, {Persona::Hound, "", 900}, 6) == Merit::FirstWin);
    CHECK(enter_game(profile, {Persona::Hound, "", 900}, 6) == Merit::None);
    CHECK(enter_game(profile, {Persona::Hound, "", 800}, 6) == Merit::BestTime);
    CHECK(enter_game(profile, {Persona::Hound, "other", 700}, 6) == Merit::FirstWin);
    const auto standings = standings_in(profile, "");
    CHECK(standings[Persona::Hound].best == 800);
    CHECK(standings[Persona::Hound].won == 4);
    CHECK(standings[Persona::Hound].played == 5);
    CHECK_FALSE(standings[Persona::Brute].best);
}

TEST_CASE("a win in no time sets no best time, and leaves the profile readable") {
    Profile profile;
    CHECK(enter_game(profile, {Persona::Hound, "", 0}, 6) == Merit::None);
    CHECK(read_profile(write_profile(profile)));
}

TEST_CASE("a full profile keeps the times in our house, and can still be read") {
    Profile profile;
    enter_game(profile, {Persona::Brute, "", 900}, 6);
    while (profile.best_times.size() < kMostBestTimes)
        profile.best_times.push_back({Persona::Brute, std::to_string(profile.best_times.size()), 900});
    enter_game(profile, {Persona::Brute, "new", 900}, 6);
    CHECK(standings_in(profile, "")[Persona::Brute].best);
    CHECK_FALSE(standings_in(profile, "1")[Persona::Brute].best);
    const auto again = read_profile(write_profile(profile));
    REQUIRE(again);
    CHECK(*again == profile);
}

TEST_CASE("a win is stored only if it counts") {
    Config config{.persona = Persona::Pathfinder};
    const auto play_next = [&config] {
        Game game({.key = ++config.key, .persona = config.persona});
        bots::Bot bot = bots::begin_bot({}, config.key);
        KidInput input;
        while (!game.over() && game.ticks() < config.limit) {
            input = game.ticks() % kTicksPerStep == 0 ? bots::decide(bot, game.perceive(), game.atlas())
                                                      : input.held();
            game.tick(input);
        }
        return game;
    };
    Game game = play_next();
    while (game.outcome() != Outcome::Won) game = play_next();

    engine::FakeHost host;
    CHECK(Archive(host).enter(game, false) == Merit::Uncounted);
    CHECK(host.disk.entries.empty());
    CHECK(Archive(host).enter(game, true) == Merit::FirstWin);
    CHECK(standings_in(Archive(host).profile(), "")[Persona::Pathfinder].best == game.ticks());
}

TEST_CASE("a profile of format 1 opens, and survives damage") {
    Visit visit;
    visit.host.disk.entries = {{"profile", sample_profile().substr(0, 200)},
                               {"profile.spare", sample_profile()}};
    visit.reload();
    CHECK(visit.says("a spare copy"));
    CHECK(visit.says("Monster: Hound"));
    visit.press("open-times");
    CHECK(visit.says("Hound\n1:07.5\n6\n2 of 9\n"));
}

TEST_CASE("a newer version's profile is left as it is, and play goes on") {
    Visit visit;
    const std::string newer = core::write_file({kGameName, "profile", 3}, [](core::Fields&) {});
    visit.host.disk.entries = {{"profile", newer}};
    visit.reload();
    CHECK(visit.says("A newer version"));
    visit.press("open-monsters");
    visit.press("monster-warden");
    CHECK(visit.says("Monster: Warden"));
    CHECK(visit.host.disk.entries.at("profile") == newer);
}

TEST_CASE("blocked storage is told") {
    Visit visit;
    visit.host.disk.blocked = true;
    visit.reload();
    CHECK(visit.says("allows no storage"));
}

}  // namespace candles
