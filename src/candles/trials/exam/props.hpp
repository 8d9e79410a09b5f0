#pragma once

#include "candles/trials/exam/setter.hpp"

// What scenes and scripts are made of. G-LESSON-14: each change leaves a scene as play would have.
namespace candles::trials::exam {

inline constexpr KidInput kUse{.use = true};
inline constexpr KidInput kBlow{.blow = true};
inline constexpr KidInput kThrow{.throw_toy = true};

/// An input from so many seconds in, until the next beat. A press counts once.
struct Beat {
    double from = 0;
    KidInput input{};
};

[[nodiscard]] KidScript in_beats(std::vector<Beat> beats);
[[nodiscard]] inline KidScript holding(KidInput input) { return in_beats({{.input = input}}); }

/// Runs one way and back, by turns.
[[nodiscard]] KidScript to_and_fro(Vec2 way);

void put_out_candle(State& scene, int candle);
void set_door(State& scene, int door, bool shut);
void hide_kid(State& scene, int wardrobe);
void hand_kid(State& scene, int toy);

/// It faces the kid.
void place_monster(State& scene, Vec2 place);
/// The monster has no lead, and gets no ping within a moment.
void hold_ping_off(State& scene);
/// The staging, with the monster on its spot, having just seen the kid get into its passage.
[[nodiscard]] Setter::Staging after_entering(const House& house, void (*staging)(Draft&, const Spot&));

/// The passages of one kind or another.
[[nodiscard]] std::vector<int> beds_and_tables(const House& house);
[[nodiscard]] int vent_of(const House& house);
/// "bed-3", "table-1", "crack-2" or "vent-5", by its number among the passages.
[[nodiscard]] std::string passage_name(const House& house, int passage);

/// The kid `deep` into a passage, facing inward, and the monster `apart` from it, straight outside.
[[nodiscard]] Spots mouths_of(const House& house, int passage, double deep, double apart);
/// The kid at the centre of any of its tiles.
[[nodiscard]] Spots tiles_in(const House& house, int passage);

}  // namespace candles::trials::exam
