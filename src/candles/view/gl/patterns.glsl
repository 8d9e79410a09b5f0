// Bakes the pattern of material `how.x`, once: its shade, its slope along u and v, and its gloss.
// A pattern covers a metre, or two on a floor. The numbers are those of materials.hpp.
#ifndef VERTEX

// A board, tile or brick.
struct Slab {
    vec2 at;     // within it, from 0 to 1
    float id;    // from 0 to 1
    float edge;  // the distance to its nearest edge
};

Slab lay(vec2 p, vec2 count, float stagger) {
    p *= count;
    p.x += stagger * floor(p.y);
    vec2 inside = (.5 - abs(fract(p) - .5)) / count;
    return Slab(fract(p), scatter(mod(floor(p), count) * 7. + 3.), min(inside.x, inside.y));
}

float grain(vec2 p, float id) {
    p += id * vec2(5, 3);
    p.y += .03 * noise(p, vec2(3, 8));
    return .6 * noise(p, vec2(2, 60)) + .4 * noise(p, vec2(6, 150));
}

float damask(vec2 cell) {
    vec2 p = vec2(abs(cell.x) * 1.15, cell.y);
    float r = length(p), a = atan(p.x, p.y);
    float leaves = ramp(.012, -.012, r - .25 - .06 * cos(5. * a) - .04 * cos(12. * a) - .09 * pow(abs(cos(a)), 9.));
    return leaves * ramp(-.8, -.3, sin(r * 42. + 2. * cos(a * 6.)));
}

float sitter(vec2 p, float which, float mottle) {
    p = p * (which == 1. ? 1.3 : 1.) + vec2(0, which == 1. ? .05 : 0.);
    float lit = ramp(.25, -.1, p.x);
    float tone = .22 + .3 * mottle * ramp(.42, .1, length(p));
    tone = mix(tone, which == 1. ? .7 * lit : .07, ramp(.01, 0., length((p + vec2(0, .34)) * vec2(1.3, 1)) - .28));
    tone = mix(tone, .05, ramp(.01, 0., length((p - vec2(0, .1 - .03 * which)) * vec2(1.2, 1.1 - .12 * which)) - .15));
    tone = mix(tone, .35 + .6 * lit, ramp(.012, 0., length((p - vec2(0, .06)) * vec2(1.4, 1)) - .115));
    vec2 socket = which == 3. ? (p - vec2(0, .08)) * .6 : vec2(abs(p.x) - .036, p.y - .08);
    tone *= ramp(.012, .028, length(socket));
    tone *= ramp(.008, .02, length(p * vec2(which == 2. ? 1. : .5, which == 2. ? .5 : 2.)));
    return tone;
}

// Shade, height in centimetres, and gloss.
vec3 surface(int material, vec2 p) {
    float broad = noise(p, vec2(4)), middling = noise(p, vec2(13)), fine = noise(p, vec2(90));
    float mottle = .5 * broad + .32 * middling + .18 * noise(p, vec2(37));
    float wood = grain(p, 0.);
    vec3 paper = vec3(.9 + .16 * mottle + .05 * fine, .06 * fine, .03);
    Slab s;
    vec3 face;
    float gap = .004, mortar = .25;
    switch (material) {
        case 1: return vec3(.6 + .3 * grain(p.yx, 0.) + .08 * broad, .08 * grain(p.yx, 0.), .25);
        case 2: return vec3(.68 + .12 * mottle + .08 * fine, .5 * middling + .1 * fine, 0);
        case 3: return vec3(.58 + .36 * mottle, .25 * middling, .75);
        case 4: return vec3(.56 + .34 * mottle + .1 * fine, .6 * mottle + .12 * fine, .08);
        case 5: {
            float vein = ramp(.035, 0., abs(mottle - .5));
            return vec3(.66 + .2 * mottle - .13 * vein + .05 * fine, .12 * vein + .14 * fine + .4 * middling, .45);
        }
        case 6: {
            float hair = noise(p + .03 * middling, vec2(70, 7));
            return vec3(.5 + .5 * hair, .7 * hair, .12);
        }
        case 7: return vec3(.78, 0, 1);
        case 8: return vec3(.78, 0, 0);
        case 9:
        case 25:
            s = lay(p, vec2(1, material == 9 ? 8 : 3), material == 9 ? .375 : .333);
            wood = grain(p, s.id);
            gap = material == 9 ? .004 : .002;
            face = vec3(.48 + .2 * s.id + .34 * wood, .14 * wood, .12 + .3 * mottle);
            if (material == 9) face.x *= ramp(0., .007, length((abs(s.at - .5) - vec2(.475, .25)) * vec2(1, .125)));
            break;
        case 10: {
            vec2 c = abs(fract(p * 4.) - .5);
            float figure = ramp(.05, .02, abs(c.x + c.y - .42)) + ramp(.12, .08, length(c));
            return vec3(.56 + .18 * figure + .16 * fine + .12 * mottle, .3 * fine, 0);
        }
        case 11: {
            vec2 block = floor(p * 4.), q = mod(block.x + block.y, 2.) < 1. ? p : p.yx;
            s = lay(q, vec2(4, 16), 0.);
            gap = .003;
            face = vec3(.46 + .3 * s.id + .24 * grain(q, s.id) + (q == p ? .08 : 0.), .1 * s.id, .5);
            break;
        }
        case 12:
            s = lay(p, vec2(4), 0.);
            face = vec3((mod(floor(p.x * 4.) + floor(p.y * 4.), 2.) < 1. ? .9 : .36) * (.8 + .3 * mottle), .2 * broad, .6);
            face.x *= s.id > .7 ? .6 + .4 * ramp(0., .012, abs(mottle - .5)) : 1.;
            break;
        case 13:
        case 23:
            s = lay(p + .008 * (middling - .5), material == 13 ? vec2(2, 3) : vec2(2, 4), material == 13 ? .333 : .5);
            gap = .009;
            mortar = .36;
            face = vec3(.46 + .2 * s.id + .34 * mottle + .08 * fine, .9 * mottle + .12 * fine, .12);
            break;
        case 14: {
            float figure = damask(fract(p * 2.) - .5) + .7 * damask((fract(p * 2. + .5) - .5) * 1.7);
            return vec3(.46 + .36 * figure + .16 * fine + .12 * mottle, .25 * fine, 0);
        }
        case 15: {
            vec2 c = abs(fract(p * 6.) - .5);
            float figure = ramp(.22, .18, 1. - c.x - c.y) + .3 * ramp(.47, .49, max(c.x, c.y));
            return vec3((.72 + .24 * mottle) * (1. - .55 * sat(figure)) * (1. - .25 * ramp(.58, .7, mottle)), .6 * broad, .55);
        }
        case 16:
            s = lay(p, vec2(4, 10), .5);
            gap = .008;
            mortar = .4;
            face = vec3(.5 + .3 * s.id + .2 * mottle + .1 * fine, .4 * mottle + .15 * fine, .04);
            break;
        case 17: return vec3(.56 + .36 * mottle + .05 * fine, .7 * mottle + .06 * fine, .02);
        case 18: return paper * vec3(.6 + .27 * (damask((fract(p * 2.) - .5) * 1.1) + damask((fract(p * 2. + .5) - .5) * 1.5)), 1, 1);
        case 19: {
            float x = abs(fract(p.x * 4.) - .5);
            return paper * vec3(.62 + .22 * ramp(.22, .2, x) + .2 * ramp(.025, .01, abs(x - .31)), 1, 1);
        }
        case 20: {
            s = lay(p, vec2(3, 4), .5);
            vec2 c = (s.at - .5) * vec2(1.33, 1);
            float spoke = abs(fract(atan(c.x, c.y) * .7958 + s.id) - .5);
            float star = ramp(.02, 0., length(c) - .045 / (.6 - .86 * spoke));
            float moon = ramp(.27, .25, length(c)) * ramp(.22, .24, length(c - vec2(.12, .06)));
            return paper * vec3(.62 + .36 * (s.id < .3 ? moon : star), 1, 1);
        }
        case 21: {
            vec2 c = abs(fract(p * vec2(4, 3)) - .5);
            float bud = ramp(.02, 0., length(c) - .12 - .05 * cos(6. * atan(c.x, c.y)));
            return paper * vec3(.68 + .24 * ramp(.05, .02, abs(c.x + c.y - .5)) - .2 * bud, 1, 1);
        }
        case 22:
            s = lay(p, vec2(4, 8), .5);
            gap = .007;
            mortar = .4;
            face = vec3((s.id < .06 ? .45 : .7) + .1 * s.id + .12 * mottle, .2 * s.id, .8);
            break;
        case 24: return vec3(sitter(fract(p * 2.) - .5, floor(p.x * 2.) + 2. * floor(p.y * 2.), mottle) * (.85 + .3 * fine), 0, .2);
        default: return vec3(.7 + .14 * mottle, .1 * middling, .1);
    }
    return mix(vec3(mortar, face.y - .35, 0), face, ramp(0., gap, s.edge));
}

void main() {
    vec3 made = surface(int(how.x), uv);
    shade = vec4(made.x, .5 + vec2(dFdx(made.y), dFdy(made.y)) * 1.3, made.z);
}
#endif
