// From the picture to the screen: BRIGHTEN and BLUR make the bloom, and the last pass adds the rest.
// `how.xy` is the size of a texel of the bloom.
#ifndef VERTEX
uniform mediump sampler2D picture, bright, bloom;

#if defined BRIGHTEN
void main() {
    float sum = 0.;
    for (int i = 0; i < 4; ++i) {
        float grey = texture(picture, uv + (vec2(i & 1, i >> 1) - .5) * .6 * how.xy).r;
        sum += square(square(grey));
    }
    shade = vec4(sqrt(sum / 4.));
}

#elif defined BLUR
void main() {
    float sum = 0.;
    for (int i = 0; i < 28; ++i) {
        float turn = float(i) * 2.39996 + 1.57 * (mod(floor(gl_FragCoord.x), 2.) + 2. * mod(floor(gl_FragCoord.y), 2.));
        sum += square(texture(bright, uv + vec2(cos(turn), sin(turn)) * (.4 + float(i) * .19) * how.xy).r);
    }
    shade = vec4(sqrt(sum / 28.));
}

#else
// The inside of a wardrobe's two doors, whose slats are lit along their upper edges.
float throughSlats(float grey, float glow, vec2 c) {
    c.y += .006 * sin(camera.w * 1.7);
    float row = c.y * (6.5 - .9 * c.x * c.x) + .5, within = fract(row);
    float wood = noise(vec2(c.x * .3 + floor(row) * .37, row * .11), vec2(5, 90));
    float gap = ramp(.38, .34, abs(within - .5) + .015 * wood) * ramp(.455, .44, abs(c.x)) * ramp(.004, .01, abs(c.x + .17));
    float lip = ramp(.0, .13, within) * ramp(.3, .2, within);
    return mix((.025 + .05 * wood + lip * (.07 + .12 * wood)) * (1. + 3. * glow), grey * 1.15, gap);
}

void main() {
    vec2 c = uv - .5;
    float outward = dot(c, c) * 2.;
    vec2 at = .5 + c * (1. - .014 * nerves.y * outward);
    float glow = texture(bloom, at).r;
    float grey = texture(picture, at).r;
    grey = sqrt(grey * grey + .55 * glow * glow * (1. - grey));
    if (nerves.w > 0.) grey = mix(grey, throughSlats(grey, glow, c), nerves.w);

    grey *= 1. - (.34 + .36 * nerves.x + .07 * nerves.y) * ramp(.25 - .2 * nerves.x, 1.05 - .3 * nerves.x, outward);
    grey = mix(grey * (1. - fades.y), 1., fades.x);
    float grain = scatter(floor(uv * screen.xy) + floor(fract(camera.w * 1.3) * 19.) * vec2(37, 59)) - .5;
    grey += grain * nerves.z * (.012 + .1 * sqrt(grey) * (1. - grey));
    shade = vec4(vec3(grey), 1);
}
#endif
#endif
