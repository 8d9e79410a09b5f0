#include "afterglass/view/figures/dyes.hpp"

#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

using Tones = std::array<Color, 4>;  // from dark to light

constexpr Color between(Color a, Color b) { return mix(a, b, 0.5F); }

constexpr std::array kSkinTones{
    Tones{kWood, kClay, kSkin, between(kSkin, kBone)},
    Tones{kWood, between(kClay, kRose), between(kSkin, kBlossom), between(kBlossom, kBone)},
    Tones{kUmber, between(kWood, kClay), between(kClay, kSkin), kSkin},
    Tones{kBark, between(kUmber, kWood), between(kWood, kClay), kClay},
};

constexpr std::array kHairTones{
    Tones{kVoid, kInk, kSoot, kIron},   Tones{kBark, kUmber, kWood, kOak},
    Tones{kWood, kOak, kStraw, kFlame}, Tones{kClot, kBlood, kRust, kEmber},
    Tones{kInk, kBark, kUmber, kWood},
};
constexpr Tones kGreyHair{kStone, kAsh, kLime, kSnow};
constexpr std::array kIrises{kSlate, kWood, kLeaf, kTeal};

struct Cloth {
    Color dark, middle, light, apron_dark, apron;
};

// In the order of Costume.
constexpr std::array<Cloth, 11> kCloths{{
    {kBlood, kRust, kEmber, kLime, kSnow},
    {between(kPlum, kViolet), mix(kViolet, kRose, 0.25F), mix(kViolet, kBlossom, 0.5F), kPlum, kViolet},
    {kVerdigris, between(kVerdigris, kGhost), kGhost, kWood, kOak},
    {kOak, kStraw, kFlame, kWood, kEmber},
    {kMoss, kLeaf, kGrass, kLime, kSnow},
    {kDusk, kSlate, kSky, kDusk, kSlate},
    {kSoot, kIron, kStone, kSoot, kIron},
    {kAsh, kLime, kBone, kWood, kOak},
    {kDusk, kStone, kAsh, kUmber, kWood},
    {kInk, kSoot, kIron, kBark, kUmber},
    {kClot, kBlood, kRust, kClot, kBlood},
}};

// In the order of ShadeKind.
constexpr std::array<Tones, 6> kShadeTones{{
    {kDusk, kSky, rgb(0x9cc4f0), rgb(0xd0e8ff)},
    {kDeep, kVerdigris, rgb(0x88dce0), rgb(0xc8f8f8)},
    {kDusk, rgb(0x8494ac), rgb(0xb4c8d8), rgb(0xd4e4f0)},
    {kDeep, rgb(0x58a890), rgb(0x98dcc0), rgb(0xc8f8e0)},
    {kSoot, rgb(0x7c8088), rgb(0xb4b8bc), rgb(0xd8dcdc)},
    {kInk, kPlum, kViolet, kRose},
}};

struct Murk {
    EyeColors eye;
    Color body, rim;
};

// In the order of UnlitKind.
constexpr std::array<Murk, 5> kMurks{{
    {{kGlare, mix(kBlood, kGlare, 0.6F)}, kInk, kPlum},
    {{kRose, kViolet}, between(kInk, kPlum), kViolet},
    {{kSky, kSlate}, kPlum, kViolet},
    {{kEmber, kRust}, kClot, kBlood},
    {{kGlare, kBlood}, kInk, kDusk},
}};

enum Feature : std::uint8_t { kSkinLot, kHairLot, kIrisLot, kCutLot };

}  // namespace

int Guise::lot(int feature, int count) const {
    return engine::whole(engine::scatter(name, feature, 7) * static_cast<float>(count));
}

int Guise::hair() const {
    constexpr int kCropped = 3;
    if (woman()) return lot(kCutLot, 3);
    if (age == Age::Young || costume == Costume::Inspector) return kCropped;
    if (costume == Costume::Raider) return kCropped + 1;
    return kCropped + lot(kCutLot, 2) + (age == Age::Old ? 1 : 0);
}

Palette dye_of(const Guise& guise, Complexion complexion) {
    const bool inspector = guise.costume == Costume::Inspector;
    Tones skin = inspector ? Tones{kIron, kAsh, kLime, kBone} : kSkinTones[guise.lot(kSkinLot, 4)];
    if (complexion != Complexion::Well) {
        const Tones cast = complexion == Complexion::Sick ? Tones{kMoss, kLeaf, kGrass, kShoot}
                                                          : Tones{kDusk, kSlate, kFrost, kSnow};
        for (std::size_t i = 0; i < skin.size(); ++i) skin[i] = mix(skin[i], cast[i], 0.6F);
    }
    const Tones& hair = guise.age == Age::Old || inspector ? kGreyHair : kHairTones[guise.lot(kHairLot, 5)];
    const Cloth& cloth = kCloths[static_cast<std::size_t>(guise.costume)];
    // clang-format off
    return kFolkDye.with({
        {'z', skin[0]}, {'s', skin[1]}, {'S', skin[2]}, {'Z', skin[3]},
        {'j', hair[0]}, {'h', hair[1]}, {'H', hair[2]}, {'J', hair[3]},
        {'i', kIrises[guise.lot(kIrisLot, 4)]},
        {'l', complexion == Complexion::Dead ? skin[1] : mix(skin[1], kRust, 0.5F)},
        {'c', cloth.dark}, {'C', cloth.middle}, {'D', cloth.light}, {'a', cloth.apron_dark}, {'A', cloth.apron},
    });
    // clang-format on
}

Palette tinted(Palette dye, Color tint, float share) {
    const Palette plain = dye;
    for (char glyph = '#'; glyph <= 'z'; ++glyph) {
        if (plain[glyph].a != 0) dye.set({{glyph, mix(plain[glyph], tint, share)}});
    }
    return dye;
}

Palette dye_of(ShadeKind kind, float light) {
    const Tones& tones = kShadeTones[static_cast<std::size_t>(kind)];
    // A friend is always pale. A candle's wall is bright, so there it is paler still.
    return kShadeDye.with({{'0', mix(tones[0], tones[1], 0.35F)},
                           {'1', tones[0]},
                           {'2', mix(tones[1], tones[2], 0.3F * light)},
                           {'3', mix(tones[2], tones[3], 0.3F * light)},
                           {'4', tones[3]}});
}

EyeColors eye_of(UnlitKind kind) { return kMurks[static_cast<std::size_t>(kind)].eye; }

Palette dye_of(UnlitKind kind, float light) {
    const Murk& murk = kMurks[static_cast<std::size_t>(kind)];
    return kUnlitDye.with({{'b', mix(kSlate, kAsh, 0.4F + (0.6F * light))},
                           {'B', mix(kFrost, kBone, 0.4F + (0.6F * light))},
                           {'K', murk.body},
                           {'L', murk.rim},
                           {'!', murk.eye.color},
                           {'?', murk.eye.fringe}});
}

}  // namespace afterglass::view::figures
