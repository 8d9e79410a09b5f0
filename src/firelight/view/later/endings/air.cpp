#include "firelight/view/later/endings/air.hpp"

#include "firelight/view/room/outdoors.hpp"

namespace firelight::view::endings {
namespace {

constexpr float kRagged = 9;  // pixels by which a crumbling front wanders either way
constexpr float kEdge = 4;    // pixels of it that glow

void draw_mote(const Canvas& glow, Vec at, float left, Ramp tones, int seed) {
    const int size = left > 0.25F ? (scatter(seed, 9) > 0.85F ? 3 : 2) : 1;
    glow.fill({whole(fine(at).x), whole(fine(at).y), size, size},
              tone(tones, left * static_cast<float>(tones.size() + 1)));
}

Vec eddy(float age, int seed) { return {wobble(age * 1.3F + 5, seed), wobble(age * 1.1F + 9, seed + 1)}; }

Vec somewhere_in(Rect box, int seed) {
    return box.corner() +
           Vec{scatter(seed, 1) * static_cast<float>(box.w), scatter(seed, 2) * static_cast<float>(box.h)};
}

}  // namespace

void draw_motes(const Take& take, const Motes& motes) {
    const Canvas glow = take.frame.glow();
    for (int mote = 0; mote < motes.count; ++mote) {
        const float life = motes.life * mix(0.6F, 1.2F, scatter(mote, 3));
        const float flights = take.seconds / life + scatter(mote, 4);
        const int seed = whole(flights) * 977 + mote;
        const float age = fraction(flights);
        const Vec at = somewhere_in(motes.source, seed) +
                       motes.wind * (age * life * mix(0.6F, 1.3F, scatter(seed, 5))) +
                       eddy(age * life, seed) * (motes.swirl * age);
        draw_mote(glow, at, std::min(1 - age, age * 12), motes.tones, seed);
    }
}

void draw_snow(const Take& take, float thickness, Vec wind) {
    const Canvas canvas = take.canvas();
    const auto fall = [&](int flakes, float speed, int size, float opacity, float from) {
        draw_snowfall(canvas, kRoom,
                      {.flakes = flakes,
                       .drift = wind * speed,
                       .color = faded(kSnow, opacity * progress(thickness, from, from + 0.4F)),
                       .size = size},
                      take.seconds);
    };
    fall(150, 0.5F, 1, 0.45F, 0);
    fall(420, 0.8F, 1, 0.4F, 0.5F);
    fall(110, 1.3F, 1, 0.9F, 0.3F);
    fall(36, 2.4F, 2, 0.85F, 0.6F);
}

void draw_rays(const Take& take, Vec from, float reach, Color color) {
    constexpr int kRays = 11;
    if (color.a == 0) return;
    const Canvas light = take.canvas().adding();
    for (int ray = 0; ray < kRays; ++ray) {
        const float turn = (static_cast<float>(ray) + 0.5F * scatter(ray)) * 2 * kPi / kRays +
                           0.12F * wobble(take.seconds * 0.15F, ray);
        const float half = mix(0.03F, 0.09F, scatter(ray, 1));
        const auto wedge = [&](const Canvas& canvas, float share, float width) {
            const Vec out{reach * share * mix(0.7F, 1, scatter(ray, 2)), 0};
            canvas.polygon({from, from + rotated(out * 0.8F, turn - width), from + rotated(out, turn),
                            from + rotated(out * 0.8F, turn + width)},
                           color);
        };
        wedge(light.dithered(0.5F), 0.8F, half);
        wedge(light.dithered(0.5F), 0.55F, half * 1.5F);
        wedge(light, 0.36F, half);
    }
}

void crumble_to(const Take& take, const Surface& behind, const Crumble& crumble) {
    const Rect box = overlap(crumble.box, kRoom);
    const float span = length(crumble.to - crumble.from);
    const Vec toward = (crumble.to - crumble.from) * (1 / span);
    const float speed = (span + 2 * kRagged) / crumble.lasts;
    const float front = crumble.since * speed - kRagged - kEdge;
    // How many pixels ago the front passed.
    const auto passed = [&](int x, int y) {
        const Vec at{x, y};
        const float straight = front - dot(at - crumble.from, toward);
        if (std::abs(straight) > kRagged + kEdge) return straight;
        return straight + kRagged * (1.7F * noise(at * 0.17F, 6) + 0.3F * scatter(x, y) - 1);
    };
    const auto drawn = [&](int x, int y) {
        return take.frame.lit_layer().at(x, y) != behind.at(x, y) ||
               take.frame.glow_layer().at(2 * x, 2 * y).a != 0;
    };

    std::vector<int> loosed;
    for (int mote = 0; mote < crumble.motes && box.w > 0; ++mote) {
        const Vec at = somewhere_in(box, mote);
        if (drawn(whole(at.x), whole(at.y))) loosed.push_back(mote);
    }
    take.canvas().shade(box, [&](int x, int y) {
        const float past = passed(x, y);
        if (past < -kEdge) return Color{};
        if (past < 0)
            return drawn(x, y)
                       ? tone(crumble.tones, (1 + past / kEdge) * static_cast<float>(crumble.tones.size()))
                       : Color{};
        const Color was = behind.at(x, y);
        return Color{was.r, was.g, was.b, 255};
    });
    for (const int mote : loosed) {
        const Vec at = somewhere_in(box, mote);
        const float age = passed(whole(at.x), whole(at.y)) / speed;
        const float left = 1 - age / (kMoteLife * mix(0.4F, 1, scatter(mote, 3)));
        if (age < 0 || left < 0) continue;
        draw_mote(take.frame.glow(),
                  at + crumble.wind * (age * (0.6F + age * 0.5F) * mix(0.5F, 1.4F, scatter(mote, 4))) +
                      eddy(age, mote) * (11 * age),
                  left, crumble.tones, mote);
    }
}

}  // namespace firelight::view::endings
