// One pixel of the display: crisp paint under smooth bloom. See develop.cpp.
uniform sampler2D picture, bloom;
uniform vec4 to_picture;  // a scale, and then an offset
uniform vec2 display;
uniform vec4 vignette, fade;
out vec4 color;

void main() {
    vec2 at = gl_FragCoord.xy * to_picture.xy + to_picture.zw;
    vec3 shown = texelFetch(picture, ivec2(at), 0).rgb;
    shown += min(texture(bloom, at / vec2(textureSize(bloom, 0))).rgb * 1.5, 1.) * (1. - shown);
    float edge = smoothstep(.6, 1.45, length(2. * gl_FragCoord.xy / display - 1.));
    color = vec4(mix(mix(shown, vignette.rgb, edge * vignette.a), fade.rgb, fade.a), 1);
}
