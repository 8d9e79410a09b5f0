#pragma once

#include <GLES3/gl3.h>

#include <cstdint>

#include "core/per_enum.hpp"
#include "engine/mesh/space.hpp"

namespace candles::view {

enum class Program : std::uint8_t {
    Pattern,
    Shadow,
    Solid,
    Dissolving,        ///< The same, but it may discard, which costs a phone its early depth test.
    SolidWithEffects,  ///< The two warnings, and dawn.
    DissolvingWithEffects,
    Outdoors,
    Outline,
    Sprite,
    Brighten,
    Blur,
    Compose,
    Count
};

/// Each texture stays bound to the unit of its number.
enum Unit : std::uint8_t { kPatterns, kShadows, kTiles, kSight, kPicture, kBright, kBloom };

enum Binding : std::uint8_t { kFrameBlock, kPoseBlock };

class Programs {
  public:
    Programs();
    ~Programs();
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;

    [[nodiscard]] bool ok() const;

    /// Each shader says what it takes `how` to mean.
    void use(Program program, engine::mesh::vec4 how = {}) const;

  private:
    core::PerEnum<Program, GLuint> names_{};
    core::PerEnum<Program, GLint> how_{};
};

}  // namespace candles::view
