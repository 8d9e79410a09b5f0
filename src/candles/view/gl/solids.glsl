// Every mesh. `how.x` is what it is drawn as; in the SHADOW pass, it is the candle. `how.y` lists the candles
// that may light it, as digits from 1 in base 8. `how.z` is 1 if it thins out near the camera.
// OUTDOORS, DISSOLVING and EFFECTS keep from each program what it does not need: a phone pays for that in
// registers, and a software renderer runs both sides of every branch.
#define SCENERY 0.
#define WARDROBE 1.
#define FIGURE 2.
#define MONSTER 3.
#define EYE 4.
#define GIANT 5.
#define GHOST 6.  // Only as an OUTLINE, and `how.y` is then how strongly it shows.

// Of materials.hpp.
#define GLOW 8.
#define BOARDS 9.
#define PLASTER 17.
#define PORTRAITS 24.
#define TABLETOP 25.

const vec2 kHouse = vec2(37, 23);
const float kWallHeight = 2.;

uniform highp sampler2D tiles;

#ifndef SHADOW
VARYING vec3 world, normal;
VARYING vec4 built;  // where its pattern is, and its tone
// The axis that the pattern is laid along, the material and how much of it stands are the same all over a
// triangle, and need no `flat`, which is slow on some drivers.
VARYING vec3 axis;
VARYING vec2 kind;
#endif

#ifdef VERTEX
layout(std140) uniform Pose { mat4 joints[64]; };
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndTone;
layout(location = 2) in vec4 bytes;

void main() {
    vec4 numbers = floor(bytes * 255. + .5);
    mat4 joint = joints[int(numbers.y)];
    vec4 placed = joint * vec4(position, 1);
#ifdef SHADOW
    gl_Position = lampProjections[int(how.x)] * placed;
#else
    gl_Position = projection * placed;
    world = placed.xyz;
    axis = normalAndTone.xyz;
    mat3 m = mat3(joint);
    normal = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * axis;
    normal /= max(length(normal), 1e-9);

    float material = numbers.x;
    float scale = material == TABLETOP ? .05 : material >= BOARDS && material < 16. ? .5 : 1.;
    built = vec4(position * scale, mod(normalAndTone.w * 127., 256.) / 255.);
    if (material == PORTRAITS) {
        vec2 sitter = floor(vec2(scatter(numbers.zw * 3.), scatter(numbers.wz * 5.)) * 2.);
        vec3 within = position - vec3(numbers.z, .86, numbers.w);
        built.xyz = (within + sitter.xyx) * .5;
    }
    vec2 tile = numbers.zw;
    for (int i = 0; i < 3; ++i) {
        if (how.x == WARDROBE && distance(world.xz, wardrobes[i].xy) < 1.8) tile = wardrobes[i].xy;
    }
    float stands = texelFetch(tiles, ivec2(tile), 0).r;
    kind = vec2(material, stands < 1. && how.x <= WARDROBE ? stands * 2.55 : 99.);
#ifdef DISSOLVING
    // What will be discarded is pressed flat first, and so covers few pixels.
    float excess = max(world.y - kind.y - .01 - .3 * sat(kind.y - .2), 0.);
    world.y -= excess;
    built.y -= excess * scale;
    gl_Position = projection * vec4(world, 1);
#endif
#endif
}

#elif defined SHADOW
void main() { shade = vec4(0); }

#elif defined OUTLINE
void main() {
    float edge = 1. - abs(dot(normalize(normal), normalize(camera.xyz - world)));
    if (how.x == EYE && distance(world, eye.xyz) > .4) discard;
    shade = vec4(how.x == EYE ? built.w * .7 : .12 + .22 * built.w + .3 * edge * edge);
    if (how.x != GHOST) return;
    // Pale bands drift up it, inside a dark edge that tells it from a bright floor.
    float band = ramp(-.4, .4, sin(world.y * 70. - camera.w * 4.)), border = ramp(.72, .9, edge);
    float cover = how.y * mix(.26 + .1 * band + .6 * edge, .8, border) * ramp(.8, 1.8, distance(world, camera.xyz));
    shade = vec4(mix(.75 + .25 * built.w, .1, border), 0, 0, 1) * cover;
}

#else
uniform mediump sampler2DArray patterns;
uniform highp sampler2DShadow shadows;
uniform mediump sampler2D sight;

vec3 toCamera, bumped, mirrored;
float albedo, gloss, diffuse, glint, alwaysLit;

float rim(vec3 n) {
    float edge = 1. - abs(dot(n, toCamera));
    return edge * edge * edge;
}

void shine(vec3 way, float strength, float wrap) {
    diffuse += strength * sat((dot(bumped, way) + wrap) / (1. + wrap));
    float facing = sat(dot(mirrored, way));
    glint += strength * square(square(facing / (1. + (1. - facing) * (1. + 6. * gloss))));
}

float unshadowed(int lamp, vec3 n, float far) {
    vec4 p = lampProjections[lamp] * vec4(world + n * (.02 + .012 * far), 1);
    if (p.w < .25 || max(abs(p.x), abs(p.y)) > p.w * .985) return 1.;
    vec3 at = p.xyz / p.w * .5 + .5;
    at.xy = (at.xy + corners[lamp].zw) / vec2(3, 2);
    at.z -= .0001;
    const vec3 kApart = vec3(.55 / 1536., .55 / 1024., 0);
    return .5 * (textureLod(shadows, at + kApart, 0.) + textureLod(shadows, at - kApart, 0.));
}

void shineCandles(vec3 n) {
    for (int list = int(how.y); list > 0; list >>= 3) {
        int i = (list & 7) - 1;
        vec4 lamp = lamps[i];
        vec3 way = lamp.xyz - world;
        float squared = dot(way, way);
        // Behind its own two walls, a candle has no shadow map and gives no light.
        vec2 before = -way.xz * corners[i].xy;
        if (squared > 200. || min(before.x, before.y) < -.4) continue;
        float far = sqrt(squared);
        float strength = lamp.w * (2.6 / (1. + .2 * squared + .004 * squared * squared) + .24) * (1. + .8 * square(kid.w)) * sat(1.4 - far * .1);
        strength *= ramp(-.15, .02, dot(n, way) / far + (how.x >= FIGURE ? .3 : 0.));
        if (strength > 0.) shine(way / far, strength * unshadowed(i, n, far), .45);
        diffuse += lamp.w * 1.6 * square(sat(1. - distance(way.xz, vec2(0)) * 5.)) * sat(1. - far * 2.);
    }
}

float capsule(vec2 p, vec2 from, vec2 to) {
    p -= from;
    to -= from;
    return length(p - to * sat(dot(p, to) / dot(to, to)));
}

// The distance to the shadow of a hand that comes from the north.
float fromHand(vec2 p) {
    float far = min(capsule(p, vec2(0, -.45), vec2(0, -.15)) - .4, capsule(p, vec2(0, -.4), vec2(0, -4)) - .26);
    for (int i = 0; i < 5; ++i) {
        float angle = i == 0 ? -1.5 : float(i) * .42 - .95, curl = .75 + .12 * sin(camera.w * 4. + float(i) * 2.);
        vec2 way = vec2(sin(angle), cos(angle)), knuckle = vec2(0, -.3) + way * (i == 0 ? .7 : .9);
        vec2 tip = knuckle + vec2(sin(angle * curl * .7), cos(angle * curl * .7)) * .5;
        far = min(far, capsule(p, vec2(0, -.3), knuckle) - .11);
        far = min(far, capsule(p, knuckle, tip) - .125 + .17 * distance(p, knuckle));
    }
    return far;
}

// The light of the two warnings. Both reach whatever stands on their ground: walls give no shelter.
float warnings(vec3 n) {
    float light = 0.;
    float facing = .45 + .55 * n.y;
    if (searchlight.w > 0.) {
        float r = distance(world.xz, searchlight.xy) / searchlight.z, swell = giantEye.w;
        float reach = .12 + .88 * smoothstep(0., 1., swell);
        float pool = ramp(reach, reach - .1, r) * (swell < 1. ? .7 : 2.6) + .12 * swell * ramp(2.2, .8, r);
        light += searchlight.w * (pool + 2.5 * ramp(.035, .01, abs(r - 1.)));
    }
    if (hand.w > 0.) {
        vec2 p = (world.xz - hand.xy) / hand.z;
        float r = length(p), size = mix(1.7, 1., mood.w), blur = mix(.14, .03, mood.w);
        float clear = mix(1., ramp(-blur, blur, fromHand(p / size)), hand.w * (how.x >= FIGURE ? .5 : .97));
        diffuse *= clear;
        glint *= clear;
        light += hand.w * (clear * .85 * ramp(3., .9, r) + 3. * ramp(.05, .015, abs(r - 1.)));
    }
    return light * max(facing, .25);
}

// The giant has only what spills over the walls: from below, and fading into the void behind its face.
void shineOnGiant(vec3 n) {
    vec3 at = world + vec3(0, 0, fades.z);
    vec3 way = vec3(clamp(at.x, 12., 25.), -1, max(at.z + 5., 2.)) - at;
    float far = length(way);
    float glow = (.06 + .94 * mood.x) * mix(.26, 1., kid.w) + mood.z * .9;
    float reach = ramp(-19., -4., at.z - .4 * abs(at.x - 18.5)) / (1. + far * far * .007);
    shine(way / far, 2.4 * glow * reach, 0.);
    diffuse += reach * (.015 + .06 * glow) + .07 * rim(n) * sat(n.y + .4);
    // Its searchlight lights its face, and the ground under its hand lights that.
    vec3 toEye = giantEye.xyz + vec3(0, -1, 3) - world;
    shine(normalize(toEye), searchlight.w * giantEye.w * 1.2 / (1. + dot(toEye, toEye) * .03), .1);
    shine(vec3(0, .3, .95), hand.w * .35 * ramp(10., 3., distance(world.xz, hand.xy)), .2);
}

void shineOnTable(vec3 n) {
    vec2 nearest = clamp(world.xz, vec2(8, 6), kHouse - vec2(8, 6));
    vec3 way = vec3(nearest.x, 7, nearest.y) - world;
    float far = length(way), glow = .07 + .93 * mood.x;
    shine(way / far, glow * mix(.3, 1., kid.w) * 1. * square(sat(1. - far / 24.)), .3);
    diffuse += (.015 + .05 * glow) * kid.w * sat(n.z + .3) * square(sat(1. + world.y / 14.));
}

// `before` is the place just in front of the surface.
void shineIndoors(vec3 n, vec2 before, bool level) {
    vec4 tile = textureLod(tiles, before / kHouse, 0.);
    float seen = textureLod(sight, before / kHouse, 0.).r;
    float top = how.x == SCENERY ? ramp(kWallHeight - .02, kWallHeight - .005, world.y) * sat(n.y) : 0.;
    float open = 1. - .9 * tile.b * (level ? ramp(.5, 0., world.y) : .55);
    shineCandles(n);
    diffuse += tile.g * (.09 + .15 * kid.w) * open;
    // Eyes used to the dark: enough to name what is near with every candle out.
    float near = 1. / (1. + .035 * square(distance(world.xz, kid.xz)));
    shine(normalize(toCamera + vec3(.3, 1, 0)), (.02 + (.1 + .24 * near) * near * ramp(.55, -.1, tile.g) * (1. - kid.w)) * open + (how.x == FIGURE ? .12 + .75 * tile.g : how.x > FIGURE ? .12 : 0.), .3);
    float dimmed = how.x >= MONSTER ? 1. : mix(kid.w, 1., seen * (1. - top));
    diffuse *= dimmed;
    glint *= dimmed;
    diffuse += .02 * near * sat(n.y);
    if (how.x >= FIGURE) alwaysLit = .035 * dimmed * rim(n);
    // Against a bright floor, a figure is picked out by a dark edge instead.
    if (how.x >= FIGURE) albedo *= 1. - sat(tile.g * 2.5) * .85 * ramp(.45, .1, dot(n, toCamera));
    // The monster is lit from below, as the giant is, and more as it comes near.
    if (how.x == MONSTER) shine(normalize(toCamera - vec3(0, .7, 0)), .22 + .4 * nerves.x * nerves.x, 0.);
}

// After a win, a low grey light from the west, which leaves the giant in the dark.
void shineDawn(vec3 n, bool indoors) {
    const vec3 kWay = vec3(-.74, .56, .37);
    float lit = ramp(-8., -1., world.y) * ramp(40., 6., distance(world.xz, vec2(10, 16)));
#ifndef OUTDOORS
    for (float along = .3; indoors && along < 1.1; along += .35) {
        vec2 blocker = world.xz + n.xz * .6 + kWay.xz / kWay.y * along * max(kWallHeight - world.y, 0.);
        if (world.y < kWallHeight - .1) lit *= ramp(.7, .3, textureLod(tiles, blocker / kHouse, 0.).b);
    }
#endif
    shine(kWay, mood.y * 1.6 * lit, .1);
    diffuse += indoors ? mood.y * .05 : 0.;
}

void main() {
    vec3 n = normalize(normal), a = abs(axis);
    float material = floor(kind.x + .5);
    bool level = a.y > max(a.x, a.z), side = !level && a.x > a.z;
    vec2 uv = level ? built.xz : side ? built.zy : built.xy;
    vec4 pattern = texture(patterns, vec3(uv, material), -.8);
    float stain = textureLod(patterns, vec3(vec2(world.x + world.y * .1 + world.z * .6, world.y * .4 + world.z * .7) * .17, PLASTER), 0.).r;
    float dither = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(.0671106, .0058372))));

#ifdef DISSOLVING
    float margin = kind.y - world.y + .9 * (stain - .7) * sat(kind.y - .2);
    if (margin < 0.) discard;
    if (how.z > 0. && dither > ramp(.9, 1.8, distance(world, camera.xyz))) discard;
    if (how.x == MONSTER && dither > eye.w) discard;
    if (how.x == EYE && dither > eye.w + ramp(kWallHeight - .6, kWallHeight, world.y) + ramp(.6, .4, distance(world, eye.xyz))) discard;
#endif

    vec2 slope = pattern.gb * 2. - 1.;
    bumped = normalize(n - (level ? vec3(slope.x, 0, slope.y) : side ? vec3(0, slope.yx) : vec3(slope, 0)));
    toCamera = normalize(camera.xyz - world);
    mirrored = reflect(-toCamera, bumped);
    gloss = pattern.a;
    diffuse = glint = alwaysLit = 0.;
    albedo = square(built.w * pattern.r * 1.3);
    if (how.x == SCENERY) albedo *= .35 + .65 * ramp(.6, .8, stain);

    vec2 before = world.xz + n.xz * .35;
#ifdef OUTDOORS
    bool indoors = false;
    if (how.x == GIANT) shineOnGiant(n);
    else shineOnTable(n);
#else
    bool indoors = before == clamp(before, vec2(0), kHouse);
    if (indoors) shineIndoors(n, before, level);
    else shineOnTable(n);
#endif
#ifdef EFFECTS
    // It darkens what is there before it adds to it.
    float warning = warnings(n);
    diffuse += warning;
#endif
#if defined EFFECTS || defined OUTDOORS
    if (mood.y > 0.) shineDawn(n, indoors);
#endif

    float light = albedo * diffuse + glint * gloss * gloss * .6 + alwaysLit;
    // Down in the house, the giant's eye must not outshine the one that hunts.
    float glows = how.x == GIANT ? max(.55 + .45 * kid.w, searchlight.w) : how.x == EYE ? 1.2 : 1.;
    float grey = material == GLOW ? glows * built.w * (.72 + .28 * dot(n, toCamera)) : sqrt(1. - exp(-1.45 * light)) * .93;
    shade = vec4(grey + (dither - .5) / 255.);
}
#endif
