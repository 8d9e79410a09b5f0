#include <catch2/catch_test_macros.hpp>

#include "firelight/view/later/room/later_night.hpp"

namespace firelight::view {
namespace {

constexpr Rect kFace{55, 54, 30, 16};  // the hunter's

TEST_CASE("every night and every sky has its own window and its own light") {
    const std::array pictures{night(1, Sky::Clear).picture(),    night(2, Sky::Clear).picture(),
                              night(3, Sky::Blizzard).picture(), night(4, Sky::Blizzard).picture(),
                              night(4, Sky::Calm).picture(),     night(5, Sky::BloodMoon).picture(),
                              night(5, Sky::BloodHour).picture()};
    for (std::size_t a = 0; a < pictures.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            INFO(a << " and " << b);
            CHECK(pixels_changed(pictures[a], pictures[b], kWindow) > kWindow.w * kWindow.h / 2);
            const Lighting& one = pictures[a].lighting;
            const Lighting& other = pictures[b].lighting;
            CHECK(difference(one.ambient, other.ambient) + difference(one.key.color, other.key.color) > 30);
        }
    }
}

TEST_CASE("a dead fire leaves every night black") {
    for (Sitting sitting :
         {night(2, Sky::Clear), night(3, Sky::Blizzard), night(4, Sky::Calm), night(5, Sky::BloodMoon)}) {
        sitting.percept.hearth.level = kFireDead;
        CHECK(brightness(sitting.picture().lighting.ambient) < 80);
    }
}

TEST_CASE("the calm and the blood hour come on gradually") {
    for (auto [before, sky, event] :
         {std::tuple{night(4, Sky::Blizzard), Sky::Calm, EventKind::WindDropped},
          std::tuple{night(5, Sky::BloodMoon), Sky::BloodHour, EventKind::BloodHourBegan}}) {
        Sitting after = before;
        after.percept.sky = sky;
        after.happened(event, 0);
        CHECK(after.picture() == before.picture());
        after.happened(event, 3);
        CHECK(pixels_changed(after.picture(), before.picture(), kWindow) > 50 * kPlainToSee);
    }
}

TEST_CASE("F-COLD-5: the white-out hides the treeline, and a gap in it shows the hunter dimly",
          "[F-COLD-5]") {
    Sitting storm = night(3, Sky::Blizzard);
    storm.percept.treeline.clarity = 0;
    CHECK(brightness(mean_color(storm.picture(), kFace)) >
          4 * brightness(mean_color(Sitting{}.picture(), kFace)));
    CHECK(trace_of(storm, kRoom, EventKind::FallingHowl, 0.2) == 0);

    const auto brightest_glow = [&](double clarity) {
        storm.percept.treeline = {.eyes = true, .grin = 60, .clarity = clarity};
        const Frame frame = storm.picture();
        const Rect eyes = fine(kFace);
        int brightest = 0;
        for (int y = eyes.y; y < eyes.bottom(); ++y) {
            for (int x = eyes.x; x < eyes.right(); ++x)
                brightest = std::max<int>(brightest, frame.glow_layer().at(x, y).r);
        }
        return brightest;
    };
    CHECK(brightest_glow(0.1) > brightest_glow(0));
    CHECK(brightest_glow(0.1) < brightest_glow(1) * 3 / 4);
}

TEST_CASE("the room frosts over above cold 35, and the breath shows from 50") {
    Sitting sitting = night(3, Sky::Blizzard);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.room_cold = 35; }) == 0);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.room_cold = 36; }) >= kPlainToSee);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.room_cold = 80; }) >= 20 * kPlainToSee);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.body.cold = 49; }) == 0);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.body.cold = 50; }) >= 10 * kPlainToSee);
}

TEST_CASE("P-EDGE-1: frost closes in from cold 85, and never crowds out the red edges", "[P-EDGE-1]") {
    constexpr Rect kTopEdge{0, 0, kRoom.w, 10};
    Sitting sitting = night(3, Sky::Blizzard);
    CHECK(effect_of(sitting, kTopEdge, [](Percept& p) { p.body.cold = 84.9; }) == 0);
    CHECK(sitting.picture().effects.vignettes.empty());
    CHECK(effect_of(sitting, kTopEdge, [](Percept& p) { p.body.cold = 85; }) >= 10 * kPlainToSee);
    const Color frost = sitting.picture().effects.vignettes.at(0).color;
    CHECK(frost.b > frost.r);

    sitting.percept.body = {.hunger = 98, .dread = 90, .cold = 95, .days_awake = 2};
    sitting.percept.mortal_danger = true;
    CHECK(sitting.picture().effects.vignettes.size() == kMostVignettes);
}

TEST_CASE("the blizzard blows in through a bare window, and curtains keep it out") {
    constexpr Rect kDownwind{112, 66, 28, 20};
    Sitting sitting = night(3, Sky::Blizzard);
    sitting.percept.gear[Gear::Curtains] = true;
    CHECK(effect_of(sitting, kDownwind, [](Percept& p) { p.window.glass_broken = true; }) >= kPlainToSee);
    sitting.percept.window.curtains_shut = true;
    CHECK(effect_of(sitting, kDownwind, [](Percept& p) { p.window.glass_broken = false; }) == 0);
}

TEST_CASE("F-MOON-4: each open way, and no other, swells red under once a second", "[F-MOON-4]") {
    constexpr std::array kInside{Rect{234, 47, 34, 55}, kWindow, Rect{283, 74, 16, 34}, kHatch};
    for (const Way way : core::every<Way>()) {
        Sitting sitting = night(5, Sky::BloodMoon);
        sitting.percept.gear[Gear::Shed] = true;
        const Frame shut = sitting.picture();
        sitting.percept.open_ways[way] = true;
        const Frame open = sitting.picture();
        for (const Way other : core::every<Way>()) {
            const Rect box = kInside.at(static_cast<std::size_t>(other));
            if (other == way) {
                CHECK(mean_color(open, box.grown(3)).r > mean_color(shut, box.grown(3)).r + 8);
            } else {
                CHECK(pixels_changed(shut, open, box.grown(-3)) == 0);
            }
        }
    }

    constexpr int kSeconds = 4;
    Sitting sitting = night(5, Sky::BloodMoon);
    sitting.percept.open_ways[Way::Door] = true;
    std::array<int, std::size_t{10} * kSeconds> reds{};
    for (int& red : reds) {
        sitting.moment.seconds += 0.1F;
        red = mean_color(sitting.picture(), {kDoorway.x - 2, kDoorway.y, 1, kDoorway.h}).r;
    }
    const auto [least, most] = std::ranges::minmax(reds);
    int rises = 0;
    for (std::size_t i = 1; i < reds.size(); ++i)
        rises += 2 * reds[i - 1] < least + most && 2 * reds[i] >= least + most ? 1 : 0;
    CHECK(most > least + 20);
    CHECK((rises > 0 && rises < kSeconds));
}

TEST_CASE("P-UI-6: the day's room is bright, and its sun moves with every hour", "[P-UI-6]") {
    constexpr Rect kBesideThePanel{180, 0, 140, 180};
    Sitting day = night(2, Sky::Clear);
    const Lighting by_night = day.picture().lighting;
    day.percept.phase = Phase::Day;
    day.percept.day.hours_left = kHoursInDay;
    const Frame dawn = day.picture();
    CHECK(brightness(dawn.lighting.ambient) > brightness(by_night.ambient) * 3 / 2);
    CHECK(dawn.lighting.key.radius < by_night.key.radius / 2);
    while (day.percept.day.hours_left > 0)
        CHECK(effect_of(day, kBesideThePanel, [](Percept& p) { --p.day.hours_left; }) > 50 * kPlainToSee);
    day.percept.day.hours_left = kHoursInDay;
    CHECK(day.picture() == dawn);
}

}  // namespace
}  // namespace firelight::view
