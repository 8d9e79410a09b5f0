#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "firelight/view/people/figures.hpp"
#include "firelight/view/people/scene.hpp"

namespace firelight::view::test {
namespace {

Scene dealing(Person who, double since_entered) {
    Scene scene;
    scene.percept.dialogue.talk = who == Person::Trader ? Talk::Trader : Talk::Woodcutter;
    return scene.passed_door({.kind = EventKind::Entered, .who = who}, since_entered);
}

// The share of two silhouettes, stood on one spot, that only one of them covers.
float unlikeness(Person one, Person other) {
    Surface both{64, 64};
    for (const Person who : {one, other}) {
        const Figure figure = standing_figure(who);
        Canvas{both}.adding().blit(figure.sprite, Vec{32, 60} - figure.feet,
                                   {.tint = rgb(who == one ? 0xff0000 : 0x00ff00)});
    }
    const int either = count_pixels(both, both.bounds(), [](Color color) { return color.r + color.g > 0; });
    const int only = count_pixels(both, both.bounds(), [](Color color) { return color.r != color.g; });
    return static_cast<float>(only) / static_cast<float>(either);
}

TEST_CASE("P-ROOM-3 the three silhouettes differ") {
    CHECK(unlikeness(Person::Stranger, Person::Woodcutter) > 0.25F);
    CHECK(unlikeness(Person::Stranger, Person::Trader) > 0.25F);
    CHECK(unlikeness(Person::Woodcutter, Person::Trader) > 0.25F);
}

TEST_CASE("A dealer waits in the doorway, then stands clear of the dialogue and throws a shadow") {
    const Person who = GENERATE(Person::Woodcutter, Person::Trader);
    const Frame waiting = dealing(who, 0.5).drawn();
    CHECK(body_pixels(waiting, kDoorway) > 500);
    CHECK(body_pixels(waiting, kDoorway) == body_pixels(waiting));

    const Frame standing = dealing(who, 5).drawn();
    CHECK(body_pixels(standing, {0, 0, kRoom.w, kLowestTell}) == body_pixels(standing));
    REQUIRE(standing.caster_rows().size() == 1);
    CHECK(standing.caster_rows()[0] == kVisitorStand.y);
}

TEST_CASE("The trader opens his coat once he stands") {
    CHECK(body_pixels(dealing(Person::Trader, 5).drawn()) >
          body_pixels(dealing(Person::Trader, 1.9).drawn()) + 80);
}

TEST_CASE("A dealer leaves from wherever he had got to, and is gone when the door shuts") {
    const Event left{.kind = EventKind::Left, .who = GENERATE(Person::Woodcutter, Person::Trader)};
    CHECK(body_pixels(Scene{}.passed_door(left, 1).drawn()) > 500);
    CHECK(Scene{}.passed_door(left, 2.3).drawn() == Frame{});

    Scene hasty;
    hasty.happened({.kind = EventKind::Entered, .who = left.who}, 0.5).passed_door(left, 0.2);
    CHECK(body_pixels(hasty.drawn(), kDoorway) > 500);
    CHECK(hasty.drawn().caster_rows().empty());
}

}  // namespace
}  // namespace firelight::view::test
