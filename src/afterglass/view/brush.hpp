#pragma once

#include "afterglass/view/painting.hpp"

namespace afterglass::view {

/// A pool of light with a dithered falloff.
struct Lamp {
    Vec at{};
    float radius = 1;  ///< None is left here.
    Color color = kAmber;
    float strength = 1;      ///< At its middle. 1 of white is full light.
    Rect within = kGrounds;  ///< A `room_box`, say, for light that walls stop.
};

/// What a side of the Veil is drawn with, upright and in keep coordinates. All is clipped to what shows.
class Brush {
  public:
    Brush(Plate& plate, Side which);

    Side side;
    engine::Canvas paint;   ///< Light and darkness fall on it.
    engine::Canvas bright;  ///< The same layer, but its opaque pixels show as drawn, however dark the room.
    engine::Canvas glow;  ///< Over all paint, whatever the order. Darkness does not touch it, and it blooms.

    /// In the Tain's rooms only a candle's light may be amber, for it tells what is safe.
    void add_light(const Lamp& lamp) const;
    /// Replaces the light in a box.
    void set_light(Rect box, Color light) const;

    /// Whether any of a box can be seen. What cannot need not be drawn.
    [[nodiscard]] bool shows(Rect box) const { return overlap(box, paint.area()).w > 0; }

    [[nodiscard]] Layer& light_layer() const { return *light_; }

  private:
    Layer* light_;
};

}  // namespace afterglass::view
