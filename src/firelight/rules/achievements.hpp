#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "firelight/rules/vocabulary.hpp"

// P-ACH-1
namespace firelight {

/// Deaths, endings and challenges come in the order of their own enums.
enum class Achievement : std::uint8_t {
    DieDark,
    DieStarve,
    DieBurn,
    DieMimic,
    DieHand,
    DieHandAway,
    DieHunter,
    DieRisen,
    DieFalseStranger,
    DieCellar,
    DieCellarAway,
    DieFreeze,
    DieLost,
    DieGuest,
    DieGoblins,
    DieBloodHour,
    DieFlood,
    DieAsh,
    DieSleep,
    Night1,
    Night2,
    Night3,
    Night4,
    Night5,
    HardWin,
    InsaneWin,
    EndKeeper,
    EndBurning,
    EndLastEmber,
    EndAsh,
    EndColdHearth,
    ChNoAxe,
    ChNoShed,
    ChNoLantern,
    ChOneTrap,
    ChNoTorches,
    ChNoVisitors,
    NotAlone,
    ThreeTogether,
    SawThrough,
    CountFeet,
    Walker,
    SaltLine,
    NotTonight,
    NowhereToHide,
    BurnedFive,
    ByAHair,
    Doused,
    BoneSpear,
    SaltFlare,
    FullShed,
    WellStocked,
    Awake3,
    FourFigures,
    Count
};

using Achievements = PerEnum<Achievement, bool>;

/// The one that is `steps` after `first`.
[[nodiscard]] constexpr Achievement after(Achievement first, auto steps) {
    return static_cast<Achievement>(static_cast<int>(first) + static_cast<int>(steps));
}

[[nodiscard]] constexpr Achievement achievement_for(Death death) {
    return after(Achievement::DieDark, death);
}
[[nodiscard]] constexpr Achievement achievement_for(Ending ending) {
    return after(Achievement::EndKeeper, ending);
}
[[nodiscard]] constexpr Achievement achievement_for(Challenge challenge) {
    return after(Achievement::ChNoAxe, challenge);
}
[[nodiscard]] constexpr Achievement achievement_for_dawn(int night) {
    return after(Achievement::Night1, night - 1);
}

[[nodiscard]] constexpr bool is_secret(Achievement achievement) {
    return achievement == Achievement::DieLost || achievement == Achievement::EndKeeper ||
           achievement == Achievement::SaltFlare;
}

/// As files store it, and as the reference game does: "die_handAway", "night_1", "by_a_hair".
[[nodiscard]] std::string_view id_of(Achievement achievement);
[[nodiscard]] std::optional<Achievement> achievement_with_id(std::string_view id);

}  // namespace firelight
