#pragma once

#include "engine/pixels/canvas.hpp"

namespace afterglass::view::land {

/// One finger of what lives under the Tain: too long, with too many knuckles, and a nail.
struct Finger {
    engine::Vec root{};
    float lean = 0;  ///< Radians clockwise from straight up.
    float length = 0;
    float girth = 0;
    float curl = 0;  ///< Radians at each knuckle.
};

/// `rim` shows along the side that is toward `light`.
void draw_finger(const engine::Canvas& canvas, const Finger& finger, engine::Color flesh, engine::Color rim,
                 engine::Vec light);

struct Stare {
    engine::Vec half{};  ///< Of its size when wide open. The signs say which corner is drawn up.
    float open = 0;      ///< From 0 to 1.
    engine::Vec gaze{};
    const engine::Color* tones = nullptr;  ///< From its socket to its glint.
    std::size_t tone_count = 0;
    bool operator==(const Stare&) const = default;
};

/// One of its eyes, which is drawn afresh only when it has moved.
class VastEye {
  public:
    void draw(const engine::Canvas& canvas, engine::Vec at, Stare stare);

  private:
    Stare drawn_{};
    engine::Surface picture_{0, 0};
};

}  // namespace afterglass::view::land
