#pragma once

#include "candles/trials/drills/scene.hpp"

// How each `Drill` is staged.
namespace candles::trials::drills {

/// The latest that a whole bot game may start from a scene, as in C-START.
inline constexpr Ticks kMidGame = to_ticks(200);

// house_scenes.cpp: the bodies and the things of the house.
void walls(Scene& scene);
void corners(Scene& scene);
void doors(Scene& scene);
void wardrobes(Scene& scene);
void candles(Scene& scene);
void toys(Scene& scene);
void throws(Scene& scene);
void squeakies(Scene& scene);
void boards(Scene& scene);

// hunt_scenes.cpp: the monster and the kid.
void crawl(Scene& scene);
void chase(Scene& scene);
void touches(Scene& scene);
void sight(Scene& scene);
void noises(Scene& scene);
/// G-DATA-4, which `crawl` often is.
void cornered_in_passage(Scene& scene);

// giant_scenes.cpp: the tools and the clock.
void tools(Scene& scene);
void searchlight(Scene& scene);
void hand(Scene& scene);
void timers(Scene& scene);
/// G-DATA-5, which `tools` often is.
void lost_with_tools_ready(Scene& scene);

/// Hands the giant to a mind.
void let_mind_play(Scene& scene);

}  // namespace candles::trials::drills
