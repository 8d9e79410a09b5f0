#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>
#include <vector>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

constexpr std::array kCauses{Death::Mimic, Death::Risen, Death::FalseStranger, Death::Burn, Death::Starve};

// The room's own clock is left still, so that only the scene tells two pictures apart.
Sitting dying(Death cause, double seconds) {
    Sitting sitting;
    sitting.percept.phase = Phase::Dead;
    sitting.percept.demise = Demise{.cause = cause};
    sitting.moment.scene = Scene::Death;
    sitting.moment.scene_seconds = static_cast<float>(seconds);
    return sitting;
}

std::vector<double> beats_of(Death cause) {
    using namespace beats;  // NOLINT(google-build-using-namespace)
    switch (cause) {
        case Death::Mimic:
            return {Mimic::kDoorOpen,   Mimic::kGrows,  Mimic::kNeckSnaps,
                    Mimic::kFaceSplits, Mimic::kEnters, Mimic::kLunges};
        case Death::Risen:
            return {Risen::kJerks[0], Risen::kJerks[1], Risen::kJerks[2],
                    Risen::kGrows,    Risen::kAdvances, Risen::kLunges};
        case Death::FalseStranger:
            return {FalseStranger::kStands, FalseStranger::kShadowGrows, FalseStranger::kEyesOpen,
                    FalseStranger::kStoops};
        case Death::Burn:
            return {Burn::kCrossesFloor, Burn::kClimbsWalls, Burn::kSmokeLowers, Burn::kBeamCracks,
                    Burn::kBeamLands};
        default: return {Starve::kTips, Starve::kHitsFloor, Starve::kRedEyes, Starve::kPulses.back()};
    }
}

int glowing(const Frame& frame, Rect box, bool (*counts)(Color)) {
    const Rect shown = fine(box);
    int count = 0;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) count += counts(frame.glow_layer().at(x, y)) ? 1 : 0;
    }
    return count;
}

bool is_solid(Color color) { return color.a == 255; }
bool is_red(Color color) { return color == kGlare; }

void check_fits_shader(const Frame& frame) {
    const Camera& camera = frame.effects.camera;
    CHECK(std::isfinite(camera.focus.x + camera.focus.y + camera.shake.x + camera.shake.y + camera.tilt));
    CHECK(camera.zoom >= 1);
    CHECK(frame.lighting.lights.size() <= kMostLights);
    CHECK(frame.effects.vignettes.size() <= kMostVignettes);
}

TEST_CASE("each beat of a death is drawn anew, not tinted") {
    constexpr double kSettled = 0.3;
    for (const Death cause : kCauses) {
        Frame before = dying(cause, 0).picture();
        for (const double beat : beats_of(cause)) {
            CAPTURE(cause, beat);
            const Frame after = dying(cause, beat + kSettled).picture();
            CHECK(pixels_changed(before, after) > 300);
            before = after;
        }
    }
}

TEST_CASE("P-LAB-2: a death's time settles its frame, in any order of drawing", "[P-LAB-2]") {
    Frame reused;
    for (const double seconds : {5.3, 1.0, 3.9}) {
        for (const Death cause : kCauses) {
            const Sitting sitting = dying(cause, seconds);
            draw(reused, sitting.percept, sitting.memory, sitting.moment);
            CHECK(reused == sitting.picture());
        }
    }
}

TEST_CASE("a time outside a death shows its first or its last frame") {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    for (const Death cause : kCauses) {
        CAPTURE(cause);
        for (const double early : {-3.0, -kInfinity, std::numeric_limits<double>::quiet_NaN()})
            CHECK(dying(cause, early).picture() == dying(cause, 0).picture());
        CHECK(dying(cause, 600).picture() == dying(cause, beats::length_of(cause)).picture());
    }
}

TEST_CASE("a death can be drawn at any time, by any fire, indoors or out") {
    constexpr int kSamples = 48;
    for (const Death cause : kCauses) {
        for (int sample = 0; sample <= kSamples; ++sample) {
            CAPTURE(cause, sample);
            Sitting sitting = dying(cause, beats::length_of(cause) * sample / kSamples);
            Percept& seen = sitting.percept;
            seen.hearth.level = sample % (kFireRoaring + 1);
            seen.stranger.pose = static_cast<Pose>(sample % static_cast<int>(Pose::Count));
            seen.demise =
                Demise{.cause = cause, .voice = static_cast<Person>(sample % 3), .at_dawn = sample % 7 == 0};
            if (sample % 2 == 0) seen.trip = {.errand = Errand::Wood, .timer = {.left = 60, .length = 120}};
            for (const Gear gear : core::every<Gear>()) seen.gear[gear] = sample % 11 < 5;
            seen.door.lantern_lit = seen.gear[Gear::Lantern];
            check_fits_shader(sitting.picture());
        }
    }
}

TEST_CASE("a death ends dark and still, for the words that go over it") {
    for (const Death cause : kCauses) {
        CAPTURE(cause);
        const Frame last = dying(cause, beats::length_of(cause)).picture();
        const bool covered =
            last.effects.fade.a == 255 ||
            std::ranges::any_of(last.effects.vignettes, [](Vignette edge) { return edge.reach >= 2; });
        const auto is_bright = [](Color color) { return color.r + color.g + color.b > 400; };
        CHECK((covered || (last.lighting.key.strength == 0 && glowing(last, kRoom, is_bright) == 0)));
        CHECK(length(last.effects.camera.shake) == 0);
    }
}

TEST_CASE("F-DOOR-4: the mimic wears the person whose voice it used", "[F-DOOR-4]") {
    const double seconds = GENERATE(beats::Mimic::kDoorOpen + 0.1, beats::Mimic::kNeckSnaps - 0.1);
    const auto as = [seconds](Person voice) {
        Sitting sitting = dying(Death::Mimic, seconds);
        sitting.percept.demise = Demise{.cause = Death::Mimic, .voice = voice};
        return sitting.picture();
    };
    CHECK(pixels_changed(as(Person::Stranger), as(Person::Woodcutter), kDoorway) > 100);
    CHECK(pixels_changed(as(Person::Woodcutter), as(Person::Trader), kDoorway) > 100);
    CHECK(pixels_changed(as(Person::Trader), as(Person::Stranger), kDoorway) > 100);
}

TEST_CASE("the mimic outgrows the doorway, whatever the fire") {
    constexpr Rect kOverLintel{kDoorway.x - 10, kDoorway.y - 24, kDoorway.w, 16};
    const int fire = GENERATE(kFireDead, kFireRoaring);
    const auto above_at = [&](double seconds) {
        Sitting sitting = dying(Death::Mimic, seconds);
        sitting.percept.hearth.level = fire;
        return glowing(sitting.picture(), kOverLintel, is_solid);
    };
    CHECK(above_at(beats::Mimic::kGrows) == 0);
    CHECK(above_at(beats::Mimic::kNeckSnaps) > 300);
}

TEST_CASE("the risen stranger puts the fire out before she advances") {
    CHECK(dying(Death::Risen, beats::Risen::kJerks.back()).picture().lighting.key.strength > 1);
    CHECK(dying(Death::Risen, beats::Risen::kAdvances).picture().lighting.key.strength == 0);
}

TEST_CASE("F-FALSE-3: the false stranger's shadow opens its eyes by dawn or by firelight", "[F-FALSE-3]") {
    constexpr Rect kUpperWall{0, 0, kRoom.w, 60};
    constexpr double kOpens = beats::FalseStranger::kEyesOpen;
    Sitting watched = dying(Death::FalseStranger, kOpens + 0.3);
    const Frame by_fire = watched.picture();
    watched.percept.demise = Demise{.cause = Death::FalseStranger, .at_dawn = true};
    const Frame by_dawn = watched.picture();

    CHECK(glowing(dying(Death::FalseStranger, kOpens - 0.1).picture(), kUpperWall, is_red) == 0);
    CHECK(glowing(by_fire, kUpperWall, is_red) > 50);
    CHECK(glowing(by_dawn, kUpperWall, is_red) > 50);
    CHECK(by_dawn.lighting.ambient.g > 2 * by_fire.lighting.ambient.g);
}

TEST_CASE("the starving view tips over, and clears at each pulse") {
    using beats::Starve;
    const auto effects_at = [](double seconds) { return dying(Death::Starve, seconds).picture().effects; };
    CHECK(std::abs(effects_at(Starve::kTips).camera.tilt) < 0.1F);
    CHECK(std::abs(effects_at(Starve::kHitsFloor).camera.tilt) > 1);
    CHECK(effects_at(Starve::kPulses[3]).blur < effects_at(Starve::kPulses[3] - 0.3).blur / 2);
}

TEST_CASE("F-DOOR-8: salt shows the mimic in the doorway, and then it is gone", "[F-DOOR-8]") {
    const auto opened = [](double seconds_ago, bool salted) {
        Sitting sitting;
        sitting.happened(EventKind::DoorOpened, seconds_ago);
        if (salted) sitting.happened(EventKind::DoorSaltSpent, seconds_ago);
        return sitting.picture();
    };
    for (const double seconds : {0.5, 1.2}) {
        const Frame frame = opened(seconds, true);
        CHECK(glowing(frame, kDoorway, is_solid) > 1000);
        CHECK(frame.effects.camera == Camera{});
        CHECK(pixels_changed(frame, opened(seconds, false), kWindow) == 0);
    }
    CHECK(pixels_changed(opened(3, true), opened(3, false)) == 0);
}

}  // namespace
}  // namespace firelight::view
