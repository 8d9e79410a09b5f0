#include "afterglass/view/land/trees.hpp"

#include "afterglass/view/palette.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::land {
namespace {

using namespace engine;
using Tones = std::array<Color, 4>;

struct Bough {
    Vec from;
    float lean;  ///< Radians from upright.
    float length;
    float girth;
    int seed;
};

void grow(const Bough& bough, int forks, auto& visit) {
    const Vec to = bough.from + rotated({0, -bough.length}, bough.lean);
    visit(bough, to, forks);
    if (forks == 0) return;
    for (const int side : {-1, 1}) {
        const int seed = (bough.seed * 3) + side;
        const float lean =
            (bough.lean * 0.85F) + (static_cast<float>(side) * (0.3F + 0.5F * scatter(seed, 1)));
        grow({to, lean, bough.length * (0.6F + 0.3F * scatter(seed, 2)), bough.girth * 0.6F, seed}, forks - 1,
             visit);
    }
}

}  // namespace

void draw_fir(const Canvas& canvas, const Tree& tree, Ramp needles) {
    const Vec tip = tree.foot - Vec{0, tree.height};
    const float tier = 2.6F + (tree.height * 0.07F);
    const float spread = 2 + (tree.height * 0.3F);
    canvas.shade(box_around(tip - Vec{spread, 0}, tree.foot + Vec{spread, 0}), [&](int x, int y) {
        const float down = static_cast<float>(y - whole(tip.y));
        const float aside = static_cast<float>(x - whole(tip.x));
        const float in_tier = fraction((down - (0.3F * std::abs(aside)) + (aside > 0 ? 1.0F : 0.0F)) / tier);
        const float half =
            0.4F + (down * (0.15F + (0.13F * in_tier))) + (0.7F * scatter(y, tree.seed) * clamp01(down / 4));
        if (std::abs(aside) > half) return Color{};
        return tone(needles, 2.9F - (2.3F * in_tier) - (1.1F * aside / half) + (0.7F * scatter(x, y)) - 0.4F);
    });
}

void draw_clump(const Canvas& canvas, Vec middle, float radius, Ramp leaves) {
    const Vec reach{1.6F * radius, 1.2F * radius};
    canvas.shade(box_around(middle - reach, middle + reach), [&](int x, int y) {
        const Vec off = (Vec{x, y} - middle) * (1 / radius);
        const float leaf = scatter((x + y) >> 1, y, 9);
        if (length({off.x * 0.78F, off.y}) > 0.75F + (0.4F * leaf)) return Color{};
        return tone(leaves, 1.5F - (0.6F * off.x) - (1.5F * off.y) + leaf);
    });
}

void draw_broadleaf(const Canvas& canvas, const Tree& tree, Ramp bark, Ramp leaves) {
    const Bough trunk{tree.foot, 0.3F * (scatter(tree.seed) - 0.5F), tree.height * 0.3F, tree.height * 0.055F,
                      tree.seed};
    const int forks = (tree.height > 30 ? 4 : 3) + (leaves.empty() && tree.height > 30 ? 1 : 0);
    auto wood = [&](const Bough& bough, Vec to, int) {
        canvas.limb(bough.from, to, bough.girth, bough.girth * 0.65F, bark[0]);
        if (bough.girth > 1)
            canvas.line(bough.from - Vec{bough.girth * 0.6F, 0}, to - Vec{bough.girth * 0.4F, 0}, bark[1]);
    };
    grow(trunk, forks, wood);
    if (leaves.empty()) return;
    for (const int layer : {1, 0}) {
        auto crown = [&](const Bough& bough, Vec to, int left) {
            if (left != layer) return;
            const float radius = 1.2F + (tree.height * (0.06F + 0.04F * scatter(bough.seed, 3)));
            draw_clump(canvas, to, radius + static_cast<float>(layer),
                       leaves.first(leaves.size() - (2 * static_cast<std::size_t>(layer))));
        };
        grow(trunk, forks, crown);
    }
}

Ramp needles_in(Season season) {
    static constexpr Tones kGreen{kFir, mix(kFir, kMoss, 0.6F), kMoss, kLeaf};
    static constexpr Tones kLaden{kFir, kDeep, kSky, kSnow};
    return season == Season::Winter ? kLaden : kGreen;
}

Ramp leaves_in(Season season, bool other) {
    static constexpr std::array<Tones, 6> kLeaves{{
        {kViolet, kRose, kBlossom, rgb(0xffeef0)},
        {kMoss, kLeaf, kGrass, kShoot},
        {kFir, kMoss, kLeaf, kGrass},
        {kMoss, kLeaf, kGrass, kShoot},
        {kClot, kBlood, kRust, kEmber},
        {kWood, kOak, kEmber, kAmber},
    }};
    if (season == Season::Winter) return {};
    return kLeaves[(2 * static_cast<std::size_t>(season)) + (other ? 1 : 0)];
}

Ramp turf_in(Season season) {
    static constexpr std::array<Tones, 4> kTurf{{
        {kMoss, kLeaf, kGrass, kShoot},
        {kMoss, kLeaf, kGrass, kStraw},
        {kUmber, kWood, kOak, kStraw},
        {kSlate, kSky, kFrost, kSnow},
    }};
    return kTurf[static_cast<std::size_t>(season)];
}

}  // namespace afterglass::view::land
