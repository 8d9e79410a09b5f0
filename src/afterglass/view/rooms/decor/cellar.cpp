#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kVault = sprite<R"(
    cbcbbcbaba......abbcbcbb
    bcbbba..............bcba
    cbba..................ba
    bba....................b
    ca.....................c
)">(kPalette);

constexpr auto kTun = sprite<R"(
    ....dccccb....
    ..dcjjjjiibb..
    .dcjkjijijiba.
    .cjkjjijijiha.
    dcjjjjijijihba
    cjjijjijiiihha
    cjjijjijijihha
    cjjijjujijihha
    cbjijukuiiihba
    .bjijijhiihha.
    .bbiihihihhaa.
    ..bbhhhhhhaa..
    .ihhbaaaaahhg.
    .hg........hg.
)">(kPalette);

constexpr auto kKeg = sprite<R"(
    .cccb.
    cjjiib
    cjkiha
    cjigha
    biihha
    .baaa.
)">(kPalette);

constexpr auto kWineRack = sprite<R"(
    jiiiiiiiiiiih
    i1o1h1r1h11gh
    ionmhsrqh111h
    ihhhhhhhhhhhh
    i111h1o1h1r1h
    i111honmhsrqh
    ihhhhhhhhhhhh
    i1r1h111h1o1h
    isrqh111honmh
    jiiiiiiiiiiih
)">(kPalette);

constexpr auto kCandleBundle = sprite<R"(
    fffe
    fked
)">(kPalette);

constexpr auto kTunMouth = sprite<R"(
    ...gggggg...
    .gg7f07f0gg.
    g7f07007f7fg
    g0700000070g
    g0000qq0000g
    g000qrrq000g
    g0700qq0070g
    .g7f07f07fg.
    ..gggggggg..
)">(kPalette);

void furnish_cellar(const Fitter& room) {
    for (const int x : {0, 24}) room.fix(kVault, x, 0);
    room.stand(kTun, 17);
    room.stand(kWineRack, 34);
    room.leave(kKeg, 2);
    room.leave(kKeg, 8);
    if (room.look.twin) {
        room.fix(kTunMouth, 18, 8);
        room.hang(kHook, 6);
        return;
    }
    room.stand(room.look.second() ? Sprite(kBucket) : kKeg, 5, 5);
    room.hang(kLantern, 12);
    for (int bundle = 0; bundle < room.look.stock; ++bundle)
        room.leave(kCandleBundle, bundle < 3 ? 34 + (4 * bundle) : 24 + (4 * bundle), bundle < 3 ? 10 : 12);
}

void stir_cellar(const Stir& room) {
    room.glow({13, 3, 1, 2}, kFlame, 0.5F + (0.4F * engine::noise(room.seconds * 5)));
    room.firelight({13, 4}, 12);
    room.drip({23, 15}, 19, kRust, 1.9F);
}

// The tun has teeth, and it drools.
void stir_cellar_twin(const Stir& room) { room.drip({24, 8}, 2, kRust, 2.2F); }

}  // namespace

const Decor kCellar{
    {Masonry::Brick, rgb(0x2c3f3c), {13, 5}, kStraw}, furnish_cellar, stir_cellar, stir_cellar_twin};

}  // namespace afterglass::view::rooms
