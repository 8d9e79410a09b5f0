#include "afterglass/rules/tunables.hpp"

#include <cmath>

#include "afterglass/rules/tuning_fields.hpp"

namespace afterglass {
namespace {

Objection objection_to(double value, const Tunable& tunable) {
    if (!std::isfinite(value)) return Objection::NotFinite;
    if (!tunable.range.holds(value)) return value < 0 ? Objection::Negative : Objection::OutOfRange;
    return tunable.whole && value != std::floor(value) ? Objection::NotWhole : Objection::None;
}

}  // namespace

std::vector<Tunable> tunables_of(const Tuning& tuning) {
    std::vector<Tunable> tunables;
    Tuning walked = tuning;
    core::walk_figures(core::fields_of(walked), [&](const Tunable& tunable) { tunables.push_back(tunable); });
    return tunables;
}

std::vector<Setting> settings_for(const Tuning& tuning) {
    const std::vector<Tunable> usual = tunables_of({});
    const std::vector<Tunable> wanted = tunables_of(tuning);
    std::vector<Setting> settings;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i].value != usual[i].value) settings.push_back({wanted[i].path, wanted[i].value});
    }
    return settings;
}

Objection apply(Tuning& tuning, const Setting& setting) {
    Objection objection = Objection::Unknown;
    Tuning changed = tuning;
    core::walk_figures(core::fields_of(changed), [&](Tunable& tunable) {
        if (tunable.path != setting.path) return;
        objection = objection_to(setting.value, tunable);
        if (objection == Objection::None) tunable.value = setting.value + 0.0;  // Never -0.
    });
    if (objection != Objection::None) return objection;
    if (!core::in_range(core::fields_of(changed))) return Objection::LowAboveHigh;
    tuning = changed;
    return Objection::None;
}

}  // namespace afterglass
