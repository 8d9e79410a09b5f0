#pragma once

#include "afterglass/view/brush.hpp"
#include "afterglass/view/land/hour.hpp"
#include "afterglass/view/sight.hpp"

// All that lies around the rooms. Each source in this folder draws one of these.
namespace afterglass::view::land {

/// One side of the Veil, at one moment.
struct Outlook {
    const Brush& brush;
    Plate& plate;  ///< What the brush draws on.
    const Sight& sight;
    const Hour& hour;
    Rect world;  ///< What the camera sees.

    [[nodiscard]] Season season() const { return sight.seen.season; }
    [[nodiscard]] int floors() const { return sight.seen.floors; }
    [[nodiscard]] float seconds() const { return sight.restless_seconds(); }
    /// Whether the keep leaves little to be seen at its sides.
    [[nodiscard]] bool narrow() const { return world.w < 2 * kWidth; }
};

// Behind the rooms, from the farthest to the nearest.
void draw_sky(const Outlook& outlook);
void draw_abyss(const Outlook& outlook);
void draw_skyline(const Outlook& outlook);
void draw_sleeper(const Outlook& outlook);
void draw_outside(const Outlook& outlook);
void draw_weather(const Outlook& outlook);

// In front of them.
void draw_veil(const Outlook& outlook);
void draw_souls(const Outlook& outlook);
void draw_fall(const Outlook& outlook);

/// The lake reflects no more rows than this.
inline constexpr int kLakeDepth = 190;

void stir_lake(Painting& painting, const Sight& sight, const Hour& hour);
/// Bares the part of the Tain's plate that it has not spread to.
void drain_tain(Plate& plate, int floors, float spread);
/// What floats on the lake or stands in it, on the Tain's plate.
void draw_lake(const Outlook& outlook, std::span<const Ripple> ripples);

/// The sick light that the depths give off.
[[nodiscard]] Color gloom_of(const Outlook& outlook);

/// `lit` is how much of it is, from its left. The tones are of its dark, its seas and its face.
void draw_moon(const engine::Canvas& canvas, Vec at, float radius, float lit, engine::Ramp tones);

}  // namespace afterglass::view::land
