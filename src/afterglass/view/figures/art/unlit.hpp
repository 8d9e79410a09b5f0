#pragma once

#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/figures/dyes.hpp"

// Every eye is a glint '*' above its colour '!' (A-EYE-1).
namespace afterglass::view::figures::art {

// Whole, and wounded.
inline constexpr Strip kCreeperEyes = strip<kUnlitDye, 2, R"(
    *.* *.*
    !.! !.!
    ?.? ?..
)">(-1, -4);

// Its legs are jointed by code.
inline constexpr Strip kCreeper = strip<kUnlitDye, 2, R"(
    ...b.b.b....... ...b.b.b.......
    ..LKLKLKLL.LLL. ..LKLKLKLL.LLL.
    .LkkkkkkkkkkkkL LLkkkkkkkkkkkkL
    Lkkbkbkbkkkkkkk .kkbkbkbkkkkkkk
    ..kkkkkk..kkkkk ..kkkkkk..kkkkk
    ..........kkkkk ..........kkkkk
    ..........B.B.B ...........B.B.
)">(-12, -7);

// Drifting, and clawing.
inline constexpr Strip kWraith = strip<kUnlitDye, 2, R"(
    .........LL.......... .........LL..........
    B.B.......LLL.....B.B ..........LLL........
    .BB.B....LKKKL..B.BB. .........LKKKL.......
    ..Bb....LKkkkKL..bB.. ........LKkkkKL......
    ...b....Lk*k*kL..b... ........Lk*k*kL......
    ...LL...Lk!k!kL.LL... ........Lk!k!kL......
    ...LKLL.Lk?k?kLLKL... ......LLLk?k?kLLL....
    ...LKKKLKkkkkkKKKL... ....LLKKKkBkBkKKKLL..
    ...KKKKKKkBkBkKKKK... ...LKKKKKkkkkkKKKKKL.
    ...K.KKKKKkkkKKK.K... ..bKKKKKKKBkBKKKK.Kb.
    ...L.KKkKKKKKKkK.L... .Bb.K.KkKKKKKKkKK.bB.
    .....K.kKKLKKk.K..... B.B.L.KkKKLKKk.K.B.BB
    .....L.KKKLKK..L..... B.B...LKKKLKK..L.B..B
    .......KKLKK......... .......KKLKK.........
    ......KKLK.K......... ......KKLK.K.........
    ......K.L..L......... ......K.L..L.........
    .....L..L............ .....L..L............
)">(-11, -18);

// Walking, and two of sobbing. Its tears are drawn by code.
inline constexpr Strip kWeeper = strip<kUnlitDye, 3, R"(
    ....LLLLL.... ............. .............
    ...LkkkkkL... ....LLLLL.... .............
    ..LkkBBBkkL.. ...LkkkkkL... ....LLLLL....
    ..LkBBBBBkL.. ..LkkBBBkkL.. ...LkkkkkL...
    ..LkkkBkkkL.. ..LkBBBBBkL.. ..LkkBBBkkL..
    ..Lk*kBk*kL.. ..LkkkBkkkL.. ..LkBBBBBkL..
    ..Lk!BBB!kL.. ..Lk*kBk*kL.. ..LkkkBkkkL..
    ..LkkBkBkkL.. .BLk!BBB!kLB. ..Lk*kBk*kL..
    ..LkkbBbkkL.. .BBkkBkBkkBB. .BLk!BBB!kLB.
    ..LkkkkkkkL.. .bLkkBkBkkLb. .BBkkBkBkkBB.
    .LLkkKKKkkLL. .bLkkbBbkkLb. .bLkkbBbkkLb.
    .bKkKKKKKkKb. .LKkkkkkkkKL. .bKkkkkkkkKb.
    .BKKKKKKKKKB. .LKKkKKKkKKL. .LKKkKKKkKKL.
    .LKKKKLKKKKL. .LKKKKLKKKKL. .LKKKKLKKKKL.
    LKKLKKLKKLKKL LKKLKKLKKLKKL LKKLKKLKKLKKL
    L.LL.LLL.LL.L LLLLLLLLLLLLL LLLLLLLLLLLLL
)">(-6, -16);

// The Maw's skull, which lifts on a hinge at its back; then its jaw.
inline constexpr Strip kMawSkull = strip<kUnlitDye, 1, R"(
    ....b...b..............
    .b..bL..bLLLLLLL.......
    .bLLKKLLKkkkk*kk*LL....
    bLKKKKKKKk*kk!kk!kKLL..
    LKKLKKLKKk!kk?kk?kKKKL.
    LKKKkKKkKk?kKKKKKKKKKL.
    LKKKkKKkKKKKKKKKKKKKKLL
    KKKKKKkk.B..BB..BB..BBB
    ............B...B....BB
    ................b.....B
)">(-14, -14);

inline constexpr Strip kMawJaw = strip<kUnlitDye, 1, R"(
    ...................B...
    KKKKKKk.......B....B...
    LKKKKKKk...B..BB..BB...
    .LKKkKKkKKKKKKKKKKKLL..
    ..LKKkKKKKKKKKKKKKKL...
    ...kkkkkkkkkkkkKKLL....
)">(-14, -8);

// It walks on hands.
inline constexpr Strip kMawLimbs = strip<kUnlitDye, 4, R"(
    .LKK..k....k..LKK... ..LKK.k.....kLKK.... ...LKKk.....LKKk.... ..LKK.k.....kLKK....
    LKK....k..k....LKK.. ..LKK.k.....kLKK.... ....LKK....LKK..k... ..LKbBb.....kLKbBb..
    KbBb...kk.kk...KbBbB ..KbBb.......KbBbB.. ...kKbBb...KbBbBkk.. ......kk....kk......
)">(-13, -3);

// The Hollow is seen from the front, whichever way it goes. Its arms are drawn by code.
inline constexpr Strip kHollowBody = strip<kUnlitDye, 1, R"(
    .....00000.....
    ...000000000...
    ..00000000000..
    .0000000000000.
    .0000000000000.
    .0000000000000.
    .0000000000000.
    .0000000000000.
    .0000000000000.
    .0000000000000.
    .0000000000000.
    000000000000000
    000000000000000
    000000000000000
    000000000000000
    .0000000000000.
    .0000000000000.
    .0000000000000.
    ..00000000000..
    ..00000000000..
    .0000000000000.
    .0000000000000.
    000.000.000.000
    00..00...00..00
)">(-7, -24);

// Staring, and howling.
inline constexpr Strip kHollowFace = strip<kUnlitDye, 2, R"(
    ..bBBBb.. ..bBBBb..
    .BBBBBBB. .0BBBBB0.
    .00BBB00. b00BBB00b
    b000B000b b000B000b
    b000B000b b000B000b
    bB00B00Bb bBBBBBBBb
    .BBBBBBB. .BB000BB.
    .bBB0BBb. .b00000b.
    ..B000B.. .b00000b.
    ..B000B.. ..B000B..
    ..b000b.. ..B000B..
    ...B0B... ..b000b..
    ...bBb... ...bBb...
)">(-4, -21);

inline constexpr Strip kHollowEyes = strip<kUnlitDye, 1, R"(
    *...*
    !...!
)">(-2, -18);

}  // namespace afterglass::view::figures::art
