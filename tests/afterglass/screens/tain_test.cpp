#include <algorithm>

#include "afterglass/screens/parts.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/refusals.hpp"

namespace afterglass::screens {
namespace {

using Realm = Pointed::Realm;

TEST_CASE("A-UI-3: in the Tain, candles go on half steps, Move reaches 3.5 and Ward 6") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    REQUIRE(player.seen().floors == 2);
    player.tap_tain({1, 20.3});
    CHECK(player.seen().candles[0].spot == Spot{1, 20.5});

    player.key("m");
    const Spot post = player.seen().shades[0].post;
    player.tap_tain({post.level, post.x + 3.6});
    CHECK(player.desk.shade == kNone);
    player.tap_tain({post.level, post.x + 3.4});
    CHECK(player.desk.shade == kLeftShade);
    player.tap_tain({1, 40});
    CHECK(player.seen().shades[0].post == Spot{1, 40});

    player.key("w");
    const auto ward_at = [&](Spot spot) { return intended(player.now(), player.desk, {Realm::Tain, spot}); };
    CHECK(std::get<WardStair>(ward_at({0, 22}).value()).stair == 0);
    CHECK_FALSE(ward_at({0, 22.5}));
    CHECK(std::get<WardRift>(ward_at({1, 99}).value()).rift == 1);
    CHECK(std::get<WardStair>(ward_at({1, 97}).value()).stair == 1);
}

TEST_CASE("A-UI-3, A-LIGHT-3: a tap declines a candle behind a rift, unless a stair ends there") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    for (const double x : {10, 102}) player.tap_tain({1, x});
    CHECK(player.seen().candles.empty());
    CHECK(player.says("alerts", kBehindRift));
    for (const Spot spot : {Spot{0, 10}, rift_spot(2, 0), rift_spot(2, 1)}) player.tap_tain(spot);
    CHECK(player.seen().candles.size() == 3);

    player.stage([](State& state) { state.floors = 5; });
    REQUIRE(player.seen().check(PlaceCandle{foot_of(6)}) == Refusal::None);
    CHECK_FALSE(wastes_a_candle(player.now(), PlaceCandle{foot_of(6)}));
}

TEST_CASE("A-UI-6: a line names the Hollow for as long as it walks, and its mark covers no tide's") {
    Player player;
    player.preferences.auto_pause = false;
    player.fly_to(1, 7, Phase::Night);
    const ui::Node clock = player.node("clock");
    CHECK(std::ssize(clock.children) == 1 + player.seen().forecast.tides.size());
    CHECK(holds(clock.children.at(1).traits.tip, "The Hollow rises at"));

    const auto& unlit = player.seen().unlit;
    const auto hollow = [&] { return std::ranges::find(unlit, UnlitKind::Hollow, &SeenUnlit::kind); };
    while (hollow() == unlit.end() && !player.seen().waits()) player.run(1);
    REQUIRE(hollow() != unlit.end());
    const std::string id = "at-large-" + std::to_string(hollow()->id);
    player.desk.pass(60);
    player.press("open-people");
    CHECK(player.says(id, "The Hollow is"));
    CHECK(player.node(id).children.at(0).traits.source == "unlit-hollow");
    player.stage([](State& state) { state.unlit.clear(); });
    CHECK_FALSE(player.has(id));
}

TEST_CASE("a night with no candle asks first, and only the question hears keys") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    player.key("enter");
    CHECK(player.says("question", "No candle is lit"));
    player.key("m");
    CHECK(player.desk.tool == Tool::Candle);
    player.key("escape");
    CHECK_FALSE(player.has("question"));
    CHECK(player.seen().phase() == Phase::Place);

    player.tap_tain({1, 20});
    player.key("enter");
    CHECK(player.seen().phase() == Phase::Night);
}

TEST_CASE("A-HELP-3: a shade's nights left count its help by day") {
    Player player;
    REQUIRE(player.set_tunable({"fade_per_night", 10}) == Objection::None);
    REQUIRE(player.set_tunable({"shade.help_cost", 15}) == Objection::None);
    const auto left = [&](Help help, Help helped, Phase phase) {
        player.stage([&](State& state) {
            state.calendar.phase = phase;
            Shade& shade = state.shades[0];
            shade.trait = Trait::None;
            shade.named = false;
            shade.memory = 50;
            shade.job = shade.help_job = state.living[0].job;
            shade.help = help;
            shade.helped = helped;
        });
        const Situation now = player.now();
        return ui::all_text(play::shade_card(Draft(now, player.desk), player.seen().shades[0]));
    };
    CHECK(holds(left(Help::None, Help::None, Phase::Day), "5 nights left"));
    CHECK(holds(left(Help::Whisper, Help::None, Phase::Day), "2 nights left"));
    CHECK(holds(left(Help::None, Help::Whisper, Phase::Day), "4 nights left"));    // today's is still owed
    CHECK(holds(left(Help::Whisper, Help::None, Phase::Night), "3 nights left"));  // and here is paid
}

TEST_CASE("A-CREEP-3: the button that lights a held shade frees it, or is grey") {
    const auto frees = [](double shade_x, double gripper_x) {
        Player player;
        player.preferences.auto_pause = false;
        player.fly_to(1, 1, Phase::Night);
        player.stage([&](State& state) {
            state.candles.clear();
            state.stores.candles = 1;
            Shade& shade = state.shades[0];
            shade.walker = {.at = {1, shade_x}, .to = shade_x};
            shade.held = true;
            Unlit gripper{};
            gripper.id = state.next_id++;
            gripper.health = gripper.full_health = 2;
            gripper.walker = {.at = {1, gripper_x}, .to = gripper_x};
            gripper.aim = Aim::Grip;
            gripper.target = shade.id;
            state.unlit.push_back(gripper);
        });
        const std::string id = "light-" + std::to_string(kLeftShade);
        const bool grey = !player.node(id).traits.refusal.empty();
        player.press(id);
        player.run(1);
        CHECK(player.seen().shades[0].held == grey);
        CHECK(player.seen().candles.empty() == grey);
        return !grey;
    };
    CHECK(frees(30, 32));
    CHECK(frees(55.9, 58.2));
    CHECK(frees(56.1, 54));
    CHECK_FALSE(frees(53, 55));
    CHECK_FALSE(frees(kRiftX[0] + 2, kRiftX[0]));
}

}  // namespace
}  // namespace afterglass::screens
