#pragma once

#include "afterglass/view/rooms/decor.hpp"
#include "afterglass/view/sprite_rows.hpp"

// What more than one kind of room has in it.
namespace afterglass::view::rooms {

using engine::sprite;

inline constexpr std::array kSunlight{kFlame};

inline constexpr auto kWindow = sprite<R"(
    ..ddc..
    .d565b.
    d56b65b
    d67b66b
    cbbbbbb
    d66b76b
    d77b77b
    eeddddc
)">(kPalette);

/// A window in the Tain looks out on nothing, and something looks in.
inline constexpr auto kBlindWindow = sprite<R"(
    ..ddc..
    .d000b.
    d00b00b
    d00b00b
    cbbbbbb
    d00b00b
    d00b00b
    eeddddc
)">(kPalette);

inline constexpr auto kPortrait = sprite<R"(
    kjjkjji
    j2hhh2i
    j2hxx2i
    j2hxw2i
    j22w22i
    j2rfr2i
    jrsrrqi
    jiiiiih
)">(kPalette);

inline constexpr auto kWrongPortrait = sprite<R"(
    kjjkjji
    j17771i
    j70707i
    j77777i
    j17071i
    j1f0f1i
    j11e11i
    jiiiiih
)">(kPalette);

inline constexpr auto kBarrel = sprite<R"(
    .jjjih.
    jkjjiih
    cdccbba
    jkjijih
    jjjijih
    cdccbba
    .jiihh.
)">(kPalette);

inline constexpr auto kBucket = sprite<R"(
    .cc.
    c..b
    jjih
    cbba
    jiih
)">(kPalette);

inline constexpr auto kCrate = sprite<R"(
    kjjjji
    jihhji
    jhijhi
    jhjihi
    iiiiih
)">(kPalette);

inline constexpr auto kSack = sprite<R"(
    .gfeg..
    .gihg..
    gfeedg.
    feeedcg
    eeeddcg
    gddccg.
)">(kPalette);

inline constexpr auto kChair = sprite<R"(
    k....
    ji...
    jh...
    ji...
    kjjji
    ih.ih
    i...h
    i...h
)">(kPalette);

inline constexpr auto kHerbs = sprite<R"(
    .h...h...h.
    .k...k...k.
    non.zAz.jkj
    onm.zzy.kji
    .m...y...i.
)">(kPalette);

inline constexpr auto kHook = sprite<R"(
    .d..
    .b..
    .d..
    .b..
    .d..
    .ec.
    ..d.
    e.d.
    .d..
)">(kPalette);

inline constexpr auto kCobweb = sprite<R"(
    dcd.d.c
    cd..cc.
    d.dcc..
    ..cd...
    dcc.c..
    .c.....
    c......
)">(kPalette);

inline constexpr auto kLantern = sprite<R"(
    .b.
    .c.
    cba
    uvt
    tus
    baa
)">(kPalette);

inline constexpr auto kIcicles = sprite<R"(
    767766777676
    67.76.675.76
    .7.6...7..6.
    .6.....6....
    .......6....
)">(kPalette);

inline void fix_window(const Fitter& room, int x, int y) {
    room.fix(room.look.twin ? kBlindWindow : kWindow, x, y);
}

/// In the Tain the sitter hangs head down, and so looks straight out of the lake.
inline void fix_portrait(const Fitter& room, int x, int y) {
    if (room.look.twin) return room.fix_upturned(kWrongPortrait, x, y);
    room.fix(room.dyed(kPortrait), x, y);
}

inline constexpr auto kPeeringFace = sprite<R"(
    .454.
    45054
    55555
    50505
    .555.
)">(kPalette);

/// A face comes to a twin's window, and goes again.
inline void peer_in(const Stir& room, int x, int y) {
    room.glow(kPeeringFace, x + 1, y + 2, 0.5F * engine::progress(room.swell(0.07F), 0.75F, 1));
}

}  // namespace afterglass::view::rooms
