#pragma once

#include "afterglass/rules/folk.hpp"
#include "afterglass/view/palette.hpp"

// What the glyphs of the figures and the portraits stand for, and the colours that each one wears.
namespace afterglass::view::figures {

using engine::Palette;

// clang-format off
inline constexpr Palette kFolkDye{
    {'j', kBark}, {'h', kUmber}, {'H', kWood}, {'J', kOak},      // hair, by name
    {'z', kUmber}, {'s', kClay}, {'S', kSkin}, {'Z', kBlossom},  // skin, by name
    {'e', kInk}, {'i', kSlate}, {'l', kRust},                    // eye, iris, lip
    {'c', kUmber}, {'C', kWood}, {'D', kOak},                    // cloth, by job
    {'a', kUmber}, {'A', kWood},                                 // apron, by job
    {'t', kStone}, {'T', kAsh}, {'b', kWood}, {'k', kInk},       // trousers, boots, ink
    {'w', kUmber}, {'W', kOak}, {'o', kAsh}, {'O', kLime},       // wood, stone or fur
    {'m', kSlate}, {'M', kSky}, {'N', kSnow},                    // steel
    {'p', kLime}, {'P', kSnow}, {'y', kOak}, {'Y', kAmber},      // linen, gold
    {'r', kBlood}, {'R', kRust}, {'n', kShoot}, {'v', kViolet},
    {'g', kVerdigris}, {'G', kGhost}, {'u', kSky}, {'U', kFrost},  // glass, water
    {'f', kEmber}, {'F', kFlame}, {'#', kInk},
};

/// The part of a living figure that glows.
inline constexpr Palette kFlameDye{{'f', kEmber}, {'F', kFlame}};

/// '0' is the shadow round the eyes, '1' to '3' the body, '4' a blade, 'E' an eye.
inline constexpr Palette kShadeDye{
    {'0', kVoid}, {'1', kDeep}, {'2', kTeal}, {'3', kVerdigris}, {'4', kGhost},
    {'E', kSnow}, {'Y', kFlame}, {'k', kVoid}, {'#', kVoid},
};

/// In a candle's light. An eye is a glint '*' above its colour '!', which '?' draws out.
inline constexpr Palette kUnlitDye{
    {'k', kVoid}, {'K', kInk}, {'L', kPlum}, {'b', kAsh}, {'B', kBone}, {'r', kClot}, {'R', kBlood},
    {'0', rgb(0x000000)}, {'o', mix(kSky, kVerdigris, 0.3F)}, {'O', kFrost}, {'x', kEmber}, {'X', kRust}, {'#', kVoid},
    {'*', kSnow}, {'!', kGlare}, {'?', kBlood},
};
// clang-format on

/// The first nine are the jobs'.
enum class Costume : std::uint8_t { Raider = static_cast<int>(Job::Count), Inspector };

/// All that decides how someone looks.
struct Guise {
    int name = 0;
    Age age = Age::Adult;
    Costume costume{};

    [[nodiscard]] constexpr bool woman() const { return name % 2 == 0; }
    /// One of `count`, fixed by the name. Each `feature` is drawn apart from the others.
    [[nodiscard]] int lot(int feature, int count) const;
    /// Long, pinned or plaited for a woman (0 to 2); cropped, bearded or bald for a man (3 to 5).
    [[nodiscard]] int hair() const;
};

[[nodiscard]] constexpr Costume costume_of(Job job) { return static_cast<Costume>(job); }

[[nodiscard]] constexpr Guise guise_of(const Life& life) {
    return {life.name, life.age, life.name >= kKeepNames ? Costume::Raider : costume_of(life.job)};
}

/// Of one who is still alive, and so has no name yet.
[[nodiscard]] constexpr Guise raider_guise(int rank) {
    return {kKeepNames + 1 + (3 * rank), Age::Adult, Costume::Raider};
}

inline constexpr Guise kInspectorGuise{1, Age::Adult, Costume::Inspector};

enum class Complexion : std::uint8_t { Well, Sick, Dead };

[[nodiscard]] Palette dye_of(const Guise& guise, Complexion complexion = Complexion::Well);

/// Every colour of a dye, mixed with another.
[[nodiscard]] Palette tinted(Palette dye, Color tint, float share);

/// `light` runs from 0 in the dark to 1 by a candle.
[[nodiscard]] Palette dye_of(ShadeKind kind, float light);
[[nodiscard]] Palette dye_of(UnlitKind kind, float light);

struct EyeColors {
    Color color{};
    Color fringe{};
};
[[nodiscard]] EyeColors eye_of(UnlitKind kind);

}  // namespace afterglass::view::figures
