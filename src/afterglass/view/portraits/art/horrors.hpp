#pragma once

#include "afterglass/view/portraits/art/faces.hpp"

// The left half of each of the Unlit.
namespace afterglass::view::portraits::art {

using figures::kUnlitDye;

// It comes at you with its head low between its knees.
inline constexpr Strip kCreeperFace = half<kUnlitDye, 1, R"(
    ................
    .......b........
    ......LkL.......
    ..b...kkk.......
    .LkL.Lk.kk......
    .kkk.kk.Lk.....b
    .k.kkk...kk..LLK
    Lk.Lkk....kkLKKb
    kk..kk....LkKbKk
    k...kkk..LKkkkbk
    k..Lk.kk.kkLLLLL
    k..kk..kkkLKKKKK
    k..k....kLKKKKKK
    k..k...LkkkKKKKK
    b..k...Lkk*kkKKK
    k..k...Lkk!!kkKK
    k..b...Lkk!!!kkK
    k..k...LKkk!!kkK
    k..kk..kKKkk?kKk
    k...k..kBKKkkKKk
    k...k..kBkKKKKKK
    k...k..kbBkkkkkk
    k...kk..kBrBrrBr
    .....k..kbkBkkBk
    .....k...kkbkkBk
    ....Lkk..kkkkkkk
    ...Lkkkk..kBkkkk
    ..Lk.k.kk.kBkBkk
    ..k..k..k..krBrB
    .b...b...b..kKKK
    .B...B...B......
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
    .....LKKkkkkkkbB
    .....LKkkkkk*kkB
    .....LKkkkkk!kkB
    .....LKkkbkk!kbB
    ..B..LKkkbbk?kBk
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
    .....KLkkKkkkkkB
    .....KKkkKkkk*kB
    .....KKkKkkkk!kB
    .....KKkKkkbk!bB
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
    ..........R00000
    ........RR000000
    .......R00000bBB
    ......R0000bBBBB
    .....R0000bBBBBB
    ....R0000BBBBBBB
    ....R000b00bBBBB
    ...R0000b0000bBB
    ...R0000b00000bB
    ...R0000b00*000B
    ...R0000b00!000B
    ...R0000B00!000B
    ...R0000Bb0000bB
    ...R0000bBb00bBB
    ...R00000bBBBBB0
    ...R000000bBBBBB
    ..R00000000bBBBB
    ..R00000000bBBb0
    .R000000000bBb00
    .R000000000bB000
    R00000000000B000
    00000000000bB000
    00000000000bB000
    000000000000B000
    000000000000B000
    000000000000bB00
    0000000000000B00
    0000000000000bB0
    00000000000000bB
    0000000000000000
    0000000000000000
    0000000000000000
)">(0);

}  // namespace afterglass::view::portraits::art
