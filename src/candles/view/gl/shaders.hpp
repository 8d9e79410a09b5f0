#pragma once

#include <string_view>

// The .glsl files beside this one, which the build embeds. Each ends in a zero.
namespace candles::view::shaders {

[[nodiscard]] std::string_view common();
[[nodiscard]] std::string_view patterns();
[[nodiscard]] std::string_view solids();
[[nodiscard]] std::string_view sprites();
[[nodiscard]] std::string_view lens();

}  // namespace candles::view::shaders
