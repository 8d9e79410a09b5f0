#include "afterglass/view/land/masonry.hpp"

#include <algorithm>

#include "afterglass/view/land/trees.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::land {

using namespace engine;

Canvas canvas_on(Layer& layer) {
    return Canvas(layer.pixels).moved({-layer.box.x, -layer.box.y}).clipped(layer.box);
}

Color half_tone(Ramp ramp, float tone) {
    const float halves = static_cast<float>(nearest(2 * tone)) / 2;
    return mix(engine::tone(ramp, halves), engine::tone(ramp, halves + 0.5F), 0.5F);
}

Color ashlar_at(int x, int y, float tone) {
    constexpr int kFarOff = 840;  // keeps the remainders positive
    const int course = (y + kFarOff) / 3;
    const int along = x + kFarOff + (3 * course) + static_cast<int>(2 * scatter(course));
    const int down = (y + kFarOff) % 3;
    const float block = scatter(along / 6, course, 1);
    if (down == 2 || along % 6 == 5) return half_tone(kStoneRamp, tone - (block < 0.3F ? 1.1F : 0.6F));
    const float chip = scatter(x, y, 2) < 0.05F ? -0.7F : 0;
    const Color face = half_tone(kStoneRamp, tone + (0.9F * (block - 0.5F)) + (down == 0 ? 0.3F : 0) + chip);
    return block > 0.86F ? mix(face, kClay, 0.18F) : face;
}

Color rock_at(int x, int y, float tone) {
    const Vec at{(static_cast<float>(x) + (0.4F * static_cast<float>(y))) / 8, static_cast<float>(y) / 5.5F};
    float least = 9;
    float next = 9;
    Vec from_middle;
    float facet = 0;
    for (int cell = 0; cell < 9; ++cell) {
        const int across = whole(at.x) + (cell % 3) - 1;
        const int down = whole(at.y) + (cell / 3) - 1;
        const Vec off = at - Vec{across, down} - Vec{scatter(across, down, 1), scatter(across, down, 2)};
        const float way = length(off);
        next = std::min(next, std::max(way, least));
        if (way >= least) continue;
        least = way;
        from_middle = off;
        facet = scatter(across, down, 3);
    }
    const float toward_light = -(0.5F * from_middle.x) - from_middle.y;
    if (next - least < 0.13F && toward_light < 0.1F) return half_tone(kStoneRamp, tone - 1.4F);
    return half_tone(kStoneRamp, tone + (0.8F * (facet - 0.5F)) + (toward_light > 0.28F ? 0.8F : 0));
}

void draw_wall(const Canvas& canvas, Rect box, float tone, float roundness) {
    canvas.shade(box, [&](int x, int y) {
        const float across = (static_cast<float>(x - box.x) + 0.5F) / static_cast<float>(box.w);
        const float drum = 0.7F - (3.6F * (across - 0.25F) * (across - 0.25F)) - (0.5F * across);
        const float edge = x == box.x ? 0.5F : (x == box.right() - 1 ? -0.6F : 0);
        return ashlar_at(x, y, tone + mix(edge, drum, roundness));
    });
}

void draw_ledge(const Canvas& canvas, int left, int row, int width) {
    canvas.shade({left, row, width, 2}, [&](int x, int y) {
        return half_tone(kStoneRamp, (y == row ? 5.0F : 2.2F) - (scatter(x, y, 4) < 0.2F ? 0.6F : 0));
    });
}

void draw_battlements(const Canvas& canvas, int left, int row, int width) {
    draw_wall(canvas, {left, row - 4, width, 4}, 3.9F);
    canvas.fill({left, row - 4, width, 1}, kLime);
    canvas.fill({left + 1, row, width - 2, 2}, kSoot);
    for (int x = left + 1; x < left + width - 2; x += 4) {
        canvas.fill({x, row, 2, 1}, kAsh);
        canvas.fill({x, row + 1, 2, 1}, kStone);
    }
    const int gaps = (width - 4) / 7;
    for (int merlon = 0; merlon <= gaps; ++merlon) {
        const int x = left + (merlon * (width - 4) / gaps);
        draw_wall(canvas, {x, row - 7, 4, 4}, 4.1F);
        canvas.fill({x, row - 7, scatter(x, 5) < 0.3F ? 3 : 4, 1}, kBone);
    }
}

void draw_roof(const Canvas& canvas, Rect box, int ridge, Season season) {
    constexpr std::array kTiles{kBark, kClot, kBlood, mix(kRust, kWood, 0.3F), kClay, kSkin};
    constexpr std::array kDrifts{kDusk, kSlate, kSky, kFrost, kSnow, kSnow};
    canvas.shade(box, [&](int x, int y) {
        const float down = static_cast<float>(y + 1 - box.y) / static_cast<float>(box.h);
        const float flare = down * (0.62F + (0.38F * down * down));
        const float half = mix(static_cast<float>(ridge) / 2, static_cast<float>(box.w) / 2, flare) + 0.3F;
        const float aside = (static_cast<float>(x) + 0.5F - box.centre().x) / half;
        if (std::abs(aside) > 1) return Color{};
        const int course = (box.bottom() - y) / 2;
        const bool lip = (box.bottom() - y) % 2 == 1;
        const int along = x + 300 + (2 * course);
        const float slope = ridge > 0 ? (aside < -0.86F ? 0.7F : -0.35F * aside) : 0.2F - (1.2F * aside);
        if (season == Season::Winter && noise({x / 7.0F, y / 2.5F}, 3) + (0.3F * (1 - down)) > 0.36F &&
            y < box.bottom() - 1)
            return half_tone(kDrifts, 3.6F + slope - (lip && scatter(along / 4, course) < 0.3F ? 0.6F : 0));
        if (y == box.bottom() - 1) return kTiles[1];
        const float tile = 0.9F * (scatter(along / 4, course, 6) - 0.5F);
        return half_tone(kTiles, 2.9F + slope + tile - (lip ? 0.6F : 0) - (along % 4 == 0 ? 0.5F : 0) +
                                     (y == box.y ? 1.0F : 0));
    });
}

void grow_ivy(Layer& layer, Vec root, Vec reach, Season season) {
    const Ramp leaves =
        season == Season::Autumn ? leaves_in(season) : leaves_in(Season::Summer, season == Season::Spring);
    canvas_on(layer).shade(box_around(root - reach, root + reach), [&](int x, int y) {
        const Vec off = Vec{x, y} - root;
        const float thick =
            noise({x / 2.6F, y / 5.0F}, 8) + 0.42F - length({off.x / reach.x, off.y / reach.y});
        const float leaf = scatter(x, y, 9);
        if (layer.at(x, y).a == 0 || thick < 0.25F + (0.25F * leaf)) return Color{};
        if (season == Season::Winter) return leaf < 0.3F ? kBark : Color{};
        if (season == Season::Spring && leaf > 0.93F) return kBlossom;
        return tone(leaves, 0.5F + (1.5F * leaf) + (1.6F * noise({x / 2.0F, y / 1.5F}, 10)));
    });
}

void let_it_snow(Layer& layer) {
    const Layer bare = layer;
    const Canvas canvas = canvas_on(layer);
    const auto solid = [&](int x, int y) { return bare.at(x, y).a != 0; };
    for (int y = bare.box.y + 1; y < bare.box.bottom() - 4; ++y) {
        for (int x = bare.box.x; x < bare.box.right(); ++x) {
            if (!solid(x, y) || (!solid(x - 1, y) && !solid(x + 1, y))) continue;
            if (!solid(x, y - 1)) {
                canvas.plot(x, y, kFrost);
                canvas.plot(x, noise(static_cast<float>(x) / 3, y) > 0.3F ? y - 1 : y, kSnow);
            } else if (!solid(x, y + 1) && solid(x, y - 2) && scatter(x, y, 7) < 0.35F) {
                canvas.fill({x, y + 1, 1, 1 + static_cast<int>(4 * scatter(x, y, 8))}, kFrost);
            }
        }
    }
}

}  // namespace afterglass::view::land
