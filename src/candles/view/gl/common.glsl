// The start of every shader. A file holds both of its stages, and VERTEX tells them apart.
precision highp float;
precision highp int;

layout(std140) uniform Frame {
    mat4 projection;
    mat4 lampProjections[6];
    vec4 lamps[6];    // place, strength
    vec4 corners[6];  // the way out of its corner on x and z, its column and row in the shadow map
    vec4 wardrobes[3];
    vec4 camera;       // place, seconds
    vec4 kid;          // place, the light left to what it cannot see
    vec4 mood;         // the glow of the house, dawn, the giant's stare, the nearness of the hand
    vec4 eye;          // place, how much of the monster's body shows
    vec4 searchlight;  // x, z, radius, strength
    vec4 giantEye;     // place, the swell of the searchlight
    vec4 hand;         // x, z, radius, strength
    vec4 screen;       // size in pixels, and one over that
    vec4 nerves;       // vignette, pulse, grain, slats
    vec4 fades;        // flash, dark, how far the giant is set back
};
uniform vec4 how;

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 shade;
#endif

float sat(float x) { return clamp(x, 0., 1.); }
float square(float x) { return x * x; }

// From 0 at `from` to 1 at `to`, either way round.
float ramp(float from, float to, float x) { return smoothstep(0., 1., (x - from) / (to - from)); }

float scatter(vec2 cell) {
    vec3 p = fract(cell.xyx * vec3(.1031, .1137, .0973));
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z);
}

// It repeats when `p` has gone from 0 to 1.
float noise(vec2 p, vec2 bumps) {
    vec2 cell = floor(p * bumps), f = smoothstep(0., 1., fract(p * bumps));
    vec4 c = mod(cell.xyxy + vec4(.5, .5, 1.5, 1.5), bumps.xyxy) + 7. * bumps.yxyx;
    return mix(mix(scatter(c.xy), scatter(c.zy), f.x), mix(scatter(c.xw), scatter(c.zw), f.x), f.y);
}

#ifdef COVER
VARYING vec2 uv;
#ifdef VERTEX
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
    gl_Position = vec4(uv * 2. - 1., 0, 1);
}
#endif
#endif
