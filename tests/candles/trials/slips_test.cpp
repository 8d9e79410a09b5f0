#include "candles/trials/slips.hpp"

#include "candles/rules/hall.hpp"

namespace candles::trials {
namespace {

/// Two steps from the hall's state, the same until a test changes one.
struct TwoSteps {
    Hall hall;
    Stepped ruled{hall.state};
    Stepped told{hall.state};

    [[nodiscard]] Slips slips() const { return find_slips(hall.house, hall.state, ruled, told); }
    [[nodiscard]] bool reads(Gauge gauge) const { return slips().readings[gauge].has_value(); }
    [[nodiscard]] double error(Gauge gauge) const { return slips().readings[gauge].value().error; }
};

TEST_CASE("a slip is measured for each body, and for the worst toy that moves") {
    TwoSteps steps;
    CHECK(steps.error(Gauge::KidPosition) == 0);
    CHECK_FALSE(steps.reads(Gauge::ToyPosition));
    CHECK_FALSE(steps.reads(Gauge::CandleProgress));

    State& told = steps.told.state;
    told.kid.position += {0.03, 0.04};
    told.kid.facing = kEast;
    told.monster.velocity = {0, 2};
    told.toys[1].position.x += 0.1;
    steps.ruled.state.toys[4].position.z += 0.9;
    told.candles[2].progress = 0.25;
    CHECK(steps.error(Gauge::KidPosition) == about(0.05));
    CHECK(steps.error(Gauge::KidDirection) == about(90));
    CHECK(steps.error(Gauge::MonsterVelocity) == about(2));
    CHECK(steps.error(Gauge::ToyPosition) == about(0.9));
    CHECK(steps.slips().readings[Gauge::ToyPosition]->place == steps.hall.house.toys[4]);
    CHECK(steps.error(Gauge::CandleProgress) == about(0.25));
}

TEST_CASE("what the dice decide is no slip") {
    TwoSteps steps;
    steps.told.state.monster.velocity = {1, 1};
    (GENERATE(false, true) ? steps.ruled : steps.told).events.push_back({.kind = EventKind::Kicked});
    CHECK_FALSE(steps.reads(Gauge::MonsterVelocity));
    CHECK(steps.reads(Gauge::KidVelocity));
    CHECK_FALSE(steps.slips().events[EventKind::Kicked].whole());

    steps.ruled.state.light = {.phase = LightPhase::Warning, .direction = kEast};
    steps.told.state.light = {.phase = LightPhase::Warning, .direction = kWest};
    CHECK_FALSE(steps.reads(Gauge::LightDirection));
    steps.hall.state.light = steps.ruled.state.light;
    CHECK(steps.error(Gauge::LightDirection) == about(180));

    steps.ruled.state.unread.ping = {3, 3};
    steps.told.state.unread.ping = {9, 9};
    CHECK(steps.slips().signs[Sign::Pinged] == Agreement{.both = 1});
}

TEST_CASE("a step that ends the game has events to compare, but no places") {
    TwoSteps steps;
    steps.ruled.state.status = Status::Caught;
    steps.ruled.events.push_back({.kind = EventKind::Caught});
    CHECK(steps.slips().events[EventKind::Caught] == Agreement{.missed = 1});
    CHECK_FALSE(steps.reads(Gauge::KidPosition));
}

TEST_CASE("the wrong door is a mistold event, one extra change and one missed") {
    TwoSteps steps;
    steps.hall.state.doors.shut = door_bit(0);
    steps.ruled.state.doors.shut = door_bit(0) | door_bit(1);
    steps.told.state.doors.shut = door_bit(0) | door_bit(2);
    steps.ruled.events.push_back({.kind = EventKind::DoorShut, .id = 1});
    steps.told.events.push_back({.kind = EventKind::DoorShut, .id = 2});
    const Slips slips = steps.slips();
    CHECK(slips.events[EventKind::DoorShut] == Agreement{.both = 1});
    CHECK(slips.mistold[EventKind::DoorShut]);
    CHECK(slips.signs[Sign::DoorShut] == Agreement{.both = 1, .extra = 1, .missed = 1});
    CHECK(slips.changes[Sign::DoorShut] == Agreement{.extra = 1, .missed = 1});
}

}  // namespace
}  // namespace candles::trials
