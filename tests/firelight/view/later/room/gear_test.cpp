#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "firelight/view/later/room/later_night.hpp"
#include "firelight/view/room/stage.hpp"

namespace firelight::view {
namespace {

Sitting visited() {
    Sitting sitting = night(2, Sky::Clear);
    sitting.percept.window = {.phase = WindowPhase::Pull, .timer = {.left = 60, .length = 120}, .boards = 1};
    return sitting;
}

TEST_CASE("P-ROOM-2: all later gear shows, each piece beside all the others", "[P-ROOM-2]") {
    constexpr std::array kGear{Gear::Stove,       Gear::Curtains, Gear::Slot,       Gear::DryingRack,
                               Gear::CabinetSalt, Gear::Plank,    Gear::Coat,       Gear::Trousers,
                               Gear::Hat,         Gear::Socks,    Gear::Insulation, Gear::Nails};
    Sitting sitting = night(4, Sky::Blizzard);
    sitting.percept.gear[Gear::Shed] = true;
    for (const Gear gear : kGear) sitting.percept.gear[gear] = true;
    for (const Gear gear : kGear) {
        INFO("gear " << static_cast<int>(gear));
        Sitting without = sitting;
        CHECK(effect_of(without, kRoom, [&](Percept& p) { p.gear[gear] = false; }) >= kPlainToSee);
    }
    for (int pelt = 0; pelt < 8; ++pelt)
        CHECK(effect_of(sitting, kRoom, [](Percept& p) { ++p.stores.fur; }) >= kPlainToSee);
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.hearth.cooking = 1; }) >= kPlainToSee);
}

TEST_CASE("P-ROOM-2: frozen logs lie on top of the pile, and one on the fire smokes", "[P-ROOM-2]") {
    constexpr Rect kBottomCourse{34, 121, 56, 5};
    Sitting sitting = night(3, Sky::Blizzard);
    sitting.percept.stores.pile = 22;
    const Frame dry = sitting.picture();
    for (int log = 0; log < 9; ++log)
        CHECK(effect_of(sitting, kRoom, [](Percept& p) { ++p.stores.frozen; }) >= kPlainToSee);
    CHECK(pixels_changed(dry, sitting.picture(), kBottomCourse) == 0);
    CHECK(trace_of(sitting, kRoom, EventKind::LogHissed, 1.5) >= 10 * kPlainToSee);
    CHECK(trace_of(sitting, kRoom, EventKind::LogHissed, 6) == 0);
}

TEST_CASE("P-DRAW-2: the stove's light reaches 0.8 as far, and a torch's 34 pixels", "[P-DRAW-2]") {
    Sitting sitting = night(4, Sky::Blizzard);
    const Lighting open = sitting.picture().lighting;
    sitting.percept.gear[Gear::Stove] = true;
    CHECK(sitting.picture().lighting.key.radius == Catch::Approx(0.8 * open.key.radius));

    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.torches[Corner::BackLeft] = Torch::Out; }) >=
          kPlainToSee);
    CHECK(sitting.picture().lighting.lights.size() == open.lights.size());
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.torches[Corner::BackLeft] = Torch::Lit; }) >=
          kPlainToSee);
    CHECK(sitting.picture().lighting.lights.back().radius == 34);
}

TEST_CASE("P-DRAW-1: with more lights than the shader takes, the torches and her backlight stay",
          "[P-DRAW-1]") {
    Sitting sitting = visited();
    Percept& percept = sitting.percept;
    percept.hearth.level = kFireDead;
    percept.stranger.pose = Pose::Seated;
    percept.gear[Gear::Shed] = percept.gear[Gear::Lantern] = percept.door.lantern_lit = true;
    for (const Corner corner : core::every<Corner>()) percept.torches[corner] = Torch::Lit;
    sitting.happened(EventKind::DoorOpened, 0.5);
    const std::vector<Light> lights = sitting.picture().lighting.lights;
    CHECK(lights.size() == kMostLights);
    CHECK(std::ranges::count(lights, 34.0F, &Light::radius) == 4);
    CHECK(std::ranges::any_of(lights, [](const Light& light) {
        return kWindow.contains(whole(light.at.x), whole(light.at.y)) && light.color.r > 4 * light.color.g;
    }));
}

TEST_CASE("F-BUILD-2: no eyes open within a torch's light", "[F-BUILD-2]") {
    for (const Corner corner : core::every<Corner>()) {
        const auto eyeshine_near = [&](Torch torch) {
            Sitting sitting = night(4, Sky::Calm);
            sitting.percept.hearth.level = kFireDead;
            sitting.percept.body.dread = 99;
            sitting.percept.torches[corner] = torch;
            const Frame frame = sitting.picture();
            const Light light = torchlight(corner);
            int pixels = 0;
            for (int y = 0; y < frame.glow_layer().height(); ++y) {
                for (int x = 0; x < frame.glow_layer().width(); ++x) {
                    const Color color = frame.glow_layer().at(x, y);
                    const bool green = color.g > 160 && color.g >= color.r && color.g > color.b;
                    if (green && length(Vec{x, y} - fine(light.at)) < light.radius * kGlowScale) ++pixels;
                }
            }
            return pixels;
        };
        CHECK(eyeshine_near(Torch::Out) > 0);
        CHECK(eyeshine_near(Torch::Lit) == 0);
    }
}

TEST_CASE("F-COLD-6: shut curtains hide the treeline, and leave the woman a faint outline", "[F-COLD-6]") {
    const auto contrast_of_her = [](bool shut) {
        Sitting sitting = visited();
        sitting.percept.gear[Gear::Curtains] = true;
        sitting.percept.window.curtains_shut = shut;
        const Frame with = sitting.picture();
        sitting.percept.window.phase = WindowPhase::Idle;
        const Frame without = sitting.picture();
        int strongest = 0;
        for (int y = kWindow.y; y < kSill.bottom() + 8; ++y) {
            for (int x = kWindow.x; x < kWindow.right(); ++x)
                strongest = std::max(
                    strongest, difference(mean_color(with, {x, y, 1, 1}), mean_color(without, {x, y, 1, 1})));
        }
        return strongest;
    };
    CHECK(contrast_of_her(true) > 60);
    CHECK(contrast_of_her(true) < contrast_of_her(false) * 2 / 3);

    Sitting sitting = night(2, Sky::Clear);
    sitting.percept.gear[Gear::Curtains] = sitting.percept.window.curtains_shut = true;
    CHECK(effect_of(sitting, kWindowGap,
                    [](Percept& p) { p.treeline = {.eyes = true, .grin = 90, .carcass = true}; }) == 0);
}

TEST_CASE("F-WAKE-4: a phantom can have a double, and comes apart as she vanishes", "[F-WAKE-4]") {
    Sitting sitting = visited();
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.window.doubled = true; }) >= 10 * kPlainToSee);
    CHECK(trace_of(night(2, Sky::Clear), kWindow, EventKind::WomanVanished, 0.3) >= 10 * kPlainToSee);
    CHECK(trace_of(night(2, Sky::Clear), kRoom, EventKind::WomanVanished, 2) == 0);
}

TEST_CASE("F-WAKE-2: a doze blacks the room out, and heavy lids alone leave the tells in sight",
          "[F-WAKE-2]") {
    Sitting sitting = visited();
    const Frame rested = sitting.picture();
    for (int day = 0; day < kMostDaysAwake; ++day)
        CHECK(effect_of(sitting, kRoom, [](Percept& p) { ++p.body.days_awake; }) >= 10 * kPlainToSee);
    for (const Rect tell : {kWindowGap, kDoorway, kHatch})
        CHECK(pixels_changed(rested, sitting.picture(), tell) == 0);

    sitting.percept.body.doze = {.left = core::to_ticks(1), .length = core::to_ticks(3)};
    CHECK(brightness(mean_color(sitting.picture(), kRoom)) < 40);
    CHECK(brightness(mean_color(sitting.picture(), kWindow)) ==
          brightness(mean_color(sitting.picture(), kRoom)));
}

TEST_CASE("P-IN-1: the cabinet opens for a look, unless it is planked", "[P-IN-1]") {
    for (const bool planked : {false, true}) {
        Sitting sitting;
        sitting.percept.gear[Gear::Shed] = true;
        sitting.percept.gear[Gear::Plank] = planked;
        const Frame shut = sitting.picture();
        sitting.moment.cabinet_look = 1.5F;
        CHECK((pixels_changed(shut, sitting.picture(), kCabinet) > 0) != planked);
        sitting.moment.cabinet_look = 2.5F;
        CHECK(sitting.picture() == shut);
    }
}

TEST_CASE("the cabinet swings for a goblin that comes that way, and not for one at the door") {
    for (const Way way : {Way::Door, Way::Cabinet}) {
        Sitting sitting = night(4, Sky::Calm);
        sitting.percept.gear[Gear::Shed] = true;
        const Frame shut = sitting.picture();
        sitting.happened(EventKind::GoblinBalked, 0.5, static_cast<int>(way));
        CHECK((pixels_changed(shut, sitting.picture(), {282, 77, 10, 6}) >= 2 * kPlainToSee) ==
              (way == Way::Cabinet));
    }
}

TEST_CASE("the rat, her ash and the nails holding are seen, and then are gone") {
    Sitting sitting = night(5, Sky::BloodMoon);
    sitting.percept.gear[Gear::Nails] = true;
    sitting.percept.window.boards = 1;
    for (const EventKind kind : {EventKind::RatStartled, EventKind::AshDrifted, EventKind::NailsHeld}) {
        INFO("event " << static_cast<int>(kind));
        CHECK(trace_of(sitting, kRoom, kind, 0.5) >= kPlainToSee);
        CHECK(trace_of(sitting, kRoom, kind, 30) == 0);
    }
}

TEST_CASE("the door opened to nobody shows a shape, and then stands open on nothing") {
    const auto doorway_after = [](double seconds, EventKind kind) {
        Sitting sitting = night(2, Sky::Clear);
        sitting.happened(EventKind::DoorOpened, seconds);
        sitting.happened(kind, seconds);
        return sitting.picture();
    };
    CHECK(pixels_changed(doorway_after(0.5, EventKind::NobodyThere),
                         doorway_after(0.5, EventKind::DoorOpened), kDoorway) >= 10 * kPlainToSee);
    CHECK(pixels_changed(doorway_after(1.95, EventKind::NobodyThere),
                         doorway_after(0.5, EventKind::DoorOpened), kDoorway) == 0);
}

TEST_CASE("the embers in the stranger's cloak grow with her strength; the false one has none") {
    Sitting sitting = night(3, Sky::Blizzard);
    sitting.percept.stranger.pose = Pose::Seated;
    for (const int strength : {35, 60, 100})
        CHECK(effect_of(sitting, kRoom, [&](Percept& p) { p.stranger.strength = strength; }) >=
              kPlainToSee / 2);
    sitting.percept.stranger.red_eyed = true;
    CHECK(effect_of(sitting, kRoom, [](Percept& p) { p.stranger.strength = 0; }) == 0);
}

}  // namespace
}  // namespace firelight::view
