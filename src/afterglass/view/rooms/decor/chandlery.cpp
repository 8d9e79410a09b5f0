#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kTaperRail = sprite<R"(
    .h...............h.
    jjjjjjjjjjjjjjjjjji
    .d.d..d.d..d.d..d.d
    .f.f..v.v..f.f..v.v
    .f.f..v.v..f.f..v.v
    .f.f..k.k..f.f..k.k
    .f.e..k.k..e.f..k.k
    .e......j....e..j..
)">(kPalette);

constexpr auto kWaxVat = sprite<R"(
    xwvvvfvvvuwi
    .wkkwwkwiih.
    .wkwwwkiiih.
    .xwwwwiiihh.
    ..wiiiihhh..
    .cb.1111.ba.
    dcb111111cba
)">(kPalette);

constexpr auto kDippingRack = sprite<R"(
    ....d....
    jjjjjjjji
    .d.d.d.d.
    .f.f.f.f.
    .f.f.f.f.
    .v.v.v.v.
)">(kPalette);

constexpr auto kSkep = sprite<R"(
    ..kkj..
    .jjiih.
    .kkkjj.
    jjjiiih
    kkk1jji
    hihhhhg
    .h...g.
)">(kPalette);

constexpr auto kWaxBench = sprite<R"(
    jjjjjjjjjjjjjjjji
    hfhhhhhhhfhhhhhhg
    ie.......e.....ih
    ih.............ih
)">(kPalette);

constexpr auto kPillarCandle = sprite<R"(
    a.
    fe
    fe
    fe
    ed
)">(kPalette);

constexpr auto kWaxFingers = sprite<R"(
    ....f........
    .f..f.....f..
    .f..f..f..f..
    .f.fe..f..f.f
    .fefe..fe.fef
    fefeed.fefeed
    feeeeddeeeedd
)">(kPalette);

constexpr std::array kWaxHandsAt{3, 32};

void furnish_chandlery(const Fitter& room) {
    room.hang(kTaperRail, 0);
    room.hang(kTaperRail, 29);
    room.stand(kWaxVat, 18);
    if (room.look.twin) {
        for (const int x : kWaxHandsAt) room.leave(kWaxFingers, x);
        return;
    }
    room.stand(kWaxBench, 31);
    for (int candle = 0; candle < room.look.stock; ++candle)
        room.stand(rows_of(kPillarCandle, 0, kPillarCandle.h - (candle % 3)), 32 + (3 * candle), kWaxBench.h);
    room.stand(kSkep, 2);
    room.stand(room.look.second() ? Sprite(kSkep) : kCrate, 10);
}

void dip_tapers(const Stir& room) {
    const int lowered = room.working ? 5 + room.swing(0.25F, 2.4F) : 3;
    room.paint({24, 0, 1, lowered}, kAsh);
    room.prop(kDippingRack, 20, lowered);
}

void stir_chandlery(const Stir& room) {
    room.burn({21, 17, 6, 3});
    room.firelight({24, 17}, 12);
    dip_tapers(room);
    room.drip({8, 8}, 19, kFlame, 2.3F);
    room.drip({42, 8}, 15, kFlame, 3.1F);
    room.motes({{2, 11, 7, 3}, {2, -1}, faded(kAmber, room.daylight), 2, 1.1F});
}

// The Wick Room: the wax runs to the ceiling, and has grown fingers there.
void stir_wick_room(const Stir& room) {
    dip_tapers(room);
    room.drip({8, 12}, 2, kBone, 2.7F);
    room.drip({37, 12}, 2, kBone, 3.4F);
    if (!room.working) return;
    room.burn({21, 17, 6, 3});
    for (const int hand : kWaxHandsAt) {
        for (const Rect tip : {Rect{hand + 1, 7, 1, 2}, Rect{hand + 4, 8, 1, 2}, Rect{hand + 10, 7, 1, 2}})
            room.glow(tip, kGhost, 0.3F + (0.5F * engine::noise(room.seconds * 4, tip.x)));
    }
}

}  // namespace

const Decor kChandlery{
    {Masonry::Planks, rgb(0x6a4628), {24, 13}, kFlame}, furnish_chandlery, stir_chandlery, stir_wick_room};

}  // namespace afterglass::view::rooms
