#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/horrors/staging.hpp"

namespace firelight::view::horrors {
namespace {

// The flames' clock stands still, so only the scene can change the picture.
Frame dying(Death cause, double seconds) {
    Staging staging;
    staging.percept.phase = Phase::Dead;
    staging.percept.demise.emplace().cause = cause;
    staging.moment.scene = Scene::Death;
    staging.moment.scene_seconds = static_cast<float>(seconds);
    return staging.drawn();
}

std::vector<double> beats_of(Death cause) {
    using beats::Dark;
    using beats::Hand;
    using beats::Hunter;
    if (cause == Death::Dark)
        return {Dark::kEyesOpen,  Dark::kBlinks[0], Dark::kBlinks[1],
                Dark::kBlinks[2], Dark::kAllShut,   Dark::kHugePair};
    if (cause == Death::Hunter)
        return {Hunter::kGapes, Hunter::kScream, Hunter::kHauledFrom, Hunter::kDoorDrifts,
                Hunter::kFireSinks};
    return {Hand::kThrough,      Hand::kDrops,        Hand::kHeadLifts,
            Hand::kHandfalls[0], Hand::kHandfalls[2], Hand::kLunges};
}

int pixels_changed(const Frame& one, const Frame& other) {
    const Rect all = one.glow_layer().bounds();
    int changed = 0;
    for (int y = 0; y < all.h; ++y) {
        for (int x = 0; x < all.w; ++x)
            changed += one.glow_layer().at(x, y) == other.glow_layer().at(x, y) ? 0 : 1;
    }
    return changed;
}

TEST_CASE("A horror's death scene is staged") {
    const Death cause = GENERATE(Death::Dark, Death::Hunter, Death::Hand, Death::HandAway);
    const double end = beats::length_of(cause);
    CAPTURE(cause);

    SECTION("each beat brings a new picture, and the same time gives the same one") {
        Frame before = dying(cause, 0);
        for (const double beat : beats_of(cause)) {
            CAPTURE(beat);
            const Frame after = dying(cause, beat + 0.35);
            CHECK(pixels_changed(before, after) > 100);
            CHECK(after == dying(cause, beat + 0.35));
            before = after;
        }
    }

    SECTION("the creature fills a quarter of the picture at the climax") {
        const Frame frame = dying(cause, end - 0.15);
        const Camera& camera = frame.effects.camera;
        const Vec half = kRoom.centre() * (1 / camera.zoom);
        const Rect seen = overlap(box_around(camera.focus - half, camera.focus + half), kRoom);
        CHECK(find_glow(frame, seen, is_drawn).pixels > fine(seen).w * fine(seen).h / 4);
    }

    SECTION("it ends in black, and stays so") {
        CHECK(dying(cause, end + 0.01).effects.fade.a == 255);
        CHECK(dying(cause, end + 600).effects.fade.a == 255);
    }
}

TEST_CASE("F-WIN-6: if you are out, she waits for you over the door") {
    const Rect lintel{kDoorway.x, kDoorway.y - 20, kDoorway.w, 20};
    const double waiting = beats::Hand::kHandfalls[3];
    CHECK(find_glow(dying(Death::HandAway, waiting), lintel, is_drawn).pixels > 800);
    CHECK(find_glow(dying(Death::Hand, waiting), lintel, is_drawn).pixels == 0);
}

}  // namespace
}  // namespace firelight::view::horrors
