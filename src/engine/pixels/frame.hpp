#pragma once

#include <vector>

#include "engine/pixels/canvas.hpp"

namespace engine {

inline constexpr int kFrameWidth = 320;
inline constexpr int kFrameHeight = 180;
inline constexpr int kGlowScale = 2;
inline constexpr std::size_t kMostLights = 8;
inline constexpr std::size_t kMostCasters = 8;
inline constexpr std::size_t kMostVignettes = 4;

// From the lit layer's coordinates to the glow layer's.
constexpr Vec fine(Vec at) { return at * kGlowScale; }
constexpr Rect fine(Rect box) {
    return {box.x * kGlowScale, box.y * kGlowScale, box.w * kGlowScale, box.h * kGlowScale};
}

struct Light {
    Vec at{};
    float radius = 1;  // a fifth of the light is left here, and none at twice this
    Color color{};
    float strength = 1;  // 1 shows a pixel as drawn

    bool operator==(const Light&) const = default;
};

// The key light's shadows. Each caster is a flat cut-out standing on its own row of the floor.
struct Shadows {
    Vec source{};                   // the point of the floor under the light
    float height = 0;               // of the light above that point
    float wall_row = kFrameHeight;  // where the floor meets the back wall
    float darkness = 0;             // 0..1

    bool operator==(const Shadows&) const = default;
};

struct Lighting {
    Color ambient = rgb(0xffffff);
    Light key{.strength = 0};  // rims figures, throws the shadows, and cools as it falls off
    Shadows shadows{};
    std::vector<Light> lights{};  // the first kMostLights count

    bool operator==(const Lighting&) const = default;
};

struct Camera {
    Vec focus{kFrameWidth / 2, kFrameHeight / 2};  // the point shown in the middle
    Vec shake{};
    float zoom = 1;
    float tilt = 0;  // radians; the picture turns clockwise

    bool operator==(const Camera&) const = default;
};

// A ragged stain creeping in from the edges; its colour's alpha is its strength.
struct Vignette {
    Color color{};
    float reach = 0;  // 0.3 is a border, 1 comes to the middle, 2 covers everything

    bool operator==(const Vignette&) const = default;
};

// Applied to the whole picture, both layers, in this order.
struct Effects {
    Camera camera{};
    float blur = 0;  // radius in pixels of the lit layer
    float bloom = 1;
    Color cast{};                       // recolours by brightness, as far as its alpha says
    std::vector<Vignette> vignettes{};  // the first kMostVignettes count
    Color fade{};                       // covers everything, as far as its alpha says

    bool operator==(const Effects&) const = default;
};

// Everything that the light shader needs for one picture.
class Frame {
  public:
    Lighting lighting;
    Effects effects;

    void clear();

    // Replaces the lit layer, marks and all, with one of the same size that was drawn earlier.
    void set_backdrop(const Surface& backdrop);

    // The 320 x 180 layer that light and darkness fall on.
    [[nodiscard]] Canvas lit(Mark mark = Mark::Scenery) { return {lit_, mark, &glow_}; }

    // The lit layer, for something that stands on the floor at `foot_row` and throws a shadow.
    [[nodiscard]] Canvas standing(float foot_row);

    // The 640 x 360 layer that darkness does not touch. Its bright pixels bloom.
    [[nodiscard]] Canvas glow() { return Canvas{glow_}; }

    void add_light(const Light& light) { lighting.lights.push_back(light); }

    [[nodiscard]] const Surface& lit_layer() const { return lit_; }
    [[nodiscard]] const Surface& glow_layer() const { return glow_; }
    [[nodiscard]] std::span<const float> caster_rows() const { return caster_rows_; }

    bool operator==(const Frame&) const = default;

  private:
    Surface lit_{kFrameWidth, kFrameHeight};
    Surface glow_{kFrameWidth * kGlowScale, kFrameHeight* kGlowScale};
    std::vector<float> caster_rows_;
};

}  // namespace engine
