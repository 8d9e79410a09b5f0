#include "firelight/view/layout.hpp"

#include <catch2/catch_test_macros.hpp>

namespace firelight::view {
namespace {

TEST_CASE("P-ROOM-1: window, meat rack, traps, door and cabinet line the back wall, none over another") {
    CHECK(kBackWall.h * 5 == kRoom.h * 3);
    int left = kBackWall.x;
    for (const Rect& place : {kWindow, kMeatRack, kTraps, kDoorway, kCabinet}) {
        CHECK(place.x >= left);
        left = place.x + place.w;
    }
    CHECK(left <= kBackWall.x + kBackWall.w);
}

TEST_CASE("P-ROOM-1: no dialogue covers a tell, and no board the gap") {
    for (const Rect& tell : {kWindow, kUnderDoor, kHatch}) CHECK(tell.y + tell.h <= kLowestTell);
    for (const Rect& board : kBoards) {
        CHECK((board.y + board.h <= kWindowGap.y || board.y >= kWindowGap.y + kWindowGap.h));
    }
}

}  // namespace
}  // namespace firelight::view
