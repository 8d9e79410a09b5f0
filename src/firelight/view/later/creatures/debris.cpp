#include "firelight/view/later/creatures/debris.hpp"

#include "firelight/view/room/flame.hpp"

namespace firelight::view::creatures {

void draw_burst(const Canvas& glow, const Burst& burst, float since) {
    if (since < 0 || since >= burst.lasts) return;
    const float age = since / burst.lasts;
    for (int mote = 0; mote < burst.motes; ++mote) {
        const auto pick = [&](int which) { return scatter(mote, which, burst.seed); };
        const float across = pick(0);
        const Vec start = burst.from.corner() + Vec{across * static_cast<float>(burst.from.w),
                                                    pick(1) * static_cast<float>(burst.from.h)};
        const Vec thrown{burst.speed.x * (across + pick(2) - 1), -burst.speed.y * pick(3)};
        const Vec at = fine(start + thrown * (ease_out(age) * burst.lasts) + Vec{0, 9 * age * age});
        const int size = mote % 3 == 0 ? 2 : 1;
        glow.fill({whole(at.x), whole(at.y), size, size}, faded(burst.color, 1.4F * (1 - age)));
    }
}

void draw_salt_fire(Frame& frame, std::span<const Vec> places, float since) {
    constexpr float kBurns = 1.2F;
    if (since < 0 || since >= kBurns) return;
    const float burning = progress(since, 0, 0.1F) * (1 - progress(since, 0.3F, kBurns));
    int seed = 0;
    for (const Vec base : places) {
        const Flame flame{
            .base = base, .size = {6, burning * mix(5, 11, scatter(seed))}, .blue = 1, .seed = seed};
        draw_flame(frame, flame, since * 1.6F);
        draw_sparks(frame, flame, whole(burning * 4), since * 2);
        ++seed;
    }
    frame.add_light({places[places.size() / 2], 36, rgb(0x78b4ff), burning});
}

void jolt(Frame& frame, Rect box, int way) {
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int step = 0; step < box.w; ++step) {
            const int x = way > 0 ? box.right() - 1 - step : box.x + step;
            const Color pixel = frame.lit_layer().at(x, y);
            frame.lit(static_cast<Mark>(pixel.a))
                .plot(x + way, way == 0 ? y - 1 : y, {pixel.r, pixel.g, pixel.b, 255});
        }
    }
}

}  // namespace firelight::view::creatures
