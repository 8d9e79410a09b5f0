#include "afterglass/view/rooms/stir.hpp"

#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/rooms/ruin.hpp"

namespace afterglass::view::rooms {

namespace {

constexpr std::array kIdleFlames{kDeep, mix(kDeep, kTeal, 0.5F), kTeal, kTeal};

/// A-EYE-1: in a twin where nobody works, nothing is bright enough to rival an eye.
Color subdued(const Stir& room, Color color) {
    if (!room.look.twin || room.working) return color;
    constexpr float kBrightest = 92;
    const auto squared = [](int channel) { return static_cast<float>(channel * channel); };
    const float light =
        std::sqrt((0.21F * squared(color.r)) + (0.72F * squared(color.g)) + (0.07F * squared(color.b)));
    return mix({0, 0, 0, color.a}, color, kBrightest / std::max(light, kBrightest));
}

}  // namespace

void draw_motes(const engine::Canvas& canvas, const Motes& motes, float seconds) {
    figures::draw_stream(canvas,
                         {.from = motes.from.centre() - Vec{0.5F, 0},
                          .area = Vec{motes.from.w, motes.from.h} * 0.5F,
                          .travel = motes.drift,
                          .stray = {1.5F, 0},
                          .count = motes.count,
                          .color = motes.color,
                          .seed = motes.from.x + (kWidth * motes.from.y)},
                         seconds / motes.life);
}

void Stir::prop(Sprite sprite, int x, int y) const {
    const Rect area = placed({x, y, sprite.w, sprite.h});
    brush.paint.clipped(box).shade(area, [&](int column, int row) {
        const Color color =
            sprite.at(look.mirrored ? area.right() - 1 - column : column - area.x, row - area.y);
        return look.twin && color.a > 0 ? tarnished(color) : color;
    });
}

void Stir::shine(Sprite sprite, int x, int y, float strength) const {
    brush.bright.blit(sprite, placed({x, y, sprite.w, sprite.h}).corner(),
                      {.flip = look.mirrored, .tint = faded(kInk, 1 - strength)});
}

void Stir::glow(Sprite sprite, int x, int y, float strength) const {
    brush.glow.clipped(box).faded(strength).blit(sprite, placed({x, y, sprite.w, sprite.h}).corner(),
                                                 {.flip = look.mirrored});
}

void Stir::glow(Rect area, Color color, float strength) const {
    brush.glow.clipped(box).fill(placed(area), faded(subdued(*this, color), strength));
}

void Stir::paint(Rect area, Color color) const { brush.paint.clipped(box).fill(placed(area), color); }

void Stir::burn(Rect area, bool downward) const {
    const engine::Ramp lively = look.twin || look.haunted ? kColdFlames : kWarmFlames;
    draw_flames(brush.bright, {placed(area), look.twin && !working ? kIdleFlames : lively, area.x, downward},
                seconds);
}

void Stir::motes(Motes motes) const {
    motes.from = placed(motes.from);
    motes.color = subdued(*this, motes.color);
    if (look.mirrored) motes.drift.x = -motes.drift.x;
    draw_motes(brush.glow.clipped(box), motes, seconds);
}

void Stir::drip(Vec from, int to, Color color, float period) const {
    const float fallen = engine::progress(engine::fraction((seconds / period) + (from.x * 0.37F)), 0.6F, 1);
    const int y = engine::nearest(engine::mix(from.y, static_cast<float>(to), fallen * fallen));
    glow({engine::whole(from.x), y, 1, 1}, color, (look.twin ? 1 : 0.8F * daylight));
}

void Stir::firelight(Vec at, float radius) const {
    const Rect source = placed({engine::whole(at.x), engine::whole(at.y), 1, 1});
    const float flicker = 0.75F + (0.25F * engine::noise(seconds * 6, box.y));
    brush.add_light({source.centre(), radius, look.haunted ? kVerdigris : kEmber,
                     flicker * engine::mix(0.9F, 0.35F, daylight), box});
}

void Stir::sunbeam(Rect window, float slant, engine::Ramp stripes) const {
    if (daylight <= 0 || look.haunted) return;
    const float strength = daylight * (0.14F + (0.1F * engine::noise(seconds * 0.5F, box.y)));
    const float stripes_a_step = static_cast<float>(stripes.size()) / static_cast<float>(window.w);
    const engine::Canvas light = brush.paint.clipped(box).adding().faded(strength);
    for (int y = window.y; y < kAir.h; ++y) {
        const Rect row =
            placed({window.x + engine::nearest(slant * static_cast<float>(y - window.y)), y, window.w, 1});
        light.shade(row, [&](int x, int) {
            return engine::tone(stripes, static_cast<float>(x - row.x) * stripes_a_step);
        });
    }
    motes({{window.x + engine::nearest(slant * 4), window.y + 2, window.w, 6},
           {slant * 5, 5},
           faded(kFlame, 0.4F * daylight),
           2,
           5});
}

}  // namespace afterglass::view::rooms
