#include "firelight/view/people/icons.hpp"

#include <array>

#include "firelight/view/palette.hpp"

namespace firelight::view {
namespace {

using engine::Sprite;
using engine::sprite;

constexpr auto kWoodIcon = sprite<R"(
    ...........
    ......cddc.
    ....ccddefe
    ..ccddcdfdf
    .efecccbefe
    efdfebbbba.
    fdcdfaaddc.
    efdfecddefe
    .efeccccfdf
    ..abbbbbefe
    ...........
)">(kPalette);

constexpr auto kShedIcon = sprite<R"(
    .....5.....
    ...55455...
    .5544b4455.
    544bbbbb445
    .dbfebfebc.
    .dbedbedbc.
    .dabfebfec.
    .dabedbedc.
    .dfebfebac.
    .dedbedbac.
    .caaaaaaab.
)">(kPalette);

constexpr auto kRawIcon = sprite<R"(
    ...........
    ..oppo.....
    .opkppo....
    oppopooo...
    opoopoon...
    ooopooon...
    noooooon...
    .nnoonkk...
    ..mnnnjkkkk
    .......jkkj
    .......kj..
)">(kPalette);

constexpr auto kCookedIcon = sprite<R"(
    ...........
    ..deed.....
    .deffed....
    defecedd...
    deecedcc...
    ddcddcdc...
    cdddcdcb...
    .ccdcckk...
    ..bbbbjkkkk
    .......jkkj
    .......kj..
)">(kPalette);

constexpr auto kCuredIcon = sprite<R"(
    .....f.....
    ....f.f....
    .....e.....
    ....AAb....
    ...ABAbb...
    ...AkAAb...
    ..ABAAkbb..
    ..AAAbbAb..
    ..AkAAbjb..
    ...Abkbb...
    ....bbb....
)">(kPalette);

constexpr auto kBloodIcon = sprite<R"(
    ....edc....
    ....dcb....
    ...45443...
    ....413....
    ...41113...
    ..4opoon3..
    ..4pooon3..
    ..4oooon3..
    ..4oonnm3..
    ..3nnnmm3..
    ...33333...
)">(kPalette);

constexpr auto kSaltIcon = sprite<R"(
    ...........
    .....5.....
    ....555..5.
    ...55554...
    ..5555444..
    .555454443.
    eeeddddcccb
    .edddcccbb.
    .dddccccbb.
    ..dcccbbb..
    ...bbbba...
)">(kPalette);

constexpr auto kHungerIcon = sprite<R"(
    ..pp.......
    ..po.......
    ..po.pppo..
    ..ppppkppo.
    ...oppppoon
    ....oppooon
    ....oppooon
    .ppppoooon.
    ppooooonn..
    po.nnnn....
    on.........
)">(kPalette);

constexpr auto kSickIcon = sprite<R"(
    ...zzzzy...
    ..zkkzzzy..
    .zkzzzzzzy.
    .z00zzz00y.
    .zzz0z0zzy.
    .z00zzz00y.
    .zzzzzzzyy.
    .yzz000zyy.
    ..y0zkz0y..
    ...yyzyy...
    .....z.....
)">(kPalette);

constexpr auto kSunIcon = sprite<R"(
    .....t.....
    .s...s...s.
    ..s.....s..
    ....utt....
    ...uuutt...
    ts.uutts.st
    ...tttss...
    ....tss....
    ..s.....s..
    .s...s...s.
    .....t.....
)">(kPalette);

constexpr auto kSkullIcon = sprite<R"(
    ...kkkkj...
    ..k55kkkj..
    .k5kkkkkjj.
    .kkkkkkkjj.
    .k000k000j.
    .k00mkm00j.
    .jkkk0kkji.
    ..jkk0kji..
    ...kkkkj...
    ...k0k0j...
    ...j.j.i...
)">(kPalette);

constexpr auto kFurIcon = sprite<R"(
    .ed..e..dc.
    .eeeefedcc.
    ..efeeddc..
    ..efedddc..
    ..eedcddc..
    ..efdcdcc..
    ..eedcddb..
    .eeddcdccb.
    .ed.ddc.cb.
    .....dc....
    .....k.....
)">(kPalette);

constexpr auto kFrozenIcon = sprite<R"(
    ......5555.
    ....5555544
    ..5555443c4
    .5554cccbb3
    5fef4cbbb4.
    4edeb4bb.4.
    4fef4b4..3.
    .4444.4....
    .4.4..3....
    .3.4.......
    ...3.......
)">(kPalette);

constexpr auto kColdIcon = sprite<R"(
    .....5.....
    ...5.5.5...
    .5..555..5.
    ..5..4..5..
    5..4.5.4..4
    .554555444.
    5..4.5.4..4
    ..5..4..4..
    .5..544..4.
    ...5.4.4...
    .....4.....
)">(kPalette);

constexpr auto kSleeplessIcon = sprite<R"(
    .j..j.j..j.
    ..j.j.j.j..
    ...kkkkk...
    .ko53335ok.
    k5o53#35o5k
    po55333o5op
    .pp5o55kpp.
    ...ppppp...
    .V.......V.
    ..VVVVVVV..
    ...........
)">(kPalette);

constexpr auto kHoursIcon = sprite<R"(
    .feeeeeddc.
    ..4.....3..
    ..4ttttt3..
    ...4uts3...
    ....4t3....
    .....t.....
    ....4.3....
    ...4.t.3...
    ..4.uts.3..
    ..4uttss3..
    .eddddccbb.
)">(kPalette);

constexpr auto kLockedIcon = sprite<R"(
    ....kjj....
    ...k...i...
    ..k.....i..
    ..j.....h..
    .ffeeeeddc.
    .feeeeddcb.
    .fee000dcb.
    .eeed0ddcb.
    .eedd0dccb.
    .eddddccbb.
    ..cbbbbba..
)">(kPalette);

// In the order of Icon.
constexpr auto kIcons = std::to_array<Sprite>(
    {kWoodIcon, kShedIcon, kRawIcon, kCookedIcon, kCuredIcon, kBloodIcon, kSaltIcon, kHungerIcon, kSickIcon,
     kSunIcon, kSkullIcon, kFurIcon, kFrozenIcon, kColdIcon, kSleeplessIcon, kHoursIcon, kLockedIcon});
static_assert(kIcons.size() == static_cast<std::size_t>(Icon::Count));

}  // namespace

Sprite icon(Icon which) { return kIcons[static_cast<std::size_t>(which)]; }

}  // namespace firelight::view
