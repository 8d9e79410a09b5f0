#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/anatomy.hpp"
#include "firelight/view/deaths/inferno.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/deaths/staging.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"

namespace firelight::view::deaths {
namespace {

constexpr float kCrossesFloor = beat(beats::Burn::kCrossesFloor);
constexpr float kClimbsWalls = beat(beats::Burn::kClimbsWalls);
constexpr float kSmokeLowers = beat(beats::Burn::kSmokeLowers);
constexpr float kBeamCracks = beat(beats::Burn::kBeamCracks);
constexpr float kBeamLands = beat(beats::Burn::kBeamLands);
constexpr float kEnd = beat(beats::Burn::kEnd);

constexpr float kBeamFalls = kBeamLands - 0.32F;
constexpr Vec kBreak{176, 22};  // where the tie beam gives

float smothered(float now) { return ease(progress(now, kBeamLands + 0.1F, kEnd)); }

// The boards blacken ahead of the flames, with embers in the seams.
void draw_scorched_floor(Frame& frame, float now) {
    const float reach = 20 + 150 * progress(now, kCrossesFloor, kSmokeLowers);
    frame.lit().faded(0.22F).ellipse(kFire, {reach * 1.2F, reach * 0.2F}, kVoid);
    constexpr int kPatches = 22;
    for (int patch = 0; patch < kPatches; ++patch) {
        const float depth = (static_cast<float>(patch) + 0.5F) / kPatches;
        const Vec base{kRoom.w * fraction(static_cast<float>(patch) * 0.618F),
                       mix(kFloorRow + 6, 166, depth)};
        const Vec from_fire = base - kFire;
        const float caught = kCrossesFloor + length({from_fire.x, from_fire.y * 3}) / 130 - 0.2F;
        const float size = ease_out(progress(now, caught, caught + 0.7F)) * (1 - smothered(now));
        if (size <= 0) continue;
        frame.lit().faded(0.7F).ellipse(base, Vec{15, 3.5F} * size, kVoid);
        const Flame flame{.base = base,
                          .size = Vec{mix(11, 20, scatter(patch, 1)), mix(12, 32, scatter(patch, 2))} * size,
                          .lean = -from_fire.x / 500,
                          .seed = patch + 10};
        draw_flame(frame, flame, now);
    }
}

// Half of the beam, from its broken end back along `toward_wall`.
void draw_beam_half(const Canvas& glow, Vec broken_end, float turn, float scale, bool flip, Color tint) {
    constexpr float kRepeat = 62;  // of the sprite's columns, the ones with no splinters
    constexpr float kSplinters = 14;
    const Sprite beam = charred_beam();
    const int pieces = 1 + whole(330 / (kRepeat * scale));
    for (int piece = pieces - 1; piece >= 0; --piece) {
        const Vec pivot{static_cast<float>(beam.w) - kSplinters + kRepeat * static_cast<float>(piece),
                        beam.h / 2};
        glow.warp(beam, broken_end,
                  {.pivot = pivot, .scale = {scale, scale}, .turn = turn, .flip = flip, .tint = tint});
    }
}

void draw_spark_burst(const Canvas& glow, Vec from, float age, float speed, int count) {
    if (age < 0) return;
    for (int spark = 0; spark < count; ++spark) {
        const float life = age / mix(0.4F, 1.1F, scatter(spark, 1));
        if (life >= 1) continue;
        const Vec flung = rotated({speed * scatter(spark, 2), 0}, 2 * kPi * scatter(spark, 3));
        const Vec start = from + Vec{speed * 0.15F * wobble(0, spark), 0};
        const auto after = [&](float seconds) { return start + (flung + Vec{0, 170 * seconds}) * seconds; };
        glow.line(after(age * 0.9F), after(age), tone(kFireRamp, 5.5F * (1 - life)));
    }
}

void draw_beam(Frame& frame, float now) {
    const Canvas glow = glow_in_shot(frame).dithered(progress(now, kSmokeLowers, kSmokeLowers + 0.7F));
    const float sag = 0.1F * overshoot(progress(now, kBeamCracks, kBeamCracks + 0.14F)) +
                      0.05F * in_jerks(progress(now, kBeamCracks + 0.25F, kBeamFalls), 2);
    const float fall = progress(now, kBeamFalls, kBeamLands);
    const float fallen = fall * fall - 0.05F * arch(progress(now, kBeamLands, kBeamLands + 0.2F));
    const Vec broken = fine(kBreak) + Vec{0, 300 * sag};
    const Color tint = faded(kVoid, 0.72F * smothered(now));
    draw_beam_half(glow, broken + Vec{6 + 60 * fallen, 40 * fallen}, -sag - 0.25F * fallen, 1, true,
                   faded(kVoid, smothered(now)));
    draw_beam_half(glow, mix(broken, fine(Vec{212, 112}), fallen), sag + 0.14F * fallen,
                   mix(1.0F, 2.6F, fallen), false, tint);
    draw_spark_burst(glow, broken, now - kBeamCracks, 130, 110);
    draw_spark_burst(glow, fine(Vec{170, 112}), now - kBeamLands, 420, 240);
}

void draw_drifting_embers(const Canvas& glow, float now) {
    const int count = whole(110 * progress(now, 0, kSmokeLowers) * (1 - 0.7F * smothered(now)));
    for (int ember = 0; ember < count; ++ember) {
        const float age = fraction(now * mix(0.2F, 0.5F, scatter(ember, 1)) + scatter(ember, 2));
        const Vec at{kRoom.w * scatter(ember, 3) + 16 * wobble(age * 5, ember), kRoom.h * (1 - age)};
        const Vec spot = fine(at);
        glow.fill({whole(spot.x), whole(spot.y), 1 + ember % 2, 2},
                  tone(kFireRamp, 5 * scatter(ember, 4) * (1 - 0.7F * smothered(now))));
    }
}

// Thrown up against the heat, and no use against the beam.
void draw_shielding_arm(Frame& frame, float now) {
    const float raised = ease_out(progress(now, kBeamCracks + 0.1F, kBeamCracks + 0.45F)) *
                         (1 - progress(now, kBeamLands - 0.05F, kBeamLands + 0.08F));
    if (raised <= 0) return;
    draw_own_arm(frame,
                 {.wrist = mix(Vec{60, 270}, {104, 142}, raised) + Vec{wobble(now * 17), wobble(now * 19, 1)},
                  .toward = {0.45F, -1},
                  .size = 40,
                  .fingers = 0.95F,
                  .spread = 0.9F,
                  .curl = 0.06F},
                 {0.8F, -1}, faded(rgb(0x1c0608), 0.72F));
}

}  // namespace

void draw_burn_scene(Frame& frame, const Sight& sight, float now) {
    const float out = smothered(now);
    Stage stage = stage_of(sight);
    stage.fire = mix(stage.fire, kBlazeLevel, progress(now, 0, 0.4F)) * (1 - out);
    stage.away = 0;
    draw_backdrop(frame, sight, stage);
    draw_furnishings(frame, sight, stage);

    const float climbed = ease(progress(now, kClimbsWalls - 0.3F, kSmokeLowers + 0.4F));
    const float burning = 1 - out;
    draw_fire_bank(
        frame, {kFloorRow + 4, mix(16, 128, climbed) * burning, kPile.x + 30, 190 * (now - 0.45F), 0.8F, 1},
        now);
    draw_scorched_floor(frame, now);
    draw_room_front(frame, sight, stage);
    const float lowered =
        34 * progress(now, kClimbsWalls, kSmokeLowers) + 52 * ease(progress(now, kSmokeLowers, kBeamCracks));
    draw_smoke_ceiling(frame, lowered + 150 * out, 1 - 0.72F * out, now);
    const float near = progress(now, kClimbsWalls, kBeamCracks);
    draw_fire_bank(frame, {kRoom.h + 6, 58 * near * burning, kRoom.w, 260 * (now - kClimbsWalls), 1, 2}, now);

    // The room chars as the flames grow, so that they stand out from it.
    frame.lighting.key.color =
        mix(frame.lighting.key.color, rgb(0xff6a30), progress(now, 0, kClimbsWalls + 0.6F));
    dim_lights(frame, mix(1.0F, 0.55F, climbed));

    const float looks_up = ease(progress(now, kSmokeLowers + 0.5F, kBeamCracks + 0.2F));
    const float struck = ease_in(progress(now, kBeamFalls, kBeamLands));
    aim(frame, mix(mix(kRoom.centre(), {170, 60}, looks_up), {166, 96}, struck),
        1 + 0.3F * looks_up + 0.4F * struck);
    frame.effects.camera.tilt = -0.1F * struck;
    shake(frame, 4 * recoil(now - kBeamCracks, 0.35F) + 12 * recoil(now - kBeamLands, 0.5F), now);
    if (now > kSmokeLowers) draw_beam(frame, now);
    draw_drifting_embers(glow_in_shot(frame), now);
    draw_shielding_arm(frame, now);
    darken_edges(frame, 0.4F * near + 0.6F * out);
}

}  // namespace firelight::view::deaths
