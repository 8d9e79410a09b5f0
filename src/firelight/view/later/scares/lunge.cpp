#include "firelight/view/later/scares/lunge.hpp"

#include "firelight/view/later/scares/art/art.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::scares {
namespace {

constexpr Color kBlack = rgb(0x040308);
constexpr Vec kMiddle = fine(kRoom.centre());

void draw_rushing_air(const Canvas& glow, Color color, float through) {
    constexpr int kStreaks = 110;
    for (int streak = 0; streak < kStreaks; ++streak) {
        const Vec way = rotated({1, 0}, 2 * kPi * scatter(streak, 1));
        const float out = mix(100, 260, fraction(scatter(streak, 2) + 1.3F * through));
        glow.line(kMiddle + way * out, kMiddle + way * (out * mix(1.1F, 1.5F, scatter(streak, 3))),
                  mix(kBlack, color, scatter(streak, 4)));
    }
}

void draw_spray(const Canvas& glow, Vec mouth, Color color, float through) {
    constexpr int kDrops = 34;
    for (int drop = 0; drop < kDrops; ++drop) {
        const float age = progress(through - 0.5F * scatter(drop, 5), 0, 0.7F);
        if (age <= 0) continue;
        const Vec way = rotated({mix(0.4F, 1.0F, scatter(drop, 6)), 0}, 2 * kPi * scatter(drop, 7));
        const Vec at = mouth + way * (24 + 210 * age * age);
        glow.limb(at - way * (2 + 14 * age), at, 0.3F, 0.4F + 1.5F * age * scatter(drop, 8), color);
    }
}

}  // namespace

CloseUp ash_close_up() {
    return {.face = ash_face(),
            .mouth = {134, 160},
            .jaw = {142, 186, 0.3F},
            .air = kClot,
            .spray = kAmber,
            .tilt = -0.1F};
}

CloseUp blood_hour_close_up() {
    return {.face = hunter_gaping().with(kUnderBloodMoon),
            .mouth = {144, 156},
            .jaw = {128, 186, 0.35F},
            .air = kBlood,
            .spray = kMeat,
            .tilt = -0.08F,
            .flip = true};
}

void draw_lunge(Frame& frame, const CloseUp& close_up, float through) {
    const float sprung = ease_out(progress(through, 0, 0.28F));
    const float swallowed = ease_in(progress(through, 0.68F, 1));
    const Vec pivot = Vec{close_up.face.w, close_up.face.h} * 0.5F;
    const Vec off_centre = close_up.mouth - pivot;
    const Vec mouth = kMiddle + Vec{close_up.flip ? -off_centre.x : off_centre.x, off_centre.y};

    aim(frame, mix(kMiddle + Vec{0, 6}, mouth, 0.1F * swallowed) * (1.0F / kGlowScale),
        mix(1.55F, 1.98F, sprung) + 0.22F * through + 0.8F * swallowed);
    frame.effects.camera.tilt = close_up.tilt * (through - 0.5F);
    shake(frame, 4 * sprung * (1 - swallowed), through * 0.4F);
    frame.lit(Mark::SelfLit).fill(kRoom, kBlack);

    const auto opening = [&](deaths::Hinge hinge) {
        hinge.open = mix(hinge.open, 1, ease_out(progress(through, 0, 0.45F))) + 0.2F * swallowed;
        return hinge;
    };
    const Canvas glow = glow_in_shot(frame);
    draw_rushing_air(glow, close_up.air, through);
    deaths::draw_hinged(glow, close_up.face, kMiddle,
                        {.pivot = pivot,
                         .rows = opening(close_up.jaw),
                         .columns = opening(close_up.split),
                         .flip = close_up.flip});
    draw_spray(glow, mouth, close_up.spray, through);
    frame.effects.bloom = 0.55F;
    darken_edges(frame, 0.22F);
}

}  // namespace firelight::view::scares
