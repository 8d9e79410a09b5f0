#include "afterglass/app/backdrop.hpp"
#include "afterglass/app/visit.hpp"

namespace afterglass {
namespace {

constexpr std::string_view kFirstDusk = R"({"phase": "place"})";

TEST_CASE("The title has a night behind it, and neither plays nor stores the player's keep") {
    Visit visit;
    visit.wait(6);
    visit.app->suspend();
    CHECK(visit.word("screen") == "title");
    CHECK(visit.number("tick") == 0);
    CHECK(visit.host.disk.entries.empty());

    visit.press({"intro-unguided"});
    visit.wait(1);
    CHECK(visit.number("tick") == kTicksPerSecond);

    Backdrop night;
    CHECK(!night.seen().unlit.empty());
    while (night.step()) REQUIRE(night.seen().phase() == Phase::Night);
}

TEST_CASE("A-CLK-2: speed, pauses and the display's rate change when a tick comes, and never what it does") {
    Visit slow;
    slow.call("start");
    slow.wait(8, 30);
    REQUIRE(slow.number("tick") == 80);

    Visit fast;
    fast.call("start");
    fast.app->key("2");
    fast.wait(2, 144);
    fast.app->key("space");
    fast.wait(1);
    CHECK(fast.number("tick") == 40);
    fast.app->key("space");
    fast.app->key("4");
    fast.wait(1, 5);
    CHECK(fast.word("hash") == slow.word("hash"));
}

TEST_CASE("A-UI-2: the Menu stops the clock while it is open, and leaving the page pauses") {
    Visit visit;
    visit.call("start");
    visit.app->key("escape");
    visit.wait(1);
    CHECK(visit.number("tick") == 0);
    visit.app->key("escape");
    visit.wait(1);
    CHECK(visit.number("tick") == 10);
    visit.app->suspend();
    visit.app->resume();
    visit.wait(1);
    CHECK(visit.number("tick") == 10);
}

TEST_CASE("A-UI-6, A-SND-5: at any speed a raid stops the clock at its own tick, and is felt") {
    Visit visit;
    visit.call("start");
    const nlohmann::json sighted = visit.ask("pilot", R"({"event": "raidSighted"})");
    visit.call("start");
    visit.call("pilot",
               nlohmann::json{{"day", sighted["day"]}, {"tick", sighted["phaseTick"].get<int>() - 3}}.dump());
    visit.app->key("4");
    visit.wait(1, 4);
    CHECK(visit.is("paused"));
    CHECK(visit.number("tick") == sighted["tick"].get<int>());
    CHECK(visit.device.vibrations.size() == 1);
}

TEST_CASE("A-SET-1: the setting for motion is the site's, whichever menu changes it") {
    Visit visit;
    visit.call("prefer", R"({"motion": "full"})");
    const auto moving = [&] { return visit.app->ui().traits.classes.find("moving") != std::string::npos; };
    visit.app->resume();
    CHECK(moving());
    CHECK(visit.host.shared_switch("shaking") == true);
    visit.host.share_switch("shaking", std::nullopt);
    visit.app->resume();
    CHECK_FALSE(moving());
    visit.call("prefer", R"({"motion": "less"})");
    CHECK(visit.host.shared_switch("shaking") == false);
    visit.call("prefer", R"({"motion": "system"})");
    CHECK_FALSE(visit.host.shared_switch("shaking").has_value());
}

TEST_CASE("A-SET-1: vibration can be switched off, and less motion does without the crossing") {
    Visit visit;
    visit.host.reduced_motion = true;
    visit.call("start");
    visit.call("prefer", R"({"vibration": false})");
    visit.call("advance", "1000");
    CHECK(visit.word("phase") == "place");
    CHECK(!visit.is("crossing"));
    visit.app->tap(visit.place_of(R"({"room": 0})"), true);
    CHECK(visit.ask("state")["candles"].size() == 1);
    CHECK(visit.device.vibrations.empty());
}

TEST_CASE("A-UI-7: the crossing takes five seconds, and a tap, Space or Enter only skips it") {
    Visit visit;
    const auto at_sunset = [&] {
        visit.call("start");
        visit.call("advance", "1000");
        REQUIRE(visit.is("crossing"));
        return visit.word("hash");
    };
    const std::string hash = at_sunset();
    visit.wait(4.8);
    CHECK(visit.is("crossing"));
    visit.wait(0.4);
    CHECK(!visit.is("crossing"));

    for (const std::string_view key : {"", "space", "enter"}) {
        at_sunset();
        if (key.empty()) visit.app->tap(visit.place_of(R"({"room": 0})"), false);
        if (!key.empty()) visit.app->key(key);
        CHECK(!visit.is("crossing"));
        CHECK(!visit.is("paused"));
        CHECK(visit.word("hash") == hash);
    }
}

TEST_CASE("A-UI-3: a tap lands where the picture shows, at any zoom and either way up") {
    Visit visit;
    visit.call("start");
    visit.call("pilot", kFirstDusk);
    for (const double x : {20.0, 33.5, 71.0}) {
        const nlohmann::json spot{{"level", 1}, {"x", x}};
        visit.app->tap(visit.place_of(nlohmann::json{{"spot", spot}}.dump()), false);
        nlohmann::json candle = visit.ask("state")["candles"].back();
        candle.erase("id");
        CHECK(candle == spot);
        visit.app->key("v");
        visit.app->zoom(2, {100, 300});
        visit.app->drag(13, -7);
    }
}

TEST_CASE("A-UI-3: a mouse must come within 3.5 of a shade, and a finger only cover it") {
    Visit visit;
    visit.call("start");
    visit.call("pilot", kFirstDusk);
    visit.call("send", R"({"verb": "post", "shade": 8, "spot": {"level": 1, "x": 30}})");
    visit.app->key("m");
    const engine::ScreenPoint beside = visit.place_of(R"({"spot": {"level": 1, "x": 36}})");
    visit.app->tap(beside, false);
    CHECK(visit.number("shade") == kNone);
    visit.app->tap(beside, true);
    CHECK(visit.number("shade") == 8);
    visit.app->tap(beside, true);
    CHECK(visit.ask("state")["shades"][0]["x"] == 36);
}

TEST_CASE("A-UI-3: by day, a person and then the Yard makes a mason") {
    Visit visit;
    visit.call("start");
    REQUIRE(visit.ask("state")["living"][3]["job"] != "mason");
    visit.app->tap(visit.place_of(R"({"person": 3})"), false);
    CHECK(visit.number("person") == 3);
    visit.app->tap(visit.place_of(R"({"yard": true})"), false);
    CHECK(visit.ask("state")["living"][3]["job"] == "mason");
}

TEST_CASE("A-UI-3: a mouse previews a candle, and changes nothing") {
    Visit visit;
    visit.call("start");
    visit.call("pilot", kFirstDusk);
    const engine::ScreenPoint room = visit.place_of(R"({"room": 0})");
    const std::string hash = visit.word("hash");
    const auto painted = [&](std::optional<engine::ScreenPoint> mouse) {
        visit.app->hover(mouse);
        visit.app->draw();
        return view::develop(visit.app->painting());
    };
    const engine::Surface plain = painted({});
    CHECK(painted(room) != plain);
    CHECK(painted({}) == plain);
    CHECK(visit.word("hash") == hash);
}

TEST_CASE("A-UI-4, A-UI-5: zoom holds the point under the pointer, arrows pan, and 0 fits again") {
    Visit visit;
    visit.call("start");
    const std::string_view room = R"({"room": 0})";
    const engine::ScreenPoint fitted = visit.place_of(room);
    CHECK(visit.number("zoom") == 3);
    visit.app->zoom(3, fitted);
    CHECK(visit.number("zoom") == 6);
    CHECK(apart(visit.place_of(room).x, fitted.x) <= 1);
    CHECK(apart(visit.place_of(room).y, fitted.y) <= 1);
    CHECK(visit.device.view_scale == 6);

    visit.app->steer({.right = 1});
    visit.wait(0.1);
    visit.app->steer({});
    CHECK(visit.place_of(room).x < fitted.x - 40);

    visit.app->zoom(99, fitted);
    visit.app->key("+");
    CHECK(visit.number("zoom") == 10);
    visit.app->key("-");
    CHECK(visit.number("zoom") == 9);
    visit.app->key("0");
    CHECK(visit.place_of(room) == fitted);
}

TEST_CASE("The page is sent a tree after a tick or a press, and not for a frame or a pan") {
    Visit visit;
    visit.call("start");
    visit.app->frame(0);
    CHECK(visit.app->take_ui_change());
    visit.app->drag(10, 10);
    visit.app->frame(0.05);
    CHECK(!visit.app->take_ui_change());
    visit.app->frame(0.05);
    CHECK(visit.app->take_ui_change());
    visit.app->press("open-people");
    CHECK(visit.app->take_ui_change());
}

TEST_CASE("The test hook names what is wrong with a call, and changes nothing") {
    Visit visit;
    visit.call("start", R"({"seed": "18446744073709551615"})");
    CHECK(visit.word("seed") == "18446744073709551615");
    const std::string hash = visit.word("hash");
    const std::array<std::array<std::string_view, 3>, 9> calls{
        {{"jump", "null", "there are start"},
         {"start", "{", "not JSON"},
         {"start", R"({"sead": 1})", "sead"},
         {"send", R"("fly")", "verb"},
         {"advance", "-1", "ticks"},
         {"pilot", R"({"day": 8})", "day"},
         {"stage", R"({"dread": 1, "floors": 12})", "floors"},
         {"tune", R"({"day_secs": -1})", "negative"},
         {"where", R"({"shade": 3})", "no such shade"}}};
    for (const auto& [name, argument, cause] : calls) {
        const std::string error = visit.ask(name, argument).value("error", "");
        INFO(error);
        CHECK(error.find(cause) != std::string::npos);
    }
    CHECK(visit.ask("send", R"("beginNight")")["refusal"] == "onlyAtDusk");
    CHECK(visit.word("hash") == hash);
}

}  // namespace
}  // namespace afterglass
