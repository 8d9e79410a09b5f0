#include "firelight/view/deaths/deaths.hpp"
#include "firelight/view/deaths/mimic_body.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/salt.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// The game goes on meanwhile, so the camera stays still and nothing is drawn far from the door.
namespace firelight::view {
namespace deaths {
namespace {

// Seconds from the door's opening.
constexpr float kShows = 0.12F;
constexpr float kReaches = 0.4F;
constexpr float kTouches = 0.7F;
constexpr float kFlees = 1.45F;
constexpr float kGone = 1.95F;
constexpr float kSaltGone = 2.4F;

constexpr Vec kLineStart{kDoorway.x - 3, kFloorRow + 4};
constexpr int kLineLength = kDoorway.w + 10;
constexpr Vec kTouched = kLineStart + Vec{9, 0};
constexpr Color kSaltLight = rgb(0x78b4ff);

constexpr Posture kReaching{.hips = {3, -27},
                            .collar = {-4, -46},
                            .head = {-9, -39},
                            .head_turn = -0.5F,
                            .curl = 0.1F,
                            .left = {{-22, -27}, {-14, -9}, {-13, -4}, {-10, -18}, {-6, 0}},
                            .right = {{11, -32}, {16, -43}, {20, -45}, {12, -17}, {7, 0}}};

// Flung wide, so that each limb stands clear of the trunk.
constexpr Posture kScalded{.hips = {-1, -22},
                           .collar = {3, -43},
                           .head = {3, -52},
                           .head_turn = 0.3F,
                           .curl = 0.55F,
                           .left = {{-20, -37}, {-19, -50}, {-15, -54}, {-13, -18}, {-9, -4}},
                           .right = {{24, -43}, {21, -56}, {17, -60}, {9, -13}, {8, 0}}};

// clang-format off
constexpr Palette kSaltLitHide = kHidePalette.with({
    {'1', kNight}, {'2', kDusk}, {'3', kSlate}, {'4', rgb(0x7590b0)}, {'5', rgb(0x9fb6cc)}, {'6', rgb(0xbfd0de)},
    {'7', kSnow},
});
// clang-format on

void draw_creature(Frame& frame, const Stage& stage, Person voice, float now) {
    const float scalded = overshoot(progress(now, kTouches, kTouches + 0.16F));
    const float fled = ease_in(progress(now, kFlees - 0.15F, kGone));
    const Posture reaching = between(kFolded, kReaching, ease(progress(now, kReaches, kTouches)));
    Mimic mimic{.feet = kThreshold + Vec{-4 * fled + 0.8F * scalded * wobble(now * 28), -20 * fled},
                .size = mix(1.0F, 0.35F, fled),
                .posture = between(reaching, kScalded, scalded),
                .voice = voice,
                .seam = scalded,
                .gape = scalded * (0.8F + 0.15F * wobble(now * 22)),
                .tint = gloom(stage, std::max(1 - progress(now, kShows, kReaches), fled * 2)),
                .hide = &kSaltLitHide,
                .cloaked = now < kTouches};

    mimic.posture.head_turn += 0.25F * scalded * wobble(now * 11, 4);

    // It is behind the leaf until the door has swung, and behind the posts once it flees.
    const bool inside = now > kReaches - 0.1F && now < kFlees + 0.2F;
    const int gap = nearest(stage.door_open * stage.door_open * (kDoorway.w - 5));
    const Rect seen = inside ? kRoom : Rect{kDoorway.x, kDoorway.y, gap, kDoorway.h};
    const Canvas glow = frame.glow().clipped(fine(seen)).dithered(3 * (1 - fled));
    const float glare = progress(now, kTouches, kTouches + 0.1F) * (1 - progress(now, kFlees, kGone));
    frame.glow().fill(fine(Rect{kDoorway.x, kDoorway.y, gap, kDoorway.h}), faded(kVoid, 0.85F * glare));
    draw_mimic_body(glow, mimic, now);
    draw_mimic_head(glow, head_of(mimic), now);
    if (now < kTouches) draw_mimic_hat(glow, head_of(mimic));
}

// Blue fire runs both ways from the touch, and leaves no salt behind it.
void draw_hissing_line(Frame& frame, float now) {
    constexpr int kFlames = 6;
    const float spent = progress(now, kTouches + 0.3F, kSaltGone - 0.4F);

    for (int seed = 0; seed < kFlames; ++seed) {
        const Vec base = kLineStart + Vec{(static_cast<float>(seed) + 0.5F) * kLineLength / kFlames, -3};
        const float lit = kTouches + std::abs(base.x - kTouched.x) / 160;
        const float burning = progress(now, lit, lit + 0.1F) * (1 - progress(now, lit + 0.3F, lit + 1.3F));
        const Flame flame{
            .base = base, .size = {7, burning * mix(5, 12, scatter(seed))}, .blue = 1, .seed = seed};
        draw_flame(frame, flame, now * 1.6F);
        draw_sparks(frame, flame, whole(burning * 5), now * 2);
    }
    const float flare = progress(now, kTouches, kTouches + 0.1F) * (1 - spent);
    draw_salt_line(frame.lit(Mark::SelfLit).dithered(3 * flare), kLineStart, kLineLength);
    frame.add_light({kThreshold, 44, kSaltLight, 1.3F * flare});
}

}  // namespace
}  // namespace deaths

void draw_hissing_salt(Frame& frame, float since_opened) {
    if (since_opened < deaths::kSaltGone) deaths::draw_hissing_line(frame, since_opened);
}

void draw_mimic_at_salt(Frame& frame, const Sight& sight, const Stage& stage) {
    const auto& spent = sight.memory.last(EventKind::DoorSaltSpent);
    const float now = sight.since(EventKind::DoorSaltSpent);
    if (!spent || now < 0 || now >= deaths::kSaltGone) return;
    if (now < deaths::kGone) deaths::draw_creature(frame, stage, spent->event.who, now);
    deaths::draw_hissing_line(frame, now);
}

}  // namespace firelight::view
