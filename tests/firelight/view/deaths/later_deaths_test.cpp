#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <limits>
#include <vector>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

constexpr std::array kLaterDeaths{Death::Freeze, Death::Lost, Death::BloodHour, Death::Ash, Death::Sleep};
constexpr std::array kFaceless{Death::Starve, Death::Burn, Death::Freeze, Death::Lost, Death::Sleep};

Sitting posed(Scene scene, const Demise& demise, double seconds) {
    Sitting sitting;
    sitting.percept.phase = Phase::Dead;
    sitting.percept.demise = demise;
    sitting.moment.scene = scene;
    sitting.moment.scene_seconds = static_cast<float>(seconds);
    return sitting;
}

Frame death(const Demise& demise, double seconds) { return posed(Scene::Death, demise, seconds).picture(); }
Frame scare(const Demise& demise, double share) {
    return posed(Scene::Scare, demise, share * beats::kJumpScare).picture();
}

int glowing(const Frame& frame, Rect box, auto counts) {
    const Rect shown = fine(box);
    int count = 0;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) count += counts(frame.glow_layer().at(x, y)) ? 1 : 0;
    }
    return count;
}

bool is_solid(Color color) { return color.a == 255; }

std::vector<double> beats_of(Death cause) {
    using namespace beats;  // NOLINT(google-build-using-namespace)
    switch (cause) {
        case Death::Freeze: return {Freeze::kFernsGrow, Freeze::kFireRecedes, Freeze::kIceCloses};
        case Death::Lost: return {Lost::kCabinGone, Lost::kTurns, Lost::kWalksOff};
        case Death::BloodHour:
            return {BloodHour::kDoorOpen, BloodHour::kFaceLowers, BloodHour::kGrins, BloodHour::kArmReaches,
                    BloodHour::kGrips};
        case Death::Ash:
            return {Ash::kDoorOpen, Ash::kJerks[0], Ash::kJerks[1], Ash::kJerks[2],
                    Ash::kKindles,  Ash::kAdvances, Ash::kLunges};
        default: return {Sleep::kBlinks[0], Sleep::kBlinks[1], Sleep::kBlinks[2], Sleep::kShut};
    }
}

TEST_CASE("each beat of a later death is drawn anew, and the last frame is dark and still") {
    for (const Death cause : kLaterDeaths) {
        Frame before = death({.cause = cause}, 0);
        for (const double beat : beats_of(cause)) {
            CAPTURE(cause, beat);
            const Frame after = death({.cause = cause}, beat + 0.3);
            CHECK(pixels_changed(before, after) > 300);
            before = after;
        }
        const Frame last = death({.cause = cause}, beats::length_of(cause));
        CHECK(last.effects.fade == kVoid);
        CHECK(length(last.effects.camera.shake) == 0);
    }
}

TEST_CASE("P-LAB-2: a later death's or a scare's time settles its frame, and is held to its length",
          "[P-LAB-2]") {
    for (const Death cause : kLaterDeaths) {
        for (const Scene scene : {Scene::Death, Scene::Scare}) {
            CAPTURE(cause, scene);
            const auto at = [&](double seconds) { return posed(scene, {.cause = cause}, seconds).picture(); };
            const Frame first = at(0);
            CHECK(at(600) == at(scene == Scene::Death ? beats::length_of(cause) : beats::kJumpScare));
            CHECK(at(-3) == first);
            CHECK(at(std::numeric_limits<double>::quiet_NaN()) == first);
        }
    }
}

TEST_CASE("every death fits the shader under any sky, in a cabin with everything built") {
    constexpr int kSamples = 14;
    for (const Death cause : core::every<Death>()) {
        for (int sample = 0; sample <= kSamples; ++sample) {
            CAPTURE(cause, sample);
            Sitting sitting =
                posed(Scene::Death, {.cause = cause, .outside = sample % 2 == 0, .by_slot = sample < 3},
                      beats::length_of(cause) * sample / kSamples);
            Percept& seen = sitting.percept;
            seen.sky = static_cast<Sky>(sample % static_cast<int>(Sky::Count));
            seen.night = is_bloody(seen.sky) ? 5 : 4;
            seen.hearth.level = sample % (kFireRoaring + 1);
            for (const Gear gear : core::every<Gear>()) seen.gear[gear] = true;
            for (const Corner corner : core::every<Corner>()) seen.torches[corner] = Torch::Lit;
            seen.door.lantern_lit = true;
            const Frame frame = sitting.picture();
            const Camera& camera = frame.effects.camera;
            CHECK(
                std::isfinite(camera.focus.x + camera.focus.y + camera.shake.x + camera.tilt + camera.zoom));
            CHECK(frame.lighting.lights.size() <= kMostLights);
            CHECK(frame.effects.vignettes.size() <= kMostVignettes);
        }
    }
}

TEST_CASE("a death's room keeps the later nights' fittings") {
    for (const Death cause : {Death::Risen, Death::FalseStranger, Death::Hunter, Death::Ash, Death::Sleep}) {
        CAPTURE(cause);
        Sitting sitting = posed(Scene::Death, {.cause = cause}, 2.7);
        sitting.percept.night = 3;
        const Frame bare = sitting.picture();
        sitting.percept.gear[Gear::Curtains] = true;
        CHECK(pixels_changed(bare, sitting.picture(), kWindow.grown(8)) > 100);
    }
}

TEST_CASE("F-COLD-4: you freeze where you stand, by the hearth or in the snow", "[F-COLD-4]") {
    const Frame indoors = death({.cause = Death::Freeze}, 1);
    const Frame outdoors = death({.cause = Death::Freeze, .outside = true}, 1);
    CHECK(indoors.lighting.key.strength > 0);
    CHECK(outdoors.lighting.key.strength == 0);
    CHECK(pixels_changed(indoors, outdoors) > kRoom.w * kRoom.h / 2);
}

TEST_CASE("F-TRIP-7: the white takes the cabin and its light", "[F-TRIP-7]") {
    const auto at_window = [](double seconds) {
        return death({.cause = Death::Lost}, seconds).lit_layer().at(210, 133);
    };
    const Color lit = at_window(0);
    const Color gone = at_window(beats::Lost::kCabinGone);
    CHECK(lit.r > lit.b + 80);
    CHECK(gone.b > gone.r);
    CHECK(gone.r > 150);
}

TEST_CASE("F-MOON-3: the hunter fills the doorway, whether you answered by the door or the slot",
          "[F-MOON-3]") {
    const Demise by_door{.cause = Death::BloodHour};
    const Demise by_slot{.cause = Death::BloodHour, .by_slot = true};
    CHECK(pixels_changed(death(by_door, 0.4), death(by_slot, 0.4)) > kRoom.w * kRoom.h / 2);
    for (const Demise& demise : {by_door, by_slot})
        CHECK(glowing(death(demise, beats::BloodHour::kGrins + 0.5), kDoorway, is_solid) >
              3 * kDoorway.w * kDoorway.h);
}

TEST_CASE("F-WAKE-1: the lids meet at each blink", "[F-WAKE-1]") {
    const auto covered = [](double seconds) {
        const Frame frame = death({.cause = Death::Sleep}, seconds);
        const Vec middle = frame.effects.camera.focus;
        const Rect box = box_around(middle - Vec{70, 30}, middle + Vec{70, 30});
        const auto is_lid = [](Color color) { return is_solid(color) && color.r + color.g + color.b < 24; };
        return glowing(frame, box, is_lid) == fine(box).w * fine(box).h;
    };
    for (const double blink : beats::Sleep::kBlinks) {
        CHECK(covered(blink));
        CHECK_FALSE(covered(blink + 0.4));
    }
}

TEST_CASE("F-DOOR-8: salt shows her ash in the doorway, and then she is gone", "[F-DOOR-8]") {
    const auto opened = [](double seconds_ago, bool to_ash) {
        Sitting sitting;
        sitting.happened(EventKind::DoorOpened, seconds_ago);
        if (to_ash) sitting.happened(EventKind::AshTurnedAway, seconds_ago);
        return sitting.picture();
    };
    CHECK(glowing(opened(0.6, true), kDoorway, is_solid) > 1000);
    CHECK(opened(1, true).effects.camera == Camera{});
    CHECK(pixels_changed(opened(3, true), opened(3, false), kDoorway) == 0);
}

TEST_CASE("P-SCARE-2: a killer's face fills the picture and only ever comes nearer", "[P-SCARE-2]") {
    constexpr Rect kMiddle{130, 60, 60, 60};
    std::vector<Frame> faces;
    for (const Demise& demise :
         {Demise{.cause = Death::Dark}, Demise{.cause = Death::Hand}, Demise{.cause = Death::Hunter},
          Demise{.cause = Death::BloodHour}, Demise{.cause = Death::Risen}, Demise{.cause = Death::Ash},
          Demise{.cause = Death::FalseStranger}, Demise{.cause = Death::Mimic, .voice = Person::Stranger},
          Demise{.cause = Death::Mimic, .voice = Person::Woodcutter},
          Demise{.cause = Death::Mimic, .voice = Person::Trader}}) {
        CAPTURE(demise.cause, demise.voice);
        const Frame face = scare(demise, 0.5);
        CHECK(glowing(face, kMiddle, is_solid) > 3 * kMiddle.w * kMiddle.h);
        CHECK(face.effects.fade.a == 0);
        CHECK(scare(demise, 0).effects.camera.zoom < face.effects.camera.zoom);
        CHECK(scare(demise, 1).effects.camera.zoom > face.effects.camera.zoom);
        for (const Frame& other : faces) CHECK(pixels_changed(face, other) > 2000);
        faces.push_back(face);
    }
}

TEST_CASE("P-SCARE-2: every cause has a scare, and one with no face is a single white flash", "[P-SCARE-2]") {
    for (const Death cause : core::every<Death>()) {
        CAPTURE(cause);
        CHECK(glowing(scare({.cause = cause}, 0.5), kRoom, [](Color color) { return color.a > 0; }) > 2000);
    }
    for (const Death cause : kFaceless) {
        int before = 256;
        for (const double share : {0.0, 0.25, 0.5, 0.75}) {
            CAPTURE(cause, share);
            const Color white = scare({.cause = cause}, share).effects.fade;
            CHECK(std::min({white.r, white.g, white.b}) > 230);
            CHECK(white.a < before);
            before = white.a;
        }
    }
}

TEST_CASE("P-SCARE-1, P-SCARE-2: the hunter fills the window for a moment, on terrifying alone",
          "[P-SCARE-1][P-SCARE-2]") {
    const auto filled = [](double seconds_ago, bool terrifying, int boards, bool curtains_shut = false) {
        Sitting sitting;
        sitting.moment.terrifying = terrifying;
        sitting.percept.window.boards = boards;
        sitting.percept.window.curtains_shut = curtains_shut;
        sitting.happened(EventKind::GrinFollowed, seconds_ago);
        return glowing(sitting.picture(), kWindowGap, is_solid) == fine(kWindowGap).w * fine(kWindowGap).h;
    };
    for (const int boards : {0, 1, 2, 3}) CHECK(filled(0.2, true, boards));
    CHECK_FALSE(filled(beats::kWindowScare + 0.05, true, 0));
    CHECK_FALSE(filled(0.2, false, 0));
    CHECK_FALSE(filled(0.2, true, 0, true));
}

}  // namespace
}  // namespace firelight::view
