#pragma once

#include <cstdint>
#include <span>

#include "afterglass/rules/events.hpp"

namespace afterglass::sound {

/// Milliseconds on, off, on and so forth, as `navigator.vibrate` takes them.
using Vibration = std::span<const std::uint16_t>;

/// A-SND-5: the pattern of the gravest of these events, or an empty one. It lasts as long as the program.
[[nodiscard]] Vibration vibration_for(std::span<const Event> events);

}  // namespace afterglass::sound
