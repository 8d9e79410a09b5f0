#pragma once

#include <string_view>

// The .glsl files beside this one, which the build embeds. Each ends in a zero.
namespace afterglass::view::shaders {

[[nodiscard]] std::string_view compose();
[[nodiscard]] std::string_view blur();
[[nodiscard]] std::string_view show();

}  // namespace afterglass::view::shaders
