#pragma once

#include <span>
#include <string>
#include <string_view>

// A-SET-2: the switches and figures of the tuning, in plain words. tunable_names.hpp has a row for each.
namespace afterglass::screens {

/// Figures that are listed together.
struct TunableGroup {
    std::string_view key;  ///< The first part of their paths; empty for those that have but one.
    std::string_view title;
};
[[nodiscard]] std::span<const TunableGroup> tunable_groups();

struct TunableName {
    int group = 0;
    std::string subject{};     ///< Where a group repeats its figures for each of several: "Brave", "Maw".
    std::string label{};       ///< The path itself, for one that has no row.
    std::string_view aside{};  ///< What a switch does.
};
[[nodiscard]] TunableName name_of_tunable(std::string_view path);

}  // namespace afterglass::screens
