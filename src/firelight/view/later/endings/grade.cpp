#include "firelight/view/later/endings/grade.hpp"

namespace firelight::view::endings {

Grade::Grade(const Dye& outside, const Dye& inside, const Pool& pool)
    : centre_(pool.at),
      per_pixel_(1 / std::max(pool.radii.x, 0.01F), 1 / std::max(pool.radii.y, 0.01F)),
      gain_(pool.strength * (kSteps - 1)) {
    for (std::size_t step = 0; step < kSteps; ++step)
        steps_[step] = outside.toward(inside, static_cast<float>(step) / (kSteps - 1));
}

void print(const Canvas& canvas, Sprite picture, Vec top_left, const Grade& grade) {
    const Rect box{nearest(top_left.x), nearest(top_left.y), picture.w, picture.h};
    canvas.shade(box, [&grade, picture, box](int x, int y) {
        const char glyph = picture.glyph(x - box.x, y - box.y);
        return glyph == '.' ? Color{} : grade.at(glyph, x, y);
    });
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
