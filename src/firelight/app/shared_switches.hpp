#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "engine/platform/host.hpp"
#include "firelight/records/profile.hpp"

// The settings that hold for every game of the site.
namespace firelight {

inline constexpr std::array<std::pair<std::string_view, bool Settings::*>, 3> kSharedSwitches{
    {{"sound", &Settings::sound}, {"music", &Settings::music}, {"captions", &Settings::captions}}};

[[nodiscard]] inline Settings with_shared_switches(Settings settings, const engine::Host& host) {
    for (const auto& [name, member] : kSharedSwitches)
        settings.*member = host.shared_switch(name).value_or(settings.*member);
    return settings;
}

/// A switch that nobody has touched is on, and is left unwritten.
inline void share_switches(const Settings& settings, engine::Host& host) {
    for (const auto& [name, member] : kSharedSwitches) {
        if (settings.*member != host.shared_switch(name).value_or(true))
            host.share_switch(name, settings.*member);
    }
}

}  // namespace firelight
