#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/deaths/art.hpp"
#include "firelight/view/deaths/inferno.hpp"
#include "firelight/view/deaths/scenes.hpp"
#include "firelight/view/deaths/shielding_arm.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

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

float climbed(float now) { return ease(progress(now, kClimbsWalls - 0.3F, kSmokeLowers + 0.4F)); }
float smothered(float now) { return ease(progress(now, kBeamLands + 0.1F, kEnd)); }

// Fire runs out from the hearth along the boards, which blacken under it.
void draw_burning_floor(const Canvas& canvas, std::span<const int> rows, float now) {
    for (const int row : rows) {
        const float spread =
            135 * (now - kCrossesFloor) - 2.2F * std::abs(static_cast<float>(row) - kFire.y) + 40;
        if (spread <= 0) continue;
        canvas.faded(0.5F).ellipse({kFire.x, row - 4}, {spread * 0.75F, 5}, kVoid);
        const float height = mix(22, 30, progress(now, kCrossesFloor, kSmokeLowers)) * (1 - smothered(now));
        draw_fire_bank(canvas,
                       {.foot_row = row,
                        .height = height,
                        .began_at = kFire.x,
                        .spread = spread,
                        .gaps = mix(0.55F, 0.38F, progress(now, kClimbsWalls, kBeamCracks)),
                        .small_licks = true,
                        .seed = row},
                       now);
    }
}

// One half of the beam, from its broken end to the wall. Past the splinters its grain runs to and fro.
struct BeamHalf {
    Vec broken_end;  // on the glow layer
    int way;         // toward the wall
    float slope;     // rows down for each column to the right
    float scale;

    [[nodiscard]] float row_at(float x) const { return broken_end.y + slope * (x - broken_end.x); }
};

// A slice across the beam, at one column of the picture.
struct BeamSlice {
    float along = 0;    // from the broken end, in columns of the sprite
    float per_row = 0;  // rows of the sprite to one of the picture
    int top = 0;
    int bottom = 0;
};

// Each half has burnt away in its own places.
BeamSlice slice_of(const BeamHalf& half, int x, int sprite_rows) {
    const float along =
        (static_cast<float>(x) - half.broken_end.x) * static_cast<float>(half.way) / half.scale;
    const float scale = half.scale * mix(0.78F, 1.15F, noise(along / 30, half.way));
    const float thick = static_cast<float>(sprite_rows) * scale;
    const int top = whole(half.row_at(static_cast<float>(x)) - thick / 2);
    return {.along = along, .per_row = 1 / scale, .top = top, .bottom = top + whole(thick)};
}

void draw_beam_half(const Canvas& glow, const BeamHalf& half, Color tint) {
    constexpr int kSplinters = 14;  // columns of the sprite beyond the broken end
    constexpr int kSound = 72;      // and those with no splinters in them
    constexpr float kSlant = 0.9F;  // the break runs aslant, so one half ends under the other
    constexpr int kStrip = 32;      // columns drawn together, row by row
    const Sprite beam = charred_beam();
    const float slant = kSlant * static_cast<float>(half.way) / 2;
    const float grain = half.way > 0 ? 0.6F : 1.0F;
    const float past_the_end = -((kSplinters + 1) / grain + kSlant * static_cast<float>(beam.h));

    for (int left = glow.area().x; left < glow.area().right(); left += kStrip) {
        std::array<BeamSlice, kStrip> slices;
        int x = left;
        for (BeamSlice& slice : slices) slice = slice_of(half, x++, beam.h);
        if (std::max(slices.front().along, slices.back().along) < past_the_end) continue;

        const int top = std::ranges::min(slices, {}, &BeamSlice::top).top;
        const int bottom = std::ranges::max(slices, {}, &BeamSlice::bottom).bottom;
        glow.shade({left, top, kStrip, bottom - top}, [&](int at, int y) {
            const BeamSlice& slice = slices[static_cast<std::size_t>(at - left)];
            if (y < slice.top || y >= slice.bottom) return Color{};
            const auto row = static_cast<int>(static_cast<float>(y - slice.top) * slice.per_row);
            int column = beam.w - kSplinters -
                         whole((slice.along + slant * static_cast<float>(2 * row - beam.h)) * grain);
            if (column >= beam.w) return Color{};
            if (column < 0) column = kSound - std::abs(-column % (2 * kSound) - kSound);
            return tinted(beam.at(column, row), tint);
        });
    }
}

// The flames' own clock. At full speed a wall of them would flash, and more so once the camera closes in.
float slowed(float now) { return 0.7F * now - 0.35F * std::max(0.0F, now - kBeamCracks); }

// They are drawn first, so that the beam hides their feet.
void draw_flames_on(Frame& frame, const BeamHalf& half, float alight, float now) {
    constexpr int kFlames = 7;
    for (int index = 0; index < kFlames; ++index) {
        const int seed = 30 + (index + 1) * half.way;
        const float out = (static_cast<float>(index) + scatter(seed, 1)) * 34 * half.scale;
        const float x = half.broken_end.x + static_cast<float>(half.way) * (14 + out);
        const Vec base = Vec{x, half.row_at(x) - 4 * half.scale} * (1.0F / kGlowScale);
        if (!in_shot(frame).contains(whole(base.x), whole(base.y))) continue;
        const Vec size{mix(12, 24, scatter(seed, 2)), mix(8, 21, scatter(seed, 3)) * alight};
        draw_flame(frame, {.base = base, .size = size * half.scale, .lean = -0.25F, .seed = seed},
                   slowed(now));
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
    const float alight = progress(now, kSmokeLowers + 0.5F, kBeamCracks) * (1 - smothered(now));
    const BeamHalf hanging{broken + Vec{10 + 60 * fallen, 40 * fallen - 90 * sag}, 1,
                           -0.45F * sag - 0.25F * fallen, 1};
    const BeamHalf falling{mix(broken, fine(Vec{212, 112}), fallen), -1, sag + 0.14F * fallen,
                           mix(1.0F, 2.3F, fallen)};
    draw_flames_on(frame, hanging, alight, now);
    draw_beam_half(glow, hanging, faded(kVoid, smothered(now)));
    draw_flames_on(frame, falling, alight, now);
    draw_beam_half(glow, falling, faded(kVoid, 0.72F * smothered(now)));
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
    draw_backlit_arm(frame,
                     mix(Vec{60, 270}, {96, 136}, raised) + Vec{wobble(now * 17), wobble(now * 19, 1)});
}

void aim_at(Frame& frame, float now) {
    const float looks_up = ease(progress(now, kSmokeLowers, kBeamCracks + 0.2F));
    const float struck = ease_in(progress(now, kBeamFalls, kBeamLands));
    aim(frame, mix(mix(kRoom.centre(), {170, 50}, looks_up), {166, 96}, struck),
        1 + 0.45F * looks_up + 0.4F * struck);
    frame.effects.camera.tilt = -0.08F * struck;
    shake(frame, 4 * recoil(now - kBeamCracks, 0.35F) + 7 * recoil(now - kBeamLands, 0.5F), now);
}

// Back to front. Nothing is drawn where the smoke will hide it.
void draw_inferno(Frame& frame, const Sight& sight, const Stage& stage, float now) {
    const float out = smothered(now);
    const float smoke_row = 44 * progress(now, kClimbsWalls, kSmokeLowers) +
                            46 * ease(progress(now, kSmokeLowers, kBeamCracks)) + 150 * out;
    const Canvas shown = frame.lit(Mark::SelfLit).clipped(in_shot(frame));
    const Canvas below = shown.clipped({0, std::max(0, whole(smoke_row - kSmokeFringe)), kRoom.w, kRoom.h});
    draw_fire_bank(below,
                   {.foot_row = kFloorRow + 5,
                    .height = mix(16, 128, climbed(now)) * (1 - out),
                    .began_at = kPile.x + 30,
                    .spread = 190 * (now - 0.45F),
                    .heat = 0.8F,
                    .gaps = 0.2F,
                    .seed = 1},
                   slowed(now));
    draw_burning_floor(below, std::array{125, 138}, slowed(now));
    draw_room_front(frame, sight, stage);
    draw_burning_floor(below, std::array{153, 169}, slowed(now));
    draw_smoke_ceiling(shown, smoke_row, 1 - 0.72F * out, slowed(now));
    draw_fire_bank(shown,
                   {.foot_row = kRoom.h + 8,
                    .height = 50 * progress(now, kClimbsWalls, kBeamCracks) * (1 - out),
                    .began_at = kRoom.w,
                    .spread = 260 * (now - kClimbsWalls),
                    .seed = 2},
                   slowed(now));
}

}  // namespace

void draw_burn_scene(Frame& frame, const Sight& given, float now) {
    Sight sight = given;
    sight.moment.seconds -= 0.6F * now;  // the hearth slows too
    Stage stage = stage_of(sight);
    const float choked = 0.25F * progress(now, kSmokeLowers, kBeamCracks);
    stage.fire = mix(stage.fire, kBlazeLevel, progress(now, 0, 0.4F)) * (1 - choked) * (1 - smothered(now));
    stage.away = 0;
    draw_backdrop(frame, sight, stage);
    draw_furnishings(frame, sight, stage);
    aim_at(frame, now);
    draw_inferno(frame, sight, stage, now);
    if (now > kSmokeLowers) draw_beam(frame, now);
    draw_drifting_embers(glow_in_shot(frame), now);
    draw_shielding_arm(frame, now);

    // The room chars as the flames grow, so that they stand out from it.
    Light& key = frame.lighting.key;
    key.color = mix(key.color, rgb(0xff6a30), progress(now, 0, kClimbsWalls + 0.6F));
    dim_lights(frame, mix(1.0F, 0.55F, climbed(now)));
    darken_edges(frame, 0.4F * progress(now, kClimbsWalls, kBeamCracks) + 0.6F * smothered(now));
}

}  // namespace firelight::view::deaths
