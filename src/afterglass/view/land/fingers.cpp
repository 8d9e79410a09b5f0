#include "afterglass/view/land/fingers.hpp"

#include <algorithm>

#include "engine/pixels/noise.hpp"
#include "engine/pixels/ramp.hpp"

namespace afterglass::view::land {

using namespace engine;

void draw_finger(const Canvas& canvas, const Finger& finger, Color flesh, Color rim, Vec light) {
    constexpr std::array kBones{0.36F, 0.26F, 0.17F, 0.11F, 0.1F};
    for (const bool rimming : {true, false}) {
        const Color color = rimming ? rim : flesh;
        Vec from = finger.root + (rimming ? light : Vec{});
        float lean = finger.lean;
        float girth = finger.girth;
        for (std::size_t bone = 0; bone < kBones.size(); ++bone) {
            const Vec to = from + rotated({0, -finger.length * kBones[bone]}, lean);
            const float next = bone + 1 == kBones.size() ? 0.2F : girth * 0.78F;
            const Vec waist = mix(from, to, 0.55F);
            const Vec side = rotated({1, 0}, lean);
            const float thin = (girth + next) * 0.36F;
            canvas.polygon({from + (side * girth), waist + (side * thin), to + (side * next), to - (side * next),
                            waist - (side * thin), from - (side * girth)}, color);
            canvas.ellipse(from, {girth * 1.08F, girth * 1.08F}, color);
            from = to;
            girth = next;
            lean += finger.curl;
        }
    }
}

void draw_vast_eye(const Canvas& canvas, Vec at, Vec half, float open, Vec gaze, std::span<const Color> tones) {
    const float gape = std::abs(half.y) * open;
    if (gape < 0.3F) return;
    const Vec reach{std::abs(half.x) * 1.3F, gape + 9};
    const float iris = std::abs(half.y) * 1.05F;
    const auto steps = static_cast<float>(tones.size());
    canvas.shade(box_around(at - reach, at + reach), [&](int x, int y) {
        const Vec off = Vec{x, y} - at;
        const float across = off.x / half.x;
        // The outer corner is drawn up, toward the side that `half.y` points from.
        const float down = off.y + (0.3F * half.y * across);
        const float past_the_lid = std::abs(down) - (gape * (1 - (across * across)));
        if (past_the_lid > 0) {
            const float socket = (1 - (past_the_lid / 9)) * progress(std::abs(across), 1.3F, 0.7F) * std::min(1.0F, 4 * open);
            const float fold = past_the_lid * (1 + (0.5F * across * across));
            const bool crease = std::abs(across) < 0.85F && fold > 3 && fraction(fold / 3) < 0.3F;
            return faded(tones[0], static_cast<float>(nearest(5 * socket)) * (crease ? 0.1F : 0.22F));
        }
        const Vec from_pupil = off - gaze;
        const float out = length(from_pupil) / iris;
        const float lid_shadow = progress(past_the_lid, 0.5F, -3);
        if (out > 1) {
            const bool vein = std::abs(noise({off.x / 7, off.y / 2.6F}, 4) - 0.5F) < 0.05F;
            return tone(tones, 1 + ((vein ? 0.3F : 1.7F) * lid_shadow * (1.1F - std::abs(across))) + (0.8F * dither(x, y)));
        }
        const float slit = 0.26F * (1 - (from_pupil.y * from_pupil.y / (iris * iris)));
        if (std::abs(from_pupil.x) < slit * iris || out > 0.91F) return tones[0];
        const float fibres = noise(9 * from_pupil.y / (std::abs(from_pupil.x) + 3), from_pupil.x > 0 ? 1 : 2);
        return tone(tones, 2 + ((steps - 2.2F) * lid_shadow * (1.05F - (0.6F * out) - (0.3F * fibres))) + (0.7F * dither(x, y)));
    });
}

}  // namespace afterglass::view::land
