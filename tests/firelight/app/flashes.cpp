#include "firelight/app/flashes.hpp"

#include <algorithm>
#include <cmath>

namespace firelight::flashes {
namespace {

Rgb rgb_of(engine::Color color) {
    return Rgb{static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)} *
           (1 / 255.0F);
}
float alpha_of(engine::Color color) { return static_cast<float>(color.a) / 255; }
Rgb mixed(Rgb from, Rgb to, float share) { return (from * (1 - share)) + (to * share); }

Rgb light_at(const engine::Light& light, float x, float y) {
    const float across = (x - light.at.x) / light.radius;
    const float down = (y - light.at.y) / light.radius;
    const float square = (across * across) + (down * down);
    return rgb_of(light.color) * (light.strength * std::max(1 - (square / 4), 0.0F) / (1 + (2.75F * square)));
}

Rgb light_at(const engine::Lighting& lighting, engine::Vec at) {
    Rgb light = rgb_of(lighting.ambient) + light_at(lighting.key, at.x, at.y);
    for (std::size_t i = 0; i < std::min(lighting.lights.size(), engine::kMostLights); ++i) {
        light = light + light_at(lighting.lights[i], at.x, at.y);
    }
    return light;
}

/// A point of the scene as engine/gl/shaders.hpp lights it, without shadows, rims, dither, blur or bloom.
Rgb scene_at(const engine::Frame& frame, engine::Vec at, Rgb light) {
    if (at.x < 0 || at.y < 0 || at.x >= engine::kFrameWidth || at.y >= engine::kFrameHeight) return {};
    const engine::Color paint = frame.lit_layer().at(static_cast<int>(at.x), static_cast<int>(at.y));
    Rgb color = rgb_of(paint);
    if (paint.a != static_cast<int>(engine::Mark::SelfLit)) color = color * light;
    if (const float most = std::max(color.r, color.b); most > 1) {
        color = color * (1 / (0.4F + (0.6F * most)));
        color = {std::min(color.r, 1.0F), std::min(color.g, 1.0F), std::min(color.b, 1.0F)};
    }
    const engine::Color over = frame.glow_layer().at(static_cast<int>(at.x * engine::kGlowScale),
                                                     static_cast<int>(at.y * engine::kGlowScale));
    return over.a == 0 ? color : (color * (1 - alpha_of(over))) + rgb_of(over);
}

/// The vignettes and the fade, at one place of the screen.
struct Veil {
    float lets_through = 1;
    Rgb adds;

    Veil(const engine::Effects& effects, engine::Vec from_middle) {
        const float out_x = std::abs(from_middle.x) * 2 / engine::kFrameWidth;
        const float out_y = std::abs(from_middle.y) * 2 / engine::kFrameHeight;
        const float depth = 1 - (0.44F * std::hypot(out_x, out_y)) - (0.45F * std::max(out_x, out_y));
        for (const auto& [color, reach] : effects.vignettes) {
            const float inside = std::clamp((reach - depth) / std::clamp(reach, 0.01F, 0.6F), 0.0F, 1.0F);
            lay(color, inside * inside);
        }
        lay(effects.fade, 1);
    }

    void lay(engine::Color color, float cover) {
        lets_through *= 1 - (cover * alpha_of(color));
        adds = mixed(adds, rgb_of(color), cover * alpha_of(color));
    }
};

float linear(float channel) {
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

}  // namespace

Cells cells_of(const engine::Frame& frame) {
    // With fewer, fine detail that moves would seem to flicker.
    constexpr int kSamples = 6;
    constexpr float kCell = static_cast<float>(engine::kFrameWidth) / kColumns;
    const engine::Effects& effects = frame.effects;
    const engine::Camera& camera = effects.camera;
    const engine::Vec across = engine::rotated({1 / camera.zoom, 0}, -camera.tilt);
    const engine::Vec down{-across.y, across.x};
    const Rgb cast = rgb_of(effects.cast);
    std::vector<engine::Vec> offsets;
    for (int y = 1 - kSamples; y < kSamples; y += 2) {
        for (int x = 1 - kSamples; x < kSamples; x += 2) {
            offsets.push_back(((across * static_cast<float>(x)) + (down * static_cast<float>(y))) *
                              (kCell / 2 / kSamples));
        }
    }

    Cells cells{};
    for (int i = 0; i < kColumns * kRows; ++i) {
        const int row = i / kColumns;
        const engine::Vec on_screen =
            engine::Vec{(2 * (i % kColumns)) + 1 - kColumns, (2 * row) + 1 - kRows} * (kCell / 2);
        const engine::Vec middle =
            camera.focus - camera.shake + (across * on_screen.x) + (down * on_screen.y);
        const Rgb light = light_at(frame.lighting, middle);
        const Veil veil(effects, on_screen);
        Rgb sum;
        for (const engine::Vec offset : offsets) {
            Rgb color = scene_at(frame, middle + offset, light);
            if (effects.cast.a > 0) {
                color = mixed(color, cast * ((0.45F * color.r) + (0.7F * color.g) + (0.2F * color.b)),
                              alpha_of(effects.cast));
            }
            color = (color * veil.lets_through) + veil.adds;
            sum = sum + Rgb{linear(color.r), linear(color.g), linear(color.b)};
        }
        cells[static_cast<std::size_t>(i)] = sum * (1.0F / (kSamples * kSamples));
    }
    return cells;
}

void Swings::see(Reading now, float threshold, int frame, int frames_in_second) {
    if (frame == 0 || now.value < low_.value) low_ = now;
    if (frame == 0 || now.value > high_.value) high_ = now;
    const bool rose = direction_ <= 0 && now.value - low_.value >= threshold && (now.harmful || low_.harmful);
    const bool fell =
        direction_ >= 0 && high_.value - now.value >= threshold && (now.harmful || high_.harmful);
    if (rose || fell) {
        direction_ = rose ? 1 : -1;
        low_ = high_ = now;
        frames_.push_back(frame);
    }
    if (!frames_.empty() && frames_.front() <= frame - frames_in_second) frames_.pop_front();
}

int Swings::ending(int direction, int since) const {
    const bool fresh = direction_ == direction && !frames_.empty() && frames_.back() >= since;
    return fresh ? static_cast<int>(frames_.size()) : 0;
}

void Meter::see(const Cells& cells) {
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

bool Meter::covers(const std::vector<Swings>& cells, int direction, int swings) const {
    constexpr int kWide = kColumns / 3;
    constexpr int kHigh = kRows / 3;
    const int since = frame_ + 1 - (rate_ / kSlowestRate);
    // sums[y][x] counts the cells above and left of that corner.
    std::array<std::array<int, kColumns + 1>, kRows + 1> sums{};
    for (std::size_t y = 1; y <= kRows; ++y) {
        for (std::size_t x = 1; x <= kColumns; ++x) {
            const int here = cells[((y - 1) * kColumns) + x - 1].ending(direction, since) >= swings ? 1 : 0;
            sums[y][x] = here + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            if (y < kHigh || x < kWide) continue;
            const int inside =
                sums[y][x] - sums[y - kHigh][x] - sums[y][x - kWide] + sums[y - kHigh][x - kWide];
            if (4 * inside > kWide * kHigh) return true;
        }
    }
    return false;
}

}  // namespace firelight::flashes
