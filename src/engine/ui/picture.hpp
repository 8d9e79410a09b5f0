#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace engine::ui {

// A portrait or an icon. The shell shows each of its pixels at the size of one pixel of the room.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba{};  // four bytes a pixel, rows from the top, alpha not premultiplied

    [[nodiscard]] bool is_whole() const {
        return width > 0 && height > 0 &&
               rgba.size() ==
                   std::size_t{4} * static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
};

}  // namespace engine::ui
