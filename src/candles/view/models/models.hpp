#pragma once

#include <cstdint>
#include <memory>

#include "candles/view/materials.hpp"
#include "candles/view/moment.hpp"
#include "core/per_enum.hpp"
#include "engine/mesh/builder.hpp"

// All that the rest of the view asks of the models.
namespace candles::view::models {

/// Stands a piece on the origin, facing +z, within `width` (along x) by `depth` metres. `variant` is any
/// number, and tells two of a kind apart.
void add_furniture(engine::mesh::Builder b, Furniture kind, float width, float depth, int variant);

/// Adds, in the world, one tile's share of the small things that make its room a place. They keep
/// the builder's tag, but for what hangs on a wall, which is tagged with the wall's tile.
void add_dressing(engine::mesh::Builder b, const House& house, Cell cell);

/// What moves. Each is one mesh and one pose.
enum class Model : std::uint8_t {
    Kid,
    Monster,    ///< Its body, which is drawn only while it shows.
    Eye,        ///< With its stalk. Always drawn.
    Giant,      ///< With its gamepad, and the hand that reaches into the house.
    Wardrobes,  ///< All three, with their doors.
    Toys,       ///< All twelve.
    Count
};

[[nodiscard]] engine::mesh::Mesh build(Model model);

/// Where everything is in one frame, in the world.
struct Poses {
    core::PerEnum<Model, engine::mesh::Pose> of{};
    vec3 eye{};  ///< The centre of the monster's.
    vec3 monster_face{};
    vec3 giant_eye{};  ///< The searchlight shines from here.
    vec3 giant_face{};
};

/// Moves the models, and remembers what that takes: strides, springs and blends. Each game has a new one.
class Puppeteer {
  public:
    Puppeteer();
    ~Puppeteer();
    Puppeteer(Puppeteer&&) noexcept;
    Puppeteer& operator=(Puppeteer&&) noexcept;

    void pose(const Moment& moment, Poses& poses);

  private:
    struct Memory;
    std::unique_ptr<Memory> memory_;
};

}  // namespace candles::view::models
