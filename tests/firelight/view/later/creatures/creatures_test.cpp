#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/art/art.hpp"
#include "firelight/view/later/creatures/close_ups.hpp"
#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

constexpr Color kGoblinEye = creatures::kGoblinPalette['G'];
constexpr Color kGrubEye = creatures::kGrubPalette['G'];

Timer timer_at(double length, double gone) {
    return {.left = core::to_ticks(length) - core::to_ticks(gone), .length = core::to_ticks(length)};
}

int count_glow(const Frame& frame, Rect box, auto wanted) {
    const Rect area = fine(overlap(box, kRoom));
    int found = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) found += wanted(frame.glow_layer().at(x, y)) ? 1 : 0;
    }
    return found;
}

int count_glow(const Frame& frame, Rect box, Color color) {
    return count_glow(frame, box, [color](Color pixel) { return pixel == color; });
}

// Bright, and no redder than it is green: no flame is.
bool is_goblin_eye(Color color) {
    return color.a == 255 && color.g > 200 && color.g + 12 > color.r && color.b + 40 < color.g;
}

// Runs of columns that hold a goblin's eye.
int count_eyes(const Frame& frame, Rect box) {
    const Rect area = fine(overlap(box, kRoom));
    int eyes = 0;
    bool within = false;
    for (int x = area.x; x < area.right(); ++x) {
        bool lit = false;
        for (int y = area.y; y < area.bottom(); ++y) lit = lit || is_goblin_eye(frame.glow_layer().at(x, y));
        eyes += lit && !within ? 1 : 0;
        within = lit;
    }
    return eyes;
}

Rect around(Corner corner) {
    const Vec seat = kCorners[static_cast<std::size_t>(corner)];
    return box_around(seat - Vec{36, 26}, seat + Vec{36, 0});
}

Sitting night(int number) {
    Sitting sitting;
    sitting.percept.night = number;
    if (number == kNightsInRun) sitting.percept.sky = Sky::BloodMoon;
    return sitting;
}

Frame hatch_in(HatchPhase phase, double length, double gone) {
    Sitting sitting = night(2);
    sitting.percept.hatch = {phase, timer_at(length, gone)};
    return sitting.picture();
}

Frame slot_showing(Face face, Person who = {}, Flaw flaw = Flaw::None) {
    Sitting sitting = night(5);
    sitting.percept.dialogue = {.talk = Talk::Knock, .who = who};
    sitting.percept.door = {.face = face, .flaw = flaw};
    return sitting.picture();
}

Sitting dying(Demise demise, double seconds) {
    Sitting sitting = night(demise.cause == Death::Flood ? 5 : 4);
    sitting.percept.phase = Phase::Dead;
    sitting.percept.gear[Gear::Shed] = true;
    sitting.percept.demise = demise;
    sitting.moment.scene = Scene::Death;
    sitting.moment.scene_seconds = static_cast<float>(seconds);
    return sitting;
}

TEST_CASE("F-HATCH-1: eyes show under the lid as soon as it can be slammed, and not before") {
    const Rect under_lid = kHatch.grown(20);
    const Frame idle = hatch_in(HatchPhase::Idle, 0, 0);
    for (const double gone : {0.1, 1.8, 3.4}) {
        const Frame creaking = hatch_in(HatchPhase::Creak, 3.5, gone);
        CHECK(pixels_changed(idle, creaking, under_lid) > 150);
        CHECK(count_glow(creaking, under_lid, kGrubEye) == 0);
    }
    for (const double gone : {0.3, 1.5, 2.9})
        CHECK(count_glow(hatch_in(HatchPhase::Lift, 3, gone), under_lid, kGrubEye) >= 6);
    CHECK(count_glow(hatch_in(HatchPhase::Slammed, 0.6, 0.4), under_lid, kGrubEye) == 0);
}

TEST_CASE("From the second night the hatch is darker than the floor, and leaks light") {
    const Frame first = night(1).picture();
    const Frame second = night(2).picture();
    const Rect lid{kHatch.x + 12, kHatch.y, 12, kHatch.h};
    CHECK(second.lit_layer().at(lid.x, lid.y + 1).r < first.lit_layer().at(lid.x, lid.y + 1).r / 2);
    const Rect gap = fine(Rect{lid.x, kHatch.bottom(), lid.w, 1});
    CHECK(first.glow_layer().at(gap.x, gap.y).a == 0);
    CHECK(second.glow_layer().at(gap.x, gap.y).g > 60);
}

TEST_CASE("F-HATCH-2: the arm reaches the rack, and the stranger is dragged from her seat") {
    const Frame idle = hatch_in(HatchPhase::Idle, 0, 0);
    CHECK(pixels_changed(idle, hatch_in(HatchPhase::Robbing, 2.4, 0.7), kMeatRack) > 30);
    CHECK(pixels_changed(idle, hatch_in(HatchPhase::Robbing, 2.4, 2.2), kMeatRack) == 0);
    const Rect seat = box_around(kStrangerSeat - Vec{2, 8}, kStrangerSeat + Vec{10, 0});
    CHECK(pixels_changed(idle, hatch_in(HatchPhase::Taking, 2.6, 0.1), seat) > 60);
    CHECK(pixels_changed(idle, hatch_in(HatchPhase::Taking, 2.6, 2.2), seat) == 0);
}

TEST_CASE("P-ROOM-2: the beam and the salt ring show whole, then spent, then not at all") {
    const bool beam = GENERATE(true, false);
    const Sitting bare = night(2);
    Sitting guarded = bare;
    guarded.percept.gear[beam ? Gear::Beam : Gear::SaltRing] = true;
    Sitting spent = bare;
    spent.happened(beam ? EventKind::BeamBroke : EventKind::RingSpent, 5);
    CHECK(pixels_changed(bare.picture(), guarded.picture()) > 100);
    CHECK(pixels_changed(bare.picture(), spent.picture()) > 60);
    CHECK(pixels_changed(guarded.picture(), spent.picture()) > 100);
    spent.happened(beam ? EventKind::BeamBroke : EventKind::RingSpent, 30);
    CHECK(pixels_changed(bare.picture(), spent.picture()) == 0);
}

TEST_CASE("F-GOB-3: goblins can be counted by their eyes, in any corner and when they share one") {
    const Corner corner =
        GENERATE(Corner::BackLeft, Corner::BackRight, Corner::FrontLeft, Corner::FrontRight);
    Sitting sitting = night(4);
    for (int goblins = 0; goblins < kMostGoblins; ++goblins) {
        CHECK(count_eyes(sitting.picture(), around(corner)) == 2 * goblins);
        sitting.percept.goblins.push_back({corner});
    }
}

TEST_CASE("F-GOB-4: a raid goes up the near side of the rack, then the far side, then home") {
    const Rect left{kMeatRack.x - 16, kMeatRack.y, 30, 30};
    const Rect right{kMeatRack.right() - 14, kMeatRack.y, 30, 30};
    const auto raid_at = [](double gone) {
        Sitting sitting = night(4);
        sitting.percept.goblins.push_back({Corner::BackLeft, timer_at(2.6, gone)});
        return sitting.picture();
    };
    CHECK(count_eyes(raid_at(0.85), left) == 2);
    CHECK(count_eyes(raid_at(0.85), around(Corner::BackLeft)) == 0);
    CHECK(count_eyes(raid_at(1.95), right) == 2);
    CHECK(count_eyes(raid_at(2.6), around(Corner::BackLeft)) == 2);
}

TEST_CASE("F-GOB-5: an evicted goblin is seen at the door, and then no more") {
    const EventKind how = GENERATE(EventKind::GoblinSwatted, EventKind::GoblinSalted);
    Sitting sitting = night(4);
    sitting.happened(how, 0.7, static_cast<int>(Corner::FrontLeft));
    CHECK(count_eyes(sitting.picture(), kDoorway) > 0);
    sitting.happened(how, 1.1, static_cast<int>(Corner::FrontLeft));
    CHECK(pixels_changed(sitting.picture(), night(4).picture()) == 0);
}

TEST_CASE("F-GOB-10: a guest comes out of its corner while the time runs") {
    Sitting sitting = night(4);
    sitting.percept.hearth.level = kFireDead;
    sitting.percept.goblins.push_back({Corner::BackLeft});
    const Frame waiting = sitting.picture();
    sitting.percept.guest = timer_at(3, 2.5);
    CHECK(pixels_changed(waiting, sitting.picture(), {45, 80, 40, 45}) > 200);
}

TEST_CASE("F-MOON-5: the swarm shows at all four ways in") {
    Sitting sitting = night(5);
    sitting.percept.gear[Gear::Shed] = true;
    const Frame before = sitting.picture();
    sitting.percept.sky = Sky::Swarm;
    const Frame swarming = sitting.picture();
    CHECK(count_glow(swarming, kWindow, kGoblinEye) > 40);
    for (const Rect way : {kUnderDoor.grown(6), kCabinet.grown(6), kHatch.grown(8)})
        CHECK(pixels_changed(before, swarming, way) > 30);
}

TEST_CASE("F-DOOR-5: each flaw changes each face, clear of the HUD and the dialogue") {
    const Person who = GENERATE(Person::Stranger, Person::Woodcutter, Person::Trader);
    const Rect clear{0, 20, kRoom.w, kLowestTell - 20};
    const Frame right = slot_showing(Face::Person, who);
    CHECK(pixels_changed(right, slot_showing(Face::Nobody)) > 3000);
    CHECK(pixels_changed(right, slot_showing(Face::EmptyHood)) > 3000);
    for (const Flaw flaw : {Flaw::Eyes, Flaw::Mouth, Flaw::Neck, Flaw::Skin}) {
        const Frame wrong = slot_showing(Face::Person, who, flaw);
        CHECK(pixels_changed(right, wrong, clear) > 200);
        CHECK(pixels_changed(right, wrong) == pixels_changed(right, wrong, clear));
    }
}

TEST_CASE("F-DOOR-9: the snatching arm comes and goes without hiding the face") {
    const EventKind snatch = GENERATE(EventKind::LogsSnatched, EventKind::MeatSnatched);
    Sitting sitting = night(5);
    sitting.percept.door = {.face = Face::Person, .flaw = Flaw::Eyes};
    const Frame still = sitting.picture();
    for (const double ago : {0.1, 0.4, 0.9}) {
        sitting.happened(snatch, ago);
        CHECK(pixels_changed(still, sitting.picture()) > 300);
        CHECK(pixels_changed(still, sitting.picture(), {140, 45, 40, 45}) == 0);
    }
    sitting.happened(snatch, 2);
    CHECK(pixels_changed(still, sitting.picture()) == 0);
}

TEST_CASE("F-DEATH-1: each creature's death keeps moving, shows its killer, and ends in the dark") {
    const Death cause =
        GENERATE(Death::Cellar, Death::CellarAway, Death::Guest, Death::Goblins, Death::Flood);
    const double length = beats::length_of(cause);
    Frame last = dying({cause}, 0).picture();
    for (int step = 1; step <= 12; ++step) {
        const Frame next = dying({cause}, length * step / 12).picture();
        CHECK_FALSE(next == last);
        last = next;
    }
    CHECK((last.effects.fade.a == 255 || last.effects.vignettes.back().reach >= 2));
    CHECK(last == dying({cause}, length).picture());
    const Frame afterimage = dying({cause}, beats::afterimage_of(cause)).picture();
    const bool grub = cause == Death::Cellar || cause == Death::CellarAway;
    CHECK(count_glow(afterimage, kRoom, [grub](Color color) {
              return grub ? color == creatures::kGrubPalette['F'] : is_goblin_eye(color);
          }) > 30);
}

TEST_CASE("F-DEATH-1: the deaths start where the danger was") {
    CHECK(pixels_changed(dying({Death::Cellar}, 0.2).picture(), dying({Death::CellarAway}, 0.2).picture(),
                         kDoorway) > 500);
    for (const Corner corner : {Corner::BackLeft, Corner::FrontRight}) {
        Sitting sitting = dying({Death::Guest}, beats::Charge::kEyesWiden + 0.3);
        sitting.percept.goblins.push_back({corner});
        CHECK(count_eyes(sitting.picture(), around(corner)) >= 2);
    }
    const std::array ways{kDoorway, kWindow, kCabinet, kHatch.grown(16)};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        const Frame frame =
            dying({.cause = Death::Flood, .way = static_cast<Way>(way)}, beats::Flood::kPour - 0.7).picture();
        for (std::size_t other = 0; other < ways.size(); ++other)
            CHECK((count_eyes(frame, ways[other]) > 0) == (other == way));
    }
}

TEST_CASE("P-SCARE-2: each close-up fills much of the picture from its first frame, and keeps coming") {
    using namespace creatures;
    const Rect shot{80, 45, 160, 90};
    for (const auto close_up :
         {draw_cellar_close_up, draw_guest_close_up, draw_goblins_close_up, draw_flood_close_up}) {
        const auto covered = [&](double seconds) {
            Frame frame;
            close_up(frame, static_cast<float>(seconds));
            return count_glow(frame, shot, [](Color color) { return color.a != 0; });
        };
        CHECK(covered(0) > shot.w * shot.h);
        CHECK(covered(beats::kJumpScare) > covered(0));
    }
}

}  // namespace
}  // namespace firelight::view
