// Smears what blooms along one axis. See develop.cpp.
uniform sampler2D source;
uniform ivec2 along;
out vec4 color;

void main() {
    ivec2 last = textureSize(source, 0) - 1;
    vec3 sum = vec3(0);
    for (int tap = -7; tap <= 7; ++tap) {
        vec4 texel = texelFetch(source, clamp(ivec2(gl_FragCoord.xy) + tap * along, ivec2(0), last), 0);
        sum += texel.rgb * texel.a * float(8 - abs(tap));
    }
    color = vec4(sum / 64., 1);
}
