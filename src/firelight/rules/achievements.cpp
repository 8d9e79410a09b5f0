#include "firelight/rules/achievements.hpp"

namespace firelight {
namespace {

constexpr PerEnum<Achievement, std::string_view> kIds{{
    "die_dark",       "die_starve",  "die_burn",          "die_mimic",     "die_hand",       "die_handAway",
    "die_hunter",     "die_risen",   "die_falseStranger", "die_cellar",    "die_cellarAway", "die_freeze",
    "die_lost",       "die_guest",   "die_goblins",       "die_bloodHour", "die_flood",      "die_ash",
    "die_sleep",      "night_1",     "night_2",           "night_3",       "night_4",        "night_5",
    "hard_win",       "insane_win",  "end_keeper",        "end_burning",   "end_lastEmber",  "end_ash",
    "end_coldHearth", "ch_noAxe",    "ch_noShed",         "ch_noLantern",  "ch_oneTrap",     "ch_noTorches",
    "ch_noVisitors",  "not_alone",   "three_together",    "saw_through",   "count_feet",     "walker",
    "salt_line",      "not_tonight", "nowhere_to_hide",   "burned_five",   "by_a_hair",      "doused",
    "bone_spear",     "salt_flare",  "full_shed",         "well_stocked",  "awake_3",        "four_figures",
}};
static_assert(!kIds.values.back().empty());

}  // namespace

std::string_view id_of(Achievement achievement) { return kIds[achievement]; }

std::optional<Achievement> achievement_with_id(std::string_view id) {
    for (const Achievement each : core::every<Achievement>()) {
        if (kIds[each] == id) return each;
    }
    return std::nullopt;
}

}  // namespace firelight
