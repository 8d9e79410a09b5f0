#include "firelight/view/later/deaths/frost.hpp"

#include <algorithm>
#include <vector>

#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::deaths {
namespace {

constexpr int kFerns = 30;
constexpr float kJoint = 4.6F;  // pixels of the screen from one pair of barbs to the next
constexpr float kLongestFern = 165;
constexpr float kSprouts = 0.04F;  // of the whole growth, for one crystal

struct Crystal {
    Vec from;
    Vec run;
    float born;
    std::uint8_t rank;  // 0 is a needle, 1 a barb and 2 a stem
};

void grow_barb(std::vector<Crystal>& crystals, Vec root, Vec way, float reach, float born) {
    constexpr float kNeedleGap = 3.2F;
    crystals.push_back({root, way * reach, born, 1});
    for (int needle = 1; needle < whole(reach / kNeedleGap); ++needle) {
        const float out = static_cast<float>(needle) * kNeedleGap;
        for (const float side : {-kPi / 3, kPi / 3})
            crystals.push_back({root + way * out, rotated(way, side) * std::min(2.6F, 0.45F * (reach - out)),
                                born + 0.03F + 0.003F * out, 0});
    }
}

// Long ferns and short ones take turns round the edge, and each curls one way like a feather.
void grow_fern(std::vector<Crystal>& crystals, int fern) {
    const Vec out = rotated({1, 0}, 2 * kPi * (static_cast<float>(fern) + 0.6F * scatter(fern, 1)) / kFerns);
    const float to_edge = 1.03F / std::max(std::abs(out.x), std::abs(out.y));
    const Vec from_middle = Vec{out.x * kRoom.centre().x, out.y * kRoom.centre().y} * to_edge;
    const float reach =
        length(from_middle) * (fern % 2 == 0 ? 0.88F : 0.45F) * mix(0.85F, 1.1F, scatter(fern, 2));
    const float curl = (scatter(fern, 3) < 0.5F ? -1.0F : 1.0F) * mix(0.5F, 1.1F, scatter(fern, 4));
    const int joints = whole(reach / kJoint);
    Vec at = kRoom.centre() + from_middle;
    Vec way = rotated(from_middle * (-1 / length(from_middle)), -0.35F * curl);
    for (int joint = 0; joint < joints; ++joint) {
        const float along = static_cast<float>(joint) / static_cast<float>(joints);
        const float born = 0.1F * scatter(fern, 5) + 0.8F * along * std::sqrt(reach / kLongestFern);
        crystals.push_back({at, way * kJoint, born, 2});
        for (const int side : {-1, 1}) {
            const float barb =
                (3 + (9 + reach / 8) * (1 - along)) * mix(0.3F, 1.15F, scatter(fern, joint, side));
            grow_barb(crystals, at, rotated(way, kPi / 3 * static_cast<float>(side)), barb, born + 0.02F);
        }
        at = at + way * kJoint;
        way = rotated(way, 2.4F * curl * along / static_cast<float>(joints));
    }
}

std::vector<Crystal> grow_ferns() {
    std::vector<Crystal> crystals;
    for (int fern = 0; fern < kFerns; ++fern) grow_fern(crystals, fern);
    return crystals;
}

}  // namespace

void draw_frost_ferns(const Frame& frame, const Canvas& glow, float grown, std::span<const Color, 3> ice) {
    static const std::vector<Crystal> kCrystals = grow_ferns();
    const Vec corner = fine(under(frame, {0, 0}));
    const Vec across = fine(under(frame, {1, 0})) - corner;
    const auto turned = [&](Vec by) { return across * by.x + Vec{-across.y, across.x} * by.y; };
    for (const Crystal& crystal : kCrystals) {
        if (crystal.born >= grown) continue;
        const Vec from = corner + turned(crystal.from);
        const Vec to = from + turned(crystal.run) * progress(grown - crystal.born, 0, kSprouts);
        glow.line(from, to, ice[crystal.rank]);
    }
}

}  // namespace firelight::view::deaths
