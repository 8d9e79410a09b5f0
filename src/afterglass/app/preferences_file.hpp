#pragma once

#include <string>
#include <string_view>

#include "afterglass/screens/preferences.hpp"
#include "core/result.hpp"

namespace afterglass {

[[nodiscard]] std::string write_preferences(screens::Preferences preferences);
[[nodiscard]] core::Result<screens::Preferences> read_preferences(std::string_view text);

}  // namespace afterglass
