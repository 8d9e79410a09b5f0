#include "firelight/view/later/creatures/shade.hpp"

#include <algorithm>
#include <string_view>

namespace firelight::view::creatures {

Palette shaded(const Palette& palette, const Shade& shade) {
    Palette changed = palette;
    for (const char glyph : std::string_view{"01234567()abcdehijkmnopAC"})
        changed = changed.with({{glyph, mix(shade.dark, palette[glyph], shade.light)}});
    // The rim of an eye goes out before its heart, so that it narrows as it dims.
    float glowing = 1.6F * shade.eyes - 0.6F;
    for (const char glyph : std::string_view{"DEFG"}) {
        changed = changed.with({{glyph, mix(changed['1'], palette[glyph], glowing)}});
        glowing += 0.2F;
    }
    return changed;
}

float light_at(const Frame& frame, Vec at) {
    // As the light shader has it.
    const auto from = [at](const Light& light) {
        const float out = dot(at - light.at, at - light.at) / (light.radius * light.radius);
        return light.strength * std::max(1 - out / 4, 0.0F) / (1 + 2.75F * out);
    };
    float sum = from(frame.lighting.key);
    for (const Light& light : frame.lighting.lights) sum += from(light) / 2;
    return clamp01(sum);
}

}  // namespace firelight::view::creatures
