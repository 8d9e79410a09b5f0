#include "core/names.hpp"
#include "firelight/app/player.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/screens/pictures.hpp"

namespace firelight {
namespace {

using screens::Screen;

TEST_CASE("P-UI-7: a death plays its scene, then gives cause, time, hint and tally; R retries", "[P-UI-7]") {
    Player player;
    player.go_in();
    while (!player.seen().demise) player.wait(0.05);
    player.wait(beats::length_of(Death::Dark) - 0.1);
    CHECK(player.screen() == Screen::DeathScene);
    player.wait(0.15);
    REQUIRE(player.screen() == Screen::Death);

    CHECK(has(player.text("death"), "The dark closes"));
    CHECK(player.text("died-at") == "10:40 pm, night 1\n");
    CHECK(has(player.text("lesson"), "smolders"));
    CHECK(player.text("tally") == "In all your runs: 1 night, 0 dawns. Taken by the dark (1).\n");

    player.wait(1);
    player.key("r");
    CHECK(player.seen().phase == Phase::Unlit);
}

TEST_CASE("Keys hammered in a panic skip neither the start of the scene nor the hint") {
    Player player;
    player.go_in();
    player.wait_for_death();
    player.key("r");
    player.key("escape");
    CHECK(player.screen() == Screen::DeathScene);

    player.wait(1.5);
    player.key("r");
    player.key("r");
    CHECK(player.screen() == Screen::Death);
}

TEST_CASE("P-UI-7: dawn gives the recap and a score whose lines add up", "[P-UI-7][F-RECAP-1]") {
    Player player;
    player.survive(2);
    REQUIRE(player.screen() == Screen::Dawn);
    CHECK(player.shows("goOn"));
    CHECK(
        has(player.text("deeds"), std::to_string(player.seen().recap.deeds[Deed::Trips]) + " trips outside"));
    CHECK(player.text("total") == "Total\n" + std::to_string(player.seen().score) + "\n");

    const auto sum_of_lines = [&player](bool holdings) {
        int sum = 0;
        for (const engine::ui::Node& line : player.node("score").children) {
            const engine::ui::Node& last = line.children.back();
            const std::string& points = (last.children.empty() ? last : last.children.back()).traits.text;
            if (has(line.traits.classes, "holding") == holdings) sum += std::stoi(points);
        }
        return sum;
    };
    CHECK(sum_of_lines(false) == player.seen().score);
    CHECK(sum_of_lines(true) == 0);
    player.press("held");
    CHECK(sum_of_lines(true) == player.seen().night_score.held);
}

TEST_CASE("F-RECAP-2: the closest call is told in percent or in tenths of a second", "[F-RECAP-2]") {
    const auto told = [](std::string_view call) {
        Player player;
        player.go_in();
        player.stage(R"({"time":8399,"recap":{"close_calls":{)" + std::string(call) + "}}}");
        player.wait(6);
        return player.text("closest-call");
    };
    CHECK(has(told(R"("grin":{"closeness":0.87,"to_spare":0})"), "87%"));
    CHECK(has(told(R"("window":{"closeness":0.9,"to_spare":8})"), "0.4 s left"));
}

TEST_CASE("P-BOARD-1: initials are cleaned, carved on the board, and offered next time", "[P-BOARD-1]") {
    Player player;
    player.bank(2);
    player.app->type("initials", "<a1");
    CHECK(player.node("initials").traits.text == "A1");
    CHECK(has(player.text("top-ten"), "A1"));
    player.press("sign");
    CHECK(player.board().at(0).initials == "A1");
    CHECK_FALSE(player.shows("initials"));

    player.bank(30);
    CHECK(player.node("initials").traits.text == "A1");
    player.press("toTitle");
    player.press("board");
    CHECK(player.node("top-ten").children.size() == 2);
    CHECK_FALSE(has(player.text("top-ten"), "???"));
}

TEST_CASE("P-BOARD-3: a bot's night touches neither board nor tally", "[P-BOARD-3]") {
    Player player;
    for (int seed = 1; seed <= 20 && player.screen() != Screen::Dawn; ++seed) {
        player.call("start", R"({"bot":"strong","seed":)" + std::to_string(seed) + "}");
        player.call("advance", "12000");
    }
    CHECK(player.screen() == Screen::Dawn);
    CHECK(player.profile() == Profile{});
}

TEST_CASE("The view has every picture that the screens can name") {
    const Player player;
    for (const std::string_view icon : core::names_of<Icon>()) {
        CHECK(player.app->picture("icon-" + std::string(icon)).width > 0);
    }
    for (const std::string_view face : core::names_of<Portrait>()) {
        CHECK(player.app->picture("portrait-" + std::string(face) + "-still").width > 0);
    }
    CHECK(player.app->picture("portrait-door").rgba.empty());
    CHECK(player.app->picture("").rgba.empty());
}

}  // namespace
}  // namespace firelight
