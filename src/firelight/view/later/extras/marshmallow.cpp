#include "firelight/view/later/extras/extras.hpp"
#include "firelight/view/room/flame.hpp"

namespace firelight::view {
namespace {

// It enjoys the warmth, up to a point.
constexpr auto kContent = sprite<R"(
    ..5555555..
    .555555555k
    5kk55555kkj
    555kkkkk5kj
    55555555kkj
    550555505kj
    5p50550p5kj
    55550055kkj
    k555555kkjj
    .kkkkkkjjj.
)">(kPalette);

constexpr auto kUneasy = sprite<R"(
    ..5555kff..
    .5555kkffed
    5kkkkkffedc
    555kkfffedc
    55555kfeedc
    55#0kf#0edc
    5500kf00edd
    5555kfffedc
    k55k000eedc
    .kkffeeddc.
)">(kPalette);

constexpr auto kAlight = sprite<R"(
    ..fedcbba..
    .feddcbbaar
    kfeddccbaaa
    k555ec555ba
    k5#5ed5#5ba
    k555ed555br
    kfeedccbbaa
    kfe0000cbaa
    fee0oo0bbar
    .ed0000baa.
)">(kPalette);

constexpr auto kCharred = sprite<R"(
    ..hhhhggg..
    .hggrgggg00
    hgggggg0g00
    hhg0gggg000
    hg55gg55g00
    hg5#gg5#0r0
    hggggggg000
    hgrgjjjg000
    ggggggg0k00
    .0g00000k0.
    ........k..
)">(kPalette);

constexpr auto kMitten = sprite<R"(
    ........oopo...
    ......oopppoon.
    .....opppooonnm
    ...ooppoooonnnm
    ..opooooonmmmm.
    ..ooooonnooon..
    .k5oonnnooonnm.
    k555knnnnnnmm..
    55k5kjnnmmmm...
    cdk5kkjmm......
    ccdkkjj........
    bccbjj.........
)">(kPalette);

constexpr Vec kBelowTheFrame{70, 200};
constexpr Vec kInTheHeat{139, 114};
constexpr float kArrives = 0.7F;
constexpr float kBrowns = 2;
constexpr float kCatches = 3;
constexpr float kBlownOut = 4.4F;
constexpr float kGone = kMarshmallowEaten + 1.3F;

Vec tip_at(float since) {
    const Vec held = mix(kBelowTheFrame, kInTheHeat, overshoot(progress(since, 0, kArrives)));
    const float snatched = ease_out(progress(since, kCatches + 0.4F, kCatches + 0.6F));
    const float panic = since < kBlownOut ? snatched : 0;
    const Vec shaken = Vec{7, 3} * (panic * wave(since, 5)) + Vec{0, wobble(since * 2, 3)};
    return mix(mix(held, kMarshmallowCooling, snatched), kBelowTheFrame,
               ease_in(progress(since, kGone - 0.7F, kGone))) +
           shaken;
}

Sprite look_at(float since) {
    if (since < kBrowns) return kContent;
    if (since < kCatches) return kUneasy;
    if (since < kBlownOut) return kAlight;
    return kCharred;
}

}  // namespace

void draw_marshmallow(Frame& frame, const Sight& sight) {
    const float since = sight.since(EventKind::MarshmallowToasted);
    if (since >= kGone) return;
    const Canvas canvas = frame.lit(Mark::Rimmed);
    // With no goose to do it, you eat it out of sight.
    const bool stolen = sight.percept.goose && since > kMarshmallowEaten;
    const Vec tip = tip_at(since);
    const Vec hand = mix(tip, tip_at(std::max(0.0F, since - 0.1F)), 0.6F) + Vec{-42, 36};
    const Vec bend = mix(hand, tip, 0.5F) + Vec{-3, -6};
    canvas.curve(hand + Vec{0, 1}, bend + Vec{0, 1}, tip + Vec{7, -2}, 1.2F, 0.5F, kBark);
    canvas.curve(hand, bend, tip + Vec{7, -3}, 0.9F, 0.5F, kPine);
    canvas.limb(hand + Vec{-7, 7}, hand + Vec{-44, 52}, 4.5F, 9, kDusk);
    canvas.limb(hand + Vec{-8, 5}, hand + Vec{-47, 48}, 2.5F, 5, kSlate);
    canvas.blit(kMitten, hand - Vec{10, 4});
    if (stolen) return;
    if (since > kCatches && since < kBlownOut) {
        const float blaze = ease_out(progress(since, kCatches, kCatches + 0.3F));
        draw_flame(frame, {.base = tip - Vec{0, 2}, .size = Vec{14, 20} * blaze, .seed = 9},
                   sight.moment.seconds);
        frame.add_light({tip, 18, kAmber, 0.5F * blaze});
    }
    if (since > kBlownOut) draw_smoke(frame.lit(), tip, 1.2F, sight.moment.seconds * 3);
    frame.lit(Mark::SelfLit).blit(look_at(since), tip - Vec{5, 5});
}

}  // namespace firelight::view
