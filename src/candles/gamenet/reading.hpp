#pragma once

#include <vector>

#include "candles/gamenet/step.hpp"
#include "core/per_enum.hpp"

// All that a piece may do to the state before the network sees it: gather tiles, subtract positions, and
// measure distances and angles. Nothing here knows what a tile stops, or any number of the rules.
namespace candles::gamenet {

/// Each `Tile`, then a shut door and a creaky board.
inline constexpr int kTileKinds = static_cast<int>(Tile::Count) + 2;

/// Two axes at right angles, so that a piece sees the same thing however the house is turned or mirrored.
struct Frame {
    Vec2 along{1, 0};
    Vec2 aside{0, 1};

    [[nodiscard]] Vec2 of(Vec2 vector) const { return {dot(vector, along), dot(vector, aside)}; }
    [[nodiscard]] Vec2 back(Vec2 seen) const { return (along * seen.x) + (aside * seen.z); }
};

/// Along the tiles: first toward the nearest edge of the point's own, then toward the next nearest.
[[nodiscard]] Frame tile_frame(Vec2 point);
[[nodiscard]] Frame frame_toward(Vec2 way);

/// Appends what one piece reads to a question.
class Reading {
  public:
    Reading(const Step& step, std::vector<float>& numbers) : step_(step), numbers_(numbers) {}

    void number(double value) { numbers_.push_back(static_cast<float>(value)); }
    void flag(bool value) { number(value ? 1 : 0); }

    void one_of(int count, int value) {
        for (int each = 0; each < count; ++each) flag(each == value);
    }
    template <class Enum>
    void choice(Enum value) {
        one_of(static_cast<int>(core::kCountOf<Enum>), static_cast<int>(value));
    }

    void pair(Vec2 value);
    /// With its length.
    void vector(Vec2 value);
    /// Of either sign, squashed at two scales, so that a centimetre shows near by and a metre far off.
    void metres(double value);
    /// The same, at three scales.
    void time(Ticks value);
    /// The cosine and the sine from one way to another.
    void angle(Vec2 from, Vec2 to);
    /// How far apart two things are at the step's start, at its end and at their nearest.
    void pass(Vec2 first, Vec2 last);

    /// The kind of tile under a point.
    void tile(Vec2 point);
    /// Samples the tiles at even steps along a line. For each kind: 0, or from 1 down to 0.5 as the first
    /// sample of that kind lies further along.
    void line(Vec2 from, Vec2 to);
    /// A line of a fixed length.
    void ahead(Vec2 from, Vec2 way);
    /// Where a point lies in its tile, then the kinds of that tile and the eight round it, as codes. A piece
    /// reads this last.
    void patch(Vec2 point);

    /// How many of the numbers are codes.
    [[nodiscard]] int codes() const { return codes_; }

  private:
    [[nodiscard]] int kind_at(Cell cell) const;

    const Step& step_;
    std::vector<float>& numbers_;
    int codes_ = 0;
};

}  // namespace candles::gamenet
