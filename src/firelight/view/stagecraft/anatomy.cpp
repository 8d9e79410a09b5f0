#include "firelight/view/stagecraft/anatomy.hpp"

#include <algorithm>

#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view {
namespace {

struct Digit {
    Vec root;  // in hand sizes from the wrist: toward the thumb, then along the hand
    float fan;
    float length;
};

constexpr std::array kDigits{Digit{{0.2F, 0.36F}, 1.5F, 0.72F}, Digit{{-0.27F, 0.84F}, -0.85F, 0.8F},
                             Digit{{-0.1F, 0.9F}, -0.28F, 1.0F}, Digit{{0.1F, 0.9F}, 0.1F, 1.08F},
                             Digit{{0.27F, 0.86F}, 0.55F, 0.98F}};
constexpr std::array kBoneShares{0.42F, 0.3F, 0.28F};

void draw_digit(const Canvas& canvas, const Hand& hand, const Digit& digit, const Skin& skin) {
    const Vec along = hand.toward * (1 / std::max(length(hand.toward), 1e-3F));
    const Vec thumbward = rotated(along, kPi / 2) * hand.thumb;
    Vec joint = hand.wrist + (thumbward * digit.root.x + along * digit.root.y) * hand.size;
    float turn = digit.fan * mix(0.2F, 0.75F, hand.spread);
    const float closing = (digit.fan > 1 ? -0.6F : 0.75F - 0.5F * digit.fan) * hand.curl;
    float reach = hand.size * hand.fingers * digit.length;
    for (std::size_t bone = 0; bone < kBoneShares.size(); ++bone) {
        const Vec next = joint + rotated(along, turn * hand.thumb) * (reach * kBoneShares[bone]);
        const bool tip = bone + 1 == kBoneShares.size();
        if (skin.near) {
            const float width = hand.size * (0.235F - 0.02F * static_cast<float>(bone));
            stretch(canvas, tip ? fingertip_near() : finger_bone_near(), mix(joint, next, -0.12F), next,
                    width, skin);
        } else {
            stretch(canvas, tip ? fingertip() : finger_bone(), joint, next, std::max(2.2F, hand.size * 0.19F),
                    skin);
        }
        joint = next;
        turn += closing;
        reach *= 1 - 0.15F * hand.curl;  // a bent finger is foreshortened
    }
}

constexpr int kThreads = 96;  // across a cloth

struct Thread {
    float length;
    float shade;
};

std::array<Thread, kThreads> weave(const Cloth& cloth) {
    std::array<Thread, kThreads> threads{};
    for (std::size_t index = 0; index < threads.size(); ++index) {
        const float across = static_cast<float>(index) / kThreads;
        const float tear = 0.65F * noise(across * 9, cloth.seed) + 0.35F * noise(across * 31, cloth.seed + 1);
        // A fold brightens slowly and ends in a crease.
        const float fold = 1 - fraction(across * 6 + 1.4F * noise(across * 5, cloth.seed + 2));
        threads[index] = {.length = 1 - cloth.torn * progress(tear, 0.15F, 0.85F),
                          .shade = (0.2F + 0.8F * fold) * mix(1.05F, 0.4F, across)};
    }
    return threads;
}

}  // namespace

void stretch(const Canvas& canvas, Sprite part, Vec from, Vec to, float width, const Skin& skin) {
    constexpr float kOverlap = 0.06F;  // of the part, past each joint
    const Vec run = to - from;
    const auto height = static_cast<float>(part.h);
    canvas.warp(part.with(*skin.palette), from,
                {.pivot = {static_cast<float>(part.w) / 2, height * kOverlap},
                 .scale = {width / static_cast<float>(part.w), length(run) / (height * (1 - 2 * kOverlap))},
                 .turn = std::atan2(-run.x, run.y),
                 .flip = run.y < run.x,
                 .tint = skin.tint});
}

void draw_hand(const Canvas& canvas, const Hand& hand, const Skin& skin) {
    const Vec run = hand.toward * (0.9F * hand.size / std::max(length(hand.toward), 1e-3F));
    stretch(canvas, skin.near ? back_of_hand_near() : back_of_hand(), hand.wrist, hand.wrist + run,
            hand.size * 0.8F, skin);
    for (const Digit& digit : kDigits) draw_digit(canvas, hand, digit, skin);
}

void draw_own_arm(Frame& frame, const Hand& on_screen, Vec from_elbow, Color tint) {
    const Camera& camera = frame.effects.camera;
    const Canvas glow = glow_in_shot(frame);
    const Skin skin{.palette = &kWastedPalette, .tint = tint, .near = true};
    Hand hand = on_screen;
    hand.wrist = fine(under(frame, on_screen.wrist));
    hand.toward = rotated(on_screen.toward, -camera.tilt);
    hand.size *= kGlowScale / camera.zoom;
    const Vec along = rotated(from_elbow, -camera.tilt) * (hand.size / std::max(length(from_elbow), 1e-3F));
    stretch(glow, sleeved_forearm(), hand.wrist - along * 2.1F, hand.wrist, hand.size * 1.05F, skin);
    draw_hand(glow, hand, skin);
}

Sprite rows_of(Sprite sprite, int first, int last) {
    const int top = std::clamp(first, 0, sprite.h);
    return {sprite.w, std::clamp(last, top, sprite.h) - top, sprite.glyphs + std::ptrdiff_t{top} * sprite.w,
            sprite.palette};
}

void draw_cloth(const Canvas& canvas, const Cloth& cloth, float seconds) {
    const float height = cloth.hem.y - cloth.top.y;
    if (height < 1) return;
    const auto threads = weave(cloth);
    const auto tones = static_cast<float>(cloth.dye.size());
    const Rect shown = canvas.area();
    const int last = std::min(shown.bottom(), whole(cloth.hem.y));
    for (int y = std::max(shown.y, whole(cloth.top.y) + 1); y < last; ++y) {
        const float down = (static_cast<float>(y) - cloth.top.y) / height;
        const float middle = mix(cloth.top.x, cloth.hem.x, down) +
                             cloth.flutter * down * wobble(down * 3 - seconds * 2.2F, cloth.seed);
        const float shoulder = std::sqrt(progress(down, -0.01F, 0.1F));
        const float half = std::max(1.0F, mix(cloth.top_half, cloth.hem_half, down) * shoulder *
                                              (1 + 0.07F * wobble(down * 7, cloth.seed + 3)));
        const float drift = 3 * wobble(down * 4, cloth.seed + 4);
        const float light = tones * mix(0.7F, 1.0F, down);
        canvas.shade({nearest(middle - half), y, nearest(2 * half), 1}, [&](int x, int) {
            const float out = (static_cast<float>(x) - middle) / half;
            const int index = whole((out + 1) * kThreads / 2 + drift * (1 - out * out));
            const Thread& thread = threads[static_cast<std::size_t>(std::clamp(index, 0, kThreads - 1))];
            const float spare = (thread.length - down) * height;
            if (spare < 0) return Color{};
            if (cloth.singe.a != 0 && spare < 3 * scatter(index, cloth.seed)) return cloth.singe;
            return tinted(tone(cloth.dye, thread.shade * light + 0.5F * dither(x, y)), cloth.tint);
        });
    }
}

}  // namespace firelight::view
