#include "firelight/view/later/badges/emblems.hpp"

namespace firelight::view::badges {
namespace {

// A flame in cupped hands.
constexpr auto kKeeper = sprite<R"(
    .......s........
    .......ts.......
    ......stt.s.....
    ......tuts......
    .....stuuts.....
    ....stuuuuts....
    ....stu55uts....
    .C..rtu55utr..B.
    .CB..stuuts..BA.
    CCB..........BAA
    CCB.C......B.BAA
    .CCBCC....BBBBA.
    ..CCCCCBABBBBA..
    ...BCCBBABBAA...
    ...oonnm.onnmm..
    ...onnmm.nnmmm..
)">(kEnamel);

// The forest on fire.
constexpr auto kBurning = sprite<R"(
    .......uu.......
    ..s...tuut...s..
    ..t..stuuts..t..
    .st..tuuuut..ts.
    .tus.tu55ut.sut.
    stutstu00utstuts
    tu0utuu00uutu0ut
    tu0uuu0000uuu0ut
    u000uu0000uu000u
    u000u000000u000u
    00000u0000u00000
    s000t000000t000s
    0000000000000000
    rr0srsr00rsrs0rr
    nn0nrnn00nnrn0nn
)">(kEnamel);

// One coal.
constexpr auto kLastEmber = sprite<R"(
    ........j......
    .......j.......
    .......i.......
    ........i......
    .........j.....
    ........i......
    ...............
    ......hhgg.....
    ....hihrgggg...
    ...hirstrgrg0..
    ..hhgstutsrg0..
    ..hgrgstsgg00..
    .jgggrgrg0r00i.
    jjii0000000iiih
    .iiihhhhhhhhhg.
)">(kEnamel);

// A cloak fallen on a heap of ash.
constexpr auto kEndAsh = sprite<R"(
    ..........j..i.
    .......k...j...
    .........j.....
    ......GFE......
    .....GFFED.....
    ....GF000ED....
    ....F0###0D....
    ...GF0#j#0ED...
    ..GFFEkjj0EDD..
    .GFEEkkjjiDEDD.
    GFEDkkjjjiiDDED
    .EkkkjjijiihhD.
    kkjjjijiiihihhg
    .jiiihihhhhggg.
)">(kEnamel);

// Snow on dead logs.
constexpr auto kColdHearth = sprite<R"(
    ..5.......4....
    ......5........
    ...........5...
    .4..555........
    ...55554..554..
    ..ed4544455443.
    ..dcb.4cb.4cba.
    ...cbccbacbba..
    ....cbbacbba...
    ..554cbbba554..
    .5jii5544jiih4.
    5jihgjiihgihhg3
    jihggihhggihggg
    .ggg.ggg0.ggg0.
)">(kEnamel);

constexpr auto kEmblems = std::to_array<Sprite>({kKeeper, kBurning, kLastEmber, kEndAsh, kColdHearth});

}  // namespace

Emblems ending_emblems() { return kEmblems; }

}  // namespace firelight::view::badges
