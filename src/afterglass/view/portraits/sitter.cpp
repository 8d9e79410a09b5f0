#include "afterglass/view/portraits/sitter.hpp"

#include <algorithm>
#include <string_view>

#include "afterglass/view/portraits/art/horrors.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::portraits {
namespace {

using engine::Canvas;
using engine::Palette;
using engine::Surface;
using engine::Vec;
using figures::Cel;
using figures::Costume;
using figures::Guise;
using figures::Part;

constexpr int kSide = Cel::kSize;
constexpr Vec kFoot{kSide / 2, kSide};
constexpr int kIrisRow = -16;

enum Skull : std::uint8_t { kWoman, kMan, kChild, kGaunt };
enum Gaze : std::uint8_t { kLevel, kSoft, kStern, kWide, kWeary, kShut };
enum Lips : std::uint8_t { kThin, kFull, kSmiling, kGrim };
enum FaceLot : std::uint8_t { kGazeLot = 10, kNoseLot, kLipsLot };

constexpr bool is_hostile(const Guise& guise) { return guise.costume >= Costume::Raider; }

int skull_of(const Guise& guise) {
    if (guise.age == Age::Old || guise.costume == Costume::Inspector) return kGaunt;
    if (guise.age == Age::Young) return kChild;
    return guise.woman() ? kWoman : kMan;
}

int gaze_of(const Guise& guise) {
    if (is_hostile(guise)) return kStern;
    const bool first = guise.lot(kGazeLot, 2) == 0;
    if (guise.age == Age::Young) return first ? kWide : kSoft;
    if (guise.age == Age::Old) return first ? kWeary : kLevel;
    if (guise.woman()) return first ? kSoft : kLevel;
    return first ? kStern : kLevel;
}

int lips_of(const Guise& guise) {
    if (is_hostile(guise)) return kGrim;
    if (guise.lot(kLipsLot, 3) == 0) return kSmiling;
    return guise.woman() ? kFull : kThin;
}

/// The eleven costumes are written in two strips.
Part worn(Costume costume, const figures::Strip& first, const figures::Strip& rest) {
    const int index = static_cast<int>(costume);
    return index < first.frames ? first[index] : rest[index - first.frames];
}

Cel head_and_shoulders(const Guise& guise, bool eyes_shut, Part headwear) {
    const bool small_nose = guise.age == Age::Young || (guise.woman() && guise.age == Age::Adult);
    Cel cel;
    cel.put_both_sides(art::kSkulls[skull_of(guise)]);
    cel.put_both_sides(worn(guise.costume, art::kShoulders, art::kMoreShoulders));
    cel.put_both_sides(art::kEyes[eyes_shut ? kShut : gaze_of(guise)]);
    cel.put(art::kNoses[small_nose ? 0 : 1 + guise.lot(kNoseLot, 2)]);
    cel.put_both_sides(art::kMouths[eyes_shut ? kThin : lips_of(guise)]);

    // No hair shows above a hat's brim.
    const Part hair = art::kHair[guise.hair()];
    const bool hatted =
        headwear.box.h > 0 && headwear.glyphs[(5 * headwear.stride) + headwear.box.w - 1] != '.';
    constexpr int kBrim = 5;
    cel.put_both_sides(hatted ? hair.rows(kBrim, hair.box.h - kBrim) : hair);
    cel.put_both_sides(headwear);
    return cel;
}

/// The light comes from the left, so the right half loses its highlights.
char in_shadow(char glyph, int x) {
    constexpr std::string_view kLit = "ZJDNS";
    constexpr std::string_view kShaded = "SHCMs";
    const std::size_t found = kLit.find(glyph);
    if (found == std::string_view::npos || x < (glyph == 'S' ? 5 : 0)) return glyph;
    return kShaded[found];
}

/// Paints `color_of(glyph, x, y)` for each of a cel's glyphs.
void paint_sitter(Surface& picture, const Cel& cel, auto color_of) {
    const Canvas canvas{picture};
    cel.for_each([&](char glyph, int x, int y) {
        if (glyph != '\0') canvas.plot(kFoot + Vec{x, y}, color_of(glyph, x, y));
    });
}

/// A glow behind the sitter, dithered out into the dark.
Surface backdrop(Color glow, Vec middle) {
    constexpr float kSteps = 4;
    Surface picture{kSide, kSide};
    Canvas{picture}.shade(picture.bounds(), [=](int x, int y) {
        const float light = engine::clamp01(1.15F - (length(Vec{x, y} - middle) / 24));
        return mix(kVoid, glow,
                   static_cast<float>(engine::whole((light * kSteps) + engine::dither(x, y))) / kSteps);
    });
    return picture;
}

/// An arch of tarnished silver, and a streak of light on the glass.
void frame_as_mirror(const Canvas& canvas, Color shine) {
    canvas.shade(canvas.area(), [shine](int x, int y) {
        constexpr float kCorner = 9;
        const float across = std::abs(static_cast<float>(x) - 15.5F);
        const float corner = length(Vec{std::max(0.0F, across - (16 - kCorner)),
                                        std::max(0.0F, kCorner - 0.5F - static_cast<float>(y))});
        const float outward = y == kSide - 1 ? kCorner - 0.5F : corner;
        if (outward > kCorner + 0.2F) return kInk;
        if (outward > kCorner - 1) return x < kSide / 2 ? ((x + y) % 4 == 0 ? kBone : kAsh) : kStone;
        return x + y == 40 || x + y == 43 || x + y == 44 ? engine::faded(shine, 0.16F) : Color{};
    });
}

}  // namespace

Surface face_of(const Guise& guise, bool dead) {
    const Palette dye = dye_of(guise, dead ? figures::Complexion::Dead : figures::Complexion::Well);
    const Color glow = dead ? kNight : guise.costume == Costume::Raider ? kRust : mix(kDusk, dye['c'], 0.25F);
    Surface picture = backdrop(glow, {10, 14});
    const Part headwear = dead ? Part{} : worn(guise.costume, art::kHeadwear, art::kMoreHeadwear);
    paint_sitter(picture, head_and_shoulders(guise, dead, headwear), [&](char glyph, int x, int) {
        return mix(dye[in_shadow(glyph, x)], kNight, (x > 6 ? 0.25F : 0) + (dead ? 0.2F : 0));
    });
    return picture;
}

Surface face_in_the_glass(const Guise& guise, ShadeKind kind, bool faded) {
    const Palette ghost = figures::dye_of(kind, 0);
    const std::array ramp{kVoid, ghost['1'], ghost['2'], ghost['3'], ghost['4'], kSnow};
    // Every shade has the same pallor, but keeps its own hair.
    const Palette alive =
        dye_of(guise).with({{'z', kUmber}, {'s', kWood}, {'S', kClay}, {'Z', mix(kClay, kSkin, 0.7F)}});
    const bool wraith = kind == ShadeKind::Wraith;

    Surface picture = backdrop(mix(ghost['1'], kVoid, 0.45F), {16, 14});
    const Canvas canvas{picture};
    const Cel cel = head_and_shoulders(guise, false, art::kShadeMarks[static_cast<int>(kind)]);
    paint_sitter(picture, cel, [&](char glyph, int x, int y) {
        if (glyph == 'F') return kFlame;
        const Color color = alive[in_shadow(glyph, x)];
        const auto lightness = static_cast<float>((2 * color.r) + (5 * color.g) + color.b) / (8 * 255);
        const float thinned = engine::progress(static_cast<float>(y), faded ? -22 : -7, faded ? -2 : 3);
        if (faded && engine::scatter(x, y / 3, guise.name) < thinned * 0.7F) return Color{};
        const float step = std::sqrt(lightness) * lightness * (faded ? 3.4F : 4.4F) * (1 - (0.8F * thinned));
        const float held = glyph == 'k' ? 0 : std::min(step + 1.1F - thinned, 2.6F + (step / 4));
        return mix(engine::tone(ramp, held), engine::tone(ramp, held + 1), engine::fraction(held));
    });
    for (const int x : {12, 18}) {
        const int row = kSide + kIrisRow;
        const int pupil = x < kSide / 2 ? x : x + 1;
        canvas.fill({x - 1, row - 1, 4, 2}, kVoid);
        canvas.fill({x, row + 1, 2, 1}, ramp[1]);
        canvas.fill(wraith ? engine::Rect{pupil, row, 1, 2} : engine::Rect{x, row, 2, 1},
                    wraith ? kRose : kSnow);
        if (wraith) canvas.plot(pupil, row - 1, kSnow);
    }
    frame_as_mirror(canvas, ghost['4']);
    return picture;
}

Surface face_of(UnlitKind kind) {
    constexpr std::array kFaces{art::kCreeperFace, art::kWraithFace, art::kWeeperFace, art::kMawFace,
                                art::kHollowFace};
    constexpr std::array kGlows{kBlood, kPlum, kNight, kClot, kClot};
    const auto row = static_cast<std::size_t>(kind);
    Palette dye = figures::dye_of(kind, 0.7F);
    if (kind == UnlitKind::Wraith || kind == UnlitKind::Weeper)
        dye = dye.with({{'K', mix(dye['K'], kInk, 0.5F)}, {'L', dye['K']}});
    Surface picture = backdrop(kGlows[row], {16, 14});
    Cel cel;
    cel.put_both_sides(kFaces[row]);
    paint_sitter(picture, cel, [&](char glyph, int x, int) {
        const bool shines = glyph == '*' || glyph == '!' || glyph == 'X';
        return mix(dye[glyph], kInk, x < 0 || shines ? 0 : 0.3F);
    });
    return picture;
}

}  // namespace afterglass::view::portraits
