#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/stencil.hpp"
#include "afterglass/view/land/trees.hpp"

// The mountains and the forest across the lake: one strip, which repeats.
namespace afterglass::view::land {
namespace {

using namespace engine;

constexpr Rect kStrip{-264, -92, 640, 92 + kVeilRow};

/// Each has four tones, and each tone comes in `kMists` thicknesses of mist.
enum Stuff : std::uint8_t {
    FarRock = 1,
    FarSnow,
    NearRock,
    FarWood,
    MiddleWood,
    Firs,
    Leaves,
    OtherLeaves,
    Stuffs
};
constexpr int kMists = 4;
constexpr int kTonesAndMists = 4 * kMists;

constexpr std::array<Color, 4> inks_of(Stuff stuff) {
    const int first = stuff * kTonesAndMists;
    return {ink(first), ink(first + 1), ink(first + 2), ink(first + 3)};
}

struct Peak {
    int x;
    int height;
    float slope;
};

// The sun sets in the gap on the left, and rises in the one on the right.
constexpr std::array kFarPeaks{Peak{-196, 84, 0.8F}, Peak{-140, 66, 0.75F}, Peak{-2, 88, 0.85F},
                               Peak{128, 80, 0.9F},  Peak{70, 108, 0.95F},  Peak{262, 98, 0.85F},
                               Peak{214, 60, 0.8F},  Peak{338, 72, 0.7F}};
constexpr std::array kNearPeaks{Peak{-236, 56, 0.5F}, Peak{-122, 56, 0.45F}, Peak{12, 72, 0.55F},
                                Peak{162, 58, 0.5F}, Peak{304, 54, 0.5F}};

void draw_peak(const Canvas& canvas, Peak peak, Stuff rock, float snow_line) {
    const int reach = static_cast<int>(static_cast<float>(peak.height) / peak.slope) + 12;
    const int apex = kVeilRow - peak.height;
    canvas.shade({peak.x - reach, apex - 4, 2 * reach, peak.height + 4}, [&](int x, int y) {
        const auto aside = static_cast<float>(x - peak.x);
        const auto down = static_cast<float>(y - apex);
        const float shoulders =
            (9 * wobble(aside / 19, peak.height)) + (3.5F * wobble(aside / 5.5F, peak.height + 1));
        if (down < (std::abs(aside) * peak.slope) + (shoulders * clamp01(std::abs(aside) / 14)))
            return Color{};
        // Gullies fan out from the summit, and zigzag as they go.
        const float fan =
            (aside + (4 * wobble(down / 6, peak.height)) + (1.5F * wobble(down / 2, 3))) / (down + 9);
        const float gully =
            noise({fan * 4.5F, down / 20}, peak.height) + (0.3F * noise({fan * 13, down / 7}, 5));
        const float spur = fraction((fan * 2.3F) + (0.9F * noise({fan * 3, down / 14}, 7))) < 0.36F
                               ? 1.3F * clamp01(down / 9)
                               : 0;
        const float facing = (fan < 0.05F ? 3 - spur : 0.5F + (0.7F * spur)) + (2.2F * (gully - 0.62F));
        const bool snowy = static_cast<float>(kVeilRow - y) > snow_line + (38 * (0.65F - gully)) + (7 * spur);
        return tone(inks_of(snowy ? FarSnow : rock), facing);
    });
}

/// Thickens the mist on all that is drawn so far, toward the water.
void add_mist(Surface& strip, float height) {
    for (int y = 0; y < strip.height(); ++y) {
        const float thickness = 3.4F * progress(static_cast<float>(strip.height() - y), height, height / 3);
        for (int x = 0; thickness > 0 && x < strip.width(); ++x) {
            std::uint8_t& number = strip.row(y)[x].r;
            const int mist = std::min(kMists - 1, static_cast<int>(thickness + (0.6F * dither(x, y))));
            if (number != 0 && number % kTonesAndMists < 4) number += static_cast<std::uint8_t>(4 * mist);
        }
    }
}

/// A wooded ridge. What crosses an end of the strip is drawn at the other too.
void draw_wood(const Canvas& canvas, Stuff stuff, float ridge, float tree_height, int spacing) {
    const auto tones = inks_of(stuff);
    const auto ground = [&](int x) {
        const float turn = 2 * kPi * static_cast<float>(x) / kStrip.w;
        const float phase = 1.7F * static_cast<float>(stuff);
        return kVeilRow - (ridge * (0.65F + (0.25F * std::sin((3 * turn) + phase)) +
                                    (0.14F * std::sin((8 * turn) - phase))));
    };
    for (int x = kStrip.x; x < kStrip.right(); ++x) canvas.fill({x, whole(ground(x)), 1, kStrip.h}, tones[1]);
    for (float lower = 0; lower < ridge; lower += tree_height * 0.6F) {
        for (int x = kStrip.x - (4 * spacing); x < kStrip.right() + (4 * spacing); x += spacing) {
            const int seed = ((x + (2 * kStrip.w)) % kStrip.w) + (1000 * whole(lower));
            const Vec foot{x + whole(scatter(seed, stuff) * static_cast<float>(spacing)),
                           ground(x) + lower + 2};
            draw_fir(canvas, {foot, tree_height * (0.55F + 0.6F * scatter(seed, stuff, 1)), seed}, tones);
        }
    }
}

Stencil skyline_in(Season season) {
    constexpr std::array kSnowLines{66.0F, 92.0F, 76.0F, 0.0F};
    Surface strip(kStrip.w, kStrip.h);
    const Canvas canvas = Canvas(strip).moved({-kStrip.x, -kStrip.y});
    const auto range = [&](std::span<const Peak> peaks, Stuff rock, float snow_line) {
        for (const Peak peak : peaks) {
            for (const int turn : {-kStrip.w, 0, kStrip.w})
                draw_peak(canvas.moved({turn, 0}), peak, rock, snow_line);
        }
    };
    range(kFarPeaks, FarRock, kSnowLines[static_cast<std::size_t>(season)]);
    add_mist(strip, 66);
    range(kNearPeaks, NearRock, 999);
    add_mist(strip, 48);
    draw_wood(canvas, FarWood, 36, 7, 4);
    add_mist(strip, 34);
    draw_wood(canvas, MiddleWood, 19, 11, 5);
    add_mist(strip, 19);

    for (int x = kStrip.x + 8; x < kStrip.right() - 10; x += 5) {
        const float grove = noise(static_cast<float>(x) / 26, 4);
        const bool behind_the_shore = x > kRoadStart && x < 186;
        if (grove < 0.4F || behind_the_shore) continue;
        const Tree tree{{x + whole(3 * scatter(x, 1)), kVeilRow}, 7 + (13 * grove * scatter(x, 2)), x};
        const auto leaves = inks_of(scatter(x, 3) < 0.5F ? Leaves : OtherLeaves);
        if (scatter(x, 4) < 0.55F)
            draw_fir(canvas, {tree.foot, tree.height + 4, x}, inks_of(Firs));
        else
            draw_broadleaf(canvas, tree, inks_of(Firs), season == Season::Winter ? Ramp{} : leaves);
    }
    canvas.fill({kStrip.x, kVeilRow - 1, kStrip.w, 1}, inks_of(Firs)[0]);
    return Stencil(strip);
}

using Inks = std::array<Color, std::size_t{Stuffs} * kTonesAndMists>;

Inks inks_by_day(Season season, const Hour& hour) {
    constexpr std::array kRock{kDusk, mix(kDusk, kSlate, 0.6F), mix(kSlate, kStone, 0.5F),
                               mix(kSky, kAsh, 0.6F)};
    constexpr std::array kSnowTones{mix(kSlate, kSky, 0.7F), mix(kSky, kFrost, 0.5F), kSnow, rgb(0xffffff)};
    const Color distance = mix(hour.middle, hour.horizon, 0.2F * hour.daylight);
    const Color mist = mix(hour.middle, hour.horizon, 0.7F);
    Inks inks{};
    const auto set = [&](Stuff stuff, Ramp tones, Color tinge, float far) {
        for (int number = 0; number < kTonesAndMists && !tones.empty(); ++number) {
            const Color near = hour.lit(
                mix(tones[number % 4], {tinge.r, tinge.g, tinge.b, 255}, static_cast<float>(tinge.a) / 255));
            const int thickness = number / 4;
            inks[(stuff * kTonesAndMists) + number] =
                self_lit(mix(mix(near, distance, far * (1 + (0.4F * hour.rain))), mist,
                             0.13F * static_cast<float>(thickness)));
        }
    };
    const Color hillside = turf_in(season)[season == Season::Winter ? 2 : 1];
    set(FarRock, kRock, {}, 0.5F);
    set(FarSnow, kSnowTones, {}, 0.3F);
    set(NearRock, kRock, faded(hillside, 0.35F), 0.36F);
    set(FarWood, needles_in(season), faded(season == Season::Autumn ? kRust : hillside, 0.4F), 0.36F);
    set(MiddleWood, needles_in(season), faded(hillside, 0.2F), 0.22F);
    set(Firs, needles_in(season), {}, 0.1F);
    set(Leaves, leaves_in(season), {}, 0.22F);
    set(OtherLeaves, leaves_in(season, true), {}, 0.22F);
    return inks;
}

/// In the Tain the same mountains hang like teeth, darker the nearer they are.
Inks drowned_inks(const Outlook& outlook) {
    const Color water = gloom_of(outlook);
    Inks inks{};
    for (int number = kTonesAndMists; number < std::ssize(inks); ++number) {
        constexpr std::array kDarkness{0.0F, 0.4F, 0.32F, 0.52F, 0.62F, 0.72F, 0.9F, 0.9F, 0.9F};
        const int mist = (number % kTonesAndMists) / 4;
        inks[number] =
            self_lit(mix(water, kVoid,
                         kDarkness[number / kTonesAndMists] - (0.04F * static_cast<float>(number % 4)) -
                             (0.12F * static_cast<float>(mist))));
    }
    return inks;
}

}  // namespace

void draw_skyline(const Outlook& outlook) {
    static std::array<Stencil, 4> made;
    const Rect box = outlook.plate.paint.box;
    if (box.bottom() <= kStrip.y) return;
    Stencil& strip = made[static_cast<std::size_t>(outlook.season())];
    if (strip.empty()) strip = skyline_in(outlook.season());

    const Inks inks = outlook.brush.side == Side::Keep ? inks_by_day(outlook.season(), outlook.hour)
                                                       : drowned_inks(outlook);
    const int first = kStrip.x + (kStrip.w * whole(static_cast<float>(box.x - kStrip.x) / kStrip.w));
    for (int left = first; left < box.right(); left += kStrip.w)
        strip.print(outlook.plate.paint, left, kStrip.y, inks);
}

}  // namespace afterglass::view::land
