#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kChimney = sprite<R"(
    ....cddcddccb....
    ....bcbbcbbba....
    ...cdccbddccbb...
    ...bbcbbbcbbba...
    ..cddcbdccbdccb..
    ..bcbbbcbbbbbba..
    kkjjjjjjjjjjjjjji
    .hihhhihhhhhihhg.
    .dcba1111111abcb.
    .cca111111111abb.
    .bb11111111111ba.
    .dc1g1111111g1cb.
    .ccggg11111gggbb.
    .bbggggggggggqba.
    .dcqggqgggqggqcb.
    .ccqqqqqqqqqqqbb.
    .bbqqqqqqqqqqqba.
    .dcqrqqrrrqqrqcb.
    .ccrrihrihhirrbb.
    eddchgihgghighccb
)">(kPalette);

constexpr auto kPot = sprite<R"(
    ...d...
    ...c...
    ..c.c..
    eeddccb
    .cbba1.
    cbbaa11
    .baa11.
)">(kPalette);

constexpr auto kKitchenTable = sprite<R"(
    kkjjjjjjjjjjjji
    .hhhhhhhhhhhhg.
    .ih.........ih.
    .ihhhhhhhhhhih.
    .ih.........ih.
)">(kPalette);

constexpr auto kPans = sprite<R"(
    .b...b.
    .b...c.
    .w...c.
    xww.edc
    wwi.dcb
    .i...b.
)">(kPalette);

constexpr auto kHam = sprite<R"(
    .h..
    .f..
    .wi.
    xwih
    wwih
    wiih
    .sr.
)">(kPalette);

constexpr auto kLoaf = sprite<R"(
    .kkj.
    kjkji
)">(kPalette);

constexpr auto kCheese = sprite<R"(
    ..vv
    uuku
    ukuj
)">(kPalette);

constexpr auto kJug = sprite<R"(
    xw..
    .ww.
    xwih
    wwi.
)">(kPalette);

void furnish_hearth(const Fitter& room) {
    room.fix(kChimney, 30, 0);
    room.stand(kKitchenTable, 14);
    room.hang(kPans, 14);
    if (room.look.second()) {
        fix_window(room, 1, 3);
    } else {
        fix_portrait(room, 0, 2);
    }
    room.leave(kJug, 25, 5);
    if (room.look.twin) {
        room.fix_upturned(kIcicles, 32, 1);
        room.leave(kChair, 14);
        return;
    }
    if (room.look.stock > 0) room.leave(kLoaf, 15, 5);
    if (room.look.stock > 1) room.hang(kHam, 22);
    if (room.look.stock > 2) room.leave(kCheese, 20, 5);
    if (room.look.stock > 3) room.hang(kHam, 27);
    if (room.look.stock > 4) room.leave(kLoaf, 15, 7);
}

void stir_hearth(const Stir& room) {
    const int tall = room.working ? 11 : 8;
    room.paint({33, 12, 11, 7}, faded(kRust, 0.45F));
    room.burn({32, 19 - tall, 13, tall});
    room.prop(kPot, 35, 8);
    if (room.working) room.motes({{35, 10, 7, 1}, {-2, -7}, faded(kSnow, 0.6F), 4, 1.6F});
    room.motes({{34, 15, 9, 2}, {0, -6}, kAmber, 2, 0.9F});
    room.firelight({38, 15}, 22);
}

// The Cold Hearth: its fire hangs from the chimney, and warms nothing.
void stir_cold_hearth(const Stir& room) {
    for (const int x : {33, 37, 41}) room.burn({x, 8, 3, room.working ? 6 : 4}, true);
    if (room.working) room.motes({{34, 12, 9, 2}, {0, 6}, kGhost, 3, 1.6F});
}

}  // namespace

const Decor kHearth{
    {Masonry::Brick, rgb(0x6e4034), {38, 15}, kAmber}, furnish_hearth, stir_hearth, stir_cold_hearth};

}  // namespace afterglass::view::rooms
