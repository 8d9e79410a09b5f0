#include "firelight/view/later/creatures/close_ups.hpp"

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/goblin.hpp"
#include "firelight/view/later/creatures/grub.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::creatures {
namespace {

constexpr Color kBloodDark = rgb(0x1c050c);

// 0..1: nearly all the way in the first few frames, and still coming after that.
float thrust(float seconds) {
    return 0.75F * ease_out(progress(seconds, 0, 0.09F)) +
           0.25F * progress(seconds, 0, beat(beats::kJumpScare));
}

// The camera is in close, so that a face that fills the screen is a quarter of the pixels.
Canvas open_on(Frame& frame, Color behind, float seconds) {
    aim(frame, kRoom.centre(), 2);
    shake(frame, 5, seconds * 1.5F);
    frame.lit(Mark::SelfLit).fill(kRoom, behind);
    frame.effects.bloom = 0.5F;
    darken_edges(frame, 0.4F);
    return glow_in_shot(frame);
}

void draw_shrieking(const Canvas& glow, Vec from_middle, float size, float light, float seconds) {
    const float coming = mix(0.7F, 1.0F, thrust(seconds));
    draw_goblin_head(glow, kRoom.centre() + from_middle * coming,
                     {.size = size * coming,
                      .leftward = from_middle.x > 0,
                      .tilt = from_middle.x / -190 + 0.07F * wobble(seconds * 30, whole(from_middle.x)),
                      .shrieks = true,
                      .shade = {.light = light, .dark = kBloodDark}});
}

}  // namespace

void draw_cellar_close_up(Frame& frame, float seconds) {
    const Canvas glow = open_on(frame, kVoid, seconds);
    const float near = thrust(seconds);
    draw_grub(glow, {.at = kRoom.centre() - Vec{0, 18},
                     .size = mix(3.2F, 5.2F, near),
                     .turn = 0.1F + 0.05F * wobble(seconds * 30),
                     .gapes = true});
    for (const float side : {-1.0F, 1.0F})
        draw_palm(glow, kRoom.centre() + Vec{side * mix(110, 84, near), 30}, 1.1F, -side * 0.6F,
                  {.light = 0.7F});
}

void draw_guest_close_up(Frame& frame, float seconds) {
    draw_shrieking(open_on(frame, kVoid, seconds), {0, -22}, 8.4F, 1, seconds);
}

void draw_goblins_close_up(Frame& frame, float seconds) {
    const Canvas glow = open_on(frame, kVoid, seconds);
    draw_shrieking(glow, {-54, -14}, 5, 0.7F, seconds);
    draw_shrieking(glow, {56, -8}, 5.2F, 0.7F, seconds);
    draw_shrieking(glow, {0, -14}, 6.4F, 1, seconds);
}

void draw_flood_close_up(Frame& frame, float seconds) {
    const Canvas glow = open_on(frame, kClot, seconds);
    for (int face = 0; face < 12; ++face) {
        const Vec out = rotated({1, 0}, static_cast<float>(face) * kPi / 6);
        draw_shrieking(glow, {out.x * 80, out.y * 44 - 4}, 2.2F, 0.4F, seconds);
    }
    for (const Vec at : {Vec{-44, -22}, Vec{46, -24}, Vec{-48, 18}, Vec{47, 17}})
        draw_shrieking(glow, at, 3.3F, 0.65F, seconds);
    draw_shrieking(glow, {0, -10}, 5.2F, 1, seconds);
}

}  // namespace firelight::view::creatures
