#include "afterglass/bots/scene.hpp"

namespace afterglass::bots {
namespace {

constexpr Spot kLeft{1, 16};
constexpr Spot kRight{1, 96};
constexpr Spot kInTheChoir{1, 86};

/// The first two shades hold the line from dusk, and the third sings.
struct Night : Scene {
    Id singer;

    explicit Night(int day, Plan plan = Plan::Balanced)
        : Scene(plan), singer(add_shade(ShadeKind::Serene, 50)) {
        turn_at(Phase::Place, day);
    }

    void at(Ticks tick) { turn_at(Phase::Night, state.calendar.day, tick); }
    [[nodiscard]] int wards() const { return static_cast<int>(std::ranges::count(state.wards.stairs, true)); }
};

TEST_CASE("A-AUTO-4: the best fighters hold the line, each under a candle", "[A-AUTO-4]") {
    const auto line_of = [](Scene scene) {
        scene.state.next_id = 100;
        scene.add_shade(ShadeKind::Loyal, 100, Trait::Coward);   // 100
        scene.add_shade(ShadeKind::Loyal, 99, Trait::Cheerful);  // 102
        scene.turn_at(Phase::Place, 1);
        CHECK(scene.state.candles[0].spot == kLeft);
        CHECK(scene.state.candles[1].spot == kRight);
        return std::pair{std::ranges::find(scene.state.shades, kLeft, &Shade::post)->id,
                         std::ranges::find(scene.state.shades, kRight, &Shade::post)->id};
    };
    CHECK(line_of(Scene()) == std::pair<Id, Id>{Scene::kLoyal, Scene::kSerene});
    SECTION("A-AUTO-9: Blind takes the Lurker and the Wistful for fighters") {
        CHECK(line_of(Scene(Plan::Balanced, {Variant::Blind})) == std::pair{100, 102});
    }
}

TEST_CASE("A-AUTO-4: the line is doubled on nights 3 to 6, and the rest sit out the new moon", "[A-AUTO-4]") {
    const auto third_post = [](int day, Plan plan) {
        Night night(day, plan);
        return night.shade(night.singer).post;
    };
    CHECK(third_post(2, Plan::Doubled) == kInTheChoir);
    CHECK(third_post(3, Plan::Doubled) == Spot{1, 18});
    CHECK(third_post(3, Plan::Balanced) == kInTheChoir);
    CHECK(third_post(7, Plan::Doubled) == middle_of(0));
    CHECK(Night(7).state.candles.size() == 3);
    CHECK(Night(1, Plan::Idle).sent.size() == 1);
}

TEST_CASE("A-AUTO-5: workers are posted in order, and never below the line", "[A-AUTO-5]") {
    for (const int day : {1, 2}) {
        Scene scene;
        scene.add_shade(ShadeKind::Loyal, 100);
        const Id wistful = scene.add_shade(ShadeKind::Serene, 100, Trait::Cheerful);
        const Id hoarder = scene.add_shade(ShadeKind::Pale, 100, Trait::Greedy);
        const Id faded = scene.add_shade(ShadeKind::Pale, 40);
        const Id other = scene.add_shade(ShadeKind::Pale, 90);
        scene.turn_at(Phase::Place, day);
        CHECK(scene.shade(wistful).post == middle_of(0));
        CHECK(scene.shade(faded).post == middle_of(0));
        CHECK(scene.shade(hoarder).post == kInTheChoir);
        CHECK(scene.shade(Scene::kSerene).post == kInTheChoir);
        CHECK(scene.room_of(other) == (day == 1 ? RoomKind::Barracks : RoomKind::Chapel));
        CHECK(scene.state.candles.size() == 3);
    }
}

TEST_CASE("A-AUTO-5: the Choir is worth a post below the line, and the last candle is kept", "[A-AUTO-5]") {
    for (const int candles : {3, 4}) {
        Scene scene;
        std::swap(scene.state.rooms[3], scene.state.rooms[6]);
        scene.state.stores.candles = candles;
        const Id singer = scene.add_shade(ShadeKind::Serene, 50);
        scene.turn_at(Phase::Place, 1);
        CHECK(scene.shade(singer).post == middle_of(6));
        CHECK(scene.state.candles.size() == candles - 1);
    }
}

TEST_CASE("A-AUTO-9: Below, Guard and Dream each post one more room", "[A-AUTO-9]") {
    const auto rooms_of = [](std::initializer_list<Variant> variants, RoomKind deepest) {
        Scene scene(Plan::Balanced, variants);
        scene.state.rooms[6].kind = deepest;
        scene.state.stores.candles = 6;
        scene.state.forecast.weepers = 1;
        const Id first = scene.add_shade(ShadeKind::Serene, 55);
        const Id second = scene.add_shade(ShadeKind::Pale, 55);
        const Id third = scene.add_shade(ShadeKind::Pale, 54);
        scene.turn_at(Phase::Place, 2);
        return std::vector{scene.room_of(first), scene.room_of(second), scene.room_of(third)};
    };
    using enum RoomKind;
    CHECK(rooms_of({}, Quarters) == std::vector{Chapel, Chapel, Chapel});
    CHECK(rooms_of({Variant::Below}, Quarters) == std::vector{Chapel, Forge, Glazier});
    CHECK(rooms_of({Variant::Guard}, Infirmary) == std::vector{Hearth, Chapel, Chapel});
    CHECK(rooms_of({Variant::Guard}, Quarters) == std::vector{Chapel, Chapel, Chapel});
    CHECK(rooms_of({Variant::Dream}, Quarters) == std::vector{Chapel, Chapel, Quarters});
}

TEST_CASE("A-AUTO-6: a low candle is replaced on the second, and the line's come first", "[A-AUTO-6]") {
    Night night(7, Plan::Doubled);
    for (Candle& candle : night.state.candles) candle.wax = 15.1;
    night.at(10);
    CHECK(night.sent.empty());
    night.at(11);
    CHECK(night.sent.empty());

    night.state.stores.candles = 3;
    night.at(20);
    REQUIRE(night.times<PlaceCandle>() == 2);
    CHECK(night.sent_of<PlaceCandle>()[1].spot == kRight);
    night.state.stores.candles = 2;
    night.at(30);
    REQUIRE(night.times<PlaceCandle>() == 1);
    CHECK(night.sent_of<PlaceCandle>()[0].spot == middle_of(0));
}

TEST_CASE("A-AUTO-6: a held shade gets a candle, unless it stands in the wall", "[A-AUTO-6]") {
    for (const double x : {50.0, 56.0}) {
        Night night(1);
        night.shade(night.singer).walker.at = {1, x};
        night.shade(night.singer).held = true;
        night.at(10);
        CHECK(night.times<PlaceCandle>() == (x == 50 ? 1 : 0));
    }
}

TEST_CASE("A-AUTO-6: both stairs above the Hollow are warded, and again behind it", "[A-AUTO-6]") {
    Night night(7);
    night.raise(UnlitKind::Hollow, {2, 38});
    night.state.stores.essence = 9;
    night.at(10);
    CHECK(night.wards() == 0);
    night.state.stores.essence = 15;
    night.at(20);
    CHECK((night.state.wards.stairs[2] && night.state.wards.stairs[3]));

    for (int tick = 0; tick < 300 && night.state.unlit[0].walker.at.level == 2; ++tick) night.advance();
    CHECK(night.state.unlit[0].walker.at.level == 1);
    CHECK(night.state.wards.stairs[2]);
    CHECK(night.state.stores.essence < 5);
}

TEST_CASE("A-AUTO-6: strong fighters close on a Hollow that is past the line, and then go back",
          "[A-AUTO-6]") {
    Night night(7);
    night.raise(UnlitKind::Hollow, {0, 22});
    night.at(10);
    CHECK(night.shade(Scene::kLoyal).post == Spot{0, 16.5});
    CHECK(night.shade(Scene::kSerene).post == kRight);
    night.state.unlit.clear();
    for (int tick = 0; tick < 30; ++tick) night.advance();
    CHECK(night.shade(Scene::kLoyal).post == kLeft);
}

TEST_CASE("A-AUTO-7: a spare shade meets a Maw at its target, by a fresh candle", "[A-AUTO-7]") {
    const auto post_of_singer = [](Plan plan, double memory) {
        Night night(2, plan);
        night.shade(night.singer).memory = memory;
        Unlit& maw = night.raise(UnlitKind::Maw, {3, 12});
        maw.aim = Aim::Room;
        maw.target = 4;
        night.at(10);
        const Spot post = night.shade(night.singer).post;
        CHECK(night.times<PlaceCandle>() == (post == kInTheChoir ? 0 : 1));
        night.state.unlit.clear();
        night.at(20);
        CHECK(night.shade(night.singer).post == kInTheChoir);
        return post;
    };
    CHECK(post_of_singer(Plan::Balanced, 31) == Spot{2, 32});
    CHECK(post_of_singer(Plan::Balanced, 30) == kInTheChoir);
    CHECK(post_of_singer(Plan::Doubled, 31) == kInTheChoir);
}

TEST_CASE("A-AUTO-7: a second shade of the same room joins the line for a tide", "[A-AUTO-7]") {
    Night night(2);
    const Id weak = night.add_shade(ShadeKind::Pale, 100, Trait::None, {1, 26});
    const Id resting = night.add_shade(ShadeKind::Loyal, 100, Trait::None, middle_of(0));
    night.state.forecast.tides.push_back({.at = 300, .creepers = 5});
    for (const auto& [tick, post] :
         {std::pair{240, kInTheChoir}, {250, {1, 94}}, {650, {1, 94}}, {660, kInTheChoir}}) {
        night.at(tick);
        CHECK(night.shade(night.singer).post == post);
        CHECK(night.shade(weak).post == Spot{1, 26});
        CHECK(night.shade(resting).post == middle_of(0));
    }
}

TEST_CASE("A-AUTO-7: the line is warded for a late night's last tide, if every stair still could be",
          "[A-AUTO-7]") {
    const auto wards = [](int day, Ticks tick, double essence) {
        Night night(day);
        night.state.forecast.tides.push_back({.at = 300});
        night.state.forecast.tides.push_back({.at = 900});
        night.state.stores.essence = essence;
        night.at(tick);
        return night.wards();
    };
    CHECK(wards(5, 840, 40) == 2);
    CHECK(wards(5, 840, 39) == 0);
    CHECK(wards(5, 830, 40) == 0);
    CHECK(wards(5, 250, 40) == 0);
    CHECK(wards(4, 840, 40) == 0);
    CHECK(wards(7, 840, 40) == 0);
}

}  // namespace
}  // namespace afterglass::bots
