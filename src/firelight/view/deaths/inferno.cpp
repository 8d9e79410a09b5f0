#include "firelight/view/deaths/inferno.hpp"

#include <algorithm>

namespace firelight::view::deaths {
namespace {

constexpr int kTile = 128;
constexpr float kHighestLick = 1.7F;  // of a bank's height at that column
constexpr float kRoots = 6;           // rows over which a bank's foot wanders
constexpr std::array kFlameTones{kBlood, kCoal, kCoal, kEmber, kEmber, kAmber, kAmber, kFlame};
constexpr std::array kSmokeTones{kVoid,         kInk,          kBark,        rgb(0x3f2024),
                                 rgb(0x5a2822), rgb(0x7c3420), rgb(0xa4451e)};

// A pattern that repeats both ways, worked out once: noise at every pixel of the room is too slow.
class Tile {
  public:
    explicit Tile(float (*value_at)(Vec)) : values_(std::size_t{kTile} * kTile) {
        for (int y = 0; y < kTile; ++y) {
            for (int x = 0; x < kTile; ++x) values_[slot(x, y)] = value_at({x, y});
        }
    }

    [[nodiscard]] float at(int x, int y) const { return values_[slot(x, y)]; }

  private:
    static std::size_t slot(int x, int y) {
        return static_cast<std::size_t>(y & (kTile - 1)) * kTile + static_cast<std::size_t>(x & (kTile - 1));
    }
    std::vector<float> values_;
};

float repeating_noise(Vec at, int columns, int rows) {
    const Vec cell{at.x * static_cast<float>(columns) / kTile, at.y * static_cast<float>(rows) / kTile};
    const auto corner = [&](int right, int down) {
        return scatter((whole(cell.x) + right) % columns, (whole(cell.y) + down) % rows, columns);
    };
    const float across = ease(fraction(cell.x));
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               ease(fraction(cell.y)));
}

float lick_at(Vec at) { return 0.62F * repeating_noise(at, 14, 4) + 0.38F * repeating_noise(at, 30, 11); }

// Smoke is heaps upon heaps: rounded tops with creases between them.
float heaped(Vec at) {
    const auto heap = [at](int cells) {
        return std::abs(2 * repeating_noise(at, cells, cells + cells / 2) - 1);
    };
    return 0.6F * heap(3) + 0.28F * heap(7) + 0.12F * heap(15);
}

// 0..1: how much of the glare from below a place in the smoke catches.
float billow_at(Vec at) {
    const float here = heaped(at);
    return clamp01(0.3F + 0.6F * here + 2.2F * (here - heaped(at + Vec{0, 3})));
}

}  // namespace

void draw_fire_bank(const Canvas& canvas, const FireBank& bank, float seconds) {
    static const Tile kLicks(lick_at);
    if (bank.height < 1) return;
    std::array<float, kRoom.w> per_height{};
    for (std::size_t x = 0; x < per_height.size(); ++x) {
        const auto column = static_cast<float>(x);
        const float caught = progress(bank.spread - std::abs(column - bank.began_at), 0, 50);
        const float swell = noise({column / 24, seconds * 0.9F}, bank.seed);
        const float surge =
            mix(0.3F, 1.1F, swell) * progress(noise(column / 31, bank.seed + 9), bank.gaps - 0.2F, bank.gaps);
        per_height[x] = 1 / std::max(bank.height * caught * surge, 0.01F);
    }

    const int fineness = bank.small_licks ? 2 : 1;
    const int rise = whole(seconds * 75 / static_cast<float>(fineness)) + bank.seed * 37;
    const int left = std::max(0, whole(bank.began_at - bank.spread));
    const int right = std::min(kRoom.w, whole(bank.began_at + bank.spread));
    for (int y = std::max(0, bank.foot_row - whole(bank.height * 1.2F)); y < std::min(bank.foot_row, kRoom.h);
         ++y) {
        const auto above = static_cast<float>(bank.foot_row - y);
        const int sway =
            nearest(4 * wobble((static_cast<float>(y) + seconds * 50) / 15, bank.seed)) + bank.seed * 53;

        canvas.shade({left, y, right - left, 1}, [&](int x, int) {
            const float up = above * per_height[static_cast<std::size_t>(x)];
            if (up > kHighestLick) return Color{};
            const float rooted =
                above < kRoots ? std::max(0.0F, kRoots * kLicks.at(x * 2, bank.seed * 29) - above) * 0.3F : 0;
            const float lick = kLicks.at((x + sway) * fineness, (y + rise) * fineness) - 0.55F;
            const float heat = (0.72F * (bank.heat - up) + lick * 1.35F - rooted) * bank.heat;
            return heat > 0 ? tone(kFlameTones, heat * 9) : Color{};
        });
    }
}

void draw_smoke_ceiling(const Canvas& canvas, float lowest_row, float glare, float seconds) {
    static const Tile kBillows(billow_at);
    static const Tile kHeaps(heaped);

    constexpr float kLitDepth = 75;

    const int drift = whole(seconds * 9);
    const int sunk = whole(lowest_row * 0.7F);
    for (int y = 0; y < std::min(kRoom.h, whole(lowest_row)); ++y) {
        const float depth = lowest_row - static_cast<float>(y);
        const float light =
            glare * static_cast<float>(kSmokeTones.size()) * mix(1.35F, 0.4F, progress(depth, 0, kLitDepth));
        const float thin = 1 - depth / kSmokeFringe;
        canvas.shade({0, y, kRoom.w, 1}, [&](int x, int) {
            const float puff = kBillows.at(x + drift, y - sunk);
            if (thin > 0 && kHeaps.at(x + drift, y - sunk) + 0.25F * dither(x, y) < thin) return Color{};
            return tone(kSmokeTones, puff * light + 0.6F * dither(x, y));
        });
    }
}

}  // namespace firelight::view::deaths
