#include "afterglass/view/rooms/flames.hpp"

#include "engine/pixels/noise.hpp"

namespace afterglass::view::rooms {

void draw_flames(const engine::Canvas& canvas, const Flames& flames, float seconds) {
    const engine::Rect box = flames.box;
    const engine::Vec size{box.w, box.h};
    const auto tones = static_cast<float>(flames.ramp.size());
    for (int row = 0; row < box.h; ++row) {
        const float up = static_cast<float>(row) / size.y;
        engine::NoiseRow licks((static_cast<float>(row) * 0.13F) - (seconds * 3.4F), flames.seed);
        const float sway = up * engine::wobble((up * 2) - (seconds * 2.3F), flames.seed);
        const int y = flames.downward ? box.y + row : box.bottom() - 1 - row;
        canvas.shade({box.x, y, box.w, 1}, [&](int x, int) {
            const float across = static_cast<float>(x - box.x) + 0.5F;
            const float mound = std::min(1.0F, 1.4F * engine::arch(across / size.x));
            const float heat = (mound * (0.2F + (0.95F * licks.at((across * 0.5F) + sway)))) - up - 0.08F;
            return heat > 0 ? engine::tone(flames.ramp, heat * tones * 1.45F) : Color{};
        });
    }
}

}  // namespace afterglass::view::rooms
