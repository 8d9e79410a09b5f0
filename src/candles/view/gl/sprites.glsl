// Everything with no surface, one instance each. The shapes are those of scene.hpp.
#define GLOW 0
#define FLAME 1
#define SMOKE 2
#define RING 3
#define ARC 4
#define BEAM 5
#define POINTER 6

VARYING vec2 p;      // from -1 to 1
VARYING vec4 looks;  // strength, shape, detail, size
VARYING vec2 ahead;  // of a pointer

#ifdef VERTEX
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 tip;
layout(location = 2) in vec2 form;

void main() {
    p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
    looks = vec4(tip.w, form, place.w);
    ahead = vec2(0);
    int shape = int(form.x);
    vec3 at = place.xyz, toCamera = normalize(camera.xyz - at);
    vec3 right = normalize(cross(vec3(0, 1, .001), toCamera));
    float size = place.w;
    if (shape == POINTER) {
        vec4 clip = projection * vec4(at, 1);
        looks.x *= clip.w < .3 ? 1. : ramp(.95, 1.1, max(abs(clip.x), abs(clip.y)) / clip.w);
        // Its bearing from the kid, as the player's stick would have it, with the camera's own north up.
        vec2 across = normalize(vec2(projection[0].x, projection[2].x));
        ahead = normalize(vec2(dot(tip.xz, across), dot(tip.xz, vec2(across.y, -across.x))) + 1e-5);
        vec2 edge = ahead / max(abs(ahead.x), abs(ahead.y)) * vec2(.9, .7);
        gl_Position = vec4(edge + p * size * 1.4 * vec2(screen.y * screen.z, 1), -1, 1);
        return;
    }
    if (shape == RING) {
        at += vec3(p.x, 0, p.y) * (size + .1);
    } else if (shape == FLAME || shape == BEAM) {
        if (shape == FLAME) right = normalize(cross(tip.xyz - at, toCamera));
        float narrowing = shape == BEAM && p.y > 0. ? min(1., .5 / size) : 1.;
        at = (p.y > 0. ? tip.xyz : at) + right * p.x * size * narrowing;
        ahead = vec2(p.x, 1) * narrowing;
    } else {
        // Drawn forward, so that a wall just behind does not cut it.
        float far = distance(camera.xyz, at), forward = shape == GLOW && size > 1.5 ? 0. : min(size * 1.3, far * .5);
        at += toCamera * forward + (right * p.x + cross(toCamera, right) * p.y) * size * (1. - forward / far);
    }
    gl_Position = projection * vec4(at, 1);
    // No wall hides the beam, as none gives shelter from it.
    if (shape == BEAM && gl_Position.w > 0.) gl_Position.z = -.999 * gl_Position.w;
}

#else
void main() {
    int shape = int(looks.y + .5);
    float r = length(p), light = 0., cover = -1.;
    if (shape == GLOW) {
        light = square(sat(1. - r));
    } else if (shape == FLAME) {
        float v = p.y * .5 + .5, width = 2.1 * sqrt(max(v, 0.)) * (1. - v);
        light = ramp(width + .12, width - .25, abs(p.x)) * (.45 + .55 * ramp(.08, .3, v + abs(p.x) * .3));
    } else if (shape == SMOKE) {
        cover = sat(1. - r) * sat(1.6 * noise(p * .25 + looks.z * .37, vec2(8)) - .1);
        light = cover * .75;
    } else if (shape == RING) {
        light = ramp(.07, .01, abs(r * (looks.w + .1) - looks.w));
    } else if (shape == ARC) {
        float turn = fract(atan(p.x, p.y) / 6.2832);
        light = ramp(.07, .03, abs(r - .85)) * (turn < looks.z ? 1. : .15);
        cover = ramp(.15, .09, abs(r - .85)) * .8 + light * .2;
    } else if (shape == BEAM) {
        float x = ahead.x / ahead.y;
        float shafts = .7 + .3 * noise(vec2(x * .5, camera.w * .05), vec2(14, 8));
        light = sqrt(sat(1. - x * x)) * ramp(1., .8, abs(x)) * shafts * (.75 + .55 * p.y) * ramp(-1., -.8, p.y);
    } else {
        float lid = ramp(.04, 0., abs(p.y) - .34 * (1. - square(p.x / .56)));
        float pupil = ramp(.2, .16, length(p - ahead * .08));
        float along = dot(p, ahead), aside = abs(dot(p, vec2(-ahead.y, ahead.x)));
        light = lid * (1. - pupil) + ramp(.07, .03, abs(along + aside * .7 - .9)) * ramp(.3, .26, aside);
        cover = max(light, .7 * ramp(1., .4, r));
    }
    // Light screens what is behind it; smoke and signs cover it.
    shade = min(vec4(light, 0, 0, cover < 0. ? light : cover) * looks.x, 1.);
}
#endif
