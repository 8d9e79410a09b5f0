#pragma once

// Figures of the tells that event, picture, sound and caption must agree on.
namespace firelight::beats {

/// The heart pounds while dread is above this.
inline constexpr double kHeartAboveDread = 60;

/// Seconds between her tugs at the boards, as her pull begins and as it ends.
inline constexpr float kSlowestTug = 0.95F;
inline constexpr float kFastestTug = 0.2F;

}  // namespace firelight::beats
