#include "afterglass/view/icons/emblems.hpp"

#include "afterglass/view/palette.hpp"

namespace afterglass::view::icons {
namespace {

using engine::sprite;

constexpr auto kFoodIcon = sprite<R"(
    ...........
    ...........
    ...kkkkj...
    .kkvkkvkjj.
    kkvjkvjkvji
    kkjkkjkkjji
    jkkkkjjjjih
    jjjjjjjiiih
    .iiiiiihhh.
    ...........
    ...........
)">(kPalette);

constexpr auto kCandlesIcon = sprite<R"(
    .....u.....
    ....uvu....
    .u..tvt....
    uvu..a...u.
    tvt.7fe.uvu
    .a..ffe.tvt
    7fe.ffd..a.
    ffe.fed.7fe
    fed.fed.fed
    fed.fed.fed
    kkjjjjjjjii
)">(kPalette);

constexpr auto kGlassIcon = sprite<R"(
    .......7...
    .....7765..
    ...776675..
    .776667754.
    .766677554.
    .66677555E.
    .6677555EE.
    .677555EED.
    .6555EED...
    .555ED.....
    .5D........
)">(kPalette);

constexpr auto kStoneIcon = sprite<R"(
    ...........
    ...ffffee..
    ..feeeeedc.
    .feeeeedcc.
    .edddddccb.
    .edcdddccb.
    .dddddcccb.
    .ddddbccbb.
    .dcddccbb..
    .cccbbbb...
    ...........
)">(kPalette);

constexpr auto kEssenceIcon = sprite<R"(
    ......F....
    .....FE....
    ....FFE....
    ...FFFED...
    ...F7FFE...
    ..F777FED..
    ..F777FED..
    ..FF7FEED..
    ..EFFEEDD..
    ...EEDDD...
    ....DDD....
)">(kPalette);

constexpr auto kRemembranceIcon = sprite<R"(
    ....656....
    ...66655...
    .66.655.55.
    6666565555.
    .665vuu554.
    ..55uut44..
    ..665.554..
    .6655n5544.
    ..55.n.44..
    .....noo...
    .....n.....
)">(kPalette);

constexpr auto kDreadIcon = sprite<R"(
    ...........
    z...z.z...z
    .z.zzzzz.z.
    ..zAAAAAz..
    .zABG0GBAz.
    zABBG0GBBAz
    .zABG0GBAz.
    ..zAAAAAz..
    ...yzzzy...
    ...y.z.y...
    .....y.....
)">(kPalette);

constexpr auto kCrackIcon = sprite<R"(
    ...kkkjj...
    ..k66605i..
    .k6660555i.
    .k6600555i.
    .k6650055i.
    .k6555004i.
    .j5550044i.
    .j5500444i.
    .j5504444h.
    ..j40444h..
    ...iiihh...
)">(kPalette);

constexpr auto kSpringIcon = sprite<R"(
    ...........
    .......ppo.
    ......ppoo.
    .ppo..poon.
    .ppoo.onn..
    ..oonno....
    ....no.....
    .....o.....
    .....n.....
    ..jjjiiih..
    .jiiihhhhg.
)">(kPalette);

constexpr auto kSummerIcon = sprite<R"(
    .....v.....
    .v..vuk..v.
    .uv.uuj.vk.
    vuj.vuk.uuj
    .uk.uuj.uk.
    .uuj.k.vuj.
    ...k.k.j...
    ....kkj....
    ....srr....
    ....kji....
    ...k.j.i...
)">(kPalette);

constexpr auto kAutumnIcon = sprite<R"(
    .....t.....
    ....tut....
    .t..tus..s.
    .ut.tus.ts.
    .tuttustss.
    ..tuturss..
    tttturssssr
    .tttsrsssr.
    ..sssrrrr..
    .....i.....
    ....i......
)">(kPalette);

constexpr auto kWinterIcon = sprite<R"(
    .....7.....
    ...7.7.6...
    .7..777..6.
    ..7..7..6..
    .7766766665
    ....676....
    .7766766655
    ..6..6..5..
    .6..665..5.
    ...6.6.5...
    .....5.....
)">(kPalette);

constexpr auto kDayIcon = sprite<R"(
    ...........
    .....u.....
    ..u.....u..
    ....vvu....
    ...vvvuu...
    .u.vvuut.u.
    ...uuutt...
    ....utt....
    ..u.....t..
    .....t.....
    ...........
)">(kPalette);

constexpr auto kDuskIcon = sprite<R"(
    ...........
    .....s.....
    .s.......s.
    ....uut....
    ...uuttt...
    ..uttttss..
    ..tttssss..
    zzzzzzzzzzz
    ...srrrr...
    .y..rrr..y.
    ...........
)">(kPalette);

constexpr auto kNightIcon = sprite<R"(
    ....776....
    ..7776.....
    .7776....7.
    .776....767
    7776.....7.
    7766.......
    76665......
    .66655...5.
    .666555554.
    ..6555544..
    ....544....
)">(kPalette);

constexpr auto kDawnIcon = sprite<R"(
    .....v.....
    .v...v...v.
    ..v.....v..
    ....vvv....
    ...v77vu...
    ..vv7vvuu..
    ..vvvvuuu..
    BBBBBBBBBBB
    ...AAAAA...
    .5..555..5.
    ...........
)">(kPalette);

constexpr auto kNewMoonIcon = sprite<R"(
    ...55444...
    ..5111114..
    .511111114.
    51111111113
    51111111113
    411G111G113
    41111111113
    41111111113
    .411111113.
    ..4111113..
    ...33333...
)">(kPalette);

constexpr auto kEclipseIcon = sprite<R"(
    .....u.....
    .u.uvvvu.t.
    ..v00000u..
    .u0000000t.
    .v0000000u.
    uv0000000ut
    .v0000000u.
    .u0000000t.
    ..u00000t..
    .t.tuuut.s.
    .....t.....
)">(kPalette);

constexpr auto kBuildIcon = sprite<R"(
    ...eeed....
    ..efeddc...
    .efedddcb..
    .edddccb...
    ..dccjkb...
    ...cbijk...
    ......ijk..
    eeddc..ijk.
    dcccb...ijk
    eedceedc.ij
    dccbdccb...
)">(kPalette);

constexpr auto kCandleIcon = sprite<R"(
    .....u.....
    ....uvu....
    ....uvu....
    ....t7t....
    .....a.....
    ....7fe....
    ....ffe....
    ....fed..k.
    ....fed.k.j
    .kkujjjjji.
    ..jiiiih...
)">(kPalette);

constexpr auto kMoveIcon = sprite<R"(
    .FFE.......
    FF7FE......
    F0F0E...7..
    FFFFE...77.
    .FFE.777777
    FFFEE...77.
    FFFED...7..
    FFEED......
    FEEDD......
    EEDDD......
    E.D.D......
)">(kPalette);

constexpr auto kWardIcon = sprite<R"(
    ....FFF....
    ...F...F...
    ...F...F...
    ...F...F...
    ..7777777..
    F.FFFFFFE.F
    .FFFFCFFEF.
    E.FFFCFFE.E
    ..FFFCFFE..
    ..EEEEEEE..
    ...........
)">(kPalette);

constexpr auto kHushIcon = sprite<R"(
    ...FFFFE...
    ..FF7FFFE..
    .FFFFFFFEE.
    .F00FFF00E.
    .FFFF7FFEE.
    .FFFC7CFED.
    .FF0C7C0ED.
    ..FFC7CED..
    ..EC777CD..
    ...C7776...
    ....766....
)">(kPalette);

constexpr auto kFlipIcon = sprite<R"(
    ..7........
    .777....E..
    77776...E..
    ..6.....E..
    ..6.....E..
    4.6.444.F.4
    ..6.....F..
    ..6.....F..
    ..6...FFFFE
    ..5....FFE.
    ........E..
)">(kPalette);

constexpr auto kPlayIcon = sprite<R"(
    ...........
    ..ff.......
    ..ffff.....
    ..ffffff...
    ..fffffffe.
    ..ffffeeee.
    ..feeeee...
    ..eeed.....
    ..ed.......
    ...........
    ...........
)">(kPalette);

constexpr auto kPauseIcon = sprite<R"(
    ...........
    ..ffe.ffe..
    ..ffe.ffe..
    ..ffe.ffe..
    ..ffe.ffe..
    ..ffe.ffe..
    ..fed.fed..
    ..fed.fed..
    ..edd.edd..
    ...........
    ...........
)">(kPalette);

constexpr auto kPhaseIcon = sprite<R"(
    .kkjjjjjii.
    ..6.....5..
    ..6vuuut5..
    ...6uut5...
    ....6u5....
    .....u.....
    ....6.5....
    ...6.u.5...
    ..6.vuu.5..
    ..6vuuut5..
    .kjjjjjiih.
)">(kPalette);

constexpr auto kPeopleIcon = sprite<R"(
    ..jji......
    .jxxwi.ed..
    .jxxw.exwd.
    ..xw..exw..
    .ssrr..xw..
    sssrrq5544.
    sssrrq55443
    xssrrw55443
    .ssrq.5544w
    .srrq.5443.
    .h..h.h..h.
)">(kPalette);

constexpr auto kRecordsIcon = sprite<R"(
    ...........
    .fff...ffe.
    fffffdfffee
    fccffdfccee
    fffffdfffee
    fcccfdfccce
    fffffdfffee
    fccffdfsfee
    reeeeceseer
    rrrrrqrsrrq
    .......r...
)">(kPalette);

constexpr auto kMenuIcon = sprite<R"(
    ...........
    .ffffffffe.
    .dddddddcc.
    ...........
    ...........
    .ffffffffe.
    .dddddddcc.
    ...........
    ...........
    .ffffffffe.
    .dddddddcc.
)">(kPalette);

constexpr auto kRaidIcon = sprite<R"(
    .7e.....ed.
    7eed...eddc
    7edjk.kjdcc
    .6.ijkji.c.
    ....ijk....
    ...kjijk...
    ..kji.ijk..
    .kji...ijk.
    .sr.....sr.
    srq.....qrs
    rq.......qr
)">(kPalette);

constexpr auto kDefenseIcon = sprite<R"(
    .feeeeeddc.
    .e555u443c.
    .e555u443c.
    .e555u443c.
    .euuuvuujc.
    .e555u443c.
    .d554u433b.
    ..d54u43b..
    ...d4j3b...
    ....djb....
    .....b.....
)">(kPalette);

constexpr auto kFireIcon = sprite<R"(
    .....s.....
    ....ss.....
    ....sts..s.
    .s.stts.ss.
    .ssttutsts.
    .sttuuttts.
    sttuuvuutts
    stuuvvvuuts
    stuvv7vvuts
    .stuv7vuts.
    ..sstttss..
)">(kPalette);

constexpr auto kChurchIcon = sprite<R"(
    .....u.....
    ....uvu....
    .....u.....
    ....554....
    ...55443...
    ..5544433..
    .554fed433.
    ..ffeuedc..
    ..feeeedc..
    ..fe111dc..
    ..fe111dc..
)">(kPalette);

constexpr auto kSicknessIcon = sprite<R"(
    ...ppoo....
    ..pppoon...
    .ppppooon..
    .p11po11n..
    .pppoooon.6
    .ppooonnn65
    ..po11nn.55
    ..o1oo1n...
    ...onnm....
    ...........
    ...........
)">(kPalette);

constexpr auto kGriefIcon = sprite<R"(
    ...........
    .665..554..
    66655.5544.
    6655..55444
    65555..5443
    5555..54443
    .5554.4443.
    ..54..443..
    ...44.43...
    ....4.3....
    ...........
)">(kPalette);

constexpr auto kPeaceIcon = sprite<R"(
    .......77..
    .76...7777u
    .776..7176.
    .7776.776..
    ..7776776..
    ..6777776..
    ...777766..
    .777766.o..
    77665..ono.
    .65.....n..
    ...........
)">(kPalette);

constexpr auto kBedIcon = sprite<R"(
    ...........
    ...........
    k..........
    j..........
    jffe......k
    jfeesusrsrj
    jeedrsrqrqi
    jjjjjjrqjji
    ihhhhhhhhhh
    i.........h
    ...........
)">(kPalette);

constexpr auto kBadLuckIcon = sprite<R"(
    ..c...c....
    ..cb.cb....
    ..cbbbb..c.
    ..bpbpb...c
    ..bbbba...b
    ...bba....b
    ..cbbba..b.
    ..cbbbba.b.
    ..bbbbbbb..
    ..bb.bbaa..
    ...........
)">(kPalette);

constexpr auto kShadeIcon = sprite<R"(
    ....FFE....
    ...FF7FE...
    ...F0F0E...
    ...FFFFE...
    ....FFE....
    ...FFFEE...
    ..FFFFEED..
    ..FFFEEED..
    ..FFEEEDD..
    ..EEEDDDD..
    ..E.D.D.D..
)">(kPalette);

constexpr auto kGraveIcon = sprite<R"(
    ...........
    ...feedd...
    ..feedddc..
    ..eeebddc..
    ..eebbbcc..
    ..eddbdcc..
    ..eddbccb..
    ..ddddccb..
    .oddcdccbn.
    onnonnmnnmn
    ...........
)">(kPalette);

constexpr auto kHandIcon = sprite<R"(
    ....kkj....
    ...k675i...
    ..k67554i..
    ..k75546i..
    ..j55464i..
    ...j444i...
    ....jji....
    .....j.....
    .....j.....
    .....i.....
    ....jih....
)">(kPalette);

constexpr auto kPierIcon = sprite<R"(
    .....u.....
    ...kkjji...
    ..k66755i..
    ..k67554i..
    ..k75546i..
    ..j55464i..
    ..j54644i..
    ..j44443i..
    ..j44433h..
    ..jiiiihh..
    ..i.....h..
)">(kPalette);

constexpr auto kGreatIcon = sprite<R"(
    u...uvu...j
    kkkkjujjjji
    k666755554i
    k667555464i
    k675554644i
    u755546444j
    j555464443i
    j554644433i
    j544444333h
    ujiiiiiihhj
    ih.......hg
)">(kPalette);

constexpr auto kEmblems = std::to_array<Emblem>({
    {"food", kFoodIcon},     {"candles", kCandlesIcon},   {"glass", kGlassIcon},
    {"stone", kStoneIcon},   {"essence", kEssenceIcon},   {"remembrance", kRemembranceIcon},
    {"dread", kDreadIcon},   {"crack", kCrackIcon},       {"spring", kSpringIcon},
    {"summer", kSummerIcon}, {"autumn", kAutumnIcon},     {"winter", kWinterIcon},
    {"day", kDayIcon},       {"dusk", kDuskIcon},         {"night", kNightIcon},
    {"dawn", kDawnIcon},     {"new-moon", kNewMoonIcon},  {"eclipse", kEclipseIcon},
    {"build", kBuildIcon},   {"candle", kCandleIcon},     {"move", kMoveIcon},
    {"ward", kWardIcon},     {"hush", kHushIcon},         {"flip", kFlipIcon},
    {"play", kPlayIcon},     {"pause", kPauseIcon},       {"phase", kPhaseIcon},
    {"people", kPeopleIcon}, {"records", kRecordsIcon},   {"menu", kMenuIcon},
    {"raid", kRaidIcon},     {"defense", kDefenseIcon},   {"fire", kFireIcon},
    {"church", kChurchIcon}, {"sickness", kSicknessIcon}, {"grief", kGriefIcon},
    {"peace", kPeaceIcon},   {"bed", kBedIcon},           {"bad-luck", kBadLuckIcon},
    {"shade", kShadeIcon},   {"grave", kGraveIcon},       {"hand", kHandIcon},
    {"pier", kPierIcon},     {"great", kGreatIcon},
});

}  // namespace

std::span<const Emblem> emblems() { return kEmblems; }

}  // namespace afterglass::view::icons
