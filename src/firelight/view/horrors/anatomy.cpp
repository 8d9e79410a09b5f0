#include "firelight/view/horrors/anatomy.hpp"

#include <algorithm>

namespace firelight::view::horrors {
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
    const Vec up{-0.6F, -0.9F};
    const Vec down = Vec{0.25F, 0.3F} * to_radius;
    canvas.limb(from + up, to + up, from_radius, to_radius, hide.rim);
    canvas.limb(from, to, from_radius, to_radius, hide.shade);
    if (to_radius > 1.6F) {
        canvas.limb(from + down, to + down, from_radius * 0.65F, to_radius * 0.65F,
                    mix(hide.shade, hide.light, 0.45F));
    }
    canvas.limb(mix(from, to, 0.12F) + down * 1.5F, mix(from, to, 0.9F) + down * 1.5F, from_radius * 0.25F,
                to_radius * 0.3F, hide.light);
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
    draw_bone(canvas, claw.wrist.at, knuckle, 1.7F * size, 1.4F * size, hide);
    draw_bone(canvas, knuckle, middle, 0.85F * size, 1.1F * size, hide);
    draw_bone(canvas, middle, last, 0.75F * size, 0.85F * size, hide);
    canvas.limb(last, last + step(1.8F, 0.27F), 0.65F * size, 0.2F, hide.nail);
}

// `from_heart` is -1..1 across the eye and down it.
Color iris_color(Vec from_heart, const Eye& eye, Ramp iris, float grain) {
    const float across = from_heart.x - 0.4F * eye.gaze;
    const float slit = eye.pupil * (1.15F - from_heart.y * from_heart.y);
    if (std::abs(across) < slit) return kVoid;
    const float glow = 1.08F - 0.8F * across * across - 0.35F * from_heart.y * from_heart.y +
                       0.22F * std::min(from_heart.y, 0.0F);
    return tone(iris, (glow - grain) * static_cast<float>(iris.size()));
}

void draw_slit_eye(const Canvas& canvas, const Joint& face, const Eye& eye, Ramp iris) {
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
    const Vec above_elbow = mix(shoulder, elbow, 0.85F);
    const Vec above_wrist = mix(elbow, wrist.at, 0.7F);
    draw_bone(canvas, shoulder, above_elbow, 3.1F * size, 1.8F * size, hide);
    draw_bone(canvas, above_elbow, elbow, 1.8F * size, 2.9F * size, hide);
    draw_bone(canvas, elbow, above_wrist, 2.6F * size, 1.5F * size, hide);
    draw_bone(canvas, above_wrist, wrist.at, 1.5F * size, 1.7F * size, hide);
}

void draw_claw(const Canvas& canvas, const Claw& claw, const Hide& hide) {
    for (const Finger& finger : kFingers) draw_finger(canvas, claw, finger, hide);
}

void draw_slit_eyes(const Canvas& canvas, const Joint& face, const Eye& right, Ramp iris) {
    if (right.open <= 0) return;
    Eye left = right;
    left.at.x = -right.at.x;
    left.slant = -right.slant;
    draw_slit_eye(canvas, face, left, iris);
    draw_slit_eye(canvas, face, right, iris);
}

}  // namespace firelight::view::horrors
