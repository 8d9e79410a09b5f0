#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/charred.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/later/scares/lunge.hpp"
#include "firelight/view/room/flame.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// You let her die, and now you have let her in. She comes over the step in three jerks and catches light.
namespace firelight::view::deaths {
namespace {

constexpr float kDoorOpen = beat(beats::Ash::kDoorOpen);
constexpr auto kJerks = beats::Ash::kJerks;
constexpr float kKindles = beat(beats::Ash::kKindles);
constexpr float kAdvances = beat(beats::Ash::kAdvances);
constexpr float kLunges = beat(beats::Ash::kLunges);
constexpr float kEnd = beat(beats::Ash::kEnd);

constexpr float kLooms = kAdvances + 0.7F;
constexpr Vec kJerkStep{-7, 4};
constexpr std::array<float, kJerks.size()> kHeadTurns{-0.6F, 0.5F, -0.95F};
constexpr Vec kKindlesAt = kThreshold + kJerkStep * kJerks.size();

float kindled_at(float now) { return ease(progress(now, kKindles, kAdvances - 0.3F)); }
float nearer_at(float now) { return ease_out(progress(now, kAdvances - 0.05F, kAdvances + 0.3F)); }
float looming_at(float now) { return ease_out(progress(now, kLooms - 0.1F, kLooms + 0.1F)); }

Wraith wraith_at(float now) {
    Wraith wraith = ash_on_the_step();
    for (std::size_t jerk = 0; jerk < kJerks.size(); ++jerk) {
        const float pulled = overshoot(progress(now - beat(kJerks.at(jerk)), 0, 0.12F));
        wraith.head = wraith.head + fine(kJerkStep - Vec{0, 2}) * pulled;
        wraith.height += 4 * pulled;
        wraith.size += 0.015F * pulled;
        wraith.turn = mix(wraith.turn, kHeadTurns.at(jerk), pulled);
    }
    const float grown = kindled_at(now);
    const float nearer = nearer_at(now);
    const float looming = looming_at(now);
    const float hem = mix(wraith.head.y + wraith.height, 340, nearer) + 90 * looming;
    wraith.head = mix(mix(mix(wraith.head, fine(kKindlesAt - Vec{4, 80}), grown), {408, 104}, nearer),
                      {392, 128}, looming);
    wraith.head.y += 1.5F * wave(now, 0.7F);
    wraith.height = hem - wraith.head.y;
    wraith.size = mix(mix(mix(wraith.size, 0.44F, grown), 0.66F, nearer), 1, looming);
    wraith.turn = mix(mix(wraith.turn, -0.2F, grown), 0.25F, nearer) * (1 - 0.6F * looming);
    wraith.reach += 0.3F * grown + 0.55F * nearer;
    wraith.hunch = 0.6F * nearer;
    wraith.span = mix(wraith.span, 1.1F, grown);
    wraith.drape = mix(wraith.drape, 0.7F, grown);
    return wraith;
}

// Wood blackens outward from her, behind a crawling line of embers.
void draw_scorch(Frame& frame, float reach) {
    constexpr Vec kHeart = kKindlesAt - Vec{0, 24};
    if (reach <= 0) return;
    const Rect box = overlap(
        overlap(box_around(kHeart - Vec{reach, reach}, kHeart + Vec{reach, reach}), in_shot(frame)), kRoom);
    const Canvas glow = frame.glow();
    for (int y = box.y; y < box.bottom(); ++y) {
        NoiseRow lobes(static_cast<float>(y) / 13, 5);
        NoiseRow grain(static_cast<float>(y) / 2, 6);
        frame.lit().shade({box.x, y, box.w, 1}, [&](int x, int) {
            const Vec at{x, y};
            const float burned =
                reach - length(at - kHeart) - 22 * lobes.at(at.x / 15) - 7 * grain.at(at.x / 7);
            if (burned < 0 || kDoorway.contains(x, y)) return Color{};
            if (burned < 2) glow.fill(fine(Rect{x, y, 1, 1}), burned < 0.6F ? kCoal : kClot);
            return faded(kVoid, 0.62F);
        });
    }
}

void draw_burning_footprints(Frame& frame, float now) {
    for (std::size_t jerk = 0; jerk < kJerks.size(); ++jerk) {
        const float alight = progress(now - beat(kJerks.at(jerk)), 0.1F, 0.5F);
        const Vec at =
            kThreshold + kJerkStep * (static_cast<float>(jerk) + 0.3F) + Vec{4, jerk % 2 == 0 ? 2 : 0};
        frame.lit().haze(at, {8, 3}, faded(kVoid, alight));
        draw_flame(
            frame,
            {.base = at, .size = Vec{5, 6 + 9 * kindled_at(now)} * alight, .seed = static_cast<int>(jerk)},
            now);
    }
}

// She burns from behind, so that she stands black against her own fire.
void draw_pyre(Frame& frame, const Wraith& wraith, float kindled, float now) {
    if (kindled <= 0) return;
    for (const int tongue : {-2, 2, -1, 1, 0}) {
        const auto out = static_cast<float>(tongue);
        const Vec base = wraith.head + Vec{out * 34, 62 + 5 * out * out} * wraith.size;
        draw_flame(frame,
                   {.base = base * (1.0F / kGlowScale),
                    .size = Vec{27, (104 - 24 * std::abs(out)) * kindled} * wraith.size,
                    .lean = 0.15F * out,
                    .seed = 10 + tongue},
                   now);
    }
}

void aim_at(Frame& frame, float now) {
    const float close = ease(progress(now, 0, beat(kJerks.front())));
    const float wide = kindled_at(now);
    const float looming = looming_at(now);
    const Vec focus = mix(mix(kRoom.centre(), kThreshold - Vec{10, 20}, std::sqrt(close)), {210, 80}, wide);
    aim(frame, mix(focus, {196, 68}, looming),
        mix(mix(mix(1, 2.3F, close), 1.45F, wide), 2.3F, looming) + 0.3F * progress(now, kLooms, kLunges));
    for (const double jerk : kJerks) shake(frame, 3 * recoil(now - beat(jerk), 0.2F), now);
    for (const float thump : {kAdvances, kLooms}) shake(frame, 4 * recoil(now - thump, 0.3F), now);
}

}  // namespace

void draw_ash_scene(Frame& frame, const Sight& sight, float now) {
    if (now >= kLunges) {
        scares::draw_lunge(frame, scares::ash_close_up(), progress(now, kLunges, kEnd));
        frame.effects.fade = faded(kVoid, progress(now, kEnd - 0.1F, kEnd));
        return;
    }
    const float kindled = kindled_at(now);
    const Percept percept = without_stranger(sight.percept);
    const Sight alone = seeing(percept, sight);
    Stage stage = stage_of(alone);
    stage.door_open = ease(progress(now, 0, kDoorOpen));
    stage.door_jolt = 0;
    stage.flame_lean = progress(now, beat(kJerks.front()), kKindles);  // it knows her
    stage.fire *= 1 - kindled;
    stage.away = 0;

    const Wraith wraith = wraith_at(now);
    const bool on_the_step = now < beat(kJerks.front());
    aim_at(frame, now);
    draw_backdrop(frame, alone, stage);
    frame.add_light({wraith.head * (1.0F / kGlowScale) + Vec{0, 20}, mix(24, 84, kindled),
                     mix(kGlare, kEmber, kindled), stage.door_open * mix(0.7F, 1.9F, kindled)});
    if (on_the_step) draw_charred(frame.glow().clipped(fine(kDoorway)), wraith, 0, now);
    draw_indoors(frame, alone, stage);
    draw_scorch(frame, now < kKindles ? 0 : 20 + 90 * progress(now, kKindles, kLunges));
    draw_burning_footprints(frame, now);

    const Canvas glow = glow_in_shot(frame);
    draw_pyre(frame, wraith, kindled, now);
    if (!on_the_step) draw_charred(glow, wraith, kindled, now);
    draw_shed_ash(glow, wraith, whole(26 * stage.door_open + 200 * kindled),
                  mix(Vec{-50, 16}, {-30, -110}, kindled), now);
    frame.effects.bloom = 0.7F;
    darken_edges(frame, 0.5F * progress(now, 0, 1));
}

}  // namespace firelight::view::deaths
