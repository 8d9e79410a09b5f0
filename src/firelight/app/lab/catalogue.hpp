#pragma once

#include <span>

#include "firelight/records/run.hpp"
#include "firelight/screens/menus/lobby.hpp"

// P-LAB-1: the lab's scenes. Each is a run, staged a moment before its end and played out by the rules.
namespace firelight::lab {

[[nodiscard]] std::span<const screens::Exhibit> exhibits();
[[nodiscard]] const screens::Exhibit* exhibit_named(std::string_view name);

struct Staged {
    Run run;
    Ticks climax = 0;         ///< The tick of the death, the ending or the escape.
    bool terrifying = false;  ///< Whatever the setting.
};

/// `exhibit` is one of `exhibits()`. It always gives the same run.
[[nodiscard]] Staged stage(const screens::Exhibit& exhibit);

}  // namespace firelight::lab
