#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "firelight/app/player.hpp"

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
