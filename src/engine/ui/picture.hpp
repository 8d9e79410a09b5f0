#pragma once

#include <cstdint>
#include <vector>

namespace engine::ui {

// A portrait or an icon. The shell shows each of its pixels at the size of one pixel of the room.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba{};  // four bytes a pixel, rows from the top, alpha not premultiplied
};

}  // namespace engine::ui
