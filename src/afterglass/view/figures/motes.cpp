#include "afterglass/view/figures/motes.hpp"

#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

void draw_mote(const engine::Canvas& canvas, const Motes& motes, int which, float gone, float age) {
    const auto within = [&](engine::Vec box, int salt) {
        return engine::Vec{box.x * ((2 * engine::scatter(motes.seed, which, salt)) - 1),
                           box.y * ((2 * engine::scatter(motes.seed, which, salt + 1)) - 1)};
    };
    const engine::Vec at = motes.from + within(motes.area, 0) +
                           ((motes.travel + within(motes.stray, 2)) * gone) +
                           engine::Vec{0.5F, motes.fall * age * age};
    canvas.plot(at, faded(motes.color, 1 - engine::ease_in(age)));
}

}  // namespace

void draw_stream(const engine::Canvas& canvas, const Motes& motes, float clock) {
    for (int i = 0; i < motes.count; ++i) {
        const float own =
            clock + (static_cast<float>(i) / static_cast<float>(motes.count)) + engine::scatter(motes.seed);
        const float age = engine::fraction(own);
        draw_mote(canvas, motes, (engine::whole(own) * motes.count) + i, age, age);
    }
}

void draw_burst(const engine::Canvas& canvas, const Motes& motes, float share) {
    if (share <= 0 || share >= 1) return;
    for (int i = 0; i < motes.count; ++i) draw_mote(canvas, motes, i, engine::ease_out(share), share);
}

}  // namespace afterglass::view::figures
