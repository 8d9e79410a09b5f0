#pragma once

#include <cstdint>
#include <optional>

#include "firelight/view/horrors/woman.hpp"

// How the woman moves through each phase of a visit to the window.
namespace firelight::view::horrors {

// How much of her is on this side of the boards.
enum class Reach : std::uint8_t { Nothing, Hands, HeadAndArms };

struct Visit {
    Woman woman{};
    Reach reach = Reach::Nothing;
    float backlight = 1;  // 0..1
    bool has_logs = false;
};

// Empty while she is away.
[[nodiscard]] std::optional<Visit> visit_of(const Sight& sight);

// Where a Climb ends: head and arms in the room.
[[nodiscard]] Woman over_the_sill();

// Where her nails are, `seconds` into a Warn.
[[nodiscard]] Claw scraping_hand(float seconds);

}  // namespace firelight::view::horrors
