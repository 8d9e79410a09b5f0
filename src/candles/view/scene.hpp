#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "candles/view/models/models.hpp"
#include "candles/view/scenery/scenery.hpp"

// One frame, as plain values. `View` works it out and `Presenter` draws it.
namespace candles::view {

struct Camera {
    vec3 at{};
    vec3 target{};
    float field = 0;  ///< From the top of a 16:9 picture to its bottom, in radians.
    float roll = 0;
};

/// From the world to clip space. A picture narrower than 4:3 gets a taller field instead of losing its sides.
[[nodiscard]] mat4 projection_of(const Camera& camera, float aspect);

struct Lamp {
    vec3 at{};
    float strength = 0;
    vec2 inward{};    ///< 1 or -1 on x and on z: the way out of its corner.
    int shadows = 0;  ///< Changes whenever its shadows do.
};

/// From the world to the clip space of a lamp's shadow map. From its corner, one frustum takes in the room.
[[nodiscard]] mat4 projection_of(const Lamp& lamp);

/// What the shaders look up for each tile.
struct TileShade {
    std::uint8_t stands = 255;  ///< Centimetres of it that have not dissolved.
    std::uint8_t bounce = 0;    ///< Candlelight that has come round corners.
    std::uint8_t solid = 0;     ///< How much it darkens the floor about it.
    std::uint8_t unused = 0;
};

inline constexpr int kSightsPerMetre = 4;
inline constexpr int kSightWidth = kHouseWidth * kSightsPerMetre;
inline constexpr int kSightDepth = kHouseDepth * kSightsPerMetre;

/// 255 where the kid can see, in reading order.
using SightMap = std::array<std::uint8_t, std::size_t{kSightWidth} * kSightDepth>;

/// The place must be on the map.
[[nodiscard]] constexpr int sight_at(const SightMap& sight, Vec2 place) {
    return sight[(static_cast<int>(place.z * kSightsPerMetre) * kSightWidth) +
                 static_cast<int>(place.x * kSightsPerMetre)];
}

/// gl/sprites.glsl draws each, and has the same list.
enum class Shape : std::uint8_t { Glow, Flame, Smoke, Ring, Arc, Beam, Pointer };

/// Something with no surface. Each but a `Ring`, which lies flat, faces the camera.
struct Sprite {
    vec3 at{};
    float size = 0;  ///< Half its width.
    vec3 to{};       ///< The tip of a flame, or the source of a beam.
    float strength = 0;
    float shape = 0;
    float detail = 0;  ///< The share of an arc that is drawn, or what tells two puffs of smoke apart.
};

/// A warning on the floor.
struct Spot {
    vec2 at{};
    float radius = 0;
    float strength = 0;
};

/// What is done to the finished picture. Each is from 0 to 1.
struct Lens {
    float vignette = 0;
    float pulse = 0;
    float grain = 0;
    float slats = 0;
    float flash = 0;
    float dark = 0;
};

/// A second kid and monster, pale and seen through everything.
struct Ghosts {
    models::Poses poses{};
    float kid = 0;  ///< How strongly each shows, from 0 to 1.
    float monster = 0;
};

struct Scene {
    std::shared_ptr<const Scenery> scenery;  ///< Null until a game's first frame.
    float seconds = 0;
    Camera camera{};

    models::Poses poses{};
    engine::mesh::Pose doors{};
    bool kid_shows = true;
    bool kid_outlined = false;  ///< It shows through what covers it.
    float monster_shows = 0;    ///< Of its body, from 0 to 1.
    std::optional<Ghosts> ghosts{};

    std::array<Lamp, kCandleCount> lamps{};
    float house_glow = 0;  ///< On the giant and the table.
    float dawn = 0;
    float unseen = 1;    ///< The share of its light that is left to what the kid cannot see.
    vec3 night_sight{};  ///< The middle of what the kid can make out with no candle.
    float giant_stare = 0;
    float giant_set_back = 0;  ///< Metres. It is lit as if it were not.

    Spot searchlight{};
    float searchlight_swell = 0;  ///< 1 once it is on.
    Spot hand{};
    float hand_nearness = 0;

    Grid<TileShade> tiles{};
    std::array<vec2, kWardrobeCount> wardrobes{};
    SightMap sight{};
    std::vector<Sprite> sprites;
    Lens lens{};
};

}  // namespace candles::view
