#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "engine/pixels/frame.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/percept.hpp"
#include "firelight/view/moment.hpp"

// What passes between the main module and the annex. They have separate memories but come from one build,
// so plain structs cross as bytes.
namespace firelight::parcel {

/// The annex's entries.
enum class Errand : std::uint8_t { Draw, Badge };

struct Order {
    Percept seen;
    Memory memory;
    view::Moment moment;
};

/// Items that stay in the sender's memory until they are fetched.
template <class Item>
struct Remote {
    const Item* first = nullptr;
    std::size_t count = 0;
};

struct Pixels {
    engine::Rows rows;  ///< The others are blank.
    Remote<engine::Color> colors;
};

struct Painting {
    Pixels lit;
    Pixels glow;
    Remote<float> caster_rows;
    engine::Color ambient;
    engine::Light key;
    engine::Shadows shadows;
    Remote<engine::Light> lights;
    engine::Camera camera;
    float blur = 0;
    float bloom = 0;
    engine::Color cast;
    Remote<engine::Vignette> vignettes;
    engine::Color fade;
};

static_assert(std::is_trivially_copyable_v<Order> && std::is_trivially_copyable_v<Painting>);

/// Copies from the sender's memory into the receiver's.
using Fetch = void (*)(const void* from, std::span<std::byte> into);

/// The result points into the argument.
[[nodiscard]] Pixels pack(const engine::Surface& surface);
[[nodiscard]] Painting pack(const engine::Frame& frame);

/// Makes `surface`, which is blank, equal to the one that was packed.
void unpack(const Pixels& pixels, Fetch fetch, engine::Surface& surface);
/// Makes `frame` equal to the one that was packed.
void unpack(const Painting& painting, Fetch fetch, engine::Frame& frame);

}  // namespace firelight::parcel
