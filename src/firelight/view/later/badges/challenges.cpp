#include "firelight/view/later/badges/emblems.hpp"

namespace firelight::view::badges {
namespace {

constexpr auto kNoAxe = sprite<R"(
    ....ed........
    ..5.edjih.....
    .5kjjjiihg....
    5kjjiiihhg....
    5kjiied.......
    5jih.edc......
    .5h...edc.....
    .......edc....
    ........edc...
    .........edc..
    ..........edc.
    ...........dcb
    ...........cb.
)">(kEnamel);

constexpr auto kNoShed = sprite<R"(
    ......555......
    ....5554444....
    ..555bbbb4443..
    554bbbbbbbbb433
    .ecbfebfebfebc.
    .ecbedbedbedbc.
    .ecabfebfebaac.
    .ecabedbedbaac.
    .ecfebfebfebac.
    .ecedbedbedbac.
    .dcaaaaaaaaaab.
)">(kEnamel);

constexpr auto kNoLantern = sprite<R"(
    .....jihi.....
    .....j..i.....
    ....jiihhi....
    ..jjiihhhhii..
    ..ihhhhhgggh..
    ..inooppooni..
    ..ioopuupooi..
    ..iopuuuupoi..
    ..iopu55upoi..
    ..inopuuponi..
    ..innoooonni..
    ..jiiihhhhhi..
    .jihhhhhggghi.
)">(kEnamel);

constexpr auto kOneTrap = sprite<R"(
    .......f........
    ......ff........
    .....fff........
    .......f........
    .......f........
    ......ffe.......
    .5............4.
    .k5.5..55..4.4j.
    .jkkk5kkkj4jjji.
    .ijjjjjjjiiiiih.
    .h...edddcd...g.
    .k.5.5.55.4.4.j.
    jjkkkkkkkkjjjjii
    .ihhhhhhhgggggh.
)">(kEnamel);

constexpr auto kNoTorches = sprite<R"(
    ....s..
    ...st.r
    ...tts.
    ..stuts
    .rtuuts
    .stu5ut
    ..tuuts
    ..jiihg
    ..jihhg
    ...edc.
    ...edc.
    ...edb.
    ...dcb.
    ...dcb.
)">(kEnamel);

constexpr auto kNoVisitors = sprite<R"(
    .....ccbb....
    ....cddcbb...
    ..cddddccbba.
    .aabbbbaaaaaa
    ....CCBBA....
    ....C0B0A....
    ....TTSSU....
    ..ZYTSSSUXX..
    .ZZYYSSUYXXX.
    .ZYYYYUYXXXX.
    .ZYXYYYYXXXX.
    .CBXYYYXXXBA.
    ...bbbebaa...
    ...hh...gg...
)">(kEnamel);

constexpr auto kEmblems =
    std::to_array<Sprite>({kNoAxe, kNoShed, kNoLantern, kOneTrap, kNoTorches, kNoVisitors});

}  // namespace

Emblems challenge_emblems() { return kEmblems; }

}  // namespace firelight::view::badges
