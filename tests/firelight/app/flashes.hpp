#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <vector>

#include "engine/pixels/frame.hpp"

// Counts flashes as WCAG 2.3.1 defines them. tests/browser/flashes.ts does the same on the real canvas.
namespace firelight::flashes {

inline constexpr int kColumns = 48;
inline constexpr int kRows = 27;

struct Rgb {
    float r = 0;
    float g = 0;
    float b = 0;

    Rgb operator+(Rgb other) const { return {r + other.r, g + other.g, b + other.b}; }
    Rgb operator*(float by) const { return {r * by, g * by, b * by}; }
    Rgb operator*(Rgb by) const { return {r * by.r, g * by.g, b * by.b}; }
};

/// The mean linear light of each cell of the screen.
using Cells = std::array<Rgb, std::size_t{kColumns} * kRows>;

inline Rgb rgb_of(engine::Color color) {
    return Rgb{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1 / 255.0F);
}
inline float alpha_of(engine::Color color) { return static_cast<float>(color.a) / 255; }
inline Rgb mixed(Rgb from, Rgb to, float share) { return (from * (1 - share)) + (to * share); }

inline Rgb light_at(const engine::Light& light, float x, float y) {
    const float across = (x - light.at.x) / light.radius;
    const float down = (y - light.at.y) / light.radius;
    const float square = (across * across) + (down * down);
    return rgb_of(light.color) * (light.strength * std::max(1 - (square / 4), 0.0F) / (1 + (2.75F * square)));
}

/// A point of the scene as engine/gl/shaders.hpp lights it, without shadows, rims, dither or bloom.
inline Rgb scene_at(const engine::Frame& frame, float x, float y) {
    if (x < 0 || y < 0 || x >= engine::kFrameWidth || y >= engine::kFrameHeight) return {};
    const engine::Lighting& lighting = frame.lighting;
    const engine::Color paint = frame.lit_layer().at(static_cast<int>(x), static_cast<int>(y));
    Rgb color = rgb_of(paint);
    if (paint.a != static_cast<int>(engine::Mark::SelfLit)) {
        Rgb light = rgb_of(lighting.ambient) + light_at(lighting.key, x, y);
        for (std::size_t i = 0; i < std::min(lighting.lights.size(), engine::kMostLights); ++i) {
            light = light + light_at(lighting.lights[i], x, y);
        }
        color = color * light;
        color = color * (1 / (0.4F + (0.6F * std::max({color.r, color.b, 1.0F}))));
        color = {std::min(color.r, 1.0F), std::min(color.g, 1.0F), std::min(color.b, 1.0F)};
    }
    const engine::Color over = frame.glow_layer().at(static_cast<int>(x * engine::kGlowScale),
                                                     static_cast<int>(y * engine::kGlowScale));
    return (color * (1 - alpha_of(over))) + rgb_of(over);
}

/// A point of the screen, given from its middle, after the camera and the effects.
inline Rgb screen_at(const engine::Frame& frame, float x, float y) {
    const engine::Effects& effects = frame.effects;
    const engine::Camera& camera = effects.camera;
    const float cos = std::cos(camera.tilt) / camera.zoom;
    const float sin = -std::sin(camera.tilt) / camera.zoom;
    Rgb color = scene_at(frame, camera.focus.x - camera.shake.x + (cos * x) - (sin * y),
                         camera.focus.y - camera.shake.y + (sin * x) + (cos * y));
    const float brightness = (0.45F * color.r) + (0.7F * color.g) + (0.2F * color.b);
    color = mixed(color, rgb_of(effects.cast) * brightness, alpha_of(effects.cast));
    const float out_x = std::abs(x) * 2 / engine::kFrameWidth;
    const float out_y = std::abs(y) * 2 / engine::kFrameHeight;
    const float depth =
        1 - (0.44F * std::sqrt((out_x * out_x) + (out_y * out_y))) - (0.45F * std::max(out_x, out_y));
    for (const engine::Vignette& vignette : effects.vignettes) {
        const float inside =
            std::clamp((vignette.reach - depth) / std::clamp(vignette.reach, 0.01F, 0.6F), 0.0F, 1.0F);
        color = mixed(color, rgb_of(vignette.color), inside * inside * alpha_of(vignette.color));
    }
    return mixed(color, rgb_of(effects.fade), alpha_of(effects.fade));
}

inline float linear(float channel) {
    static const std::array<float, 256> kTable = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            table[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return table;
    }();
    return kTable[static_cast<std::size_t>(std::clamp(channel, 0.0F, 1.0F) * 255)];
}

inline Cells cells_of(const engine::Frame& frame) {
    constexpr float kStep = static_cast<float>(engine::kFrameWidth) / (2 * kColumns);
    Cells cells{};
    for (int row = 0; row < 2 * kRows; ++row) {
        for (int column = 0; column < 2 * kColumns; ++column) {
            const Rgb color = screen_at(frame, (static_cast<float>(column - kColumns) + 0.5F) * kStep,
                                        (static_cast<float>(row - kRows) + 0.5F) * kStep);
            Rgb& cell = cells[static_cast<std::size_t>((row / 2 * kColumns) + (column / 2))];
            cell = cell + (Rgb{linear(color.r), linear(color.g), linear(color.b)} * 0.25F);
        }
    }
    return cells;
}

/// Follows one quantity in one cell, and notes the frame of each swing that opposes the one before.
class Swings {
  public:
    struct Reading {
        float value = 0;
        bool harmful = false;  ///< A swing counts if this holds at either end.
    };

    void see(Reading now, float threshold, int frame, int frames_in_second) {
        if (frame == 0 || now.value < low_.value) low_ = now;
        if (frame == 0 || now.value > high_.value) high_ = now;
        const bool rose =
            direction_ <= 0 && now.value - low_.value >= threshold && (now.harmful || low_.harmful);
        const bool fell =
            direction_ >= 0 && high_.value - now.value >= threshold && (now.harmful || high_.harmful);
        if (rose || fell) {
            direction_ = rose ? 1 : -1;
            low_ = high_ = now;
            frames_.push_back(frame);
        }
        if (!frames_.empty() && frames_.front() <= frame - frames_in_second) frames_.pop_front();
    }

    /// How many there were in the last second, if the latest went this way in or after that frame.
    [[nodiscard]] int ending(int direction, int since) const {
        const bool fresh = direction_ == direction && !frames_.empty() && frames_.back() >= since;
        return fresh ? static_cast<int>(frames_.size()) : 0;
    }

  private:
    Reading low_;
    Reading high_;
    int direction_ = 0;
    std::deque<int> frames_;
};

/// A flash is two opposing swings: of a tenth in luminance, to or from below 0.8; or of 20 in
/// (R - G - B) x 320, to or from a saturated red. It counts where a quarter of any region, a third of the
/// screen wide and high, swings the same way within a twentieth of a second.
class Meter {
  public:
    static constexpr int kSlowestRate = 20;

    explicit Meter(int frames_in_second) : rate_(frames_in_second) {}

    void see(const Cells& cells) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto [r, g, b] = cells[i];
            const float luminance = (0.2126F * r) + (0.7152F * g) + (0.0722F * b);
            general_[i].see({luminance, luminance < 0.8F}, 0.1F, frame_, rate_);
            red_[i].see({std::max(r - g - b, 0.0F) * 320, r > 0.8F * (r + g + b)}, 20, frame_, rate_);
        }
        for (const std::vector<Swings>* kind : {&general_, &red_}) {
            for (const int direction : {1, -1}) {
                for (; covers(*kind, direction, most_swings_ + 1); ++most_swings_) worst_frame_ = frame_;
            }
        }
        ++frame_;
    }

    /// The most in any second so far. A half is a swing with no answer.
    [[nodiscard]] double most_flashes() const { return most_swings_ / 2.0; }
    [[nodiscard]] double worst_second() const { return static_cast<double>(worst_frame_) / rate_; }

  private:
    [[nodiscard]] bool covers(const std::vector<Swings>& cells, int direction, int swings) const {
        constexpr int kWide = kColumns / 3;
        constexpr int kHigh = kRows / 3;
        const int since = frame_ + 1 - (rate_ / kSlowestRate);
        // sums[y][x] counts the cells above and left of that corner.
        std::array<std::array<int, kColumns + 1>, kRows + 1> sums{};
        for (std::size_t y = 1; y <= kRows; ++y) {
            for (std::size_t x = 1; x <= kColumns; ++x) {
                const int here =
                    cells[((y - 1) * kColumns) + x - 1].ending(direction, since) >= swings ? 1 : 0;
                sums[y][x] = here + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
                if (y < kHigh || x < kWide) continue;
                const int inside =
                    sums[y][x] - sums[y - kHigh][x] - sums[y][x - kWide] + sums[y - kHigh][x - kWide];
                if (4 * inside > kWide * kHigh) return true;
            }
        }
        return false;
    }

    int rate_;
    int frame_ = 0;
    int most_swings_ = 0;
    int worst_frame_ = 0;
    std::vector<Swings> general_{std::tuple_size_v<Cells>};
    std::vector<Swings> red_{std::tuple_size_v<Cells>};
};

}  // namespace firelight::flashes
