#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "engine/pixels/sprite.hpp"
#include "engine/pixels/surface.hpp"

namespace engine {

// How the light shader treats a pixel of the lit layer. It is kept in the pixel's alpha byte.
enum class Mark : std::uint8_t {
    Scenery,      // lit, and shadows fall on it
    SelfLit,      // shown as drawn, however dark the scene: the view outdoors
    Rimmed,       // lit, with a bright edge on the side that faces the key light
    FirstCaster,  // rimmed, and throws a shadow; this and the values above it come from Frame::standing
};

struct Blit {
    bool flip = false;  // mirrors left and right
    Color tint{};       // mixed into every pixel by its alpha: an opaque tint gives a silhouette
};

// A sprite is scaled, sheared, then turned, all about its pivot.
struct Warp {
    Vec pivot{};  // in the sprite's own pixels; this point lands on the place given
    Vec scale{1, 1};
    float shear = 0;  // pixels to the right for each pixel above the pivot
    float turn = 0;   // radians, clockwise
    bool flip = false;
    Color tint{};
};

// A cheap handle for drawing on a Surface. Everything is clipped, and a translucent colour blends.
// The adjectives (clipped, moved, faded...) return a changed copy and leave this one as it is.
class Canvas {
  public:
    // A plain picture: alpha is coverage and colours are stored premultiplied.
    explicit Canvas(Surface& surface) : surface_(&surface), clip_(surface.bounds()) {}

    // A lit layer: alpha holds `mark`. Opaque pixels wipe the double-size layer `above`, if there is one,
    // so that the two layers share one painter's order.
    Canvas(Surface& surface, Mark mark, Surface* above = nullptr)
        : surface_(&surface), above_(above), clip_(surface.bounds()), mark_(mark), marks_(true) {}

    [[nodiscard]] Canvas clipped(Rect area) const;
    [[nodiscard]] Canvas moved(Vec by) const;
    [[nodiscard]] Canvas marked(Mark mark) const;
    [[nodiscard]] Canvas faded(float opacity) const;
    [[nodiscard]] Canvas dithered(float coverage) const;  // draws only that share of the pixels
    [[nodiscard]] Canvas adding() const;                  // adds light and hides nothing

    // The part that can be drawn on, in this canvas's own coordinates.
    [[nodiscard]] Rect area() const { return {clip_.x - shift_x_, clip_.y - shift_y_, clip_.w, clip_.h}; }

    void plot(int x, int y, Color color) const;
    void plot(Vec at, Color color) const { plot(whole(at.x), whole(at.y), color); }
    void fill(Rect box, Color color) const;
    void line(Vec from, Vec to, Color color) const;
    void ellipse(Vec centre, Vec radii, Color color) const;
    void polygon(std::span<const Vec> corners, Color color) const;
    void polygon(std::initializer_list<Vec> corners, Color color) const {
        polygon(std::span{corners.begin(), corners.size()}, color);
    }

    // A tapered stroke with round ends; curve() bends it toward `bend`.
    void limb(Vec from, Vec to, float from_radius, float to_radius, Color color) const;
    void curve(Vec from, Vec bend, Vec to, float from_radius, float to_radius, Color color) const;

    // A soft spot that thins to nothing at its radii.
    void haze(Vec centre, Vec radii, Color color) const;

    void blit(Sprite sprite, Vec top_left, Blit how = {}) const;
    void warp(Sprite sprite, Vec at, const Warp& how) const;

    // Draws a plain picture made earlier, skipping its blank pixels.
    void stamp(const Surface& picture, Vec top_left) const;

    // Paints `color_at(x, y)` over a box; it returns Color{} to leave a pixel alone.
    void shade(Rect box, auto color_at) const {
        const Rect shown = overlap(box, area());
        std::array<Color, kShadedRun> run;
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int left = shown.x; left < shown.right(); left += kShadedRun) {
                const int length = std::min(kShadedRun, shown.right() - left);
                for (int i = 0; i < length; ++i) run[static_cast<std::size_t>(i)] = color_at(left + i, y);
                put_run(left + shift_x_, y + shift_y_, {run.data(), static_cast<std::size_t>(length)});
            }
        }
    }

  private:
    static constexpr int kShadedRun = 64;

    void span(int y, float left, float right, Color color) const;
    void put(int x, int y, Color color) const;
    void put_run(int x, int y, std::span<const Color> colors) const;
    [[nodiscard]] bool solid() const;
    [[nodiscard]] Color as_stored(Color opaque) const;
    [[nodiscard]] bool has_glow_above(int y) const;
    void wipe_above(int x, int y) const;

    Surface* surface_;
    Surface* above_ = nullptr;
    Rect clip_;
    int shift_x_ = 0;
    int shift_y_ = 0;
    float coverage_ = 1;
    std::uint8_t opacity_ = 255;
    Mark mark_ = Mark::Scenery;
    bool marks_ = false;
    bool adding_ = false;
};

}  // namespace engine
