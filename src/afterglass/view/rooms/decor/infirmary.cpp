#include "afterglass/view/rooms/decor/props.hpp"
#include "afterglass/view/rooms/places.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kSickBed = sprite<R"(
    j..............
    i..............
    i77f..........j
    iffe7777777776i
    ieedf6666f6665i
    ihhhh5h55hh5hhi
    h.............h
)">(kPalette);

constexpr auto kShroud = sprite<R"(
    .77.......7.
    7776777..776
    766677777765
    .5.66566565.
    ....5..6.5..
    .......5....
)">(kPalette);

constexpr auto kPhysicChest = sprite<R"(
    .jjjjjjjjji.
    kjjjjjjjjjii
    .jggggggggh.
    .jgfgggdggh.
    .jspgEgAgvh.
    .jrogDgzguh.
    .jiiiiiiiih.
    .jggggggggh.
    .jfeg6gfggh.
    .jedg5gedgh.
    .jjjjjjjjih.
    .jihhjihhih.
    .jikhjikhih.
    .jiiiiiiiih.
    .jihhjihhih.
    .jikhjikhih.
    .ih......hg.
)">(kPalette);

constexpr auto kHealersSign = sprite<R"(
    hiiiiih
    .ffffo.
    .ffoon.
    .fonnf.
    .fnnfe.
    .mfeee.
    .f.e.e.
)">(kPalette);

constexpr auto kDoorAjar = sprite<R"(
    ...feeeed...
    .ffe0000edd.
    .f00000ihhd.
    fe0000jihhdc
    fe0000jihgdc
    ed0000jbbacc
    fe0000jihgdc
    fe0000jihgdc
    ed0007jihgcc
    fe0077fihgdc
    fe0007fihgdc
    ed0077jihgcc
    fe0000jihgdc
    fe0000jbbadc
    ed0000jihgcc
    fe0000jihgdc
    fe00000ihgdc
    feeeeeeddddc
)">(kPalette);

constexpr auto kCurtain = sprite<R"(
    f7e
    f7e
    f7e
    7fe
    7e.
    fe.
    7fe
    7fe
)">(kPalette);

void furnish_infirmary(const Fitter& room) {
    for (const int middle : kSickBeds) room.stand(kSickBed, middle - (kSickBed.w / 2));
    fix_window(room, 5, 2);
    if (room.look.twin) {
        room.stand(kDoorAjar, 18);
        return;
    }
    room.stand(kPhysicChest, 18);
    room.fix(kHealersSign, room.look.second() ? 31 : 40, 2);
    room.hang(kHerbs, room.look.second() ? 38 : 29);
}

void stir_infirmary(const Stir& room) {
    room.sunbeam({6, 9, 5, 1}, 0.7F, kSunlight);

    const int blown = engine::nearest(2 * engine::noise(room.seconds * 0.7F));
    for (int y = 0; y < kCurtain.h; ++y) room.prop(rows_of(kCurtain, y, 1), 11 + (blown * y / 5), 2 + y);
    if (room.working) room.motes({{21, 6, 6, 1}, {0, -5}, faded(kShoot, 0.7F), 2, 1.8F});
}

// The Threshold: the sheets float in their sleepers' shapes, and fingers hold a door that the keep has not.
void stir_threshold(const Stir& room) {
    room.prop(kShroud, 3, 10 + room.swing(0.11F, 1));
    room.prop(kShroud, 33, 6 + room.swing(0.08F, 2));
    peer_in(room, 5, 2);
    room.glow({20, 5, room.working ? 3 : 1, 14}, kGhost,
              (room.working ? 0.3F : 0.7F) + (0.15F * room.swell(0.4F)));
    if (!room.working) return;
    room.motes({{4, 6, 8, 10}, {12, 0}, kGhost, 2, 2.2F});
    room.motes({{32, 6, 8, 10}, {-12, 0}, kGhost, 2, 2.2F});
}

}  // namespace

const Decor kInfirmary{
    {Masonry::Plaster, rgb(0x62796a), {9, 7}, kBone}, furnish_infirmary, stir_infirmary, stir_threshold};

}  // namespace afterglass::view::rooms
