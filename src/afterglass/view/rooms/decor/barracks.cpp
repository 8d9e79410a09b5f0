#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kBanner = sprite<R"(
    kjjjjji
    .ssrrq.
    .sururq
    .suuuq.
    .srurq.
    .suuuq.
    .srrrq.
    .sr.rq.
    .s...q.
)">(kPalette);

constexpr auto kSpearRack = sprite<R"(
    .7...7...6e.
    76d.76d..je7
    .d...d...jd6
    .j...j...j.d
    .j...j...j..
    .i...i...i..
    jjjjjjjjjjji
    hihhhihhhihh
    hi...i...i.h
    hj...j...j.h
    hj...j...j.h
    hi...i...i.h
    hi...i...i.h
    hi...i...i.h
    jjjjjjjjjjji
    h..........g
)">(kPalette);

constexpr auto kArms = sprite<R"(
    7...........6
    .7.........6.
    ..7eeeeddd6..
    ...essrffc...
    ...essrfec...
    ...errueec...
    ...dffersc...
    ..k.dferc.j..
    ..jk.dec.ji..
    .h..j.c.i..h.
)">(kPalette);

constexpr auto kHelm = sprite<R"(
    ..s..
    .655.
    67554
    61114
    65144
)">(kPalette);

constexpr auto kButt = sprite<R"(
    ..kkk..
    .kfffj.
    kfsssej
    kfsurej
    kfsrrei
    .jeeei.
    ..jii..
    .i.h.h.
    i..h..h
)">(kPalette);

constexpr auto kSconce = sprite<R"(
    cba
    .i.
    .h.
    .b.
)">(kPalette);

void furnish_barracks(const Fitter& room) {
    room.stand(kSpearRack, 35);
    room.fix(room.dyed(kArms), 18, 0);
    room.hang(room.dyed(kBanner), 0);
    room.hang(room.dyed(kBanner), 11);
    room.fix(kSconce, 8, 6);
    if (room.look.twin) {
        for (const int x : {1, 7, 13}) room.fix_upturned(kHelm, x, 2 + (x % 4));
        return;
    }
    room.stand(room.look.second() ? Sprite(kBarrel) : kButt, 2);
    room.stand(kCrate, 21);
    room.leave(kHelm, 21, 5);
}

void stir_barracks(const Stir& room) {
    room.burn({7, 1, 5, 5});
    room.firelight({9, 4}, 13);
}

// The Watch: empty helms hang in the air, and the spears glint.
void stir_watch(const Stir& room) {
    if (room.working) room.motes({{35, 4, 12, 3}, {}, kFrost, 3, 1.1F});
}

}  // namespace

const Decor kBarracks{
    {Masonry::Ashlar, rgb(0x55525f), {14, 5}, kStraw}, furnish_barracks, stir_barracks, stir_watch};

}  // namespace afterglass::view::rooms
