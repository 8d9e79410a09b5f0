#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

using engine::mesh::moved;
using engine::mesh::scaled;
using enum Material;

// Things of the giant's own size, that tell how small the house is.
void add_matches(const Builder& top) {
    Builder box = top.at({-3.8F, 0, 17}, 0.35F);
    box.paint(0.6F, Cloth).box({0, 0.5F, 0}, {2.6F, 1, 3.8F}, 0.05F);
    box.paint(0.25F, Stone).box({0, 0.5F, 0}, {2.64F, 0.6F, 3.4F}, 0);
    box.paint(0.85F, Plain)
        .box({0, 1, 0}, {1.9F, 0.02F, 2.9F}, 0)
        .box({0, 0.45F, 2.3F}, {2.4F, 0.8F, 1.2F}, 0.04F);
    for (int i = 0; i < kCandleCount; ++i) {
        Builder match = top.at({-1 + (real(i) * 1.3F), 0.1F, 25.5F + (1.5F * scatter(i))}, 4 * scatter(i, 7));
        match.paint(0.9F, Wood).box({}, {0.18F, 0.18F, 2.4F}, 0.02F);
        match.paint(0.1F, Stone)
            .tube({{{0, 0, 1.2F}, 0.1F}, {{0, 0.1F, 1.8F}, 0.06F}, {{0, 0.2F, 2.1F}, 0.14F}});
    }
}

// The dolls that came before.
void add_lost_dolls(const Builder& top) {
    for (int i = 0; i < 9; ++i) {
        const vec3 place{30 + (real(i) * 0.85F), 0.16F, 25.6F + (0.5F * scatter(i))};
        Builder doll = top.at(place, 0.6F * wobble(real(i), 3), -kPi / 2);
        doll.paint(0.9F, Cloth).lathe({}, {{0, 0}, {0.24F, 0}, {0.1F, 0.62F}, {0, 0.62F}}, 6);
        doll.ball({0, 0.78F, 0}, vec3(0.19F), 6);
        for (const float x : {-0.1F, 0.1F}) doll.rod({x, 0, 0}, {x * 1.6F, -0.32F, 0}, 0.045F, 4);
    }
}

}  // namespace

void add_table(Builder b) {
    const vec3 house{kHouseWidth, 0, kHouseDepth};
    const vec3 middle = house * 0.5F;
    const vec3 size = house + 2 * kTableMargin;
    b.paint(0.5F, Stone)
        .box(middle + vec3(0, (kTableTop / 2) - 0.02F, 0), house + vec3(0.7F, -kTableTop, 0.7F), 0.1F);

    const Builder top = b.at(moved({0, kTableTop, 0}));
    b = top.at(middle).paint(0.5F, Tabletop);
    b.box({0, -0.6F, 0}, {size.x, 1.2F, size.z}, 0.3F);
    b.tone(0.35F).box({0, -2.4F, 0}, {size.x - 3, 2.4F, size.z - 3}, 0.1F);
    for (const float x : {-1.0F, 1.0F}) {
        b.at(vec3(x * ((size.x / 2) - 3), -1, (size.z / 2) - 3))
            .at(scaled(7))
            .lathe({}, {{0.1F, -3}, {0.24F, -1.1F}, {0.14F, -0.8F}, {0.26F, -0.65F}, {0.26F, 0}});
    }
    add_matches(top);
    add_lost_dolls(top);
}

}  // namespace candles::view
