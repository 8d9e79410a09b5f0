#pragma once

#include "core/calendar.hpp"

namespace afterglass {

/// A-DAILY-1: the seed of a today's keep.
[[nodiscard]] constexpr std::uint64_t daily_seed(std::string_view date) {
    return core::daily_hash("afterglass:", date);
}

}  // namespace afterglass
