#include <algorithm>
#include <cmath>

#include <catch2/generators/catch_generators.hpp>

#include "candles/app/night.hpp"

namespace candles {
namespace {

using Phase = FakeDreamer::Phase;
using Options = std::map<std::string, std::string, std::less<>>;

/// At the west end of the south corridor, with a long run to the east.
Options in_corridor(Options more = {}) {
    more.insert({{"mode", "gamenet"}, {"key", "1"}, {"at", "3,21"}, {"persona", "pathfinder"}});
    return more;
}

/// A world in which the kid goes east by so much in each step, whatever is held.
trials::World drifting(double metres) {
    return [metres](State& state, auto&&... others) {
        stand_still(state, others...);
        state.kid.position.x += metres;
    };
}

}  // namespace

TEST_CASE("G-WEB-5: nothing loads until GameNet is chosen, and play waits for it", "[G-WEB-5]") {
    Visit visit;
    CHECK(visit.says("neural network"));
    CHECK(visit.dreamer.loads.empty());
    visit.press("dream");
    CHECK(visit.dreamer.loads == std::vector<std::string>{"gamenet"});
    visit.dreamer.report({.phase = Phase::Downloading, .bytes = 4'500'000, .total_bytes = 18'000'000});
    CHECK(visit.says("4.5 of 18.0 MB"));
    visit.dreamer.report({.phase = Phase::WarmingUp});
    visit.app->key("space");
    visit.wait(1);
    CHECK(visit.says("Warming up"));
    CHECK(visit.state("screen") == "title");

    SECTION("it begins once the model is ready") {
        visit.dreamer.report({.phase = Phase::Ready});
        CHECK(visit.state("screen") == "opening");
        CHECK(visit.state("world") == "gamenet");
        CHECK(visit.state("paused") == "false");
    }
    SECTION("paused, if the player has gone away meanwhile") {
        visit.app->suspend();
        visit.dreamer.report({.phase = Phase::Ready});
        CHECK(visit.state("page") == "pause");
        visit.press("retry");
        CHECK(visit.state("paused") == "false");
    }
    SECTION("or never, if it is cancelled") {
        CHECK(visit.app->key("escape"));
        CHECK(visit.dreamer.loading().phase == Phase::Idle);
        visit.press("play");
        CHECK(visit.state("world") == "classic");
    }
}

TEST_CASE("G-WEB-5: a model that cannot load says why, and offers a retry and Classic", "[G-WEB-5]") {
    Visit visit(Options{{"model", "small"}, {"key", "1"}});
    visit.dreamer.report({.phase = Phase::Failed, .cause = "The download was cut."});
    visit.wait(1);
    CHECK(visit.says("The download was cut."));
    CHECK(visit.state("tick") == "0");

    visit.press("reload");
    CHECK(visit.dreamer.loads == std::vector<std::string>{"small", "small"});
    visit.dreamer.report({.phase = Phase::Failed, .cause = "Again."});
    visit.press("play");
    visit.wait(6);
    CHECK(visit.state("world") == "classic");
    CHECK(visit.state("tick") != "0");
    CHECK_FALSE(visit.says("GameNet"));
}

TEST_CASE("G-WEB-5: a worker that dies stops the game, and a retry goes on from its last row", "[G-WEB-5]") {
    Night night(in_corridor());
    night.dreamer.refusals[gamenet::Refusal::KidInWall] = 2;
    night.app->steer({.right = 1});
    night.dream(1);
    night.dreamer.report({.phase = Phase::Failed, .cause = "The worker stopped."});
    const std::string row = night.state("tick") + night.state("kid");
    night.wait(2);
    CHECK(night.says("The worker stopped."));
    CHECK(night.has("play"));

    night.press("reload");
    night.dreamer.report({.phase = Phase::Ready});
    CHECK(night.state("page") == "pause");
    CHECK(night.state("tick") + night.state("kid") == row);
    night.press("back");
    night.dream(1);
    CHECK(night.dreamer.state().kid.position.x > 8.5);
    CHECK(night.state("kidInWall") == "4");
}

TEST_CASE("G-CORE-1: only the worker's answers move the world", "[G-CORE-1]") {
    Night night(in_corridor());
    night.app->steer({.right = 1});
    night.wait(3);
    CHECK(night.state("tick") == "0");
    CHECK(night.dreamer.turns.size() == 1);

    night.dreamer.world = stand_still;
    night.dream(3);
    CHECK(night.number("tick") >= 180);
    CHECK(night.state("kid") == "[3,21]");
}

TEST_CASE("G-WEB-1: ten steps a second at any refresh rate, however the keys are hammered", "[G-WEB-1]") {
    const int rate = GENERATE(5, 24, 60, 144);
    Night night(in_corridor());
    night.dreamer.world = stand_still;
    for (int frame = 0; frame < 10 * rate; ++frame) {
        night.app->steer({.right = frame % 2 == 0 ? 1.0 : 0.0});
        night.app->frame(1.0 / rate);
        night.answer_all();
    }
    CHECK(night.dreamer.turns.size() >= 100);
    CHECK(night.dreamer.turns.size() <= 102);
    CHECK_FALSE(night.says("real time"));
}

TEST_CASE("G-WEB-1: held keys overwrite, and each press waits for a step of its own", "[G-WEB-1]") {
    Night night(in_corridor());
    night.app->frame(kTickSeconds);
    REQUIRE(night.dreamer.asked());
    night.tap(&engine::Controller::first);
    night.tap(&engine::Controller::second);
    night.tap(&engine::Controller::first);
    night.app->steer({.right = -1});
    night.app->steer({.right = 1, .shoulder = true});
    night.dream(0.5);
    const std::vector<gamenet::Turn>& turns = night.dreamer.turns;
    REQUIRE(turns.size() >= 4);
    CHECK(turns[1].kid == KidInput{.stick = {1, 0}, .creep = true, .use = true, .throw_toy = true});
    CHECK(turns[2].kid == KidInput{.stick = {1, 0}, .creep = true, .use = true});
    CHECK(turns[3].kid == KidInput{.stick = {1, 0}, .creep = true});
    CHECK_FALSE(turns[3].giant);
}

TEST_CASE("a kid at rest sets off within two frames, wherever in a step the key falls") {
    Night night(in_corridor());
    night.dream(to_seconds(30 + GENERATE(0, 1, 2, 3, 4, 5)));
    night.app->steer({.right = 1});
    night.dream(2 * kTickSeconds);
    CHECK(night.drawn() > 3.005);
}

TEST_CASE("a running kid turns within a step and a frame") {
    Night night(in_corridor());
    night.app->steer({.right = 1});
    night.dream(to_seconds(30 + GENERATE(0, 1, 2, 3, 4, 5)));
    night.app->steer({.right = 1, .down = -1});
    int frames = 0;
    for (; frames < 30 && night.scene().night_sight.z > 20.995F; ++frames) night.dream(kTickSeconds);
    CAPTURE(frames);
    CHECK(frames <= 7);
}

TEST_CASE("G-WEB-2: movers glide evenly between rows, and not over a jump", "[G-WEB-2]") {
    Night night(in_corridor());
    const auto strides = [&night](double metres) {
        night.dreamer.world = drifting(metres);
        night.dream(0.3);
        std::vector<double> each;
        for (int frame = 0; frame < 30; ++frame) {
            const double from = night.drawn();
            night.dream(kTickSeconds);
            each.push_back(night.drawn() - from);
        }
        return std::ranges::minmax(each);
    };
    const auto gliding = strides(1.2);
    CHECK(gliding.min > 0.18);
    CHECK(gliding.max < 0.22);
    const auto jumping = strides(1.6);
    CHECK(jumping.min == 0);
    CHECK(jumping.max > 1.5);
}

TEST_CASE("G-WEB-2: a slow worker slows the game, which still glides, and the badge says so", "[G-WEB-2]") {
    Night night(in_corridor());
    night.dreamer.world = drifting(0.3);
    night.dreamer.milliseconds = 200;
    int stalls = 0;
    for (int frame = 1; frame <= 240; ++frame) {
        const double from = night.drawn();
        night.app->frame(kTickSeconds);
        stalls += frame > 60 && night.drawn() == from ? 1 : 0;
        if (frame % 12 == 0) night.dreamer.answer();
    }
    CHECK(night.state("tick") == "120");
    CHECK(stalls == 0);
    CHECK(night.says("50% of real time"));

    night.dream(2.1);
    CHECK(night.says("GameNet"));
    CHECK_FALSE(night.says("real time"));
}

TEST_CASE("a pause holds the picture where it is, and keeps the row that was on its way") {
    Night night(in_corridor());
    night.dreamer.world = drifting(0.3);
    night.dream(0.5);
    while (!night.dreamer.asked()) night.app->frame(kTickSeconds);
    const double drawn = night.drawn();
    const double tick = night.number("tick");
    night.app->key("escape");
    night.dream(1);
    CHECK(night.drawn() == drawn);
    CHECK(night.number("tick") == tick);
    night.app->key("escape");
    night.app->frame(kTickSeconds);
    CHECK(night.number("tick") == tick + 6);
}

TEST_CASE("G-CORE-5: the picture, the captions and the prompts read the dreamt rows", "[G-CORE-5]") {
    Night night(in_corridor());
    night.dreamer.world = [](State& state, const House& house, const KidInput&, const GiantInput&,
                             Events& events) {
        state.clock += gamenet::kTicksPerDream;
        state.kid.position = house.wardrobes[0].front;
        if (std::exchange(state.candles[2].lit, false))
            events.push_back({.kind = EventKind::Yell, .place = state.kid.position});
    };
    night.dream(0.5);
    CHECK(night.says("5 candles still burn"));
    CHECK(night.says("Hide in the wardrobe"));
    CHECK(night.scene().lamps[2].strength == 0);
    CHECK(night.scene().lamps[1].strength > 0);
    const engine::ui::Node tree = night.app->ui();
    CHECK(engine::ui::all_text(*engine::ui::find(tree, "captions")) == "Faint breathing\nA roar\n");
}

TEST_CASE("a dreamt game ends and begins again, and leaves no record and no replay") {
    const Status ending = GENERATE(Status::Won, Status::Caught);
    Night night(Options{{"house", "13-rook-lane"}});
    night.press("dream");
    night.dreamer.world = [ending](State& state, auto&&...) {
        state.status = ending;
        if (ending == Status::Won) state.candles.fill({.lit = false, .progress = 1});
    };
    night.dream(8);
    CHECK(night.says(ending == Status::Won ? "Dark at last" : "Caught"));
    CHECK(night.says("sets no record"));
    CHECK_FALSE(night.has("watch"));
    CHECK(night.call("replay").find("no replay") != std::string::npos);
    CHECK(night.host.disk.entries.empty());
    CHECK(night.host.folder.entries.empty());

    night.app->key("r");
    CHECK(night.state("screen") == "play");
    CHECK(night.state("world") == "gamenet");
    CHECK(night.state("house") == "13-rook-lane");
    CHECK(night.dreamer.beginnings == 2);
}

TEST_CASE("C-DEV-3: a link names the model, lets a bot play it raw, and shows its figures", "[C-DEV-3]") {
    Night night(
        Options{{"model", "small"}, {"raw", ""}, {"debug", ""}, {"bot", "sprinter"}, {"mon", "35,21"}});
    CHECK(night.dreamer.loads.back() == "small");
    CHECK(night.dreamer.raw);
    CHECK(night.dreamer.state().monster.position == Vec2{35, 21});
    const Vec2 start = night.dreamer.state().kid.position;
    night.dreamer.refusals[gamenet::Refusal::Catch] = 7;
    night.dream(2.05);
    CHECK(distance(night.dreamer.state().kid.position, start) > 2);
    for (const auto* words :
         {"small", "3.0 ms a step", "10.0 steps a second, 60 fps", "catch 7", "Nightmare: ", "anger"}) {
        INFO(words);
        CHECK(night.says(words));
    }
}

TEST_CASE("C-DEV-5: a frozen dream goes on by one step for each press", "[C-DEV-5]") {
    Night night(in_corridor({{"step", ""}}));
    night.dream(1);
    CHECK(night.state("tick") == "0");
    night.app->key("f");
    night.app->key("f");
    night.dream(1);
    CHECK(night.state("tick") == "12");
}

TEST_CASE("the test hook's start and advance are pending until the worker has done") {
    Visit visit;
    const auto pending = [&] { return visit.call("state").find("pending") != std::string::npos; };
    visit.call("start", R"({"mode": "gamenet", "seed": 4, "persona": "hound"})");
    CHECK(pending());
    visit.dreamer.report({.phase = Phase::Ready});
    CHECK_FALSE(pending());
    visit.call("advance", "60");
    for (int step = 0; step < 10; ++step) {
        CHECK(pending());
        REQUIRE(visit.dreamer.answer());
    }
    CHECK_FALSE(pending());
    CHECK_FALSE(visit.dreamer.asked());
    CHECK(visit.state("tick") == "60");
    CHECK(visit.state("persona") == "hound");
    CHECK(visit.state("counts") == "false");
}

}  // namespace candles
