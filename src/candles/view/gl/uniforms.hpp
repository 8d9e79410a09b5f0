#pragma once

#include "candles/view/scene.hpp"

namespace candles::view {

/// The block `Frame` of common.glsl, field for field.
struct Uniforms {
    mat4 projection;
    std::array<mat4, kCandleCount> lamp_projections;
    std::array<vec4, kCandleCount> lamps;
    std::array<vec4, kCandleCount> corners;
    std::array<vec4, kWardrobeCount> wardrobes;
    vec4 camera;
    vec4 kid;
    vec4 mood;
    vec4 eye;
    vec4 searchlight;
    vec4 giant_eye;
    vec4 hand;
    vec4 screen;
    vec4 nerves;
    vec4 fades;
};

[[nodiscard]] inline Uniforms uniforms_of(const Scene& scene, vec2 pixels) {
    const auto spot = [](const Spot& of) { return vec4(of.at, of.radius, of.strength); };
    const Lens& lens = scene.lens;
    Uniforms all{.projection = projection_of(scene.camera, pixels.x / pixels.y),
                 .camera = {scene.camera.at, scene.seconds},
                 .kid = {scene.night_sight, scene.unseen},
                 .mood = {scene.house_glow, scene.dawn, scene.giant_stare, scene.hand_nearness},
                 .eye = {scene.poses.eye, scene.monster_shows},
                 .searchlight = spot(scene.searchlight),
                 .giant_eye = {scene.poses.giant_eye, scene.searchlight_swell},
                 .hand = spot(scene.hand),
                 .screen = {pixels, 1.0F / pixels},
                 .nerves = {lens.vignette, lens.pulse, lens.grain, lens.slats},
                 .fades = {lens.flash, lens.dark, scene.giant_set_back, 0}};
    for (int i = 0; i < kCandleCount; ++i) {
        const Lamp& lamp = scene.lamps[i];
        all.lamp_projections[i] = projection_of(lamp);
        all.lamps[i] = {lamp.at, lamp.strength};
        all.corners[i] = {lamp.inward, i % 3, i / 3};
    }
    for (int i = 0; i < kWardrobeCount; ++i) all.wardrobes[i] = {scene.wardrobes[i], 0, 0};
    return all;
}

}  // namespace candles::view
