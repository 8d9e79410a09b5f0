#pragma once

#include "afterglass/rules/folk.hpp"
#include "afterglass/rules/year.hpp"

// What the rules work out that is no secret, so that the screens can foretell it.
namespace afterglass {

/// A-RAID-1: what a raid on that day of this season is drawn around, or 0 if none comes.
[[nodiscard]] constexpr double raid_base(const Calendar& calendar, const Tuning& tuning, int day) {
    return day >= 1 && day <= kDaysInSeason ? tuning.raid.base[day - 1] * hardness(calendar, tuning) : 0;
}

/// A-CHURCH-2 to A-CHURCH-4
[[nodiscard]] constexpr Verdict verdict_on(int dread, const ChurchTuning& church) {
    if (dread >= church.censures_from) return Verdict::Censured;
    return dread >= church.warns_from ? Verdict::Warned : Verdict::Blessed;
}

/// What a shade's name and trait make of any loss of memory but a drain.
[[nodiscard]] constexpr double fading_of(const Tuning& tuning, const Shade& shade) {
    return core::factor_if(shade.named, tuning.rite.named_fade) * tuning.dead(shade.trait).fade;
}

}  // namespace afterglass
