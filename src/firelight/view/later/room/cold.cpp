#include "firelight/view/later/room/cold.hpp"

#include <algorithm>
#include <vector>

#include "firelight/view/later/room/air.hpp"

namespace firelight::view::nights {
namespace {

constexpr float kFrostShows = 35;
constexpr float kBreathShows = 50;
constexpr float kEdgesShow = 85;  // P-EDGE-1
constexpr auto kFull = static_cast<float>(kMeterFull);

// One pixel of a fern of frost.
struct Crystal {
    Vec at;
    float grown;  // 0..1: how far the frost has come when it appears
    Color color;
};
using Frost = std::vector<Crystal>;

// A curling stem, feathered on both sides with barbs that shorten toward its tip.
void grow_fern(Frost& frost, Vec root, float heading, float reach, int seed) {
    const float curl = (scatter(seed, 1) - 0.5F) * 2.4F / reach;
    const float sprouts = 0.3F * scatter(seed, 2);
    Vec at = root;
    for (int step = 0; static_cast<float>(step) < reach; ++step) {
        const float along = static_cast<float>(step) / reach;
        const float turn = heading + curl * static_cast<float>(step) * along;
        at = at + rotated({1, 0}, turn);
        frost.push_back({at, mix(sprouts, 0.95F, along), faded(kSnow, 0.85F)});
        if (step % 2 != 0) continue;
        const float side = step % 4 == 0 ? 1 : -1;
        const float barb = reach * 0.3F * (1.05F - along) * mix(0.55F, 1.2F, scatter(seed, step));
        for (float out = 1; out < barb; ++out) {
            const float far = out / barb;
            frost.push_back({at + rotated({out, 0}, turn + side * (0.95F - 0.35F * far)),
                             mix(sprouts, 0.95F, along + out / reach),
                             faded(mix(kSnow, kFrost, far), 0.7F - 0.45F * far)});
        }
    }
}

Frost corner_frost() {
    constexpr int kFerns = 5;
    struct Seed {
        Vec at;
        float from;  // radians: its ferns fan out over a quarter turn from here
    };
    Frost frost;
    int seed = 0;
    for (const Seed corner :
         {Seed{{0, 20}, 0}, Seed{{320, 20}, kPi / 2}, Seed{{320, 120}, kPi}, Seed{{0, 120}, -kPi / 2}}) {
        for (int speck = 0; speck < 900; ++speck) {
            const float out = scatter(speck, seed, 1);
            frost.push_back(
                {corner.at + rotated({40 * out, 0}, corner.from + scatter(speck, seed, 2) * kPi / 2), out,
                 faded(kSnow, 0.5F * (1 - out))});
        }
        for (int fern = 0; fern < kFerns; ++fern, ++seed) {
            const float heading = corner.from + (static_cast<float>(fern) + 0.3F) * kPi / 2 / (kFerns - 0.4F);
            grow_fern(frost, corner.at + rotated({12 * scatter(seed, 4), 0}, heading), heading,
                      mix(30, 52, scatter(seed, 3)), seed);
        }
    }
    return frost;
}

// For the glow layer. Longest in the corners, and short beside the window and the door.
Frost edge_frost() {
    constexpr int kFerns = 64;
    Frost frost;
    for (int fern = 0; fern < kFerns; ++fern) {
        const Vec out = rotated({1, 0}, (static_cast<float>(fern) + scatter(fern, 5)) * 2 * kPi / kFerns);
        const Vec edge = out * (1 / std::max(std::abs(out.x), std::abs(out.y)));
        const Vec root = kRoom.centre() + Vec{edge.x * kRoom.w / 2, edge.y * kRoom.h / 2};
        const float heading = std::atan2(-out.y, -out.x) + scatter(fern, 6) - 0.5F;
        grow_fern(frost, fine(root), heading, mix(28, 62, scatter(fern, 7)) * dot(edge, edge), fern);
    }
    return frost;
}

void draw_frost(const Canvas& canvas, const Frost& frost, float grown) {
    for (const Crystal& crystal : frost) {
        if (crystal.grown < grown) canvas.plot(crystal.at, crystal.color);
    }
}

void hang_icicles(const Canvas& canvas, int left, int right, int row, float longest) {
    for (int x = left; x < right; x += 2 + whole(5 * scatter(x, row))) {
        const float clump = noise(static_cast<float>(x) / 17, row);
        const int height = whole(longest * clump * mix(0.25F, 1.3F, scatter(x, row, 1)));
        if (height < 2) continue;
        if (height > 9) canvas.fill({x - 1, row, 3, 1}, kFrost);
        canvas.fill({x + 1, row, 1, height * 3 / 5}, kSlate);
        if (height > 8) canvas.fill({x - 1, row, 1, height / 3}, kFrost);
        canvas.fill({x, row, 1, height}, kFrost);
        canvas.fill({x, row, 1, height / 2}, kSnow);
        canvas.plot(x, row + height - 1, rgb(0xffffff));
    }
}

// It comes from just under the picture, and opens out as it rises.
void draw_breath(const Canvas& canvas, float cold, float seconds) {
    const float breaths = seconds / 3;
    const float age = fraction(breaths);
    const float thickness =
        mix(0.7F, 1.2F, progress(cold, kBreathShows, kFull)) * progress(age, 0, 0.1F) * (1 - age);
    const float risen = ease_out(age);
    const Vec middle{160 + 22 * age * (scatter(whole(breaths)) - 0.5F), 186 - 50 * risen};
    const Vec radii = mix(Vec{14, 14}, Vec{58, 27}, risen);
    for (int y = whole(middle.y - radii.y); y < kRoom.h; ++y) {
        NoiseRow curls((static_cast<float>(y) + 30 * risen) / 6, whole(breaths));
        canvas.shade({whole(middle.x - radii.x), y, whole(2 * radii.x), 1}, [&](int x, int) {
            const Vec out{(static_cast<float>(x) - middle.x) / radii.x,
                          (static_cast<float>(y) - middle.y) / radii.y};
            const float mist = clamp01(1 - dot(out, out)) * thickness * (0.3F + curls.at(out.x * 5));
            return faded(rgb(0xb8dcff), static_cast<float>(whole(mist * 6 + 0.6F * dither(x, y))) * 0.11F);
        });
    }
}

}  // namespace

void draw_snow_heap(const Canvas& canvas, Vec foot, Vec size) {
    constexpr std::array kSnowRamp{kDusk, kSlate, mix(kSlate, kFrost, 0.5F), kFrost, mix(kFrost, kSnow, 0.5F),
                                   kSnow};
    for (int x = whole(foot.x - size.x); x < whole(foot.x + size.x); ++x) {
        const auto along = static_cast<float>(x);
        const float out = (along - foot.x) / size.x;
        const float bulk =
            (1 - out * out) * (1 - 0.5F * std::abs(out + 0.2F)) * (0.8F + 0.3F * noise(along / 9, 1));
        const int top = nearest(foot.y - size.y * bulk);
        const int toe = nearest(foot.y + size.y * 0.35F * std::sqrt(clamp01(1 - out * out)) *
                                             (0.5F + noise(along / 6, 2)));
        canvas.shade({x, top, 1, toe - top}, [&](int, int y) {
            const float down = static_cast<float>(y - top) / static_cast<float>(toe - top);
            const float ripple = scatter((x + y * 5) / 11, (y - top) / 2) * 0.8F;
            return tone(kSnowRamp, 4.7F - 2.6F * down * down - 1.1F * ripple + (y == top ? 1.5F : 0) +
                                       0.5F * dither(x, y));
        });
    }
}

void draw_frost_and_drift(Frame& frame, const Sight& sight) {
    const Percept& percept = sight.percept;
    if (!is_wintry(percept.sky)) return;
    const auto cold = static_cast<float>(percept.room_cold);
    if (cold > kFrostShows) {
        static const Frost kInTheCorners = corner_frost();
        draw_frost(frame.lit(), kInTheCorners, mix(0.25F, 1, progress(cold, kFrostShows, 85)));
    }
    const float late = static_cast<float>(percept.time) / kNightLength;
    const float depth =
        (percept.window.glass_broken ? 17.0F : 9.0F) + 8 * late + (percept.night > 3 ? 4.0F : 0);
    draw_snow_heap(frame.lit(), {kWindow.centre().x - 10, kFloorRow + 5}, {50, depth * 0.85F});
    draw_snow_heap(frame.lit(), {16, kFloorRow + 18}, {12 + depth * 0.6F, depth * 0.7F});
}

void draw_icicles(Frame& frame, const Sight& sight) {
    const int night = last_night(sight.percept);
    if (night != 3 && night != 4) return;
    const Canvas canvas = frame.lit();
    hang_icicles(canvas, kSill.x + 1, kSill.right(), kSill.bottom(), night == 3 ? 7 : 13);
    if (night == 3) return;
    hang_icicles(canvas, 0, kRoom.w, 0, 15);
    hang_icicles(canvas, 0, kMeatRack.x - 4, kTieBeam.bottom(), 22);
    hang_icicles(canvas, kMeatRack.x, kMeatRack.right(), kTieBeam.bottom(), 8);
    hang_icicles(canvas, kMeatRack.right() + 2, kRoom.w, kTieBeam.bottom(), 24);
    hang_icicles(canvas, kDoorway.x - 5, kDoorway.right() + 6, kDoorway.y, 9);
}

void draw_own_cold(Frame& frame, const Sight& sight) {
    const auto cold = static_cast<float>(sight.percept.body.cold);
    if (cold >= kBreathShows && !sight.percept.outside())
        draw_breath(frame.lit(), cold, sight.moment.seconds);
    if (cold < kEdgesShow) return;
    static const Frost kOnTheEyes = edge_frost();
    const float frozen = progress(cold, kEdgesShow, kFull);
    draw_frost(frame.glow().faded(0.7F), kOnTheEyes, mix(0.45F, 1, frozen));
    // It goes under the other stains, and gives way when there is no room: red edges matter more.
    auto& stains = frame.effects.vignettes;
    if (stains.size() < kMostVignettes)
        stains.insert(stains.begin(), {faded(kFrost, 0.55F), 0.25F + 0.15F * frozen});
}

}  // namespace firelight::view::nights
