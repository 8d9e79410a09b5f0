#include "firelight/view/later/endings/landscape.hpp"

#include "firelight/view/later/endings/trees.hpp"
#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::endings {
namespace {

constexpr int kWidth = kRoom.w + 2 * kMargin;
constexpr int kSkyRows = 150;

void paint_sky(const Canvas& canvas) {
    canvas.shade(canvas.area(), [](int x, int y) {
        const Vec at{x, y};
        return ink(stuff::kSky, 15 * progress(at.y + 7 * noise({at.x / 70, at.y / 6}, 4), 4, 118), x, y);
    });
}

float cloud_at(Vec at) {
    const float banks = 0.58F * noise({at.x / 74 + at.y / 60, at.y / 11}, 12) +
                        0.27F * noise({at.x / 24, at.y / 5}, 3) + 0.15F * noise({at.x / 8, at.y / 3}, 5);
    const float from_edges =
        progress(at.x, -20, 40) * progress(at.x, kWidth + 20, kWidth - 40) * progress(at.y, 100, 74);
    return banks * from_edges - 0.56F;
}

// Lit from below, by a sun or a fire that is low.
void paint_clouds(const Canvas& canvas) {
    canvas.shade(canvas.area(), [](int x, int y) {
        const Vec at{x, y};
        const float depth = cloud_at(at);
        if (depth < 0.012F * dither(x, y)) return Color{};
        return ink(stuff::kCloud, 1.6F + at.y / 28 + 17 * (depth - cloud_at(at + Vec{0, 2.5F})) - 4 * depth,
                   x, y);
    });
}

// Each is split by a crooked spur into a lit face and a dark one; the sun rises in the gap between them.
void paint_peaks(const Canvas& canvas) {
    constexpr float kGap = 178;
    for (const Vec top : {Vec{112, 22}, Vec{240, 24}, Vec{62, 6}, Vec{292, 2}, Vec{352, 16}, Vec{8, 20},
                          Vec{140, 37}, Vec{214, 40}}) {
        const int seed = whole(top.x);
        canvas.shade(canvas.area(), [&](int x, int y) {
            const Vec at = Vec{x, y} - top;
            const float out = std::abs(at.x);
            if (at.y <
                out * 0.66F + std::min(out * 0.3F, 4.0F) * wobble(at.x / 9, seed) + noise(at.x / 2, seed))
                return Color{};
            if (static_cast<float>(y) > 47 + 14 * dither(x, y) + 6 * noise(at.x / 30, 2))
                return ink(stuff::kSky, 13);
            const float sunward = (top.x < kGap ? at.x : -at.x) + at.y * 0.35F * wobble(at.y / 5, seed);
            const float gully = noise({(out - at.y * 0.6F) / 3, at.y / 9}, seed);
            const float tone =
                sunward > 0 ? (gully > 0.62F ? 3 : 7 - at.y / 12) : (gully > 0.6F ? 2.0F : 0.6F);
            return ink(stuff::kPeak, tone, x, y);
        });
    }
}

// The forest is lowest in the middle, where it is furthest off.
void paint_ranks(const Canvas& canvas, bool burnt) {
    constexpr float kFoot = 56;
    for (int rank = 0; rank < 4; ++rank) {
        const auto near = static_cast<float>(rank);
        const float tone = 7 - near * 1.7F;
        canvas.shade(canvas.area(), [&](int x, int y) {
            const float brow =
                kFoot - 13 + near * 4 + 3 * wobble(static_cast<float>(x) / 40, rank) + 2 * scatter(x, rank);
            return static_cast<float>(y) > brow ? ink(stuff::kTree, tone) : Color{};
        });
        for (int x = rank; x < kWidth; x += 4 + rank * 2 + whole(scatter(x, rank, 1) * (3 + near * 3))) {
            const float wings = progress(std::abs(static_cast<float>(x) - 180), 20, 190);
            const float height =
                (19 + near * 1.5F + wings * (6 + near * 8)) * mix(0.7F, 1.1F, scatter(x, rank));
            if (!burnt) {
                draw_fir(canvas, {x, kFoot - height}, height + 4, ink(stuff::kTree, tone), {});
            } else if (scatter(x, rank, 2) > 0.35F) {
                paint_trunk(
                    canvas,
                    {.foot = {x, kFoot}, .height = height * 0.9F, .girth = 0.6F + near * 0.3F, .tone = tone});
            }
        }
    }
}

// Drifts, one before another, each with a bright crest.
void paint_field(const Canvas& canvas) {
    for (int drift = 0; drift < 6; ++drift) {
        const auto near = static_cast<float>(drift);
        const auto brow = [&](float x) {
            return 3 + near * (5 + near * 0.9F) +
                   (2.6F + near * 1.1F) *
                       std::sin(x / (21 + near * 5) + near * 2.4F + 2 * noise(x / 50, drift));
        };
        canvas.shade(canvas.area(), [&](int x, int y) {
            const Vec at{x, y};
            const float below = at.y - brow(at.x) - 0.8F * noise(at.x / 5, drift);
            if (below < 0) return Color{};
            const float facing =
                std::clamp((brow(at.x + below * 2 - 3) - brow(at.x + below * 2 + 3)) * 0.9F, -1.0F, 1.0F);
            const float crest = (1.5F + facing) * recoil(below, 7 + near * 2.5F) + (below < 1 ? 0.7F : 0);
            const float glint = scatter(x, y) > 0.995F ? 1.5F : 0;
            return ink(stuff::kGround,
                       4.5F - near * 0.33F + crest - below * 0.05F + glint - std::abs(at.x - 190) / 190, x,
                       y);
        });
    }
}

// A dark bank at your feet, with last summer's stalks standing out of it.
void paint_bank(const Canvas& canvas) {
    const auto brow = [](float x) {
        return 44 - 15 * ease(progress(std::abs(x - 190), 50, 180)) + 3 * wobble(x / 17, 3);
    };
    for (const float x : {44.0F, 62.0F, 88.0F, 112.0F, 286.0F, 312.0F, 334.0F}) {
        const Vec root{x, brow(x) + 3};
        for (int stalk = -3; stalk <= 3; ++stalk) {
            const float fan = static_cast<float>(stalk) + scatter(stalk, whole(x), 1);
            const float height =
                (54 - root.y) * mix(0.7F, 1.5F, scatter(stalk, whole(x))) * (1 - 0.12F * std::abs(fan));
            const Vec foot = root + Vec{fan, 0};
            const Vec knee = foot + Vec{fan * 0.6F, -height * 0.6F};
            canvas.line(foot, knee, ink(stuff::kGround, 0));
            canvas.line(knee, foot + Vec{fan * 2, -height}, ink(stuff::kGround, 0));
        }
    }
    canvas.shade(canvas.area(), [&](int x, int y) {
        const float below = static_cast<float>(y) - brow(static_cast<float>(x));
        return below < 0 ? Color{} : ink(stuff::kGround, 0.2F + 1.5F * recoil(below, 9), x, y);
    });
}

void paint_far_trunks(const Canvas& canvas) {
    for (int rank = 0; rank < 3; ++rank) {
        const auto near = static_cast<float>(rank);
        for (int x = rank * 9; x < kWidth; x += 11 + rank * 13 + whole(scatter(x, rank) * 16))
            paint_trunk(canvas, {.foot = {x, 146},
                                 .height = 150,
                                 .girth = 1.2F + near * 0.9F + scatter(x),
                                 .taper = 0.45F,
                                 .tone = 7 - near * 1.5F});
    }
    canvas.shade(canvas.area(), [](int x, int y) {
        const auto across = static_cast<float>(x);
        const float thicket =
            137 - 13 * noise(across / 17, 1) - 4 * noise(across / 3, 3) - 9 * ease_in(scatter(x, 2));
        return static_cast<float>(y) > thicket ? ink(stuff::kTree, 3) : Color{};
    });
}

void paint_near_trunks(const Canvas& canvas) {
    for (const Vec place : {Vec{78, 4}, Vec{333, 5}, Vec{182, 3.5F}})
        paint_trunk(canvas,
                    {.foot = {place.x, 147}, .height = 150, .girth = place.y, .taper = 0.3F, .tone = 1});
    for (const int x : {38, 358})
        paint_trunk(canvas, {.foot = {x, 179}, .height = 180, .girth = 10, .taper = 0.25F, .tone = 0});
}

}  // namespace

Sprite sky_plate() {
    static const Plate kPlate(kWidth, kSkyRows, paint_sky);
    return kPlate.picture();
}

Sprite clouds_plate() {
    static const Plate kPlate(kWidth, 88, paint_clouds);
    return kPlate.picture();
}

Sprite peaks_plate() {
    static const Plate kPlate(kWidth, 72, paint_peaks);
    return kPlate.picture();
}

Sprite treeline_plate() {
    static const Plate kPlate(kWidth, 74, [](const Canvas& canvas) { paint_ranks(canvas, false); });
    return kPlate.picture();
}

Sprite burnt_treeline_plate() {
    static const Plate kPlate(kWidth, 74, [](const Canvas& canvas) { paint_ranks(canvas, true); });
    return kPlate.picture();
}

Sprite field_plate() {
    static const Plate kPlate(kWidth, 62, paint_field);
    return kPlate.picture();
}

Sprite bank_plate() {
    static const Plate kPlate(kWidth, 50, paint_bank);
    return kPlate.picture();
}

Sprite fir_plate() {
    static const Plate kPlate(110, 170,
                              [](const Canvas& canvas) { paint_laden_fir(canvas, {55, 1}, 175, 0); });
    return kPlate.picture();
}

Sprite far_trunks_plate() {
    static const Plate kPlate(kWidth, 146, paint_far_trunks);
    return kPlate.picture();
}

Sprite near_trunks_plate() {
    static const Plate kPlate(kWidth, kRoom.h, paint_near_trunks);
    return kPlate.picture();
}

}  // namespace firelight::view::endings
