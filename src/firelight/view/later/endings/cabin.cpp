#include "firelight/view/later/endings/cabin.hpp"

#include "firelight/view/room/timber.hpp"

namespace firelight::view::endings {
namespace {

constexpr Rect kFront{16, 32, 62, 32};
constexpr Vec kRidge{47, 6};
constexpr Vec kDepth{30, -3};  // from the front of the cabin to its back

Color far_log(int x, int y, float tone) {
    constexpr std::array kRound{0.9F, 0.3F, -0.3F, -1.7F};
    return ink(stuff::kTimber,
               tone + kRound[static_cast<std::size_t>(y) % kRound.size()] + 0.6F * grain({x * 2, y}, 3));
}

void paint_eave(const Canvas& canvas, Vec from, Vec to) {
    canvas.limb(from + Vec{0, 3}, to + Vec{0, 3}, 1.8F, 1.8F, ink(stuff::kTimber, 0));
    for (int icicle = 1; icicle < 15; ++icicle) {
        const Vec root = mix(from, to, static_cast<float>(icicle) / 14) + Vec{0, 2};
        canvas.line(root, root + Vec{0, 1 + 7 * ease_in(scatter(icicle, whole(to.x)))},
                    ink(stuff::kGround, 4));
    }
    canvas.limb(from + Vec{0, -1}, to + Vec{0, -1}, 2.2F, 2.6F, ink(stuff::kGround, 7));
    canvas.limb(from + Vec{0, 0.5F}, to + Vec{0, 0.5F}, 1.7F, 2.1F, ink(stuff::kGround, 5));
}

void paint_walls(const Canvas& canvas) {
    canvas.shade({kFront.right(), kFront.y, whole(kDepth.x) - 3, kFront.h}, [](int x, int y) {
        const int row = y + (x - kFront.right()) / 9;
        return row < kFront.bottom() ? far_log(x, row, 1.9F) : Color{};
    });
    canvas.shade({kFront.x, whole(kRidge.y), kFront.w, kFront.bottom() - whole(kRidge.y)}, [](int x, int y) {
        const float under_roof =
            static_cast<float>(y) - kRidge.y - std::abs(static_cast<float>(x) - kRidge.x) * 0.79F;
        return under_roof > 0 ? far_log(x, y, 3.7F - 2.6F * recoil(under_roof, 16)) : Color{};
    });
    for (int y = kFront.y + 6; y < kFront.bottom(); y += 4) {
        for (const int x : {kFront.x, kFront.right()}) {
            canvas.ellipse({x, y}, {2.8F, 2.4F}, ink(stuff::kTimber, 1));
            canvas.ellipse({x, y}, {1.7F, 1.4F}, ink(stuff::kTimber, 5));
        }
    }
    canvas.fill(kCabinDoor.grown(2), ink(stuff::kTimber, 4));
    canvas.fill(kCabinDoor.grown(1), ink(stuff::kTimber, 0));
    canvas.shade(kCabinDoor, [](int x, int y) {
        if (y % 15 == 14 && x > 58) return ink(stuff::kGrey, 2);
        return ink(stuff::kTimber, x % 5 == 4 ? 1 : 3.3F + grain({y * 2, x}, 1));
    });
    canvas.fill(kCabinWindow.grown(2), ink(stuff::kTimber, 1));
    canvas.fill(kCabinWindow.grown(1), ink(stuff::kTimber, 5));
    canvas.shade(kCabinWindow, [](int x, int y) {
        if (x == 33 || y == 44) return ink(stuff::kTimber, 4);
        return (x + y) % 9 < 2 ? ink(stuff::kTree, 4) : ink(stuff::kTimber, 0);
    });
    canvas.limb({24, 53}, {42, 53}, 1, 1, ink(stuff::kGround, 6));
    for (int log = 0; log < 9; ++log) {
        const int row = log < 5 ? 0 : 1;
        const Vec at{85 + (log - row * 5) * 4 + row * 2, 60 - row * 3};
        canvas.ellipse(at, {2.4F, 2.2F}, ink(stuff::kTimber, 0));
        canvas.ellipse(at, {1.5F, 1.3F}, ink(stuff::kTimber, 4 + 2 * scatter(log)));
    }
}

void paint_cabin(const Canvas& canvas) {
    const Vec left_eave{kFront.x - 8, kFront.y + 5};
    const Vec right_eave{kFront.right() + 7, kFront.y + 4};
    canvas.polygon({{12, 63}, {106, 60}, {124, 68}, {90, 74}, {30, 72}}, ink(stuff::kGround, 2));
    canvas.shade({whole(kCabinChimney.x) - 4, 4, 9, 24}, [](int x, int y) {
        const bool mortar = y % 3 == 0 || (x + y / 3 * 2) % 4 == 0;
        return ink(stuff::kGrey, mortar ? 1 : 2 + 2 * scatter(x / 3, y / 3));
    });
    canvas.limb(kCabinChimney + Vec{-4, 1}, kCabinChimney + Vec{5, 1}, 1.3F, 1.3F, ink(stuff::kGround, 6));
    paint_walls(canvas);
    canvas.shade(canvas.area(), [&](int x, int y) {
        const Vec at = Vec{x, y} - kRidge + Vec{0, 2};
        const float down = (at.y + at.x * 0.1F) / 34;
        const float back = (at.x - down * (right_eave.x - kRidge.x)) / kDepth.x;
        if (down < 0.04F * noise(back * 5, 1) || down > 1 || back < 0 || back > 1) return Color{};
        return ink(stuff::kGround, 6.2F - down * 2.4F + wobble(down * 6 + 2 * noise(back * 4, 2), 3) * 0.7F,
                   x, y);
    });
    paint_eave(canvas, right_eave, right_eave + kDepth);
    paint_eave(canvas, kRidge, left_eave);
    paint_eave(canvas, kRidge, right_eave);
    canvas.shade({4, 54, 108, 13}, [](int x, int y) {
        const auto along = static_cast<float>(x);
        const float height = (2 + 5 * noise(along / 9, 2)) * progress(std::abs(along - 62), 7, 16) *
                             progress(std::abs(along - 58), 54, 44);
        const float below = static_cast<float>(y) - (65.5F - progress(along, 78, 108) * 2 - height);
        return below < 0 ? Color{} : ink(stuff::kGround, 4.6F - below * 0.4F, x, y);
    });
}

void paint_log_wall(const Canvas& canvas) {
    constexpr float kLog = 19;
    canvas.shade(canvas.area(), [](int x, int y) {
        const Vec at{x, y};
        const float course = (at.y + 1.5F * wobble(at.x / 60, whole(at.y / kLog + 0.5F))) / kLog;
        const float down = fraction(course);
        const float knot =
            recoil(length({(at.x - 320 * scatter(whole(course), 4)) / 2.2F, (down - 0.5F) * kLog}), 7);
        const float streak = grain({at.x * 0.7F, at.y + knot * 9}, whole(course));
        return ink(stuff::kTimber, 3.6F * std::sqrt(arch(down)) - down * 1.3F + 0.75F * streak - 2.5F * knot,
                   x, y);
    });
}

void paint_handprint(const Canvas& canvas, Vec palm, float turn) {
    const Color ash = ink(stuff::kGrey, 6);
    const auto at = [&](float x, float y) { return palm + rotated({x, y}, turn); };
    canvas.polygon({at(-4, -3), at(4, -4), at(4, 2), at(2, 5), at(-3, 5)}, ash);
    canvas.ellipse(palm, {1.6F, 1.6F}, ink(stuff::kGrey, 4));
    canvas.limb(at(4, 2), at(8, -2), 1.2F, 1, ash);
    for (const Vec tip : {Vec{-7, -9}, Vec{-3, -13}, Vec{1.5F, -14}, Vec{6, -12}})
        canvas.limb(at(tip.x * 0.55F, -5), at(tip.x, tip.y), 0.8F, 0.8F, ash);
}

void paint_door(const Canvas& canvas) {
    canvas.shade(canvas.area(), [](int x, int y) {
        const float edge = x % 14 == 0 ? -3.0F : (x % 14 == 1 ? 0.9F : 0);
        return ink(stuff::kTimber, 3 + edge + 0.9F * grain({y, x}, x / 14), x, y);
    });
    for (const int y : {18, 104}) {
        canvas.limb({0, y + 1}, {42, y + 1}, 3, 2, ink(stuff::kGrey, 0));
        canvas.limb({0, y}, {42, y}, 2.4F, 1.4F, ink(stuff::kGrey, 2));
        for (int x = 5; x < 42; x += 11) canvas.plot(x, y - 1, ink(stuff::kGrey, 5));
    }
    for (int scratch = 0; scratch < 16; ++scratch) {
        const int hand = scratch / 4;
        const Vec from{8 + hand * 11 + scratch % 4 * 3, 62 + 22 * scatter(hand, 1) + 3 * scatter(scratch)};
        const Vec to = from + Vec{7 * scatter(hand, 2) - 4, 14 + 9 * scatter(scratch, 3)};
        canvas.line(from, to, ink(stuff::kTimber, 7));
        canvas.line(from + Vec{1, 0}, to + Vec{1, -3}, ink(stuff::kTimber, 0));
    }
    paint_handprint(canvas, {42, 46}, 0.2F);
    paint_handprint(canvas, {21, 52}, -0.3F);
}

void paint_post(const Canvas& canvas) {
    canvas.shade(canvas.area(), [](int x, int y) {
        const float edge = x == 0 ? -3.0F : (x > 8 ? 2.0F : 0);
        return ink(stuff::kTimber, 2.4F + edge + grain({y, x}, 5), x, y);
    });
}

void paint_near_eave(const Canvas& canvas) {
    const int width = canvas.area().w;
    canvas.shade({0, 0, width - 4, 13},
                 [](int x, int y) { return ink(stuff::kTimber, 1.4F + grain({x, y}, 2), x, y); });
    for (int x = 2; x < width - 4; x += 3 + whole(scatter(x) * 6)) {
        const Vec tip{x, 15 + 22 * ease_in(scatter(x, 1))};
        canvas.limb({x, 11}, tip, 1.8F, 0.3F, ink(stuff::kGround, 3));
        canvas.line({x - 1, 11}, tip + Vec{0, -3}, ink(stuff::kGround, 6));
    }
    canvas.shade(canvas.area(), [width](int x, int y) {
        const float lip = (6 + 4 * noise(static_cast<float>(x) / 11, 3)) *
                          ease_out(progress(static_cast<float>(width - x), 0, 8));
        return static_cast<float>(y) < lip
                   ? ink(stuff::kGround, 3 + (lip - static_cast<float>(y)) * 0.4F, x, y)
                   : Color{};
    });
}

}  // namespace

Sprite cabin_plate() {
    static const Plate kPlate(126, 75, paint_cabin);
    return kPlate.picture();
}

Sprite log_wall_plate() {
    static const Plate kPlate(kRoom.w, kRoom.h, paint_log_wall);
    return kPlate.picture();
}

Sprite door_plate() {
    static const Plate kPlate(56, 126, paint_door);
    return kPlate.picture();
}

Sprite post_plate() {
    static const Plate kPlate(11, kRoom.h, paint_post);
    return kPlate.picture();
}

Sprite eave_plate() {
    static const Plate kPlate(190, 38, paint_near_eave);
    return kPlate.picture();
}

}  // namespace firelight::view::endings
