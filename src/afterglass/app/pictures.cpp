#include "afterglass/app/pictures.hpp"

#include <algorithm>

namespace afterglass {

engine::ui::Picture for_the_page(const engine::Surface& pixels) {
    engine::ui::Picture picture{.width = pixels.width(), .height = pixels.height()};
    picture.rgba.resize(std::size_t{4} * static_cast<std::size_t>(picture.width * picture.height));
    auto next = picture.rgba.begin();
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const engine::Color color = pixels.at(x, y);
            const bool sheer = color.a != 0 && color.a != 255;
            for (const std::uint8_t channel : {color.r, color.g, color.b})
                *next++ = sheer ? static_cast<std::uint8_t>(std::min(255, channel * 255 / color.a)) : channel;
            *next++ = color.a;
        }
    }
    return picture;
}

}  // namespace afterglass
