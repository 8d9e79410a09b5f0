#pragma once

#include <cstdint>
#include <string_view>

#include "candles/rules/pieces.hpp"
#include "core/names.hpp"

namespace candles {

enum class Outcome : std::uint8_t { Playing, Won, Caught, TimedOut, Count };

[[nodiscard]] constexpr Outcome outcome_of(Status status, bool time_is_up) {
    if (status == Status::Play) return time_is_up ? Outcome::TimedOut : Outcome::Playing;
    return status == Status::Won ? Outcome::Won : Outcome::Caught;
}

/// As files and reports give it.
[[nodiscard]] constexpr std::string_view outcome_name(Outcome outcome) {
    return outcome == Outcome::Playing ? "unfinished" : core::name_of(outcome);
}

}  // namespace candles
