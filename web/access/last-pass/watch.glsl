// Watches the window round each cell: for luminance in the first kCells.y rows, and for red in the next.
// The last row watches the whole picture for the same two.
// A texel holds the level that it compares with; how recent its last four swings are, from 1 for now to 0
// for a second ago; and its calm, with the way that it last swung.
uniform usampler2D light, before;
uniform float seconds, reduced;
out uvec4 result;

const float kSwing = .08;  // under WCAG's tenth, since a flash may lie across two windows
const float kCalmFades = 1.2, kStrobeCalm = 1.3, kJoltCalm = .75;
const float kFollowSeconds = .1;

float meanOf(ivec2 first, ivec2 last, int quantity) {
    first = max(first, 0);
    last = min(last, kCells - 1);
    float sum = 0.;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            sum += uintBitsToFloat(texelFetch(light, ivec2(x, y), 0)[quantity]);
    }
    return sum / float((last.x - first.x + 1) * (last.y - first.y + 1));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec4 was = texelFetch(before, at, 0);
    float level = uintBitsToFloat(was.x);
    vec4 recent = max(vec4(unpackUnorm2x16(was.y), unpackUnorm2x16(was.z)) - seconds, 0.);
    float calm = max(unpackUnorm2x16(was.w).x * 2. - kCalmFades * seconds, 0.);
    float way = unpackUnorm2x16(was.w).y * 2. - 1.;

    if (at.y < 2 * kCells.y) {
        ivec2 cell = ivec2(at.x, at.y % kCells.y);
        float now = meanOf(cell - kReach, cell + kReach, at.y / kCells.y);
        float onward = (now - level) * way;
        if (onward <= -kSwing) {
            // The fifth swing in a second is held back, or the third for a player who wants less.
            if ((reduced > 0. ? recent.y : recent.w) > 0.) calm = kStrobeCalm;
            recent = vec4(1, recent.xyz);
            way = -way;
        }
        if (onward > 0. || onward <= -kSwing) level = now;
    } else if (at.x < 2 && reduced > 0.) {
        float now = meanOf(ivec2(0), kCells, at.x);
        if (abs(now - level) > .015 + .15 * min(now, level)) calm = max(calm, kJoltCalm);
        level = mix(now, level, exp(-seconds / kFollowSeconds));
    }
    if (seconds >= .5) calm = 0.;  // pictures so far apart cannot flash
    result = uvec4(floatBitsToUint(level), packUnorm2x16(recent.xy), packUnorm2x16(recent.zw),
                   packUnorm2x16(vec2(calm, way + 1.) / 2.));
}
