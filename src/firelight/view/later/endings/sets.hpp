#pragma once

#include "firelight/view/later/endings/grade.hpp"
#include "firelight/view/later/endings/take.hpp"

// The places where the endings are shot. Each is drawn in parts, back to front, and the cast goes between
// them.
namespace firelight::view::endings {

inline constexpr float kFieldRow = 123;
inline constexpr Vec kCabinAt{186, 80};
inline constexpr Vec kBeforeTheDoor{248, 148};
inline constexpr Vec kSunGap{148, 98};  // between the peaks

// `pan` is how far the ground has slid. What is further off slides less.
void draw_sky(const Take& take, const Grade& grade, Vec pan = {});
void draw_clouds(const Take& take, const Grade& grade, Vec pan = {});
void draw_peaks(const Take& take, const Grade& grade, Vec pan = {});
void draw_treeline(const Take& take, Sprite trees, const Grade& grade, Vec pan = {});
void draw_field(const Take& take, const Grade& grade, Vec pan = {});
void draw_near_firs(const Take& take, const Grade& grade, Vec pan = {});

void draw_bank(const Take& take, const Grade& grade, Vec pan = {});

// From the clouds to the field.
void draw_land(const Take& take, const Grade& grade, Vec pan = {});

// `warmth`, 0..1, lights its window and smokes its chimney.
void draw_cabin(const Take& take, const Grade& grade, float warmth, Vec pan = {});

// The whole sky, with the blood moon in it.
void draw_red_moon(const Take& take, Vec at, float radius, const Grade& sky);

// Among the trunks: all that is behind whatever stands there, the ground, and the trunks before it.
void draw_deep_wood(const Take& take, const Grade& grade, float pan);
void draw_wood_floor(const Take& take, const Grade& grade, float pan);
void draw_near_wood(const Take& take, const Grade& grade, float pan);

// The open door from inside. It is `half` wide to each side of the middle.
void draw_doorway(const Take& take, const Grade& grade, int half);

// A footprint on the way from the door to the trees; `out` is 0..1 of that way.
[[nodiscard]] Vec on_the_path(float out);

// The room as the night left it, with nobody in it and nothing at the window.
[[nodiscard]] Percept emptied(const Percept& percept);

}  // namespace firelight::view::endings
