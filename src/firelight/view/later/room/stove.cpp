#include "firelight/view/later/room/stove.hpp"

#include <algorithm>

#include "firelight/view/later/room/room.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

// The fire shows through its door.
constexpr auto kStove = sprite<R"(
    ..0000000000000000000000000000000000..
    .0hhihhhhhhihhhhhhhhhhhhhhihhhhhhihh0.
    0hggggggggggggggggggggggggggggggggggh0
    0jiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii0
    0gggggggggggggggggggggggggggggggggggg0
    .000000000000000000000000000000000000.
    ...0hg0g0g0g0g0g0g00g0g0g0g0g0g0gh0...
    ..0hhggggggg00000000000000ggggggghh0..
    ..0jhgggg000ihhhhhhhhhhhhi000gggghi0..
    .0hhgggg0ihh00..0....0..00hhi0gggghh0.
    .0ihggg0ih00.0..0....0..0.00hi0ggghi0.
    .0ihgg0ih0...0..0....0..0...0hi0gghi0.
    0hihgg0h0.0..0..0....0..0..0.0h0gghih0
    0hjhg0jh0.0..0..0....0..0..0.0hi0ghih0
    0hihg00h0.0..0..0....0..0..0.0h00ghih0
    0hihgg0h0.0..0..0....0..0..0.0h0gghih0
    0hihgg0h0.0..0..0....0..0..0.0h0gghih0
    0ghhgg0h0.0..0..0....0..0..0.0h0gghhg0
    .0jhg0jh0.0..0..0....0..0..0.0hi0ghi0.
    .0hhg00h0.0..0..0....0..0..0.0h00ghh0.
    .0ghgg0h0000000000000000000000h0gghg0.
    ..0ggg0ghhhhhhhhhhhhhhhhhhhhhhg0ggg0..
    ..00ggg000000000000000000000000ggg00..
    .0ihhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhi0.
    .0gggggggg0g0g0g0g00g0g0g0g0gggggggg0.
    ..0hhg00000000000000000000000000ghh0..
    ..0hg0..........................0gh0..
    .0hg0............................0gh0.
    0ihgg0..........................0gghi0
)">(kPalette);

constexpr auto kPipeLength = sprite<R"(
    0ihhhg00
    0jiihhg0
    .0hgg00.
    .0hhg00.
    .0ihg00.
    .0ihg00.
    .0ihgg0.
    .0hhgg0.
    .0ihg00.
    .0ibg00.
    .0hcb00.
    .0hbg00.
    .0ibg00.
    .0ihg00.
    .0ihgg0.
    .0hhg00.
    .0ihg00.
    .0ihg00.
    .0hgg00.
)">(kPalette);

constexpr auto kRack = sprite<R"(
    .aa.......................aa.
    .aea.....................aea.
    ..aea...................ada..
    aaafeaaaaaaaaaaaaaaaaaaaedaaa
    afekjkeeeffeeedeeeeffeekjkdda
    aaajijaaaaaaaaaaaaaaaaajijaaa
    ..aeada...............aeada..
    ..aeada...............aeada..
    ..aeaada.............aeaada..
    .aea.ada.............aea.ada.
    .aea.aca.............aca.ada.
    aaeaaaaaaaaaaaaaaaaaaaaaaadaa
    aekjeeeedeeeffeeeeedeeeddjida
    aajiaaaaaaaaaaaaaaaaaaaaaihaa
    aea....aca.........aca....ada
    aea....aba.........aba....ada
    ada.......................aca
    aaa.......................aaa
)">(kPalette);

constexpr Vec kStoveFoot = kFire + Vec{0, 5};
constexpr Rect kFirebox{141, 123, 22, 11};
constexpr int kPipeColumn = 135;  // between the doll and the shelf
constexpr int kRackHolds = 8;     // F-ICE-2
constexpr Color kBlacking = faded(kInk, 0.5F);

}  // namespace

void draw_stove(Frame& frame, const Sight& sight, const Stage& stage) {
    const float seconds = sight.moment.seconds;
    const Canvas iron = frame.lit(Mark::Rimmed);
    const int top = whole(kStoveFoot.y) - kStove.h;
    for (int y = top + 2 - kPipeLength.h; y > -kPipeLength.h; y -= kPipeLength.h)
        frame.lit().blit(kPipeLength, {kPipeColumn, y}, {.tint = kBlacking});

    const Color heart = mix(tone(kFireRamp, stage.fire * 0.3F), rgb(0x2338b0), stage.salt_blue);
    frame.lit(Mark::SelfLit).fill(kFirebox, mix(kVoid, heart, progress(stage.fire, 0, 2.5F)));
    const float fire = std::min(stage.fire, 4.0F);
    draw_flame(
        frame,
        {.base = {kFire.x, kFirebox.bottom()}, .size = {8 + 4 * fire, 4 * fire}, .blue = stage.salt_blue},
        seconds);
    for (int x = kFirebox.x; x < kFirebox.right(); ++x) {
        const float heat = clamp01(2 * stage.fire) * noise(seconds * 1.1F + 9 * scatter(x), x);
        const int heaped = 1 + whole(2.5F * scatter(x, 1));
        frame.glow().fill(fine(Rect{x, kFirebox.bottom() - heaped, 1, heaped}),
                          faded(mix(tone(kFireRamp, 3.5F * heat), kFrost, stage.salt_blue), 3 * heat));
    }
    stand(iron, kStove, kStoveFoot, {.tint = kBlacking});

    // The iron itself glows at a roaring fire, and the bars throw their light across the floor.
    const Canvas glow = frame.glow().adding();
    const float flicker = 0.85F + 0.15F * wobble(seconds * 5, 1);
    const Color light = mix(kEmber, kFrost, stage.salt_blue);
    glow.haze(fine(kFirebox.centre()), {40, 26},
              faded(mix(kCoal, kSlate, stage.salt_blue), 0.5F * flicker * progress(stage.fire, 2, 4)));
    const Canvas floor = frame.lit().adding().faded(flicker * progress(stage.fire, 0.5F, 3));
    for (int bar = -2; bar <= 2; ++bar) {
        const Vec near = kFire + Vec{bar * 5, 12};
        for (const float reach : {12.0F, 22.0F, 32.0F}) {
            const Vec far = near + Vec{static_cast<float>(bar) * 0.42F, 1} * reach;
            floor.polygon({near - Vec{1.5F, 0}, near + Vec{1.5F, 0}, far + Vec{1.5F + reach / 8, 0},
                           far - Vec{1.5F + reach / 8, 0}},
                          faded(light, 0.07F));
        }
    }
}

namespace nights {

void draw_drying_rack(Frame& frame, const Sight& sight, const Stage& stage) {
    if (!sight.percept.gear[Gear::DryingRack]) return;
    const Canvas canvas = frame.lit(Mark::Rimmed);
    const Vec foot = kDryingRack + Vec{-3, 3};
    draw_contact_shadow(frame.lit(), foot, {17, 3});
    stand(canvas, kRack, foot, {.tint = faded(kInk, 0.3F)});
    const int drying = std::min(sight.percept.stores.frozen, kRackHolds);
    for (int log = 0; log < drying; ++log) {
        const int shelf = log / 4;
        const Vec centre = foot + Vec{log % 4 * 5 - 7, shelf * 8 - 17};
        draw_log_end(canvas, centre, 3, 3.6F, log);
        canvas.ellipse(centre, {3, 3}, faded(kNight, 0.6F));
        canvas.line(centre + Vec{-2, -3}, centre + Vec{1, -3}, kSnow);
    }
    if (drying > 0)
        draw_smoke(frame.lit(), foot - Vec{0, 18}, 0.6F * clamp01(stage.fire / 2), sight.moment.seconds);
}

void draw_frozen_log_smoke(Frame& frame, const Sight& sight) {
    constexpr int kPuffs = 14;
    constexpr float kPuffLasts = 3;
    const float since = sight.since(EventKind::LogHissed);
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float age = (since - 0.13F * static_cast<float>(puff)) / kPuffLasts;
        if (age <= 0 || age >= 1) continue;
        const Vec middle =
            kFire + Vec{(46 * scatter(puff, 1) - 23) * (0.3F + age), -18 - 100 * age * (1.3F - 0.4F * age)};
        const float radius = 6 + 13 * age;
        frame.lit().shade(
            box_around(middle - Vec{radius, radius}, middle + Vec{radius, radius}), [&](int x, int y) {
                const Vec out = (Vec{x, y} - middle) * (1 / radius);
                if (dot(out, out) > 1) return Color{};
                const float thick = (1 - dot(out, out)) * (1 - age) * (0.4F + noise(out * 2.5F, puff));
                return faded(out.y > 0.2F ? kAsh : kStone,
                             static_cast<float>(whole(thick * 4 + 0.6F * dither(x, y))) * 0.19F);
            });
    }
}

}  // namespace nights
}  // namespace firelight::view
