#include "candles/view/models/wardrobes.hpp"

#include <cmath>

namespace candles::view::models {
namespace {

constexpr vec3 kHinge{0.42, 0, 0.43};
constexpr float kWardrobeTone = 0.55F;

// The left one, in the wardrobe's space.
void slatted_door(Builder b) {
    b.paint(kWardrobeTone, Wood);
    for (const float x : {0.03F, 0.39F}) b.box({x, 0.94, kHinge.z}, {0.055, 1.62, 0.04}, 0.01);
    for (const float y : {0.17F, 0.7F, 1.72F}) b.box({0.21, y, kHinge.z}, {0.32, 0.08, 0.04}, 0);
    b.tone(kWardrobeTone * 0.75F).box({0.21, 0.44, kHinge.z}, {0.32, 0.48, 0.015}, 0);
    b.tone(kWardrobeTone * 1.2F).box({0.21, 0.44, kHinge.z}, {0.21, 0.34, 0.045}, 0.018).tone(0.75);
    for (int slat = 0; slat < 9; ++slat)
        b.at({0.21, 0.79F + (0.105F * slat), kHinge.z}, 0, 0.75).box({}, {0.32, 0.012, 0.066}, 0);
    b.paint(0.9, Metal).ball({0.04, 0.7, kHinge.z + 0.04F}, vec3(0.03), 6);
}

void wardrobe_carcass(Builder b) {
    b.paint(kWalnut, Wood)
        .box({0, 0.06, 0}, {0.98, 0.12, 0.96}, 0.025)
        .box({0, 1.8, 0}, {0.98, 0.1, 0.96}, 0.035);
    b.prism({{-0.46, 1.84}, {0.46, 1.84}, {0.46, 1.89}, {0.2, 1.91}, {0, 1.99}, {-0.2, 1.91}, {-0.46, 1.89}},
            0.38, 0.45);
    b.tone(kEbony).box({0, 0.94, -0.43}, {0.88, 1.66, 0.04}, 0);
    for (const float side : kSides) {
        b.paint(kOak, Wood).box({side * 0.44F, 0.94, 0}, {0.05, 1.66, 0.88});
        for (const float y : {0.44F, 1.22F})
            b.tone(kWardrobeTone).box({side * 0.465F, y, 0}, {0.03, y < 1 ? 0.44F : 0.9F, 0.62});
        drape(b.paint(0.35F + (0.15F * side), Cloth).at({side * 0.33F, 1.65, -0.12}, kQuarter), {}, 0.45,
              0.95);
    }
    b.paint(0.7, Metal).rod({-0.42, 1.66, -0.12}, {0.42, 1.66, -0.12}, 0.015, 4);
}

}  // namespace

void add_wardrobes(Builder b) {
    for (int id = 0; id < kWardrobeCount; ++id) {
        wardrobe_carcass(b.joint(3 * id));
        slatted_door(b.joint((3 * id) + 1));
        slatted_door(b.joint((3 * id) + 2).mirrored());
    }
}

void WardrobePuppet::pose(const Moment& moment, Easing ease, Pose& pose) {
    const Percept& seen = moment.seen;
    for (int id = 0; id < kWardrobeCount; ++id) {
        Swing& swing = swings_[id];
        swing.held_for -= moment.elapsed;
        for (const Event& event : seen.events) {
            if (event.id != id) continue;
            if (event.kind == EventKind::Hid || event.kind == EventKind::LeftWardrobe) swing.held_for = 0.16;
            if (event.kind == EventKind::WardrobeEmpty) swing.held_for = 0.5;
            if (event.kind == EventKind::ExitRefused) swing.rattle = 1;
        }
        const bool searched = seen.monster.action == Action::Look && seen.monster.action_target == id;
        const bool flung = (searched && seen.monster.action_progress > 0.8) ||
                           (seen.caught_by == Cause::Wardrobe && seen.kid.wardrobe == id);
        const bool open = flung || swing.held_for > 0;
        ease.move(swing.open, open ? 1.9F : 0, open ? 16 : 11);
        ease.move(swing.rattle, searched ? 1 : 0, 9);

        const Wardrobe& wardrobe = moment.house.wardrobes[id];
        const vec3 place = raised(centre_of(wardrobe.cell));
        const int joint = 3 * id;
        pose[joint] = standing(place, yaw_of(raised(wardrobe.front) - place));
        for (int door = 0; door < 2; ++door) {
            const float angle =
                swing.open + (0.05F * swing.rattle * (1 + std::sin((moment.seconds * 40) + (2 * door))));
            pose[joint + 1 + door] =
                joined(pose[joint], about(kHinge * vec3(kSides[door], 1, 1), yawed(kSides[door] * angle)));
        }
    }
}

}  // namespace candles::view::models
