#include "firelight/view/people/portraits.hpp"

#include "firelight/view/people/figures.hpp"

namespace firelight::view {

Surface portrait(Portrait /*whose*/, Expression /*expression*/) {
    Surface picture{kPortraitSize, kPortraitSize};
    const Canvas canvas{picture};
    const Figure figure = standing_figure(Person::Stranger);
    canvas.fill(picture.bounds(), kInk);
    canvas.warp(figure.sprite, picture.bounds().centre(), {.pivot = figure.eyes, .scale = {3, 3}});
    return picture;
}

Expression expression_after(float seconds) {
    if (seconds < 2 && fraction(seconds * 3.5F) < 0.5F) return Expression::Speaking;
    return fraction(seconds / 3.4F) > 0.95F ? Expression::Blinking : Expression::Still;
}

}  // namespace firelight::view
