#include "firelight/view/room/window.hpp"

#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr int kTransomRow = 48;

Surface paint_frame() {
    Surface picture(kRoom.w, kFloorRow);
    const Canvas canvas(picture);
    draw_plank(canvas, {kWindow.x - 4, kWindow.y, 4, kWindow.h}, 3.6F, 1);
    draw_plank(canvas, {kWindow.right(), kWindow.y, 4, kWindow.h}, 3.6F, 2);
    draw_plank(canvas, {kWindow.x - 6, kWindow.y - 5, kWindow.w + 12, 5}, 3.6F, 3);
    draw_plank(canvas, kSill, 4.2F, 4);
    return picture;
}

}  // namespace

void draw_window(Frame& frame, const Sight& sight) {
    static const Surface kFrame = paint_frame();
    const Canvas canvas = frame.lit();
    canvas.fill({kWindow.x, kTransomRow, kWindow.w, 1}, kUmber);
    canvas.clipped(kWindow.grown(8)).stamp(kFrame, {});
    for (int board = 0; board < sight.percept.window.boards && board < kMostBoards; ++board) {
        draw_plank(canvas, kBoards.at(static_cast<std::size_t>(board)), 4.4F, board);
    }
}

}  // namespace firelight::view
