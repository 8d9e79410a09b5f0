#include "firelight/view/room/cabin.hpp"

#include <algorithm>

#include "firelight/view/room/door.hpp"
#include "firelight/view/room/furnishings.hpp"
#include "firelight/view/room/hearth.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr float kLogHeight = 11;
constexpr Vec kVanishingPoint{160, 22};
constexpr float kWallDepth = kFloorRow - kVanishingPoint.y;
constexpr float kPlankWidth = 13;  // at the back wall

// How much a knot darkens the wood here: a dark eye in a pale ring in a dark one.
float knot(Vec at, int course, float middle_row) {
    constexpr float kApart = 58;
    const float along = at.x + scatter(course, 7) * kApart;
    const int cell = whole(along / kApart);
    if (scatter(cell, course, 1) < 0.4F) return 0;
    const float x = (static_cast<float>(cell) + mix(0.2F, 0.8F, scatter(cell, course, 2))) * kApart;
    const float out = length({(along - x) / 1.9F, at.y - middle_row});
    if (out < 1) return 1.6F;
    if (out < 1.9F) return -0.4F;
    return out < 2.8F ? 0.7F : 0;
}

// A wall of round logs with clay and moss packed between them.
Color log_wall(Vec at, float dimmed) {
    int course = whole((kFloorRow - at.y) / kLogHeight) + 2;
    while (seam_row(course - 1, at.x) <= at.y) --course;
    const float top = seam_row(course, at.x);
    const float bottom = seam_row(course - 1, at.x);
    const float below_seam = at.y - top;
    const float chinking = 2.2F * noise(at.x / 9, course + 40);
    if (below_seam < chinking - 0.3F) {
        const Color packing =
            noise(at.x / 14, course + 60) > 0.8F ? mix(kMoss, kUmber, 0.4F) : mix(kIron, kWood, 0.35F);
        return mix(packing, kBark, 0.3F + 0.3F * dimmed + 0.3F * scatter(whole(at.x), course));
    }
    const float down = below_seam / (bottom - top);
    const float round = std::sqrt(std::max(0.0F, arch(clamp01(down * 1.04F))));
    const float streak = grain(at, course);
    const float check = streak < -0.66F ? 0.9F : 0;
    const float own_tone = 0.3F * scatter(course, 3) + 0.3F * wobble(at.x / 70, course + 20);
    return timber(0.3F + 2.25F * round * round + 0.42F * streak + own_tone - check - dimmed -
                  knot(at, course, mix(top, bottom, 0.5F)));
}

Color floorboards(Vec at) {
    const float nearness = (at.y - kVanishingPoint.y) / kWallDepth;
    const float across = (at.x - kVanishingPoint.x) / nearness / kPlankWidth;
    const int plank = whole(across);
    const float along = 170 / nearness + 60 * scatter(plank, 1);
    const float length_share = fraction(along / 52);
    const float edge = fraction(across) * kPlankWidth * nearness;
    const float from_joint = length_share * 52 * nearness * nearness / 2;
    if (edge < 1 || from_joint < 1) return timber(0.9F);

    const int piece = plank * 7 + whole(along / 52);
    const bool nail =
        whole(from_joint) == 2 && (whole(edge) == 3 || whole(edge) == whole(kPlankWidth * nearness) - 3);
    if (nail) return kSoot;
    const float worn = edge < 2 ? 0.45F : 0;
    const float under_wall = 1.3F * recoil(at.y - kFloorRow, 7);
    return timber(2.35F + 0.6F * scatter(piece, 2) + 0.45F * grain({along * 1.3F, across * 9}, piece) + worn -
                  under_wall);
}

Color room_shell(int x, int y) {
    const Vec at{x, y};
    const float half_width = static_cast<float>(kBackWall.w) / 2;
    const float nearness = std::max(1.0F, std::abs(at.x + 0.5F - kVanishingPoint.x) / half_width);
    const float wall_row = kVanishingPoint.y + (at.y - kVanishingPoint.y) / nearness;
    if (wall_row >= kFloorRow) return floorboards(at);
    if (nearness > 1) return log_wall({at.x * 3 + 400, wall_row}, 0.5F);
    const float under_beam = 0.9F * recoil(at.y - static_cast<float>(kTieBeam.bottom()), 9);
    const float soot = 0.7F * progress(at.y, 70, 20) * noise(Vec{at.x / 26, at.y / 60}, 6);
    return log_wall(at, under_beam + soot);
}

// The side walls' logs come through the back wall, notched between its courses.
void draw_corners(const Canvas& canvas) {
    for (int course = 0; course < 8; ++course) {
        const float row = kFloorRow - kLogHeight * (static_cast<float>(course) + 0.5F);
        for (const int x : {kBackWall.x + 1, kBackWall.right() - 1}) {
            const Vec centre{static_cast<float>(x) + scatter(course, x) * 2 - 1, row};
            canvas.ellipse(centre + Vec{0, 1}, {6.5F, 6.5F}, faded(kInk, 0.6F));
            draw_log_end(canvas, centre, 5.6F, 3.7F, course + x);
        }
    }
}

void draw_roof(const Canvas& canvas) {
    canvas.shade({0, 0, kRoom.w, kTieBeam.y},
                 [](int x, int y) { return timber(y % 4 == 0 ? 0 : 0.9F + 0.4F * grain({x, y}, 5)); });
    for (int rafter = -3; rafter <= 3; ++rafter) {
        const Vec foot{160 + rafter * 47, kTieBeam.y + 1};
        const Vec head{160 + rafter * 54, -4};
        const Vec side{rafter < 0 ? 2 : -2, 0};
        canvas.limb(foot, head, 4, 5, kInk);
        canvas.limb(foot, head, 3, 4, timber(2));
        canvas.limb(foot + side, head + side, 0.6F, 1, timber(3));
    }
    draw_plank(canvas, {-1, kTieBeam.y, kRoom.w + 2, kTieBeam.h}, 2.7F, 11);
    for (int peg = 19; peg < kRoom.w; peg += 47) {
        canvas.fill({peg - 1, kTieBeam.y + 3, 2, 2}, kOak);
        canvas.fill({peg - 1, kTieBeam.y + 5, 2, 1}, kBark);
    }
}

}  // namespace

float seam_row(int course, float x) {
    return kFloorRow - kLogHeight * static_cast<float>(course) + 1.1F * wobble(x / 47, course);
}

Surface build_cabin(void (*weather)(const Canvas&)) {
    Surface cabin(kFrameWidth, kFrameHeight);
    const Canvas canvas(cabin, Mark::Scenery);
    canvas.shade(kRoom, room_shell);
    draw_corners(canvas);
    draw_roof(canvas);
    if (weather != nullptr) weather(canvas);
    draw_door_frame(canvas);
    draw_fixed_furnishings(canvas);
    draw_hearthstones(canvas);
    return cabin;
}

const Surface& bare_cabin() {
    static const Surface kCabin = build_cabin(nullptr);
    return kCabin;
}

}  // namespace firelight::view
