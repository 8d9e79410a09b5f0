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
// width alone tells the meter. It starts slowly, so that a half grin does not look complete.
struct Mouth {
    float half_width;
    float depth;
    float drop;

    explicit Mouth(const Hunter& hunter)
        : half_width(mix(kNarrowestGrin, kWidestGrin, hunter.grin * mix(0.7F, 1, hunter.grin))),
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
    const Vec half = Vec{kToothPitch, -root.x * 0.07F} * mix(0.33F, 0.46F, scatter(seed, 7));
    const Vec crook{(3 + 4 * hunter.gape) * (scatter(seed, 1) - 0.5F), 0};
    const Vec waist = root + reach * 0.45F - crook * 0.2F;
    const Vec tip = root + reach + crook;
    const Color enamel =
        mix(mix(kBone, kPine, 0.45F * scatter(seed, 2)), kIron, 0.35F * std::abs(root.x) / kWidestGrin);
    const bool close = head.scale > 0.7F;
    canvas.polygon({head(root - half), head(root + half), head(waist + half * 0.75F), head(tip),
                    head(waist - half * 0.75F)},
                   close ? mix(enamel, kBark, 0.72F) : enamel);
    if (close) {
        canvas.polygon({head(root - half * 0.7F + reach * 0.12F), head(root + half * 0.4F + reach * 0.2F),
                        head(tip), head(waist - half * 0.65F)},
                       mix(enamel, kUmber, 0.35F));
        canvas.line(head(waist - half * 0.35F - reach * 0.1F), head(mix(waist, tip, 0.7F)), enamel);
    }
    if (scatter(seed, 3) < hunter.gore * 0.6F) {
        canvas.polygon({head(waist + half * 0.8F - reach * (0.4F * scatter(seed, 4))), head(tip),
                        head(waist - half * 0.75F)},
                       kBlood);
    }
}

void draw_teeth(const Canvas& canvas, const Hunter& hunter, const Mouth& mouth, bool upper) {
    const int each_side = whole(kWidestGrin / kToothPitch);
    for (int tooth = -each_side; tooth <= each_side; ++tooth) {
        const float x = (static_cast<float>(tooth) + (upper ? 0.5F : 0)) * kToothPitch;
        if (std::abs(x) > mouth.half_width - 2) continue;
        const int seed = tooth * 2 + (upper ? 1 : 0);
        const bool fang = whole(std::abs(x) / kToothPitch) == 3;
        const float bared = 1 + hunter.gape * (fang ? 1.0F : 0.7F * scatter(seed, 6));
        const float length = mouth.depth * mix(0.3F, 1, mouth.fullness(x)) * bared *
                             mix(0.5F, 1.05F, fang ? 1 : scatter(seed)) * (upper ? 1 : 0.8F);
        const Vec reach = Vec{-x * 0.003F, upper ? 1 : -1} * length;
        draw_tooth(canvas, hunter, upper ? Mouth::upper(x) : mouth.lower(x), reach, seed);
    }
}

// A ribbed throat with a second row of teeth, a tongue, and strings of spit.
void draw_gullet(const Canvas& canvas, const Hunter& hunter, const Mouth& mouth) {
    const Joint& head = hunter.head;
    const Vec middle = mix(Mouth::upper(0), mouth.lower(0), 0.5F);
    fill_mouth(canvas.dithered(0.5F), head, mouth, 0.86F, 0, kInk);
    fill_mouth(canvas, head, mouth, 0.68F, 0, kVoid);
    for (int tooth = -6; tooth <= 6; ++tooth) {
        const float x = 12 * static_cast<float>(tooth);
        for (const Vec lip : {Mouth::upper(x), mouth.lower(x)}) {
            const Vec root = mix(middle, lip, 0.7F);
            const Vec tip = root + Vec{-x * 0.03F, (lip == Mouth::upper(x) ? 15 : -12) * hunter.gape *
                                                       mix(0.6F, 1.2F, scatter(tooth, 9))};
            canvas.polygon({head(root - Vec{2.6F, 0}), head(root + Vec{2.6F, 0}), head(tip)}, kUmber);
        }
    }
    const Vec root = mouth.lower(0) - Vec{0, 0.4F * mouth.drop};
    const Vec tip = mouth.lower(0) - Vec{-3, 13};
    const float girth = hunter.gape * head.scale;
    canvas.limb(head(root), head(tip), 7 * girth, 15 * girth, kClot);
    canvas.limb(head(mix(root, tip, 0.4F)), head(tip), 5 * girth, 11 * girth, kBlood);
    canvas.line(head(root), head(tip), kInk);
    for (const float x : {-52.0F, -31.0F, 22.0F, 60.0F}) {
        const Vec sag = head(mix(Mouth::upper(x), mouth.lower(x), 0.6F));
        canvas.line(head(Mouth::upper(x)), sag, faded(kFrost, 0.45F));
        canvas.line(sag, head(mouth.lower(x * 0.9F)), faded(kFrost, 0.25F));
    }
}

// Fur hangs over the upper lip, and breaks its line.
void draw_whiskers(const Canvas& canvas, const Hunter& hunter, const Mouth& mouth) {
    for (int lock = -19; lock <= 19; ++lock) {
        const float x = 5 * static_cast<float>(lock) + 3 * scatter(lock, 10);
        if (std::abs(x) < 16 || std::abs(x) > mouth.half_width) continue;
        const Vec root = Mouth::upper(x) - Vec{0, 4};
        const Vec tip = root + Vec{x * 0.05F, 3 + 6 * scatter(lock, 11)};
        canvas.polygon({hunter.head(root - Vec{3, 0}), hunter.head(root + Vec{3, 0}), hunter.head(tip)},
                       kVoid);
    }
}

void draw_grin(const Canvas& canvas, const Hunter& hunter) {
    const Mouth mouth(hunter);
    const Joint& head = hunter.head;

    // The seam where the rest of the mouth will open.
    for (float x = -kWidestGrin; x < kWidestGrin - 1; x += kWidestGrin / 8) {
        canvas.line(head(Mouth::upper(x)), head(Mouth::upper(x + kWidestGrin / 8)), kBlood);
    }
    fill_mouth(canvas, head, mouth, 1, 2.6F,
               mix(kClot, kBlood, 0.6F + hunter.grin * 0.4F - hunter.gape * 0.5F));
    fill_mouth(canvas, head, mouth, 1, 0, mix(kVoid, kClot, hunter.gape * 3));
    if (hunter.gape > 0.15F) draw_gullet(canvas, hunter, mouth);
    draw_teeth(canvas, hunter, mouth, false);
    draw_teeth(canvas, hunter, mouth, true);
    if (hunter.gape > 0) draw_whiskers(canvas, hunter, mouth);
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
    draw_eyes(canvas, hunter.head,
              {.at = kHunterRightEye,
               .radii = {13, 6.6F},
               .slant = -0.3F,
               .open = hunter.eyes,
               .gaze = hunter.gaze,
               .pupil = mix(0.17F, 0.11F, hunter.rage),
               .slit = false},
              iris);
}

}  // namespace firelight::view::horrors
