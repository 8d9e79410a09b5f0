#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/art/art.hpp"
#include "firelight/view/later/deaths/frost.hpp"
#include "firelight/view/later/deaths/hinged.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/later/deaths/snowfield.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// You hold your hands out to the warmth, and it draws away. Frost grows over your eyes.
namespace firelight::view::deaths {
namespace {

constexpr auto kBreaths = beats::Freeze::kBreaths;
constexpr float kFernsGrow = beat(beats::Freeze::kFernsGrow);
constexpr float kFireRecedes = beat(beats::Freeze::kFireRecedes);
constexpr float kIceCloses = beat(beats::Freeze::kIceCloses);
constexpr float kEnd = beat(beats::Freeze::kEnd);

constexpr std::array kIce{rgb(0x5c84c0), rgb(0x94b8e4), rgb(0xd0e6fa)};
constexpr Color kColdLight = rgb(0x6f9cff);

// The room sinks into blue, and what is left of the fire goes off into it like a lamp down a road.
void draw_receding_hearth(Frame& frame, const Sight& sight, float receded, float now) {
    Stage stage = stage_of(sight);
    const bool alight = stage.fire > 0.2F;
    stage.fire = std::min(stage.fire, 2.4F) * (1 - progress(receded, 0, 0.45F));
    stage.away = 0;
    stage.door_open = 0;
    const float dark = progress(receded, 0.1F, 0.8F);
    if (dark < 1) {
        draw_backdrop(frame, sight, stage);
        draw_indoors(frame, sight, stage);
        frame.add_light({kFire - Vec{0, 20}, 90, kColdLight, 0.8F});
        dim_lights(frame, mix(1, 0.6F, progress(now, 0, 0.9F)) * (1 - dark));
        for (const Rect opening : {kWindow, kUnderDoor})
            frame.lit().fill(opening, faded(kVoid, 0.99F * dark));
    }
    if (!alight || receded < 0.15F) return;

    const float left = 1 - progress(now, kIceCloses - 0.2F, kIceCloses + 0.2F);
    const float far = progress(receded, 0.15F, 1);
    const Vec base = mix(kFire, {158, 104}, far);
    const Vec size = mix(Vec{14, 20}, {3, 6}, far) * left;
    frame.glow().haze(fine(base - Vec{0, size.y / 3}), Vec{5, 3} * size.y,
                      faded(kCoal, 0.35F * progress(far, 0, 0.2F)));
    draw_flame(frame, {.base = base, .size = size}, sight.moment.seconds);
}

// They shake, then shake less, then curl and whiten.
void draw_numb_hands(const Frame& frame, const Canvas& glow, float now) {
    const float raised = ease_out(progress(now, 0, 0.9F));
    const float stiff = ease(progress(now, kFireRecedes + 0.6F, kIceCloses - 0.3F));
    for (const int side : {-1, 1}) {
        const Vec shiver = Vec{wobble(now * 17, side), wobble(now * 19, side + 5)} * (2 * (1 - stiff));
        const Vec cuff = Vec{160 + static_cast<float>(side) * (88 - 14 * stiff),
                             mix(300, 187, raised) + static_cast<float>(3 * side)} +
                         shiver;
        draw_hinged(glow, numb_hand(), fine(under(frame, cuff)),
                    {.pivot = {44, 150},
                     .scale = 0.84F * kGlowScale / frame.effects.camera.zoom,
                     .rows = {6, 60, mix(1, 0.72F, stiff)},
                     .flip = side > 0,
                     .tint = faded(rgb(0x1c2c78), 0.35F * progress(now, 0.5F, kIceCloses))});
    }
}

void draw_breath(const Frame& frame, const Canvas& glow, float now) {
    constexpr int kPuffs = 9;
    float strength = 1;
    for (const double breath : kBreaths) {
        for (int puff = 0; puff < kPuffs; ++puff) {
            const float age = progress(now - beat(breath) - 0.04F * static_cast<float>(puff), 0, 1.1F);
            if (age <= 0 || age >= 1) continue;
            const float out = ease_out(age) * strength;
            const Vec at{160 + 70 * out * wobble(age, puff), 178 - out * mix(45, 125, scatter(puff, 1))};
            glow.haze(fine(under(frame, at)), Vec{1.25F, 1} * ((12 + 36 * out) / frame.effects.camera.zoom),
                      faded(kSnow, 0.3F * arch(std::sqrt(age)) * std::sqrt(strength)));
        }
        strength *= 0.68F;
    }
}

// The ice cracks once as it closes.
void draw_crack(const Frame& frame, const Canvas& glow, float run) {
    constexpr int kArms = 11;
    constexpr int kKinks = 6;
    const auto place = [&](int arm, int kink) {
        const float bearing = (static_cast<float>(arm % kArms) + 0.7F * scatter(arm % kArms, 9) +
                               0.25F * scatter(arm % kArms, kink)) /
                              kArms;
        const float out = static_cast<float>(kink * (kink + 2)) * mix(3, 5, scatter(kink, arm % kArms, 1));
        return fine(under(frame, Vec{158, 90} + rotated({out, 0}, 2 * kPi * bearing)));
    };
    const auto split = [&](Vec from, Vec to) {
        glow.line(from + Vec{1, 1}, to + Vec{1, 1}, kInk);
        glow.line(from, to, kSnow);
    };
    for (int arm = 0; arm < kArms; ++arm) {
        for (int kink = 1; kink <= whole(run * kKinks); ++kink) {
            split(place(arm, kink - 1), place(arm, kink));
            if (kink > 4 || scatter(arm, kink, 2) < 0.45F) continue;
            // Each shard catches the light at its own angle.
            glow.polygon({place(arm, kink - 1), place(arm, kink), place(arm + 1, kink)},
                         faded(kFrost, 0.4F * scatter(arm, kink, 3)));
        }
    }
}

}  // namespace

void draw_freeze_scene(Frame& frame, const Sight& sight, bool outside, float now) {
    const float receded = ease(progress(now, kFireRecedes, kIceCloses - 0.4F));
    const Vec warmth = outside ? kCabinLight : kFire - Vec{0, 14};
    const float zoom = mix(2.0F - 0.05F * now, 1.3F, receded);
    if (outside) {
        aim(frame, warmth, zoom);
        draw_snowfield(frame,
                       {.air = mix(kDusk, kInk, receded),
                        .thickness = mix(0.2F, 0.9F, receded),
                        .lamp = 1 - progress(now, kFireRecedes, kIceCloses + 0.2F)},
                       now);
        draw_driven_snow(glow_in_shot(frame), 300, kFrost, now);
    } else {
        draw_receding_hearth(frame, sight, receded, now);
        aim(frame, warmth, zoom);
    }
    shake(frame, 4 * recoil(now - kIceCloses, 0.3F), now);

    const Canvas glow = glow_in_shot(frame);
    const float grown = progress(now, kFernsGrow, kIceCloses);
    draw_numb_hands(frame, glow, now);
    draw_breath(frame, glow, now);
    draw_frost_ferns(frame, glow, grown * mix(0.6F, 1, grown), kIce);
    draw_crack(frame, glow, progress(now, kIceCloses, kIceCloses + 0.12F));

    Effects& effects = frame.effects;
    effects.bloom = 0.45F;
    effects.cast = faded(rgb(0x88b0f0), 0.1F + 0.6F * progress(now, kIceCloses - 0.3F, kIceCloses + 0.3F));
    effects.vignettes.push_back({faded(rgb(0x9cc0f0), 0.5F), 0.2F + 0.55F * grown});
    effects.fade = faded(kVoid, ease(progress(now, kIceCloses + 0.35F, kEnd)));
}

}  // namespace firelight::view::deaths
