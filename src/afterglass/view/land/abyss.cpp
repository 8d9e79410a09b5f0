#include <algorithm>

#include "afterglass/view/land/fingers.hpp"
#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/stencil.hpp"

// What the Tain hangs in. It is drawn upright, so the Veil is at the bottom and the depths are above.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr int kAbyssBands = 20;

constexpr auto kHanged = sprite<R"(
    ..1..
    .111.
    .111.
    ..11.
    .111.
    11111
    11111
    1111.
    1.11.
    1.111
    .111.
    .1.1.
    .1.1.
    .11..
    ..1..
)">(kPalette);

float reach_of_gloom(int floors) { return static_cast<float>(170 + (kStorey * floors)); }

/// Something long passes, far back.
void draw_swimmer(const Outlook& outlook, Color color) {
    constexpr float kRound = 110;
    constexpr int kJoints = 26;
    const float seconds = outlook.seconds() + 38;
    const float head = -330 + (1050 * fraction(seconds / kRound));
    const float level = -78 - (9 * static_cast<float>(outlook.floors()) * scatter(whole(seconds / kRound)));
    const auto joint_at = [&](int joint) {
        const float x = head - (11 * static_cast<float>(joint));
        return Vec{x, level + (13 * std::sin((x / 37) + (seconds * 0.12F)))};
    };
    const auto girth_at = [](int joint) {
        const float along = static_cast<float>(joint) / kJoints;
        return 10 * std::min(0.35F + (5 * along), 1.1F * (1 - along));
    };
    for (int joint = 0; joint < kJoints; ++joint) {
        const Vec at = joint_at(joint);
        const float girth = girth_at(joint);
        if (!outlook.brush.shows(box_around(at - Vec{24, 24}, at + Vec{24, 24}))) continue;
        outlook.brush.bright.limb(at, joint_at(joint + 1), girth, girth_at(joint + 1), color);
        outlook.brush.bright.polygon({at + Vec{2, 0}, at + Vec{-11, girth * 2.1F}, at - Vec{7, 0}}, color);
    }
}

void draw_drowned_moon(const Outlook& outlook, Color gloom) {
    const Hour& hour = outlook.hour;
    // It dims as the eyes open.
    const float shining = 1 - progress(hour.tide, 0.2F, 0.6F);
    if (hour.moon <= 0 || hour.eclipse > 0 || hour.loss != Loss::None || shining <= 0) return;
    const float roof = static_cast<float>(roof_row(outlook.floors()));
    const Vec at = outlook.narrow() ? Vec{30, roof - 62} : Vec{184, -62};
    const Canvas canvas = outlook.brush.bright.faded(shining);
    for (const float ring : {38.0F, 25.0F, 17.0F})
        canvas.ellipse(at, {ring, ring}, faded(kVerdigris, 0.04F + (0.06F * hour.moon)));
    const std::array tones{mix(gloom, kVoid, 0.3F), mix(kVerdigris, kTeal, 0.2F),
                           mix(kGhost, kVerdigris, 0.45F)};
    constexpr int kRadius = 11;
    for (int y = whole(at.y) - kRadius; y < whole(at.y) + kRadius; ++y) {
        const float aside = 1.2F * wobble((static_cast<float>(y) * 0.3F) + (outlook.seconds() * 0.6F), 5);
        draw_moon(canvas.clipped({whole(at.x) - 20, y, 40, 1}).moved({aside, 0}), at, kRadius, hour.moon,
                  tones);
    }
}

/// The drowned, moored to the Veil by weed.
void draw_moored(const Outlook& outlook, Color color) {
    const Rect box = outlook.plate.paint.box;
    constexpr int kPitch = 23;
    for (int slot = (box.x / kPitch) - 2; slot <= (box.right() / kPitch) + 1; ++slot) {
        Vec at{(slot * kPitch) + whole(14 * scatter(slot, 1)), kVeilRow};
        if (at.x > -26 && at.x < kWidth + 10) continue;
        const int links = 3 + whole(7 * scatter(slot, 2));
        for (int link = 0; link < links; ++link) {
            const Vec to =
                at +
                Vec{2.6F * wobble((outlook.seconds() * 0.3F) - (0.5F * static_cast<float>(link)), slot), -8};
            outlook.brush.bright.line(at, to, color);
            outlook.brush.bright.line(to, to + Vec{link % 2 == 0 ? 2 : -2, -3}, color);
            at = to;
        }
        if (links > 5 && scatter(slot, 3) < 0.6F)
            outlook.brush.bright.blit(kHanged, at - Vec{2, kHanged.h - 1},
                                      {.flip = slot % 2 == 0, .tint = color});
    }
}

void draw_hands(const Outlook& outlook, Color gloom) {
    const Hour& hour = outlook.hour;
    const float roused =
        ease(std::max({0.85F * hour.tide, hour.hollow, hour.beat(Loss::VeilBroke, 0, kCracksRunUntil)}));
    // They keep to the far edge of the window, however deep that is.
    const float edge = std::max(static_cast<float>(outlook.plate.paint.box.y),
                                static_cast<float>(roof_row(outlook.floors()) - 150));
    const float length = std::clamp(0.8F * (kVeilRow - edge), 90.0F, 170.0F);
    for (const int side : {-1, 1}) {
        const auto out = static_cast<float>(side);
        const Vec wrist{56 + (out * (outlook.narrow() ? 80 : 112)),
                        std::min(edge, -60.0F) - (length * (0.66F - (0.46F * roused)))};
        if (wrist.y > static_cast<float>(outlook.plate.paint.box.y))
            outlook.brush.bright.limb(wrist, wrist + Vec{out * 90, -500}, 17, 26, kVoid);
        for (int number = 0; number < 4; ++number) {
            const auto fan = static_cast<float>(number);
            const float twitch = wobble(outlook.seconds() * 0.22F, (side * 9) + number);
            const Finger finger{.root = wrist + Vec{out * ((9 * fan) - 13), 0},
                                .lean = kPi - (out * ((0.24F * fan) - 0.02F + (0.06F * twitch))),
                                .length = length * (number == 0 ? 0.72F : 1.08F - (0.05F * fan)),
                                .girth = length * 0.052F,
                                .curl = out * (0.16F + (0.1F * roused) + (0.08F * twitch))};
            draw_finger(outlook.brush.bright, finger, kVoid, mix(gloom, kGhost, 0.1F), {-out, 1});
        }
    }
}

void draw_eyes(const Outlook& outlook) {
    static std::array<VastEye, 2> eyes;
    static constexpr std::array kPale{kVoid,         rgb(0x0a1c26), rgb(0x182e38),
                                      rgb(0x30484c), rgb(0x56706a), rgb(0x8a9c88)};
    static constexpr std::array kBloodshot{kVoid, rgb(0x200a1a), kClot, kBlood, kRust, kEmber};
    const Hour& hour = outlook.hour;
    const float fall = hour.beat(Loss::VeilBroke, 0.4F, 1.4F);
    const float blink =
        outlook.sight.less_motion ? 1 : 1 - arch(progress(fraction(outlook.seconds() / 13), 0.93F, 1));
    const float open =
        std::max(fall, blink * std::max(0.46F * ease_out(progress(hour.tide, 0.5F, 0.95F)), hour.hollow));
    const int roof = roof_row(outlook.floors());
    const bool narrow = outlook.narrow();
    const float middle = std::min(-34.0F, (2 * kVeilRow) - outlook.world.centre().y - 12);
    for (const int side : {-1, 1}) {
        const auto out = static_cast<float>(side);
        const Vec at = narrow ? Vec{56 + (out * 32), roof - 58} : Vec{56 + (out * 102), whole(middle)};
        const Vec gaze{(narrow ? -2 : -5) * out + (3 * wobble(outlook.seconds() * 0.3F, 6)), 1};
        // Its face is the right way up in the window, whichever way the Tain hangs.
        const Vec half = Vec{out * 32, outlook.sight.flipped ? 15 : -15} * (narrow ? 0.8F : 1);
        const auto& tones = outlook.sight.seen.long_night || fall > 0 ? kBloodshot : kPale;
        eyes[side > 0 ? 1 : 0].draw(outlook.brush.bright, at, {half, open, gaze, tones.data(), tones.size()});
    }
}

}  // namespace

Color gloom_of(const Outlook& outlook) {
    const Hour& hour = outlook.hour;
    const Color calm = outlook.sight.seen.long_night ? rgb(0x3a1630) : rgb(0x123a4c);
    const Color roused = outlook.sight.seen.long_night
                             ? rgb(0x541628)
                             : mix(rgb(0x1a4c4c), rgb(0x302250), progress(hour.hollow, 0, 0.4F));
    return mix(mix(calm, roused, std::max(hour.tide, std::sqrt(hour.hollow))), rgb(0x641820),
               hour.beat(Loss::VeilBroke, 0, kVeilBursts));
}

void draw_abyss(const Outlook& outlook) {
    const Color gloom = gloom_of(outlook);
    const float reach = reach_of_gloom(outlook.floors());
    wash(
        outlook.plate.paint,
        [&](int y) { return kAbyssBands * progress(static_cast<float>(kVeilRow - y), 0, reach); },
        [&](int band) {
            return mix(gloom, kVoid, ease(progress(static_cast<float>(band), 3, kAbyssBands)));
        });
    draw_drowned_moon(outlook, gloom);
    draw_swimmer(outlook, mix(gloom, kVoid, 0.62F));
}

void draw_sleeper(const Outlook& outlook) {
    const Color gloom = gloom_of(outlook);
    draw_moored(outlook, mix(gloom, kVoid, 0.86F));
    draw_eyes(outlook);
    draw_hands(outlook, gloom);
    // Silt rises toward the Veil.
    strew(outlook.plate.paint.box, 64, 5, {0, outlook.seconds() * 2.2F}, 12, [&](Vec at, int mote) {
        const Vec sway{4 * wobble(outlook.seconds() * 0.2F, mote), 0};
        outlook.brush.bright.plot(at + sway, faded(mix(gloom, kGhost, 0.5F), 0.5F * scatter(mote)));
    });
}

}  // namespace afterglass::view::land
