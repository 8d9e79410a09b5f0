#include <catch2/generators/catch_generators.hpp>

#include "candles/app/visit.hpp"
#include "candles/records/files.hpp"
#include "core/fields.hpp"

namespace candles {

TEST_CASE("C-IN-1: one button is a press of use and a hold of blow", "[C-IN-1]") {
    Grip grip;
    grip.take({.first = true}, true);
    CHECK(grip.next() == KidInput{.blow = true, .use = true});
    grip.take({.right = 1, .first = true}, true);
    CHECK(grip.next() == KidInput{.stick = {1, 0}, .blow = true});
    grip.take({}, true);
    CHECK(grip.next() == KidInput{});
}

TEST_CASE("C-IN-2: a tap between two ticks counts once, and one in a menu not at all", "[C-IN-2]") {
    Grip grip;
    grip.take({.first = true, .second = true}, true);
    grip.take({}, true);
    CHECK(grip.next() == KidInput{.use = true, .throw_toy = true});
    CHECK(grip.next() == KidInput{});

    grip.take({.first = true}, false);
    grip.take({.first = true, .shoulder = true}, true);
    CHECK(grip.next() == KidInput{.creep = true});
}

TEST_CASE("C-IN-3: losing the focus lets go and pauses, and mute is remembered", "[C-IN-3]") {
    Visit visit({{"key", "1"}});
    const std::string place = visit.state("kid");
    visit.app->steer({.right = 1});
    visit.app->suspend();
    visit.wait(1);
    CHECK(visit.state("tick") == "0");
    CHECK(visit.app->key("escape"));
    visit.wait(1);
    CHECK(visit.state("tick") == "60");
    CHECK(visit.state("kid") == place);

    const auto sounds = [&] { return *engine::ui::find(visit.app->ui(), "toggle-sound")->traits.pressed; };
    visit.app->key("m");
    visit.reload();
    CHECK_FALSE(sounds());
    CHECK(visit.host.shared_switch("sound") == false);
    visit.host.share_switch("sound", true);
    visit.reload();
    CHECK(sounds());
}

TEST_CASE("The switches for shaking and flashes follow the site's menu, and tell it of a change") {
    Visit visit;
    visit.press("open-settings");
    const auto on = [&](std::string_view id) {
        return *engine::ui::find(visit.app->ui(), id)->traits.pressed;
    };
    for (const bool less : {true, false}) {
        visit.app->suspend();
        visit.host.reduced_motion = visit.host.chosen.reduced_flashing = less;
        visit.app->resume();
        CHECK(on("toggle-shaking") != less);
        CHECK(on("toggle-flashes") != less);
    }
    visit.press("toggle-flashes");
    CHECK(visit.host.shared_switch("flashes") == false);
}

TEST_CASE("C-GAME-3: every refresh rate plays the same game") {
    const auto hash_at = [](int rate) {
        const Visit visit({{"key", "5"}});
        visit.app->steer({.right = 1});
        for (int frame = 0; frame < 3 * rate; ++frame) visit.app->frame(1.0 / rate);
        return visit.state("tick") + visit.state("hash");
    };
    CHECK(hash_at(30) == hash_at(60));
    CHECK(hash_at(144) == hash_at(60));
}

TEST_CASE("C-VIEW-5: one press plays, and the rules wait for the camera", "[C-VIEW-5]") {
    const Visit visit;
    CHECK(visit.app->key("enter"));
    visit.wait(4);
    CHECK(visit.state("screen") == "opening");
    CHECK(visit.state("tick") == "0");
    visit.wait(0.3);
    CHECK(visit.state("screen") == "play");
    CHECK(visit.state("persona") == "pathfinder");
}

TEST_CASE("a hint waits on the pause screen to be read, and the help has the stick's") {
    Visit visit({{"key", "1"}});
    visit.host.is_touch = true;
    visit.press("open-pause");
    visit.wait(10);
    CHECK(visit.says("A candle burns in a corner of every room."));
    visit.press("open-help");
    CHECK(visit.says("Drag to run."));
}

TEST_CASE("C-VIEW-7: the HUD says what use and throw would do", "[C-VIEW-7]") {
    const Visit visit({{"key", "1"}});
    CHECK(visit.says("6 candles still burn."));
    CHECK_FALSE(visit.says("Hide in the wardrobe"));
    visit.call("stage", R"({"kid":[15.5,18.5]})");
    CHECK(visit.says("Hide in the wardrobe"));
    visit.call("send", R"("use")");
    visit.wait(0.1);
    CHECK(visit.says("Come out"));

    const auto throw_is_idle = [&] {
        return engine::ui::find(visit.app->ui(), "throw")->traits.classes.find("idle") != std::string::npos;
    };
    CHECK(throw_is_idle());
    visit.call("stage", R"({"kid":[18.5,14.5]})");
    visit.wait(0.1);
    CHECK_FALSE(throw_is_idle());

    CHECK(visit.has("keys"));
    visit.app->key("h");
    CHECK_FALSE(visit.has("keys"));
}

TEST_CASE("C-VIEW-7: a newcomer's advice follows the danger, and is silent under cover", "[C-VIEW-7]") {
    const Visit visit({{"key", "1"}, {"persona", "classic"}});
    visit.wait(2);
    CHECK(visit.says("A candle burns in a corner"));
    visit.call("stage", R"({"kid":[15.5,18.5],"monster":[17.5,18.5]})");
    visit.wait(0.1);
    CHECK(visit.says("It is after you"));
    CHECK_FALSE(visit.says("A candle burns in a corner"));
    visit.call("send", R"("use")");
    visit.wait(0.05);
    REQUIRE(visit.state("hidden") == "true");
    CHECK_FALSE(visit.says("It is after you"));
}

TEST_CASE("C-VIEW-8: a key retries after 1.2 s, and the end screen comes after 1.4 s", "[C-VIEW-8]") {
    const std::string key = GENERATE("r", "space", "enter");
    const Visit visit({{"at", "20.5,15.5"}, {"mon", "20.5,15.5"}});
    while (visit.state("screen") == "play") visit.wait(kTickSeconds);
    visit.wait(1.15);
    CHECK_FALSE(visit.app->key(key));
    visit.wait(0.2);
    CHECK_FALSE(visit.has("ending"));
    if (key == "r") {
        visit.wait(0.1);
        CHECK(visit.says("0 of 6 candles in 0:01.5"));
        CHECK(visit.says("This game does not count."));
    }
    CHECK(visit.app->key(key));
    CHECK(visit.state("screen") == "play");
    CHECK(visit.state("tick") == "0");
}

TEST_CASE("C-DEV-1, C-DEV-2: a developer's link skips the title, and no other does", "[C-DEV-1][C-DEV-2]") {
    CHECK(Visit({{"utm_source", "x"}}).state("screen") == "title");
    CHECK(Visit({{"house", "x"}}).state("screen") == "title");
    CHECK(Visit({{"mode", "classic"}}).state("persona") == "nightmare");
    for (const std::string_view name : core::names_of<minds::Persona>()) {
        const Visit visit({{"persona", std::string(name)}});
        CHECK(visit.state("screen") == "opening");
        CHECK(visit.state("persona") == name);
        CHECK(visit.state("counts") == "true");
    }
}

TEST_CASE("a link that cannot be followed says why, and leaves the title") {
    const auto [option, value, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"mode", "easy", "classic, gamenet"},
        {"drill", "juggling", "one of: walls"},
        {"persona", "<b>", "\"<b>\". It should be one of: classic, pathfinder"},
        {"key", "-1", "whole number"},
        {"at", "3", "a place"},
        {"mon", "3,99", "a place"},
        {"watch", "demo", "a batch and a number"},
        {"house", std::string(201, 'x'), "200 bytes"},
    }));
    const Visit visit({{option, value}});
    CHECK(visit.says(cause));
    visit.press("dismiss");
    CHECK(visit.has("play"));
}

TEST_CASE("C-DEV-5: a link places both bodies, reveals, and steps a frame at a time", "[C-DEV-5]") {
    const Visit visit({{"at", "20.5,15.25"}, {"mon", "30,21"}, {"reveal", ""}, {"step", ""}});
    CHECK(visit.state("kid") == "[20.5,15.25]");
    CHECK(visit.state("monster") == "[30,21]");
    CHECK(visit.says("Nightmare: sleep"));
    visit.wait(1);
    visit.app->key("f");
    visit.wait(1);
    CHECK(visit.state("tick") == "1");
    visit.app->key("p");
    visit.wait(1);
    CHECK(visit.state("tick") == "61");
    CHECK(visit.state("counts") == "false");
}

TEST_CASE("C-DEV-4: a batch's game is rebuilt, and plays from a quarter to eight times", "[C-DEV-4]") {
    const Verdict verdict = record(batch_config("demo", 1, data_mix())).verdict;
    const Visit visit({{"watch", "demo:1"}});
    CHECK(visit.says(core::to_hex(verdict.hash)));
    for (int i = 0; i < 4; ++i) visit.app->key("[");
    CHECK(visit.state("speed") == "0.25");
    visit.wait(1);
    CHECK(visit.state("tick") == "15");
    visit.app->key("f");
    visit.wait(1);
    CHECK(visit.state("tick") == "16");

    for (int i = 0; i < 7; ++i) visit.app->key("]");
    CHECK(visit.state("speed") == "8");
    visit.app->key("space");
    visit.wait((to_seconds(verdict.ticks) / 8) + 1);
    CHECK(visit.state("hash") == core::to_hex(verdict.hash));
    visit.app->type("scrub", "0");
    visit.wait(0.25);
    CHECK(visit.state("tick") == "0");

    visit.press("leave");
    CHECK(visit.has("play"));
    CHECK(visit.host.options.empty());
    CHECK(visit.host.disk.entries.empty());
}

TEST_CASE("a house's name is any text, and stays in the address") {
    Visit visit;
    const std::string name = "<i>{name}</i> ü";
    visit.press("open-house");
    visit.app->type("houseKey", name);
    visit.press("houseKey");
    visit.reload();
    CHECK(visit.says("House: " + name));
    CHECK(visit.state("house") == name);

    visit.press("open-house");
    visit.press("newHouse");
    CHECK(visit.state("house") != name);
    CHECK(visit.host.option("house") == visit.state("house"));
    visit.press("open-house");
    visit.press("ourHouse");
    CHECK(visit.host.options.empty());
}

TEST_CASE("the last game is tallied, and can be watched and exported on a later visit") {
    Visit visit({{"persona", "classic"}});
    visit.lose();
    const std::string hash = visit.state("hash");
    visit.host.options.clear();
    visit.reload();
    visit.press("open-times");
    CHECK(visit.says("0 of 1"));
    visit.press("export");
    REQUIRE(visit.host.folder.downloads.size() == 1);
    const std::string file = visit.host.folder.downloads[0].text;
    CHECK(core::to_hex(read_replay(file)->verdict.hash) == hash);
    visit.press("watch");
    CHECK(visit.state("screen") == "watch");

    visit.app->open_file("cut.json", file.substr(0, 100));
    CHECK(visit.says("\"cut.json\" is not a replay of Candles"));
}

TEST_CASE("the test hook names what it cannot take") {
    const Visit visit;
    for (const auto& [name, argument] : {std::pair{"start", R"({"persona":"cat"})"},
                                         {"start", "3"},
                                         {"send", R"({"stick":1})"},
                                         {"advance", "-1"},
                                         {"verify", R"("{}")"},
                                         {"stage", "{}"},
                                         {"dance", "null"},
                                         {"state", "{"}}) {
        CHECK(visit.call(name, argument).starts_with(R"({"error":)"));
    }
    CHECK(visit.has("play"));
}

}  // namespace candles
