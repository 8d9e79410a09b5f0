#include "firelight/view/later/badges/emblems.hpp"

namespace firelight::view::badges {
namespace {

// Two by a fire.
constexpr auto kNotAlone = sprite<R"(
    ..ccb......GFE.
    .cddcb....GFFED
    .cCCBb...GJJ0ED
    .cC0B....F0J0ED
    ..CBB....FJIFED
    .oonn..s..GFED.
    oonnnm.t.GFFEDD
    onnnCBstsJIFEDD
    onnmm.tut.FEEDD
    onnmmstutsFEEDD
    hhhggrtutrGFEDD
    hgggdcbbcdFEDDD
)">(kEnamel);

// Her hood under three suns.
constexpr auto kThreeTogether = sprite<R"(
    .......tt......
    ..t...tuut...t.
    .tut...tt...tut
    ..t..........t.
    ......GGFE.....
    .....GFFFED....
    ....GF0000ED...
    ....G0KJJI0D...
    ...GF0J0J00ED..
    ...GF0KJJI0ED..
    ...FF0JJAI0ED..
    ....FE0II0ED...
    ...FGFE00EEDD..
    ..FGFFFtsEEEDD.
    ..GFFEFFEEDEDD.
)">(kEnamel);

// A mask slipping from a red eye.
constexpr auto kSawThrough = sprite<R"(
    .......GGFE...
    .....GGFFFEED.
    ....GF00000EED
    ...GF0######ED
    ..KKKJJ##RR#ED
    .KKKKJJI#nR#ED
    KKKKKJJJI###ED
    K00KK00JI###ED
    KKKKJJJJI#k0ED
    KKKJIJJII0#EED
    .KKJJJJI00EEDD
    .KJAAAIIFEEDDD
    ..JJJIIFFEEDDD
    ...III.FEEDDDD
)">(kEnamel);

// Three feet under the door.
constexpr auto kCountFeet = sprite<R"(
    edcbedcbedcbedcb
    edcbddcbedcbdjcb
    edcbddcbedcbj.hb
    ddcbedcbddcbehcb
    dccbdccbdccbdccb
    aaaaaaaaaaaaaaaa
    RR##RRR##RRR##RR
    Rp##RpR##RpR##pR
    Rp##ppp##ppp##pR
    R###pp###pp###pR
    ####R####R####RR
    oooooooooooooooo
    .nnnnnnnnnnnnnn.
    ...mmmmmmmmmm...
)">(kEnamel);

// A boot with claws.
constexpr auto kWalker = sprite<R"(
    ...ffeedd.......
    ...edddcb.......
    ....dccb........
    ....dekb........
    ....dccb........
    ....dekb........
    ....dcccb.......
    ...ddcekcb......
    ...dcccccbbb....
    ...dccccccbbkk..
    ...dccccbbbm..k.
    ...ccbbbbbbkkj.k
    ...aaaaaaaaa..j.
    ...aaa..aaaa..j.
    .5544444444443..
)">(kEnamel);

// A white line at the door.
constexpr auto kSaltLine = sprite<R"(
    ...eedddddccb..
    ...ed######cb..
    ...ed##hh##cb..
    ...ed#h5h5#cb..
    ...ed##hh##cb..
    ...ed#hhgg#cb..
    ...edh#hg#gcb..
    ...edh#hg#gcb..
    ...edh#hg#gcb..
    ...ed#h##g#cb..
    ...dc#h##g#ba..
    .5..........5..
    ..5555K555K55..
    555K55554555454
    .4444444444433.
)">(kEnamel);

// A goblin stopped by salt.
constexpr auto kNotTonight = sprite<R"(
    z...zzy...y.....
    zz.zzzzy.yy.....
    .zzzzzzzyy......
    ..z0zz0yy.......
    ..0tzzt0y...5...
    ..zzzzyyy.......
    ...z000y..5.....
    ...yk0ky.....5..
    ..yyyyyxzz..5...
    .zyyyyxx...555..
    ...yyxx...5K554.
    ...y..x..5K55444
    ..zy.yx.55554443
)">(kEnamel);

// A goblin between torches.
constexpr auto kNowhereToHide = sprite<R"(
    .s............s.
    st............ts
    tus..........sut
    tut..........tut
    ih............hi
    dc............cd
    dcz..........zcd
    dczz..zzzz..yybc
    db.zzzzzzzyyy.ac
    ....z55zz55z....
    ....z5#zz#5z....
    ....zzzzzyyy....
    .....zz00yy.....
    ......yyxx......
    ....yyyyyxxx....
)">(kEnamel);

// Five tallies, alight.
constexpr auto kBurnedFive = sprite<R"(
    .s.....s.......
    .t..s..t..r....
    stsrt.sts.s....
    tuttustutst....
    .u..u..u..t....
    .f..f..f..f..ee
    .f..f..f..feed.
    .f..f..feedd...
    .f..feedd..e...
    .feedd..e..e...
    edd..e..e..e...
    .e...e..e..d...
    .d...d..d..d...
)">(kEnamel);

// The last grains in an hourglass.
constexpr auto kByAHair = sprite<R"(
    feeeeeeddeddddde
    .dbbbbbbbaaaaac.
    .d.4........4.d.
    .d.4........4.d.
    .d.4........4.d.
    .d..4......4..d.
    .d...4.uu.4...d.
    .d....4tt4....d.
    .d...4.t........
    .d..4......4..d.
    .d.4...uu...3.c.
    .d.4.tuttts.3.c.
    .d.ttttttssss.c.
    edddddcccccccccd
    bbbbbbbbbbaaaaaa
)">(kEnamel);

// Blood poured on a flame.
constexpr auto kDoused = sprite<R"(
    ed44444.......
    dc4pooo44.....
    ..4oooooon44..
    ..3nnnnnoooo..
    ...33333344on.
    ...........on.
    ..j........o..
    .j...j.....on.
    ..i.j.........
    ...........o..
    ....s..r..onn.
    ...sts.s.o.n.o
    ..rtutstr.....
    ..stuutsr.nnn.
    .dcbbdcbbmnnmm
)">(kEnamel);

constexpr auto kBoneSpear = sprite<R"(
    .............55
    ...........55kj
    .........55kkj.
    ........5kkkkj.
    .......5kkkjj..
    .........kjji..
    .......noj.ji..
    ......eono.....
    .....edc.n.....
    ....edc..o.....
    ...edc...n.....
    ..edc..........
    .edc...........
    edc............
    cb.............
)">(kEnamel);

// A blue flame.
constexpr auto kSaltFlare = sprite<R"(
    .......O......
    ..5...OP....5.
    ......PP..O...
    .....OPQO.P...
    .O..OPQQPOP...
    .P..PQQQPPO..5
    .PO.PQ55QPO...
    .OPPQQ55QQPO..
    .OPQQ5555QPO..
    5.PQ55555QPO..
    ..OPQ5555QO...
    ...OPQ55QP....
    ..dcbdccbcba..
    .ecbaabbaabca.
)">(kEnamel);

// A shed stacked to the roof.
constexpr auto kFullShed = sprite<R"(
    ......5544......
    ....55444344....
    ..5544aaaa3344..
    5544aaaaaaaa3344
    4caaaaffaaaaaab3
    .caaafddeaaaaab.
    .caaafdceaaaaab.
    .caaaaeeaaffaab.
    .caffaaaafddeab.
    .cfddeffafdceab.
    .cfdcfddeaeeffb.
    .caeefdceffafdb.
    .cffaaeefddeeeb.
    .cfdeffafdceffb.
    5555544444444433
)">(kEnamel);

// A full larder.
constexpr auto kWellStocked = sprite<R"(
    eeeeeedddddddccc
    bbjbbbbjbbbbjaaa
    ..k....k....k...
    .pok..edk..BAk..
    poon.eedc.BAAb..
    ooon.eddc.AkAb..
    onnm.ddcb.AAbb..
    .nm...cb...bb...
    ................
    ..d...d....555..
    .444.444..55544.
    .4o3.4o3.eeddcb.
    .4n3.4n3..ddcb..
    eeeeeedddddddccc
    .ba..........ba.
)">(kEnamel);

// A bloodshot eye.
constexpr auto kAwake3 = sprite<R"(
    ..k..k..k..j..j.
    ...k.k..k..j.j..
    ....BBBBBBAA....
    ..BB55o555kkAA..
    .B5o55344355okA.
    B555o34##435okkA
    B5oo534##5355okA
    .A555342243kokA.
    ..A5o5k333kkoA..
    ...AAkkokkjAA...
    ..V..AAAAAA..V..
    ...VV......VV...
    .....VVVVVV.....
)">(kEnamel);

// A heap of coins.
constexpr auto kFourFigures = sprite<R"(
    ......uttt.....
    .....tuttts....
    .....srrrrr....
    .....tuttts..5.
    .....srrrrr....
    uttt.tuttts....
    tuttssrrrruttt.
    srrrrtuttuttsts
    tuttssrrrutsuts
    srrrrtuttutsuts
    tuttssrrrutsutr
    srrrrtutttstsr.
    .ssr.srrrrrrr..
)">(kEnamel);

constexpr auto kEmblems = std::to_array<Sprite>(
    {kNotAlone, kThreeTogether, kSawThrough, kCountFeet, kWalker, kSaltLine, kNotTonight, kNowhereToHide,
     kBurnedFive, kByAHair, kDoused, kBoneSpear, kSaltFlare, kFullShed, kWellStocked, kAwake3, kFourFigures});

}  // namespace

Emblems deed_emblems() { return kEmblems; }

}  // namespace firelight::view::badges
