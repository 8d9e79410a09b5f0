#include "afterglass/view/omens.hpp"

#include <algorithm>

#include "engine/pixels/easing.hpp"

namespace afterglass::view {
namespace {

constexpr float kTideStirsFor = 14;  // seconds before it rises
constexpr float kTideEbbsBy = 20;    // and after

float nearness_to_the_veil(const SeenUnlit& one) {
    if (one.kind == UnlitKind::Weeper || one.at.level > 1) return 0;
    if (one.at.level == 1) return 0.2F;
    const double way = std::min(apart(one.at.x, kVeilMirrors[0].x), apart(one.at.x, kVeilMirrors[1].x));
    return 1 - (0.6F * engine::progress(static_cast<float>(way), 0, 20));
}

}  // namespace

Omens Omens::of(const Percept& seen) {
    Omens omens{.eclipse = seen.eclipsed ? 1.0F : 0.0F};
    if (seen.forecast.hollow && (seen.dark() || seen.at_dusk())) omens.hollow = 0.3F;
    if (!seen.dark()) return omens;

    for (const Tide& tide : seen.forecast.tides) {
        const auto since = static_cast<float>(to_seconds(seen.calendar.dark_tick - tide.at));
        omens.tide = std::max(omens.tide, engine::progress(since, -kTideStirsFor, 0) -
                                              engine::progress(since, kTideEbbsBy / 3, kTideEbbsBy));
    }
    // What lives in the abyss shows more of itself as the moon wanes.
    omens.tide *= engine::mix(0.5F, 1, engine::progress(static_cast<float>(seen.calendar.day), 1, 5));
    omens.danger = 0.1F * static_cast<float>(std::min(seen.cracks, 4));
    for (const SeenUnlit& one : seen.unlit) {
        omens.danger = std::max(omens.danger, nearness_to_the_veil(one));
        if (one.kind == UnlitKind::Hollow) omens.hollow = 1;
    }
    return omens;
}

void Omens::drift_toward(const Omens& goal, float seconds) {
    const auto drift = [&](float& value, float to, float takes) {
        value += std::clamp(to - value, -seconds / takes, seconds / takes);
    };
    drift(tide, goal.tide, 2);
    drift(hollow, goal.hollow, 3);
    drift(danger, goal.danger, 1.2F);
    drift(eclipse, goal.eclipse, 1.6F);
}

}  // namespace afterglass::view
