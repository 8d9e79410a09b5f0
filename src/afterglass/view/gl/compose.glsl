// One pixel of the world, from the two plates. Its alpha is how much it blooms. See develop.cpp.
uniform sampler2D keep_paint, keep_light, keep_glow, tain_paint, tain_light, tain_glow, ripples;
uniform ivec4 boxes[6];  // of the layers above, in their order
uniform vec3 ambients[2];
uniform ivec3 world;  // its corner, and the Veil's row
out vec4 color;

vec4 fetch(sampler2D layer, ivec4 box, ivec2 at, vec4 beyond) {
    at -= box.xy;
    bool inside = all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, box.zw));
    return inside ? texelFetch(layer, at, 0) : beyond;
}

vec4 under_glow(vec4 under, vec4 glow) {
    under *= 1. - glow.a;
    return vec4(min(under.rgb + glow.rgb, 1.), max(under.a, 2. * max(glow.r, max(glow.g, glow.b)) - 1.));
}

vec4 exposed(vec4 paint, vec4 light) {
    bool self_lit = abs(paint.a * 255. - 1.) < .5;
    return vec4(self_lit ? paint.rgb : min(paint.rgb * light.rgb * (255. / 128.), 1.), 0);
}

vec4 keep_at(ivec2 at) {
    vec4 light = fetch(keep_light, boxes[1], at, vec4(ambients[0], 1));
    return under_glow(exposed(fetch(keep_paint, boxes[0], at, vec4(0)), light),
                      fetch(keep_glow, boxes[2], at, vec4(0)));
}

void main() {
    ivec2 at = world.xy + ivec2(gl_FragCoord.xy);
    if (at.y < world.z) {
        color = keep_at(at);
        return;
    }
    at.y = 2 * world.z - 1 - at.y;
    vec4 paint = fetch(tain_paint, boxes[3], at, vec4(0));
    if (paint.a > 0.) {
        color = exposed(paint, fetch(tain_light, boxes[4], at, vec4(ambients[1], 1)));
    } else {
        int row = at.y - boxes[3].y;
        vec4 murk = texelFetch(ripples, ivec2(0, row), 0);
        ivec2 push = (ivec2(texelFetch(ripples, ivec2(1, row), 0).xy * 255. + .5) ^ 128) - 128;
        ivec2 from = min(max(at + push, boxes[0].xy), boxes[0].xy + boxes[0].zw - 1);
        color = mix(keep_at(from), vec4(murk.rgb, 0), murk.a) + vec4(paint.rgb, 0);
    }
    color = under_glow(color, fetch(tain_glow, boxes[5], at, vec4(0)));
}
