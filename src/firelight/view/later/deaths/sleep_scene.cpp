#include <algorithm>

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/deaths/art/art.hpp"
#include "firelight/view/later/deaths/hinged.hpp"
#include "firelight/view/later/deaths/scenes.hpp"
#include "firelight/view/room/room.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"
#include "firelight/view/stagecraft/staging.hpp"

// Your eyes will not stay open, and something crosses the room while they are shut. It never moves while
// you look.
namespace firelight::view::deaths {
namespace {

constexpr auto kBlinks = beats::Sleep::kBlinks;
constexpr float kShut = beat(beats::Sleep::kShut);
constexpr float kEnd = beat(beats::Sleep::kEnd);

constexpr Color kLid = rgb(0x080308);
constexpr Vec kBedside{166, 88};
constexpr Vec kLeansAt = fine(kBedside) + Vec{-4, 24};

// What you see after each blink.
struct Glimpse {
    Vec focus;
    float zoom;
    float tilt;
    float fire;  // its share of what it was
    float open;  // as far as the lids will lift
};

constexpr std::array<Glimpse, kBlinks.size() + 1> kGlimpses{
    Glimpse{{160, 90}, 1.06F, 0, 1, 1}, Glimpse{{196, 92}, 1.25F, 0.03F, 0.85F, 0.95F},
    Glimpse{{180, 88}, 1.5F, -0.05F, 0.6F, 0.88F}, Glimpse{kBedside, 1.62F, 0.08F, 0.35F, 0.95F}};

// They sink slowly and start open again.
float lids_at(float now, const Glimpse& glimpse) {
    float open = glimpse.open * (1 - ease(progress(now, kShut - 0.95F, kShut)));
    for (const double blink : kBlinks) {
        const float since = now - beat(blink);
        open *= since < 0 ? 1 - ease(progress(since, -0.6F, -0.08F)) : ease_out(progress(since, 0.06F, 0.3F));
    }
    return open;
}

// `way` is -1 for the upper lid and 1 for the lower. They meet where its eyes will be.
void draw_lid(const Frame& frame, const Canvas& glow, float way, float open) {
    constexpr int kPoints = 25;
    constexpr int kLashes = 84;
    const auto edge = [&](float across, float inset) {
        const float out = 2 * across - 1;
        const float lift = open * (way < 0 ? 98.0F : 112.0F) * (1 - 0.82F * out * out) - 1 - inset;
        return fine(under(frame, {mix(-14, 334, across), 80 - 8 * out * out + way * lift}));
    };
    const Color rim = faded(kClot, 0.55F * progress(open, 0, 0.15F));  // the fire shines through it
    std::array<Vec, kPoints + 2> outline{edge(0, 0)};
    for (std::size_t point = 1; point < kPoints; ++point) {
        const float from = static_cast<float>(point - 1) / (kPoints - 1);
        const float to = static_cast<float>(point) / (kPoints - 1);
        outline.at(point) = edge(to, 0);
        glow.polygon({edge(from, 5), edge(to, 5), edge(to, 0), edge(from, 0)}, rim);
    }
    outline.at(kPoints) = fine(under(frame, {334, 90 + way * 130}));
    outline.at(kPoints + 1) = fine(under(frame, {-14, 90 + way * 130}));
    glow.polygon(outline, kLid);

    const float pixel = kGlowScale / frame.effects.camera.zoom;
    for (int lash = 0; lash < kLashes; ++lash) {
        const float across = (static_cast<float>(lash) + scatter(lash, 1)) / kLashes;
        const float reach = (way < 0 ? 22.0F : 7.0F) * mix(0.4F, 1, scatter(lash, 2));
        const Vec bend = edge(across + (across - 0.5F) * 0.015F, reach * 0.55F);
        glow.limb(edge(across, -1), bend, 0.8F * pixel, 0.5F * pixel, kLid);
        glow.limb(bend, edge(across + (across - 0.5F) * 0.11F + 0.015F * wobble(0, lash), reach),
                  0.5F * pixel, 0.3F, kLid);
    }
}

void draw_standing(Frame& frame, Sprite figure, Vec feet, float shadow) {
    frame.lit().haze(feet - Vec{0, figure.h / 4}, Vec{figure.w, figure.h} * 0.55F, faded(kVoid, 0.85F));
    draw_hinged(frame.glow(), figure, fine(feet),
                {.pivot = {figure.w / 2, figure.h}, .tint = faded(kVoid, shadow)});
}

// Its eyes are still there when yours are shut.
void draw_pinpoints(const Canvas& glow, float now) {
    const float seen = arch(progress(now, kShut - 0.05F, kEnd));
    const Joint face{kLeansAt, 1 + 0.7F * ease_in(progress(now, kShut, kEnd))};
    for (const Vec eye : {Vec{-18, -40}, Vec{33, -29}}) {
        glow.haze(face(eye), {9, 9}, faded(kPlum, seen));
        glow.ellipse(face(eye), Vec{2, 2} * face.scale, faded(kSnow, seen));
    }
}

}  // namespace

void draw_sleep_scene(Frame& frame, const Sight& sight, float now) {
    const auto blinks = static_cast<std::size_t>(
        std::ranges::count_if(kBlinks, [now](double at) { return now >= beat(at); }));
    const Glimpse& glimpse = kGlimpses.at(blinks);
    const float open = lids_at(now, glimpse);

    // She does not see it, and after the second blink she is not there.
    const Percept percept = blinks < 2 ? sight.percept : without_stranger(sight.percept);
    const Sight seen = seeing(percept, sight);
    Stage stage = stage_of(seen);
    stage.fire *= glimpse.fire;
    stage.away = 0;
    draw_backdrop(frame, seen, stage);
    draw_furnishings(frame, seen, stage);
    frame.add_light({kBedside, 90, kPlum, 1.2F});
    if (blinks == 1) draw_standing(frame, sleeper_standing(), {252, 126}, 0.15F);
    draw_room_front(frame, seen, stage);
    if (blinks == 2) draw_standing(frame, sleeper_stooping(), {192, 152}, 0);

    aim(frame, glimpse.focus + Vec{2 * wobble(now * 0.7F), 5 * (1 - open)}, glimpse.zoom + 0.02F * now);
    frame.effects.camera.tilt = glimpse.tilt;
    const Canvas glow = glow_in_shot(frame);
    if (blinks == kBlinks.size()) {
        const Sprite face = sleeper_hushing();
        dim_lights(frame, 0.45F);
        draw_hinged(glow, face, kLeansAt, {.pivot = Vec{face.w, face.h} * 0.5F});
    }
    for (const float way : {-1.0F, 1.0F}) draw_lid(frame, glow, way, open);
    draw_pinpoints(glow, now);

    frame.effects.bloom = 0.6F;
    frame.effects.blur = now < kShut ? 1.1F * (1 - progress(open, 0.2F, 0.75F)) / glimpse.zoom : 0;
    frame.effects.fade = faded(kVoid, progress(now, kEnd - 0.1F, kEnd));
}

}  // namespace firelight::view::deaths
