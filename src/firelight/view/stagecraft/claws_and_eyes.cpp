#include "firelight/view/stagecraft/anatomy.hpp"

#include <algorithm>

namespace firelight::view {
namespace {

struct Finger {
    Vec knuckle;
    float splay;
    float length;
};

constexpr std::array kFingers{
    Finger{{-3.2F, 3}, 1.05F, 11},   Finger{{-2.4F, 7}, 0.36F, 17}, Finger{{-0.6F, 8}, 0.08F, 20},
    Finger{{1.4F, 7.6F}, -0.2F, 19}, Finger{{3, 6.4F}, -0.52F, 15},
};

// Backlit from above, with the fire catching its underside.
void draw_bone(const Canvas& canvas, Vec from, Vec to, float from_radius, float to_radius, const Hide& hide) {
    constexpr float kSlender = 1.5F;
    const Vec up{-0.6F, -0.9F};
    canvas.limb(from + up, to + up, from_radius, to_radius, hide.rim);
    if (std::max(from_radius, to_radius) < kSlender) {
        canvas.limb(from, to, from_radius, to_radius, hide.light);
        return;
    }
    const Vec down = Vec{0.25F, 0.3F} * std::min(from_radius, to_radius);
    canvas.limb(from, to, from_radius, to_radius, hide.shade);
    canvas.limb(from + down, to + down, from_radius * 0.6F, to_radius * 0.6F,
                mix(hide.shade, hide.light, 0.4F));

    // Sinews: short strokes, so that no highlight runs the whole length like a pipe's.
    const float reach = length(to - from);
    const Vec side = Vec{from.y - to.y, to.x - from.x} * (1 / std::max(reach, 1.0F));
    const int sinews = from_radius > 2.8F && reach > 8 * from_radius ? 6 : 2;
    for (int sinew = 0; sinew < sinews; ++sinew) {
        const float start = 0.75F * scatter(sinew, 1);
        const auto at = [&](float along) {
            return mix(from, to, along) + down +
                   side * (mix(from_radius, to_radius, along) * (scatter(sinew, 2) - 0.5F));
        };
        canvas.line(at(start), at(start + 0.25F), sinew % 3 == 2 ? kInk : hide.light);
    }
}

void draw_finger(const Canvas& canvas, const Claw& claw, const Finger& finger, const Hide& hide) {
    const float size = claw.wrist.scale;
    const auto step = [&](float bend, float share) {
        const float turn = claw.wrist.turn + finger.splay * claw.spread * (1.25F - 0.45F * bend);
        return rotated({0, finger.length * share * size}, turn + claw.curl * bend * 0.8F);
    };
    const Vec knuckle = claw.wrist(finger.knuckle);
    const Vec middle = knuckle + step(0, 0.42F);
    const Vec last = middle + step(1, 0.34F);
    draw_bone(canvas, middle, last, 0.7F * size, 0.8F * size, hide);
    draw_bone(canvas, knuckle, middle, 0.8F * size, 1.05F * size, hide);
    draw_bone(canvas, claw.wrist.at, knuckle, 1.4F * size, 1.3F * size, hide);
    canvas.limb(last, last + step(1.8F, 0.27F), 0.65F * size, 0.2F, hide.nail);
}

// `from_heart` is -1..1 across the eye and down it.
Color iris_color(Vec from_heart, const Eye& eye, Ramp iris, float grain) {
    const float across = from_heart.x - 0.4F * eye.gaze;
    const float down = from_heart.y * eye.radii.y / eye.radii.x;
    const bool in_pupil =
        eye.slit ? std::abs(across) < eye.pupil * (1.15F - from_heart.y * from_heart.y) * (1.15F - grain)
                 : across * across + down * down < eye.pupil * eye.pupil;
    if (in_pupil) return kVoid;
    const float glow = 1.08F - 0.8F * across * across - 0.35F * from_heart.y * from_heart.y +
                       0.22F * std::min(from_heart.y, 0.0F);
    return tone(iris, (glow - grain) * static_cast<float>(iris.size()));
}

void draw_eye(const Canvas& canvas, const Joint& face, const Eye& eye, Ramp iris) {
    constexpr float kFibresShow = 10;
    const Vec centre = face(eye.at);
    const Vec radii = eye.radii * face.scale;
    const Vec along = rotated({1, 0}, face.turn);
    const float tall = radii.y + radii.x * std::abs(eye.slant);
    const Vec reach{radii.x * std::abs(along.x) + tall * std::abs(along.y),
                    radii.x * std::abs(along.y) + tall * std::abs(along.x)};
    canvas.shade(box_around(centre - reach, centre + reach), [&](int x, int y) {
        const Vec away = Vec{x, y} + Vec{0.5F, 0.5F} - centre;
        const float across = dot(away, along);
        const float down = dot(away, {-along.y, along.x});
        const float out = across / radii.x;
        if (std::abs(down - across * eye.slant) >= radii.y * eye.open * (1 - out * out)) return Color{};
        float grain = 0;
        if (radii.x > kFibresShow) {
            const float bearing = down / (std::abs(across) + std::abs(down) + 1);
            grain =
                0.24F * scatter(whole(bearing * radii.x * 0.5F), across < 0 ? 1 : 0) + 0.1F * dither(x, y);
        }
        return iris_color({out, down / radii.y}, eye, iris, grain);
    });
}

}  // namespace

void draw_halves(const Canvas& canvas, Sprite half, Vec pivot, const Joint& joint, Color tint) {
    for (const bool flip : {false, true}) {
        // The halves overlap by a hair, so that no seam opens between them.
        canvas.warp(half, joint.at,
                    {.pivot = pivot + Vec{0.05F, 0},
                     .scale = {joint.scale, joint.scale},
                     .turn = joint.turn,
                     .flip = flip,
                     .tint = tint});
    }
}

void draw_arm(const Canvas& canvas, Vec shoulder, Vec elbow, const Joint& wrist, const Hide& hide) {
    const float size = wrist.scale;
    // Neither bone is quite straight.
    const auto bowed = [&](Vec from, Vec to, float along) {
        return mix(from, to, along) + Vec{0, 0.05F * length(to - from)};
    };
    const Vec upper = bowed(shoulder, elbow, 0.7F);
    const Vec lower = bowed(elbow, wrist.at, 0.3F) + Vec{elbow.x < shoulder.x ? -size : size, 0};
    draw_bone(canvas, shoulder, upper, 3.8F * size, 1.9F * size, hide);
    draw_bone(canvas, upper, elbow, 1.9F * size, 2.8F * size, hide);
    draw_bone(canvas, lower, wrist.at, 2.8F * size, 1.4F * size, hide);
    draw_bone(canvas, elbow, lower, 2.3F * size, 2.8F * size, hide);
}

void draw_claw(const Canvas& canvas, const Claw& claw, const Hide& hide) {
    const Joint& wrist = claw.wrist;
    canvas.polygon({wrist({-2, 0}), wrist({-4.4F, 4}), wrist({-3, 9}), wrist({3.6F, 9}), wrist({4.2F, 5}),
                    wrist({2, 0})},
                   hide.shade);
    for (Finger finger : kFingers) {
        if (claw.mirrored) finger = {{-finger.knuckle.x, finger.knuckle.y}, -finger.splay, finger.length};
        draw_finger(canvas, claw, finger, hide);
    }
}

void draw_eyes(const Canvas& canvas, const Joint& face, const Eye& right, Ramp iris) {
    if (right.open <= 0) return;
    Eye left = right;
    left.at.x = -right.at.x;
    left.slant = -right.slant;
    draw_eye(canvas, face, left, iris);
    draw_eye(canvas, face, right, iris);
}

}  // namespace firelight::view
