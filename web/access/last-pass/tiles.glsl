// Two triangles between each four cells' centres. Where nothing is calmed they have no area, and cost nothing.
uniform sampler2D calms;
out vec2 uv;

const ivec2 kCorners[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

void main() {
    int index = gl_VertexID / 6;
    ivec2 tile = ivec2(index % (kCells.x + 1), index / (kCells.x + 1));
    float calm = 0.;
    for (int i = 0; i < 4; ++i)
        calm += texelFetch(calms, clamp(tile - ivec2(i & 1, i >> 1), ivec2(0), kCells - 1), 0).r;
    uv = (vec2(tile + kCorners[gl_VertexID % 6]) - .5) / vec2(kCells);
    gl_Position = vec4(calm > 0. ? uv * 2. - 1. : vec2(-2), 0, 1);
}
