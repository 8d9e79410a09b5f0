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
            canvas.polygon({from + (side * girth), waist + (side * thin), to + (side * next),
                            to - (side * next), waist - (side * thin), from - (side * girth)},
                           color);
            canvas.ellipse(from, {girth * 1.08F, girth * 1.08F}, color);
            from = to;
            girth = next;
            lean += finger.curl;
        }
    }
}

namespace {

constexpr float kSocket = 15;  // how far its shadow reaches from the lids

Color eye_at(Vec off, const Stare& stare) {
    const auto [half, open, gaze, first_tone, count] = stare;
    const Ramp tones(first_tone, count);
    const float gape = std::abs(half.y) * open;
    const float iris = std::abs(half.y) * 0.42F;
    const auto steps = static_cast<float>(count);
    const float grain = dither(whole(off.x), whole(off.y));
    const float across = off.x / half.x;
    // The outer corner is drawn up, toward the side that `half.y` points from.
    const float down = off.y + (0.3F * half.y * across);
    const float past_the_lid = std::abs(down) - (gape * (1 - (across * across)));
    if (past_the_lid > 0) {
        const float socket = (1 - (past_the_lid / kSocket)) * progress(std::abs(across), 1.4F, 0.8F) *
                             std::min(1.0F, 4 * open);
        const float fold = past_the_lid * (1 + (0.5F * across * across));
        const bool crease = std::abs(across) < 0.85F && fold > 3 && fraction(fold / 3) < 0.3F;
        return faded(tones[0], static_cast<float>(nearest(8 * socket)) * (crease ? 0.09F : 0.14F));
    }
    // Mostly white, with a small iris that the lids do not touch: it stares.
    const Vec from_pupil = off - gaze;
    const float out = length(from_pupil) / iris;
    const float lid_shadow = progress(past_the_lid, 0.5F, -5);
    if (out < 0.3F) return tones[0];
    if (out < 1)
        return tone(
            tones,
            out > 0.78F ? 0 : 1.5F + (1.2F * lid_shadow * scatter(whole(from_pupil.x), whole(from_pupil.y))));
    const bool vein = out > 1.7F && std::abs(noise({off.x / 8, off.y / 2.8F}, 4) - 0.5F) < 0.045F;
    const float roundness = 1 - (0.8F * std::abs(across)) - (0.012F * off.y * (half.y < 0 ? 1.0F : -1.0F));
    return tone(tones, 1 + ((steps - 1.3F) * lid_shadow * roundness * (vein ? 0.4F : 1)) + (0.7F * grain));
}

}  // namespace

void VastEye::draw(const Canvas& canvas, Vec at, Stare stare) {
    constexpr float kLidSteps = 20;
    stare.open = static_cast<float>(nearest(stare.open * kLidSteps)) / kLidSteps;
    stare.gaze = {nearest(stare.gaze.x), nearest(stare.gaze.y)};
    if (stare.open <= 0) return;
    const Vec reach{whole(std::abs(stare.half.x) * 1.4F),
                    whole((std::abs(stare.half.y) * (stare.open + 0.1F)) + kSocket)};
    if (stare != drawn_) {
        picture_ = Surface(whole(2 * reach.x), whole(2 * reach.y));
        for (int y = 0; y < picture_.height(); ++y) {
            for (int x = 0; x < picture_.width(); ++x) picture_.row(y)[x] = eye_at(Vec{x, y} - reach, stare);
        }
        drawn_ = stare;
    }
    canvas.stamp(picture_, at - reach);
}

}  // namespace afterglass::view::land
