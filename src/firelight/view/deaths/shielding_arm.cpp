#include "firelight/view/deaths/shielding_arm.hpp"

#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view::deaths {
namespace {

constexpr float kLean = 0.42F;

// A tapered, bent length of flesh, in screen pixels from the wrist of an upright hand.
struct Flesh {
    Vec from;
    Vec bend;
    Vec to;
    float from_radius;
    float to_radius;
};

constexpr std::array kFingers{
    Flesh{{-14, -29}, {-24, -42}, {-24, -53}, 4.7F, 3.2F},
    Flesh{{-6, -34}, {-12, -54}, {-9, -66}, 5.1F, 3.5F}, Flesh{{3, -36}, {4, -58}, {9, -70}, 5.3F, 3.6F},
    Flesh{{12, -33}, {19, -52}, {26, -60}, 5.3F, 3.6F}, Flesh{{16, -13}, {27, -17}, {34, -28}, 6.4F, 4}};

constexpr std::array kPalm{
    Flesh{{-7, 22}, {-2, 9}, {0, 0}, 12.5F, 10.5F}, Flesh{{-3, -4}, {-11, -16}, {-12, -28}, 8.5F, 6.5F},
    Flesh{{0, -6}, {0, -18}, {-1, -29}, 10, 11}, Flesh{{3, -6}, {10, -18}, {10, -31}, 9, 7},
    Flesh{{2, -2}, {11, -9}, {17, -14}, 9.5F, 7}};

// Each coat lies inside the last, and away from the flames on the right.
struct Coat {
    float inset;
    Color color;
};

constexpr std::array kCoats{Coat{0, rgb(0xffa848)},    Coat{0.5F, rgb(0xc8482a)}, Coat{1.1F, rgb(0x8c382e)},
                            Coat{2.1F, rgb(0x65302c)}, Coat{4.4F, rgb(0x4c2528)}, Coat{7.5F, rgb(0x3f1f25)}};
constexpr Color kCrease = rgb(0x30121c);
constexpr Color kSheen = rgb(0x84483a);
constexpr Color kNail = rgb(0x9c6450);

struct Painter {
    Canvas glow;
    Vec wrist;
    float scale;
    float turn;

    [[nodiscard]] Vec at(Vec on_hand) const { return wrist + rotated(on_hand * scale, turn); }

    void lay(const Flesh& flesh, const Coat& coat) const {
        if (coat.inset >= flesh.to_radius) return;
        const Vec away = Vec{-0.7F, 0.3F} * coat.inset;
        glow.curve(at(flesh.from + away), at(flesh.bend + away), at(flesh.to + away),
                   (flesh.from_radius - coat.inset) * scale, (flesh.to_radius - coat.inset) * scale,
                   coat.color);
    }

    // Its tendon, knuckle, wrinkles and nail.
    void mark(const Flesh& finger) const {
        const auto along = [&](float share) {
            return mix(mix(finger.from, finger.bend, share), mix(finger.bend, finger.to, share), share);
        };
        glow.faded(0.3F).limb(at(finger.from * 0.4F), at(finger.from), 0.3F, scale, kSheen);
        glow.ellipse(at(finger.from), Vec{2, 1.6F} * scale, faded(kSheen, 0.7F));
        for (const float share : {0.38F, 0.44F, 0.7F}) {
            const Vec run = along(share + 0.1F) - along(share);
            const Vec across = rotated(run, kPi / 2) * (1.8F / length(run));
            glow.line(at(along(share) - across), at(along(share) + across), faded(kCrease, 0.7F));
        }
        glow.limb(at(along(0.94F)), at(finger.to), 1.7F * scale, 1.8F * scale, kNail);
    }

    void sleeve() const {
        constexpr int kRibs = 13;
        const Sprite wool = rows_of(sleeved_forearm(), 0, sleeved_forearm().h * 3 / 5);
        const auto pull_on = [&](Vec shift, Color tint) {
            stretch(glow, wool, at(Vec{-22, 66} + shift), at(Vec{-7, 21} + shift), 40 * scale,
                    {.palette = &kWastedPalette, .tint = tint});
        };
        pull_on({1.2F, 0}, kEmber);
        pull_on({-0.6F, 0}, kCoal);
        pull_on({}, faded(kBark, 0.75F));
        for (int rib = 0; rib < kRibs; ++rib) {
            const float across = static_cast<float>(rib) / (kRibs - 1);
            const Vec lip = mix(Vec{-18, 9}, {9, 17}, across) + Vec{0, 3 * arch(across) + scatter(rib)};
            const Vec root = mix(Vec{-24, 20}, {7, 29}, across) + Vec{0, 2 * arch(across)};
            glow.limb(at(root), at(lip + Vec{0.4F, -0.6F}), 1.6F * scale, 1.5F * scale,
                      mix(kUmber, kCoal, across));
            glow.limb(at(root), at(lip), 1.6F * scale, 1.4F * scale, rib % 2 == 0 ? kInk : kBark);
        }
    }
};

}  // namespace

void draw_backlit_arm(Frame& frame, Vec wrist) {
    const Camera& camera = frame.effects.camera;
    const Painter painter{glow_in_shot(frame), fine(under(frame, wrist)), kGlowScale / camera.zoom,
                          kLean - camera.tilt};

    for (const Coat& coat : kCoats) {
        for (const Flesh& flesh : kPalm) painter.lay(flesh, coat);
        for (const Flesh& finger : kFingers) painter.lay(finger, coat);
    }
    for (const Flesh& finger : kFingers) painter.mark(finger);
    painter.sleeve();
}

}  // namespace firelight::view::deaths
