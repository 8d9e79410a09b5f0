#pragma once

#include <array>

#include "engine/pixels/ramp.hpp"
#include "engine/pixels/sprite.hpp"

// Afterglass's colours, as they look in full light. Every ramp runs from blue-violet shadow toward amber.
namespace afterglass::view {

using engine::Color;
using engine::rgb;

inline constexpr Color kVoid = rgb(0x07060f);
inline constexpr Color kInk = rgb(0x120f24);
inline constexpr Color kNight = rgb(0x1d1d3d);
inline constexpr Color kDusk = rgb(0x2e3560);
inline constexpr Color kSlate = rgb(0x47598a);
inline constexpr Color kSky = rgb(0x6f8fbd);
inline constexpr Color kFrost = rgb(0xa5c4de);
inline constexpr Color kSnow = rgb(0xe6f1f5);

inline constexpr Color kSoot = rgb(0x2b2736);
inline constexpr Color kIron = rgb(0x453f52);
inline constexpr Color kStone = rgb(0x686273);
inline constexpr Color kAsh = rgb(0x938b90);
inline constexpr Color kLime = rgb(0xbfb5a8);
inline constexpr Color kBone = rgb(0xe8dfc8);

inline constexpr Color kBark = rgb(0x2e1c26);
inline constexpr Color kUmber = rgb(0x4f302e);
inline constexpr Color kWood = rgb(0x7a4b36);
inline constexpr Color kOak = rgb(0xa8733f);
inline constexpr Color kStraw = rgb(0xd6ab62);

inline constexpr Color kFir = rgb(0x14282e);
inline constexpr Color kMoss = rgb(0x24483c);
inline constexpr Color kLeaf = rgb(0x3f7043);
inline constexpr Color kGrass = rgb(0x739c48);
inline constexpr Color kShoot = rgb(0xb5c95e);

inline constexpr Color kClot = rgb(0x42122b);
inline constexpr Color kBlood = rgb(0x80202f);
inline constexpr Color kRust = rgb(0xc0432f);
inline constexpr Color kEmber = rgb(0xee7f2d);
inline constexpr Color kAmber = rgb(0xffb845);
inline constexpr Color kFlame = rgb(0xffeaa0);

inline constexpr Color kClay = rgb(0xb9745a);
inline constexpr Color kSkin = rgb(0xe8ae8a);

inline constexpr Color kPlum = rgb(0x3f2257);
inline constexpr Color kViolet = rgb(0x7a4499);
inline constexpr Color kRose = rgb(0xd9779f);
inline constexpr Color kBlossom = rgb(0xf7c6d0);

inline constexpr Color kDeep = rgb(0x0c2c3d);
inline constexpr Color kTeal = rgb(0x17606b);
inline constexpr Color kVerdigris = rgb(0x36a59c);
inline constexpr Color kGhost = rgb(0x9af0d8);

inline constexpr Color kGlare = rgb(0xff3040);

// clang-format off
inline constexpr engine::Palette kPalette{
    {'0', kVoid}, {'1', kInk}, {'2', kNight}, {'3', kDusk},
    {'4', kSlate}, {'5', kSky}, {'6', kFrost}, {'7', kSnow},
    {'a', kSoot}, {'b', kIron}, {'c', kStone}, {'d', kAsh}, {'e', kLime}, {'f', kBone},
    {'g', kBark}, {'h', kUmber}, {'i', kWood}, {'j', kOak}, {'k', kStraw},
    {'l', kFir}, {'m', kMoss}, {'n', kLeaf}, {'o', kGrass}, {'p', kShoot},
    {'q', kClot}, {'r', kBlood}, {'s', kRust}, {'t', kEmber}, {'u', kAmber}, {'v', kFlame},
    {'w', kClay}, {'x', kSkin},
    {'y', kPlum}, {'z', kViolet}, {'A', kRose}, {'B', kBlossom},
    {'C', kDeep}, {'D', kTeal}, {'E', kVerdigris}, {'F', kGhost},
    {'G', kGlare},
};
// clang-format on

inline constexpr std::array kColdRamp{kVoid, kInk, kNight, kDusk, kSlate, kSky, kFrost, kSnow};
inline constexpr std::array kStoneRamp{kInk, kSoot, kIron, kStone, kAsh, kLime, kBone};
inline constexpr std::array kWoodRamp{kBark, kUmber, kWood, kOak, kStraw};
inline constexpr std::array kLeafRamp{kFir, kMoss, kLeaf, kGrass, kShoot};
inline constexpr std::array kFireRamp{kClot, kBlood, kRust, kEmber, kAmber, kFlame};
inline constexpr std::array kSkinRamp{kUmber, kWood, kClay, kSkin};
inline constexpr std::array kVioletRamp{kInk, kPlum, kViolet, kRose, kBlossom};
inline constexpr std::array kTainRamp{kVoid, kDeep, kTeal, kVerdigris, kGhost, kSnow};

/// In a light, this much of a channel shows paint as it is. More than this overexposes it.
inline constexpr int kFullLight = 128;

/// The light in a room of the Tain that no candle reaches.
inline constexpr Color kTainDark = rgb(0x26324a);

[[nodiscard]] constexpr Color lit_by(Color paint, Color light) {
    const auto channel = [](int color, int amount) {
        const int product = color * amount / kFullLight;
        return static_cast<std::uint8_t>(product < 255 ? product : 255);
    };
    return {channel(paint.r, light.r), channel(paint.g, light.g), channel(paint.b, light.b), paint.a};
}

}  // namespace afterglass::view
