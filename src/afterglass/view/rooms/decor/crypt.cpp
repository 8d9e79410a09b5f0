#include "afterglass/view/rooms/decor/props.hpp"
#include "afterglass/view/rooms/places.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kSlab = sprite<R"(
    feeeeeeeedd
    .1aaaaaaa1.
    .cb.....cb.
    dccb...dccb
)">(kPalette);
static_assert(kSlab.h == kSlabHeight);

constexpr auto kOpenTomb = sprite<R"(
    ........fe.
    .....ffedc.
    ..ffedcb...
    ffdc00000ed
    .c0000000b.
    .dcbdcdbcb.
    ddccccccccb
)">(kPalette);

constexpr auto kOssuary = sprite<R"(
    .ccbbb.
    c1eed1a
    ceeddca
    ce0d0ca
    cedddca
    c1dcc1a
    c1d1c1a
)">(kPalette);

constexpr auto kTombArch = sprite<R"(
    ...44433...
    .443111332.
    43111111132
    41111111112
    31111111112
    31111111112
    31111111112
    31111111112
    31111111112
    31111111112
    31111111112
)">(kPalette);

constexpr auto kVotives = sprite<R"(
    ..f..
    f.f..
    e.e.f
    ededd
)">(kPalette);

void furnish_crypt(const Fitter& room) {
    for (const int middle : kSlabs) room.fix(kTombArch, middle - (kTombArch.w / 2), 9);
    for (const int y : {1, 8}) {
        if (room.look.twin) {
            room.fix_upturned(kOssuary, 41, y);
        } else {
            room.fix(kOssuary, 41, y);
        }
    }
    for (const int middle : kSlabs) {
        room.stand(room.look.twin ? Sprite(kOpenTomb) : kSlab, middle - (kSlab.w / 2));
    }
    room.stand(kVotives, 42);
    if (!room.look.twin) return;
    room.fix_upturned(kOssuary, 1, 3);
    room.fix_upturned(kOssuary, 10, 3);
}

void stir_crypt(const Stir& room) {
    for (const Vec wick : {Vec{42, 16}, Vec{44, 15}, Vec{46, 17}}) {
        const Rect flame{engine::whole(wick.x), engine::whole(wick.y), 1, 1};
        room.glow(flame, kAmber, 0.6F + (0.4F * engine::noise(room.seconds * 6, flame.x)));
    }
    room.firelight({44, 15}, 11);
}

// The Waking Room: the lids are pushed aside, and the tombs breathe.
void stir_waking_room(const Stir& room) {
    for (const int middle : kSlabs)
        room.motes({{middle - 1, 16, 5, 1}, {0, -9}, faded(kVerdigris, 0.5F), 1, 4});
}

}  // namespace

const Decor kCrypt{
    {Masonry::Ashlar, rgb(0x303a50), {18, 6}, kSky}, furnish_crypt, stir_crypt, stir_waking_room};

}  // namespace afterglass::view::rooms
