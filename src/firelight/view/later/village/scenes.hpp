#pragma once

#include "firelight/view/sight.hpp"

namespace firelight::view::village {

// One picture of the village.
struct Setting {
    void (*paint)(Surface&);             // what never moves, painted once on the way in
    void (*stir)(Frame&, const Sight&);  // the light, and what moves
};

extern const Setting kLane;
extern const Setting kGate;
extern const Setting kWell;
extern const Setting kSmithy;
extern const Setting kCottage;
extern const Setting kInn;
extern const Setting kChapel;
extern const Setting kHall;

// Each place keeps still for about as long as its story takes to begin.
inline constexpr float kStillSeconds = 5;

// Seconds since the wrong detail began; negative before it.
[[nodiscard]] inline float wrong_for(const Sight& sight) {
    return sight.moment.scene_seconds - kStillSeconds;
}

}  // namespace firelight::view::village
