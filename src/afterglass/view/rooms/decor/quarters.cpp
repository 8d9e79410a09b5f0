#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kBunks = sprite<R"(
    k..............j
    j..............i
    jffe...........i
    jfeesusrsursrsri
    jeedrsrqrsqrqrqi
    jjjjjjrqjjjjjjji
    ihhhhhhhhhhhhhhh
    j..............i
    j..............i
    j..............i
    j..............i
    jffe...........i
    jfee56545654545i
    jeed45434543434i
    jjjjjjjjjjj43jji
    ihhhhhhhhhhhhhhh
    i..............h
)">(kPalette);

constexpr auto kNightstand = sprite<R"(
    kjjjjji
    .ihkhh.
    .iiiih.
    .h...g.
)">(kPalette);

constexpr auto kCat = sprite<R"(
    b..a.
    bbaa.
    uaua.
    .aaa.
    baaaa
    baaa1
)">(kPalette);

constexpr auto kWell = sprite<R"(
    .....jj.....
    ...jjiiih...
    .jjiihhhhhg.
    ..j..d...h..
    ..j..d...h..
    ..j..d...h..
    ..j..d...h..
    ..j..d...h..
    ffe000000edd
    .edcedcedcb.
    .dedcdecdcb.
    .ecdecdcdbb.
)">(kPalette);

constexpr auto kMoonDream = sprite<R"(
    .BB.
    BB..
    BB.B
    .BB.
)">(kPalette);

void furnish_quarters(const Fitter& room) {
    room.stand(room.dyed(kBunks), 1);
    if (room.look.twin) {
        room.fix_upturned(room.dyed(kBunks), 31, 0);
        room.fix_upturned(kWell, 18, 0);
        return;
    }
    room.stand(room.dyed(kBunks), 31);
    if (room.look.second()) {
        fix_portrait(room, 21, 2);
    } else {
        fix_window(room, 21, 2);
    }
    room.stand(kNightstand, 21);
}

void stir_quarters(const Stir& room) {
    if (!room.look.second()) room.sunbeam({22, 9, 5, 1}, 0.5F, kSunlight);
    if (room.look.haunted) return;
    room.prop(kCat, 22, 10);
    room.paint({27, 15, 1, 2}, kSoot);
    room.paint({27 + room.swing(0.4F, 1), 17, 1, 2}, kSoot);
}

// The Dreamwell: a well is sunk in the ceiling, and dreams rise out of it.
void stir_dreamwell(const Stir& room) {
    room.motes({{21, 4, 6, 1}, {0, 11}, kFrost, room.working ? 5 : 2, 3});
    if (!room.working) return;
    room.glow({21, 3, 6, 1}, kFrost, 0.4F + (0.4F * room.swell(0.3F)));
    room.glow(kMoonDream, 22, 13 + room.swing(0.2F, 1), 0.7F);
}

}  // namespace

const Decor kQuarters{
    {Masonry::Plaster, rgb(0x6b4460), {24, 7}, kBlossom, 6}, furnish_quarters, stir_quarters, stir_dreamwell};

}  // namespace afterglass::view::rooms
