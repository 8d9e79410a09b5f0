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
    ....b.b.b...... ....b.b.b......
    ...KLKLKLK.LLL. ...KLKLKLK.LLL.
    L.KKbKbKbKKkkkL ..KKbKbKbKKkkkL
    .KKkbkbkKkKkkkK LKKkbkbkKkKkkkK
    ...kkk....KkkkK ...kkk....KkkkK
    ..........BrBrB ...........BrB.
)">(-12, -6);

// Drifting, and clawing.
inline constexpr Strip kWraith = strip<kUnlitDye, 2, R"(
    ......LL........... ......LL...........
    .......LLLL........ .......LLLL......B.
    .......LKKKLL...... .......LKKKLL..B.B.
    ......LKKbBBBL..... ......LKKbBBBL..bbB
    ......LKk*kB*k..... ......LKk*kB*k..b..
    .....LKKk!kB!k..... .....LKKk!kB!k.b...
    ....LKKKKbBkBb..... ....LKKKKbBkBbLL...
    ..LLKKKKKkBkB...... ..LLKKKKKkBkBLK....
    LL.KKKLKKKkKLL..... LL.KKKLKKKkkKK...B.
    ..LKKKKLLKKKKKLbbB. ..LKKKKLLKBkB..bb.B
    .LKKkKKKKLLbK.K.b.B .LKKkKKKKLLLLbb.bB.
    L.KkKKkKKKK.bB...B. L.KkKKkKKKK.K.....B
    ..K.KKkKKK..B.B.... ..K.KKkKKK.........
    .L.LKk.KKL...B..... .L.LKk.KKL.........
    ...K.K.KL.......... ...K.K.KL..........
    ..L..L.K........... ..L..L.K...........
    ....L..L........... ....L..L...........
)">(-10, -17);

// Walking, and two of kneeling to weep.
inline constexpr Strip kWeeper = strip<kUnlitDye, 3, R"(
    ....KLLK... ........... ...........
    ...KkkkkL.. ........... ...........
    ..KkkbbbkL. ........... ....KLLK...
    ..Kkk*b*kK. ....KLLK... ...KkkkkL..
    ..Kkk!b!kK. ...KkkkkL.. ..KkkbbbkL.
    .KkkB?b?BK. ..KkkbbbkL. ..Kkk*b*kK.
    .KkkB?k?BK. ..Kkk*b*kK. ..Kkk!b!kK.
    .KkbkBkBkK. .KkkB!b!BK. .KkkB?k?BK.
    .KbbkbBbkb. .KkkB?b?BK. .KkkB?k?BK.
    .kbBbBBBkb. .KkbkBkBkK. .KkbkBkBkK.
    ..bBbBBbk.. .KbbkbBbkb. .KbbkbBbkb.
    ..bBbBBbB.. .kbBbBBBkb. .kbBbBBBkb.
    .bbBbBBbB.. bbBBbBBbkB. bbBBbBBbkB.
    bb.bb.Bb.b. bbbBbbBBbBB bbbBbbBBbBB
)">(-6, -14);

// The Maw's skull, which lifts on a hinge at its back; then its jaw.
inline constexpr Strip kMawSkull = strip<kUnlitDye, 1, R"(
    ......b...b...........
    ...b..bL.bLL..........
    ...bLLKKLLKKLLLLL.....
    b.LKKKKKKKKKK*KK*LL...
    bLKKLKKLKK*KK!KK!KKL..
    LKKKkKKkKK!KKKKKKKKKL.
    LKKKkKKrRRRRRRRRRRRRRR
    KKKKKKk.Bb.BB.BB.BB.BB
    ........B..B..B..B...B
    ..............B......B
)">(-14, -14);

inline constexpr Strip kMawJaw = strip<kUnlitDye, 1, R"(
    .............B.....B..
    KKKKKKk...B..B..B..B..
    LKKKKKKk.bB.bB.bB.bB.B
    .LKKkKKrrRRRRRRRRRRRRr
    ..KKKkKKKKKKKKKKKKKKL.
    ...kkkkkkkkkkkkKKLL...
)">(-14, -8);

// It walks on hands.
inline constexpr Strip kMawLimbs = strip<kUnlitDye, 4, R"(
    .LKK..k....k..LKK... ..LKK.k.....kLKK.... ...LKKk.....LKKk.... ..LKK.k.....kLKK....
    LKK....k..k....LKK.. ..LKK.k.....kLKK.... ....LKK....LKK..k... ..LKbBb.....kLKbBb..
    KbBb...kk.kk...KbBbB ..KbBb.......KbBbB.. ...kKbBb...KbBbBkk.. ......kk....kk......
)">(-13, -3);

// The Hollow is seen from the front, whichever way it goes. Its arms and rags are drawn by code.
inline constexpr Strip kHollowHead = strip<kUnlitDye, 2, R"(
    b..b...........b..b b..b...........b..b
    .b.b.b.......b.b.b. .b.b.b.bBBBb.b.b.b.
    ..bbbb.bBBBb.bbbb.. ..bbbbbkkBkkbbbbb..
    .....bbkkBkkbb..... ......Bk*B*kB......
    ......Bk*B*kB...... ......bk!B!kb......
    ......bk!B!kb...... .......BBkBB.......
    .......BBkBB....... .......bkkkb.......
    .......bBBBb....... .......BkkkB.......
    ........BkB........ ........kkk........
    ................... ........BbB........
)">(-9, -20);

inline constexpr Strip kHollowBody = strip<kUnlitDye, 1, R"(
    ..LL.........LL..
    .LkkL.......LkkL.
    LkkkkkkkkkkkkkkkL
    LkkkkkkkkkkkkkkkL
    .kkkkkkkkkkkkkkk.
    ..Lkkkkkkkkkkkk..
    ..LkkkkoOokkkkL..
    ...kkkO000Okkk...
    ...Lko00000okL...
    ...LkO00000OkL...
    ...Lko00000okL...
    ...kkkO000Okkk...
    ..LkkkkoOokkkkL..
    ..LkkkkkkkkkkkL..
    .LkkKkkkKkkkKkkL.
    .kk.kkK.kkk.kk.k.
    k.k..k...k...k..k
)">(-8, -17);

}  // namespace afterglass::view::figures::art
