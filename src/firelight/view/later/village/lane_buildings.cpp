#include "firelight/view/later/village/lane_buildings.hpp"

#include "firelight/view/later/village/house.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view::village {
namespace {

constexpr auto kSpire = sprite<R"(
    .......g.......
    .......g.......
    .....ggggg.....
    .......g.......
    .......g.......
    .......5.......
    ......541......
    ......541......
    ......531......
    .....55321.....
    .....54321.....
    .....54221.....
    ....5543211....
    ....54h3211....
    ....5432211....
    ...554322g11...
    ...54h32g211...
    ..55443322211..
    .5544433332221.
    4.30300003003.2
    ..jiiiihhhhgg..
    ..jii00000hgg..
    ..ji00ded00gg..
    ..ji00edc00gg..
    ..ji0eddcb0gg..
    ..ji0ddcbb0gg..
    ..ji000b000gg..
    .5544444333322.
)">(kPalette);

constexpr auto kLancet = sprite<R"(
    ...i...
    ..i0h..
    .i0o0h.
    .i2on1h
    i02t210
    i0tus10
    i02s210
    i0323g0
    i021210
    4443333
)">(kPalette);

constexpr auto kChapelDoor = sprite<R"(
    ..iihh..
    .i0000h.
    i0baba0h
    i0baba0h
    i0gggg0h
    i0baba0h
    i0baba0h
    i0baba0h
)">(kPalette);

constexpr auto kGrave = sprite<R"(
    ..5..
    .4g4.
    ggggg
    ..g..
    ..g..
    .3g33
)">(kPalette);

constexpr auto kFlameCrest = sprite<R"(
    ....e...
    ...ed...
    ...edc.d
    .e.efdcc
    .deffedc
    .defeedb
    .cdeedcb
    ..ccdcb.
)">(kPalette);

constexpr auto kRoofBeasts = sprite<R"(
    .aa..............aa.
    aaaaa..........aaaaa
    a.aaaa........aaaa.a
    ....aaa......aaa....
    .....aaa....aaa.....
    ......aaa..aaa......
    .......aaaaaa.......
    ........aaaa........
)">(kPalette);

constexpr auto kAnvil = sprite<R"(
    ..555555544.
    jjjjiiiiiihh
    ..hiihhhhhg.
    .....hhgg...
    ....ihhggg..
    ...ihhggggg.
    ...dccbbbba.
    ...dcbcbaba.
    ...ccbcbaba.
)">(kPalette);

constexpr auto kHorseshoe = sprite<R"(
    jj.ii
    j...i
    j...h
    ij.ih
    .ihh.
)">(kPalette);

constexpr auto kWellHead = sprite<R"(
    ..............5554.............
    ...........5555544433..........
    ........555555444443332........
    .....5555554444444333332222....
    ..555555444454444333333332222..
    .55544444444443443333323222222.
    4443433a334aa33a3a322aa22a22a21
    .a4baa4abaa3aaaa3aaaa2aaaa2aa1.
    ..4.dca4...3.....3....2.cb2....
    ....dca................acb.....
    ....dca................acb.....
    ...addddddeefefefeddddddcbhhh..
    ...abccbbbcdededdcbbbbbbba..h..
    ....dca......e.........acb..hgg
    ....dca......d.........acb.....
    ....dca......e.........acb.....
    ....dca....555.........acb.....
    ....dca..55jii4..544...acb.....
    ....dca.5jiihhg45jihg..acb.....
    ....dc55jihhgg5jiihhgg4acb.....
    ..55eeeddddddddddcccccccbb44...
    ..abb0000#####j##0000bbbbaaa...
    .55554454443j443343333h3332222.
    .jjiigiiihgihihghhhhghhggg0gg1.
    .jiihgihhhghjhhghhhgghghgg0gg0.
    .gggggggggg0h0000000000i000000.
    .jigjiiihgiijhghhhhgghggh0ggg0.
    .iigiihhhgihhhghhhggghggg0ggg0.
    .gggggg0000000000000000000000..
    .jiiigiihhgihhhghhggg0gggg0gg0.
    .iihhgihhhghhhgghgggg0gggg0gg0.
    ..hhgghhggghggg0ggggg0ggg00g0..
)">(kPalette);

constexpr auto kWatchBell = sprite<R"(
    ..g..
    .jih.
    .jhg.
    jihgg
    ..g..
)">(kPalette);

constexpr House kChapelNave{{113, 61, 22, 17}, 14, {14, -4}, masonry, 2.7F, 3.3F};
constexpr House kHallAisles{{154, 57, 60, 16}, 13, {-7, -3}, boards, 3, 2.1F};
constexpr House kHallLoft{{169, 35, 30, 38}, 17, {-6, -2}, boards, 3, 2.2F};
constexpr House kInnHouse{{224, 69, 36, 35}, 19, {-15, -7}, half_timber, 2.5F, 2.6F, 5.5F};
constexpr House kSmithyShed{{68, 95, 36, 17}, 11, {20, -6}, masonry, 2, 2.7F, 5};
constexpr House kCottageHouse{{272, 114, 44, 24}, 21, {-24, -9}, logs, 2.5F, 2.5F, 8};

void draw_outlying_houses(const Canvas& canvas) {
    for (const House& house : {House{{272, 72, 15, 9}, 8, {-9, -2}, logs, 4, 2},
                               House{{294, 78, 18, 11}, 9, {-11, -3}, logs, 4, 2, 5},
                               House{{14, 74, 16, 8}, 8, {10, -2}, logs, 4, 2, 4.5F}}) {
        draw_house_shadow(canvas, house);
        draw_house(canvas, house);
        canvas.fill({house.front.x + 6, house.front.y + 2, 3, 4}, kVoid);
    }
}

void draw_chapel(const Canvas& canvas) {
    for (const Vec grave : {Vec{82, 78}, Vec{89, 77}, Vec{95, 80}}) stand(canvas, kGrave, grave);
    cover(canvas, Rect{101, 46, 11, 32}, [](Vec at) { return masonry(at * 2.7F, 4 - (at.x - 101) / 6); });
    canvas.blit(kSpire, {99, 19});
    canvas.fill({105, 55, 2, 5}, kVoid);
    draw_drift(canvas, {104, 78}, {10, 4}, 3.6F);
    draw_house(canvas, kChapelNave);
    canvas.blit(kLancet, {121, 57});
    canvas.blit(kChapelDoor, {120, 69});
}

void draw_hall(const Canvas& canvas) {
    draw_drift(canvas, {184, 77}, {56, 10}, 3.7F);
    stand(canvas, kRoofBeasts, kHallLoft.ridge() + Vec{0, -1});
    draw_house(canvas, kHallAisles);
    draw_house(canvas, kHallLoft);
    stand(canvas, kFlameCrest, kHallLoft.ridge() + Vec{0, 25});
    canvas.fill(kHallDoor.grown(1), kVoid);
    for (const int x : {173, 195}) draw_beam(canvas, {x, 73}, {x, 50}, 3, 3.4F);
    for (const int x : {160, 205}) canvas.fill({x, 60, 3, 7}, kVoid);
    draw_beam(canvas, {171, 50}, {197, 50}, 3, 3.8F);
}

void draw_inn(const Canvas& canvas) {
    draw_chimney(canvas, {246, 46, 7, 16});
    draw_house(canvas, kInnHouse);
    draw_dead_window(canvas, {231, 72, 7, 7});
    draw_dead_window(canvas, kInnWindow);
    draw_dead_window(canvas, {248, 90, 7, 7});
    canvas.fill({230, 88, 13, 16}, kWeathered[2]);
    canvas.fill({231, 89, 11, 15}, kVoid);
    cover(canvas, {{242, 89}, {238, 91}, {238, 103}, {242, 104}},
          [](Vec at) { return boards(at * 4, 3.6F); });
    draw_drift(canvas, {233, 104}, {7, 3}, 2.9F);
    canvas.line(kInnSignHook + Vec{-6, -1}, kInnSignHook + Vec{12, -1}, kInk);
    canvas.line(kInnSignHook + Vec{5, -1}, kInnSignHook + Vec{11, -5}, kInk);
}

void draw_smithy(const Canvas& canvas) {
    draw_chimney(canvas, {68, 73, 9, 20});
    draw_house(canvas, kSmithyShed);
    canvas.fill({75, 97, 23, 15}, kVoid);
    canvas.fill({91, 104, 7, 8}, kFieldstone[1]);
    draw_beam(canvas, {72, 96}, {101, 96}, 3, 3.8F);
    for (const int x : {74, 99}) draw_beam(canvas, {x, 111}, {x, 97}, 3, 3.6F);
    stand(canvas, kAnvil, {84, 112});
    stand(canvas, kHorseshoe, {86, 94});
}

void draw_cottage(const Canvas& canvas) {
    draw_chimney(canvas, {276, 82, 7, 12});
    draw_house(canvas, kCottageHouse);
    draw_dead_window(canvas, {279, 118, 12, 10});
    canvas.fill({298, 117, 13, 20}, kVoid);
    cover(canvas, Rect{299, 118, 11, 19}, [](Vec at) { return boards(at * 2.5F, 3.2F); });
    canvas.plot(301, 128, kAsh);
    canvas.fill({292, 104, 4, 5}, kVoid);
    draw_drift(canvas, {307, 138}, {13, 7}, 2.7F);
    draw_beam(canvas, {232, 139}, {250, 137}, 3, 3.6F, End::Splintered);
    draw_beam(canvas, {246, 145}, {226, 146}, 3, 3.4F, End::Splintered);
}

void draw_well(const Canvas& canvas) {
    canvas.polygon({{146, 131}, {174, 127}, {212, 143}, {196, 149}, {176, 145}}, kLongShadow);
    stand(canvas, kWellHead, {160, 131});
    draw_drift(canvas, {148, 131}, {10, 4}, 4);
    draw_drift(canvas, {170, 131}, {11, 3}, 2.8F);
}

void draw_gate(const Canvas& canvas) {
    canvas.polygon({{0, 138}, {62, 137}, {104, 162}, {30, 166}, {0, 152}}, kLongShadow);
    for (int x = -2; x < 14; x += 5)
        draw_beam(canvas, {x, 138}, {x, 100 + 5 * scatter(x)}, 5, 2.6F, End::Pointed);
    for (int x = 19; x < 54; x += 5)
        draw_beam(canvas, {x, 137}, {x, 102 + 2 * scatter(x)}, 5, x == 34 ? 2.4F : 3, End::Pointed);
    canvas.line({36, 108}, {36, 136}, kSnowRamp[6]);
    for (const int x : {14, 58}) draw_beam(canvas, {x, 139}, {x, 88}, 6, 3);
    draw_beam(canvas, {6, 90}, {66, 90}, 5, 2.8F);
    draw_beam(canvas, {16, 101}, {25, 92}, 3, 2.6F);
    draw_beam(canvas, {56, 101}, {47, 92}, 3, 2.6F);
    draw_icicles(canvas, {7, 92}, {66, 92}, 7);
    draw_snow_cap(canvas, {5, 87}, {66, 87}, 4, 4.6F);
    canvas.blit(kWatchBell, {34, 93});
    draw_beam(canvas, {10, 121}, {62, 120}, 5, 4.4F);
    for (const int x : {22, 48}) canvas.fill({x, 117, 2, 8}, kSoot);
    draw_snow_cap(canvas, {11, 118}, {61, 117}, 1.5F, 4);
    draw_beam(canvas, {64, 140}, {69, 121}, 5, 2.7F, End::Splintered);
    draw_beam(canvas, {69, 141}, {80, 131}, 4, 2.7F, End::Splintered);
    for (const int x : {6, 32, 64}) draw_drift(canvas, {x, 139}, {19, 6}, 2.7F);
}

}  // namespace

void draw_lane_buildings(const Canvas& canvas) {
    for (const House& house : {kChapelNave, kHallAisles, kInnHouse, kSmithyShed, kCottageHouse})
        draw_house_shadow(canvas, house);
    draw_outlying_houses(canvas);
    draw_hall(canvas);
    draw_chapel(canvas);
    // The air between pales what is far off.
    cover(canvas, Rect{0, 0, kRoom.w, 96},
          [](Vec at) { return faded(kSnowRamp[3], 0.16F * arch(progress(at.y, 30, 96))); });
    draw_inn(canvas);
    draw_smithy(canvas);
    draw_well(canvas);
    draw_cottage(canvas);
    draw_gate(canvas);
}

}  // namespace firelight::view::village
