#include <set>

#include "firelight/screens/words/village.hpp"
#include "player.hpp"

namespace firelight {
namespace {

/// A later night with nothing due, or the day before it.
struct Lodger : Player {
    explicit Lodger(int night, std::string_view more = {}) {
        call("start", R"({"seed":7,"night":)" + std::to_string(night) + std::string(more) + "}");
        stage(R"({"hunter":{"turns_in":9000},"door":{"next_caller":9000},
                  "window":{"timer":{"left":9000,"length":9000}},
                  "stranger":{"told_story":true,"showed_strength":true},
                  "later":{"hatch":{"timer":{"left":9000,"length":9000}},"goblins":{"cabinet_in":9000}}})");
    }

    void send(std::string_view command) const {
        REQUIRE(has(call("send", '"' + std::string(command) + '"'), R"("ok":true)"));
        wait(1);
    }

    void let_a_goblin_in(int raids_in) const {
        stage(R"({"later":{"goblins":{"inside":[{"corner":"frontLeft","inside_for":2200,"raids_in":)" +
              std::to_string(raids_in) + R"(,"raid":{"left":0,"length":0}}]}}})");
    }

    void see_the_dawn() const {
        stage(R"({"time":8399})");
        wait(6);
    }

    [[nodiscard]] int points_listed() const {
        int sum = 0;
        for (const engine::ui::Node& line : node("score").children) {
            if (has(line.traits.classes, "holding")) continue;
            const engine::ui::Node& row = line.children.size() == 1 ? line.children.front() : line;
            sum += std::stoi(row.children.back().traits.text);
        }
        return sum;
    }
};

constexpr std::string_view kByDay = R"(,"by_day":true)";

TEST_CASE("P-UI-3: the HUD adds fur, frozen logs, cold, sleeplessness and challenges", "[P-UI-3]") {
    const Lodger second(2);
    CHECK_FALSE((second.shows("cold") || second.shows("sleepless") || second.shows("store-fur") ||
                 second.shows("store-frozen")));

    const Lodger third(3, R"(,"days_awake":2,"difficulty":"hard","challenges":["noAxe"])");
    third.stage(R"({"stores":{"fur":4},"later":{"cold":{"frozen_logs":[60,60,60]}}})");
    CHECK(third.text("store-fur") == "4\n");
    CHECK(third.text("store-frozen") == "3\n");
    CHECK(third.text("sleepless") == "2 days awake\n");
    CHECK(third.text("night-of") == "night 3, hard, no axe\n");
    const auto feels = [&third](std::string_view cold) {
        third.stage(R"({"later":{"cold":{"own":)" + std::string(cold) + "}}}");
        return third.text("cold");
    };
    CHECK(feels("29.9") == "warm\n");
    CHECK(feels("30") == "chilled\n");
    CHECK(feels("59.9") == "chilled\n");
    CHECK(feels("60") == "shaking\n");
    CHECK(feels("84.9") == "shaking\n");
    CHECK(feels("85") == "freezing\n");
}

TEST_CASE("P-IN-2: slam and swat appear only while they would work, and drain", "[P-IN-2]") {
    const Lodger player(4);
    player.stage(R"({"later":{"hatch":{"phase":"creak","timer":{"left":20,"length":70}}}})");
    CHECK_FALSE(player.shows("slam"));
    player.stage(R"({"later":{"hatch":{"phase":"lift","timer":{"left":30,"length":60}}}})");
    CHECK(player.node("slam").gauge == 0.5F);

    player.let_a_goblin_in(1);
    CHECK_FALSE(player.shows("swat"));
    player.wait(1.05);
    CHECK(player.node("swat").gauge == 0.5F);
    CHECK(player.node("swat").traits.key.empty());
    player.key("f");
    CHECK_FALSE(player.shows("slam"));
    player.key("f");
    CHECK(player.seen().goblins.empty());
    CHECK(player.node("prompts").children.empty());
}

TEST_CASE("F-COLD-6: the window toggles the curtains, which hide the burn prompt but not its key",
          "[F-COLD-6][P-IN-1]") {
    const Lodger player(3);
    player.stage(
        R"({"gear":["lantern","curtains"],"window":{"phase":"pull","timer":{"left":60,"length":60}}})");
    CHECK(player.shows("burn"));
    player.press("toggleCurtains");
    CHECK(player.seen().window.curtains_shut);
    CHECK_FALSE(player.shows("burn"));
    player.key("f");
    CHECK(player.seen().window.phase == WindowPhase::Retreat);
    player.key("k");
    CHECK_FALSE(player.seen().window.curtains_shut);
}

TEST_CASE("P-IN-1: the cabinet, a dead torch and a goblin each answer a press and a key", "[P-IN-1]") {
    for (const bool by_key : {false, true}) {
        const Lodger player(4);
        const auto use = [&](std::string_view id) {
            by_key ? static_cast<void>(player.key(player.node(id).traits.key)) : player.press(id);
        };
        player.stage(R"({"stores":{"shed_logs":31},"later":{"goblins":{"torches":{"backLeft":"out"}}}})");
        use("cabinet");
        CHECK(player.text("in-cabinet") == "31 logs\n");
        use("relightBackLeft");
        CHECK(player.seen().torches[Corner::BackLeft] == Torch::Lit);
        CHECK_FALSE(player.shows("relightBackLeft"));
        CHECK_FALSE(player.shows("saltFrontLeft"));
        player.let_a_goblin_in(9000);
        use("saltFrontLeft");
        CHECK(player.seen().goblins.empty());
    }
}

TEST_CASE("P-IN-3: every build on offer is on one shelf and one ember's card, with a key of its own",
          "[P-IN-3]") {
    const Lodger player(5);
    player.stage(
        R"({"gear":["lantern","shed"],"window":{"boards":0},"stores":{"pile":25,"fur":9,"salt":9}})");
    const auto cards_behind = [&player](const std::vector<engine::ui::Node>& openers) {
        std::multiset<std::string> all;
        for (const engine::ui::Node& opener : openers) {
            player.wait(0.4);
            player.press(opener.traits.id);
            std::set<std::string> keys;
            for (const engine::ui::Node& card : player.node("cards").children) {
                CHECK(keys.insert(card.traits.key).second);
                all.insert(card.traits.id);
            }
        }
        return all;
    };
    std::multiset<std::string> offered;
    for (const Command build : kBuilds) {
        if (player.seen().offers(build)) offered.insert(screens::id_of(build));
    }
    CHECK(offered.size() >= 20);
    CHECK(cards_behind(player.node("embers").children) == offered);
    player.key("b");
    CHECK(cards_behind(player.node("shelves").children) == offered);
    player.key("left");
    CHECK(player.shows("sewCoat"));
}

TEST_CASE("A tap that was late for running back does not open the build list") {
    const Lodger player(2);
    player.send("gather");
    while (player.seen().outside()) player.wait(0.05);
    CHECK(player.marked("actions", "homecoming"));
    player.wait(1);
    CHECK_FALSE(player.marked("actions", "homecoming"));
}

TEST_CASE("F-VIL-2: a barred door says why, and then the lane is quiet again", "[F-VIL-2]") {
    const Lodger player(2, kByDay);
    player.send("scavenge");
    player.press("visitHall");
    CHECK(has(player.text("remark"), "The hall is barred."));
    player.wait(3);
    CHECK_FALSE(has(player.text("remark"), "The hall is barred."));
}

TEST_CASE("F-WAKE-2: nothing is shown to closed eyes", "[F-WAKE-2]") {
    const Lodger player(2, R"(,"days_awake":1)");
    player.stage(R"({"later":{"sleeplessness":{"doze":{"left":40,"length":40}},
                              "hatch":{"phase":"lift","timer":{"left":60,"length":60}}}})");
    CHECK_FALSE(player.shows("slam"));
    CHECK(player.node("stoke").traits.refusal == "Your eyes are shut.");
    player.wait(2);
    CHECK(player.shows("slam"));
}

TEST_CASE("F-DOOR-9: a look through the slot reads the same whatever is there", "[F-DOOR-9][F-DOOR-5]") {
    const auto look = [](std::string_view nature) {
        const Lodger player(5);
        // With nothing to snatch, only the face could differ.
        player.stage(R"({"gear":["lantern","slot"],"stores":{"pile":0,"shed_logs":0,"raw":[],"cured":0}})");
        player.knock("stranger", R"("feet":2,)" + std::string(nature));
        const std::string before = engine::ui::all_text(player.app->ui());
        player.press("peek");
        REQUIRE(player.seen().door.face != Face::Unseen);
        // A screen reader is told the face that the picture shows, and by_ear_test.cpp holds it to that.
        return before + engine::ui::all_text(player.in_sight());
    };
    const std::string real = look(R"("nature":"real")");
    CHECK(look(R"("nature":"mimic","flaw":"neck")") == real);
    CHECK(look(R"("nature":"ash")") == real);
    CHECK(look(R"("nature":"phantom")") == real);
}

TEST_CASE("F-MOON-4: at half past four the four ways in are named, and the open ones stay listed",
          "[F-MOON-4]") {
    const Lodger player(5);
    player.wait(10);
    player.stage(R"({"time":6820,"window":{"boards":0}})");
    CHECK_FALSE(has(player.text("hint"), "Still open"));
    player.wait(0.5);
    CHECK(has(player.text("message"), "door, window, cabinet and hatch"));
    CHECK(player.text("hint") == "Still open: the window, the cabinet. Salt closes nothing.\n");
    player.send("plankCabinet");
    CHECK(player.text("hint") == "Still open: the window. Salt closes nothing.\n");
}

TEST_CASE("F-MOON-5: from five every control that would open the door says so", "[F-MOON-5]") {
    const Lodger player(5);
    player.stage(R"({"time":7300,"gear":["lantern","beam"],"shed_built":0,"stores":{"shed_logs":0}})");
    player.let_a_goblin_in(9000);
    const auto warns = [&player](std::string_view id) { return has(player.text(id), "lets them in"); };
    CHECK_FALSE((warns("gather") || warns("saltFrontLeft")));
    player.wait(3);
    CHECK((warns("gather") && warns("saltFrontLeft") && !warns("stoke")));
    player.key("b");
    CHECK(warns("buildShed"));
    player.let_a_goblin_in(1);
    player.wait(0.2);
    CHECK(warns("swat"));
    player.knock("trader");
    CHECK((warns("open") && !warns("keepShut")));
}

TEST_CASE("P-UI-6: the day gives hours, finishing times and yields, and logs the newest first", "[P-UI-6]") {
    const Lodger player(2, kByDay);
    CHECK(player.text("hours") == "16 hours of day left\n");
    CHECK(player.text("chop") == "Chop wood\nto 8 am\n9-12 logs.\n");
    player.send("sleep");
    CHECK(player.text("hours") == "10 hours of day left\n");
    CHECK(has(player.text("scavenge"), "to 3 pm"));
    CHECK(has(player.text("sleep"), "Done for today."));
    player.send("hunt");
    const std::vector<engine::ui::Node> results = player.node("results").children;
    REQUIRE(results.size() == 3);
    CHECK(has(results[0].traits.text, "pieces of meat"));
    CHECK(has(results[1].traits.text, "You sleep"));
}

TEST_CASE("F-DAY-5: the day and the night's first messages warn of what is new", "[F-DAY-5]") {
    const auto warns = [](int night, std::initializer_list<std::string_view> topics) {
        const Lodger player(night, kByDay);
        const std::string by_day = player.text("tonight");
        player.call("send", R"("beginNight")");
        std::string at_dusk;
        for (int second = 0; second < 7; ++second, player.wait(1)) at_dusk += player.text("message");
        for (const std::string_view topic : topics) {
            CAPTURE(night, topic, by_day, at_dusk);
            CHECK((has(by_day, topic) && has(at_dusk, topic)));
        }
    };
    warns(2, {"two hours sooner"});
    warns(3, {"cold", "slow", "frozen"});
    warns(4, {"small things", "salt", "light"});
    warns(5, {"two feet", "slot", "Answer nothing", "shut"});
    CHECK(has(Lodger(2, kByDay).text("sleep"), "doze"));
}

TEST_CASE("F-WAKE-1: a night that would kill by sleep is asked about first", "[F-WAKE-1][F-DAY-5]") {
    const Lodger player(5, R"(,"by_day":true,"days_awake":3)");
    player.wait(1);
    CHECK(has(player.text("sleep"), "you die"));
    CHECK_FALSE(player.shows("beginNight"));
    player.key("b");
    player.wait(1);
    CHECK(player.shows("fatal-night"));
    player.key("b");
    CHECK(player.seen().phase == Phase::Day);
    player.key("escape");
    player.send("sleep");
    CHECK(player.shows("beginNight"));
}

TEST_CASE("F-VIL-1: the lane counts visits, tells each place's story and keeps the hall barred",
          "[F-VIL-1][F-VIL-2]") {
    const Lodger player(2, kByDay);
    player.send("scavenge");
    CHECK(has(player.text("remark"), "salt"));
    CHECK(player.text("visits") == "Time for 3 new places.\n");
    CHECK(has(player.node("visitHall").traits.refusal, "barred"));
    for (const Place place : {Place::Gate, Place::Inn, Place::Well, Place::Gate}) {
        player.press(screens::id_of(kVisits[place]));
        CHECK(has(player.text("story"), screens::words::kVillagePlaces[place].story));
        player.send("leavePlace");
    }
    CHECK(player.text("visits") == "No time for anywhere new.\n");
    CHECK(player.node("visitGate").traits.refusal.empty());
    CHECK_FALSE(player.node("visitChapel").traits.refusal.empty());
}

TEST_CASE("F-SCORE-5: a dawn's lines add up, and it says that going on risks none of it",
          "[F-SCORE-5][P-UI-7]") {
    const Lodger player(3, R"(,"challenges":["noAxe"])");
    player.see_the_dawn();
    player.press("held");
    for (const std::string_view line : {"In a blizzard", "Challenges", "Another dawn", "Earlier nights"}) {
        CHECK(has(player.text("score"), line));
    }
    CHECK(player.points_listed() == player.seen().score);
    CHECK(has(player.text("no-risk"), "risks none of it"));
    CHECK(has(player.text("no-risk"), std::to_string(player.seen().score)));
    CHECK((player.shows("goOn") && player.shows("endRun")));
    CHECK(has(player.text("playtest-note"), "counts for nothing"));
}

TEST_CASE("F-END-1: an ending has subtitles, can be skipped, and lists its bonus", "[F-END-1]") {
    const Lodger player(5);
    player.stage(R"({"gear":["lantern","beam"],"shed_built":0,"stores":{"shed_logs":0}})");
    player.see_the_dawn();
    player.wait(1);
    CHECK(player.text("subtitle") == "Five nights, and it never went out.\n");
    player.press("skip");
    CHECK(has(player.text("morning"), "The keeper"));
    CHECK(has(player.text("score"), "This ending\n500\n"));
    CHECK(has(player.text("ending-lines"), "Five nights, and it never went out.\n"));
    CHECK(player.points_listed() == player.seen().score);
}

TEST_CASE("F-SCORE-5: a later death shows its night, the score kept, the board and initials",
          "[F-SCORE-5][F-DEATH-1]") {
    Player player;
    player.survive(2);
    const std::string banked = std::to_string(player.seen().score);
    player.press("goOn");
    player.call("send", R"("beginNight")");
    while (!player.seen().demise) {
        player.wait(1);
        const Choices& choices = player.seen().dialogue.choices;
        if (!choices.empty()) player.key(std::to_string(choices.size()));
    }
    player.wait(8);
    CHECK(has(player.text("died-at"), "night 2"));
    CHECK(has(player.text("kept"), "You keep " + banked + " points."));
    CHECK(has(player.text("top-ten"), banked));
    CHECK((player.shows("initials") && player.shows("missed")));
}

TEST_CASE("P-UI-6: the night is not urged while work is left, and asks before sleep is skipped", "[P-UI-6]") {
    const Lodger player(2, kByDay);
    player.wait(1);
    CHECK_FALSE(player.marked("nightfall", "primary"));
    player.key("b");
    player.wait(1);
    CHECK(has(player.text("unslept"), "doze"));
    player.press("beginNight");
    CHECK(player.seen().body.days_awake == 1);
}

TEST_CASE("The build list opens on the tab that holds the hinted build") {
    const Lodger player(2);
    player.stage(R"({"window":{"boards":0},"stores":{"pile":20}})");
    REQUIRE(has(player.text("hint"), "Build boards"));
    player.key("b");
    CHECK(player.shows("buildBoards"));
}

TEST_CASE("F-CHAL-3: the HUD does not count a moot challenge", "[F-CHAL-3]") {
    const Lodger player(2, R"(,"challenges":["noAxe","oneTrap","noVisitors"])");
    CHECK(has(player.text("night-of"), "2 challenges"));
}

TEST_CASE("A death by sleep has no night to recap") {
    const Lodger player(5, R"(,"by_day":true,"days_awake":3)");
    player.send("beginNight");
    player.wait(15);
    CHECK((player.shows("lesson") && !player.shows("recap")));
}

}  // namespace
}  // namespace firelight
