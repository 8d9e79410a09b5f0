#pragma once

// GLSL ES 3.00. Textures hold their top row first; only kCompose turns the picture over for the screen.
// All loops over lights and casters run at 320 x 180, so a software renderer can afford them.

namespace engine::shaders {

inline constexpr const char* kPreamble = R"(#version 300 es
precision highp float;
precision highp sampler2D;
const vec2 kSize = vec2(320, 180);
float bayer2(vec2 cell) { return fract(cell.x * .5 + cell.y * cell.y * .75); }
float dither(vec2 at) {
    vec2 cell = mod(floor(at), 4.);
    return bayer2(floor(cell * .5)) * .25 + bayer2(cell) + 1. / 32.;
}
)";

inline constexpr const char* kCoverTarget = R"(
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(uv * 2. - 1., 0, 1);
}
)";

// The light that reaches each pixel of the lit layer, stored as sqrt(light / 4); alpha is the rim.
inline constexpr const char* kLightMap = R"(
uniform sampler2D lit;
uniform vec4 p[29];
#define AMBIENT p[0].rgb
#define SHADOW_SOURCE p[1].xy
#define SHADOW_HEIGHT p[1].z
#define WALL_ROW p[1].w
#define DARKNESS p[2].x
#define CASTERS int(p[2].y)
#define LIGHTS int(p[2].z)
#define KEY_PLACE p[3]
#define KEY_COLOR p[4]
#define CASTER_ROW(i) p[5 + i].x
#define LIGHT_PLACE(i) p[13 + 2 * i]
#define LIGHT_COLOR(i) p[14 + 2 * i]
const int kScenery = 0, kSelfLit = 1, kRimmed = 2, kFirstCaster = 3;
out vec4 result;

int mark_at(vec2 at) {
    return int(texelFetch(lit, ivec2(clamp(at, vec2(0), kSize - 1.)), 0).a * 255. + .5);
}

float falloff(vec2 away, float per_radius) {
    float d2 = dot(away, away) * per_radius * per_radius;
    return max(1. - d2 * .25, 0.) / (1. + 2.75 * d2);
}

// Follows the ray from the light to this pixel through each caster's upright plane.
float shadow_at(vec2 at, float threshold) {
    float ground = max(at.y, WALL_ROW), height = ground - at.y, shadow = 0.;
    for (int i = 0; i < CASTERS; ++i) {
        float t = (CASTER_ROW(i) - SHADOW_SOURCE.y) / (ground - SHADOW_SOURCE.y + .001);
        if (t <= 0. || t > 1.) continue;
        vec2 hit = vec2(mix(SHADOW_SOURCE.x, at.x, t), CASTER_ROW(i) - mix(SHADOW_HEIGHT, height, t));
        hit += (threshold - .5) * (1. - t) * 1.5;
        if (mark_at(hit) == kFirstCaster + i) shadow = 1.;
    }
    return shadow;
}

// Steps of equal brightness to the eye, with an ordered dither between them.
float stepped(float light, float threshold) {
    float level = floor(sqrt(light) * 18. + threshold) / 18.;
    return level * level;
}

void main() {
    vec2 at = gl_FragCoord.xy;
    int mark = mark_at(at);
    float threshold = dither(at), rim = 0.;

    vec2 away = at - KEY_PLACE.xy;
    float key = falloff(away, KEY_PLACE.z) * KEY_COLOR.a;
    if (mark == kScenery) {
        if (at.y > KEY_PLACE.y && at.y > WALL_ROW) away.y *= 1.7;
        key = falloff(away, KEY_PLACE.z) * KEY_COLOR.a * (1. - DARKNESS * shadow_at(at, threshold));
    } else if (mark >= kRimmed) {
        // A part one pixel thin would be all rim, and turn to glitter.
        vec2 back = normalize(away + .01) * 1.1;
        if (mark_at(at - back) != mark && mark_at(at + back) == mark) rim = min(key, 1.);
    }
    key = stepped(key, threshold);
    vec3 fringe = KEY_COLOR.rgb * vec3(.86, .76, 1.25);
    vec3 light = AMBIENT + key * mix(fringe, KEY_COLOR.rgb, smoothstep(.05, .7, key));

    for (int i = 0; i < LIGHTS; ++i) {
        float amount = falloff(at - LIGHT_PLACE(i).xy, LIGHT_PLACE(i).z) * LIGHT_COLOR(i).a;
        light += LIGHT_COLOR(i).rgb * stepped(amount, threshold);
    }
    if (mark == kSelfLit) light = vec3(1);
    result = vec4(sqrt(light * .25), rim);
}
)";

// The bright part of the glow layer, at a quarter of its size.
inline constexpr const char* kBright = R"(
uniform sampler2D glow;
in vec2 uv;
out vec4 result;
vec3 bright(float x, float y) {
    vec3 color = texture(glow, uv + vec2(x, y) * .5 / kSize).rgb;
    return color * smoothstep(.25, .9, max(color.r, max(color.g, color.b)));
}
void main() {
    result = vec4((bright(-1., -1.) + bright(1., -1.) + bright(-1., 1.) + bright(1., 1.)) * .25, 1);
}
)";

// One axis of the bloom's blur: a tight core with a long tail.
inline constexpr const char* kSmear = R"(
uniform sampler2D source;
uniform vec4 p[1];
in vec2 uv;
out vec4 result;
vec4 pair(float away) { return texture(source, uv + p[0].xy * away) + texture(source, uv - p[0].xy * away); }
void main() {
    result = texture(source, uv) * .16 + pair(1.4) * .21 + pair(3.4) * .115 + pair(5.4) * .065 + pair(7.4) * .03;
}
)";

// At display resolution: lights the lit layer, lays the glow over it, and applies the effects.
inline constexpr const char* kCompose = R"(
uniform sampler2D lit, glow, light_map, bloom;
uniform vec4 p[12];
#define FOCUS p[0].xy
#define ACROSS p[0].zw
#define SCALE p[1].x
#define BLUR p[1].y
#define BLOOM p[1].z
#define VIGNETTES int(p[1].w)
#define CAST p[2]
#define FADE p[3]
#define VIGNETTE_COLOR(i) p[4 + 2 * i]
#define VIGNETTE_REACH(i) p[5 + 2 * i].x
in vec2 uv;
out vec4 result;

// Square pixels of even size at any scale: only the display pixel on a seam is blended.
vec2 sharp(vec2 at, float scale) {
    vec2 seam = floor(at + .5);
    return seam + clamp((at - seam) * scale, -.5, .5);
}

vec3 scene(vec2 at) {
    vec2 coarse = sharp(at, SCALE) / kSize;
    vec4 light = textureLod(light_map, coarse, 0.);
    vec3 paint = textureLod(lit, coarse, 0.).rgb;
    vec3 falling = light.rgb * light.rgb * 4.;
    // The eye loses colour in cold light, so that brown wood can look moonlit.
    paint = mix(vec3(dot(paint, vec3(.5, .5, .2))), paint, .2 + .8 * smoothstep(.4, 1., falling.r / (falling.b + .001)));
    vec3 color = (paint + light.a * (paint * .55 + vec3(.2, .13, .06))) * falling;
    vec4 over = textureLod(glow, sharp(at * 2., max(SCALE * .5, 1.)) / (kSize * 2.), 0.);
    // Overlit paint keeps most of its hue instead of clipping to yellow.
    color /= mix(1., max(max(color.r, color.b), 1.), .6);
    return min(color, 1.) * (1. - over.a) + over.rgb;
}

vec3 stained(vec3 color, vec2 screen) {
    vec2 cell = floor(screen) + .5, out_by = abs(cell / kSize * 2. - 1.);
    float ragged = sin(cell.x * .11 + sin(cell.y * .17) * 2.) * sin(cell.y * .13 + sin(cell.x * .07) * 3.);
    float depth = 1. - mix(length(out_by) * .8, max(out_by.x, out_by.y), .45) + ragged * .025;
    float vein = 1. - abs(sin(atan(cell.y - 90., (cell.x - 160.) * .6) * 17. + ragged * 1.3));
    depth += .015 - vein * vein * .05;
    for (int i = 0; i < VIGNETTES; ++i) {
        float inside = clamp((VIGNETTE_REACH(i) - depth) / clamp(VIGNETTE_REACH(i), .01, .6), 0., 1.);
        float cover = floor(inside * inside * 10. + dither(cell)) * .1;
        color = mix(color, VIGNETTE_COLOR(i).rgb, cover * VIGNETTE_COLOR(i).a);
    }
    return color;
}

void main() {
    vec2 screen = vec2(uv.x, 1. - uv.y) * kSize, from_middle = screen - kSize * .5;
    vec2 at = FOCUS + ACROSS * from_middle.x + vec2(-ACROSS.y, ACROSS.x) * from_middle.y;
    vec3 color = scene(at);
    if (BLUR > 0.) {
        vec2 arm = vec2(cos(dither(gl_FragCoord.xy) * 1.57), sin(dither(gl_FragCoord.xy) * 1.57)) * BLUR;
        vec2 other = vec2(-arm.y, arm.x) * .6;
        color = (color + scene(at + arm) + scene(at - arm) + scene(at + other) + scene(at - other)) * .2;
    }
    color += textureLod(bloom, at / kSize, 0.).rgb * BLOOM * .85 * (1. - .85 * max(color.r, color.b));
    vec2 beyond = max(-at, at - kSize);
    color *= clamp(1. - max(beyond.x, beyond.y) / 8., 0., 1.);

    color = mix(color, CAST.rgb * dot(color, vec3(.45, .7, .2)), CAST.a);
    if (VIGNETTES > 0) color = stained(color, screen);
    result = vec4(mix(color, FADE.rgb, FADE.a), 1);
}
)";

}  // namespace engine::shaders
