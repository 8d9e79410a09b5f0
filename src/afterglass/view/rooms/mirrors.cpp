#include "afterglass/view/rooms/mirrors.hpp"

#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/rooms/stir.hpp"

namespace afterglass::view::rooms {
namespace {

using engine::sprite;

constexpr auto kVeilFrame = sprite<R"(
    ......v......
    .....vuk.....
    ...ffkkkee...
    ..fk.....jd..
    .fk.......jd.
    .f.........d.
    .f.........d.
    .f.........d.
    vk.........jk
    .f.........d.
    .e.........c.
    .e.........c.
    .e.........c.
    .ek.......ic.
    ..ek.....ic..
    ...eejjjcc...
    .....kji.....
    ...kkjjjii...
    ..feeedddcc..
)">(kPalette);

/// It shows the living world: a night sky, and the first light of dawn.
constexpr auto kVeilGlass = sprite<R"(
    ..33333..
    .3336333.
    333643334
    336434344
    364346444
    444464444
    444645454
    455555555
    555555565
    565656666
    .666B6B6.
    ..BBBBB..
)">(kPalette);

/// Each digit is the crack that breaks that pixel.
constexpr auto kVeilCracks = sprite<R"(
    ...1..4..
    ...1.4...
    ....14...
    33..1...2
    ..3.1..2.
    ...3122..
    ...1..5..
    55.1...55
    ..51.2...
    ..1...2..
    .41...2..
    ..1...2..
)">(kPalette);

constexpr auto kHandMirror = sprite<R"(
    .kj.
    k65i
    k54i
    .ji.
    .j..
    .i..
)">(kPalette);

constexpr auto kPierGlass = sprite<R"(
    ..k..
    .kjj.
    k654i
    k544i
    j443i
    j434i
    j343i
    jiiih
)">(kPalette);

constexpr auto kGreatGlass = sprite<R"(
    k..vu..j
    kkkujjji
    k665444i
    k654443i
    u544434j
    j444343i
    j443433i
    j434333i
    ujjiiiij
)">(kPalette);

constexpr std::array<engine::Sprite, 3> kHousings{kHandMirror, kPierGlass, kGreatGlass};

void draw_veil_mirror(const Brush& brush, const Sight& sight, int side) {
    const Vec feet = feet_at(kVeilMirrors[static_cast<std::size_t>(side)]);
    const Rect frame{engine::whole(feet.x) - (kVeilFrame.w / 2) - side, engine::whole(feet.y) - kVeilFrame.h,
                     kVeilFrame.w, kVeilFrame.h};
    if (!brush.shows(frame)) return;
    const Rect glass{frame.x + 2, frame.y + 3, kVeilGlass.w, kVeilGlass.h};
    const int cracks = sight.seen.cracks;
    const float struck = engine::recoil(sight.since(EventKind::Cracked, kNone, side), 1.2F);
    const float mended = engine::recoil(sight.since(EventKind::CrackClosed), 2);
    const int glint =
        engine::whole(engine::fraction((sight.restless_seconds() / 5) + (0.4F * static_cast<float>(side))) *
                      110) -
        3;

    const auto cracked = [&](int x, int y) {
        const char crack = engine::Sprite(kVeilCracks).glyph(side == 0 ? x : glass.w - 1 - x, y);
        return crack != '.' && crack - '0' <= cracks;
    };
    brush.paint.clipped(room_box(side)).haze(glass.centre(), {11, 15}, faded(kVoid, 0.8F));
    brush.bright.shade(glass, [&](int column, int row) {
        const int x = column - glass.x;
        const int y = row - glass.y;
        const Color sky = engine::Sprite(kVeilGlass).at(x, y);
        if (sky.a == 0) return sky;
        if (cracked(x, y)) return mix(kVoid, kGlare, struck);
        const Color dimmed = mix(sky, kClot, 0.1F * static_cast<float>(std::min(cracks, 5)));
        const bool gleams = x + y == glint || x + y == glint - 2 || (x > 0 && cracked(x - 1, y));
        return mix(dimmed, kSnow, std::max({gleams ? 0.45F : 0, struck, mended}));
    });
    brush.bright.blit(kVeilFrame, frame.corner(), {.tint = faded(kNight, 0.12F)});
    figures::draw_burst(
        brush.glow, {.from = glass.centre(), .area = {3, 5}, .stray = {18, 12}, .count = 16, .color = kSnow},
        1 - struck);
    draw_motes(brush.glow, {frame, {0, -2}, faded(kSnow, 0.8F), 1, 1.7F}, sight.restless_seconds());
}

}  // namespace

void draw_veil_mirrors(const Brush& brush, const Sight& sight) {
    for (const int side : {0, 1}) draw_veil_mirror(brush, sight, side);
}

void draw_housing_mirrors(const Brush& brush, const Sight& sight) {
    constexpr int kWallWidth = 35;  // as far as the ladder
    const Rect crypt = room_box(kWakingRoom);
    if (!brush.shows(crypt) || sight.seen.rooms[kWakingRoom].kind != RoomKind::Crypt) return;
    const auto sprite_of = [](const Mirror& mirror) {
        return kHousings[static_cast<std::size_t>(mirror.kind)];
    };

    // They share the wall evenly, and overlap when it is full.
    int spare = kWallWidth;
    for (const SeenMirror& mirror : sight.seen.mirrors) spare -= sprite_of(mirror).w;
    const int count = sight.seen.mirrors.size();
    const float gap =
        static_cast<float>(spare) / static_cast<float>(spare > 0 ? count + 1 : std::max(1, count - 1));
    float left = static_cast<float>(crypt.x) + std::max(gap, 0.0F);
    for (const SeenMirror& mirror : sight.seen.mirrors) {
        const engine::Sprite housing = sprite_of(mirror);
        const Vec corner{engine::nearest(left), crypt.y + 5 - (housing.h / 2)};
        const float made = engine::recoil(sight.since(EventKind::MirrorMade, mirror.id), 1.5F);
        brush.paint.blit(housing, corner, {.tint = faded(kSnow, made)});
        for (int shade = 0; shade < std::min(mirror.shades, 4); ++shade) {
            const Vec at = corner + Vec{((housing.w - 1) / 2) + ((shade % 2) * (housing.w / 4)),
                                        2 + (housing.h / 8) + (shade * 3 / 2)};
            brush.glow.plot(
                at,
                faded(kGhost, 0.6F + (0.4F * engine::noise(sight.restless_seconds(), mirror.id + shade))));
        }
        left += static_cast<float>(housing.w) + gap;
    }
}

}  // namespace afterglass::view::rooms
