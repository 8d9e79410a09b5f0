#pragma once

#include "candles/trials/drills/scene.hpp"

// What one body is about in a dressed scene. Each places it, and sets its player to work.
namespace candles::trials::drills {

/// Where a passage opens.
struct Mouth {
    Vec2 place{};   ///< The middle of the edge between the two tiles.
    Vec2 inward{};  ///< Of length 1.
};

[[nodiscard]] int vent_of(const House& house);
/// The vent, with the chance given.
[[nodiscard]] int any_passage(Scene& scene, double vent);
/// A bed or a table, if the house has one.
[[nodiscard]] int any_furniture(Scene& scene);
[[nodiscard]] Mouth any_mouth(Scene& scene, int passage);
[[nodiscard]] Vec2 spot_inside(Scene& scene, Body body, int passage);
/// A corner that juts out, for this body.
[[nodiscard]] Vec2 any_corner(Scene& scene, Body body);

void at_wall(Scene& scene, Body body);
void at_corner(Scene& scene, Body body);
void at_passage(Scene& scene, Body body, int passage);

void kid_at_door(Scene& scene, int door);
void kid_at_wardrobe(Scene& scene, int wardrobe);
/// One that is lit, if it says so.
void kid_at_candle(Scene& scene, bool lit);
/// In reach of a lit candle with a corner in the way, if it finds such a spot.
void kid_behind_candle(Scene& scene);
/// Where a door, a wardrobe or a candle vie for the use key.
void kid_between_things(Scene& scene);
void kid_at_toys(Scene& scene);
void kid_throwing(Scene& scene);
void kid_at_squeaky(Scene& scene);
void kid_at_board(Scene& scene);
/// In a wardrobe or a passage, or at the mouth of one.
void kid_in_cover(Scene& scene);
void kid_roaming(Scene& scene);
void kid_on_any_errand(Scene& scene);

void monster_at_door(Scene& scene, int door);
void monster_at_wardrobe(Scene& scene, int wardrobe);
/// Where a shut door and a wardrobe vie for the use button, or as near to that as the house allows.
void monster_between_things(Scene& scene);
/// Makes for the kid from this spot.
void monster_after_kid(Scene& scene, Vec2 spot);
/// Work of its own, wherever the kid may be.
void monster_on_any_errand(Scene& scene);

}  // namespace candles::trials::drills
