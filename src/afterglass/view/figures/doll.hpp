#pragma once

#include "afterglass/view/figures/cel.hpp"
#include "afterglass/view/figures/dyes.hpp"

// A-UI-8: one of the living, dressed and posed.
namespace afterglass::view::figures {

enum class Stance : std::uint8_t { Stand, Walk, Kneel };

struct Pose {
    Stance stance = Stance::Stand;
    int step = 0;   ///< Of a walk's four.
    Part hands{};   ///< The near arm, and what it holds.
    Part burden{};  ///< Behind the body.
    bool bowed = false;
    bool sunk = false;  ///< By a pixel: a breath, or the weight behind a blow.
};

[[nodiscard]] Cel doll(const Guise& guise, const Pose& pose);

/// On a stair, from behind.
[[nodiscard]] Cel climber(const Guise& guise, int step);

/// Walking with their tool, at a step that follows from where they are.
[[nodiscard]] Pose walking(const Guise& guise, float x);
[[nodiscard]] Pose idling(const Guise& guise, float seconds);
[[nodiscard]] Pose working(const Guise& guise, float seconds);

/// The frame of a loop that runs `per_second` frames a second.
[[nodiscard]] constexpr int frame_at(float seconds, float per_second, int frames) {
    return ((engine::whole(seconds * per_second) % frames) + frames) % frames;
}

}  // namespace afterglass::view::figures
