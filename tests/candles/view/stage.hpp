#pragma once

#include "candles/rules/rules.hpp"
#include "candles/view/scene.hpp"
#include "candles/view/view.hpp"

namespace candles::view {

/// A view of our house, and a percept to stage by hand.
struct Stage {
    explicit Stage(Opening opening = Opening::None) { view.begin(house, opening); }

    /// Shows the percept for so long. Its events happen in the first frame.
    const Scene& show(double seconds = 0, double frame = kTickSeconds) {
        do {
            ++seen.clock;
            view.advance({seen, seen, 1, frame, zoom, reduced, reduced, reveal});
            seen.events.clear();
            seconds -= frame;
        } while (seconds > 1e-6);
        return view.scene();
    }

    /// From -1 to 1 across and up a 16:9 picture.
    [[nodiscard]] vec2 on_screen(vec3 point) const {
        const vec4 clip = projection_of(view.scene().camera, 16.0F / 9) * vec4(point, 1);
        return clip.w > 0 ? vec2(clip) / clip.w : vec2(99);
    }

    [[nodiscard]] bool in_picture(vec3 point) const {
        const vec2 at = abs(on_screen(point));
        return at.x < 1 && at.y < 1;
    }

    [[nodiscard]] int count(Shape shape) const {
        int found = 0;
        for (const Sprite& sprite : view.scene().sprites)
            found += sprite.shape == static_cast<float>(shape) ? 1 : 0;
        return found;
    }

    const House& house = our_house();
    Percept seen = perceive(begin_game(house, kTuning, 1), house, kTuning);
    View view;
    double zoom = kUsualZoom;
    bool reduced = false;
    const Reveal* reveal = nullptr;
};

}  // namespace candles::view
