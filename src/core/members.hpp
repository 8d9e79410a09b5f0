#pragma once

#include <vector>

#include "core/per_enum.hpp"

namespace core {

/// The values that are set, in the enum's order.
template <class Enum>
[[nodiscard]] std::vector<Enum> members_of(const PerEnum<Enum, bool>& set) {
    std::vector<Enum> members;
    for (const Enum each : every<Enum>()) {
        if (set[each]) members.push_back(each);
    }
    return members;
}

}  // namespace core
