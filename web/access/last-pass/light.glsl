// For each cell: its mean relative luminance, and its saturated red, scaled so that a tenth is harmful in both.
uniform sampler2D fresh;
out uvec4 result;

void main() {
    vec3 sum = vec3(0);
    for (int i = 0; i < 25; ++i) {
        vec2 at = floor(gl_FragCoord.xy) + (vec2(i % 5, i / 5) + .5) / 5.;
        sum += pow((textureLod(fresh, at / vec2(kCells), 0.).rgb + .055) / 1.055, vec3(2.4));
    }
    vec3 mean = sum / 25.;
    float saturated = smoothstep(.7, .8, mean.r / (mean.r + mean.g + mean.b));
    float red = max(mean.r - mean.g - mean.b, 0.) * 1.6 * saturated;
    result = floatBitsToUint(vec4(dot(mean, vec3(.2126, .7152, .0722)), red, 0, 0));
}
