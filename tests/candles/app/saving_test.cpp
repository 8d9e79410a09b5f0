#include "candles/app/night.hpp"
#include "candles/records/files.hpp"
#include "candles/records/playback.hpp"
#include "samples.hpp"

namespace candles {
namespace {

constexpr std::string_view kHound = R"({"seed": 3, "persona": "hound"})";

std::string sample_save(const std::string& name) { return samples::text_of("candles/" + name); }

void run_about(const Visit& visit, double seconds) {
    visit.call("send", R"({"stick": [1, -0.5]})");
    visit.wait(seconds);
}

}  // namespace

TEST_CASE("a game is saved every three seconds, on a pause and on leaving, and resumes paused") {
    Visit visit;
    visit.call("start", kHound);
    SECTION("three seconds") { run_about(visit, 3); }
    SECTION("a pause") {
        run_about(visit, 1);
        visit.app->key("escape");
    }
    SECTION("leaving") {
        run_about(visit, 1);
        visit.app->suspend();
    }
    const std::string hash = visit.state("hash");
    visit.reload();
    visit.wait(1);
    CHECK(visit.state("page") == "pause");
    CHECK(visit.state("hash") == hash);
    CHECK(visit.state("counts") == "true");
}

TEST_CASE("a resumed game ends as it would have, with the same replay") {
    const auto replay_after = [](bool reloads) {
        Visit visit;
        visit.call("start", R"({"seed": 3, "house": "mill"})");
        run_about(visit, 2);
        visit.app->suspend();
        if (reloads) visit.reload();
        visit.press("back");
        visit.lose();
        return visit.app->recording();
    };
    const std::string replay = replay_after(true);
    CHECK(replay == replay_after(false));
    CHECK(Playback(*read_replay(replay)).drifts().empty());
}

TEST_CASE("a game that is over or given up is not resumed") {
    Visit visit;
    visit.call("start", kHound);
    SECTION("over") { visit.lose(); }
    SECTION("given up") {
        visit.app->key("escape");
        visit.press("toTitle");
    }
    CHECK_FALSE(visit.host.disk.entries.contains("game"));
    visit.reload();
    CHECK(visit.state("screen") == "title");
}

TEST_CASE("a finished game stays saved until its result is, and counts once") {
    Visit visit;
    visit.call("start", kHound);
    const auto unfinished = visit.host.disk.entries.at("game");
    Game game(*read_save(unfinished));
    while (!game.over()) game.tick({});
    Save finished = game.save();
    finished.began_at = visit.host.now;

    visit.host.disk.entries = {{"game", write_save(finished)}};
    visit.host.disk.capacity = 0;
    visit.host.disk.shelter_works = false;
    visit.reload();
    visit.wait(1);
    CHECK(visit.state("screen") == "end");
    CHECK(visit.host.disk.entries.contains("game"));

    visit.host.disk.capacity = 1'000'000;
    visit.reload();
    visit.wait(1);
    CHECK(visit.state("played") == "1");

    visit.host.disk.entries["game"] = unfinished;
    visit.reload();
    visit.wait(1);
    CHECK(visit.state("screen") == "title");
    CHECK(visit.state("played") == "1");
}

TEST_CASE("a link goes on with the saved game only if it asks for no other") {
    for (const auto& [option, value, resumes] : {std::tuple{"persona", "hound", true},
                                                 {"mode", "classic", false},  // It means the nightmare.
                                                 {"persona", "brute", false},
                                                 {"house", "mill", false},
                                                 {"key", "3", false}}) {
        Visit visit;
        visit.call("start", kHound);
        visit.wait(3);
        visit.host.options = {{option, value}};
        visit.reload();
        CAPTURE(option, value);
        CHECK((visit.state("tick") == "180") == resumes);
    }
}

TEST_CASE("a developer's game leaves the player's save alone") {
    Visit visit;
    visit.call("start", kHound);
    const auto before = visit.host.disk.entries;
    visit.host.options = {{"key", "5"}};
    visit.reload();
    visit.lose();
    visit.wait(2);
    visit.press("toTitle");
    CHECK(visit.host.disk.entries == before);
}

TEST_CASE("a game of GameNet resumes from its saved row, once the model is there") {
    Night night({{"mode", "gamenet"}});
    night.press("skip");
    night.dream(4);
    night.app->suspend();
    REQUIRE(night.number("tick") > 0);
    const std::string hash = night.state("hash");
    const Playback watched(*read_replay(night.app->recording()));
    CHECK(core::to_hex(watched.ending().hash) == hash);

    night.dreamer.cancel();
    night.reload();
    CHECK(night.state("page") == "loading");
    SECTION("the model comes") {
        night.dreamer.report({.phase = Night::Phase::Ready});
        CHECK(night.state("page") == "pause");
        CHECK(night.state("world") == "gamenet");
        CHECK(night.state("hash") == hash);
        const double tick = night.number("tick");
        night.press("back");
        night.dream(1);
        CHECK(night.number("tick") > tick);
    }
    SECTION("the player cancels, and comes back later") {
        night.press("cancel");
        night.reload();
        night.dreamer.report({.phase = Night::Phase::Ready});
        CHECK(night.state("hash") == hash);
    }
}

TEST_CASE("the saves of format 1 open, and hold replays") {
    samples::check_every_format(kGameName, "save", read_save);
    for (const auto& [name, hash] :
         {std::pair{"save-1.json", "38b2b4a11d944259"}, {"save-1-gamenet.json", "b10b8de28cd4461e"}}) {
        Night night({});
        night.host.disk.entries = {{"game", sample_save(name)}};
        night.reload();
        CHECK(night.state("page") == "pause");
        CHECK(night.state("hash") == hash);
        CHECK(core::to_hex(Playback(*read_replay_or_save(sample_save(name))).ending().hash) == hash);
    }
}

TEST_CASE("a profile of format 2 may name the game that it entered last") {
    const auto profile = read_profile(sample_save("profile-2-entered.json"));
    REQUIRE(profile);
    CHECK(profile->last_game == EnteredGame{game_id({.key = 3}, 1'700'000'000'000)});
}

TEST_CASE("a saved game that is damaged or newer is told of, and never destroyed") {
    Visit visit;
    const std::string newer = R"({"game":"candles","kind":"save","format":99})";
    for (const auto& [text, words] : {std::pair<std::string, std::string_view>{"{", "cannot be read"},
                                      {newer, "A newer version saved your game"}}) {
        visit.host.disk.entries = {{"game", text}};
        visit.reload();
        CHECK(visit.says(words));
        visit.call("start", kHound);
        CHECK(visit.has("not-saving") == (text == newer));
        CHECK(visit.host.disk.entries.at(text == newer ? "game" : "game.damaged.1") == text);
    }
}

}  // namespace candles
