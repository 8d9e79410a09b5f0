#include "firelight/view/later/village/indoors.hpp"
#include "firelight/view/later/village/scenes.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr Vec kForgeBed{100, 84};
constexpr Vec kNozzle{68, 88};
constexpr Rect kSlateBoard{214, 30, 66, 50};
constexpr Blit kBlackIron{.tint = faded(kInk, 0.6F)};
constexpr Color kChalk = rgb(0xf4f0e4);

constexpr auto kAnvil = sprite<R"(
    ...............55555555555555555555555555544.
    555544444444444kjjjjjjjjjijjjjjjjjiiij0iiiih0
    .0hijjjiiiiiiiijiiiiiiiiiiihiiiiiiihhhhhhhhg0
    ...00hhiiihhhhhihhhhhhhhhhhhhhhhghhhhhggggg0.
    ......000gghhhhihhhhhghhhhhhhhhggggggg00000..
    ..........000ggihhhhhhhhhhhhggggggg000.......
    ..............00ghhhhhhhhggggggg000..........
    .................0hihhhggggggg00.............
    ..................0ihhhgggggg0...............
    ..................0ihhggggggg0...............
    .................0ihhhgggggggg0..............
    ...............0jiihhhggggggggg00............
    .............0jiihhhgg000ggggghhg0...........
    ............0jihhhgg00...00ggggggg0..........
    ..........eff0000000feeeeee00000000dc........
    .........effeeeffeeeeddeeeddddeddddccb.......
    .........deddeeddeeddddddddcdddcccccba.......
    .........eddcdddcddccdcccbcccbccbbabba.......
    .........edcbddcbdccbdccbbcbbacbbaabaa.......
    .........jjiiiijiiihhhihhhhhgghggggggg.......
    .........hhhhgggggggggggggg00000000000.......
    .........edcbddcbdccbccbbacbbabbbaabaa.......
    .........eddbdcdbdcbbcccbacbaabbaaaba0.......
    .........dedbdccbccbacbcbabbbabbaa0aa0.......
    ........eddcbddcacdcbccbbabcbababa0aaa0......
    .......eddcbddcbadccbbcbaacbbabbaaa0aaa0.....
    ......ddcbaaccbaaccbaabba0abba0aaa00.0aa0....
)">(kPalette);

constexpr auto kTongs = sprite<R"(
    ..ji...
    .j..h..
    .j..h..
    ..jh...
    ..kh...
    .j..h..
    .j..h..
    .i..h..
    .i..g..
    i...g..
    i....g.
    i....g.
    i....g.
    h....g.
    h....g.
    h.....g
    h.....g
)">(kPalette);

constexpr auto kHammer = sprite<R"(
    ...ec...
    ...ec...
    ...db...
    ...db...
    ...eb...
    ...db...
    ...db...
    ...db...
    ...db...
    kjjiiihh
    jihhhhgg
    ihhgggg0
)">(kPalette);

constexpr auto kShoe = sprite<R"(
    ..kjih..
    .jh..hh.
    jh....hg
    j0....0g
    jh....hg
    .i....g.
    ji....hg
)">(kPalette);

constexpr auto kNailKeg = sprite<R"(
    .....k..j.......
    ..j..j.i..k.j...
    ...ikijhjij.i.h.
    ..jihjhihjhihh..
    .edkhijhighgihb.
    .eeddddccccbbba.
    .jjiiihhhhggggg.
    eedbedcbccabbaa0
    edcbddcbccabbaa0
    edcbddcbcbabbaa0
    edcbddcbccabbaa0
    ddcbdccbcbabaaa0
    .jiiihhhhgggggg.
    .dcbdccbcbabaa0.
    ..cbbcbbbaaaa0..
)">(kPalette);

constexpr auto kFlint = sprite<R"(
    .5j.
    jihg
    .gg0
)">(kPalette);

constexpr Palette kChalked = kPalette.with({{'w', kChalk}, {'v', kAsh}});

constexpr auto kFourWays = sprite<R"(
    ..wwwwvwwww...........wwwwwvwwwwwww...
    ..w.......w...........w.....w.....w...
    ..w..v.v..w...........w.....w.....v...
    ..v..v.v..w...........v.....w.....w...
    ..w..v.v..v...........w.....v.....w...
    ..w..v.v..w...........wwwvwwwwwwvww...
    ..w......ww...........w.....w.....w...
    ..w..v.v..w...........w.....w.....w...
    ..w..v.v..w...........w.....w.....v...
    ..v..v.v..w...........v.....v.....w...
    ..w..v.v..v..........wwwwwvwwwwwwwww..
    ..w.......w...........................
    .wwwvwwwwwww..........................
    ......................................
    ......................................
    ......................................
    ......................................
    ......................................
    ......................................
    wwwwvwwwwwwww.........................
    .w....w....w..........................
    .w....w....w..........................
    .v....w....w..............wwwwvwwwwwww
    .w..w.v.w..w.............w..........w.
    .w..w.w.w..v............w...www....w..
    .w....w....w...........v....w.w...v...
    .w....w....w..........w..........w....
    .wwwvwwwwwww.........wwwwwvwwwwww.....
    .w.........w..........................
)">(kChalked);

// Heaped with kindling that never caught.
void draw_snowed_coals(const Canvas& canvas) {
    draw_drift(canvas, kForgeBed + Vec{-3, 3}, {30, 18}, 3.2F);
    for (int stick = 0; stick < 7; ++stick) {
        const Vec foot = kForgeBed + Vec{stick * 6 - 18, 2};
        draw_beam(canvas, foot, foot + Vec{22 * scatter(stick, 7) - 11, -11 - 9 * scatter(stick, 2)}, 2.6F,
                  3);
    }
    draw_drift(canvas, kForgeBed + Vec{10, 4}, {24, 10}, 3.8F);
    draw_drift(canvas, kForgeBed + Vec{-14, 4}, {19, 8}, 4.2F);
}

void draw_forge(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    canvas.polygon({{134, 0}, {142, 0}, {150, 56}, {148, 108}, {134, 116}}, faded(kVoid, 0.45F));
    cover(canvas, Rect{68, 50, 66, 40}, [](Vec at) { return masonry(at, 0.6F + (at.y - 50) / 26); });
    draw_snowed_coals(canvas);
    cover(canvas, Rect{62, 88, 78, 29}, [](Vec at) {
        const bool ash_pit = length({at.x - 101, (at.y - 117) * 0.8F}) < 14;
        return ash_pit ? kVoid : masonry({at.x * 1.3F, at.y * 1.3F}, at.y < 93 ? 5.2F : 3.7F);
    });
    for (const int x : {62, 132})
        cover(canvas, Rect{x, 52, 8, 36}, [](Vec at) { return masonry(at * 1.3F, 3.9F); });
    cover(canvas, {{80, 0}, {122, 0}, {124, 20}, {142, 48}, {60, 48}, {78, 20}}, [](Vec at) {
        const float soot = recoil(std::abs(at.x - 101), 46) * (0.5F + noise({at.x / 3, at.y / 20}, 2));
        return masonry(at * 1.3F, 4.7F - 2.6F * soot);
    });
    draw_beam(canvas, {56, 51}, {146, 51}, 7, 3.8F);
    draw_icicles(canvas, {70, 55}, {132, 55}, 13);
    draw_snow_cap(canvas, {76, 88}, {126, 88}, 3, 4.5F);
    draw_shaft(canvas, {{88, 55}, {114, 55}, {124, 86}, {78, 86}}, {101, 44}, 70, kSkyLight);
    draw_dusting(canvas, {104, 121}, {46, 7});
}

void draw_last_order(const Canvas& canvas) {
    const Vec corner = kSlateBoard.corner();
    canvas.fill({kSlateBoard.x, kSlateBoard.y, kSlateBoard.w + 3, kSlateBoard.h + 4}, faded(kVoid, 0.5F));
    cover(canvas, kSlateBoard,
          [](Vec at) { return shade_of(kFieldstone, 0.7F + noise({at.x / 9, at.y / 4}, 3)); });
    for (const int y : {0, kSlateBoard.h})
        draw_beam(canvas, corner + Vec{-2, y}, corner + Vec{kSlateBoard.w + 2, y}, 4, 4.3F);
    for (const int x : {0, kSlateBoard.w})
        draw_beam(canvas, corner + Vec{x, 0}, corner + Vec{x, kSlateBoard.h}, 4, 4.1F);
    canvas.blit(kFourWays, corner + Vec{14, 10});
    for (const Vec done : {Vec{20, 16}, Vec{42, 15}, Vec{20, 34}})
        canvas.limb(corner + done + Vec{-9, 6}, corner + done + Vec{9, -6}, 0.6F, 0.9F, kMeat);
}

void paint(Surface& picture) {
    const Canvas canvas(picture, Mark::Scenery);
    draw_chamber(canvas, {{10, 4, 284, 102}, {190, 56}, masonry, flagstones, 3});
    draw_beam(canvas, {0, 16}, {320, 16}, 9, 3);
    draw_forge(picture);
    draw_last_order(canvas);
    cover(canvas, Rect{152, 36, 55, 32}, [](Vec at) { return boards(at, at.y > 66 ? 2 : 4.6F); });
    draw_beam(canvas, {150, 37}, {208, 37}, 4, 3.4F);
    for (const int x : {155, 176}) canvas.blit(kTongs, {x, 40}, kBlackIron);
    for (const int x : {165, 186}) canvas.blit(kHammer, {x, 40}, kBlackIron);
    for (const int y : {39, 48, 57}) canvas.blit(kShoe, {197, y + 1}, kBlackIron);
    draw_sun_patch(picture, {{298, 108}, {316, 122}, {150, 142}, {132, 114}}, {300, 114}, 330);
    draw_winter(canvas.marked(Mark::SelfLit).clipped({299, 42, 18, 70}), {312, 56}, 74, 4.2F);
    draw_dusting(canvas.marked(Mark::SelfLit), {308, 112}, {22, 9});
    draw_beam(canvas, {297, 109}, {297, 40}, 4, 4.6F);
    draw_beam(canvas, {318, 126}, {318, 36}, 6, 3);
    draw_beam(canvas, {294, 42}, {320, 39}, 6, 3.6F);
    draw_shaft(canvas, {{299, 46}, {299, 108}, {150, 140}, {132, 114}}, {304, 76}, 190);
    canvas.polygon({{168, 118}, {196, 126}, {140, 134}, {118, 121}}, faded(kVoid, 0.5F));
    stand(canvas.marked(Mark::SelfLit), kAnvil, {180, 124}, {.flip = true});
    for (const Vec keg : {Vec{236, 113}, Vec{254, 116}, Vec{272, 112}}) {
        draw_shadow_under(canvas, keg - Vec{4, 0}, 11);
        stand(canvas, kNailKeg, keg);
    }
    for (int nail = 0; nail < 26; ++nail) {
        const Vec at{mix(208, 290, scatter(nail, 1)), mix(116, 132, scatter(nail, 2))};
        canvas.line(at, at + Vec{3, 3 * scatter(nail, 3) - 1}, kIron);
        canvas.plot(at, kBone);
    }
    for (int flint = 0; flint < 10; ++flint)
        canvas.blit(kFlint, {mix(66, 150, scatter(flint, 4)), mix(116, 126, scatter(flint, 5))});
    for (const int x : {22, 46}) draw_beam(canvas, {x, 122}, {x + 2, 94}, 4, 3.4F);
}

// Two boards hinged at the nozzle, with pleated leather between.
void draw_bellows(const Canvas& canvas, float breath) {
    constexpr int kPleats = 6;
    const Vec hinge = kNozzle - Vec{10, 0};
    const auto rib = [&](float share, float reach) {
        return hinge + rotated({-reach, 0}, mix(-0.16F, 0.16F + 0.42F * breath, share));
    };
    for (int pleat = 0; pleat < kPleats; ++pleat) {
        const float low = static_cast<float>(pleat) / kPleats;
        const float fold = low + 0.5F / kPleats;
        const Vec crease = rib(fold, 38 + 4 * breath);
        canvas.polygon({hinge, rib(low, 44), crease}, kFlush);
        canvas.polygon({hinge, crease, rib(low + 1.0F / kPleats, 44)}, kClot);
    }
    draw_beam(canvas, hinge + Vec{0, 2}, rib(0, 52), 4, 4.2F);
    draw_beam(canvas, hinge - Vec{0, 1}, rib(1, 54), 4, 5);
    canvas.limb(hinge, kNozzle, 3.2F, 1.5F, kIron);
    canvas.line(hinge - Vec{0, 3}, kNozzle - Vec{0, 2}, kAsh);
    draw_chain(canvas, {12, 20}, {12 - 8 * breath, 56}, rib(1, 48));
}

void stir(Frame& frame, const Sight& sight) {
    constexpr float kBreathSeconds = 4.2F;
    const Canvas canvas = frame.lit();
    const float seconds = sight.moment.seconds;
    frame.lighting.ambient = rgb(0x464a6c);
    frame.lighting.key = {{226, 92}, 88, rgb(0xffd8b0), 1.15F};
    frame.add_light({kForgeBed, 46, kSnow, 0.7F});
    frame.add_light({{36, 86}, 32, kLowSun, 0.75F});
    // The bellows draw a slow breath, and let it go.
    const float cycle = fraction(std::max(0.0F, wrong_for(sight)) / kBreathSeconds);
    draw_bellows(canvas, ease(progress(cycle, 0, 0.55F)) - ease(progress(cycle, 0.68F, 0.9F)));
    const float puff = progress(cycle, 0.7F, 1);
    for (int wisp = 0; wisp < 5; ++wisp) {
        const Vec at = kNozzle + Vec{10, -6} + Vec{14 + 9 * wisp, -8 - 14 * scatter(wisp)} * ease_out(puff);
        canvas.haze(at, Vec{6, 5} * (1 + puff), faded(kSnow, 0.7F * arch(puff)));
    }
    const float sway = 2 * wave(seconds, 0.23F);
    draw_chain(canvas, {306, 20}, {306, 44}, {306 + sway, 72});
    draw_motes(frame, {101, 55}, {101, 80}, 18, seconds * 2);
}

}  // namespace

const Setting kSmithy{paint, stir};

}  // namespace firelight::view::village
