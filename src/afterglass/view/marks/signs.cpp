#include "afterglass/view/marks/signs.hpp"

#include "afterglass/view/palette.hpp"

namespace afterglass::view::marks {
namespace {

using engine::sprite;
using engine::Vec;

constexpr auto kChevronSign = sprite<R"(
    G..
    AG.
    .AG
    AG.
    G..
)">(kPalette);

constexpr auto kHuntersSign = sprite<R"(
    u..v..
    .u..v.
    ..u..v
    .u..v.
    u..v..
)">(kPalette);

constexpr auto kMawSign = sprite<R"(
    GGGGGG
    Gr7.7.
    G.....
    Gr7.7.
    GGGGGG
)">(kPalette);

constexpr auto kHollowSign = sprite<R"(
    .777.
    7...7
    7...7
    7...7
    .777.
)">(kPalette);

constexpr auto kGnawedSign = sprite<R"(
    sssssssss
    77.....77
    77..u..77
    7..uvu..7
    ...uvu...
    ....t....
    ....f....
)">(kPalette);

constexpr auto kOpenSign = sprite<R"(
    ....G....
    ...G7G...
    ...G7G...
    ..GG7GG..
    ..GGGGG..
    .GGG7GGG.
    GGGGGGGGG
)">(kPalette);

constexpr auto kDoomedSign = sprite<R"(
    .fffff.
    fffffff
    f00f00f
    f0Gf0Gf
    fff0ffe
    .ffffe.
    .f.f.e.
)">(kPalette);

constexpr auto kTargetSign = sprite<R"(
    .GGGGGGG.
    G77G7G77G
    G7007007G
    r0000000r
    G0070700G
    GG77G77GG
    .GGGGGGG.
)">(kPalette);

constexpr auto kSeepSign = sprite<R"(
    ..A..
    ..A..
    .Azz.
    ABzzz
    Azzzy
    .zzy.
)">(kPalette);

constexpr auto kSlainSign = sprite<R"(
    ......F
    .....FF
    F...FF.
    FF.FF..
    .FFF...
    ..F....
)">(kPalette);

constexpr auto kBlockedSign = sprite<R"(
    .F.F.F.
    FFFFFFF
    .F.F.F.
    EEEEEEE
    .E.E.E.
    .E.E.E.
)">(kPalette);

constexpr std::size_t kSignCount = static_cast<std::size_t>(Sign::Count);
constexpr std::array<engine::Sprite, kSignCount> kSigns{kChevronSign, kHuntersSign, kMawSign,    kHollowSign,
                                                        kGnawedSign,  kOpenSign,    kDoomedSign, kTargetSign,
                                                        kSeepSign,    kSlainSign,   kBlockedSign};

enum class Turn : std::uint8_t { Upright, Upturned, Left, Up, Down, Count };

void stamp_turned(const engine::Canvas& canvas, Sign sign, Vec at, Turn turn) {
    constexpr std::size_t kTurns = static_cast<std::size_t>(Turn::Count);
    constexpr std::array<std::array<Vec, 2>, kTurns> kAxes{{{{{1, 0}, {0, -1}}},
                                                            {{{1, 0}, {0, 1}}},
                                                            {{{-1, 0}, {0, -1}}},
                                                            {{{0, -1}, {-1, 0}}},
                                                            {{{0, 1}, {1, 0}}}}};
    static const std::vector<engine::Surface> kTurned = [&] {
        std::vector<engine::Surface> all;
        for (const engine::Sprite sprite : kSigns) {
            for (const auto& [ahead, up] : kAxes) all.push_back(edged(sprite, ahead, up));
        }
        return all;
    }();
    const engine::Surface& picture =
        kTurned[(static_cast<std::size_t>(sign) * kTurns) + static_cast<std::size_t>(turn)];
    canvas.stamp(picture,
                 {engine::whole(at.x) - (picture.width() / 2), engine::whole(at.y) - (picture.height() / 2)});
}

}  // namespace

engine::Sprite sprite_of(Sign sign) { return kSigns[static_cast<std::size_t>(sign)]; }

engine::Surface edged(engine::Sprite sprite, Vec ahead, Vec up) {
    const bool sideways = ahead.x == 0;
    engine::Surface picture((sideways ? sprite.h : sprite.w) + 2, (sideways ? sprite.w : sprite.h) + 2);
    const Vec middle = Vec{sprite.w, sprite.h} * 0.5F;
    const auto color_at = [&](int x, int y) {
        const Vec out = Vec{x, y} + Vec{0.5F, 0.5F} - picture.bounds().centre();
        const int column = engine::whole(middle.x + dot(out, ahead));
        const int row = engine::whole(middle.y - dot(out, up));
        return engine::Rect{0, 0, sprite.w, sprite.h}.contains(column, row) ? sprite.at(column, row)
                                                                            : Color{};
    };
    engine::Canvas(picture).shade(picture.bounds(), [&](int x, int y) {
        if (color_at(x, y).a > 0) return color_at(x, y);
        const int beside =
            color_at(x - 1, y).a + color_at(x + 1, y).a + color_at(x, y - 1).a + color_at(x, y + 1).a;
        return beside > 0 ? kVoid : Color{};
    });
    return picture;
}

void draw_sign(const engine::Canvas& canvas, Sign sign, Vec at, bool upturned) {
    stamp_turned(canvas, sign, at, upturned ? Turn::Upturned : Turn::Upright);
}

void draw_heading(const engine::Canvas& canvas, Sign sign, Vec at, Vec ahead) {
    const Turn level = ahead.x < 0 ? Turn::Left : Turn::Upright;
    const Turn steep = ahead.y < 0 ? Turn::Up : Turn::Down;
    stamp_turned(canvas, sign, at, ahead.y == 0 ? level : steep);
}

}  // namespace afterglass::view::marks
