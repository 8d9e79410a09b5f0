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
    .....LL............ .....LL............
    ......LLLLL........ ......LLLLL....B.B.
    .......LKKKLLL..... .......LKKKLLL..B.B
    ......LKKkkkkkL.... ......LKKkkkkkL.bb.
    ......LKKk*k*kL.... ......LKKk*k*kL.b..
    .....LKKKk!k!k..... .....LKKKk!k!k.b...
    ....LKKKKk?k?k..... ....LKKKKk?k?kLL...
    ..LLKKKKKbkkkb..... ..LLKKKKKBkBkBK....
    LL.KKKLKKKBkBLL.... LL.KKKLKKkkkkk...B.
    ..LKKKKLLKkkKKLbbBB ..LKKKKLLKBkB..bb.B
    .LKKkKKKKLLLKK...B. .LKKkKKKKLLLLbb.bB.
    L.KkKKkKKKKKbb....B L.KkKKkKKKK.K.....B
    ..KLKKkKKKL..bBB... ..KLKKkKKKL........
    .L.LKkLKKL....B.B.. .L.LKkLKKL.........
    ...L.KL.KL......... ...L.KL.KL.........
    ..L..L..L.......... ..L..L..L..........
    ....L..L........... ....L..L...........
)">(-10, -17);

// Walking, and two of kneeling to weep.
inline constexpr Strip kWeeper = strip<kUnlitDye, 3, R"(
    ......LLLL... ............. .............
    .....LkkkkL.. ............. .............
    ....LkkkkkkL. ............. .......LLLL..
    ....Lkk*k*kL. .......LLLL.. ......LkkkkL.
    ...bLkk!k!kL. ......LkkkkL. .....LkkkkkkL
    ..bBkkk?k?kL. .....LkkkkkkL ....bLkk*k*kL
    ..bBkkB?k?BL. ...bBLkk*k*kL ..bBBLkk!k!kL
    ..bBkkB.k.BL. ..bBBLkk!k!kL ..bBBkkB?k?BL
    ..bBLkBBkBBL. ..bBBkkB?k?BL .bBBBkkB?k?BL
    ..bBBLbBkBb.. .bBBBkkB?k?BL .bBBBLkBBkBBL
    ..bBBBBbLb... .bBBBLkBBkBBL .bBbBBLbBkBb.
    .bBbBBbBL.... .bBbBBLbBkBb. .bBBbBBBbLb..
    .bBbBBbBB.... bbBBbBBBbLb.. bbBBBbbBBL...
    bbBbBBbBBb... bBBBBbbBBBBb. bBBBBBBbBBBb.
    b.b.bB.b.b... ............. .............
)">(-7, -15);

// The Maw's skull, which lifts on a hinge at its back; then its jaw.
inline constexpr Strip kMawSkull = strip<kUnlitDye, 1, R"(
    ....b...b..............
    .b..bL..bLL............
    .bLLKKLLKKKLLLLLL......
    bLKKKKKKKKKKK*KK*LLL...
    LKKLKKLKKK*KK!KK!KKKL..
    LKKKkKKkKK!KKKKKKKKKKL.
    LKKKkKKkkkkkkkkrrrrrrrL
    KKKKKKkk.B..BB.BB..BB.B
    ............B..B...B..B
    ...............B...B...
)">(-14, -14);

inline constexpr Strip kMawJaw = strip<kUnlitDye, 1, R"(
    .................B...B.
    KKKKKKk...B..B...B...B.
    LKKKKKKk..B..Bb..Bb.bB.
    .LKKkKKkkkkkrrrrrrrrrrL
    ..LKKkKKKKKKKKKKKKKKKL.
    ...kkkkkkkkkkkkKKLLL...
)">(-14, -8);

// It walks on hands.
inline constexpr Strip kMawLimbs = strip<kUnlitDye, 4, R"(
    .LKK..k....k..LKK... ..LKK.k.....kLKK.... ...LKKk.....LKKk.... ..LKK.k.....kLKK....
    LKK....k..k....LKK.. ..LKK.k.....kLKK.... ....LKK....LKK..k... ..LKbBb.....kLKbBb..
    KbBb...kk.kk...KbBbB ..KbBb.......KbBbB.. ...kKbBb...KbBbBkk.. ......kk....kk......
)">(-13, -3);

// The Hollow is seen from the front, whichever way it goes. Its arms and rags are drawn by code.
inline constexpr Strip kHollowHead = strip<kUnlitDye, 2, R"(
    b...b...........b...b b...b...........b...b
    .b..b..b.....b..b..b. .b..b..bbBBBbb..b..b.
    ..bbbbbbbBBBbbbbbbb.. ..bbbbbkkkBkkkbbbbb..
    .......kkkBkkk....... .......kk*k*kk.......
    .......kk*k*kk....... .......bk!k!kb.......
    .......bk!k!kb....... .......bk?k?kb.......
    .......bk?k?kb....... ........bBkBb........
    ........bBkBb........ ........BkkkB........
    .........BBB......... ........bkkkb........
    .........b.b......... .........BkB.........
)">(-10, -20);

inline constexpr Strip kHollowBody = strip<kUnlitDye, 1, R"(
    ..LL.........LL..
    .LkkLL.....LLkkL.
    LkkkkkkkkkkkkkkkL
    .kkkkkkkkkkkkkkk.
    ..kkkkkkkkkkkkk..
    ...kkkkkkkkkkk...
    ...kkkkkkkkkkk...
    ....kkkoOokkk....
    ....kkO000Okk....
    ....ko00000ok....
    ....kO00000Ok....
    ....ko00000ok....
    ....kkO000Okk....
    ...kkkkoOokkkk...
    ...kkkkkkkkkkk...
    ..kk.kkk.kkk.kk..
    kk..k..k...k...kk
)">(-8, -17);

}  // namespace afterglass::view::figures::art
