#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "core/names.hpp"
#include "firelight/app/player.hpp"
#include "firelight/records/bot_kits.hpp"

namespace firelight {
namespace {

using nlohmann::json;

TEST_CASE("The hook starts, steps and acts as a player") {
    Player player;
    const json started =
        json::parse(player.call("start", R"({"seed":"18446744073709551615","difficulty":"hard"})"));
    CHECK(started.at("screen") == "night");
    CHECK(started.at("fire") == 2);
    CHECK(player.seen().difficulty == Difficulty::Hard);
    CHECK(json::parse(player.call("send", R"("stoke")")).at("refusal") == "tooSoon");
    CHECK(json::parse(player.call("advance", "50")).at("tick") == 50);
    CHECK(json::parse(player.call("send", R"("stoke")")).at("ok") == true);
}

TEST_CASE("The hook starts any night or day, and seeks in an ending") {
    Player player;
    json state = json::parse(player.call(
        "start", R"({"night":4,"by_day":true,"days_awake":2,"challenges":["oneTrap"],"terrifying":true})"));
    CHECK(state.at("screen") == "day");
    CHECK(state.at("night") == 4);
    CHECK(state.at("daysAwake") == 2);
    CHECK(state.at("challenges") == json{"oneTrap"});
    CHECK(state.at("terrifying") == true);
    CHECK(state.at("counts") == false);

    player.call("start", R"({"night":5})");
    player.stage(R"({"time":8399})");
    CHECK(json::parse(player.call("advance", "100")).at("screen") == "endingScene");
    CHECK(json::parse(player.call("seek", "99")).at("screen") == "end");
    state = json::parse(player.call("seek", "12"));
    CHECK(state.at("screen") == "endingScene");
    CHECK(state.at("seconds") == 12);
}

TEST_CASE("B-KIT-1: the hook starts from the rulebook's kit unless it is asked for the bots'") {
    Player player;
    for (const char* options : {R"({"night":3})", R"({"night":3,"kit":"rulebook"})"}) {
        player.call("start", options);
        CHECK(player.seen().score == 913);
    }
    player.call("start", R"({"night":3,"kit":"bots","difficulty":"hard"})");
    CHECK(player.seen().score == with_bots_kit({.night = 3}, Difficulty::Hard).kit.value_or(Kit{}).score);
}

TEST_CASE("The hook lets any bot of the roster play") {
    Player player;
    for (const BotName bot : core::every<BotName>()) {
        const std::string name(core::name_of(bot));
        CAPTURE(name);
        player.call("start", R"({"seed":1,"bot":")" + name + R"("})");
        CHECK(json::parse(player.call("advance", "12000")).at("counts") == false);
        Run alone({.seed = 1});
        play_out(*make_bot(bot, alone.setup()), alone);
        CHECK(player.seen().tick == alone.tick());
        CHECK(player.seen().score == alone.perceive().score);
    }
}

TEST_CASE("The run's own replay verifies to the hash of its state") {
    Player player;
    player.go_in();
    player.key("g");
    player.wait_for_death();
    const json verdict =
        json::parse(player.call("verify", json::parse(player.call("replay")).at("text").dump()));
    CHECK(verdict.at("outcome") == "dark");
    CHECK(verdict.at("hash") == json::parse(player.call("state")).at("hash"));
}

TEST_CASE("A death scene can be put at any time") {
    Player player;
    player.go_in();
    player.wait_for_death();
    CHECK(json::parse(player.call("seek", "9")).at("screen") == "death");
    CHECK(json::parse(player.call("seek", "2.5")).at("screen") == "deathScene");
    CHECK(player.app->session().showing().seconds == 2.5);
}

TEST_CASE("Bad input to the hook names its cause and changes nothing") {
    const auto [name, argument, cause] = GENERATE(table<const char*, const char*, const char*>({
        {"start", "7", "takes an object"},
        {"start", R"({"seed":-1})", "seed must be"},
        {"start", R"({"seed":"12x"})", "seed must be"},
        {"start", R"({"difficulty":"easy"})", "normal, hard, insane"},
        {"start", R"({"bot":"weak"})", "bot must be"},
        {"start", R"({"sede":1})", "sede"},
        {"start", R"({"night":6})", "from 1 to 5"},
        {"start", R"({"night":2,"days_awake":4})", "from 0 to 3"},
        {"start", R"({"by_day":true})", "need a night"},
        {"start", R"({"night":2,"kit":"mine"})", "rulebook, bots"},
        {"start", R"({"kit":"bots"})", "needs a night"},
        {"start", R"({"terrifying":1})", "true or false"},
        {"start", R"({"challenges":"noAxe"})", "a list"},
        {"start", R"({"challenges":["noHat"]})", "noAxe, noShed"},
        {"lab", R"({"scene":"death-boredom"})", "death-boredom"},
        {"lab", R"({"scene":"death-dark","t":99})", "from 0 to"},
        {"lab", R"({"speed":2})", "scene, t and scares"},
        {"send", R"("fly")", "stoke, eat"},
        {"send", "{", "not JSON"},
        {"advance", "1.5", "whole number"},
        {"advance", "-1", "whole number"},
        {"stage", R"({"hearth":{"level":9}})", "hearth.level"},
        {"stage", "[]", "takes an object"},
        {"seek", "1", "no death scene"},
        {"verify", "1", "text of a replay"},
        {"verify", R"("{}")", "names no game"},
        {"dance", "null", "no call"},
    }));
    Player player;
    player.go_in();
    const std::uint64_t before = player.hash();
    const std::string error = json::parse(player.call(name, argument)).value("error", "");
    CAPTURE(name, argument, error);
    CHECK(has(error, cause));
    CHECK(player.hash() == before);
}

}  // namespace
}  // namespace firelight
