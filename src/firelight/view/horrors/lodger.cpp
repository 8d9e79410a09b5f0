#include "firelight/view/horrors/lodger.hpp"

#include <algorithm>

#include "firelight/view/horrors/art/art.hpp"
#include "firelight/view/horrors/watchers.hpp"

namespace firelight::view::horrors {
namespace {

// Seconds from the first flame.
constexpr float kSeen = 0.3F;
constexpr float kFacing = 0.6F;
constexpr float kFlees = 1.15F;
constexpr float kGone = 1.5F;

// The column that it hangs at, and which way its head turns.
struct Roost {
    float column;
    float side;
};
constexpr std::array kRoosts{Roost{141, 1}, Roost{201, -1}};

// Places in the lurker's sprite, from the middle of its crown.
constexpr Vec kEyes{0, 40};
constexpr Vec kNeck{0, 44};
constexpr Vec kGrip{0, 166};
constexpr float kShoulderRow = 30;

constexpr Vec kReach{48, 132};  // from its grip, in the glow layer
constexpr float kBuild = 0.7F;
constexpr float kHeadBuild = 0.8F;

// The sprite's six tones by firelight, and the two ends of them by moonlight.
constexpr std::array kFirelit{rgb(0x0a070d), rgb(0x30211f), rgb(0x4c3c30),
                              rgb(0x75664a), rgb(0xa89868), rgb(0xd0c49c)};
constexpr Color kAsleep = faded(rgb(0x0a0d18), 0.86F);
constexpr Color kMoonlit = rgb(0x222c46);
constexpr int kRim = 2;
constexpr int kNoFlesh = -1;

int tone_at(Vec own) {
    const Sprite half = half_lurker();
    const int x = whole(std::abs(own.x));
    const int y = whole(own.y);
    if (x >= half.w || y < 0 || y >= half.h) return kNoFlesh;
    return std::max(half.glyph(x, y) - '0', kNoFlesh);
}

// The sprite is one piece; this is the outline of its skull, tapering to the chin.
bool in_skull(Vec own) {
    return own.y > 10 && own.y < 94 && std::abs(own.x) < std::min(22.0F, 34.5F - 0.3F * own.y) &&
           length(own - Vec{0, std::max(own.y, 32.0F)}) < 22;
}

// From the glow layer to a joint's own space.
auto into(const Joint& joint, Vec pivot) {
    const Vec across = rotated({1 / joint.scale, 0}, joint.turn);
    return [=](Vec at) {
        return pivot + Vec{dot(at - joint.at, across), dot(at - joint.at, {-across.y, across.x})};
    };
}

// Asleep it is the colour of the wall's shadows. `lit` turns that to flesh, rimmed toward the fire.
void draw_flesh(const Canvas& canvas, const Joint& body, const Joint& head, float lit) {
    const auto into_body = into(body, kGrip);
    const auto into_head = into(head, kEyes);
    const Vec fireward{body.at.x < fine(kFire).x ? 1 : -1, 1};
    const auto tone_of = [&](Vec at) {
        if (const Vec own = into_head(at); in_skull(own))
            return std::max(tone_at(own), in_skull(into_head(at + fireward)) ? 0 : kRim);
        const Vec own = into_body(at);
        const int tone = own.y < kShoulderRow ? kNoFlesh : tone_at(own);
        if (tone == kNoFlesh) return kNoFlesh;
        if (in_skull(own)) return 0;  // where the head was, before it turned
        return tone_at(into_body(at + fireward)) == kNoFlesh ? kRim : tone;
    };

    std::array<Color, kFirelit.size()> colors{};
    for (std::size_t tone = 0; tone < colors.size(); ++tone)
        colors.at(tone) = mix(mix(kAsleep, kMoonlit, static_cast<float>(tone) / 5), kFirelit.at(tone), lit);
    canvas.shade(box_around(body.at - Vec{kReach.x, 0}, body.at + kReach), [&](int x, int y) {
        const int tone = tone_of(Vec{x, y} + Vec{0.5F, 0.5F});
        if (tone == kNoFlesh) return Color{};
        const float out_of_the_roof = progress(static_cast<float>(y - fine(kTieBeam).bottom()), -3, 9);
        return faded(colors.at(static_cast<std::size_t>(tone)), out_of_the_roof);
    });
}

}  // namespace

void draw_lodger(Frame& frame, const Sight& sight) {
    const Percept& percept = sight.percept;
    if (percept.night > 1) return;  // later, it would be taken for a goblin
    if (percept.phase != Phase::Unlit && percept.phase != Phase::Night) return;
    const float ahead = percept.phase == Phase::Unlit ? 0 : sight.moment.tick_fraction;
    const float now = (static_cast<float>(percept.time) + ahead) / core::kTicksPerSecond;
    if (now >= kGone) return;

    const Roost& roost = kRoosts.at(percept.whim % kRoosts.size());
    const float lit = ease(progress(now, 0, kSeen));
    const float facing = ease(progress(now, kSeen - 0.05F, kFacing));
    const float fled = progress(now, kFlees, kGone);
    const float rise = 150 * fled * (1.5F * fled - 0.5F);  // it dips, then springs

    const Vec grip = fine(Vec{roost.column, kTieBeam.bottom()});
    const Joint body{grip - Vec{0, rise}, kBuild, kPi};
    const Joint head{body(kNeck - kGrip), kHeadBuild,
                     kPi + roost.side * (mix(0.25F, 3, facing) - 0.25F * progress(now, kFacing, kFlees))};
    const Canvas canvas = frame.glow().clipped(fine(Rect{0, kTieBeam.bottom(), kRoom.w, kFloorRow}));
    draw_flesh(canvas, body, head, lit * (1 - 0.6F * fled));

    Eye eye = kWatcherEye;
    eye.at.x = 11.5F;
    eye.radii = {8, 3.8F};
    eye.open = progress(now, kFacing - 0.15F, kFacing);
    draw_eyes(canvas, head, eye, kWatcherIris);
}

}  // namespace firelight::view::horrors
