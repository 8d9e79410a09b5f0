// What each night leaves on the cabin's timbers: mould, then snow, then ice, then the thaw.

#include <algorithm>

#include "firelight/view/later/room/air.hpp"
#include "firelight/view/later/room/cold.hpp"
#include "firelight/view/later/room/room.hpp"
#include "firelight/view/room/cabin.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr int kCourses = 7;

// 0 by the fire, and 1 where its warmth never gets.
float chill_at(Vec at) { return progress(length({at.x - kFire.x, (at.y - kFire.y + 20) * 1.2F}), 45, 165); }

void grow_mould(const Canvas& canvas) {
    canvas.shade({0, kTieBeam.bottom(), kRoom.w, kFloorRow - kTieBeam.bottom() + 5}, [](int x, int y) {
        const Vec at{x, y};
        const float damp = 0.5F * chill_at(at) + 0.22F * recoil(std::abs(at.y - kFloorRow), 30) +
                           0.5F * noise(at * 0.09F, 1) + 0.25F * noise(at * 0.45F, 2) - 0.9F;
        if (damp < 0) return Color{};
        return faded(damp > 0.1F && scatter(x, y) > 0.6F ? kMould : kMoss, 0.55F);
    });
}

// Snow has been driven through the chinking, and lies along each log.
void pack_seams(const Canvas& canvas, float depth) {
    for (int course = 1; course <= kCourses; ++course) {
        for (int x = kBackWall.x + 7; x < kBackWall.right() - 7; ++x) {
            const auto along = static_cast<float>(x);
            const float row = seam_row(course, along);
            const float lying =
                depth * (chill_at({along, row}) + 0.9F * noise(along / 13, course) - 0.85F) * 3;
            if (lying < 0.5F) continue;
            const int rows = lying + 0.8F * scatter(x / 2, course) > 1.8F ? 2 : 1;
            canvas.fill({x, whole(row), 1, rows + 1}, faded(kSlate, 0.7F));
            canvas.fill({x, whole(row) + 1 - rows, 1, rows},
                        faded(kFrost, mix(0.5F, 1, scatter(x, course, 2))));
            if (rows > 1 && scatter(x / 3, course, 3) > 0.4F) canvas.plot(x, whole(row) - 1, kSnow);
            if (depth > 1 && rows > 1 && scatter(x, course) > 0.9F)
                canvas.fill({x, whole(row) + rows, 1, 2 + whole(4 * scatter(x, course, 1))}, kFrost);
        }
        for (const int x : {kBackWall.x + 1, kBackWall.right() - 1}) {
            const Vec cap{x, kFloorRow - 11 * course + 2};
            canvas.ellipse(cap, {4.5F, 1.6F}, kFrost);
            canvas.ellipse(cap - Vec{0, 1}, {3.5F, 1.2F}, kSnow);
        }
    }
}

// Powder lies in the cracks of the floor, and in tongues where the draughts have left it.
void dust_floor(const Canvas& canvas, float depth) {
    canvas.shade({0, kFloorRow, kRoom.w, kRoom.h}, [&](int x, int y) {
        const Vec at{x, y};
        const float side = std::abs(at.x - kRoom.centre().x);
        if (at.y < kFloorRow + 0.6F * (side - 144)) return Color{};      // a side wall
        const float swept = 0.6F * recoil(length(at - kThreshold), 70);  // the door's salt must show
        const float lying = depth * chill_at(at) * 0.62F +
                            0.5F * noise({(at.x + at.y * 2) / 34, at.y / 4}, 3) + 0.12F * scatter(x, y) -
                            0.74F - swept;
        if (lying < 0) return Color{};
        return faded(lying > 0.16F ? kSnow : kFrost, lying > 0.07F ? 0.6F : 0.3F);
    });
}

// Three boards have snapped, each at its own length.
void break_roof(const Canvas& canvas, Color sky) {
    constexpr std::array kGaps{Rect{-5, -6, 16, 4}, Rect{-12, -2, 21, 4}, Rect{-7, 2, 20, 4}};
    const Canvas roof = canvas.moved(nights::kRoofHole);
    for (const Rect gap : kGaps) {
        for (int y = gap.y; y < gap.bottom(); ++y) {
            const int left = gap.x + whole(4 * scatter(y, 1));
            const int width = gap.right() - whole(4 * scatter(y, 2)) - left;
            roof.fill({left - 2, y, width + 4, 1}, timber(y % 2 == 0 ? 5 : 3.5F));
            roof.marked(Mark::SelfLit)
                .fill({left, y, width, 1}, mix(sky, kVoid, 0.3F - 0.05F * static_cast<float>(y)));
        }
    }
    roof.limb({-9, 2}, {-1, 15}, 2.2F, 1, kInk);
    roof.limb({-9, 2}, {-1, 15}, 1.3F, 0.5F, timber(4));
}

void snow_in(const Canvas& canvas) {
    pack_seams(canvas, 0.9F);
    dust_floor(canvas, 0.85F);
}

void ice_over(const Canvas& canvas) {
    canvas.shade({0, 0, kRoom.w, kFloorRow}, [](int x, int y) {
        const float rime = chill_at({x, y}) * (0.3F + noise(Vec{x, y * 3} * 0.12F, 4));
        return faded(kFrost, static_cast<float>(whole(rime * 2.6F + 0.6F * scatter(x, y))) * 0.075F);
    });
    pack_seams(canvas, 1.05F);
    dust_floor(canvas, 1.1F);
    break_roof(canvas, kDusk);
    for (int grain = 0; grain < 420; ++grain) {
        const Vec out =
            rotated({12 + 24 * scatter(grain, 1) * scatter(grain, 2), 0}, scatter(grain, 3) * 2 * kPi);
        canvas.plot(nights::kUnderRoofHole + Vec{out.x, out.y * 0.3F}, faded(kFrost, 0.6F));
    }
    nights::draw_snow_heap(canvas, nights::kUnderRoofHole, {15, 10});
    nights::draw_snow_heap(canvas, {318, 182}, {44, 26});
}

// The ice has melted, and it has not run clear.
void thaw(const Canvas& canvas) {
    for (int run = 0; run < 74; ++run) {
        const float x = kRoom.w * scatter(run, 1);
        const float top = run % 2 == 0 ? kTieBeam.bottom() : seam_row(2 + run % 5, x);
        const float end = std::min(top + 8 + 52 * ease_in(scatter(run, 2)), kFloorRow - 1.0F);
        for (float y = top; y < end; ++y) {
            const int width = 1 + whole(2.6F * recoil(y - top, (end - top) * 0.8F));
            const int left = whole(x + 0.9F * wobble(y / 8, run)) - width / 2;
            canvas.fill({left, whole(y), width, 1}, faded(kClot, 0.9F));
            if (width > 1 || y > end - 3) canvas.plot(left, whole(y), kBlood);
        }
    }
    for (const Vec pool : {nights::kUnderRoofHole, Vec{300, 174}, Vec{22, 134}, Vec{236, 144}}) {
        canvas.shade(box_around(pool - Vec{30, 9}, pool + Vec{30, 9}), [&](int x, int y) {
            const float out =
                length({(static_cast<float>(x) - pool.x) / 26, (static_cast<float>(y) - pool.y) / 7}) +
                0.5F * noise(Vec{x, y * 3} * 0.11F, 5);
            if (out > 1) return Color{};
            if (out > 0.9F) return static_cast<float>(y) > pool.y ? kBlood : kInk;
            return noise(Vec{x / 7, y}, 6) > 0.86F ? kBlood : kClot;
        });
    }
    break_roof(canvas, kBlood);
}

template <void (*Weather)(const Canvas&)>
const Surface& cabin_after() {
    static const Surface kCabin = build_cabin(Weather);
    return kCabin;
}

}  // namespace

const Surface& weathered_cabin(const Percept& percept) {
    switch (nights::last_night(percept)) {
        case 2: return cabin_after<grow_mould>();
        case 3: return cabin_after<snow_in>();
        case 4: return cabin_after<ice_over>();
        case kNightsInRun: return cabin_after<thaw>();
        default: return bare_cabin();
    }
}

}  // namespace firelight::view
