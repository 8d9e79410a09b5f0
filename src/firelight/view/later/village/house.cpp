#include "firelight/view/later/village/house.hpp"

namespace firelight::view::village {
namespace {

constexpr float kOverhang = 1.16F;

void draw_side(const Canvas& canvas, const House& house, Vec eave, float light) {
    const Vec foot{eave.x, house.front.bottom()};
    cover(canvas, {eave, eave + house.depth, foot + house.depth, foot}, [&](Vec at) {
        const float down = at.y - eave.y - (at.x - eave.x) * house.depth.y / house.depth.x;
        return house.wall(Vec{at.x * 1.6F, down} * house.fineness, light - 1.4F * recoil(down, 10));
    });
}

void draw_roof(const Canvas& canvas, const House& house, Vec eave, float light) {
    const Vec ridge = house.ridge() + Vec{0, -1};
    cover(canvas, {ridge, ridge + house.depth, eave + house.depth, eave}, [&](Vec at) {
        const float down = progress(at.y, ridge.y, eave.y);
        const float slump = noise({at.x / 9, at.y / 2.5F}, house.front.x);
        const Vec hole = at - mix(ridge, eave, 0.52F) - house.depth * 0.55F;
        // It tears along the rafters, a different way between each pair.
        const float across = hole.x - hole.y * (eave.x - ridge.x) / (eave.y - ridge.y);
        const float ragged = 0.7F + 1.3F * scatter(whole(across / 2.5F), house.front.x);
        const float torn = std::max(std::abs(across) * 0.9F + wobble(at.y / 2, 3),
                                    std::abs(hole.y + across * 0.2F) * ragged) -
                           house.breach;
        if (house.breach > 0 && torn < 0) return fraction(across / 7) < 0.25F ? kWeathered[3] : kInk;
        if (house.breach > 0 && torn < 1.2F) return kSnowRamp[1];
        return dappled(kSnowRamp, light + 0.5F - down - 0.9F * (slump - 0.5F), at);
    });
    canvas.line(eave + Vec{0, 1}, eave + house.depth + Vec{0, 1}, kInk);
    draw_icicles(canvas, eave + Vec{0, 1}, eave + house.depth + Vec{0, 1}, 13 / house.fineness);
    draw_snow_cap(canvas, eave, eave + house.depth, 1.5F, light - 0.5F);
    draw_snow_cap(canvas, ridge, ridge + house.depth, 1.5F, light + 0.5F);
}

}  // namespace

void draw_house_shadow(const Canvas& canvas, const House& house) {
    const Vec left{house.front.x, house.front.bottom()};
    const Vec right{house.front.right(), house.front.bottom()};
    const Vec fall{0.75F + left.x / 260, 0.42F};
    const Vec eaves = fall * static_cast<float>(house.front.h);
    const Vec back = right + Vec{std::max(house.depth.x, 0.0F), house.depth.y};
    canvas.polygon(
        {left, back, back + eaves, mix(left, right, 0.7F) + eaves + fall * house.gable, left + eaves},
        kLongShadow);
}

void draw_house(const Canvas& canvas, const House& house) {
    const Rect front = house.front;
    const Vec ridge = house.ridge();
    const Vec left{front.x, front.y};
    const Vec right{front.right(), front.y};
    const bool sunward = house.depth.x < 0;
    const Vec near = sunward ? left : right;
    draw_side(canvas, house, near, house.light + (sunward ? 1.3F : -0.8F));
    cover(canvas, {ridge, right, {right.x, front.bottom()}, {left.x, front.bottom()}, left}, [&](Vec at) {
        const float under_roof = at.y - ridge.y - std::abs(at.x - ridge.x) * house.gable / (ridge.x - left.x);
        return house.wall((at - left) * house.fineness, house.light - 1.7F * recoil(under_roof, 11));
    });
    draw_roof(canvas, house, mix(ridge, near, kOverhang), sunward ? 5 : 3.2F);
    const float thick = 1 + 5 / house.fineness;
    for (const Vec corner : {right, left}) {
        const Vec eave = mix(ridge, corner, kOverhang);
        draw_icicles(canvas, mix(ridge, eave, 0.25F) + Vec{0, 2}, eave + Vec{0, 2}, 14 / house.fineness);
        draw_beam(canvas, ridge + Vec{0, 1}, eave + Vec{0, 1}, thick, 2.2F);
        draw_snow_cap(canvas, ridge + Vec{0, -1}, eave + Vec{0, -1}, thick, corner == left ? 4.8F : 3.6F);
    }
    const Vec foot{near.x, front.bottom()};
    const Vec heap{std::abs(house.depth.x) * 0.7F, 14 / house.fineness};
    draw_drift(canvas, foot + house.depth * 0.6F + Vec{0, 1}, heap, sunward ? 4 : 2.6F);
    for (const Vec corner : {left, right})
        draw_drift(canvas, {corner.x, foot.y}, {front.w / 3, heap.y}, 2.9F);
}

void draw_chimney(const Canvas& canvas, Rect box) {
    cover(canvas, box, [&](Vec at) {
        return masonry(at * 2.6F, 3.6F - 2 * progress(at.x, box.corner().x, static_cast<float>(box.right())));
    });
    draw_snow_cap(canvas, box.corner() - Vec{1, 0}, {box.right(), box.y}, 2.5F, 4.5F);
}

void draw_dead_window(const Canvas& canvas, Rect box) {
    const Vec size{box.w, box.h};
    canvas.fill(box.grown(1), kWeathered[3]);
    canvas.fill(box, kVoid);
    const float stub = size.y > 7 ? 3 : 1.8F;
    draw_beam(canvas, box.corner() + Vec{-2, size.y * 0.2F}, box.corner() + size * 0.45F, stub, 4.6F);
    draw_beam(canvas, box.corner() + Vec{size.x + 1, size.y * 0.5F},
              box.corner() + Vec{size.x * 0.7F, size.y * 1.4F}, stub, 4.6F);
    canvas.fill({box.x - 1, box.bottom(), box.w * 2 / 3, 1}, kSnowRamp[4]);
}

}  // namespace firelight::view::village
