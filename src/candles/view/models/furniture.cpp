#include "candles/view/models/furniture.hpp"

#include <cmath>

#include "candles/view/models/models.hpp"

namespace candles::view::models {
namespace {

void bed_end(Builder b, float width, float height) {
    for (const float side : kSides) {
        b.lathe({side * width / 2, 0, 0},
                {{0.04, 0},
                 {0.06, 0.5},
                 {0.06, height - 0.2F},
                 {0.03, height - 0.15F},
                 {0.075, height - 0.07F},
                 {0, height}},
                7);
    }
    const auto rail = [=](float x) { return height - 0.3F + (0.2F * std::cos(x / width * kPi)); };
    curve(b, 9, 0.035, 0.035, [&](float t) { return vec3((t - 0.5F) * width, rail((t - 0.5F) * width), 0); });
    const int bars = static_cast<int>(width * 4);
    for (int bar = 0; bar < bars; ++bar) {
        const float x = spread(bar, bars, width - 0.15F);
        b.rod({x, 0.7, 0}, {x, rail(x), 0}, 0.018, 4);
    }
}

// Somebody lies under the quilt.
void bed(Builder b, float width, float depth, int variant) {
    const float w = width - 0.2F;
    const float d = depth - 0.2F;
    b.paint(variant % 2 == 0 ? kWalnut : 0.7F, variant % 2 == 0 ? Wood : Metal);
    bed_end(b.at({0, 0, -d / 2}), w, 1.55);
    bed_end(b.at({0, 0, d / 2}), w, 1.2);
    b.box({0, kCrawlHeight + 0.045F, 0}, {w, 0.09, d});
    b.paint(kLinen, Cloth).box({0, 0.78, 0}, {w - 0.06F, 0.18, d - 0.08F}, 0.06);
    const int pillows = static_cast<int>(width);
    for (int i = 0; i < pillows; ++i) {
        b.at({spread(i, pillows, w), 0.93, 0.27F - (d / 2)}, 0.2F - (0.3F * i), 0.35)
            .box({}, {0.62, 0.15, 0.36}, 0.07);
    }
    const auto quilt = [=](float u, float v) {
        const float x = (u - 0.5F) * (w + 0.1F);
        const auto lump = [&](float along, float size) {
            return std::exp(-(((x - 0.2F) * (x - 0.2F) * 12) + ((v - along) * (v - along) * 30))) * size;
        };
        const float hang = std::pow(std::abs((2 * u) - 1), 12.0F) * 0.24F;
        return vec3(x, 0.9F - hang + lump(0.78, 0.24) + lump(0.42, 0.19) + lump(0.1, 0.1),
                    (d / 2) - 0.05F - (v * d * 0.74F));
    };
    constexpr int kPatches = 6;
    for (int i = 0; i < kPatches * kPatches; ++i) {
        const int column = i % kPatches;
        const int row = i / kPatches;
        b.tone(row == kPatches - 1 ? kLinen
                                   : 0.3F + (0.25F * ((row + column) % 2)) + (0.15F * scatter(i + variant)));
        b.sheet(3, 2, [&](float u, float v) { return quilt((column + u) / kPatches, (row + v) / kPatches); });
    }
}

void table(Builder b, float width, float depth) {
    four_legs(b.paint(kWalnut, Wood), {width - 0.3F, depth - 0.3F}, 0.68, 0.085);
    b.box({0, kCrawlHeight + 0.04F, 0}, {width - 0.2F, 0.08, depth - 0.2F});
    const int planks = static_cast<int>(depth * 3);
    for (int i = 0; i < planks; ++i) {
        b.tone(kOak + (0.1F * scatter(i)));
        b.box({0, kTableHeight - 0.035F, spread(i, planks, depth - 0.06F)},
              {width - 0.06F, 0.07, (depth - 0.06F) / planks});
    }
}

}  // namespace

void add_furniture(Builder b, Furniture kind, float width, float depth, int variant) {
    variant &= 0xFFFF;
    if (kind == Furniture::Bed) return bed(b, width, depth, variant);
    if (kind == Furniture::Table) return table(b, width, depth);
    const auto add_row = spec(kind).tile == Tile::Tall ? add_tall_furniture : add_low_furniture;
    const int rows = static_cast<int>(depth);
    for (int row = 0; row < rows; ++row)
        add_row(b.at({0, 0, spread(row, rows, depth)}), kind, width, variant + row);
}

}  // namespace candles::view::models
