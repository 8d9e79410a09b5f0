#pragma once

#include "firelight/rules/vocabulary.hpp"

// The beats of each ending, in seconds from its start, so that picture, music and words keep one time.
namespace firelight::beats {

[[nodiscard]] constexpr double length_of(Ending /*ending*/) { return 20; }

/// The moment of the scene that lingers behind the last screen.
[[nodiscard]] constexpr double afterimage_of(Ending ending) { return length_of(ending) - 2; }

}  // namespace firelight::beats
