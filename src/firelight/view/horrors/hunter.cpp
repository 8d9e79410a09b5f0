#include "firelight/view/horrors/hunter.hpp"

#include <algorithm>

#include "firelight/view/horrors/art/art.hpp"

namespace firelight::view::horrors {
namespace {

constexpr Vec kHeadPivot{0, 62};
constexpr Vec kAntlerPivot{-10, 108};
constexpr float kWidestGrin = 98;
constexpr float kNarrowestGrin = 9;
constexpr float kToothPitch = 9.5F;
constexpr std::size_t kLipPoints = 17;
constexpr std::array kAmberEye{kCoal, kEmber, kAmber, kAmber, kFlame};
constexpr std::array kRedEye{kClot, kBlood, rgb(0xc81820), kGlare, rgb(0xff6a40)};

// The lips, in the head's own space. The grin opens from the middle along one fixed curve, so that its
// width alone tells the meter.
struct Mouth {
    float half_width;
    float depth;
    float drop;

    explicit Mouth(const Hunter& hunter)
        : half_width(mix(kNarrowestGrin, kWidestGrin, hunter.grin)),
          depth(mix(14, 23, hunter.grin)),
          drop(72 * hunter.gape) {}

    [[nodiscard]] float fullness(float x) const {
        return std::sqrt(clamp01(1 - x * x / (half_width * half_width)));
    }
    [[nodiscard]] static Vec upper(float x) { return {x, 34 - 38 * x * x / (kWidestGrin * kWidestGrin)}; }
    [[nodiscard]] Vec lower(float x) const {
        const float full = fullness(x);
        return upper(x) + Vec{0, depth * full + drop * full * full};
    }
};

// The shape between the lips, `share` as wide and grown by `margin`.
void fill_mouth(const Canvas& canvas, const Joint& head, const Mouth& mouth, float share, float margin,
                Color color) {
    std::array<Vec, 2 * kLipPoints> outline{};
    for (std::size_t i = 0; i < kLipPoints; ++i) {
        const float x = -mouth.half_width * std::cos(kPi * static_cast<float>(i) / (kLipPoints - 1));
        const Vec middle{0, (Mouth::upper(0).y + mouth.lower(0).y) / 2};
        outline[i] = head(mix(middle, Mouth::upper(x), share) - Vec{0, margin});
        outline[outline.size() - 1 - i] = head(mix(middle, mouth.lower(x), share) + Vec{0, margin});
    }
    canvas.polygon(outline, color);
}

void draw_tooth(const Canvas& canvas, const Hunter& hunter, Vec root, Vec reach, int seed) {
    const Joint& head = hunter.head;
    const Vec half{kToothPitch * 0.41F, -root.x * 0.03F};
    const Vec waist = root + reach * 0.45F;
    const Vec tip = root + reach + Vec{2.4F * scatter(seed, 1) - 1.2F, 0};
    const Color enamel = mix(kBone, kSap, 0.5F * scatter(seed, 2));
    const bool close = head.scale > 0.7F;
    canvas.polygon({head(root - half), head(root + half), head(waist + half * 0.75F), head(tip),
                    head(waist - half * 0.75F)},
                   close ? mix(enamel, kUmber, 0.62F) : enamel);
    if (close) {
        canvas.polygon({head(root - half * 0.7F + reach * 0.1F), head(root + half * 0.2F + reach * 0.14F),
                        head(tip), head(waist - half * 0.65F)},
                       mix(enamel, kSlate, 0.25F));
    }
    if (scatter(seed, 3) < hunter.gore * 0.75F) {
        canvas.polygon({head(waist + half * 0.8F - reach * (0.4F * scatter(seed, 4))), head(tip),
                        head(waist - half * 0.75F)},
                       scatter(seed, 5) < 0.5F ? kMeat : kBlood);
    }
}

void draw_teeth(const Canvas& canvas, const Hunter& hunter, const Mouth& mouth, bool upper) {
    const int each_side = whole(kWidestGrin / kToothPitch);
    for (int tooth = -each_side; tooth <= each_side; ++tooth) {
        const float x = (static_cast<float>(tooth) + (upper ? 0.5F : 0)) * kToothPitch;
        if (std::abs(x) > mouth.half_width - 2) continue;
        const int seed = tooth * 2 + (upper ? 1 : 0);
        const bool fang = whole(std::abs(x) / kToothPitch) == 3;
        const float bared = 1 + hunter.gape * (fang ? 0.9F : 0.5F * scatter(seed, 6));
        const float length = mouth.depth * mix(0.3F, 1, mouth.fullness(x)) * bared *
                             mix(0.62F, 0.9F, fang ? 1 : scatter(seed)) * (upper ? 1 : 0.8F);
        const Vec reach = Vec{-x * 0.003F, upper ? 1 : -1} * length;
        draw_tooth(canvas, hunter, upper ? Mouth::upper(x) : mouth.lower(x), reach, seed);
    }
}

void draw_gullet(const Canvas& canvas, const Hunter& hunter, const Mouth& mouth) {
    const Joint& head = hunter.head;
    fill_mouth(canvas, head, mouth, 0.8F, 0, kClot);
    fill_mouth(canvas, head, mouth, 0.6F, 0, mix(kClot, kVoid, 0.55F));
    fill_mouth(canvas, head, mouth, 0.42F, 0, kVoid);
    const Vec root = mouth.lower(0) - Vec{0, 0.36F * mouth.drop};
    const Vec tip = mouth.lower(0) - Vec{-3, 12};
    canvas.limb(head(root), head(tip), 10 * hunter.gape * head.scale, 17 * hunter.gape * head.scale, kBlood);
    canvas.line(head(root), head(tip), kClot);
    for (const float x : {-52.0F, -31.0F, 22.0F, 44.0F, 66.0F}) {
        const Vec sag = mix(Mouth::upper(x), mouth.lower(x), 0.6F) + Vec{x * 0.12F, 0};
        canvas.faded(0.5F).curve(head(Mouth::upper(x)), head(sag), head(mouth.lower(x * 0.9F)), 0.6F, 0.3F,
                                 kRose);
    }
}

void draw_grin(const Canvas& canvas, const Hunter& hunter) {
    const Mouth mouth(hunter);
    const Joint& head = hunter.head;

    // The seam where the rest of the mouth will open.
    for (float x = -kWidestGrin; x < kWidestGrin - 1; x += kWidestGrin / 8) {
        canvas.line(head(Mouth::upper(x)), head(Mouth::upper(x + kWidestGrin / 8)), mix(kClot, kBlood, 0.4F));
    }
    fill_mouth(canvas, head, mouth, 1, 2.6F,
               mix(kBlood, kMeat, progress(hunter.grin, 0.6F, 0.85F) - hunter.gape));
    fill_mouth(canvas, head, mouth, 1, 0, mix(kVoid, mix(kClot, kBlood, 0.3F), hunter.gape * 2));
    if (hunter.gape > 0.15F) draw_gullet(canvas, hunter, mouth);
    draw_teeth(canvas, hunter, mouth, false);
    draw_teeth(canvas, hunter, mouth, true);
}

// The lower jaw, and the mane that hangs from it.
void draw_ruff(const Canvas& canvas, const Hunter& hunter) {
    constexpr int kLocks = 11;
    const Joint& head = hunter.head;
    Hunter widest = hunter;
    widest.grin = 1;
    const Mouth jaw(widest);
    fill_mouth(canvas, head, jaw, 1, 5, kVoid);
    for (int lock = kLocks; lock >= -kLocks; --lock) {
        const float x = static_cast<float>(lock) * kWidestGrin / (kLocks + 0.5F);
        const Vec root = jaw.lower(x);
        const Vec tip = root + Vec{x * 0.1F, 14 + 16 * scatter(lock, 7)};
        canvas.polygon({head(root - Vec{8, 3}), head(root + Vec{8, -3}), head(tip)}, kVoid);
        canvas.line(head(root + Vec{0, 7}), head(tip), mix(kVoid, kDusk, hunter.lit * scatter(lock, 8)));
    }
}

}  // namespace

void draw_hunter(const Canvas& canvas, const Hunter& hunter) {
    if (hunter.body > 0) {
        const Canvas shape = canvas.faded(hunter.body);
        const Color shadow = faded(kVoid, 1 - hunter.lit);
        draw_ruff(shape, hunter);
        draw_halves(shape, hunter_half_head(), kHeadPivot, hunter.head, shadow);
        draw_halves(shape, hunter_antler(), kAntlerPivot, hunter.head, shadow);
    }
    if (hunter.grin > 0) draw_grin(canvas, hunter);

    std::array<Color, kAmberEye.size()> iris{};
    for (std::size_t i = 0; i < iris.size(); ++i) iris[i] = mix(kAmberEye[i], kRedEye[i], hunter.rage);
    draw_slit_eyes(canvas, hunter.head,
                   {.at = kHunterRightEye,
                    .radii = {15, 7},
                    .slant = -0.26F,
                    .open = hunter.eyes,
                    .gaze = hunter.gaze,
                    .pupil = mix(0.11F, 0.07F, hunter.rage)},
                   iris);
}

}  // namespace firelight::view::horrors
