#include "afterglass/rules/harrowing.hpp"

#include <algorithm>

namespace afterglass {
namespace {

/// To two decimals, as Settings shows it.
void count_twice(double& factor) { factor = core::round_half_up(factor * factor * 100) / 100.0; }

}  // namespace

Tuning harrowed() {
    Tuning tuning;
    for (TraitTuning& trait : tuning.in_life.values) {
        for (double& power : trait.power.values) count_twice(power);
    }
    for (DeadTraitTuning& trait : tuning.in_death.values) {
        for (double* factor : {&trait.work, &trait.essence, &trait.fight, &trait.fade}) count_twice(*factor);
    }

    tuning.maw_line = 0;
    tuning.maw_break = 24;
    tuning.haunt_work = 0.4;
    tuning.unlit[UnlitKind::Maw].tallow = 1;

    tuning.unlit[UnlitKind::Weeper].tallow = 3;
    tuning.weeper.night_light = 1;
    return tuning;
}

const std::vector<Setting>& harrowing() {
    static const std::vector<Setting> settings = settings_for(harrowed());
    return settings;
}

bool is_harrowed(const Tuning& tuning) {
    const std::vector<Setting> set = settings_for(tuning);
    return std::ranges::all_of(harrowing(),
                               [&](const Setting& one) { return std::ranges::find(set, one) != set.end(); });
}

}  // namespace afterglass
