#include <set>

#include "core/names.hpp"
#include "firelight/app/player.hpp"
#include "firelight/records/bot_kits.hpp"
#include "firelight/screens/words/menus_achievements.hpp"

namespace firelight {
namespace {

using screens::Page;
using screens::Screen;

TEST_CASE("P-UI-1: the title leads to every page and back", "[P-UI-1]") {
    Player player;
    for (const char* way : {"page-newRun", "help", "page-scares", "board", "page-achievements"}) {
        player.press(way);
        CHECK(player.page() != Page::None);
        player.key("escape");
        CHECK(player.shows("title"));
    }
    CHECK_FALSE(player.shows("page-playtest"));
}

TEST_CASE("P-UI-2: challenges stack, a moot one adds nothing, and the choice is remembered",
          "[P-UI-2][F-CHAL-3]") {
    Player player;
    player.press("page-newRun");
    CHECK(has(player.text("challenge-oneTrap"), "x1.35"));
    player.press("difficulty-hard");
    player.press("challenge-noAxe");
    player.press("challenge-noShed");
    CHECK(has(player.text("stack"), "Hard, 2 challenges\nx1.50"));
    player.press("challenge-noVisitors");
    CHECK(player.marked("challenge-noAxe", "moot"));
    CHECK(has(player.text("stack"), "Hard, 2 challenges\nx1.82"));

    player.reload();
    player.key("enter");
    CHECK(player.pressed("difficulty-hard"));
    player.key("enter");
    const Setup first = player.app->session().run().setup();
    CHECK(first.difficulty == Difficulty::Hard);
    CHECK(first.challenges == Challenges{{true, true, false, false, false, true}});

    player.key("s");
    player.wait_for_death();
    player.wait(8);
    player.key("r");
    Setup again = player.app->session().run().setup();
    CHECK(std::exchange(again.seed, first.seed) != first.seed);
    CHECK(again == first);
}

TEST_CASE("F-CHAL-2: each challenge shows its record on the chosen difficulty", "[F-CHAL-2][P-UI-2]") {
    Player player;
    player.press("page-newRun");
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        player.press("difficulty-" + std::string(core::name_of(difficulty)));
        for (const Challenge challenge : core::every<Challenge>()) {
            Challenges alone;
            alone[challenge] = true;
            const Record record = record_for(player.profile(), difficulty, alone);
            const std::string expected =
                record.holder == Record::Holder::Bots
                    ? std::to_string(record.score) + " by a bot"
                    : "Presumed impossible: " + std::to_string(record.tries) + " tries";
            CHECK(has(player.text("challenge-" + std::string(core::name_of(challenge))), expected));
        }
    }
}

TEST_CASE("P-BOARD-1: each difficulty shows its own board", "[P-BOARD-1]") {
    Player player;
    player.bank(2);
    player.press("toTitle");
    player.press("board");
    CHECK(player.shows("top-ten"));
    player.press("browse-insane");
    CHECK_FALSE(player.shows("top-ten"));
}

TEST_CASE("P-SCARE-1: eerie is the default, and terrifying first says what it holds", "[P-SCARE-1]") {
    Player player;
    player.press("page-scares");
    CHECK(player.pressed("eerie"));
    player.press("terrifying");
    for (const char* warning : {"close-up faces", "screech", "white flash"})
        CHECK(has(player.text("contents"), warning));
    player.wait(1);
    player.key("escape");
    CHECK(player.pressed("eerie"));
    CHECK(player.profile().settings == Settings{});

    player.press("terrifying");
    player.wait(1);
    player.press("forewarned");
    player.reload();
    CHECK(player.app->session().terrifying());
    player.press("page-scares");
    player.press("eerie");
    player.press("terrifying");
    CHECK(player.pressed("terrifying"));
}

TEST_CASE("P-ACH-1: an achievement is announced once, after the scene, and dated", "[P-ACH-1]") {
    Player player;
    player.host.utc_offset = 120;
    player.go_in();
    player.wait_for_death();
    CHECK(player.text("toasts").empty());
    REQUIRE(player.profile().unlocks == std::vector{Unlock{Achievement::DieDark, player.host.now, false}});
    player.wait(7);
    CHECK(has(player.text("toasts"), "Ten Seconds"));
    player.wait(Toasts::kSeconds);
    CHECK(player.text("toasts").empty());

    player.key("r");
    player.key("s");
    player.wait_for_death();
    player.wait(7);
    CHECK(player.text("toasts").empty());

    player.press("toTitle");
    player.press("page-achievements");
    CHECK(player.text("earned") == "1/54\n");
    CHECK(has(player.text("honours-deaths"), "1/19"));
    CHECK(has(player.text("badge-dieDark"), "Earned 15 Nov 2023"));
    CHECK(player.marked("badge-dieStarve", "locked"));
}

TEST_CASE("P-ACH-1: achievements that come together take turns", "[P-ACH-1]") {
    Toasts toasts;
    toasts.add(Achievement::Night1);
    toasts.add(Achievement::NotAlone);
    CHECK(toasts.pass(0.1));
    CHECK_FALSE(toasts.pass(1));
    CHECK(toasts.shown() == Achievement::Night1);
    CHECK(toasts.pass(Toasts::kHurriedSeconds));
    CHECK(toasts.shown() == Achievement::NotAlone);
}

TEST_CASE("P-ACH-1: all 54 have a name and a badge, and a secret shows only its hint", "[P-ACH-1]") {
    Player player;
    player.press("page-achievements");
    std::set<std::string_view> names;
    for (const Achievement each : core::every<Achievement>()) {
        player.press("honours-" + std::string(core::name_of(screens::honours_of(each))));
        const std::string id = "badge-" + std::string(core::name_of(each));
        const auto& [name, blurb, hint] = screens::words::kHonours[each];
        const std::string shown = player.text(id) + player.node(id).traits.label;
        CAPTURE(id);
        CHECK(has(shown, name) != is_secret(each));
        CHECK(has(shown, blurb) != is_secret(each));
        CHECK(hint.empty() != is_secret(each));
        CHECK(has(shown, "???") == is_secret(each));
        CHECK(player.app->picture(id).width == view::kBadgeSize);
        names.insert(name);
    }
    CHECK(names.size() == 54);
}

TEST_CASE("P-EXP-1: the extras are off until switched on, and using one stops the run counting",
          "[P-EXP-1]") {
    Player player;
    player.press("page-achievements");
    CHECK_FALSE(player.pressed("experimental"));
    CHECK(has(player.text("extras"), "playtest"));
    player.press("back");
    player.go_in();
    CHECK_FALSE(player.shows("toastMarshmallow"));

    player.key("escape");
    player.press("toTitle");
    player.press("page-achievements");
    player.press("experimental");
    player.press("back");
    player.press("continue");
    player.press("toastMarshmallow");
    player.wait_for_death();
    CHECK(player.profile() == Profile{.settings = {.experimental = true}});
}

TEST_CASE("P-DEV-1: ?dev is remembered, and offers eleven openings on each difficulty", "[P-DEV-1]") {
    Player player;
    player.host.options["dev"] = "";
    player.reload();
    player.host.options.clear();
    player.reload();
    for (const auto& [name, opening] : screens::kPlaytests) {
        player.press("page-playtest");
        player.press("browse-hard");
        player.press("playtest-" + std::string(name));
        CHECK(player.screen() == (opening.by_day ? Screen::Day : Screen::Night));
        CHECK(player.seen().difficulty == Difficulty::Hard);
        CHECK(player.seen().night == opening.night);
        CHECK(player.seen().body.days_awake == opening.days_awake);
        const Kit kit = with_bots_kit(opening, Difficulty::Hard).kit.value_or(Kit{});
        CHECK((player.seen().score == kit.score && player.seen().stores.blood == kit.blood));
        player.key("escape");
        player.press("toTitle");
    }
}

TEST_CASE("P-DEV-1: a playtest changes nothing that is stored, and the player's run waits",
          "[P-DEV-1][P-BOARD-3]") {
    Player player;
    player.host.options["dev"] = "";
    player.reload();
    player.go_in();
    player.wait(1);
    player.key("escape");
    player.press("toTitle");
    const auto stored = player.host.disk.entries;
    const Profile profile = player.profile();
    const std::uint64_t own = player.hash();

    player.press("page-playtest");
    player.press("playtest-night2");
    player.key("m");
    player.app->suspend();
    player.press("back");
    player.wait_for_death();
    player.wait(8);
    player.key("r");
    CHECK(player.seen().night == 2);
    player.stage(R"({"time":8399})");
    player.wait(6);
    player.press("endRun");
    player.wait(1);
    CHECK_FALSE(player.shows("initials"));
    player.press("toTitle");

    CHECK(player.host.disk.entries == stored);
    CHECK(player.profile() == profile);
    player.press("continue");
    CHECK(player.hash() == own);
}

TEST_CASE("P-BOARD-1: an empty board gives way to that of the last run", "[P-BOARD-1]") {
    Player player;
    player.bank(2);
    player.press("toTitle");
    player.press("newRun");
    player.press("difficulty-hard");
    player.key("escape");
    player.press("board");
    CHECK(player.pressed("browse-normal"));
}

TEST_CASE("Sound, music and captions are switched for every game of the site") {
    Player player;
    player.press("music");
    CHECK(player.host.shared_switch("music") == false);
    CHECK_FALSE(player.host.shared_switch("sound"));

    player.host.shared = {{"sound", false}};
    player.reload();
    CHECK_FALSE(player.pressed("sound"));
    CHECK(player.host.shared_switch("music") == false);  // from the profile
}

}  // namespace
}  // namespace firelight
