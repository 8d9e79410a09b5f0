#include <catch2/catch_test_macros.hpp>

#include "firelight/app/flashes.hpp"
#include "firelight/app/lab/reel.hpp"
#include "firelight/app/player.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/view/view.hpp"

namespace firelight {
namespace {

constexpr double kMostFlashes = 3;

/// Two seconds in which a patch of the screen blinks on black.
double flashes_of(engine::Color color, int hertz, engine::Rect patch) {
    constexpr int kRate = 60;
    flashes::Meter meter(kRate);
    engine::Frame frame;
    for (int i = 0; i < 2 * kRate; ++i) {
        frame.clear();
        if (i * 2 * hertz / kRate % 2 == 1) frame.lit().fill(patch, color);
        meter.see(flashes::cells_of(frame));
    }
    return meter.most_flashes();
}

TEST_CASE("The flash meter counts bright and red strobes, but not dim or small ones") {
    constexpr engine::Rect kLarge{100, 60, 70, 40};
    CHECK(flashes_of(engine::rgb(0xffffff), 3, kLarge) == 3);
    CHECK(flashes_of(engine::rgb(0xffffff), 5, kLarge) == 5);
    CHECK(flashes_of(engine::rgb(0x700000), 5, kLarge) == 5);
    CHECK(flashes_of(engine::rgb(0x404040), 5, kLarge) == 0);
    CHECK(flashes_of(engine::rgb(0xffffff), 5, {100, 60, 30, 30}) == 0);
}

void check_every_scene(int rate) {
    engine::Frame eerie;
    engine::Frame terrifying;
    for (const screens::Exhibit& exhibit : lab::exhibits()) {
        lab::Reel reel(exhibit);
        flashes::Meter eerie_meter(rate);
        flashes::Meter terrifying_meter(rate);
        for (int frame = 0; frame <= reel.last_frame(); frame += lab::kFramesPerSecond / rate) {
            for (engine::Frame* picture : {&eerie, &terrifying}) {
                reel.seek(frame, picture == &terrifying);
                view::draw(*picture, reel.shot().seen, reel.shot().memory, reel.shot().moment);
            }
            const flashes::Cells cells = flashes::cells_of(eerie);
            eerie_meter.see(cells);
            terrifying_meter.see(terrifying == eerie ? cells : flashes::cells_of(terrifying));
        }
        CAPTURE(exhibit.name, eerie_meter.worst_second(), terrifying_meter.worst_second());
        CHECK(eerie_meter.most_flashes() <= kMostFlashes);
        CHECK(terrifying_meter.most_flashes() <= kMostFlashes);
    }
}

TEST_CASE("P-SCARE-3: no scene flashes more than three times in a second, in either setting", "[P-SCARE-3]") {
    check_every_scene(flashes::Meter::kSlowestRate);
}

TEST_CASE("P-SCARE-3: nor does one at the full frame rate", "[.][long][P-SCARE-3]") {
    check_every_scene(lab::kFramesPerSecond);
}

TEST_CASE("P-SCARE-4: less motion stills a jump scare, and less flashing dims it", "[P-SCARE-4]") {
    Player player;
    const auto light_of = [&](const std::string& scene) {
        const std::string midway = std::to_string(lab::kLeadIn - (beats::kJumpScare / 2));
        player.call("lab", R"({"scares":"terrifying","t":)" + midway + R"(,"scene":")" + scene + "\"}");
        REQUIRE(player.app->session().shot().moment.scene == view::Scene::Scare);
        player.app->draw();
        float sum = 0;
        for (const auto [r, g, b] : flashes::cells_of(player.app->painting())) sum += r + g + b;
        return sum;
    };
    for (const std::string scene : {"scare-freeze", "scare-mimic"}) {
        player.host.chosen.reduced_flashing = false;
        const float full = light_of(scene);
        player.host.chosen.reduced_flashing = true;
        CHECK(light_of(scene) < full / 3);
    }
    CHECK(player.app->painting().effects.camera.shake != engine::Vec{});
    player.host.reduced_motion = true;
    player.app->draw();
    CHECK(player.app->painting().effects.camera.shake == engine::Vec{});
}

}  // namespace
}  // namespace firelight
