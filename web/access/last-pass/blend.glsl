// A small copy of what is to be shown: the fresh picture, or where it is calmed, a slow blend toward that.
uniform sampler2D fresh, before, calms;
uniform float seconds, dither;
in vec2 uv;
out vec4 result;

const float kSlowest = 1.5;  // seconds: black and white at 3 Hz then swing by under a tenth

void main() {
    result = textureLod(fresh, uv, 0.);
    float calm = textureLod(calms, uv, 0.).r;
    if (calm <= 0.) return;
    // Without the dither, a fast display's small steps would all round to nothing.
    result = mix(result, textureLod(before, uv, 0.), exp(-seconds / (kSlowest * calm * calm))) + dither / 255.;
}
