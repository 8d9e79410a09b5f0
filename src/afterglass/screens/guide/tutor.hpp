#pragma once

#include <cstdint>
#include <optional>

namespace afterglass::screens {

enum class Lesson : std::uint8_t;
enum class Term : std::uint8_t;

/// What the guide has on show. What it has already shown is in the `Preferences`.
struct Tutor {
    std::optional<Lesson> lesson{};
    bool paused_for_it = false;  ///< So the clock runs again when the card goes.
    std::optional<Term> note{};  ///< A word that was met outside the lessons.
};

}  // namespace afterglass::screens
