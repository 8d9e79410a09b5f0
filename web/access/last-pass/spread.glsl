// A cell's calm, from 0 to 1, is the most that any window over it asks for.
uniform usampler2D watched;
out vec4 result;

float calmAt(int x, int y) { return unpackUnorm2x16(texelFetch(watched, ivec2(x, y), 0).w).x * 2.; }

void main() {
    ivec2 first = max(ivec2(gl_FragCoord.xy) - kReach, 0);
    ivec2 last = min(ivec2(gl_FragCoord.xy) + kReach, kCells - 1);
    float calm = max(calmAt(0, 2 * kCells.y), calmAt(1, 2 * kCells.y));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) calm = max(calm, max(calmAt(x, y), calmAt(x, y + kCells.y)));
    }
    result = vec4(calm);
}
