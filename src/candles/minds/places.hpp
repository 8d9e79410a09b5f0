#pragma once

#include "candles/minds/situation.hpp"
#include "core/random.hpp"

// Places that a mind picks from the floor plan. One that gives an index gives `kNone` if nothing fits.
namespace candles::minds {

[[nodiscard]] int nearest_lit_candle(const Situation& now, Vec2 place);
[[nodiscard]] int furthest_lit_candle(const Situation& now, Vec2 place);

/// Where to stand guard: between the candle and its room.
[[nodiscard]] Vec2 post_at_candle(const Situation& now, int candle);

/// The wardrobe whose front is nearest to `place` and within `range`, of those not checked for `rest`.
[[nodiscard]] int wardrobe_to_check(const Situation& now, Vec2 place, double range, Ticks rest);

[[nodiscard]] int nearest_passage(const Situation& now, Vec2 place, double range);
[[nodiscard]] Vec2 nearest_tile_of(const Passage& passage, Vec2 place);
[[nodiscard]] Vec2 nearest_exit(const Passage& passage, Vec2 place);
[[nodiscard]] Vec2 furthest_exit(const Passage& passage, Vec2 place);

/// A place that was misheard into a wall, moved out on the nearer side, which is the kid's.
[[nodiscard]] Vec2 out_of_the_wall(const Situation& now, Vec2 place);

/// The nearest point that is `inset` or more inside a tile.
[[nodiscard]] Vec2 nearest_in(Cell cell, Vec2 point, double inset);

/// Where the kid will be in `seconds`, or as far that way as what stops `body` allows.
[[nodiscard]] Vec2 ahead_of(const Situation& now, const Glimpse& kid, double seconds, Stops body);

inline constexpr double kSearchRadius = 3.5;

/// Open floor within `kSearchRadius` of `centre`, or with `cover_chance` a crawl tile if there is one.
[[nodiscard]] Vec2 search_spot(const Situation& now, Vec2 centre, double cover_chance, core::Random& random);

/// Open floor anywhere in the house, more often near `toward`.
[[nodiscard]] Vec2 roaming_spot(const Situation& now, Vec2 toward, core::Random& random);

}  // namespace candles::minds
