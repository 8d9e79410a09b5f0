#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/stencil.hpp"
#include "afterglass/view/land/trees.hpp"

// The lake is on the Tain's plate, so here a smaller y is nearer the viewer, and lower in the window.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr auto kStanding = sprite<R"(
    ..77..
    .7777.
    .0770.
    .7777.
    ..66..
    .6776.
    667766
    6.77.6
    6.66.6
    6.66.6
    5.66.5
    .6666.
    .5665.
    .5..5.
)">(kPalette);

constexpr auto kDrownedFace = sprite<R"(
    ...1..11..1..
    .1..11111.1.1
    1.111666111..
    .11667776611.
    1.16777776.1.
    .160067006.11
    1.60076006.1.
    .1677767761..
    1..677776.1.1
    .1.670076.1..
    ..1.60061..1.
    .1..60061.1..
    ..1..66..1...
)">(kPalette);

constexpr auto kLilies = sprite<R"(
    ......B.........
    .....A7B........
    ..oopoAAn..opo..
    .nooo.onnm.nnnm.
    ..mmm..mm.......
)">(kPalette);

constexpr int depth_of(int y) { return kVeilRow - 1 - y; }
constexpr int row_at_depth(int depth) { return kVeilRow - 1 - depth; }

void draw_glints(const Outlook& outlook, Rect water) {
    const Hour& hour = outlook.hour;
    const bool frozen = outlook.season() == Season::Winter;
    const float seconds = frozen ? 0 : outlook.seconds();
    strew(water, 64, 13, {seconds * 1.5F, 0}, 7, [&](Vec at, int glint) {
        const auto depth = static_cast<float>(depth_of(whole(at.y)));
        const float swell = progress(noise(seconds * 0.5F, glint), 0.35F, 1);
        const int length = whole(swell * (5 + std::min(14.0F, depth * 0.14F)) * (frozen ? 2.5F : 1));
        outlook.brush.paint.fill({whole(at.x) - (length / 2), whole(at.y), length, 1},
                                 faded(hour.horizon, 0.08F + (0.14F * swell)));
    });
    // Where the water laps.
    NoiseRow lapping(seconds * 0.6F, 4);
    outlook.brush.paint.shade({water.x, row_at_depth(0), water.w, 1}, [&](int x, int) {
        return faded(hour.horizon, lapping.at(static_cast<float>(x) / 7) > 0.45F ? 0.4F : 0.14F);
    });
    if (frozen || hour.rain <= 0 || outlook.sight.less_motion) return;
    strew(water, 64, nearest(8 * hour.rain), {}, 8, [&](Vec at, int drop) {
        const float age = (seconds * 1.3F) + scatter(drop);
        const int radius = whole(5 * fraction(age));
        const int x = whole(at.x + (30 * scatter(drop, whole(age))));
        const Color ring = faded(hour.horizon, 0.4F * (1 - fraction(age)));
        for (const int side : {-1, 1}) {
            outlook.brush.paint.fill({x + (side * radius) - 1, whole(at.y), 2, 1}, ring);
            if (radius > 1)
                outlook.brush.paint.fill({x - radius + 1, whole(at.y) + side, (2 * radius) - 2, 1}, ring);
        }
    });
}

void draw_ice(const Outlook& outlook, const Canvas& canvas, Rect water) {
    strew(water.grown(24), 72, 3, {}, 9, [&](Vec at, int floe) {
        const float size =
            4 + (std::min(16.0F, static_cast<float>(depth_of(whole(at.y))) * 0.2F) * scatter(floe));
        if (floe % 3 == 0) {
            for (int joint = 0; joint < 5; ++joint) {
                const Vec to = at + Vec{size * (0.4F + scatter(floe, joint)),
                                        size * 0.5F * (scatter(floe, joint, 1) - 0.5F)};
                outlook.brush.paint.line(at, to, faded(outlook.hour.lit(kSnow), 0.25F));
                at = to;
            }
            return;
        }
        for (const int drift : {0, 1}) {
            const Vec middle = at + Vec{size * 0.7F * static_cast<float>(drift), drift};
            canvas.ellipse(middle, {size, 0.6F + (size * 0.09F)}, outlook.hour.lit(kFrost));
            canvas.ellipse(middle + Vec{-1, 1}, {size * 0.85F, 0.5F + (size * 0.07F)},
                           outlook.hour.lit(kSnow));
        }
    });
}

void draw_reeds(const Outlook& outlook, const Canvas& canvas, Vec root, int stems) {
    const Ramp tones = turf_in(outlook.season() == Season::Winter ? Season::Autumn : outlook.season());
    const float size = 9 + (0.11F * static_cast<float>(depth_of(whole(root.y))));
    if (!outlook.brush.shows(box_around(root - Vec{30, 30}, root + Vec{30, 30}))) return;
    for (int stem = 0; stem < stems; ++stem) {
        const int seed = stem + whole(root.x);
        const float aside = scatter(seed, 1) - 0.5F;
        const Vec foot = root + Vec{aside * 1.6F * static_cast<float>(stems), 3 * scatter(seed, 2)};
        const float height = size * (0.5F + (0.7F * scatter(seed, 3))) * (1 - std::abs(aside));
        const Vec knee = foot + Vec{aside * 2, height * 0.6F};
        const Vec tip =
            foot +
            Vec{(aside * 7) + (1.6F * wobble((outlook.seconds() * 0.7F) + (foot.x * 0.04F), 1)), height};
        if (stem % 2 == 0)
            outlook.brush.glow.fill({whole(foot.x), whole(foot.y) - 4, 1, 4}, faded(kInk, 0.3F));
        canvas.line(foot, knee, outlook.hour.lit(stem % 2 == 0 ? kFir : tones[0]));
        canvas.line(knee, tip, outlook.hour.lit(tones[stem % 3]));
        if (stem % 4 == 0)
            canvas.fill({whole(tip.x), whole(tip.y), 1, 3},
                        outlook.hour.lit(outlook.season() == Season::Winter ? kSnow : kUmber));
    }
}

void draw_afloat(const Outlook& outlook, const Canvas& canvas, Rect water) {
    const Hour& hour = outlook.hour;
    if (outlook.season() == Season::Winter) return draw_ice(outlook, canvas, water);
    if (outlook.season() == Season::Summer) {
        strew(water.grown(16), 80, 2, {}, 10, [&](Vec at, int pad) {
            const int top = pad % 3 == 0 ? 0 : 2;
            canvas.shade({whole(at.x), whole(at.y), kLilies.w, kLilies.h - top}, [&](int x, int y) {
                return hour.lit(Sprite(kLilies).at(x - whole(at.x), kLilies.h - 1 - (y - whole(at.y))));
            });
        });
        return;
    }
    strew(water, 64, 5, {outlook.seconds() * 0.8F, 0}, 11, [&](Vec at, int leaf) {
        canvas.fill({whole(at.x), whole(at.y), 1 + (leaf & 1), 1},
                    hour.lit(leaves_in(outlook.season())[2 + ((leaf >> 1) & 1)]));
    });
}

/// At a season's end the living set a light on the water for each of the dead, and a few over.
void draw_floating_lights(const Outlook& outlook) {
    const Canvas& glow = outlook.brush.glow;
    for (int light = 0; light < 9 + outlook.sight.seen.shades.size(); ++light) {
        const float out = fraction((outlook.seconds() * 0.012F) + scatter(light, 1));
        const Vec at{56 + ((scatter(light, 2) - 0.5F) * (110 + 220 * out)),
                     row_at_depth(4 + whole(70 * out))};
        const float burning = std::min(1.0F, 3 * arch(out)) * (1 - outlook.hour.tain);
        glow.fill({whole(at.x) - 1, whole(at.y), 4, 1}, faded(kBark, burning));
        glow.fill({whole(at.x), whole(at.y) + 1, 2, 3}, faded(kAmber, burning));
        glow.fill({whole(at.x), whole(at.y) + 1, 2, 1}, faded(kFlame, burning));
        for (int below = 2; below < 8; below += 2)
            glow.fill({whole(at.x + wobble(outlook.seconds() * 2, light + below)), whole(at.y) - below, 2, 1},
                      faded(kAmber, burning / static_cast<float>(below)));
    }
}

/// Now and then the lake shows something that is not above it.
void draw_wrongness(const Outlook& outlook, std::span<const Ripple> ripples) {
    constexpr float kRound = 41;
    const float seconds = outlook.sight.seconds;
    const float into = fraction(seconds / kRound) * kRound;
    const float showing = (progress(into, 22, 25) - progress(into, 29, 29.6F)) * (1 - outlook.hour.tain);
    if (showing <= 0 || outlook.sight.less_motion) return;
    const int round = whole(seconds / kRound);
    const Canvas canvas = outlook.brush.glow.faded(0.58F * showing);
    const Rect box = outlook.plate.paint.box;
    const auto waver = [&](Sprite sprite, int left, int top, bool upside_down) {
        canvas.shade(overlap({left - 4, top, sprite.w + 8, sprite.h}, box), [&](int x, int y) {
            const int column = x + ripples[static_cast<std::size_t>(y - box.y)].aside - left;
            return column < 0 || column >= sprite.w
                       ? Color{}
                       : sprite.at(column, upside_down ? top + sprite.h - 1 - y : y - top);
        });
    };
    const int anywhere = 8 + whole(88 * scatter(round, 1));
    switch (round % 4) {
        case 0:
            waver(kStanding, outlook.narrow() ? anywhere : -48 - (anywhere / 2),
                  (outlook.narrow() ? kYardRow : kRoadRow) - kStanding.h, false);
            break;
        case 1: waver(kDrownedFace, anywhere, row_at_depth(34), true); break;
        case 2:
            for (int one = 0; one < 7; ++one)
                waver(kStanding, 14 + (13 * one), kYardRow - kStanding.h, false);
            break;
        default:
            for (int joint = 0; joint < 14; ++joint) {
                const float along = static_cast<float>(joint) / 14;
                const Vec at{-70 + (22 * (into - 22)) + (100 * along),
                             static_cast<float>(row_at_depth(30)) + (5 * std::sin((7 * along) + into))};
                canvas.haze(at, {14, 2 + (9 * arch(along * along))}, kVoid);
            }
    }
}

}  // namespace

void stir_lake(Painting& painting, const Sight& sight, const Hour& hour) {
    const bool frozen = sight.seen.season == Season::Winter;
    const float seconds = sight.restless_seconds();
    const Color shallows = mix(hour.lit(frozen ? kFrost : kTeal), hour.zenith, frozen ? 0.2F : 0.5F);
    const Color deeps = mix(hour.lit(frozen ? kSlate : kDeep), hour.zenith, 0.42F);
    int y = painting.tain.paint.box.y;
    for (Ripple& ripple : painting.ripples) {
        const auto depth = static_cast<float>(depth_of(y++));
        // Waves are closer together the further off they are.
        const float along = 9 * std::sqrt(depth + 4);
        const float swell = wobble((along * 0.42F) - (seconds * 1.1F), 1) +
                            (0.6F * wobble((along * 0.9F) + (seconds * 0.7F), 2));
        const float height = frozen ? 0 : std::min(3.2F, 0.55F + (depth * 0.035F)) * (1 + (0.5F * hour.rain));
        ripple.aside = static_cast<std::int8_t>(nearest(swell * height));
        ripple.down = static_cast<std::int8_t>(nearest(0.3F * height * wobble((along * 0.5F) - seconds, 3)));
        const float far = progress(depth, 0, kLakeDepth);
        ripple.murk = faded(
            mix(shallows, deeps, std::min(1.0F, 0.25F + (2.2F * far))),
            mix(frozen ? 0.5F : 0.26F + (0.16F * arch(clamp01(hour.clock))), 1, far * (0.6F + (0.4F * far))) +
                (frozen ? 0 : 0.035F * swell * (1 - far)));
    }
}

void drain_tain(Plate& plate, int floors, float spread) {
    const Rect box = plate.paint.box;
    constexpr float kFringe = 26;
    // It takes the keep at an even pace, and all that lies beyond at the last.
    const float front = (spread * (static_cast<float>(kVeilRow - roof_row(floors)) + 110)) +
                        (600 * ease_in(progress(spread, 0.7F, 1)));
    NoiseRow fingers(0, 13);
    for (int y = box.y; y < box.bottom(); ++y) {
        Color* row = plate.paint.row(y);
        const float ahead = static_cast<float>(depth_of(y)) + (2 * kFringe) - front;
        if (ahead <= 0) continue;
        const bool glows = spread > 0 && y >= plate.glow.box.y;
        for (int x = 0; x < box.w && spread > 0; ++x) {
            if (ahead < kFringe * (fingers.at(static_cast<float>(box.x + x) / 9) + dither(box.x + x, y)))
                continue;
            row[x] = {};
            if (glows && plate.glow.box.contains(box.x + x, y))
                plate.glow.row(y)[box.x + x - plate.glow.box.x] = {};
        }
        if (spread <= 0) quad::fill(row, box.w, {});
    }
}

void draw_lake(const Outlook& outlook, std::span<const Ripple> ripples) {
    const Rect water = outlook.plate.paint.box;
    const Canvas canvas = outlook.brush.bright.dithered(1 - (4 * outlook.hour.tain))
                              .clipped({water.x, water.y, water.w, row_at_depth(2) - water.y});
    if (outlook.hour.tain < 0.25F) {
        draw_glints(outlook, water);
        draw_afloat(outlook, canvas, water);
        constexpr std::array kBeds{Vec{-84, 44},  Vec{-58, 56},  Vec{168, 38}, Vec{194, 54}, Vec{-2, 92},
                                   Vec{112, 112}, Vec{-170, 30}, Vec{262, 70}, Vec{-140, 96}};
        for (const Vec bed : kBeds)
            draw_reeds(outlook, canvas, {bed.x, row_at_depth(whole(bed.y))}, 9 + whole(bed.y / 7));
    }
    if (outlook.sight.seen.phase() == Phase::End) draw_floating_lights(outlook);
    if (outlook.sight.seen.phase() == Phase::Day) draw_wrongness(outlook, ripples);
}

}  // namespace afterglass::view::land
