#pragma once

#include "clerk/progress.hpp"
#include "clerk/review.hpp"

namespace clerk {

/// What taking `offer` in would do to `here`, by the rules in docs/progress.md. With no writes, it holds
/// nothing new.
[[nodiscard]] Review merge(const Progress& here, const Progress& offer, const Picks& picks);

/// As the device is once the page has made the writes.
[[nodiscard]] Progress after_writes(Progress here, const Review& review);

}  // namespace clerk
