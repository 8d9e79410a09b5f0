// Lays the calmed copy over the canvas.
uniform sampler2D shown, calms;
in vec2 uv;
out vec4 result;

void main() { result = vec4(texture(shown, uv).rgb, 1) * min(texture(calms, uv).r * 6., 1.); }
