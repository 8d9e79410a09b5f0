#include "firelight/view/later/deaths/charred.hpp"

#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/deaths.hpp"
#include "firelight/view/later/deaths/deaths.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view {
namespace deaths {
namespace {

constexpr std::array kCharDye{kVoid, rgb(0x0e0b10), rgb(0x1a161c), rgb(0x2c262c), rgb(0x4a4246)};
constexpr Palette kCharredHood = kWardrobe.with({{'D', kCharDye[1]},
                                                 {'E', kCharDye[2]},
                                                 {'F', kCharDye[3]},
                                                 {'G', kCharDye[4]},
                                                 {'H', kCharDye[3]},
                                                 {'V', kCharDye[3]}});

// They run down from her breast, and fork.
void draw_cracks(const Canvas& glow, const Wraith& wraith, float kindled, float seconds) {
    constexpr int kCracks = 22;
    constexpr int kKinks = 7;
    const float top = 52 * wraith.size;
    const float drop = wraith.height * 0.8F - top;
    for (int crack = 0; crack < kCracks; ++crack) {
        const float down = 0.75F * scatter(crack, 1);
        Vec from = wraith.head + Vec{mix(34, 48, down) * wraith.size * wobble(0, crack), top + drop * down};
        const float heat = (0.25F + 0.75F * progress(kindled - 0.6F * down, 0, 0.4F)) *
                           mix(0.6F, 1, noise(seconds * 2, crack));
        for (int kink = 0; kink < whole(heat * kKinks * 1.2F); ++kink) {
            const Vec step{7 * wraith.size * (2 * scatter(crack, kink, 2) - 1),
                           drop * 0.05F * scatter(crack, kink, 3)};
            const Color color =
                tinted(tone(kFireRamp, 4 * heat - 0.45F * static_cast<float>(kink)), wraith.tint);
            glow.line(from, from + step, color);
            if (kink % 2 == 1)
                glow.line(from, from + Vec{-step.x, 0.3F * step.y}, tinted(kBlood, wraith.tint));
            from = from + step;
        }
    }
}

}  // namespace

Wraith ash_on_the_step() {
    return {.head = fine(kThreshold - Vec{3, 40}),
            .size = 0.25F,
            .height = 90,
            .reach = 0.12F,
            .span = 0.85F,
            .drape = 0.45F,
            .dye = kCharDye,
            .hood = &kCharredHood};
}

void draw_charred(const Canvas& glow, const Wraith& wraith, float kindled, float seconds) {
    draw_wraith_body(glow, wraith, seconds);
    draw_cracks(glow, wraith, kindled, seconds);
    draw_wraith_hood(glow, wraith);
    const Joint head{wraith.head, wraith.size, wraith.turn};
    glow.haze(head({0, 12}), Vec{30, 40} * wraith.size, faded(kBlood, 1 - kindled));
    for (const float side : {-1.0F, 1.0F})
        glow.plot(head({side * 9, -2}), faded(kEmber, 0.7F + 0.3F * wave(seconds, 0.9F)));
    if (kindled <= 0) return;
    const Sprite skull = cinder_skull();
    glow.faded(kindled * 2)
        .warp(skull, head({0, 4}),
              {.pivot = Vec{skull.w, skull.h} * 0.5F,
               .scale = Vec{0.8F, 0.8F} * wraith.size,
               .turn = wraith.turn,
               .tint = wraith.tint});
}

void draw_shed_ash(const Canvas& glow, const Wraith& wraith, int flakes, Vec wind, float seconds) {
    constexpr std::array kCooling{kAmber, kCoal, kAsh, kStone, kIron};
    for (int flake = 0; flake < flakes; ++flake) {
        const float age = fraction(seconds * mix(0.4F, 0.9F, scatter(flake, 1)) + scatter(flake, 2));
        const Vec from{60 * wraith.size * wobble(0, flake), wraith.height * scatter(flake, 3)};
        const Vec at = wraith.head + from + wind * (age * mix(0.4F, 1, scatter(flake, 4))) +
                       Vec{8 * age * wobble(age * 4, flake), 0};
        glow.fill({whole(at.x), whole(at.y), 1 + flake % 3 / 2, 1}, tone(kCooling, age * 5));
    }
}

}  // namespace deaths

// The game goes on meanwhile, so the camera stays still and nothing is drawn far from the door.
void draw_ash_at_salt(Frame& frame, const Sight& sight, const Stage& stage) {
    constexpr float kTouches = 0.7F;  // as the salt line catches
    constexpr float kCrumbles = 1.15F;
    constexpr float kGone = 1.95F;
    const float now = sight.since(EventKind::AshTurnedAway);
    if (now < 0) return;
    draw_hissing_salt(frame, now);
    if (now >= kGone) return;

    const float scalded = overshoot(progress(now, kTouches, kTouches + 0.16F));
    const float crumbled = progress(now, kCrumbles, kGone - 0.15F);
    deaths::Wraith wraith = deaths::ash_on_the_step();
    wraith.head = wraith.head + Vec{3 * scalded + 8 * crumbled, -10 * scalded + 26 * ease_in(crumbled)};
    wraith.height += 10 * scalded - 26 * ease_in(crumbled);
    wraith.size += 0.04F * scalded;
    wraith.turn = 0.45F * scalded + 0.1F * scalded * wobble(now * 14);
    wraith.reach = 0.12F + 0.15F * ease(progress(now, 0.3F, kTouches)) + 0.7F * scalded * (1 - crumbled);

    // She is behind the leaf until the door has swung.
    const int gap = nearest(stage.door_open * stage.door_open * (kDoorway.w - 5));
    const bool flung = now > kTouches && stage.door_open > 0.9F;
    const Canvas glow =
        frame.glow().clipped(fine(flung ? kRoom : Rect{kDoorway.x, kDoorway.y, gap, kDoorway.h}));
    deaths::draw_charred(glow.dithered(1 - crumbled), wraith, clamp01(scalded), now);
    deaths::draw_shed_ash(glow, wraith, 14 + whole(260 * arch(progress(now, kTouches, kGone))), {30, -50},
                          now * 2);
}

}  // namespace firelight::view
