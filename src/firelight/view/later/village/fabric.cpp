#include "firelight/view/later/village/fabric.hpp"

#include <algorithm>

#include "firelight/view/room/timber.hpp"

namespace firelight::view::village {
namespace {

constexpr std::array kPlaster{kInk,          rgb(0x2e2a3a), rgb(0x4f4956), rgb(0x756c70),
                              rgb(0x9c9088), rgb(0xc0b29e), kBone};

// Blocks of uneven length in courses, each with its own tone, a lit edge and chipped corners.
Color blocks(Vec at, Vec size, float light) {
    const float courses = (at.y + 0.9F * wobble(at.x / 9, 2)) / size.y;
    const int course = whole(courses);
    const float run = at.x / size.x + 7 * scatter(course, 5) + 0.35F * wobble(at.x / size.x, course);
    const Vec in{fraction(run) * size.x, fraction(courses) * size.y};
    const float from_corner = std::min(in.x, size.x - in.x) + std::min(in.y, size.y - in.y);
    if (in.x < 1 || in.y < 1 || from_corner < 2) return shade_of(kFieldstone, light - 1.4F);
    const float relief = in.y < 2 || in.x < 2 ? 0.5F : (in.y > size.y - 1.5F ? -0.4F : 0);
    return shade_of(kFieldstone, light + relief + 0.9F * (scatter(whole(run), course) - 0.5F) +
                                     0.7F * (noise(at * 0.4F, course) - 0.5F));
}

}  // namespace

Color shade_of(Ramp ramp, float step) {
    const float half_steps = static_cast<float>(nearest(std::max(step, 0.0F) * 2)) / 2;
    return mix(tone(ramp, half_steps), tone(ramp, half_steps + 1), fraction(half_steps));
}

Color dappled(Ramp ramp, float step, Vec pixel) {
    return shade_of(ramp, step + 0.22F * (dither(whole(pixel.x), whole(pixel.y)) - 0.5F));
}

Color logs(Vec at, float light) {
    constexpr float kLog = 10;
    const float down = fraction(at.y / kLog);
    if (down > 0.84F) return shade_of(kWeathered, light - 2);
    return shade_of(kWeathered, light + 0.7F - 1.7F * std::abs(down - 0.2F) + 0.5F * grain(at, 3) +
                                    0.5F * (scatter(whole(at.y / kLog), 9) - 0.5F));
}

Color boards(Vec at, float light) {
    constexpr float kBoard = 9;
    const int board = whole(at.x / kBoard);
    const float across = fraction(at.x / kBoard);
    if (across < 0.12F) return shade_of(kWeathered, light - 1.7F);
    return shade_of(kWeathered, light + (across < 0.25F ? 0.4F : 0) + 0.8F * (scatter(board, 4) - 0.5F) +
                                    0.55F * grain({at.y, at.x}, board));
}

Color masonry(Vec at, float light) { return blocks(at, {15, 8}, light); }

Color flagstones(Vec at, float light) { return blocks(at, {24, 15}, light); }

Color half_timber(Vec at, float light) {
    constexpr Vec kBay{44, 40};
    const Vec in{fraction(at.x / kBay.x) * kBay.x, fraction(at.y / kBay.y) * kBay.y};
    const int bay = whole(at.x / kBay.x) + whole(at.y / kBay.y);
    const float brace = std::abs((bay % 2 == 0 ? in.x : kBay.x + 5 - in.x) - in.y - 2);
    if (in.x < 5) return shade_of(kWeathered, light - 1.5F + 0.6F * grain({at.y, at.x}, 1));
    if (in.y < 5 || (bay % 3 == 0 && brace < 3))
        return shade_of(kWeathered, light - 1.6F + 0.6F * grain(at, 2));
    const float damp = 0.7F * noise(at * 0.07F, 3) + 0.3F * noise(at * 0.3F, 4);
    if (damp > 0.78F)
        return shade_of(kWeathered, light - (fraction(at.y / 3) < 0.4F ? 2 : 0.8F));  // bare lath
    return shade_of(kPlaster, light + 0.9F - 1.3F * damp - (in.y < 7 || in.x < 6.5F ? 0.7F : 0));
}

bool inside(Outline outline, Vec point) {
    bool within = false;
    Vec from = *std::prev(outline.end());
    for (const Vec to : outline) {
        if ((from.y <= point.y) != (to.y <= point.y) &&
            point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            within = !within;
        from = to;
    }
    return within;
}

void cover(const Canvas& canvas, Rect box, const std::function<Color(Vec)>& color_at) {
    canvas.shade(box, [&](int x, int y) { return color_at(Vec{x, y} + Vec{0.5F, 0.5F}); });
}

void cover(const Canvas& canvas, Outline outline, const std::function<Color(Vec)>& color_at) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Vec::y);
    cover(canvas, box_around({left.x, top.y}, {right.x, bottom.y}),
          [&](Vec at) { return inside(outline, at) ? color_at(at) : Color{}; });
}

void draw_beam(const Canvas& canvas, Vec from, Vec to, float width, float light, End end) {
    const float reach = length(to - from);
    const Vec run = (to - from) * (1 / reach);
    Vec side{-run.y, run.x};
    if (side.x + side.y < 0) side = side * -1;
    const Vec half = side * (width / 2);
    const int seed = whole(from.x * 3 + from.y);
    cover(canvas, {from - half, to - half, to + half, from + half}, [&](Vec at) {
        const Vec in{dot(at - from, run), dot(at - from + half, side)};
        const float left = reach - in.x;
        float shade = light + 0.4F - 0.9F * in.y / width + 0.6F * grain(in, seed);
        if (end == End::Pointed && left < width * 1.4F) {
            if (left < 2.8F * std::abs(in.y - width / 2)) return Color{};
            shade = light + (in.y < width / 2 ? 1.4F : 0);
        } else if (end == End::Splintered) {
            const float torn = width * 1.2F * scatter(whole(in.y), seed);
            if (left < torn) return Color{};
            if (left < torn + 3) shade += 1.8F;
        }
        if (in.y < 1) shade += 0.7F;
        if (in.y > width - 1) shade = light - 1.7F;
        return shade_of(kWeathered, shade);
    });
}

void draw_chain(const Canvas& canvas, Vec from, Vec bend, Vec to) {
    const int links = whole((length(bend - from) + length(to - bend)) / 3) + 1;
    for (int link = 0; link <= links; ++link) {
        const Vec at = along(from, bend, to, static_cast<float>(link) / static_cast<float>(links));
        const Rect ring{whole(at.x) - 1, whole(at.y) - 1, 3, 3};
        if (link % 2 == 0) {
            canvas.fill(ring, kIron);
            canvas.line(ring.corner(), ring.corner() + Vec{1, 0}, kAsh);
            canvas.plot(at, kVoid);
        } else {
            canvas.fill({ring.x, ring.y, 2, 3}, kInk);
            canvas.line(at + Vec{0, -1}, at, kStone);
        }
    }
}

}  // namespace firelight::view::village
