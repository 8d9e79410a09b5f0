#include "engine/pixels/canvas.hpp"

#include <algorithm>
#include <array>

#include "engine/pixels/noise.hpp"
#include "engine/pixels/quad.hpp"

namespace engine {
namespace {

constexpr unsigned kOpaque = 255;
constexpr std::size_t kMostCrossings = 64;  // of one row by one polygon's edges
constexpr int kCurveSteps = 10;

constexpr unsigned scaled(unsigned value, unsigned by) { return (value * by + kOpaque) >> 8U; }

constexpr std::uint8_t blend(unsigned under, unsigned kept, unsigned over, unsigned alpha) {
    return static_cast<std::uint8_t>(std::min(kOpaque, (under * kept + over * alpha + kOpaque) >> 8U));
}

constexpr Color tinted(Color color, Color tint) {
    if (tint.a == 0) return color;
    const unsigned kept = kOpaque - tint.a;
    return {blend(color.r, kept, tint.r, tint.a), blend(color.g, kept, tint.g, tint.a),
            blend(color.b, kept, tint.b, tint.a), color.a};
}

constexpr Vec pixel_centre(int x, int y) { return Vec{x, y} + Vec{0.5F, 0.5F}; }

// Steps along a row of a warped sprite in fixed point, which spares rounding a float at every pixel.
class Walk {
  public:
    Walk(float start, float step) : start_(fixed(start)), step_(fixed(step)) {}
    [[nodiscard]] int after(int steps) const { return static_cast<int>((start_ + step_ * steps) >> kBits); }

  private:
    static constexpr int kBits = 24;
    static std::int64_t fixed(float value) {
        constexpr float kFarthest = 1e6F;
        const float held = std::abs(value) < kFarthest ? value : kFarthest;
        return static_cast<std::int64_t>(held * (1 << kBits));
    }

    std::int64_t start_;
    std::int64_t step_;
};

Rect bounds_of(std::span<const Vec> points) {
    Vec low = points.front();
    Vec high = low;
    for (const Vec point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return box_around(low, high);
}

// `radii` are those of its two ends.
void draw_limb(const Canvas& canvas, Vec from, Vec to, Vec radii, Color color, bool round_start) {
    const float reach = length(to - from);
    if (reach > 0) {
        const Vec side = Vec{from.y - to.y, to.x - from.x} * (1 / reach);
        canvas.polygon(
            {from + side * radii.x, to + side * radii.y, to - side * radii.y, from - side * radii.x}, color);
    }
    if (round_start) canvas.ellipse(from, {radii.x, radii.x}, color);
    canvas.ellipse(to, {radii.y, radii.y}, color);
    if (std::min(radii.x, radii.y) < 1) canvas.line(from, to, color);  // a thin tip must not break up
}

}  // namespace

Canvas Canvas::clipped(Rect area) const {
    Canvas copy = *this;
    copy.clip_ = overlap(clip_, {area.x + shift_x_, area.y + shift_y_, area.w, area.h});
    return copy;
}

Canvas Canvas::moved(Vec by) const {
    Canvas copy = *this;
    copy.shift_x_ += nearest(by.x);
    copy.shift_y_ += nearest(by.y);
    return copy;
}

Canvas Canvas::marked(Mark mark) const {
    Canvas copy = *this;
    copy.mark_ = mark;
    return copy;
}

Canvas Canvas::faded(float opacity) const {
    Canvas copy = *this;
    copy.opacity_ = mix_channel(0, opacity_, opacity);
    return copy;
}

Canvas Canvas::dithered(float coverage) const {
    Canvas copy = *this;
    copy.coverage_ *= clamp01(coverage);
    return copy;
}

Canvas Canvas::adding() const {
    Canvas copy = *this;
    copy.adding_ = true;
    return copy;
}

// Whether an opaque colour simply replaces what is under it.
inline bool Canvas::solid() const { return coverage_ >= 1 && opacity_ == kOpaque && !adding_; }

inline Color Canvas::as_stored(Color opaque) const {
    if (marks_) opaque.a = static_cast<std::uint8_t>(mark_);
    return opaque;
}

inline bool Canvas::has_glow_above(int y) const {
    return above_ != nullptr && 2 * y + 1 >= above_->touched().first && 2 * y < above_->touched().last;
}

inline void Canvas::wipe_above(int x, int y) const {
    std::fill_n(above_->row(2 * y) + std::ptrdiff_t{2} * x, 2, Color{});
    std::fill_n(above_->row(2 * y + 1) + std::ptrdiff_t{2} * x, 2, Color{});
}

// In the surface's coordinates, and already clipped.
[[gnu::always_inline]] inline void Canvas::put(int x, int y, Color color) const {
    if (coverage_ < 1 && dither(x, y) > coverage_) return;
    Color& pixel = surface_->row(y)[x];
    const unsigned alpha = scaled(color.a, opacity_);
    if (alpha == kOpaque && !adding_) {
        pixel = as_stored(color);
        if (has_glow_above(y)) wipe_above(x, y);
        return;
    }
    const unsigned kept = adding_ ? kOpaque : kOpaque - alpha;
    pixel = {blend(pixel.r, kept, color.r, alpha), blend(pixel.g, kept, color.g, alpha),
             blend(pixel.b, kept, color.b, alpha),
             marks_ || adding_ ? pixel.a : blend(pixel.a, kept, kOpaque, alpha)};
}

// As put() for each colour that is not blank, four at a time.
void Canvas::put_run(int x, int y, std::span<const Color> colors) const {
    using quad::as;
    using quad::Pixels;
    for (; colors.size() % quad::kWidth != 0; colors = colors.subspan(1), ++x) {
        if (colors.front().a == 0) continue;
        surface_->touch({y, y + 1});
        put(x, y, colors.front());
    }
    if (colors.empty()) return;

    const bool wipes = has_glow_above(y);
    Surface* const above = above_;
    bool painted = false;
    Color* const row = surface_->row(y);
    Pixels covered = ~Pixels{};  // the dither repeats every four pixels
    if (coverage_ < 1) {
        const quad::Floats thresholds{dither(x, y), dither(x + 1, y), dither(x + 2, y), dither(x + 3, y)};
        covered = as<Pixels>(thresholds <= coverage_);
    }
    const Pixels hides = adding_ ? Pixels{} : ~Pixels{};
    const Pixels keeps_alpha = Pixels{} + (marks_ || adding_ ? quad::kAlpha : 0);
    const Pixels mark = Pixels{} + (marks_ ? static_cast<unsigned>(mark_) << 24U : quad::kAlpha);
    const std::uint16_t opacity = opacity_;

    for (; !colors.empty(); colors = colors.subspan(quad::kWidth), x += quad::kWidth) {
        const Pixels over = quad::load(colors.data());
        if (!quad::any(over & quad::kAlpha)) continue;
        painted = true;
        const Pixels alpha = as<Pixels>((as<quad::Channels>(over >> 24U) * opacity + 255) >> 8) & covered;
        const Pixels opaque = as<Pixels>(alpha == kOpaque) & hides;
        Pixels under = quad::load(row + x);
        if (quad::any(alpha & ~opaque)) {
            const Pixels blended = quad::blend(under, kOpaque - (alpha & hides), over | quad::kAlpha, alpha);
            under = quad::choose(keeps_alpha, under, blended);
        }
        quad::store(row + x, quad::choose(opaque, (over & ~quad::kAlpha) | mark, under));
        if (wipes) {
            quad::wipe_doubled(above->row(2 * y) + std::ptrdiff_t{2} * x, opaque);
            quad::wipe_doubled(above->row(2 * y + 1) + std::ptrdiff_t{2} * x, opaque);
        }
    }
    if (painted) surface_->touch({y, y + 1});
}

void Canvas::plot(int x, int y, Color color) const {
    x += shift_x_;
    y += shift_y_;
    if (!clip_.contains(x, y)) return;
    surface_->touch({y, y + 1});
    put(x, y, color);
}

void Canvas::fill(Rect box, Color color) const {
    const Rect shown = overlap(clip_, {box.x + shift_x_, box.y + shift_y_, box.w, box.h});
    surface_->touch({shown.y, shown.bottom()});
    // A local copy, which stores to the pixels cannot alias, lets the compiler hoist put()'s tests.
    const Canvas brush = *this;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        if (brush.solid() && color.a == kOpaque) {
            quad::fill(surface_->row(y) + shown.x, shown.w, brush.as_stored(color));
            if (!brush.has_glow_above(y)) continue;
            for (const int fine_row : {2 * y, 2 * y + 1})
                quad::fill(above_->row(fine_row) + std::ptrdiff_t{2} * shown.x, 2 * shown.w, Color{});
        } else if (shown.w < 2 * quad::kWidth) {
            for (int x = shown.x; x < shown.right(); ++x) brush.put(x, y, color);
        } else {
            std::array<Color, kShadedRun> run;
            quad::fill(run.data(), std::min(kShadedRun, shown.w), color);
            for (int x = shown.x; x < shown.right(); x += kShadedRun)
                put_run(x, y,
                        {run.data(), static_cast<std::size_t>(std::min(kShadedRun, shown.right() - x))});
        }
    }
}

// Fills the pixels whose centres lie between `left` and `right`. The row is already clipped.
[[gnu::always_inline]] inline void Canvas::span(int y, float left, float right, Color color) const {
    const int first = std::max(nearest(left) + shift_x_, clip_.x);
    const int last = std::min(nearest(right) + shift_x_, clip_.right());
    if (first >= last) return;
    const int row = y + shift_y_;
    if (solid() && color.a == kOpaque && !has_glow_above(row)) {
        surface_->touch({row, row + 1});
        quad::fill(surface_->row(row) + first, last - first, as_stored(color));
    } else {
        fill({first - shift_x_, y, last - first, 1}, color);
    }
}

void Canvas::line(Vec from, Vec to, Color color) const {
    const Vec start = pixel_centre(whole(from.x), whole(from.y));
    const Vec run = pixel_centre(whole(to.x), whole(to.y)) - start;
    const float steps = std::max({std::abs(run.x), std::abs(run.y), 1.0F});
    const int last = run == Vec{} ? 0 : nearest(steps);
    for (int step = 0; step <= last; ++step) plot(start + run * (static_cast<float>(step) / steps), color);
}

void Canvas::ellipse(Vec centre, Vec radii, Color color) const {
    if (radii.x <= 0 || radii.y <= 0) return;
    const Rect shown = overlap(box_around(centre - radii, centre + radii), area());
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const float down = (pixel_centre(0, y).y - centre.y) / radii.y;
        if (std::abs(down) >= 1) continue;
        const float half = radii.x * std::sqrt(1 - down * down);
        span(y, centre.x - half, centre.x + half, color);
    }
}

void Canvas::polygon(std::span<const Vec> corners, Color color) const {
    if (corners.size() < 3) return;
    const Rect shown = overlap(bounds_of(corners), area());
    std::array<float, kMostCrossings> crossings;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const float row = pixel_centre(0, y).y;
        std::size_t count = 0;
        Vec from = corners.back();
        for (const Vec to : corners) {
            if ((from.y <= row) != (to.y <= row) && count < kMostCrossings) {
                const float x = mix(from.x, to.x, (row - from.y) / (to.y - from.y));
                std::size_t slot = count++;
                for (; slot > 0 && crossings[slot - 1] > x; --slot) crossings[slot] = crossings[slot - 1];
                crossings[slot] = x;
            }
            from = to;
        }
        for (std::size_t i = 0; i + 1 < count; i += 2) span(y, crossings[i], crossings[i + 1], color);
    }
}

void Canvas::limb(Vec from, Vec to, float from_radius, float to_radius, Color color) const {
    draw_limb(*this, from, to, {from_radius, to_radius}, color, true);
}

void Canvas::curve(Vec from, Vec bend, Vec to, float from_radius, float to_radius, Color color) const {
    Vec last = from;
    float last_radius = from_radius;
    for (int step = 1; step <= kCurveSteps; ++step) {
        const float along = static_cast<float>(step) / kCurveSteps;
        const Vec next = mix(mix(from, bend, along), mix(bend, to, along), along);
        const float radius = mix(from_radius, to_radius, along);
        // The last step has rounded this joint, and an opaque colour gains nothing from a second coat.
        draw_limb(*this, last, next, {last_radius, radius}, color,
                  step == 1 || !solid() || color.a != kOpaque);
        last = next;
        last_radius = radius;
    }
}

void Canvas::haze(Vec centre, Vec radii, Color color) const {
    if (radii.x <= 0 || radii.y <= 0) return;
    const Vec per_pixel{1 / radii.x, 1 / radii.y};
    const Rect shown = overlap(box_around(centre - radii, centre + radii), area());
    const std::uint32_t hue = quad::as<std::uint32_t>(color) & ~quad::kAlpha;
    std::array<Color, kShadedRun> run;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const float down = (pixel_centre(0, y).y - centre.y) * per_pixel.y;
        for (int left = shown.x; left < shown.right(); left += kShadedRun) {
            const int length = std::min(kShadedRun, shown.right() - left);
            for (int i = 0; i < length; i += quad::kWidth) {
                const quad::Floats columns =
                    quad::Floats{0.5F, 1.5F, 2.5F, 3.5F} + static_cast<float>(left + i);
                const quad::Floats across = (columns - centre.x) * per_pixel.x;
                const quad::Floats inside = 1 - (across * across + down * down);
                const quad::Integers alpha =
                    __builtin_convertvector(inside * inside * static_cast<float>(color.a), quad::Integers);
                quad::store(run.data() + i, (quad::as<quad::Pixels>(alpha & (inside > 0)) << 24U) | hue);
            }
            put_run(left + shift_x_, y + shift_y_, {run.data(), static_cast<std::size_t>(length)});
        }
    }
}

void Canvas::blit(Sprite sprite, Vec top_left, Blit how) const {
    const int left = nearest(top_left.x);
    const int top = nearest(top_left.y);
    shade({left, top, sprite.w, sprite.h}, [&](int x, int y) {
        return tinted(sprite.at(how.flip ? left + sprite.w - 1 - x : x - left, y - top), how.tint);
    });
}

void Canvas::warp(Sprite sprite, Vec at, const Warp& how) const {
    const Vec scale{how.flip ? -how.scale.x : how.scale.x, how.scale.y};
    const Vec across = rotated({scale.x, 0}, how.turn);
    const Vec down = rotated({-how.shear * scale.y, scale.y}, how.turn);
    const float determinant = across.x * down.y - across.y * down.x;
    if (std::abs(determinant) < 1e-4F) return;

    const Vec origin = at - across * how.pivot.x - down * how.pivot.y;
    const Vec top_edge = across * static_cast<float>(sprite.w);
    const Vec left_edge = down * static_cast<float>(sprite.h);
    const std::array corners{origin, origin + top_edge, origin + left_edge, origin + top_edge + left_edge};
    const Vec to_column = Vec{down.y, -down.x} * (1 / determinant);
    const Vec to_row = Vec{-across.y, across.x} * (1 / determinant);
    const Rect shown = overlap(bounds_of(corners), area());
    for (int y = shown.y; y < shown.bottom(); ++y) {
        // A slanting limb fills little of its box, so each row is first cut to where it can cross the sprite.
        const Vec start = pixel_centre(0, y) - origin;
        float left = static_cast<float>(shown.x);
        float right = static_cast<float>(shown.right());
        const auto narrow = [&](Vec axis, int size) {
            if (std::abs(axis.x) < 1e-3F) return;
            const float enters = -dot(start, axis) / axis.x;
            const float leaves = enters + static_cast<float>(size) / axis.x;
            left = std::max(left, std::min(enters, leaves) - 1);
            right = std::min(right, std::max(enters, leaves) + 2);
        };
        narrow(to_column, sprite.w);
        narrow(to_row, sprite.h);
        if (left >= right) continue;
        const int first = whole(left);
        const Vec from_origin = pixel_centre(first, y) - origin;
        const Walk columns{dot(from_origin, to_column), to_column.x};
        const Walk rows{dot(from_origin, to_row), to_row.x};
        const auto texel = [=](int x, int) {
            const int column = columns.after(x - first);
            const int row = rows.after(x - first);
            return Rect{0, 0, sprite.w, sprite.h}.contains(column, row) ? sprite.at(column, row) : Color{};
        };
        const Rect run{first, y, whole(right) - first, 1};
        if (how.tint.a == 0) {
            shade(run, texel);
        } else {
            shade(run, [=, tint = how.tint](int x, int) { return tinted(texel(x, y), tint); });
        }
    }
}

void Canvas::stamp(const Surface& picture, Vec top_left) const {
    const Canvas brush = moved(top_left).clipped(picture.bounds());
    const Rect shown = brush.clip_;
    if (shown.w <= 0) return;
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const Color* source = picture.row(y - brush.shift_y_) + (shown.x - brush.shift_x_);
        brush.put_run(shown.x, y, {source, static_cast<std::size_t>(shown.w)});
    }
}

}  // namespace engine
