#include <fstream>
#include <sstream>

#include <catch2/generators/catch_generators.hpp>

#include "firelight/app/player.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/ending_beats.hpp"

// The way from one screen to the next, through a whole run.
namespace firelight {
namespace {

using screens::Screen;

/// Reloads, checks that nothing has changed, and takes up the run.
void reload_into(Player& player, Screen screen) {
    player.app->suspend();
    const std::uint64_t before = player.hash();
    player.reload();
    CHECK(player.screen() == screen);
    CHECK(player.hash() == before);
    if (player.paused()) player.press("back");
    player.wait(1);
}

TEST_CASE("F-DAY-1: a dawn leads on through day and village to night 2, and a reload finds each",
          "[F-DAY-1][F-START-3]") {
    Player player;
    player.survive(2);
    reload_into(player, Screen::Dawn);
    player.key("escape");
    player.press("toTitle");
    player.press("continue");
    player.wait(1);

    player.press("goOn");
    reload_into(player, Screen::Day);
    player.call("send", R"("scavenge")");
    reload_into(player, Screen::Village);
    player.call("send", R"("visitWell")");
    CHECK(player.app->session().shot().moment.scene == view::Scene::Village);
    CHECK(player.app->session().shot().moment.scene_seconds == 0);
    reload_into(player, Screen::Village);
    CHECK(player.seen().day.village.place == Place::Well);

    for (const char* command : {R"("leaveVillage")", R"("sleep")", R"("beginNight")"})
        player.call("send", command);
    reload_into(player, Screen::Night);
    CHECK(player.seen().night == 2);
    CHECK(player.profile().tally == Tally{.nights = 1, .dawns = 1});
}

TEST_CASE("F-SCORE-5: a death on night 2 keeps the dawn's row, and asks for initials",
          "[F-SCORE-5][P-BOARD-1]") {
    Player player;
    player.survive(2);
    const int banked = player.seen().score;
    CHECK_FALSE(player.shows("initials"));
    player.press("goOn");
    player.call("send", R"("beginNight")");
    player.wait_for_death();
    player.wait(8);
    player.app->type("initials", "kit");
    player.press("initials");
    REQUIRE(player.board().size() == 1);
    CHECK(player.board()[0].initials == "KIT");
    CHECK(player.board()[0].score == banked);
    CHECK(player.profile().tally.nights == 2);
}

TEST_CASE("A second Enter after signing does not start a run") {
    Player player;
    player.bank(2);
    player.press("initials");
    player.press("retry");
    CHECK(player.screen() == Screen::End);
    player.wait(1);
    player.press("retry");
    CHECK(player.screen() == Screen::Night);
}

TEST_CASE("F-END-1: the fifth dawn plays its ending, which can be skipped, and enters a record",
          "[F-END-1][F-CHAL-2][P-BOARD-1]") {
    Player player;
    player.survive(1, kNightsInRun);
    REQUIRE(player.screen() == Screen::EndingScene);
    const Ending ending = player.seen().ending.value_or(Ending::Count);
    CHECK(player.app->session().shot().moment.scene == view::Scene::Ending);
    CHECK(unlocked_in(player.profile())[achievement_for(ending)]);
    CHECK_FALSE(player.app->session().toast());

    player.key("space");
    CHECK(player.screen() == Screen::EndingScene);
    player.wait(beats::length_of(ending));
    CHECK(player.screen() == Screen::End);
    reload_into(player, Screen::End);
    player.app->type("initials", "ada");
    player.press("sign");
    player.wait(1);

    player.app->key("w");
    player.wait(2);
    CHECK(player.screen() == Screen::EndingScene);
    player.key("space");
    player.wait(1);
    CHECK_FALSE(player.shows("initials"));
    player.press("toTitle");
    player.press("newRun");
    CHECK(has(player.text("stack"), std::to_string(player.board().at(0).score) + " by ADA"));
    CHECK(player.board().at(0).nights == kNightsInRun);
    CHECK(player.profile().tally.dawns == kNightsInRun);
}

TEST_CASE("F-START-3: a first-format save that stands at its dawn goes on to the day", "[F-START-3]") {
    std::stringstream stored;
    stored << std::ifstream(FIRELIGHT_TEST_DATA "/firelight/save-1-dawn.json").rdbuf();
    Player player;
    player.host.disk.entries["run"] = stored.str();
    player.reload();
    player.wait(1);
    REQUIRE(player.screen() == Screen::Dawn);
    player.press("goOn");
    reload_into(player, Screen::Day);
}

TEST_CASE("P-SCARE-2: on terrifying the killer's face comes before the scene", "[P-SCARE-1][P-SCARE-2]") {
    const bool terrifying = GENERATE(false, true);
    Player player;
    player.call("start", terrifying ? R"({"seed":1,"terrifying":true})" : R"({"seed":1})");
    while (!player.seen().demise) player.wait(0.05);
    CHECK(player.app->session().shot().moment.terrifying == terrifying);
    CHECK(player.app->session().shot().moment.scene ==
          (terrifying ? view::Scene::Scare : view::Scene::Death));
    player.wait(beats::kJumpScare);
    CHECK(player.screen() == Screen::DeathScene);

    Run plain({.seed = 1});
    plain.send(Command::Stoke);
    while (!plain.halted()) plain.step();
    CHECK(player.hash() == plain.verdict().hash);
}

TEST_CASE("P-IN-1: F and Space slam, else burn, else swat", "[P-IN-1]") {
    const char* key = GENERATE("f", "space");
    Player player;
    player.call("start", R"({"night":4})");
    player.stage(R"({"window":{"phase":"pull","timer":{"left":60,"length":60}},"later":{)"
                 R"("hatch":{"phase":"lift","timer":{"left":60,"length":60}},"goblins":{"inside":[)"
                 R"({"corner":"backLeft","inside_for":9,"raids_in":99,"raid":{"left":50,"length":52}}]}}})");
    for (const EventKind blow : {EventKind::HatchSlammed, EventKind::WomanBurned, EventKind::GoblinSwatted}) {
        player.key(key);
        CHECK(player.seen().events.has(blow));
    }
}

TEST_CASE("P-IN-1: the cabinet opens for a look, and the rules hear nothing of it", "[P-IN-1]") {
    Player player;
    player.call("start", R"({"night":3})");
    const std::uint64_t before = player.hash();
    player.press("cabinet");
    CHECK(player.hash() == before);
    player.wait(1);
    CHECK(std::abs(player.app->session().shot().moment.cabinet_look - 1) < 0.01);
}

}  // namespace
}  // namespace firelight
