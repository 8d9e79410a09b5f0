#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kSawhorse = sprite<R"(
    kkkkjkkkjjkjjjji
    ..ihhhhhhhhhih..
    ..i.h......i.h..
    .i...h....i...h.
    .i...h....i...h.
)">(kPalette);

constexpr auto kBlocks = sprite<R"(
    ...eeddc...
    ...dcccb...
    eeddceeddc.
    dcccbdcccbc
)">(kPalette);

constexpr auto kArrowSlit = sprite<R"(
    .c.
    c6a
    c7a
    c7a
    c6a
    c6a
    dcb
)">(kPalette);

constexpr auto kTally = sprite<R"(
    e.e.e.e.e.e.e.e.e.e.e
    e.e.e.d.e.e.e.e.d.e.e
    e.d.e...e.d.e.e...e.d
    .....................
    e.e.e.e.e.e.e........
    e.e.d.e.e.e.d........
    d.e...e.d.e..........
)">(kPalette);

void furnish_bare_hall(const Fitter& room) {
    room.fix(kCobweb, 0, 0);
    if (room.look.twin) {
        room.leave(kChair, 22);
        room.fix(kTally, 25, 11);
        room.hang(kHook, 14);
        return;
    }
    room.fix(kArrowSlit, 17, 3);
    room.stand(kSawhorse, 27);
    room.stand(kBlocks, 9);
}

void stir_bare_hall(const Stir& room) { room.sunbeam({18, 6, 3, 1}, 0.8F, kSunlight); }

// One chair stands on the ceiling, and someone has been counting the nights.
void stir_bare_twin(const Stir& room) { room.drip({33, 19}, 2, kFrost, 3.7F); }

}  // namespace

const Decor kBareHall{
    {Masonry::Ashlar, rgb(0x443f4e), {20, 9}, kLime}, furnish_bare_hall, stir_bare_hall, stir_bare_twin};

}  // namespace afterglass::view::rooms
