#pragma once

#include "firelight/view/later/endings/air.hpp"
#include "firelight/view/later/endings/grade.hpp"

// The stranger, as only the endings show her.
namespace firelight::view::endings {

struct Profile {
    Vec at{};        // the corner of her hood's sprite
    float eye = 1;   // 0..1: how far it is open
    float fire = 0;  // 0..1: how brightly it burns
    bool smiles = false;
    float wind = 0;  // 0..1: lifts her hair
};

inline constexpr Vec kHerEye{51, 72};

void draw_hood(const Take& take, const Profile& profile, const Grade& grade);
void draw_face(const Take& take, const Profile& profile, const Grade& grade);

// Cracks across her face; `spread` is 0..1.
void draw_cracks(const Canvas& canvas, const Profile& profile, float spread, Color color);

// Embers along the hem of a cloak that is `width` wide.
void draw_hem(const Take& take, Vec feet, float width, float heat);

// The cloak with nobody in it; `fallen` is 0..1.
void draw_falling_cloak(const Take& take, Vec feet, float scale, float fallen, const Grade& grade);

struct LivingFlame {
    Vec feet{};
    float scale = 1;
    float arms = 0;   // 0..1, from her sides to wide and high
    float wings = 0;  // 0..1
};

void draw_living_flame(const Take& take, const LivingFlame& her);

}  // namespace firelight::view::endings
