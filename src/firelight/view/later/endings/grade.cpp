#include "firelight/view/later/endings/grade.hpp"

#include <string_view>

#include "engine/pixels/quad.hpp"

namespace firelight::view::endings {

Grade::Grade(const Dye& outside, const Dye& inside, const Pool& pool)
    : centre_(pool.at),
      per_pixel_(1 / std::max(pool.radii.x, 0.01F), 1 / std::max(pool.radii.y, 0.01F)),
      gain_(pool.strength * (kSteps - 1)),
      pool_(box_around(pool.at - pool.radii, pool.at + pool.radii)) {
    for (std::size_t step = 0; step < kSteps; ++step)
        steps_[step] = outside.toward(inside, static_cast<float>(step) / (kSteps - 1));
}

void Grade::color(std::span<const char> glyphs, int x, int y, Color* colors) const {
    using engine::quad::Floats;
    using engine::quad::Integers;
    constexpr auto kWidth = static_cast<std::size_t>(engine::quad::kWidth);
    constexpr int kLast = static_cast<int>(kSteps) - 1;
    const float down = (static_cast<float>(y) - centre_.y) * per_pixel_.y;
    const Floats nudge = Floats{dither(x, y), dither(x + 1, y), dither(x + 2, y), dither(x + 3, y)} * 0.5F;
    Floats columns = Floats{0, 1, 2, 3} + static_cast<float>(x);
    std::size_t done = 0;
    for (; done + kWidth <= glyphs.size(); done += kWidth, columns += static_cast<float>(kWidth)) {
        const Floats across = (columns - centre_.x) * per_pixel_.x;
        const Floats inside = 1 - (across * across + down * down);
        const Floats lit = engine::quad::as<Floats>(engine::quad::as<Integers>(inside) & (inside > 0));
        const Integers raw = __builtin_convertvector(lit * lit * lit * gain_ + 0.25F + nudge, Integers);
        const Integers step = (raw & (raw < kLast)) | (kLast & (raw >= kLast));
        const auto set = [&](std::size_t lane, int which) {
            colors[done + lane] = steps_[static_cast<std::size_t>(which)][glyphs[done + lane]];
        };
        set(0, step[0]);
        set(1, step[1]);
        set(2, step[2]);
        set(3, step[3]);
    }
    for (; done < glyphs.size(); ++done) colors[done] = at(glyphs[done], x + static_cast<int>(done), y);
}

void print(const Canvas& canvas, Sprite picture, Vec top_left, const Grade& grade) {
    const Rect box{nearest(top_left.x), nearest(top_left.y), picture.w, picture.h};
    const Rect shown = overlap(box, canvas.area());
    std::vector<Color> graded(static_cast<std::size_t>(shown.w));
    for (int y = shown.y; y < shown.bottom(); ++y) {
        const std::string_view row{picture.glyphs + std::ptrdiff_t{y - box.y} * picture.w + (shown.x - box.x),
                                   static_cast<std::size_t>(shown.w)};
        // Much of a plate is blank, so only its runs of glyphs are shaded.
        for (std::size_t from = row.find_first_not_of('.'); from != std::string_view::npos;) {
            const std::size_t to = std::min(row.find('.', from), row.size());
            const Rect run{shown.x + static_cast<int>(from), y, static_cast<int>(to - from), 1};
            const char* const glyphs = row.data();
            const int left = shown.x;
            if (grade.reaches(run)) {
                grade.color(row.substr(from, to - from), run.x, y, graded.data());
                canvas.shade(
                    run, [colors = graded.data(), first = run.x](int x, int) { return colors[x - first]; });
            } else {
                canvas.shade(run, [&dye = grade.outside(), glyphs, left](int x, int) {
                    return dye[glyphs[x - left]];
                });
            }
            from = row.find_first_not_of('.', to);
        }
    }
}

void print_standing(const Canvas& canvas, Sprite picture, Vec feet, const Grade& grade,
                    const Stance& stance) {
    const int width = nearest(static_cast<float>(picture.w) * stance.scale.x);
    const int height = nearest(static_cast<float>(picture.h) * stance.scale.y);
    for (int row = 0; row < height; ++row) {
        const float down = (static_cast<float>(row) + 0.5F) / static_cast<float>(height);
        const float blown = stance.flutter * ease_in(down) * progress(down, 1, 0.93F) *
                            wave(stance.seconds - down * 2.2F, 0.7F);
        const int left = nearest(feet.x + stance.lean * (1 - down) + blown) - width / 2;
        const int source = whole(down * static_cast<float>(picture.h));
        canvas.shade({left, nearest(feet.y) - height + row, width, 1}, [&](int x, int y) {
            const int column = (2 * (x - left) + 1) * picture.w / (2 * width);
            return grade.at(picture.glyph(stance.flip ? picture.w - 1 - column : column, source), x, y);
        });
    }
}

Plate::Plate(int width, int height, void (*paint)(const Canvas&)) : width_(width), height_(height) {
    Surface painted(width, height);
    paint(Canvas{painted});
    glyphs_.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color pixel = painted.at(x, y);
            glyphs_.push_back(pixel.a == 0 ? '.' : static_cast<char>(pixel.r));
        }
    }
}

}  // namespace firelight::view::endings
