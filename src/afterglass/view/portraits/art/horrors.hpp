#pragma once

#include "afterglass/view/portraits/art/faces.hpp"

// The left half of each of the Unlit.
namespace afterglass::view::portraits::art {

using figures::kUnlitDye;

// It comes at you with its head low between its knees.
inline constexpr Strip kCreeperFace = half<kUnlitDye, 1, R"(
    ................
    ........b.......
    .......LkL......
    ...b...Lkk......
    ..LkL..k.kL.....
    ..Lkk.Lk..k....b
    ..k.kLk...kL..LK
    .Lk..kk....k.LKb
    .k...Lk....kLKKK
    .k...kkL..LkKbKb
    Lk..Lk.k.LKKKkbK
    k...k..kLKKLLLLL
    k...k...kKLKKKKK
    k..Lk...kLKKKKKK
    k..k....LKKkkkKK
    b..k....LKkk**kK
    k..k....LKkk**kK
    k..b....LKkk!!kK
    k..k....LKkk!!kK
    k..kL...kKkk!!kK
    k...k...kKKk??kK
    k...k....kKKkkKk
    k...k....BkKKKKk
    k...kL...bBrkrrr
    .....k...kBrBrBr
    .....k....brBkBk
    ....Lkk...kkbkbk
    ...Lkkkk..kBkkkk
    ..Lk.k.kk.kBrBkB
    ..k..k..k..krBrB
    .b...b...b..kKKK
    .B...B...B......
)">(0);

inline constexpr Strip kWraithFace = half<kUnlitDye, 1, R"(
    ...............L
    .............LLK
    ...........LLKKK
    ..........LKKKkk
    .........LKKkkkk
    ........LKKkkkkk
    .......LKKkkbbBB
    .......LKkkbBBBB
    ......LKKkbBBBBb
    ......LKkkbBBBBB
    ......LKkkkkbBBB
    .....LKKkkk**kbB
    .....LKkkkk**kkB
    .....LKkkkk!!kkB
    .....LKkkbk!!kbB
    ..B..LKkkbb??bBk
    ..B..LKkkkbBBBbk
    B.b.LBKkkkkbbBBB
    B.b.LBKkkkkkBkBk
    b.b.LbKkkkkkbkBk
    b.b.KbKkkkkkkkkk
    .bB.bKKKkkkkkkkk
    .bBbBKKKkkkkkkkk
    .bBBbKBKKkkkkkkk
    ..BBbbKKKkkkbkBk
    ..bBbKkLKKkkbBBB
    .LkBbkKKLKKkkbbb
    LKkBbkKKKLKKkkkk
    KKkbkKKkKKLKKkkk
    KkKKKKk.KKKLKKkk
    K.KKk.K.kKKKLKKk
    ..K.K....KkKK.KK
)">(0);

inline constexpr Strip kWeeperFace = half<kUnlitDye, 1, R"(
    ................
    ................
    ............KLLK
    ..........KLKKLk
    .........KLKkKKk
    ........KLKkKkkb
    .......KLKkKkkbB
    .......KKkKkkbBB
    ......KLkkKkbBBB
    ......KKkKkkBBbk
    ......KKkKkbbkkB
    .....KLkkKkk**kB
    .....KKkkKkk**kB
    .....KKkKkkk!!kB
    .....KKkKkkb!!bB
    .....KKkKkBk!?BB
    ....KLkkKBkBk?Bb
    ....KKkkKBkBk!BB
    ....KKkKkBbBk?bk
    ....KKkKkBBBk!kk
    ....KKkKkBBBk?kk
    ...KLkkKkbBBk?kk
    ...KKkkKkbBbk!kk
    ...KKkKkkBBkk?bk
    ...KKkKkbBbkk?kb
    ..KKkkKbBBkKk!kk
    ..KkkKbBBbkKkkkk
    .bKkKbBBbkKkb?bb
    bBkkbBBbkkKkB?BB
    BBkbBBbkKkkbB!Bb
    BbkBBbkbKkbBBbBB
    BbbBBbbBkbBBb?Bb
)">(0);

inline constexpr Strip kMawFace = half<kUnlitDye, 1, R"(
    .......b.....b..
    ...b...bL...LbLL
    ...bLLLKKLLLK*KK
    b..LKKKK*KKKK!KK
    bLLK*KKK!KKKK?KK
    LKKK!KKK?KkkkkKK
    LKKK?KkkkrrRRRRR
    KKKKkrrRRRBBRBBR
    KKkrRRRBBrBBrBBr
    KkrRBBrBBkBBkBBk
    KkRrBBkBbkBbkBbk
    kRBkBbkBrrBrrBrr
    kRBkBrrbrrbrrBrr
    krbkbrrrRbRrRbRr
    krBrrrbRrkbkkkbk
    kRBbrRrkkkkkkkkk
    krrrRbkkkkkkkkkk
    kRBbRrkkkkkkk000
    krrrRbkkkkkk0000
    kRBbrRrkkkkkk000
    krBrrrbRkkbkkkrR
    kRbkbrrrRrRbrRRR
    kRBkBrrbrrrrRRRr
    KkRkBbkBrrbrRRRr
    KkrRBBkBbkBkrRBr
    LKkrRBrBBkBbkrBb
    LKKkrRRBBrBBrkBB
    .LKKkrrRRRBBRrBB
    .LKKKKkkrrRRRRRR
    LKKkKKKKKkkkrrrr
    KbKbKbkKKKKKKKKK
    .B.B.B..kkKKKKKK
)">(0);

inline constexpr Strip kHollowFace = half<kUnlitDye, 1, R"(
    b...b...b.......
    .b..b...b.......
    .bb.bb..b...bbBB
    ..bbbb..bb.bBBBB
    ....bBbb.bbBBBbB
    ......bBBbBBBBBb
    ..........bkkbBB
    ..........k**kkB
    ..........k**kkB
    ...LL.....k!!kkB
    ..LkkL....b!!kbB
    .LkkkkLL..bkkbBB
    .LkkkkkkLLkbBBBk
    LkkkkkkkkkkkbBBk
    LkkkkkkkkkkkbBBB
    kkkkkkkkkkkkkBkB
    kkkkkkkkkkkkkbkb
    kkk.kkkkkkkkkkkk
    kkL.Lkkkkkkkkkkk
    kk...kkkkkkkkooo
    kk...kkkkkkooOOO
    kL...LkkkkoOO000
    k.....kkkoO00000
    k.....kkkoO00000
    k.....kkoO000000
    kL....LkoO000000
    bb.....koO000000
    bBb....koO000000
    b.b.b..kkoO00000
    B.b.b..kkoO00000
    ..B..B.kkkoOO000
    ..B...LkkkkooOOO
)">(0);

}  // namespace afterglass::view::portraits::art
