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
    ......ffed.
    ..ffeedc...
    fedc0000000
    ed0000000dc
    .cbbbbbbba.
    dccb...dccb
)">(kPalette);

constexpr auto kSkull = sprite<R"(
    .fffee.
    ffeeeed
    f00e00d
    e00e00c
    .ee1dc.
    .e.d.c.
)">(kPalette);

constexpr auto kTombArch = sprite<R"(
    ...44433...
    .443222332.
    43221112232
    32111111122
    32111111122
    32111111122
    32111111122
    32111111122
    32111111122
    32111111122
    32111111122
)">(kPalette);

constexpr auto kCoffin = sprite<R"(
    ..jji..
    .jiihh.
    jiiihhg
    jiikhhg
    jikkjhg
    jiikhhg
    .jikhg.
    .jiihg.
    .jiihg.
    .jihhg.
    ..ihg..
    ..ihg..
)">(kPalette);

constexpr auto kVotive = sprite<R"(
    .f.
    .e.
    dcb
)">(kPalette);

/// Between the tombs' arches.
constexpr std::array kVotivesAt{12, 24};

void furnish_crypt(const Fitter& room) {
    room.stand(kCoffin, 41);
    if (room.look.twin) {
        for (const int middle : kSlabs) room.stand(kOpenTomb, middle - (kOpenTomb.w / 2));
        for (const int x : {1, 9, 41}) room.leave(kSkull, x);
        return;
    }
    room.fix(kSkull, 41, 1);
    for (const int middle : kSlabs) room.fix(kTombArch, middle - (kTombArch.w / 2), 9);
    for (const int middle : kSlabs) room.stand(kSlab, middle - (kSlab.w / 2));
    for (const int x : kVotivesAt) room.fix(kVotive, x - 1, 13);
}

void stir_crypt(const Stir& room) {
    for (const int x : kVotivesAt)
        room.glow({x, 11, 1, 2}, kAmber, 0.6F + (0.4F * engine::noise(room.seconds * 6, x)));
    room.firelight({18, 12}, 15);
}

// The Waking Room: the lids are pushed aside, and the tombs breathe.
void stir_waking_room(const Stir& room) {
    for (const int middle : kSlabs) room.motes({{middle - 1, 16, 5, 1}, {0, -9}, kVerdigris, 1, 4});
}

}  // namespace

const Decor kCrypt{
    {Masonry::Ashlar, rgb(0x303a50), {18, 6}, kSky}, furnish_crypt, stir_crypt, stir_waking_room};

}  // namespace afterglass::view::rooms
