#pragma once

#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {

/// A tile of noise from 0 to 255, worked out once, by which figures fray and crumble.
class Grain {
  public:
    /// Each pixel is unrelated to the next.
    [[nodiscard]] static const Grain& fine() {
        static const Grain kFine(1);
        return kFine;
    }
    /// In blots about three pixels wide.
    [[nodiscard]] static const Grain& coarse() {
        static const Grain kCoarse(0.35F);
        return kCoarse;
    }

    [[nodiscard]] int at(int x, int y) const { return tile_[y & (kSide - 1)][x & (kSide - 1)]; }

  private:
    static constexpr int kSide = 32;

    explicit Grain(float scale) {
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x)
                tile_[y][x] = static_cast<std::uint8_t>(255 * engine::noise(engine::Vec{x, y} * scale));
        }
    }

    std::array<std::array<std::uint8_t, kSide>, kSide> tile_{};
};

}  // namespace afterglass::view::figures
