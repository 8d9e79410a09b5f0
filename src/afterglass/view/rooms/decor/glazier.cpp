#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kKiln = sprite<R"(
    .....wih.....
    .....wih.....
    .....iih.....
    .....wih.....
    .....wih.....
    ....xwwih....
    ....wiihh....
    ...xwwwiih...
    ..xwwiwwiih..
    .xwiwwiwiihh.
    .wwwhgggiiih.
    xwihq111qhihh
    wwwh11111hiih
    wiwh11111hihh
    wwwiqqqqqiiih
    eddddddcccccb
    dccbccbbcbbba
    cbbcbg11gbaba
    dccbc1111cbba
    cbbcb1111baaa
)">(kPalette);

constexpr auto kBottles = sprite<R"(
    .6....j....7....j.
    .5...pon..656...A.
    656..pon..6.5..BAz
    754..onm..554..Azy
)">(kPalette);

constexpr auto kRoundel = sprite<R"(
    ...bbb...
    .bb676bb.
    .bA6b6ub.
    bAAbbbuub
    bbbb7bbbb
    bEEbbb55b
    .bEobs5b.
    .bbossbb.
    ...bbb...
)">(kPalette);

constexpr auto kPane = sprite<R"(
    66665
    6EE7D
    6E7ED
    67EED
    6EEDD
    6EDD5
    5DDDD
)">(kPalette);

constexpr auto kWitchBall = sprite<R"(
    .c.
    .c.
    .c.
    765
    654
    543
)">(kPalette);

constexpr auto kUnfinishedGlass = sprite<R"(
    ..kkj..
    .k667j.
    k66765i
    k67655i
    j76556i
    j65564i
    j55644i
    .j544i.
    ..jih..
    ..i.h..
    .i...h.
    ih...ih
)">(kPalette);

constexpr auto kFaceInGlass = sprite<R"(
    .777.
    77077
    77077
    77777
    70707
    70707
    .777.
)">(kPalette);

int glass_stand_of(const Look& look) { return look.second() ? 30 : 26; }

void furnish_glazier(const Fitter& room) {
    room.fix(kKiln, 3, 0);
    room.shelve(28, 6, 19);
    if (room.look.twin) {
        room.fix_upturned(kBottles, 29, 7);
    } else {
        room.fix(kBottles, 29, 2);
    }
    room.fix(kRoundel, 17, 1);
    room.stand(kUnfinishedGlass, glass_stand_of(room.look));
    if (room.look.second()) room.hang(kWitchBall, 13);
    for (int pane = 0; pane < room.look.stock; ++pane) room.stand(kPane, 42 - (2 * pane), -(pane % 2));
    room.leave(kBucket, 18);
}

void stir_glazier(const Stir& room) {
    room.burn({7, 10, 5, 5});
    room.burn({8, 17, 4, 3});
    room.glow({8, 13, 3, 1}, kFlame, room.working ? 0.5F + (0.4F * room.swell(0.8F)) : 0.2F);
    room.firelight({9, 13}, 15);
    room.motes({{29, 2, 18, 4}, {}, faded(kSnow, room.daylight), 2, 1.3F});
}

// The Silvering: the kiln weeps quicksilver, and a face is pressed to the far side of the glass.
void stir_silvering(const Stir& room) {
    const int glass = glass_stand_of(room.look);
    room.paint({glass + 1, 10, 5, 5}, kVoid);
    room.prop(kFaceInGlass, glass + 1, 9);
    room.drip({9, 11}, 2, kFrost, room.working ? 0.9F : 3);
    if (!room.working) return;
    room.burn({7, 11, 5, 4}, true);
    room.motes({{glass, 9, 7, 7}, {}, kSnow, 3, 0.9F});
    room.motes({{17, 2, 28, 7}, {}, kGhost, 3, 1.3F});
}

}  // namespace

const Decor kGlazier{
    {Masonry::Tile, rgb(0x215a60), {12, 12}, kShoot}, furnish_glazier, stir_glazier, stir_silvering};

}  // namespace afterglass::view::rooms
