#include "firelight/view/deaths/inferno.hpp"

#include <algorithm>

namespace firelight::view::deaths {
namespace {

constexpr int kTile = 128;
constexpr std::array kFlameTones{kClot, kBlood, kCoal, kCoal, kEmber, kEmber, kAmber, kAmber, kFlame};
constexpr std::array kSmokeTones{kVoid, kInk, kBark, kClot, rgb(0x5e1f1e), rgb(0x8f311b), kCoal};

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

// Overlapping round puffs: 0 at the top of the foremost one here, 1 at its lit underside.
float billow_at(Vec at) {
    constexpr int kPuffs = 90;
    const Vec rough = at + Vec{repeating_noise(at, 22, 22), repeating_noise(at, 20, 24)} * 4;
    for (int puff = 0; puff < kPuffs; ++puff) {
        const Vec out{std::remainder(rough.x - kTile * scatter(puff, 1), float{kTile}),
                      std::remainder(rough.y - kTile * scatter(puff, 2), float{kTile}) * 1.4F};
        const float radius = 9 + 0.25F * static_cast<float>(puff);
        if (dot(out, out) < radius * radius)
            return clamp01(length(out + Vec{0, radius * 0.6F}) / (radius * 1.6F));
    }
    return 0;
}

}  // namespace

void draw_fire_bank(Frame& frame, const FireBank& bank, float seconds) {
    static const Tile kLicks(lick_at);
    if (bank.height < 1) return;
    std::array<float, kRoom.w> per_height{};
    for (std::size_t x = 0; x < per_height.size(); ++x) {
        const auto column = static_cast<float>(x);
        const float caught = progress(bank.spread - std::abs(column - bank.began_at), 0, 70);
        const float surge = mix(0.35F, 1.1F, noise({column / 24, seconds * 0.9F}, bank.seed));
        per_height[x] = 1 / std::max(bank.height * caught * surge, 0.01F);
    }

    const Canvas canvas = frame.lit(Mark::SelfLit);
    const int rise = whole(seconds * 75) + bank.seed * 37;
    const int left = std::max(0, whole(bank.began_at - bank.spread));
    const int right = std::min(kRoom.w, whole(bank.began_at + bank.spread));
    for (int y = std::max(0, bank.foot_row - whole(bank.height * 1.2F)); y < std::min(bank.foot_row, kRoom.h);
         ++y) {
        const auto above = static_cast<float>(bank.foot_row - y);
        const int sway =
            nearest(4 * wobble((static_cast<float>(y) + seconds * 50) / 15, bank.seed)) + bank.seed * 53;
        const float rooted = 0.14F * std::max(0.0F, 5 - above);
        canvas.shade({left, y, right - left, 1}, [&](int x, int) {
            const float up = above * per_height[static_cast<std::size_t>(x)];
            const float lick = kLicks.at(x + sway, y + rise) - 0.55F;
            const float heat = (0.72F * (bank.heat - up) + lick * 1.15F - rooted) * bank.heat;
            return heat > 0 ? tone(kFlameTones, heat * 10) : Color{};
        });
    }
}

void draw_smoke_ceiling(Frame& frame, float lowest_row, float glare, float seconds) {
    static const Tile kBillows(billow_at);
    constexpr float kFringe = 26;  // rows over which it thins to nothing
    constexpr float kLitDepth = 75;
    const Canvas canvas = frame.lit(Mark::SelfLit);
    const int drift = whole(seconds * 9);
    const int sunk = whole(lowest_row * 0.7F);
    for (int y = 0; y < std::min(kRoom.h, whole(lowest_row)); ++y) {
        const float depth = lowest_row - static_cast<float>(y);
        const float light =
            glare * static_cast<float>(kSmokeTones.size()) * mix(1.0F, 0.25F, progress(depth, 0, kLitDepth));
        const float thin = 1 - depth / kFringe;
        canvas.shade({0, y, kRoom.w, 1}, [&](int x, int) {
            const float puff = kBillows.at(x + drift, y - sunk);
            if (thin > 0 && kBillows.at(x * 2 / 3 - drift, y - sunk + 40) > 1.15F - thin) return Color{};
            return tone(kSmokeTones, puff * puff * light + 0.7F * dither(x, y));
        });
    }
}

}  // namespace firelight::view::deaths
