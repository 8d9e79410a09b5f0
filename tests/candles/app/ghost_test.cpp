#include <catch2/generators/catch_generators.hpp>

#include "candles/app/night.hpp"
#include "candles/trials/exam/exam.hpp"

namespace candles {
namespace {

using Options = std::map<std::string, std::string, std::less<>>;

const Options kHaunted{{"mode", "gamenet"}, {"key", "1"}, {"at", "3,21"}, {"ghost", ""}};

/// The rules, but for one slip as the first second ends.
trials::World slipping(std::function<void(State&)> slip) {
    return [slip = std::move(slip)](State& state, auto&&... others) {
        trials::step_by_rules(state, others...);
        if (state.clock == kTicksPerSecond) slip(state);
    };
}

}  // namespace

TEST_CASE("the ghosts keep to a dream that follows the rules, through a whole game") {
    Night night(Options{{"mode", "gamenet"}, {"key", "3"}, {"bot", "trickster"}, {"ghost", ""}});
    night.call("advance", "3600");
    night.answer_all();
    CHECK(night.number("tick") > 300);
    CHECK(night.number("kidApart") < 0.01);
    CHECK(night.state("slips") == "0");
}

TEST_CASE("the ghosts name a slip, show it for a second, and rejoin the dream") {
    Night night(kHaunted);
    night.dreamer.world = slipping([](State& state) { state.kid.position.x += 1; });
    night.dream(1.8);
    CHECK(night.says("kid 1.00 m"));
    CHECK(night.says("Slip 1, at 0:01: the kid’s path"));
    REQUIRE(night.scene().ghosts);
    CHECK(night.scene().ghosts->kid == 1);
    CHECK(night.scene().ghosts->monster < 0.5);

    night.dream(3);
    CHECK(night.says("kid 0.00 m"));
    CHECK(night.state("slips") == "1");
    CHECK(night.state("kid") == "[4,21]");
}

TEST_CASE("each kind of slip has its name") {
    using Change = void (*)(State&);
    const auto [name, change] = GENERATE(table<std::string, Change>({
        {"candle", +[](State& state) { state.candles[0].lit = false; }},
        {"door", +[](State& state) { state.doors.shut = kAllOpen; }},
        {"toy", +[](State& state) { state.toys[0].position.x += 2; }},
        {"falseCatch", +[](State& state) { state.status = Status::Caught; }},
        {"win", +[](State& state) { state.status = Status::Won; }},
    }));
    Night night(kHaunted);
    night.dreamer.world = slipping(change);
    night.dream(1.5);
    CHECK(night.state("slip") == name);
}

TEST_CASE("a catch that only the rules make is a slip, and the dream plays on") {
    Night night(kHaunted);
    night.dream(2);
    night.dreamer.world = stand_still;
    night.call("stage", R"({"monster": [3.7, 21]})");
    night.dream(0.6);
    CHECK(night.state("slip") == "missedCatch");
    CHECK(night.state("screen") == "play");
}

TEST_CASE("the ghosts never feed the dream, and the pause menu switches them") {
    const auto play = [](bool ghosts) {
        Night night(Options{{"mode", "gamenet"}, {"key", "2"}, {"bot", "greedy"}});
        night.dreamer.world = slipping([](State& state) { state.doors.shut = kAllOpen; });
        night.press("open-pause");
        if (ghosts) night.press("ghost");
        night.press("back");
        night.dream(4);
        CHECK(night.scene().ghosts.has_value() == ghosts);
        CHECK(night.dreamer.beginnings == 1);
        return night.state("hash");
    };
    CHECK(play(true) == play(false));
}

TEST_CASE("a link plays an exam's moment, with the ghosts and its verdict") {
    namespace exam = trials::exam;
    const exam::Moment moment = exam::set_paper(our_atlas(), exam::Category::Game).moments.at(0);
    Night night(Options{{"moment", moment.id}, {"key", "2"}});
    night.dream(3);
    CHECK(
        night.says("Passed: " + exam::sit(moment, our_atlas(), 2, trials::step_by_rules).verdict().sentence));
    CHECK(night.scene().ghosts);

    night.dreamer.world = stand_still;
    night.press("nextKey");
    night.dream(3);
    CHECK(night.host.options.at("key") == "3");
    CHECK(night.says("Failed: " + exam::sit(moment, our_atlas(), 3, stand_still).verdict().sentence));
    CHECK(night.says("the win"));
}

TEST_CASE("a link plays a drill to its end, with both controllers scripted") {
    Night night(Options{{"drill", "doors"}, {"house", "school-1"}});
    night.call("advance", "480");
    night.answer_all();
    CHECK(night.says("Drill doors, key 1"));
    CHECK(night.state("done") == "true");
    CHECK(night.state("slips") == "0");
    CHECK(night.dreamer.turns.back().giant);
}

TEST_CASE("the developer's page sits the exam through the worker, and plays what failed") {
    Night night(Options{{"moment", "no-such"}});
    CHECK(night.says("no moment \"no-such\""));
    night.press("dismiss");
    CHECK(night.has("drill-walls"));

    // The first run is played by the rules, and no later one.
    night.press("sit");
    const int first = night.dreamer.beginnings;
    while (night.dreamer.beginnings == first) night.dreamer.answer();
    night.dreamer.world = stand_still;
    while (night.dreamer.beginnings == first + 1) night.dreamer.answer();
    night.press("sit");
    night.answer_all();
    CHECK(night.says("moments marked, 0 passed"));

    const engine::ui::Node tree = night.app->ui();
    const std::string id = engine::ui::find(tree, "entries")->children.at(0).traits.id;
    night.press(id);
    CHECK("moment-" + night.host.options.at("moment") == id);
    CHECK(night.host.options.at("key") == "2");
    night.dream(7);
    CHECK(night.says("Failed: "));

    night.press("lab");
    CHECK_FALSE(night.host.options.contains("moment"));
    night.press("sit");
    night.answer_all();
    CHECK(night.says("moments passed."));
}

}  // namespace candles
