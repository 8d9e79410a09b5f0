#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "firelight/rules/commands.hpp"
#include "firelight/rules/setup.hpp"

// How each of the lab's scenes is staged. The patches are those of `Run::stage`.
namespace firelight::lab {

struct Recipe {
    Opening opening;
    std::array<std::string_view, 3> patches;  ///< Laid over `kQuietCabin`, in order.
    std::optional<Command> first{};
    std::optional<Command> answer{};  ///< Sent two seconds later.
    int corners = 0;                  ///< If not 0, how many corners the goblins must end up in.
    bool unlucky = false;             ///< The rare chances of the storm and the cabinet are certain.
};

// clang-format off
/// Just past one in the morning, well kept, with nothing due.
inline constexpr std::string_view kQuietCabin =
    R"({"time":3300,"hearth":{"level":3,"burn":{"left":600,"length":600}},"body":{"hunger":35},)"
    R"("stores":{"pile":17,"raw":[],"cooked":[8400,8400],"blood":3},"hunter":{"turns_in":8000},)"
    R"("window":{"boards":3,"glass_broken":true,"timer":{"left":8000,"length":8000}},)"
    R"("stranger":{"speaks_in":8000,"told_story":true,"showed_strength":true},)"
    R"("later":{"hatch":{"timer":{"left":8000,"length":8000}},"goblins":{"cabinet_in":8000}},)"
    R"("door":{"next_caller":8000,"lantern_fuel":{"left":1200,"length":1200}},"gear":["lantern"]})";

inline constexpr std::string_view kKnock =
    R"({"door":{"caller":{"nature":"mimic","voice":"woodcutter","feet":3,"footsteps":false,"approach":"unheard",)"
    R"("unannounced":false,"knocks_in":1}}})";
inline constexpr std::string_view kTwoFeet = R"({"door":{"caller":{"feet":2,"footsteps":true,"approach":"footsteps"}}})";
inline constexpr std::string_view kSheClimbs =
    R"({"stores":{"pile":4},"window":{"boards":0,"phase":"climb","timer":{"left":30,"length":60}}})";
inline constexpr std::string_view kHunterNear = R"({"hunter":{"near":true},"window":{"boards":0,"glass_broken":false}})";
inline constexpr std::string_view kSeated =
    R"({"door":{"let_in":["stranger"]},"stranger":{"standing":"inside","hunger":20,"strength":40}})";
inline constexpr std::string_view kAlone = R"({"stranger":{"standing":"refused"}})";
inline constexpr std::string_view kNoMeat = R"({"stores":{"cooked":[],"cured":0}})";
inline constexpr std::string_view kLidLifts = R"({"later":{"hatch":{"phase":"lift","timer":{"left":30,"length":60}}}})";
inline constexpr std::string_view kShed = R"({"gear":["lantern","shed","beam"]})";
inline constexpr std::string_view kOneGoblin =
    R"({"later":{"goblins":{"inside":[{"corner":"backLeft","inside_for":99,"raids_in":999,"raid":{"left":0,"length":0}}]}}})";
inline constexpr std::string_view kTwoTogether =
    R"({"later":{"goblins":{"cabinet_in":30,"inside":[)"
    R"({"corner":"backLeft","inside_for":99,"raids_in":999,"raid":{"left":0,"length":0}},)"
    R"({"corner":"backLeft","inside_for":99,"raids_in":999,"raid":{"left":0,"length":0}}]}}})";
inline constexpr std::string_view kTwoApart =
    R"({"later":{"goblins":{"cabinet_in":30,"inside":[)"
    R"({"corner":"backLeft","inside_for":99,"raids_in":999,"raid":{"left":0,"length":0}},)"
    R"({"corner":"frontRight","inside_for":99,"raids_in":999,"raid":{"left":0,"length":0}}]}}})";
/// Past five on the last night, with every way shut.
inline constexpr std::string_view kLastHour = R"({"time":7500,"gear":["lantern","shed","beam","plank","slot"]})";
inline constexpr std::string_view kLastTick = R"({"time":8399})";

inline constexpr PerEnum<Way, Recipe> kSwarms{{
    Recipe{{5}, {kLastHour}, {}, Command::Gather},
    Recipe{{5}, {kLastHour, R"({"window":{"boards":0}})"}},
    Recipe{{5}, {kLastHour, kShed}},
    Recipe{{5}, {kLastHour, R"({"gear":["lantern","shed","plank"]})"}},
}};

inline constexpr std::array kCorners{
    Recipe{.opening = {4}, .patches = {kShed, kTwoTogether}, .corners = 1, .unlucky = true},
    Recipe{.opening = {4}, .patches = {kShed, kTwoApart}, .corners = 2, .unlucky = true},
    Recipe{.opening = {4}, .patches = {kShed, kTwoApart}, .corners = 3, .unlucky = true},
};

inline constexpr PerEnum<Death, Recipe> kDeaths = [] {
    using enum Death;
    PerEnum<Death, Recipe> of;
    of[Dark] = {{}, {R"({"hearth":{"level":0,"burn":{"left":0}},"body":{"dread":86}})"}};
    of[Starve] = {{}, {kNoMeat, R"({"body":{"hunger":99}})"}};
    of[Burn] = {{}, {R"({"stores":{"blood":0},"hearth":{"level":4,"blaze":{"left":30,"length":180}}})"}};
    of[Mimic] = {{}, {kKnock}, {}, Command::Open};
    of[Hand] = {{}, {kSheClimbs}};
    of[HandAway] = {{}, {kSheClimbs}, Command::Gather};
    of[Hunter] = {{}, {kHunterNear}, {}, Command::Gather};
    of[Risen] = {{}, {kSeated, R"({"stranger":{"hunger":99.9,"pleas":3}})"}, {}, Command::LeaveBody};
    of[FalseStranger] = {{}, {kSeated, kLastTick, R"({"stranger":{"is_false":true}})"}};
    of[Cellar] = {{2}, {kAlone, kNoMeat, kLidLifts}};
    of[CellarAway] = {{2}, {kAlone, kNoMeat, kLidLifts}, Command::Gather};
    of[Freeze] = {{3}, {R"({"later":{"cold":{"own":88,"room":60}}})"}, Command::Gather};
    of[Lost] = {.opening = {3}, .patches = {}, .first = Command::Gather, .unlucky = true};
    of[Guest] = {{4}, {kShed, kOneGoblin, R"({"hearth":{"level":1,"burn":{"left":30}}})"}};
    of[Goblins] = kCorners.back();
    of[BloodHour] = {{5}, {kKnock, kTwoFeet, R"({"time":5700,"door":{"caller":{"nature":"bloodKnocker"}}})"}, {}, Command::Open};
    of[Flood] = kSwarms[Way::Door];
    of[Ash] = {{5}, {kKnock, kTwoFeet, R"({"stranger":{"standing":"dead"},"door":{"caller":{"nature":"ash","voice":"stranger"}}})"},
               {}, Command::Open};
    of[Sleep] = {{5, true, kMostDaysAwake}, {}, {}, Command::BeginNight};
    return of;
}();

inline constexpr Recipe kWindowEscape{{}, {kHunterNear}, Command::Gather, Command::RunBack};
inline constexpr Recipe kSaltEscape{{}, {kKnock, R"({"gear":["lantern","doorSalt"]})"}, {}, Command::Open};

inline constexpr PerEnum<Ending, Recipe> kEndings{{
    Recipe{{5}, {kLastHour, kLastTick, R"({"hearth":{"went_out":false}})"}},
    Recipe{{5}, {kLastHour, kLastTick, R"({"hearth":{"went_out":true},"stranger":{"strength":80}})"}},
    Recipe{{5}, {kLastHour, kLastTick, R"({"hearth":{"went_out":true},"stranger":{"strength":20}})"}},
    Recipe{{5}, {kLastHour, kLastTick, R"({"stranger":{"standing":"dead"}})"}},
    Recipe{{5}, {kLastHour, kLastTick, kAlone}},
}};
// clang-format on

}  // namespace firelight::lab
