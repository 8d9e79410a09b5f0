#pragma once

#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/figures/dyes.hpp"

// The parts of a face. All but the noses are left halves, which end at the middle of the picture.
namespace afterglass::view::portraits::art {

using figures::kFolkDye;
using figures::Strip;

/// A left half whose top is `row` rows down the picture.
template <const engine::Palette& kGlyphs, int kFrames, engine::SpriteText Text>
consteval Strip half(int row) {
    Strip part = figures::strip<kGlyphs, kFrames, Text>(0, row - figures::Cel::kSize);
    part.box.x = -part.box.w;
    return part;
}

// A woman, a man, a child, and one who is gaunt.
inline constexpr Strip kSkulls = half<kFolkDye, 4, R"(
    ....sSSS ....sSSS ........ ....sSSS
    ...sSZZZ ...sSZZZ ....sSSS ...sSZZZ
    ..sSZZZZ ..sSZZZZ ..sSSZZZ ..sSZZZZ
    .sSSZZZZ .sSZZZZZ .sSSZZZZ .sSZZZZZ
    .sSSZZZZ .sSZZZZS .sSZZZZZ .sSSSSSZ
    .sSSSZZS .sSSZZSS .sSSZZZZ .sSZZZZS
    .sSSSSSS .sSSSSSS .sSSSSSS .sSSSSSS
    .sSSSSSS .sSSSSSS .sSSSSSS .sSSSSSS
    .sSSSSSS SsSSSSSS .sSSSSSS SsSSSSSS
    ssSSSSSS ssSSSSSS SsSSSSSS ssSSSSSS
    .sSZZSSS SsSZZSSS ssSSSSSS SsSsssSS
    .sSZZSSS .sSZSSSS .sSZZSSS .sZZSSSS
    .sSSSSSS .sSSSSSS .sSZZSSS .zsSSsSS
    ..sSSSSS .sSSSSSS ..sSSSSS .zssSsSS
    ..zsSSSS .zsSSSSS ..zsSSSS ..zsSSSS
    ...zsSSS .zsSSSSS ...zsSSS ..zsSSSS
    ....zsSZ ..zssSSZ .....zss ...zsSSZ
    .....zzs ...zzzss ......zz ....zzss
    .....ssz ....sszz ......ss .....szz
    .....sSs ....sSss .....sSS .....sSs
    ...sSSSS ...sSSSS ....sSSS ....sSSs
    ...sSSSS ...sSSSS ...sSSSS ...sSSSS
)">(7);

// Level, soft, stern, wide, weary; and shut.
inline constexpr Strip kEyes = half<kFolkDye, 6, R"(
    ...... .hhh.. hh.... ...... ..hh.. ......
    hhhh.. h..... .hhhh. .hhh.. hh.... .hhh..
    ...ss. ....s. ...ss. ...... ..sss. ....s.
    .kkks. kkkks. .kkks. .kkk.. .zkks. .ssss.
    .Pie.. .Pie.. .pie.. .PeP.. .pie.. .zzz..
    ...... ..ii.. ..ss.. .Pii.. ...... ......
)">(12);

inline constexpr Strip kNoses = figures::strip<kFolkDye, 3, R"(
    .... .Zs. .Z..
    .... .Zs. .Zs.
    .Zs. .Zs. ZZs.
    .ss. szzs zssz
)">(-2, -16);

// Level, full, smiling, grim.
inline constexpr Strip kMouths = half<kFolkDye, 4, R"(
    .... .... .s.. ....
    .szz ..ll ..zz ..zz
    ...l ...l ...l .s.s
)">(20);

// Long, pinned, plaited; cropped, bearded, bald.
inline constexpr Strip kHair = half<kFolkDye, 6, R"(
    ........... ........jhH ........... ........... ........... ...........
    ........... .......jhHJ ........... ........... ........... ...........
    .......jhhh .......jhhH ........... .......h..h ........jhh ...........
    .....jhHHHh .....jhhjjj ......jhhhh .....jhHhhH .....jhhHHH ...........
    ....jhHJJHh ....jhHHJJH ....jhHHJJH ....jhHHJHJ ....jhHHJJH ...........
    ...jhHJJHHj ...jhHJJHHH ...jhHJJHJH ...jhHJJHJH ...jhHJJHHJ ...........
    ..jhHJHHHhj ...hHJHHHHh ...hHJHHHHH ...hHJHHHHH ..jhHJHHhHH ...........
    ..jhHJHHhs. ..jhHHHhhs. ..jhHHhHHhH ..jhHHHhHHh ..jhHHhhshh ...hH......
    .jhHJHHhs.. ..jhHhhs... ..jhHHhHHhH ..jhHhhshhs ..jhHhs..s. ..hHJ......
    .jhHHHhs... ..jhHs..... ..jhHhshhsh ...hHs..s.. ..jhHs..... ..hHH......
    .jhHHs..... ..jhh...... ..jhH...... ...hh...... ..jhH...... ..hHH......
    .jhHh...... ...jh...... ..jhh...... ...jh...... ..jhh...... ..jhH......
    .jhHh...... ...jh...... ..jhh...... ....h...... ..jhh...... ...jh......
    .jhHj...... ....h...... ..jhj...... ........... ..j.h...... ....h......
    .jhHj...... ........... ..hHj...... ........... ..j.h...... ....h......
    .jHJj...... ...Y....... ..HJh...... ........... ..j.h...... ....H......
    .jHHj...... ........... ..jhh...... ........... ..jjhH..... ....hH.....
    .jhHh...... ........... ..hHj...... ........... ...jhH..... ....hH.....
    jhhHhj..... ........... ..HJh...... ........... ...jhHH.hHH ....hHH.HJJ
    jhHHhj..... ........... ..jhh...... ........... ....hHHhH.. ....hHHHH..
    jhHJhjj.... ........... ..hHj...... ........... ....jhHHh.. ....hHJHh..
    jhHJhjjj... ........... ..HJh...... ........... ....jhHJHHH ....jhHJHHH
    jhHHhjjj... ........... ..jhh...... ........... .....jhHHJH .....hHJHJH
    .hhHh...... ........... ..hHj...... ........... ......jhhHH .....jhHHJH
    .jhHh...... ........... ..rRr...... ........... ........jhh ......hHHHJ
    ..hH....... ........... ..hJh...... ........... ........... .......hHHJ
    ...h....... ........... ...H....... ........... ........... ........hHH
    ........... ........... ........... ........... ........... ..........h
)">(2);

// By costume: cook, priest, glazier, chandler, healer, guard; smith, mason, none, raider, inspector.
inline constexpr Strip kHeadwear = half<kFolkDye, 6, R"(
    ......ppPPPP ............ ............ ............ ............ ...........N
    ....ppPPPPPP ............ ............ ............ ............ ..........MN
    ...pPPPPPpPP ..........cC ............ ............ ............ ........mMMN
    ...pPPpPPpPP ........cCCD ............ ............ ........pPPP ......mMMNMN
    ...ppPpPPpPP ......cCCDDD ............ .......aAAAA ......pPPPPP .....mMNNNMN
    ....ppppPppP .....cCDDCCC ............ .....aAAFAAF ....ppPPPPPP ....mMNNMMMN
    .....oppppPp ....cCDCCcYY .......yYy.. ....aAFAAAAA ...ppPPPPPPR ....mMNMMMMN
    ....pPPPPPPP ...cCDCcYYjj ......yGPGy. ...aAAAAaAAA ...pPPPPPPRR ...mmMMMMMMN
    ....pPPPPPPP ...cDCcYj... ...wwWyGGgyW ...aAAaaAAaa ..ppPPPPPPPR ...mmMMMMMMN
    ....oppppppp ..cCDCY..... ...wwwygggyw ...aaa...... ..pPPpoppppp .mMMNNNNNNNN
    ............ ..cCCcY..... .......yyy.. ..aAa....... ..pPPo...... mmmMMMMMMMMM
    ............ ..cDCY...... ............ .aAa........ ..pPP....... ...kmkzzzzzz
    ............ .cCDCY...... ............ .aa......... ..pPp....... ...mM.......
    ............ .cCCcY...... ............ ............ .ppPp....... ...Mm.......
    ............ .cCCY....... ............ ............ .pPPp....... ...mM.......
    ............ .cDCY....... ............ ............ .pPPp....... ...Mm.......
    ............ .cDCY....... ............ ............ .pPPp....... ...mM.......
    ............ .cDCY....... ............ ............ .pPpp....... ...Mm.......
    ............ .cCCY....... ............ ............ .pPpp....... ...mM.......
    ............ .cCCcY...... ............ ............ ppPpo....... ...MmM......
    ............ .cCCcY...... ............ ............ pPPpo....... ...mMm......
    ............ .ccCCcY..... ............ ............ pPPpoo...... ....mM......
    ............ ..cCCcY..... ............ ............ pPPpoo...... ....Mm......
    ............ ..ccCCcY.... ............ ............ pPPppoo..... ....mMm.....
    ............ ...ccCCcY... ............ ............ pPpp........ ............
)">(0);

inline constexpr Strip kMoreHeadwear = half<kFolkDye, 5, R"(
    .............. .............. .............. .P............ .............C
    .............. .............. .............. pP............ ...........cCD
    .............. .............. .............. pP............ ..........cCDY
    .............. .............. .............. pPP.........mM .........cCDYY
    .............. .........oOOOO .............. opPP.....mmMMM ........cCDCCY
    .............. .......oOOOOOO .............. .opPPP.mmMNNMy .......cCDCCCY
    .............. ......oOOPOOOo .............. ..oppPymMNNMMy ......cCDCCCCY
    .............. .....oOOOOOOOo .............. ...oppymMMMMMy ......cCCCCCCY
    .............. .....ooOOOoooo .............. .....ymmMMMMMy ......ccCCCCCY
    .....rRRRRRRRR ....ooooOOOOOO .............. .....wyWyWWyWy ......yYYRYYYY
    .....rrRRrRRRr .....twtoooooo .............. .....wwwwwwwwM ......yyyyyyyy
    ...rRr........ .......sssssss .............. .............M .....c.zzsssss
    ..rR.......... .............. .............. .............M .....c........
    ..r........... .............. .............. .............M .....C........
    .............. .............. .............. .............M .....C........
    .............. .............. .............. .............m .....c........
    .............. .............. .............. .............. ....cC........
    .............. .............. .............. ........R.R... ....cC........
    ........z..... ........O..... .............. ........R.R... ....cC........
    .........z.... .............. .............. ........r..... ....cC........
    .............. .............. .............. .............. ....cC........
    .............. .............. .............. .............. ....yY........
)">(0);

inline constexpr Strip kShoulders = half<kFolkDye, 6, R"(
    .........cC.... .......cCCCY... .........cD.... .........cD.... ........cCpP... .......mMmMmMmM
    .....ccCCPC.... ....ccCCDCCYcCC .....ccCCDDC... .....ccCCADC... .....ccCCCpPP.. ..mMMNNmMmMmMmM
    ...cCCDDCPCC... ..cCCDDCCyYYcCC ...cCCDDCAcDC.. ...cCCDDCACDD.. ...cCCDDCCCpPPP .mMNNMMMcCmMmMm
    ..cCDDCCCPCCCDD .cCDDCCCCyYYcCY ..cCDDCCCAcCDCw ..cCDDCCCACCCDD ..cCDDCCCpPPPPP mMNMMMMmcCCCCCY
    .cCDCCCCpPPPPPP cCDCCcCCCyYYcYY .cCDCCCCaAAAAAA .cCDCCCCaAAAAAA .cCDCCCCCpPPPPR mMMMMmmcCDCCCYY
    .cCCCcCCpPPPPPP cCCCCcCCCyYYcCY .cCCCcCCaAAAGgA .cCCCcCCaAPAAAA .cCCCcCCCpPPPRR mmmmmcCCDCCCCCY
    cCCCCcCCpPPpPPP cCCCcCCCCyYYcCY cCCCCcCCaAAAggA cCCCCcCCaAPAAPA cCCCCcCCCpPPPPR cCCCCcCCCCCCCCY
)">(25);

inline constexpr Strip kMoreShoulders = half<kFolkDye, 5, R"(
    .......ssaA.... .........cD.... ........cCD.... ...o.OoOOoO.... .......cCCpPPPP
    ...ssSSSSaAS... .....ccCCCDD... .....ccCCDDC... .oOOoOOoOOoo... ...ccCCDCCpPPkP
    .ssSZZZSSaASSSS ...cCCDDCAcDD.. ...cCCDDCCCDC.. oOOoOOoOOoOwP.. .cCCDDCCYCCppkp
    sSZZZSSSSaASSsS ..cCDDCCCACcDD. ..cCDDCCcCCCDCy OOoOoOOoOoccwPw cCDDCCCCCYCCCCC
    sSZSSSsSaAAAAAA .cCDCCCCCACCcCo .cCDCCCCcCCCCcy oOooOoOoocCCCwP cCDCCcCCCCYCCCY
    sSSSSSsSaAMAAAA .cCCCcCoCACCCCo .cCCCcCoOCCCCCc ooOooooocCDCCCC cCCCcCCCCCCYYYY
    sSSSSzsSaAAAAAA cCCCCcCCCACoCCC cCCCCcCooCCCCCc otootootcCCCCCC cCCCcCCCCCCCCCY
)">(25);

// What a shade of each kind wears in the glass: Loyal, Serene, Pale, Stranger, Restless, Wraith.
inline constexpr Strip kShadeMarks = half<kFolkDye, 6, R"(
    ............. ............. ............. ............. ............. .............
    ............P ............. ............. ............. ............. .............
    ...........pP .......FFFFFF ..........P.p ............. .......H...H. ...........cC
    .........mMpP .....FF...... ...........PP .P........... ....H..hH..H. .........cCCc
    .......mMNMMN .......FFFFFF .........pPpo pP........... ....hH..H.hH. .......cCCccc
    ......mMNNMMN ............. .......pPPPPP pPP.....mmMMM ..H..hH.hHhHh ......cCcckkk
    .....mMNNMMMN ............. ......pPPpPPP opPPP.mmMNNMM ..hH.hHhHJHhH .....cCckkkkk
    .....mMNMMMMN ............. .....pPPpPPpp .oppPymMNNMMM ...hHhHJHHHHH ....cCckkkkkk
    ....mmMMMMMMN ............. ....pPPpoo... ...opymMMMMMM H...hHH...... ....cCckkzzzz
    ....mMNNNNNNN ............. ....pPpo..... ....wyWyWWyWy hH..hH....... ...cCckkz....
    ....mmmmmmmmN ............. ...pPPo...... ............. .hHhH........ ...cCckz.....
    ....mM......N ............. ...pPp....... ............. ..hHh........ ...cCckz.....
    ....mM......M ............. ...pPp....... ............. ...Z.Z....... ..cCCck......
    ....mM......M ............. ...pPp....... ............. .Z.Z.Z....... ..cCckk......
    ....mM......m ............. ...pPp....... ............. .Z.ZsZ....... ..cCckk......
    ....mM....... ............. ...pPp....... ............. .SsSsS....... ..cCckk......
    ....mM....... ............. ...pPp....... ............. .SSZZS....... ..cCckk......
    ....mMM...... ............. ...pPp....... ............. ..SZZS....... ..cCckkz.....
    ....mMN...... ............. ...pPp.z..... ............. ..SZSs....... ..cCckkkz...k
    ....mMN...... ............. ...pPp.zz.... ............. ..sSSs....... ..cCckkkk...k
    .....mM...... ............. ...ppPp.z.... ............. ..sSs......kk ..cCckkkkzPkP
    ......m...... ............. ....pPp...... ............. ..sSs.....kkk ..cCCckkkkkkk
    ............. ............. ....ppPp..... ............. .sSs......kkk ..ccCckkkkkkk
    ............. ............. .....ppPp.... ............. .sSs......kkk ...cCckkkkPkP
    ............. ............. ......ppPPPPP ............. .sSs.......kk ...ccCckkkzss
    ............. ............. ....pPPoppppp ............. sSs.......... ..cCcCCckkkkk
)">(0);

}  // namespace afterglass::view::portraits::art
