#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kFurnace = sprite<R"(
    .....cbbbba.....
    .....cbdbba.....
    ....cbbbbbaa....
    ...ccbbbbbbaa...
    ..cdbbbdbbbdaa..
    .ccbbbbbbbbbaaa.
    ddccccccccccbbba
    .b111111111111a.
    .b111111111111a.
    .b1g11111111g1a.
    .bgggg1111gggga.
    .bqqgqqggqqgqqa.
    .bqrqqrqqrqqrqa.
    dcrsrtsrstrsrrcb
    dddcddcdcccdccbb
    cbbcbbbcbbbbbbaa
    dccbdc1111cbccba
    bbbcb111111bbbaa
    dcbdc11qq11cbcba
    cbbbb1qrrq1bbbaa
)">(kPalette);

constexpr auto kBellowsFull = sprite<R"(
    kj......
    .jjj....
    .hwjjj..
    .whwwjji
    .hwhhhcc
    .jjjjjih
    .h....h.
    .h....h.
    .h....h.
)">(kPalette);

constexpr auto kBellowsSpent = sprite<R"(
    ........
    ........
    kjj.....
    .hjjjjji
    .hwhwhcc
    .jjjjjih
    .h....h.
    .h....h.
    .h....h.
)">(kPalette);

constexpr auto kAnvil = sprite<R"(
    6777666665.
    ..555444443
    ...443333..
    ....433....
    ..5443332..
    ..jjjiiih..
    ..jijihih..
    .jiihihhhg.
)">(kPalette);

constexpr auto kToolRail = sprite<R"(
    iiiiiiiiiiiiiiiiiih
    .j...d.d..e.e...7..
    .j...d.d..d.d...7..
    .j....d...cdc...6..
    edc..d.c........6..
    dcb..c.c.......kuj.
    ................i..
)">(kPalette);

constexpr auto kTrough = sprite<R"(
    j5665445h
    jjiijiiih
    cbbbbbbba
    .ih...hg.
)">(kPalette);

void furnish_forge(const Fitter& room) {
    room.fix(kFurnace, 7, 0);
    room.stand(kAnvil, 25);
    room.fix(kToolRail, 26, 2);
    room.stand(room.look.second() ? Sprite(kBarrel) : kTrough, 38);
    if (!room.look.twin) return;
    room.fix(kIcicles, 9, 7);
    room.hang(kHook, 44);
}

void work_bellows(const Stir& room) {
    room.prop(room.working && room.swell(0.6F) > 0.5F ? kBellowsSpent : kBellowsFull, 0, 11);
}

void stir_forge(const Stir& room) {
    const int tall = room.working ? 5 + room.swing(0.6F, 2) : 3;
    room.burn({9, 14 - tall, 12, tall});
    work_bellows(room);
    room.firelight({15, 12}, 24);
    room.motes({{10, 11, 10, 2}, {1, -6}, kAmber, 3, 0.8F});
    if (!room.working) return;
    room.glow({28, 11, 4, 1}, kEmber, 0.6F + (0.4F * room.swell(1.2F)));
    room.motes({{29, 10, 2, 1}, {5, -5}, kFlame, 2, 0.45F});
}

// The Cold Forge: it is choked with ice, and the bellows breathe by themselves.
void stir_cold_forge(const Stir& room) {
    room.prop(room.swell(room.working ? 0.6F : 0.15F) > 0.5F ? kBellowsSpent : kBellowsFull, 0, 11);
    if (!room.working) return;
    room.burn({9, 9, 12, 5});
    room.glow({27, 11, 6, 1}, kGhost, 0.4F + (0.5F * room.swell(1.2F)));
    room.motes({{29, 10, 2, 1}, {5, -6}, kSnow, 3, 0.6F});
}

}  // namespace

const Decor kForge{
    {Masonry::Brick, rgb(0x3b2a36), {16, 12}, kEmber}, furnish_forge, stir_forge, stir_cold_forge};

}  // namespace afterglass::view::rooms
