#pragma once

#include <optional>

#include "afterglass/screens/screens.hpp"
#include "afterglass/view/scene.hpp"

// A-UI-3: between the picture, which knows where things are drawn, and the screens, which know what a tap
// does.
namespace afterglass {

[[nodiscard]] screens::Pointed pointed_at(engine::Vec point, const view::Camera& camera,
                                          const view::Scene& scene);

/// A shade is drawn clear of a candle or of another shade. Where a miss would do nothing, its figure is as
/// good as its spot.
[[nodiscard]] screens::Pointed as_drawn(screens::Pointed at, const view::Scene& scene, const Percept& seen,
                                        const screens::Desk& desk);

/// A finger is broader than a shade. Where a miss would do nothing, it takes the shade that it covers.
[[nodiscard]] screens::Pointed as_a_finger_means(screens::Pointed at, int scale, const Percept& seen,
                                                 const screens::Desk& desk);

/// What the picture shows of the desk, and of where a mouse rests.
[[nodiscard]] view::Overlay overlay_of(const screens::Situation& now, const screens::Desk& desk,
                                       const screens::Pointed& mouse);

[[nodiscard]] screens::Projection projection_of(const view::Lens& lens, view::Subject subject);

}  // namespace afterglass
