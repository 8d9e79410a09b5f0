#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/art/art.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/later/deaths/snowfield.hpp"
#include "firelight/view/later/deaths/wanderer.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// Twenty steps from the door the white takes the cabin. You look about, choose, and walk toward two other
// lights.
namespace firelight::view::deaths {
namespace {

constexpr float kWhitens = beat(beats::Lost::kWhitens);
constexpr float kCabinGone = beat(beats::Lost::kCabinGone);
constexpr float kTurns = beat(beats::Lost::kTurns);
constexpr float kWalksOff = beat(beats::Lost::kWalksOff);
constexpr float kEnd = beat(beats::Lost::kEnd);

constexpr float kStops = kCabinGone + 0.3F;
constexpr float kStepSeconds = 0.42F;
constexpr Vec kSetsOut{112, 164};
constexpr Vec kStopsAt{152, 160};
constexpr Vec kVanishes{112, 138};
constexpr Color kWhiteOut = rgb(0xc4d4e2);

Wanderer wanderer_at(float now) {
    const float gone = progress(now, kWalksOff, kEnd);
    const float far = gone * (1.5F - 0.5F * gone);
    const Vec feet = mix(mix(kSetsOut, kStopsAt, progress(now, 0, kStops)), kVanishes, far);
    Facing facing = Facing::Right;
    if (now > kTurns - 0.25F) facing = Facing::Toward;
    if (now > kTurns + 0.05F) facing = Facing::Left;
    if (now > kTurns + 0.35F) facing = Facing::Right;
    if (now > kWalksOff) facing = Facing::Away;
    const float walked = std::min(now, kStops) + std::max(0.0F, now - kWalksOff);
    return {.feet = fine(feet),
            .scale = mix(2, 0.8F, far),
            .facing = facing,
            .stride = walked / (2 * kStepSeconds),
            .tint = faded(kWhiteOut, 0.1F * progress(now, 0, kCabinGone) + 0.9F * progress(gone, 0.3F, 1))};
}

// The snow fills them in behind you, so there is no way back.
void draw_tracks(const Canvas& glow, float now) {
    for (int step = 0; static_cast<float>(step) * kStepSeconds < now; ++step) {
        const float trodden = static_cast<float>(step) * kStepSeconds;
        if (trodden > kStops && trodden < kWalksOff) continue;
        const Wanderer you = wanderer_at(trodden);
        const float side = step % 2 == 0 ? -1 : 1;
        draw_footprint(glow, you.feet + Vec{2 * side, 0.7F * side} * you.scale, 0.8F * you.scale,
                       1 - progress(now - trodden, 0.8F, 2.4F));
    }
}

// The eyes come first, and might be the windows of a house.
void draw_waiting_hunter(Frame& frame, float now) {
    const Sprite hunter = hunter_looming();
    const float eyes = ease(progress(now, kTurns + 0.2F, kWalksOff + 0.4F));
    if (eyes <= 0) return;
    const Vec corner = kVanishes - Vec{hunter.w / 2, hunter.h - 14};
    const Canvas canvas = frame.lit(Mark::SelfLit);
    canvas.faded(0.62F * ease(progress(now, kWalksOff + 0.9F, kEnd - 0.8F))).blit(hunter, corner);
    for (const int side : {-1, 1}) {
        const Vec eye = corner + Vec{hunter.w / 2 + 9 * side, 62};
        canvas.haze(eye, Vec{11, 9} * mix(1, 0.45F, progress(now, kWalksOff + 1, kEnd - 1)),
                    faded(kEmber, 0.6F * eyes));
        canvas.ellipse(eye, {2, 1.2F}, faded(kAmber, eyes));
    }
}

}  // namespace

void draw_lost_scene(Frame& frame, float now) {
    const float whitened = ease(progress(now, kWhitens, kCabinGone));
    const float closer = ease(progress(now, 0.4F, kStops));
    const float left_behind = ease(progress(now, kTurns - 0.2F, kWalksOff + 0.9F));
    aim(frame, mix(mix({180, 110}, kStopsAt, closer), {130, 84}, left_behind),
        mix(mix(1.15F, 1.7F, closer), 1.05F, left_behind));
    draw_snowfield(frame,
                   {.air = mix(kSlate, kWhiteOut, whitened),
                    .thickness = mix(0.15F, 1, whitened * whitened),
                    .lamp = 1 - progress(now, kCabinGone - 0.7F, kCabinGone)},
                   now);
    draw_waiting_hunter(frame, now);

    const Canvas glow = glow_in_shot(frame);
    draw_tracks(glow, now);
    draw_wanderer(glow, wanderer_at(now), now);
    draw_driven_snow(glow, 420, kSnow, now);
    frame.effects.bloom = 0;
    frame.effects.vignettes.push_back({faded(kSnow, 0.8F * whitened), 0.5F});
    frame.effects.fade = faded(kVoid, ease(progress(now, kEnd - 0.55F, kEnd)));
}

}  // namespace firelight::view::deaths
