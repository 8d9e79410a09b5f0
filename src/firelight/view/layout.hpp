#pragma once

#include <array>

#include "engine/pixels/geometry.hpp"

// P-ROOM-1: every place in the room, in pixels of the 320 x 180 picture. The HUD covers the top 20 rows and
// a dialogue everything below kLowestTell, so no tell lies outside those.
namespace firelight::view {

using engine::Rect;
using engine::Vec;

inline constexpr Rect kRoom{0, 0, 320, 180};
inline constexpr int kFloorRow = 108;  // where the back wall meets the floor
inline constexpr int kLowestTell = 122;
inline constexpr Rect kBackWall{16, 0, 288, kFloorRow};
inline constexpr Rect kTieBeam{0, 13, 320, 8};

// The opening, inside its frame. Boards go up in this order, and never cover kWindowGap.
inline constexpr Rect kWindow{40, 34, 60, 46};
inline constexpr std::array kBoards{Rect{34, 72, 72, 8}, Rect{33, 45, 73, 8}, Rect{35, 34, 71, 8}};
inline constexpr Rect kWindowGap{40, 54, 60, 17};
inline constexpr Rect kSill{34, 80, 72, 4};
inline constexpr int kTreelineRow = 72;  // where the trees meet the snow
inline constexpr Vec kSun{66, 53};
inline constexpr Vec kHunterFace{70, 61};

// The opening. The door is hinged on the right and swings into the room.
inline constexpr Rect kDoorway{234, 47, 34, 61};
inline constexpr Rect kUnderDoor{234, 104, 34, 4};  // the gap beneath the shut door
inline constexpr Vec kThreshold{250, kFloorRow};

// Things on the wall: their boxes, or the nails that they hang from.
inline constexpr Rect kMeatRack{143, 32, 62, 30};
inline constexpr Rect kShelf{146, 80, 56, 3};
inline constexpr Rect kDollLedge{118, 88, 17, 3};
inline constexpr Vec kLanternHook{216, 46};
inline constexpr Vec kLanternFlame{216, 61};
inline constexpr Rect kTraps{205, 76, 22, 34};
inline constexpr Rect kCabinet{276, 74, 23, 34};
inline constexpr Vec kCandleFlame{281, 61};
inline constexpr std::array kSconces{Vec{27, 44}, Vec{292, 40}, Vec{5, 70}, Vec{314, 70}};

// Things on the floor: the middle of where each touches it.
inline constexpr Vec kPile{62, 126};
inline constexpr Vec kChair{109, 126};
inline constexpr Vec kFire{152, 138};
inline constexpr Rect kHatch{160, 111, 36, 10};
inline constexpr Vec kStrangerSeat{200, 136};
inline constexpr Vec kVisitorStand{238, 120};  // where the woodcutter and the trader deal
inline constexpr Vec kChoppingBlock{86, 152};
inline constexpr Vec kBedroll{268, 150};

// Where a goblin sits in each `Corner`; kSconces has the same order.
inline constexpr std::array kCorners{Vec{22, 113}, Vec{302, 113}, Vec{12, 150}, Vec{308, 142}};
inline constexpr Vec kDryingRack{116, 148};

// Each `Place` in the picture of the village lane: where its label goes.
inline constexpr std::array kPlaces{Vec{36, 146},  Vec{160, 140}, Vec{88, 120}, Vec{284, 146},
                                    Vec{236, 112}, Vec{122, 86},  Vec{184, 82}};

// P-IN-3: where each spot's build ember sits, clear of the tells.
namespace embers {
inline constexpr Vec kAtWindow{108, 76};
inline constexpr Vec kAtDoor{251, 38};
inline constexpr Vec kAtTraps{215, 98};
inline constexpr Vec kAtLanternHook{216, 58};
inline constexpr Vec kAtMeatRack{174, 62};
inline constexpr Vec kAtRightWall{288, 90};
}  // namespace embers

}  // namespace firelight::view
