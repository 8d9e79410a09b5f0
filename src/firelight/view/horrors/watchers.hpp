#pragma once

#include "firelight/view/stagecraft/anatomy.hpp"

// The eyes in the dark.
namespace firelight::view::horrors {

// Neither the hunter's amber nor the false stranger's red.
inline constexpr std::array kWatcherIris{kFir, kMoss, kMould, rgb(0xb8cc88), rgb(0xe4f0b8)};
inline constexpr Eye kWatcherEye{.at = {7, 0}, .radii = {5.5F, 2.7F}, .slant = -0.3F, .pupil = 0.13F};

// None at a living fire; otherwise 2 to 12, with the hour and with dread. A fraction is a pair opening.
[[nodiscard]] float watcher_count(const Percept& percept);

void draw_watchers(Frame& frame, const Sight& sight);

}  // namespace firelight::view::horrors
