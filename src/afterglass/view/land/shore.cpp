#include <algorithm>

#include "afterglass/view/land/masonry.hpp"
#include "afterglass/view/land/trees.hpp"
#include "engine/pixels/noise.hpp"

// From the left: the headland, the causeway, the gatehouse, the crag with its Yard, and the graves.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr int kCausewayStart = -104;
constexpr int kYardLadder = 56;
constexpr std::array kTrunk{kBark, kUmber};

constexpr auto kBlocks = sprite<R"(
    ....ffffe.....
    ....eeedc.....
    ....eddcc.....
    .fffeeaffffe..
    .eeeddaeeedc..
    .edddcaeddcc.e
    hiiiiiiiiiihdc
)">(kPalette);

constexpr auto kHoist = sprite<R"(
    jjjjjjjjjji..
    ih..ih...bdb.
    ih.ih.....k..
    ihih......k..
    iih.......k..
    ih.......k.k.
    ih......ffffe
    ih......eeedc
    ihjj....eddcc
    ijggj........
    ijggi........
    ihii.........
    iihh.........
)">(kPalette);

constexpr auto kLanternPost = sprite<R"(
    ..hiii
    ..a..h
    .aaa.h
    .bkb.i
    .bjb.h
    ..a..h
    .....i
    .....h
    .....i
    .....h
    .....h
    .....i
    .....h
    .....h
)">(kPalette);

constexpr Sprite kLantern{kLanternPost.w, 6, kLanternPost.glyphs.data(), &kPalette};

constexpr auto kGraves = sprite<R"(
    ..e...................
    .eed.......e..........
    ..d.......edc.........
    ..d..eed...c......ed..
    ..d.edbdc..c.....edcc.
    ..c.edddc...c....dbcb.
    .dcbddccb...b....dccb.
)">(kPalette);

constexpr auto kShield = sprite<R"(
    kjjji
    jrvri
    jrurh
    jrfqh
    .ifh.
    ..h..
)">(kPalette);

/// The row of the ground's surface, or the water's where there is none.
int ground_at(int x) {
    const auto at = static_cast<float>(x);
    const float headland = progress(at, -252, -214) - progress(at, kCausewayStart - 2, kCausewayStart + 9);
    const float crag =
        progress(at, -33, -22) - (0.42F * progress(at, 118, 132)) - (0.58F * progress(at, 166, 186));
    const float height = std::max(ease(headland), crag);
    const float rough = height < 1 ? 2.4F * noise(at / 4, 2) : 0;
    return std::min(kVeilRow, nearest(mix(kVeilRow, 0, height) + rough));
}

void draw_ground(const Canvas& canvas, Rect box, Season season) {
    canvas.shade({box.x, 0, box.w, kVeilRow}, [&](int x, int y) {
        const int under = y - ground_at(x);
        if (under < 0) return Color{};
        const bool grassy = (x < kCausewayStart || x > 118) && y < kVeilRow - 4;
        const float sod =
            1.5F + (4 * noise(static_cast<float>(x) / 3, 6) * noise(static_cast<float>(x) / 11, 7));
        if (grassy && static_cast<float>(under) < sod)
            return tone(turf_in(season), 3.2F - static_cast<float>(under) - scatter(x, y));
        const Color rock = rock_at(x, y, 3.2F - (0.06F * static_cast<float>(y)));
        return y >= kVeilRow - 2 ? mix(rock, kFir, 0.6F) : rock;
    });
    for (int x = box.x; x < box.right(); ++x) {
        if ((x > kCausewayStart && x < 120) || ground_at(x) > kVeilRow - 5 || season == Season::Winter)
            continue;
        const int blade = static_cast<int>(3.2F * scatter(x, 1) * scatter(x, 2));
        canvas.fill({x, ground_at(x) - blade, 1, blade}, turf_in(season)[2]);
        if (season != Season::Autumn && scatter(x, 3) < 0.12F)
            canvas.plot(x, ground_at(x) - blade - 1, season == Season::Spring ? kSnow : kRust);
    }
}

void draw_trees(const Canvas& canvas, Season season, Season foliage) {
    for (int x = -226; x < kRoadStart + 8; x += 7) {
        const float tall = arch(progress(static_cast<float>(x), -250, kRoadStart + 30));
        const Tree tree{
            {x + whole(4 * scatter(x, 1)), ground_at(x) + 1}, 16 + (tall * (14 + 26 * scatter(x, 2))), x};
        draw_fir(canvas, tree, needles_in(season));
    }
    draw_broadleaf(canvas, {{-168, 1}, 36, 5}, kTrunk, leaves_in(foliage, true));
    draw_broadleaf(canvas, {{-122, 1}, 31, 12}, kTrunk, leaves_in(foliage));
    draw_broadleaf(canvas, {{149, ground_at(149) + 1}, 50, 7}, kTrunk, leaves_in(foliage));
    for (const int x : {-190, -146, -138, -110, 124, 169}) {
        if (foliage != Season::Winter)
            draw_clump(canvas, {x, ground_at(x) - 1}, 3.5F, leaves_in(foliage, true));
    }
}

void draw_causeway(const Canvas& canvas) {
    constexpr int kBay = 20;
    const int length = kGatehouse.x - kCausewayStart;
    canvas.shade({kCausewayStart, 2, length, kVeilRow - 2}, [](int x, int y) {
        const Vec off{static_cast<float>((x - kCausewayStart) % kBay) - 9.5F, std::min(0, y - 13)};
        const float way = engine::length(off);
        if (way < 6.2F || (way < 7.2F && off.x < 0)) return Color{};
        if (way < 7.2F) return kSoot;  // the arch's underside
        if (way < 9 && y < 13)
            return half_tone(kStoneRamp, fraction(2.3F * std::atan2(off.y, off.x)) < 0.25F ? 3 : 4.5F);
        const Color wall = ashlar_at(x, y, 3.3F - (0.04F * static_cast<float>(y)));
        return static_cast<float>(y) + (3 * scatter(x, 4)) > kVeilRow - 2 ? mix(wall, kFir, 0.6F) : wall;
    });
    draw_ledge(canvas, kCausewayStart - 1, kRoadRow, length + 1);
    // The far parapet, which has fallen in places.
    for (int x = kCausewayStart; x < kGatehouse.x; ++x) {
        const int height =
            (x - kCausewayStart + 1) % kBay < 3 ? 5 : (noise(static_cast<float>(x) / 5, 12) > 0.3F ? 3 : 1);
        canvas.shade({x, kRoadRow - height, 1, height},
                     [&](int, int y) { return ashlar_at(x, y, y == kRoadRow - height ? 4 : 2.8F); });
    }
    canvas.blit(kLanternPost, kLanterns[1] - Vec{2, 3});
}

void draw_gatehouse(const Canvas& canvas) {
    draw_wall(canvas, {kGatehouse.x, kGateWalkRow, kGatehouse.w, -kGateWalkRow}, 3.8F);
    canvas.shade(kGatePassage, [](int x, int y) {
        const float aside = (static_cast<float>(x) + 0.5F - kGatePassage.centre().x) / 12.5F;
        const float vault = static_cast<float>(y - kGatePassage.y) - (5 * aside * aside * aside * aside);
        if (vault < 0) return ashlar_at(x, y, 3.6F);
        if (vault < 1) return x % 3 == 0 ? kAsh : kLime;
        return ashlar_at(x, y, vault < 3.5F ? 1.0F : 1.8F);
    });
    draw_battlements(canvas, kGatehouse.x - 2, kGateWalkRow + 3, kGatehouse.w + 2);
    canvas.blit(kShield, {-13, -21});
    draw_ledge(canvas, kGatehouse.x, kRoadRow, kWidth - kGatehouse.x + 8);
    canvas.blit(kLantern, kLanterns[0] - Vec{2, 3});
}

void draw_yard(const Canvas& canvas, Season season) {
    // The quarry's face, stepped where blocks have been lifted out.
    canvas.shade(kYard, [](int x, int y) {
        const int inset = std::min(x - kYard.x, kYard.right() - 1 - x);
        const int down = y - kYard.y;
        if (inset < 6 - (3 * (down / 4))) return Color{};
        const int bench = (down + 1) / 5;
        const int along = x + (5 * bench);
        const float cut = scatter(along / 11, bench, 3);
        const bool joint = along % 11 == 0 || ((down + 1) % 5 == 0 && cut > 0.3F);
        const float tooling = (x + y) % 3 == 0 && cut > 0.55F ? 0.35F : 0;
        return half_tone(kStoneRamp, (down < 2 ? 0.7F : 1.5F) + (0.8F * cut) + tooling - (joint ? 0.7F : 0));
    });
    for (const int x : {30, 80}) {
        canvas.fill({x, kYard.y, 2, kYard.h}, kUmber);
        canvas.fill({x, kYard.y + 2, 1, kYard.h - 2}, kWood);
        canvas.fill({x - 3, kYard.y, 8, 1}, kWood);
    }
    canvas.shade({kYard.x - 2, kYardRow, kYard.w + 4, 2}, [&](int x, int y) {
        if (season == Season::Winter && y == kYardRow) return scatter(x / 3, 1) < 0.7F ? kSnow : kFrost;
        return half_tone(kStoneRamp, (y == kYardRow ? 4.8F : 3.4F) - scatter(x / 2, y));
    });
    for (const int x : {kYardLadder - 2, kYardLadder + 2}) canvas.fill({x, kYard.y, 1, kYard.h}, kOak);
    for (int y = kYard.y + 1; y < kYardRow; y += 3) canvas.fill({kYardLadder - 1, y, 3, 1}, kWood);
    canvas.blit(kBlocks, {3, kYardRow - kBlocks.h});
    canvas.blit(kHoist, {94, kYardRow - kHoist.h}, {.flip = true});
    canvas.blit(kLantern, kLanterns[2] - Vec{3, 3}, {.flip = true});
}

}  // namespace

Layer build_shore(Season season, bool leafless) {
    Layer layer;
    layer.cover({-254, -60, 444, 60 + kVeilRow});
    const Canvas canvas = canvas_on(layer);
    draw_causeway(canvas);
    draw_ground(canvas, layer.box, season);
    draw_gatehouse(canvas);
    draw_yard(canvas, season);
    for (const Vec root : {Vec{-23, 4}, Vec{-64, 5}, Vec{116, 4}}) grow_ivy(layer, root, {7, 11}, season);
    for (const int x : {126, 154})
        canvas.blit(kGraves, {x, ground_at(x + 8) - kGraves.h + 1}, {.flip = x > 140});
    if (season == Season::Winter) let_it_snow(layer);
    draw_trees(canvas, season, leafless ? Season::Winter : season);
    return layer;
}

}  // namespace afterglass::view::land
