#pragma once

#include <string_view>

#include "afterglass/view/geometry.hpp"
#include "afterglass/view/palette.hpp"
#include "engine/pixels/canvas.hpp"

// The card's font. Text is UTF-8, and a letter that the font lacks shows as a question mark. `dot` is the
// side of one of the font's pixels, in the card's.
namespace afterglass::view::card {

/// From one line to the next, in dots.
inline constexpr int kLinePitch = 10;

[[nodiscard]] int width_of(std::string_view text, int dot);

/// Takes from the front of `text` as many words as fit. A number stays with the word after it, and a word
/// that is too wide by itself is broken.
[[nodiscard]] std::string_view take_line(std::string_view& text, int width, int dot);

void letter(const engine::Canvas& canvas, std::string_view text, Vec corner, int dot, Color ink);

}  // namespace afterglass::view::card
