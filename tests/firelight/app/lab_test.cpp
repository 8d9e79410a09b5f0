#include <set>

#include <catch2/generators/catch_generators.hpp>

#include "core/names.hpp"
#include "firelight/app/player.hpp"

namespace firelight {
namespace {

using core::name_of;
using screens::Screen;

Percept end_of(const std::string& name) {
    const screens::Exhibit* exhibit = lab::exhibit_named(name);
    CAPTURE(name);
    REQUIRE(exhibit != nullptr);
    return lab::stage(*exhibit).run.perceive();
}

Demise demise_in(const std::string& name) {
    return end_of(name).demise.value_or(Demise{.cause = Death::Count});
}

screens::LabShown shown(const Player& player) { return player.app->session().lab()->shown(); }

TEST_CASE("P-LAB-1: the rules bring each scene to what its name says", "[P-LAB-1]") {
    CHECK(lab::exhibits().size() == 19 + 4 + 3 + 19 + 2 + 5);
    for (const Death each : core::every<Death>()) {
        CAPTURE(name_of(each));
        CHECK(demise_in("death-" + std::string(name_of(each))).cause == each);
        CHECK(lab::exhibit_named("scare-" + std::string(name_of(each))) != nullptr);
    }
    for (const Way each : core::every<Way>()) {
        const Demise demise = demise_in("swarm-" + std::string(name_of(each)));
        CHECK(demise.cause == Death::Flood);
        CHECK(demise.way == each);
    }
    for (const std::size_t count : {1U, 2U, 3U}) {
        const Percept end = end_of("goblins-" + std::to_string(count));
        std::set<Corner> corners;
        for (const GoblinSeen& goblin : end.goblins) corners.insert(goblin.corner);
        CHECK(end.goblins.size() == kMostGoblins);
        CHECK(corners.size() == count);
    }
    for (const Ending each : core::every<Ending>())
        CHECK(end_of("ending-" + std::string(name_of(each))).ending == each);
    CHECK(lab::stage(*lab::exhibit_named("escape-window")).run.memory().last(EventKind::GrinFollowed));
    CHECK(lab::stage(*lab::exhibit_named("escape-salt")).run.memory().last(EventKind::DoorSaltSpent));
}

TEST_CASE("P-LAB-1: every scene has a second of life before it, and a jump scare needs no setting",
          "[P-LAB-1]") {
    for (const screens::Exhibit& exhibit : lab::exhibits()) {
        CAPTURE(exhibit.name);
        lab::Reel reel(exhibit);
        const Ticks first = reel.shot().seen.tick;
        CHECK_FALSE(reel.shot().seen.demise);
        reel.seek(lab::kFramesPerSecond - 1, false);
        CHECK((reel.shot().moment.scene == view::Scene::Scare) == (exhibit.wing == screens::Wing::Scares));
        reel.seek(lab::kFramesPerSecond, false);
        CHECK(reel.shot().seen.tick == first + core::kTicksPerSecond);
    }
}

TEST_CASE("P-LAB-2: a frame is the same however it was come to", "[P-LAB-2]") {
    engine::Frame direct;
    engine::Frame roundabout;
    const auto draw = [](engine::Frame& frame, const lab::Reel& reel) {
        const Shot shot = reel.shot();
        view::draw(frame, shot.seen, shot.memory, shot.moment);
    };
    for (const screens::Exhibit& exhibit : lab::exhibits()) {
        lab::Reel used(exhibit);
        for (const int frame : {100, 47, 20}) {
            CAPTURE(exhibit.name, frame);
            lab::Reel once(exhibit);
            once.seek(frame, true);
            for (const int stray : {used.last_frame(), 3, 59, frame + 1}) {
                used.seek(stray, stray % 2 == 0);
                draw(roundabout, used);
            }
            used.seek(frame, true);
            draw(direct, once);
            draw(roundabout, used);
            CHECK((direct == roundabout));
        }
    }
}

TEST_CASE("P-LAB-2: play, pause, restart, frame steps, scrubbing and speeds", "[P-LAB-2]") {
    Player player;
    player.host.options["lab"] = "";
    player.reload();
    player.press("scene-death-mimic");
    player.wait(1);
    player.key("space");
    player.wait(1);
    CHECK(shown(player).seconds == 1);
    player.key("right");
    CHECK(shown(player).seconds == 61.0 / 60);
    player.key("left");
    player.key("left");
    CHECK(shown(player).seconds == 59.0 / 60);
    player.app->type("scrub", "5000");
    CHECK(std::abs(shown(player).seconds - (shown(player).length / 2)) < 0.01);

    for (const double speed : {0.5, 0.25, 1.0}) {
        player.press("speed");
        player.key("r");
        player.wait(1);
        CHECK(shown(player).seconds == speed);
    }
    player.wait(10);
    CHECK_FALSE(shown(player).playing);
    CHECK(shown(player).seconds == shown(player).length);
}

TEST_CASE("P-LAB-3: the address follows the lab, and opens the same frame again", "[P-LAB-3][P-LAB-2]") {
    Player player;
    player.host.options["lab"] = "";
    player.reload();
    player.press("scene-death-hunter");
    player.press("scares");
    player.press("forewarned");
    player.wait(2.5);
    CHECK_FALSE(player.host.options.contains("t"));
    player.key("right");
    CHECK(player.host.options["scene"] == "death-hunter");
    CHECK(player.host.options["t"] == "2.517");
    CHECK(player.host.options["scares"] == "terrifying");

    const engine::Frame played = player.frame();
    player.reload();
    player.press("forewarned");
    player.wait(1);
    CHECK((player.frame() == played));

    player.key("escape");
    CHECK(player.screen() == Screen::Title);
    CHECK(player.host.options.empty());
}

TEST_CASE("P-LAB-3: a bad link says what is wrong with it", "[P-LAB-3]") {
    const auto [name, value, complaint] = GENERATE(table<const char*, const char*, const char*>({
        {"scene", "death-boredom", "\"death-boredom\", that is not here"},
        {"scene", "\xff\xfe and a great many more letters", "\"?? and a great many more...\""},
        {"t", "99", "It runs from 0 to 6.8 seconds"},
        {"t", "-1", "\"-1\""},
        {"t", "nan", "\"nan\""},
        {"t", "1.2.3", "\"1.2.3\""},
        {"t", "", "\"\""},
        {"scares", "mild", "eerie or terrifying"},
    }));
    Player player;
    player.host.options = {{"lab", ""}, {"scene", "death-mimic"}};
    player.host.options[name] = value;
    player.reload();
    player.wait(1);
    CHECK(has(player.text("lab-note"), complaint));
    CHECK(player.host.options[name] == value);
}

TEST_CASE("P-LAB-2: the lab leaves the stored run and settings alone", "[P-LAB-2][P-BOARD-3]") {
    Player player;
    player.go_in();
    player.key("g");
    const auto stored = player.host.disk.entries;
    const std::uint64_t own = player.hash();

    player.host.options["lab"] = "";
    player.reload();
    for (const char* scene : {"deaths", "endings"}) {
        if (!player.shows("exhibits")) player.key("l");
        player.press("scenes-" + std::string(scene));
        player.press(player.node("exhibits").children.front().traits.id);
        player.press("scares");
        if (player.shows("forewarned")) player.press("forewarned");
        player.key("n");
        player.wait(30);
    }
    player.press("sound");
    CHECK_FALSE(player.pressed("sound"));
    player.app->suspend();
    player.press("leave");

    CHECK(player.host.disk.entries == stored);
    CHECK(player.profile() == Profile{});
    CHECK(player.screen() == Screen::Night);
    CHECK(player.hash() == own);
}

TEST_CASE("P-LAB-2: a link to a jump scare warns first, and stores nothing", "[P-LAB-2][P-SCARE-1]") {
    Player player;
    player.host.options = {{"lab", ""}, {"scene", "scare-mimic"}, {"t", "0.8"}};
    player.reload();
    const auto scaring = [&player] {
        return player.app->session().shot().moment.scene == view::Scene::Scare;
    };
    CHECK(player.shows("forewarning-page"));
    CHECK_FALSE(scaring());
    SECTION("accepted") {
        player.press("forewarned");
        CHECK(scaring());
    }
    SECTION("refused") {
        player.key("escape");
        CHECK((player.shows("exhibits") && !scaring()));
    }
    SECTION("by the test hook") {
        player.call("lab", R"({"scene":"scare-mimic","t":0.8})");
        CHECK(scaring());
    }
    CHECK(player.profile() == Profile{});
}

}  // namespace
}  // namespace firelight
