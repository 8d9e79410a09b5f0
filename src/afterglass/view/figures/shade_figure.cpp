#include "afterglass/view/figures/shade_figure.hpp"

#include <algorithm>

#include "afterglass/view/figures/art/shades.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/grain.hpp"

namespace afterglass::view::figures {
namespace {

// In the order of ShadeKind.
constexpr std::array kWeapons{art::kSword, art::kLamp, art::kNails, art::kGhostAxe};

constexpr int kChinRow = -7;
constexpr int kHemRow = -3;

/// A blow winds up, lands and is held, and recoils.
struct Blow {
    int arm = 0;
    int lean = 0;
};
constexpr std::array<Blow, 8> kBlow{{{1, 0}, {1, -1}, {1, -1}, {2, 2}, {2, 2}, {2, 1}, {0, 0}, {0, 0}}};

Blow blow_of(const ShadeFigure& shade) { return kBlow[frame_at(shade.seconds, 14, kBlow.size())]; }

Part arms_of(const ShadeFigure& shade) {
    if (!is_housed(shade.kind)) return {};
    const Strip& weapon = kWeapons[static_cast<std::size_t>(shade.kind)];
    switch (shade.bearing) {
        case Bearing::Working: return art::kGhostHands[frame_at(shade.seconds, 2.5F, 2)];
        case Bearing::Held: return art::kGhostHands[2 + frame_at(shade.seconds, 7, 2)];
        case Bearing::Climbing: return art::kGhostHands[4 + frame_at(shade.feet.y, 0.25F, 2)];
        case Bearing::Fighting: return weapon[blow_of(shade).arm];
        case Bearing::Resting:
        case Bearing::Hushed: return {};
        default: return weapon[0];
    }
}

/// How far its head is ahead of its hem.
int lean_of(const ShadeFigure& shade) {
    switch (shade.bearing) {
        case Bearing::Walking: return 1;
        case Bearing::Fighting: return blow_of(shade).lean;
        case Bearing::Held: return -frame_at(shade.seconds, 9, 3);
        default: return 0;
    }
}

/// Holes open in it from the hem up, and creep.
void fray(Cel& cel, const ShadeFigure& shade) {
    if (shade.frayed <= 0 && shade.gone <= 0) return;
    const int creep = engine::whole(shade.seconds * 3) + (shade.id * 5);
    const int hem = engine::whole(shade.frayed * 256);
    const int all = engine::whole(shade.gone * 256);
    const Grain& speckle = Grain::fine();
    cel.change([=, &speckle](char glyph, int x, int y) {
        const int missing = std::max(hem * (y + 9) / 8, all);
        return speckle.at(x, y + creep) < missing && glyph != 'k' ? '\0' : glyph;
    });
}

Palette dye_for(const ShadeFigure& shade) {
    Palette dye = dye_of(shade.kind, shade.light);
    // As it is drained it flares, which shows the black hands on it.
    if (shade.bearing == Bearing::Held) dye.set({{'2', dye['3']}});
    if (shade.bearing == Bearing::Hushed)
        dye.set({{'2', dye['1']}, {'3', dye['2']}, {'4', dye['2']}, {'Y', dye['2']}, {'E', dye['4']}});
    if (shade.bearing == Bearing::Resting) dye.set({{'E', dye['4']}});
    return dye;
}

/// It hovers, and never sinks below its post: A-EYE-2.
Vec hovering(const ShadeFigure& shade) {
    const bool still = shade.bearing == Bearing::Hushed || shade.bearing == Bearing::Fighting;
    const float bob = still ? 0 : static_cast<float>(frame_at(shade.seconds, 0.9F, 2));
    return shade.feet - Vec{0, shade.bearing == Bearing::Resting ? bob + 1 : bob};
}

}  // namespace

Cel cel_of(const ShadeFigure& shade) {
    Cel cel;
    const Part body = art::kShades[static_cast<int>(shade.kind)];
    if (shade.bearing == Bearing::Resting) {
        cel.put(body.rows(0, 12));
        cel.put(art::kFoldedHem);
    } else {
        cel.put(body);
    }
    cel.put(arms_of(shade));
    if (shade.bearing == Bearing::Held) cel.put(art::kGrasp[frame_at(shade.seconds, 4, 2)]);

    const int lean = lean_of(shade);
    const float stir = shade.bearing == Bearing::Walking ? shade.feet.x * 0.2F : shade.seconds * 0.6F;
    const bool still = shade.bearing != Bearing::Walking && shade.bearing != Bearing::Held;
    return cel.bent([&](int y) {
        constexpr std::array kRipple{0, 0, 1, 0, 0, -1};
        if (y <= kChinRow) return lean;
        if (y <= kHemRow || still) return lean / 2;
        return kRipple[frame_at(stir - (static_cast<float>(y) / 12), 6, kRipple.size())];
    });
}

void draw_shade(const Brush& brush, const ShadeFigure& shade, float opacity) {
    Cel cel = cel_of(shade).edged();
    fray(cel, shade);
    // Only its eyes glow, for bloom would blur so narrow a body.
    const Palette dye = dye_for(shade);
    const Vec feet = hovering(shade);
    cel.draw(brush.bright.faded(opacity), feet, shade.facing, dye);
    cel.for_each([&](char glyph, int x, int y) {
        if (glyph == 'E')
            brush.glow.plot(engine::nearest(feet.x) + (x * shade.facing), engine::nearest(feet.y) + y,
                            dye['E']);
    });
}

}  // namespace afterglass::view::figures
