#pragma once

#include <optional>

// Lengths here are in points. A point is a whole number of the device's pixels, near to one CSS pixel, and it
// is one pixel of the drawable.
namespace engine {

// From the top left corner of the canvas.
struct ScreenPoint {
    double x = 0;
    double y = 0;
    bool operator==(const ScreenPoint&) const = default;
};

struct Viewport {
    int width = 0;  // of the canvas
    int height = 0;
    // The part of the canvas that no control covers.
    int open_left = 0;
    int open_top = 0;
    int open_width = 0;
    int open_height = 0;
    bool operator==(const Viewport&) const = default;
};

// What the shell also asks of a game whose picture is pointed at, panned and zoomed. Like the rest of the
// input, these arrive between frames.
class Pannable {
  public:
    Pannable() = default;
    Pannable(const Pannable&) = delete;
    Pannable& operator=(const Pannable&) = delete;
    virtual ~Pannable() = default;

    virtual void lay_out(const Viewport& viewport) = 0;
    // A press was let go where it began.
    virtual void tap(ScreenPoint at, bool by_finger) = 0;
    // Where a mouse rests on the picture, or nothing once it has left or begun to drag.
    virtual void hover(std::optional<ScreenPoint> at) = 0;
    // The picture is to move this far.
    virtual void drag(double right, double down) = 0;
    // Inward for more than 0. What lies under `about` should stay there.
    virtual void zoom(int steps, ScreenPoint about) = 0;
};

}  // namespace engine
