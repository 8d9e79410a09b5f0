#pragma once

#include <array>

#include "engine/pixels/ramp.hpp"
#include "engine/pixels/sprite.hpp"

// Firelight's colours, as they look in full light. Every ramp runs from blue-violet shadow toward amber.
namespace firelight::view {

using engine::Color;
using engine::rgb;

inline constexpr Color kVoid = rgb(0x06050b);
inline constexpr Color kInk = rgb(0x130f1e);
inline constexpr Color kNight = rgb(0x1b2039);
inline constexpr Color kDusk = rgb(0x2d3a5c);
inline constexpr Color kSlate = rgb(0x4b6286);
inline constexpr Color kFrost = rgb(0x88a4c2);
inline constexpr Color kSnow = rgb(0xd7e5ee);

inline constexpr Color kBark = rgb(0x291b24);
inline constexpr Color kUmber = rgb(0x452d2c);
inline constexpr Color kWood = rgb(0x674433);
inline constexpr Color kOak = rgb(0x8c603e);
inline constexpr Color kPine = rgb(0xb48652);
inline constexpr Color kSap = rgb(0xdcb878);

inline constexpr Color kSoot = rgb(0x2a2834);
inline constexpr Color kIron = rgb(0x464455);
inline constexpr Color kStone = rgb(0x6c6975);
inline constexpr Color kAsh = rgb(0x9c9798);
inline constexpr Color kBone = rgb(0xdad0ba);

inline constexpr Color kClot = rgb(0x3d0f1e);
inline constexpr Color kBlood = rgb(0x771626);
inline constexpr Color kMeat = rgb(0xb5303a);
inline constexpr Color kRose = rgb(0xdd7870);
inline constexpr Color kGlare = rgb(0xff2a22);

inline constexpr Color kCoal = rgb(0xc43c18);
inline constexpr Color kEmber = rgb(0xf07a20);
inline constexpr Color kAmber = rgb(0xffb83c);
inline constexpr Color kFlame = rgb(0xffeca6);

inline constexpr Color kFir = rgb(0x16292e);
inline constexpr Color kMoss = rgb(0x385443);
inline constexpr Color kMould = rgb(0x7d9466);

inline constexpr Color kFlush = rgb(0x7a4a45);
inline constexpr Color kSkin = rgb(0xb87e62);
inline constexpr Color kPale = rgb(0xe5b894);
inline constexpr Color kPlum = rgb(0x4a3358);

// clang-format off
inline constexpr engine::Palette kPalette{
    {'#', kVoid}, {'0', kInk}, {'1', kNight}, {'2', kDusk}, {'3', kSlate}, {'4', kFrost}, {'5', kSnow},
    {'a', kBark}, {'b', kUmber}, {'c', kWood}, {'d', kOak}, {'e', kPine}, {'f', kSap},
    {'g', kSoot}, {'h', kIron}, {'i', kStone}, {'j', kAsh}, {'k', kBone},
    {'m', kClot}, {'n', kBlood}, {'o', kMeat}, {'p', kRose}, {'R', kGlare},
    {'r', kCoal}, {'s', kEmber}, {'t', kAmber}, {'u', kFlame},
    {'x', kFir}, {'y', kMoss}, {'z', kMould},
    {'A', kFlush}, {'B', kSkin}, {'C', kPale}, {'V', kPlum},
};
// clang-format on

inline constexpr std::array kNightRamp{kVoid, kInk, kNight, kDusk, kSlate, kFrost, kSnow};
inline constexpr std::array kWoodRamp{kInk, kBark, kUmber, kWood, kOak, kPine, kSap};
inline constexpr std::array kStoneRamp{kInk, kSoot, kIron, kStone, kAsh, kBone};
inline constexpr std::array kBloodRamp{kInk, kClot, kBlood, kMeat, kRose};
inline constexpr std::array kFireRamp{kBlood, kCoal, kEmber, kAmber, kFlame};

}  // namespace firelight::view
