#include "firelight/view/later/deaths/wanderer.hpp"

#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::deaths {
namespace {

constexpr auto kFromTheSide = sprite<R"(
    ...........555....
    ..........5bbb55..
    .........abbccjk..
    ...5555..abbcjAB..
    ..5edd55.abbcj0Cc.
    .aefdbed5aabbjBcd.
    .adebdfebnoooobcb.
    ..5edbddannnonbcb.
    .aefd5edabbbnbcb..
    .adebdfeabbccccb..
    ..5edbddabcccba...
    .aefdaeaabbbba....
    .addbaaabbbcba....
    ..aa.aaaeaaaa.....
    .....aabbbcba.....
    ....aabbabcbb.....
    ....abbbabccb.....
    ...aabbabbbcb.....
    ...abbbabbbcba....
    ..ijjijjijkjji....
    ..i.ij.ji.jj.i....
)">(kPalette);

constexpr auto kFromTheFront = sprite<R"(
    .......5555.......
    ......5bbcb5......
    .....abjkkjba.....
    .....ajA0A0ja.....
    .5555ajBCCBja5555.
    aeddcaijB0Biacddea
    adccbanoooonabccda
    .555abbnnonbba555.
    aedabccbnobccbadea
    adcabcbaonabcbacda
    .55abcccddcccba55.
    aedaabbcBBcbbaadea
    .aa.aabbaabbaa.aa.
    ....aaaaeeaaaa....
    ....abbcaabcba....
    ...aabbcaabcbba...
    ...abbccabbccba...
    ...abbcbabbcbba...
    ..aabbcbabbcbbaa..
    ..ijjkjjijjkjjji..
    ..i.jj.ji.ij.j.i..
)">(kPalette);

constexpr auto kFromBehind = sprite<R"(
    .......5555.......
    ......5bbcb5......
    .....aabbccba.....
    .....aabbcbba.....
    .....nnooooon.....
    .5555555555555555.
    aeddcdaddcddadccea
    adccbcacbccbacbbda
    ..55abaaaaaaaba55.
    .aedddaddcddadcdea
    .adcbcaccbcbacbcda
    ae55abaaaaaaab5aa.
    adddcdadcdddadcea.
    .aaabaabbbabaabaa.
    ....abbcbabcba....
    ...aabbcbabcbba...
    ...abbccbabccba...
    ...abbcbbabcbba...
    ..aabbcbbabcbbaa..
    ..ijjkjjijjkjjji..
    ..i.jj.ji.ij.j.i..
)">(kPalette);

void draw_legs(const Canvas& glow, const Wanderer& you, const Joint& body) {
    const bool side_on = you.facing == Facing::Right || you.facing == Facing::Left;
    const float ahead = you.facing == Facing::Left ? -1 : 1;
    for (const float leg : {-1.0F, 1.0F}) {
        const float swing = leg * wave(you.stride, 1);
        const float lift = 3 * std::max(0.0F, leg * wave(you.stride + 0.25F, 1));
        const Vec hip{side_on ? -ahead : 2.2F * leg, -11};
        const Vec foot{hip.x + (side_on ? 4.5F * swing * ahead : 0.4F * leg), -1 - lift};
        const Vec knee = mix(hip, foot, 0.5F) + Vec{side_on ? ahead * (0.8F + 0.7F * lift) : 0, 0};
        const Color cloth = tinted(leg < 0 ? kInk : kSoot, you.tint);
        glow.limb(body(hip), body(knee), 2 * you.scale, 1.5F * you.scale, cloth);
        glow.limb(body(knee), body(foot), 1.5F * you.scale, 1.5F * you.scale, cloth);
        glow.limb(body(foot), body(foot + Vec{side_on ? 2 * ahead : 0, 0.4F}), 1.5F * you.scale, you.scale,
                  tinted(kBark, you.tint));
    }
}

// The one warm colour out here, and so the last thing to be seen.
void draw_scarf(const Canvas& glow, const Wanderer& you, const Joint& body, float seconds) {
    constexpr int kLengths = 8;
    const Color tint = faded(you.tint, static_cast<float>(you.tint.a) / 255);
    Vec from{0, -24.5F};
    for (int length = 0; length < kLengths; ++length) {
        const auto out = static_cast<float>(length);
        const Vec to = from + Vec{-2.3F, -0.35F + 0.22F * out * wave(seconds - out * 0.045F, 3.1F)};
        glow.limb(body(from), body(to), you.scale, you.scale * 0.9F,
                  tinted(length % 3 == 1 ? kBlood : kMeat, tint));
        from = to;
    }
}

}  // namespace

void draw_wanderer(const Canvas& glow, const Wanderer& you, float seconds) {
    const Joint body{you.feet, you.scale};
    Sprite coat = kFromTheSide;
    if (you.facing == Facing::Toward) coat = kFromTheFront;
    if (you.facing == Facing::Away) coat = kFromBehind;
    draw_legs(glow, you, body);
    draw_scarf(glow, you, body, seconds);
    glow.warp(coat, body({0, -9.5F + 0.8F * std::abs(wave(you.stride, 1))}),
              {.pivot = {coat.w / 2, coat.h},
               .scale = {you.scale, you.scale},
               .shear = 0.05F * wave(you.stride, 1),
               .flip = you.facing == Facing::Left,
               .tint = you.tint});
}

void draw_footprint(const Canvas& glow, Vec at, float size, float fresh) {
    const Canvas snow = glow.faded(fresh);
    snow.ellipse(at + Vec{0, 1}, Vec{3, 1.2F} * size, faded(kSnow, 0.6F));
    snow.ellipse(at, Vec{2.6F, 1} * size, kSlate);
    snow.line(at - Vec{1.5F, 0.6F} * size, at + Vec{1, -0.6F} * size, kDusk);
}

}  // namespace firelight::view::deaths
