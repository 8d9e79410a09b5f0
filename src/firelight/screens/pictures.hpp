#pragma once

#include <string_view>

#include "firelight/rules/pictures.hpp"

// The pictures that the screens ask for, by prefix and name: "icon-wood", "portrait-trader-blinking".
namespace firelight::screens {

inline constexpr std::string_view kIconPrefix = "icon-";
inline constexpr std::string_view kPortraitPrefix = "portrait-";

}  // namespace firelight::screens
