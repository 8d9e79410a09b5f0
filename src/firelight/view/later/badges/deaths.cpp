#include "firelight/view/later/badges/emblems.hpp"

namespace firelight::view::badges {
namespace {

// Eyes in the dark.
constexpr auto kDark = sprite<R"(
    .45...54........
    ..........3...3.
    ................
    ................
    55............55
    5555........5555
    .55#55....55#55.
    .45#555..555#54.
    ..44444..44444..
    ................
    ................
    .3...3..........
    .........45...54
)">(kEnamel);

// An empty bowl and a gnawed bone.
constexpr auto kStarve = sprite<R"(
    ............kk..
    ...........kkkj.
    ..........kkjjj.
    .........kkj....
    ........kkj.....
    .....kkkkj......
    .....kkkj.......
    ..eeeekjeeeddc..
    .ebaaaaaaaaaabc.
    eeeddddddcccccbb
    .edddddccccccbb.
    .dddcccccccbbbb.
    ..dcccccbbbbba..
    ....bbbbaaaa....
)">(kEnamel);

// The cabin in flames.
constexpr auto kBurn = sprite<R"(
    .......s........
    ...r..st...r....
    ...s..stt..s....
    ..st.stuts.ts...
    ..sttttuuttts.r.
    .rstuuuaauuts.s.
    .stuuaaccaauuts.
    rstaaccbbccaats.
    saaccbbbbbbccaar
    .s.dccccccccb.s.
    .r.cuutbbaaab.r.
    ...dutsccatab...
    ...cbbbbbasab...
    ...dcccccarab...
    ..rsrsrrsrsrsr..
)">(kEnamel);

// A face split down the middle.
constexpr auto kMimic = sprite<R"(
    ...bbbc..cbbb..
    ..bcccbmmbccbb.
    .bccCCCmnBBBbbb
    .bcCCCCnmmBBBbb
    .bCCCCkmmmkBBBb
    .CC55CCnmnB55BA
    .CC50CkmmmkB05A
    .BCCCCCmmmBBBBA
    ..CCCkmm#mmkBA.
    ..CCCCnm#mnBBA.
    ..BCAkmm#mmkAA.
    ...BCCnmmmnBA..
    ....BCkmnmkA...
    .....BBnonA....
    ....yBBAnAAy...
    ..yzyyyyxyyyxx.
)">(kEnamel);

// Her one pale eye.
constexpr auto kHand = sprite<R"(
    .....nnnnnn.....
    ...nn000000nn...
    ..n0001111000n..
    ..n0jjjjih000n..
    .n0jk55kjig#g0n.
    .n0j5555ji###0n.
    .n0j5#55ji###0n.
    .n0jk55kjhg#g0n.
    .n0ijjjiihhhg0n.
    .n00ihjh#ghg00n.
    .n00ikjkjkjg00n.
    .n00h######g00n.
    .n00h#####g000n.
    n000hk#j#jg0000n
    n0000hihhg00000n
    n00000gg0000000n
)">(kEnamel);

// A hand in the broken window.
constexpr auto kHandAway = sprite<R"(
    eeeeeeeeeeeeeeed
    e544nnmmmmnnn44c
    e44nnjmmmjmnnn4c
    e4njmjmmjmmjnnnc
    ennjmjmmjmjmmnnc
    enmmjmjmjmjmmmnc
    enmmjjkjkjimmjnc
    enmmmjkkjjimjinc
    enmmmjkjjijjimnc
    e4nmmmjjiihmmn4c
    e44nmmjihmmmn44c
    e544nmjihmmn444c
    feeeeejihddddddc
    .bbbbbjihaaaaaa.
    ......ihg.......
)">(kEnamel);

// The grin.
constexpr auto kHunter = sprite<R"(
    .tt..........tt.
    .stut......tuts.
    ..stut....tuts..
    ....ss....ss....
    ................
    k..............k
    kk............kk
    jk5..........5kj
    .jk5k5k55k5k5kj.
    .k#k#5#55#5#k#k.
    ..m#m#m##m#m#m..
    ..k#k#k##k#k#k..
    ...jkjkkkkjkj...
    .....jjjjjj.....
)">(kEnamel);

// The corpse sits up.
constexpr auto kRisen = sprite<R"(
    ......FFE.......
    ....FGGFFED.....
    ...FGF000FED....
    ...GF0IJI0ED....
    ...GF#RI#R0D....
    ...FE0IIH0ED....
    ....FE0#0ED.....
    J.J.FGFEEDD.....
    .JJFGFFFEEDD....
    JIIGFFFEEDDD....
    ...EDDFEEDDD....
    .J.JGFFEDDDD....
    ..JIFFEEDEEEDD..
    .JI.EDDEFFFEEED.
    ....FFFFEEEEDDhh
    ..mnnmmnnnmmmmgg
)">(kEnamel);

// A hood with red eyes.
constexpr auto kFalseStranger = sprite<R"(
    .......GF.......
    .....GGFEFF.....
    ....GFFFFEEF....
    ...GFFD00DEEF...
    ..GFFD0##0DFFG..
    ..GFD0####0DFG..
    ..GF0######0FG..
    ..GF#RR##RR#FG..
    ..GF#nR##Rn#FG..
    ..GF0######0FG..
    ..FFD0k##k0DFF..
    ..FGFD0kk0DFGF..
    .FGFFFD00DEEEFE.
    FGFFGFFEEFEFEEFE
    GFFEGFEDDEEFDEEF
)">(kEnamel);

// Fingers under the hatch.
constexpr auto kCellar = sprite<R"(
    ......jjjj......
    .....j....j.....
    ..efefeffdeded..
    .edbedbeeacdacd.
    .dcbdcbddabcabc.
    eeeeedddddcddddd
    ..############..
    ..#5u5####5u5#..
    ..##u######u##..
    .##############.
    .#5#5######5#5#.
    d5d5d5dddd4c4c4c
    c5c4c4cccc3b3b4b
    .4.4.4....4.4.4.
    ...3........3...
)">(kEnamel);

// An arm from the floor.
constexpr auto kCellarAway = sprite<R"(
    ...5.5.........
    .5.5.5.4.......
    .5.4.4.4.......
    ..45544..3.....
    ...544433......
    ....443........
    .....43........
    ......43.......
    ......553......
    .....443.......
    ..ddd43ccccb...
    .d###43#####b..
    d###33#######b.
    e###32########b
    eeddddddcccccbb
)">(kEnamel);

// A head in a block of ice.
constexpr auto kFreeze = sprite<R"(
    ..555555555544.
    .54444444444453
    555555555555533
    554333333333433
    5433cddddc33423
    543cdddddcb3423
    533cKKKJJIb3423
    533KK0KJ0JI3423
    533KKKKJJJI3423
    5333KK00JI33423
    5333JK00JI35423
    53334JJII353423
    533FGGFFFEE3423
    53FGGFFFFEEE42.
    54444444444444.
    .5..4...5..3...
)">(kEnamel);

// A small figure in the white.
constexpr auto kLost = sprite<R"(
    4455555544445555
    5555444555555544
    5555555522555555
    5445555122255445
    5555555122155555
    5555551oon2no555
    4455551222155n55
    5555551221155544
    5555555121155555
    5544555151555555
    5555555151555444
    5555553555555555
    4455555535554455
    5555335555555555
    5555555533555554
    4433555555555444
)">(kEnamel);

// One goblin.
constexpr auto kGuest = sprite<R"(
    z..............z
    zy...yzzzzx...xy
    yzy.zzzzzzyy.xyx
    .yzyzzzzzyyyxyx.
    .yAzz0zzzy0yyAx.
    ..yztt0zz0ssyx..
    ...zt#tzzs#sy...
    ...zzzzyyyyyy...
    ...z0zzzzyy0y...
    ...y0k0kk0k0y...
    ....y0m00m0y....
    .....yk00ky.....
    ......yyxx......
)">(kEnamel);

// Three goblins.
constexpr auto kGoblins = sprite<R"(
    ...z...zzy...y..
    ...zz.zzzzy.yy..
    ....zztzzztyy...
    ......zzzyy.....
    ......0k0k0.....
    .......yyx......
    ................
    z..............z
    z..zy..zz..yz..z
    zzzzzyzyyzyzzzzz
    .ztzzty..ytzztz.
    .zzzzyy..yyzzzz.
    ..k0k0....0k0k..
    ..yyyx....xyyy..
)">(kEnamel);

// The black moon.
constexpr auto kBloodHour = sprite<R"(
    ......oooo......
    ....ooRRRRoo....
    ...oRRnnnnRRo...
    ..oRnm####mnRo..
    ..oRm######mRo..
    .oRn########nRo.
    .oRn########nRo.
    .oRn########nRo.
    .oRn########nRo.
    ..oRm######mRo..
    ..oRnm####mnRo..
    ...oRRnnnnRRo...
    ...n.ooR.Roo.n..
    ...n..o..o.o....
    ......n..n.o....
    .........m.n....
)">(kEnamel);

// A doorway packed with eyes.
constexpr auto kFlood = sprite<R"(
    ...eeddddddc....
    ...e#t#t###c....
    ...e####t#tc....
    ...e#yy#yy#c....
    ...etytyzzyc....
    ...eyyyztztc....
    ..zyzzy#yyyc....
    ..zztztyzzyyz...
    ...yzzyztztzy...
    .z.zy#y#yzyxy.z.
    .zzzzyxzzyxzzzy.
    .ztzty.tztyztzt.
    zzyyyzzzzyzzyyzy
    tztxxtztyxtztxtz
    zzyx.yzyx.zzy.yy
)">(kEnamel);

// A charred hood.
constexpr auto kAsh = sprite<R"(
    .......ih.......
    .j...iihhhh...i.
    ....ihhggggh....
    ...ihh0000ggh...
    ...ih0mmmm0hi...
    ..ihg0mnnm0ghi..
    ..ih0mnrrnm0hi..
    ..ih0mrssrm0hi..
    ..hg0mnrrnm0gh..
    ..hrg0mnnm0grh..
    .ihhsg0mm0grggh.
    .hgrhgg00gggrgg.
    ihgghrggggrggggh
    h.gr.gsggsg.rg.g
    ..j...r..r...i..
)">(kEnamel);

// A sleeper in a nightcap.
constexpr auto kSleep = sprite<R"(
    ...........55555
    ..............5.
    ....FFGG.....5..
    ..FFGGFFF...5...
    .FEFFFFFFE.55555
    .FE5555544......
    55.CCCCCBB......
    55.CCCCBBBA.....
    ...0CC0B0BA0....
    ...C00CBB00A....
    ...CCCCABBBA....
    ...BCC00BBA.....
    ....BC0mBA......
    .ooonnBBAnnmm...
    oonoonnonnmnmm..
    ononnonnmnnmmm..
)">(kEnamel);

constexpr auto kEmblems = std::to_array<Sprite>({kDark, kStarve, kBurn, kMimic, kHand, kHandAway, kHunter,
                                                 kRisen, kFalseStranger, kCellar, kCellarAway, kFreeze, kLost,
                                                 kGuest, kGoblins, kBloodHour, kFlood, kAsh, kSleep});

}  // namespace

Emblems death_emblems() { return kEmblems; }

}  // namespace firelight::view::badges
