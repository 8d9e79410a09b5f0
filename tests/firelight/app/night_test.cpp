#include <set>

#include "engine/ui/mirror.hpp"
#include "firelight/app/player.hpp"

namespace firelight {
namespace {

using screens::Screen;

TEST_CASE("F-TIME-4: one press leads into the cabin, where only the fire is on offer", "[F-TIME-4][P-UI-1]") {
    Player player;
    CHECK_FALSE(player.shows("continue"));
    player.press("newRun");
    CHECK(player.screen() == Screen::Night);
    CHECK_FALSE(player.shows("gather"));

    player.key("g");
    CHECK(has(player.text("opening"), "First, the fire."));
    player.press("stoke");
    CHECK(player.seen().phase == Phase::Night);
    CHECK(player.shows("gather"));
}

TEST_CASE("The frame rate does not change the night") {
    const auto hash_at = [](int frames_per_second) {
        Player player;
        player.go_in();
        for (int frame = 0; frame < 10 * frames_per_second; ++frame)
            player.app->frame(1.0 / frames_per_second);
        player.app->frame(0.01);
        return player.hash();
    };
    CHECK(hash_at(30) == hash_at(60));
    CHECK(hash_at(144) == hash_at(60));
}

TEST_CASE("A refused key says why and makes a sound") {
    Player player;
    player.go_in();
    player.wait(0.1);
    const std::size_t sounds = player.host.sounds.size();
    player.key("c");
    player.app->frame(0);
    CHECK(has(player.text("message"), "No raw meat."));
    CHECK(player.host.sounds.size() > sounds);

    player.key("g");
    for (const char* key : {"s", "b", "j"}) {
        player.key(key);
        CHECK(has(player.text("message"), "You are outside."));
    }
    CHECK_FALSE(player.key("q"));
}

TEST_CASE("P-UI-4: a trip takes the place of the actions, and R runs back", "[P-UI-4]") {
    Player player;
    player.go_in();
    CHECK(player.node("stoke").gauge == 1.0F);
    player.key("g");
    player.wait(3);
    CHECK_FALSE(player.shows("stoke"));
    CHECK(player.node("trip-progress").gauge == 0.5F);
    player.key("r");
    CHECK(player.shows("stoke"));
}

TEST_CASE("P-UI-4: the journal lists the night's messages, newest first, and stops nothing", "[P-UI-4]") {
    Player player;
    player.go_in();
    player.key("g");
    player.key("r");
    player.key("e");
    player.key("j");
    const std::string journal = player.text("entries");
    CHECK(journal.find("You eat") < journal.find("You go out for wood."));
    CHECK(has(journal, "You go out for wood."));

    player.wait(1);
    CHECK(player.seen().time == core::to_ticks(1));
    player.key("escape");
    CHECK_FALSE(player.shows("entries"));
    CHECK_FALSE(player.paused());
}

TEST_CASE("P-UI-4: the pause menu has the journal too, and the night waits while it is read", "[P-UI-4]") {
    Player player;
    player.go_in();
    player.wait(5);
    player.press("journal");
    player.wait(0.5);
    const std::string entries = player.text("entries");
    player.press("menu");
    player.press("page-journal");
    const Ticks tick = player.seen().tick;
    player.wait(5);
    CHECK(player.text("entries") == entries);
    CHECK(player.seen().tick == tick);
    player.key("escape");
    CHECK(player.page() == screens::Page::Menu);
}

TEST_CASE("Captions follow the site's menu once it closes") {
    Player player;
    player.host.share_switch("captions", false);
    player.app->resume();
    CHECK_FALSE(player.pressed("captions"));
}

TEST_CASE("P-UI-3: the HUD shows what is held, and meat about to turn", "[P-UI-3]") {
    Player player;
    player.go_in();
    CHECK(player.text("store-wood") == "5/25\n");
    CHECK_FALSE((player.shows("store-salt") || player.shows("store-cured") || player.shows("store-shed")));

    player.stage(R"({"stores":{"salt":2,"cured":1,"raw":[401]},"body":{"hunger":75,"sickness":100}})");
    CHECK(player.text("store-salt") == "2\n");
    CHECK(player.text("hunger") == "hungry, sick\n");
    CHECK_FALSE(player.marked("store-raw", "turning"));
    player.wait(0.1);
    CHECK(player.marked("store-raw", "turning"));
}

TEST_CASE("P-IN-3: an ember marks what is affordable, and its card builds it", "[P-IN-3]") {
    Player player;
    player.go_in();
    CHECK_FALSE(player.shows("ember-traps"));
    player.stage(R"({"stores":{"pile":6}})");
    CHECK_FALSE(player.shows("ember-window"));

    player.press("ember-traps");
    CHECK(has(player.text("buildTrap"), "6 logs"));
    CHECK_FALSE(player.shows("buildBoards"));
    player.press("buildTrap");  // the second half of a double tap
    CHECK(player.seen().traps.empty());
    player.wait(0.35);
    player.press("buildTrap");
    CHECK(player.seen().traps.size() == 1);
    CHECK(player.shows("actions"));

    player.key("b");
    CHECK(player.node("buildBoards").traits.refusal == "Not enough wood.");
}

TEST_CASE("P-IN-2: burn, douse and the salt flare appear only when they matter", "[P-IN-2]") {
    Player player;
    player.go_in();
    CHECK(player.node("prompts").children.empty());

    player.stage(R"({"window":{"phase":"pull","boards":3,"timer":{"left":50,"length":100}}})");
    CHECK(player.node("burn").gauge == 0.5F);
    player.key("space");
    CHECK(player.seen().window.burned);

    player.stage(R"({"stores":{"blood":2},"hearth":{"blaze":{"left":180,"length":180}}})");
    CHECK(player.shows("douse"));
    player.key("x");
    CHECK(player.node("prompts").children.empty());

    player.stage(R"({"stores":{"salt":1},"hearth":{"level":1},"body":{"dread":50}})");
    CHECK_FALSE(player.shows("saltFlare"));
    player.stage(R"({"stores":{"salt":2}})");
    CHECK(player.shows("saltFlare"));
}

TEST_CASE("A newcomer is pointed to traps within thirty seconds, and one who has seen a dawn is not") {
    const auto hints_in_half_a_minute = [](Player& player) {
        std::string hints;
        for (int second = 0; second < 30; ++second) {
            player.wait(1);
            if (player.seen().hearth.level < kFireBurning) player.key("s");
            hints += player.text("hint");
        }
        return hints;
    };
    Player player;
    player.go_in();
    CHECK(has(hints_in_half_a_minute(player), "Traps are the only meat."));

    player.bank(2);
    player.press("retry");
    player.key("s");
    CHECK(hints_in_half_a_minute(player).empty());
}

TEST_CASE("F-WIN-5: a newcomer is pointed to the boards as she climbs in", "[F-WIN-5]") {
    Player player;
    player.go_in();
    player.stage(R"({"stores":{"pile":8},"window":{"phase":"climb","timer":{"left":60,"length":60}}})");
    CHECK(player.marked("ember-window", "hinted"));
    player.key("b");
    player.key("2");
    CHECK(player.shows("burn"));
}

TEST_CASE("P-UI-5: a knock shows a door, numbered choices, and the footsteps for as long as it lasts",
          "[P-UI-5]") {
    Player player;
    player.go_in();
    player.knock("woodcutter");
    CHECK(has(player.text("caption-door"), "three knocks"));
    player.wait(60);
    CHECK(has(player.text("approach"), "footsteps"));
    CHECK(has(player.node("dialogue").children.front().traits.source, "portrait-door"));

    player.key("s");
    CHECK(has(player.text("dialogue"), "Answer first."));
    player.key("2");
    CHECK_FALSE(player.seen().talking());
}

TEST_CASE("F-DOOR-4: nothing on the screen tells a walker from the man it copies", "[F-DOOR-4][F-DOOR-10]") {
    const auto screen_for = [](std::string_view caller) {
        Player player;
        player.go_in();
        player.stage(R"({"gear":["lantern"],"door":{"lantern_fuel":{"left":900,"length":900}}})");
        player.knock("woodcutter", caller);
        return std::pair(engine::ui::to_json(player.in_sight()), engine::ui::to_json(player.app->ui()));
    };
    const auto [visible, whole] = screen_for(R"("nature":"real","feet":2)");
    // The picture shows the feet, so a screen reader is told of them, and of nothing else.
    CHECK(screen_for(R"("nature":"mimic","feet":3)").first == visible);
    CHECK(screen_for(R"("nature":"mimic","feet":2)").second == whole);
}

TEST_CASE("A press meant for something else does not answer a dialogue that has just opened") {
    Player player;
    player.go_in();
    player.stage(R"({"door":{"next_caller":1}})");
    while (!player.seen().talking()) player.wait(0.05);
    player.key("1");
    player.press("open");
    CHECK(player.seen().dialogue.talk == Talk::Knock);

    player.wait(0.35);
    player.press("open");
    player.press("gather");  // the second half of a double tap
    CHECK_FALSE(player.seen().talking());
    CHECK_FALSE(player.seen().outside());
}

TEST_CASE("F-CUT-2: a deal gives its price, and says if it is refused or would overfill", "[F-CUT-2]") {
    Player player;
    player.go_in();
    player.stage(R"({"stores":{"pile":15,"cured":1}})");
    player.knock("woodcutter");
    player.key("1");
    CHECK(player.text("buyFewLogs") == "An armful\n1 meat\nYou get 7 logs.\n");
    CHECK(has(player.text("buyManyLogs"), "overfills the pile"));
    CHECK(has(player.text("buyAxe"), "Not enough meat."));
}

TEST_CASE("F-TIME-5: the menu stops everything, and no key reaches the night under it", "[F-TIME-5]") {
    Player player;
    player.go_in();
    player.key("escape");
    const std::uint64_t before = player.hash();
    player.wait(5);
    player.key("g");
    player.app->press("gather");
    CHECK(player.hash() == before);

    player.press("help");
    player.key("escape");
    CHECK(player.shows("menu-page"));
    player.key("escape");
    CHECK_FALSE(player.paused());
}

TEST_CASE("P-PHONE-2: fullscreen is offered only where it works", "[P-PHONE-2][P-UI-8]") {
    Player player;
    player.press("fullscreen");
    CHECK(player.node("fullscreen").traits.pressed == true);
    player.host.screen = engine::Fullscreen::Unsupported;
    CHECK_FALSE(player.shows("fullscreen"));
    CHECK(player.text("version") == "v0.1\n");
}

void inspect(const engine::ui::Node& node, const App& app, std::set<std::string>& ids) {
    const engine::ui::Traits& traits = node.traits;
    CAPTURE(traits.id, traits.text, traits.source);
    if (!traits.id.empty()) REQUIRE(ids.insert(traits.id).second);
    REQUIRE(traits.text.find_first_of("{}|") == std::string::npos);
    if (traits.kind == engine::ui::Kind::Button) {
        REQUIRE((screens::intent_of(traits.id) || screens::pick_of(traits.id)));
        REQUIRE_FALSE((traits.text + traits.label).empty());
    }
    if (traits.kind == engine::ui::Kind::Picture) REQUIRE(app.picture(traits.source).width > 0);
    for (const engine::ui::Node& child : node.children) inspect(child, app, ids);
}

void list_buttons(const engine::ui::Node& node, std::vector<std::string>& ids) {
    if (node.traits.kind == engine::ui::Kind::Button) ids.push_back(node.traits.id);
    for (const engine::ui::Node& child : node.children) list_buttons(child, ids);
}

TEST_CASE("Whatever is pressed, ids are unique, words finished, pictures drawn and the save good") {
    Player player;
    auto random = core::Random::seeded(1);
    for (int turn = 0; turn < 600; ++turn) {
        if (turn % 150 == 0) player.call("start", R"({"bot":"strong","seed":)" + std::to_string(turn) + "}");
        const engine::ui::Node tree = player.app->ui();
        std::set<std::string> ids;
        inspect(tree, *player.app, ids);
        REQUIRE(player.app->session().archive().notices().empty());
        if (turn % 20 == 0) REQUIRE(Archive(player.host.disk).notices().empty());

        std::vector<std::string> buttons;
        list_buttons(tree, buttons);
        if (!buttons.empty()) {
            player.app->press(
                buttons[static_cast<std::size_t>(random.between(0, static_cast<int>(buttons.size()) - 1))]);
        }
        player.call("advance", std::to_string(random.between(0, 100)));
    }
}

TEST_CASE("P-UI-1: Enter leaves the title even when no button has the focus") {
    const Player player;
    CHECK(player.key("enter"));
    CHECK(player.screen() == Screen::Night);
}

}  // namespace
}  // namespace firelight
