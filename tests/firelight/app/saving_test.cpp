#include "firelight/app/player.hpp"

namespace firelight {
namespace {

using screens::Screen;

TEST_CASE("F-START-3: the run is saved after each action, every three seconds, and on suspend",
          "[F-START-3]") {
    Player player;
    player.go_in();
    SECTION("an action") {
        player.wait(1);
        player.key("g");
    }
    SECTION("three seconds") { player.wait(3); }
    SECTION("suspend") {
        player.wait(1);
        player.app->suspend();
        CHECK(player.paused());
    }
    const std::uint64_t before = player.hash();
    player.reload();
    player.wait(1);
    CHECK(player.screen() == Screen::Night);
    CHECK(player.paused());
    CHECK(player.hash() == before);
}

TEST_CASE("F-START-3: a reload finds the same knock in the same words", "[F-START-3]") {
    Player player;
    player.go_in();
    player.knock("trader");
    const std::string dialogue = player.text("dialogue");
    player.app->suspend();
    player.reload();
    player.press("back");
    CHECK(player.text("dialogue") == dialogue);
}

TEST_CASE("Closing the page in a death scene dodges nothing and counts the death once") {
    Player player;
    player.go_in();
    player.wait_for_death();
    player.reload();
    player.reload();
    CHECK(player.screen() == Screen::Death);
    CHECK(player.profile().tally.deaths[Death::Dark] == 1);

    player.wait(1);
    player.press("toTitle");
    player.reload();
    CHECK(player.screen() == Screen::Title);
    CHECK_FALSE(player.shows("continue"));
}

TEST_CASE("An unsigned dawn is on the board at once, and can be signed after a reload") {
    Player player;
    player.survive(2);
    REQUIRE(player.board().size() == 1);
    player.press("endRun");
    player.reload();
    player.wait(1);
    REQUIRE(player.board().size() == 1);
    player.app->type("initials", "zed");
    player.press("initials");

    player.reload();
    CHECK(player.screen() == Screen::Title);
    CHECK(player.board().at(0).initials == "ZED");
    CHECK(player.profile().tally.dawns == 1);
}

TEST_CASE("P-UI-1: the title continues a run, and asks before replacing it", "[P-UI-1]") {
    Player player;
    player.go_in();
    player.wait(1);
    const std::uint64_t before = player.hash();
    player.key("escape");
    player.press("toTitle");
    player.wait(1);
    player.press("newRun");
    player.press("begin");
    player.wait(1);
    player.press("back");
    player.press("back");
    player.press("continue");
    CHECK(player.hash() == before);

    player.key("escape");
    player.press("newRun");
    player.press("begin");
    player.press("abandonRun");
    CHECK(player.hash() == before);
    player.wait(1);
    player.press("abandonRun");
    CHECK(player.seen().phase == Phase::Unlit);
    player.reload();
    CHECK(player.screen() == Screen::Title);
}

TEST_CASE("P-SND-3: the switches are remembered", "[P-SND-3]") {
    Player player;
    player.press("captions");
    player.go_in();
    player.key("n");
    CHECK(has(player.text("message"), "Music off."));
    player.knock("stranger");
    CHECK(player.text("captions").empty());
    player.reload();
    CHECK(player.profile().settings == Settings{.sound = true, .music = false, .captions = false});
}

TEST_CASE("Blocked storage is explained, and play goes on from memory") {
    Player player;
    player.host.disk.blocked = true;
    player.reload();
    CHECK(has(player.text("storage-trouble"), "keep nothing"));
    player.go_in();
    CHECK(player.text("storage-trouble") == "not saving\n");
    player.wait_for_death();
    CHECK(player.profile().tally.nights == 1);
}

TEST_CASE("Full storage is announced and keeps the last good save") {
    Player player;
    player.go_in();
    const std::uint64_t saved = player.hash();
    const std::size_t room = player.host.disk.used();
    player.host.disk.capacity = 0;
    player.key("g");
    std::string messages;
    for (int second = 0; second < 10; ++second) {
        player.wait(1);
        messages += player.text("message");
    }
    CHECK(has(messages, "storage is full"));
    CHECK(player.shows("storage-trouble"));

    SECTION("a reload finds what was sheltered") {
        player.app->suspend();
        const std::uint64_t latest = player.hash();
        player.reload();
        CHECK(player.hash() == latest);
    }
    SECTION("or else the last good save") {
        player.host.disk.shelters.clear();
        player.reload();
        CHECK(player.hash() == saved);
    }
    SECTION("saving resumes once there is room") {
        player.host.disk.capacity = room * 10;
        player.wait(3);
        CHECK_FALSE(player.shows("storage-trouble"));
    }
}

TEST_CASE("A damaged save is explained, and its spare copy stands in") {
    Player player;
    player.go_in();
    player.key("g");
    player.host.disk.entries["run"] = "{\"game\":";
    SECTION("one copy") {
        player.reload();
        CHECK(player.screen() == Screen::Night);
        CHECK(has(player.text("storage-damage"), "spare copy"));
    }
    SECTION("both copies") {
        player.host.disk.entries["run.spare"] = "";
        player.reload();
        CHECK(has(player.text("storage-damage"), "cannot be read"));
        player.go_in();
        CHECK(player.seen().phase == Phase::Night);
    }
}

TEST_CASE("A run that could not be read back never replaces the last good save") {
    engine::FakeStorage disk;
    Archive archive(disk);
    Run run(Setup{});
    run.send(Command::Stoke);
    archive.keep(run);

    Save broken = run.save();
    broken.state.stores.pile = -1;
    archive.keep(Run(broken));
    CHECK(archive.trouble() == screens::Notice::NotWritten);
    CHECK(Archive(disk).take_stored_run().value_or(Run(broken)).save() == run.save());
}

TEST_CASE("A save from a newer version is explained and left untouched") {
    const std::string newer = R"({"game":"firelight","kind":"save","format":999})";
    Player player;
    player.host.disk.entries["run"] = newer;
    player.reload();
    CHECK(has(player.text("storage-trouble"), "newer"));
    player.go_in();
    player.wait(4);
    CHECK(player.host.disk.entries["run"] == newer);
}

}  // namespace
}  // namespace firelight
