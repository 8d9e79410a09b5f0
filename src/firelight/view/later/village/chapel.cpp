#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/people/wardrobe.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Vec kWindowFoot{160, 76};
constexpr Vec kDaub{160, 27};
constexpr Vec kTheOneWhoTurns{226, 113};

constexpr auto kSaint = sprite<R"(
    .............000000.............
    ...........00ttuutt00...........
    ..........0tuu0000uut0..........
    .........0tu00GGGF00ts0.........
    ........0tu0GGFFFFFF0ts0........
    ........0u0GGF0000FGG0u0........
    .......0tu0GF0CCCC0EF0ts0.......
    .......0u0GF0CCCCCB0EF0t0.......
    .......0u0GF0C0CC0C0FG0u0.......
    .......0t0GF0CCCCCB0EF0s0.......
    ..r.....00GF0CCBBCC0EF00.....r..
    ..s......0GFF0CCCC0EEF0......r..
    .rs.r...0GGFFF0000FFFGG0...r.sr.
    .stss..0GGFFGFFEEFFFEEFF0..rrsr.
    rsuts.0GGFF0GFF00FFG0FFGG0.stusr
    stuutr0GFFF0GF0ss0FG0FFFG0rtuuts
    stuuts0GFF0GGF0tt0FGG0FFG0stuuts
    .suut00GFF0GF0stts0FG0FFG00tuus.
    .0CCC0GGFF0GF0tuut0FG0FFGG0CCC0.
    ..0CB0GFF0GGF0tuut0FGG0FFG0BC0..
    ..0GG0GFF0GFF0stts0FFG0FFG0GG0..
    ..0GFGGF00GFFF0ss0FFFG00FGGFG0..
    ...0GFF0G0GFFFF00FFFFG0G0FFG0...
    ...0GFF0G0GF0GFFFFG0EF0F0EEF0...
    ....0F0GF0GF0GFEEFG0EF0EF0E0....
    ....000GF0000GFEEFG0000EF000....
    ......0GF0GF00000000FG0FG0......
    ......0GF0GF0GFEEFF0EF0EF0......
    .....0GGF0GF0GFEEFF0EF0EFF0.....
    .....0GFF0GF0GFEEFF0EF0EEF0.....
    .....00000GF0GFEEFF0EF00000.....
    .....0GFF0000GFEEFF0000EEF0.....
    ....0GGF0GGF0GFEEFG0EFF0EFF0....
    ....0GFr0GFs0GrEErG0rEF0rEF0....
    ....0rFsrFrtsrsrrsrstrFrsFr0....
    ....0srtsrsutstsststusrstrs0....
    ....0tsuttuuututtutuuuttust0....
)">(kWardrobe);

constexpr auto kMourner = sprite<R"(
    .......555444.......
    ......55444344......
    .....54iiiihh34.....
    .....jiihhhghhi.....
    .....iihhhhgghh.....
    .....ihhghhgggh.....
    .....ihghhhgggh.....
    ....0hhghgggggg0....
    ..554hgghgghggg344..
    .554iihhgggggghh344.
    .4iihihhhhhhgghghh3.
    jiihhihghhhhgghgghhi
    iihghihghhhhgghggghh
    ihhghhhghgghgggggggh
    ihhghhhghgghgggggggh
    ihgghhgghgghgggggggh
)">(kPalette);

constexpr auto kHalfTurned = sprite<R"(
    ..555544..
    .5544443..
    54iiihhhg.
    0kj0ihhgg.
    k#j0hhggg.
    kkj0hhghg.
    .j#0hghgg.
    .ji0hghgg.
)">(kPalette);

constexpr auto kTurned = sprite<R"(
    ..555544..
    .55000043.
    50kkkkjj0g
    i0##kj##0g
    i0##kj##0g
    i0kkk#ji0g
    h0jk##ji0g
    hh0j##i0gg
    .hh0ji0gg.
)">(kPalette);

constexpr auto kRegister = sprite<R"(
    ..kkkkj..jkkkk..
    .kkiikkjjkihikk.
    .kkkkkkjjkkkkkj.
    kkihiikjjkiikkkj
    kkkkkkkjjkkknkkj
    jjjjjjjhhjjjnjjj
    edddddddcccnnbbb
    .bbbbbbbaaaanaa.
    ......dcb.......
    ......dcb.......
    .....edcba......
    ......dcb.......
    ......dcb.......
    ......dcb.......
    ......dcb.......
    ......dcb.......
    ....eddccba.....
    ...eddcccbba....
)">(kPalette);

constexpr auto kDeadCandle = sprite<R"(
    .g.
    kkj
    kji
    kji
    kki
    .e.
    edc
)">(kPalette);

// How far inside a pointed arch a pixel is; negative outside.
float within_lancet(Vec at, Vec foot, float half, float upright) {
    const float out = std::abs(at.x - foot.x);
    const float above = std::max(0.0F, foot.y - upright - at.y);
    return std::min(foot.y - at.y, 1.7F * half - length({out + 0.7F * half, above}));
}

Color glass_at(Vec at) {
    constexpr std::array kPanes{rgb(0x8fb4d4), rgb(0xb4ccd8), rgb(0x78a8b8), rgb(0xd0dcd4), rgb(0x98a0d0)};
    const Vec lattice{(at.x + at.y * 0.7F) / 7, (at.x - at.y * 0.7F) / 7};
    if (fraction(lattice.x) < 0.15F || fraction(lattice.y) < 0.15F) return kSlate;
    return tone(kPanes, 5 * scatter(whole(lattice.x), whole(lattice.y)));
}

void draw_lancet(const Canvas& canvas, Vec foot, float half, float upright) {
    const Rect box = box_around(foot - Vec{half + 5, upright + half * 2 + 5}, foot + Vec{half + 5, 5});
    cover(canvas, box, [&](Vec at) {
        const float in = within_lancet(at, foot, half, upright);
        return in < -4 ? Color{} : masonry(at * 1.4F, in < -3 ? 2 : 5);
    });
    cover(canvas.marked(Mark::SelfLit), box, [&](Vec at) {
        const float in = within_lancet(at, foot, half, upright);
        if (in < 0) return Color{};
        if (in < 1) return kInk;
        return in < 2.6F && whole(at.y) % 5 != 0 ? kPine : glass_at(at);
    });
}

void draw_great_window(const Canvas& canvas) {
    const Canvas glass = canvas.marked(Mark::SelfLit);
    draw_lancet(canvas, kWindowFoot, 22, 36);
    stand(glass, kSaint, kWindowFoot - Vec{0, 2});
    cover(glass, box_around(kDaub - Vec{13, 13}, kDaub + Vec{13, 30}), [](Vec at) {
        const float out = length(at - kDaub);
        const float stroke = noise({out * 0.7F, at.x / 9}, 2);
        if (out < 9.5F + 1.5F * noise(at * 0.4F, 1)) return shade_of(kBloodRamp, 2.1F + 1.2F * stroke);
        const bool drip = std::abs(at.x - kDaub.x) < 9 && at.y > kDaub.y &&
                          at.y < kDaub.y + 6 + 12 * ease_in(scatter(whole(at.x), 6));
        return drip ? kBlood : Color{};
    });
}

// The sun lays the great window down the aisle, head toward you.
void draw_window_on_the_floor(Surface& picture) {
    cover(Canvas{picture, Mark::SelfLit}, Rect{120, 102, 80, 46}, [&](Vec at) {
        const float down = progress(at.y, 102, 148);
        const Vec pane{160 + (at.x - 160) / mix(0.8F, 1.6F, down), kWindowFoot.y - 72 * std::sqrt(down)};
        if (within_lancet(pane, kWindowFoot, 22, 36) < 2 * dither(whole(at.x), whole(at.y))) return Color{};
        Color floor = mix(picture.at(whole(at.x), whole(at.y)), kInk, 0.35F);
        floor = mix(floor, picture.at(whole(pane.x), whole(pane.y)), 0.42F);
        floor.a = kInk.a;
        return floor;
    });
}

void draw_pillar(const Canvas& canvas, float x, float half, int foot) {
    cover(canvas, Rect{whole(x - half - 2), 0, whole(2 * half + 5), foot}, [&](Vec at) {
        const bool collar = at.y > static_cast<float>(foot) - half || std::abs(at.y - 60 + half * 4) < 2;
        const float round = (at.x - x) / (half + (collar ? 2.0F : 0));
        if (std::abs(round) > 1) return Color{};
        return masonry({std::asin(round) * half + x, at.y * 7 / half},
                       3 + (x < 160 ? 1.7F : -1.7F) * round + (collar ? 0.8F : 0));
    });
}

void draw_altar(const Canvas& canvas) {
    cover(canvas, Rect{124, 96, 72, 5}, [](Vec at) { return flagstones(at, at.y < 98 ? 5 : 3); });
    cover(canvas, Rect{138, 83, 44, 14}, [](Vec at) {
        if (at.y < 85) return kBone;
        const bool cloth = std::abs(at.x - 160) < 9 && at.y < 93 + 3 * noise(at.x / 2, 1);
        return cloth ? shade_of(kBloodRamp, 1.6F + noise(at.x / 1.5F, 2)) : masonry(at * 1.5F, 3.2F);
    });
    for (const int x : {141, 146, 174, 179}) stand(canvas, kDeadCandle, {x, 83 + x % 2});
    stand(canvas, kRegister, {116, 100});
}

// A pew from behind, from the aisle's edge out to the wall.
void draw_pew(const Canvas& canvas, int side, float aisle, float top, float height) {
    const Vec end{160 + static_cast<float>(side) * aisle, top};
    const Vec wall{160 + side * 170, top};
    for (const float down : {0.82F, 0.5F, 0.16F})
        draw_beam(canvas, end + Vec{0, height * down}, wall + Vec{0, height * down}, height * 0.36F,
                  4 - 2 * down);
    draw_beam(canvas, end + Vec{0, height + 3}, end - Vec{0, height * 0.4F}, height * 0.3F, 4, End::Pointed);
    draw_snow_cap(canvas, mix(end, wall, 0.3F), mix(end, wall, 0.8F), 1.5F, 4);
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_chamber(canvas, {{92, -20, 136, 116}, {160, 66}, masonry, flagstones, 3.6F});
    draw_great_window(canvas);
    for (const int x : {112, 208}) draw_lancet(canvas, {x, 68}, 6, 22);
    draw_altar(canvas);
    draw_window_on_the_floor(picture);

    for (const int side : {-1, 1}) draw_pillar(canvas, static_cast<float>(160 + side * 80), 7, 104);
    draw_shaft(canvas, {{138, 76}, {182, 76}, {200, 150}, {120, 150}}, {160, 50}, 110, kSkyLight);
    for (const int x : {66, 98, 200, 250}) stand(canvas, kMourner, {x, 103});
    for (const int side : {-1, 1}) draw_pew(canvas, side, 26, 101, 11);
    for (const int x : {52, 84, 114, 268}) stand(canvas, kMourner, {x, 113 + x % 3});
    stand(canvas, kMourner, kTheOneWhoTurns);
    for (const int side : {-1, 1}) {
        draw_pew(canvas, side, 36, 112, 15);
        draw_pillar(canvas, static_cast<float>(160 + side * 138), 12, 140);
        draw_pew(canvas, side, 54, 138, 24);
    }
}

void stir(Frame& frame, const Sight& sight) {
    const float seconds = sight.moment.seconds;
    const float cloud = noise(seconds * 0.25F, 4);
    frame.lighting.ambient = rgb(0x3a3a62);
    frame.lighting.key = {{160, 92}, 88, rgb(0xd8d4ec), 0.85F + 0.2F * cloud};
    frame.add_light({kDaub, 34, kGlare, 0.6F});
    frame.add_light({{160, 96}, 30, kAmber, 0.4F});
    for (const int side : {-1, 1})
        frame.glow().adding().haze(fine(kWindowFoot + Vec{side * 13, -24}), {11, 13},
                                   faded(kCoal, 0.15F + 0.2F * cloud));
    draw_motes(frame, {160, 40}, {160, 130}, 38, seconds);
    // One of the congregation looks round.
    const float wrong = wrong_for(sight);
    if (wrong > 0) {
        const Sprite head = wrong < 2.5F ? Sprite(kHalfTurned) : Sprite(kTurned);
        frame.lit().blit(head, kTheOneWhoTurns - Vec{5, kMourner.h});
        frame.add_light({kTheOneWhoTurns - Vec{0, 12}, 12, kLowSun, 0.6F * progress(wrong, 0, 3)});
    }
}

}  // namespace

const Setting kChapel{paint, stir};

}  // namespace firelight::view::village
