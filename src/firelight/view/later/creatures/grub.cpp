#include "firelight/view/later/creatures/grub.hpp"

#include <algorithm>

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::creatures {

void draw_grub(const Canvas& glow, const Grub& grub) {
    constexpr Vec kBetweenEyes{80, 69};  // of the near face
    constexpr float kNearSize = 4;
    const Palette skin = shaded(kGrubPalette, grub.shade);
    const bool near = grub.size > 1.3F;
    const Sprite near_face = grub.gapes ? grub_face_gaping() : grub_face_near();
    const float scale = near ? grub.size / kNearSize : grub.size;
    glow.warp(
        (near ? near_face : grub_face_far()).with(skin), fine(grub.at),
        {.pivot = kBetweenEyes * (near ? 1 : 1 / kNearSize), .scale = {scale, scale}, .turn = grub.turn});
}

void draw_long_arm(const Canvas& glow, const LongArm& arm, const Palette& skin) {
    constexpr float kWidth = 8.5F;
    const std::array joints{fine(arm.shoulder), fine(mix(arm.shoulder, arm.wrist, 0.22F) + arm.bow),
                            fine(mix(arm.shoulder, arm.wrist, 0.72F) + arm.bow * 0.8F), fine(arm.wrist)};
    for (std::size_t bone = 0; bone + 1 < joints.size(); ++bone) {
        const float width =
            kWidth * mix(std::min(1.15F, arm.size * 1.15F), arm.size, (static_cast<float>(bone) + 1) / 3);
        stretch(glow, grub_arm(), joints[bone], joints[bone + 1], width, {.palette = &skin});
    }
    draw_hand(glow,
              {.wrist = joints.back(),
               .toward = arm.toward == Vec{} ? joints[3] - joints[2] : arm.toward,
               .size = 10 * arm.size,
               .fingers = 2,
               .spread = 1 - 0.5F * arm.curl,
               .curl = arm.curl,
               .thumb = arm.wrist.x < arm.shoulder.x ? -1.0F : 1.0F},
              {.palette = &skin});
}

void draw_palm(const Canvas& glow, Vec at, float scale, float turn, const Shade& shade) {
    const Palette skin = shaded(kGrubPalette, shade);
    glow.warp(grub_palm().with(skin), fine(at),
              {.pivot = {86, 110}, .scale = {scale, scale}, .turn = turn, .flip = turn < 0});
}

}  // namespace firelight::view::creatures
