#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "firelight/view/people/scene.hpp"

namespace firelight::view::test {
namespace {

constexpr Rect kAboveDialogue{0, 0, kRoom.w, kLowestTell};
constexpr Rect kAroundSeat{175, 100, 55, 37};

Scene with_stranger(StrangerSeen stranger) {
    Scene scene;
    scene.percept.stranger = stranger;
    return scene;
}

// How many tenths of a second, out of `tenths`, change the lit layer.
int movements(Scene scene, int tenths) {
    int moved = 0;
    Surface last = scene.drawn().lit_layer();
    for (int tenth = 0; tenth < tenths; ++tenth) {
        scene.seconds += 0.1F;
        const Frame frame = scene.drawn();
        moved += frame.lit_layer() == last ? 0 : 1;
        last = frame.lit_layer();
    }
    return moved;
}

int red_glow(const Frame& frame) { return count_pixels(frame.glow_layer(), fine(kAboveDialogue), is_red); }

TEST_CASE("The false stranger never moves, and the real one never rests") {
    const Talk talk = GENERATE(Talk::None, Talk::Demand);
    Scene scene = with_stranger({.pose = Pose::Seated, .red_eyed = true});
    scene.percept.dialogue.talk = talk;
    CHECK(movements(scene, 50) == 0);
    CHECK(movements(with_stranger({.pose = Pose::Seated}), 50) >= 8);
}

TEST_CASE("Only the false stranger shows red above the dialogue, at any fire") {
    Scene scene = with_stranger({.pose = Pose::Seated});
    scene.percept.hearth.level = GENERATE(kFireDead, kFireSmoldering, kFireBurning, kFireRoaring);
    scene.percept.dialogue.talk = GENERATE(Talk::None, Talk::Plea);
    for (int pleas = 0; pleas <= kPleas; ++pleas) {
        scene.percept.stranger.pleas = pleas;
        const Frame real = scene.drawn();
        CHECK(red_glow(real) == 0);
        CHECK(count_pixels(real.lit_layer(), kAboveDialogue, is_red) == 0);
    }
    scene.percept.stranger = {.pose = Pose::Seated, .red_eyed = true};
    CHECK(red_glow(scene.drawn()) >= 24);
}

TEST_CASE("F-STR-2 she is in sight all the way from the doorway to her seat") {
    const bool red_eyed = GENERATE(false, true);
    Timer walk = Timer::of(3.5);
    for (walk.left = walk.length - 5; walk.left > 0; walk.left -= 4) {
        Scene scene = with_stranger({.pose = Pose::Entering, .red_eyed = red_eyed, .walk = walk});
        const Frame frame =
            scene.passed_door({.kind = EventKind::Entered}, core::to_seconds(walk.elapsed())).drawn();
        CAPTURE(walk.left);
        CHECK(body_pixels(frame) > 400);
        CHECK((red_glow(frame) > 0) == red_eyed);
        if (walk.elapsed() < 10) CHECK(body_pixels(frame, kDoorway) == body_pixels(frame));
        if (walk.left < 4) CHECK(body_pixels(frame, kAroundSeat) == body_pixels(frame));
    }
}

TEST_CASE("F-STR-3 she shivers more by her last plea") {
    CHECK(movements(with_stranger({.pose = Pose::Seated, .pleas = kPleas}), 75) >
          movements(with_stranger({.pose = Pose::Seated}), 75));
}

TEST_CASE("F-STR-4 sent away, she keeps her eyes and is gone when the door shuts") {
    const int red_eyed = GENERATE(0, 1);
    const Event left{.kind = EventKind::Left, .who = Person::Stranger, .amount = red_eyed};
    const Frame going = Scene{}.passed_door(left, 1).drawn();
    CHECK(body_pixels(going) > 400);
    CHECK((red_glow(going) > 0) == (red_eyed == 1));
    CHECK(Scene{}.passed_door(left, 2.3).drawn() == Frame{});
}

TEST_CASE("F-STR-6 the corpse shows over its dialogue, and twitches more as it rises") {
    const Scene fresh = with_stranger({.pose = Pose::Corpse});
    const Scene rising = with_stranger({.pose = Pose::Corpse, .rising = {.left = 10, .length = 120}});
    CHECK(body_pixels(fresh.drawn(), kAboveDialogue) > 10);
    CHECK(movements(fresh, 60) > 0);
    CHECK(movements(rising, 60) > 2 * movements(fresh, 60));
}

}  // namespace
}  // namespace firelight::view::test
