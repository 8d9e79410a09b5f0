#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kStainedGlass = sprite<R"(
    ......e......
    .....e6d.....
    ....e676d....
    ...e66u66d...
    ..e56uvu65c..
    .e565tut565c.
    .e4343u3434c.
    .dAB43v34FEc.
    .dsAA3u3EEDc.
    .d3333v3333c.
    .dopo3u3AsAc.
    .dnon3t3srsc.
    eeeeddddddccc
)">(kPalette);

constexpr auto kEyeWindow = sprite<R"(
    ......e......
    .....e0d.....
    ....e010d....
    ...e01110d...
    ..e0156510c..
    .e056777650c.
    .e677777776c.
    .d777777777c.
    .d677777776c.
    .d056777650c.
    .d001565100c.
    .d000111000c.
    eeeeddddddccc
)">(kPalette);

constexpr auto kIris = sprite<R"(
    .DED.
    DE0ED
    E000E
    DE0ED
    .DED.
)">(kPalette);

constexpr auto kAltar = sprite<R"(
    .f.........f.
    .e.........e.
    kuj.......kuj
    fffffffffffee
    .efsrrurrrqd.
    .dcsruuurrqb.
    .dcsrrurrrqb.
    edccuquququbb
)">(kPalette);

constexpr auto kArch = sprite<R"(
    55545444.44444443
    54443.......34443
    5443..........443
    543............43
    553............53
)">(kPalette);

constexpr auto kPillar = sprite<R"(
    6554
    .43.
    .53.
    .53.
    .53.
    .43.
    .53.
    .53.
    .53.
    .43.
    .53.
    .53.
    .53.
    5543
    5443
)">(kPalette);

constexpr auto kLancet = sprite<R"(
    ..d..
    .d7c.
    d6u6b
    d5t5b
    dABAb
    dsAsb
    dEFEb
    dddcb
)">(kPalette);

constexpr auto kPew = sprite<R"(
    j....
    jh...
    jh...
    jjjji
    ihhih
    ih.ih
)">(kPalette);

constexpr auto kCenser = sprite<R"(
    .u.
    uvj
    .j.
)">(kPalette);

constexpr std::array kStainedLight{kRose, kRust, kAmber, kFlame, kVerdigris, kGrass};

void furnish_chapel(const Fitter& room) {
    for (const int x : {-1, 32}) room.fix(kArch, x, 0);
    for (const int x : {13, 31}) room.stand(kPillar, x);
    room.fix(room.look.twin ? kEyeWindow : kStainedGlass, 18, 0);
    room.stand(room.dyed(kAltar), 18);
    for (const int x : {5, 38}) room.fix(kLancet, x, 3);
    for (const int x : {1, 7}) room.leave(kPew, x);
    for (const int x : {36, 42}) room.stand(kPew, x);
}

void stir_chapel(const Stir& room) {
    room.sunbeam({21, 6, 10, 1}, 1, kStainedLight);
    for (const int x : {19, 29})
        room.glow({x, 11, 1, 1}, kAmber, 0.7F + (0.3F * engine::noise(room.seconds * 7, x)));
    const int swung = room.swing(0.5F, room.working ? 2.2F : 0.6F);
    for (int y = 1; y < 6; ++y) room.paint({35 + (swung * y / 5), y, 1, 1}, y % 2 == 0 ? kOak : kWood);
    room.prop(kCenser, 34 + swung, 6);
    if (room.working) room.motes({{34, 6, 3, 1}, {1, -5}, faded(kLime, 0.6F), 3, 2.4F});
}

// The Choir: the window is an eye, and it looks about.
void stir_choir(const Stir& room) {
    const int gaze = 22 + engine::nearest(2.4F * engine::wobble(room.seconds * 0.35F));
    room.shine(kIris, gaze, 5, 0.55F);
    if (!room.working) return;
    room.motes({{8, 14, 32, 2}, {0, -11}, kFrost, 6, 3});
}

}  // namespace

const Decor kChapel{
    {Masonry::Ashlar, rgb(0x3d4277), {24, 7}, kFrost}, furnish_chapel, stir_chapel, stir_choir};

}  // namespace afterglass::view::rooms
