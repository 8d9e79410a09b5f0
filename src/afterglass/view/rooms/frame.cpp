#include "afterglass/view/rooms/frame.hpp"

#include "afterglass/view/rooms/ruin.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::rooms {
namespace {

using engine::sprite;

constexpr auto kDoorway = sprite<R"(
    dccb
    bbba
    cdcb
    bbba
    eddc
    dccb
    caab
    b11a
    b11a
    c11a
    b11a
    b11a
    c11a
    b11a
    b11a
    c11a
    b11a
    b11a
    caaa
    dbbb
)">(kPalette);

constexpr auto kLadder = sprite<R"(
    k....j
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
    j1111i
    j....i
    jkjjji
)">(kPalette);

constexpr engine::Palette kOakLadder = kPalette.with({{'k', mix(kOak, kWood, 0.3F)},
                                                      {'j', mix(kOak, kWood, 0.75F)},
                                                      {'i', kUmber},
                                                      {'1', faded(kInk, 0.45F)}});
/// In the Tain the ladders are of bone, so that they show in the dark.
constexpr engine::Palette kBoneLadder = kPalette.with(
    {{'k', kSnow}, {'j', rgb(0xb4d0cc)}, {'i', rgb(0x8aa4a4)}, {'h', kStone}, {'1', faded(kInk, 0.5F)}});

constexpr int kFloorWidth = static_cast<int>(kRightWall - kLeftWall);
constexpr int kFloorRows = kStorey - kRoomHeight;

Color floor_color(int x, int y, bool flagged) {
    if (flagged) {
        const bool joint = (x + (4 * y)) % 9 == 0;
        if (y == 0) return joint ? kStone : mix(kAsh, kLime, 0.5F * engine::scatter(x / 9));
        return joint ? kSoot : kIron;
    }
    if (y == 0) return x % 13 == 5 ? kUmber : mix(kWood, kOak, 0.4F + (0.6F * engine::scatter((x + 8) / 13)));
    return x % 8 < 2 ? kWood : kBark;  // the joists' ends
}

/// The parts of a storey, as one side of the Veil has them.
struct Timbers {
    engine::Surface flags{kFloorWidth, kFloorRows};
    engine::Surface boards{kFloorWidth, kFloorRows};
    engine::Surface doorway{kDoorway.w, kDoorway.h};
    engine::Surface ladder{kLadder.w, kLadder.h};

    explicit Timbers(Side side) {
        const auto paint = [=](engine::Surface& part, auto color_at) {
            engine::Canvas(part).shade(part.bounds(), [&](int x, int y) {
                return side == Side::Keep ? color_at(x, y)
                                          : mix(tarnished(color_at(x, y)), kSnow, y == 0 ? 0.45F : 0);
            });
        };
        paint(flags, [](int x, int y) { return floor_color(x, y, true); });
        paint(boards, [](int x, int y) { return floor_color(x, y, false); });
        paint(doorway, [](int x, int y) { return engine::Sprite(kDoorway).at(x, y); });
        engine::Canvas(ladder).blit(kLadder.with(side == Side::Keep ? kOakLadder : kBoneLadder), {});
    }
};

}  // namespace

Rect ladder_box(int stair) {
    const Rect inside = inside_box(1);
    const int left =
        std::clamp(static_cast<int>(kStairX[stair]) - (kLadder.w / 2), inside.x, inside.right() - kLadder.w);
    return {left, floor_row(foot_of(stair).level), kLadder.w, kStorey};
}

void draw_frame(const Brush& brush, int floors) {
    static const std::array kTimbers{Timbers{Side::Keep}, Timbers{Side::Tain}};
    const Timbers& timbers = kTimbers[brush.side == Side::Keep ? 0 : 1];
    for (int level = 0; level < floors; ++level) {
        brush.paint.stamp(level == 0 ? timbers.flags : timbers.boards, {kLeftWall, floor_row(level)});
        brush.paint.stamp(timbers.doorway, {room_box(0).right(), floor_row(level) - kRoomHeight});
    }
    for (int stair = 0; stair < stair_count(floors); ++stair) {
        const Rect box = ladder_box(stair);
        if (!brush.shows(box.grown(kLadder.h - box.h))) continue;
        brush.paint.fill(box, faded(kInk, brush.side == Side::Tain ? 0.55F : 0.2F));
        brush.paint.fill({box.x, box.y, box.w, kFloorRows}, faded(kInk, 0.7F));  // the hatch
        brush.paint.stamp(timbers.ladder, {box.x, box.bottom() - kLadder.h});
    }
}

}  // namespace afterglass::view::rooms
