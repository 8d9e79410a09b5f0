#pragma once

#include <vector>

#include "afterglass/view/camera.hpp"
#include "afterglass/view/figures/troupe.hpp"
#include "afterglass/view/omens.hpp"
#include "afterglass/view/painting.hpp"
#include "afterglass/view/sight.hpp"
#include "afterglass/view/timeline.hpp"

namespace afterglass::view {

/// What the app gives for one picture.
struct Moment {
    const Percept& seen;
    const Preview* preview = nullptr;
    Overlay overlay{};
    float tick_gone = 0;  ///< From 0 to 1. Hold it still while paused.
};

/// What presentation remembers. Assign a new one when another keep is opened, or a replay seeks.
///
///     scene.notice(seen);  // after each tick and each command, with its events
///     ...
///     scene.pass(seconds);  // for each frame
///     camera.frame(scene.subject(), seen.floors);
///     camera.pass(seconds);
///     scene.draw({seen, preview, overlay, tick_gone}, camera.lens(), painting);
class Scene {
  public:
    void notice(const Percept& seen);
    /// Of the player's time, paused or not.
    void pass(float seconds);
    void set_less_motion(bool less);

    /// A-UI-7. While it is not `None`, keep back the panels that open unasked, and let a tap, Space or Enter
    /// do nothing but `skip`.
    [[nodiscard]] Interlude interlude() const { return timeline_.interlude(); }
    void skip() { timeline_.skip(); }

    [[nodiscard]] Subject subject() const { return timeline_.subject(); }

    /// The living person who is drawn at a point of the keep, or `kNone`.
    [[nodiscard]] Id person_at(Vec at) const { return troupe_.person_at(at); }
    /// Where one of the living or a shade is drawn.
    [[nodiscard]] std::optional<Vec> feet_of(Id who) const { return troupe_.feet_of(who); }

    void draw(const Moment& moment, const Lens& lens, Painting& painting) const;

  private:
    Timeline timeline_;
    figures::Troupe troupe_;
    std::vector<Recent> recent_;
    Omens omens_;
    std::optional<Omens> omens_goal_;
    float seconds_ = 0;
    bool less_motion_ = false;
};

}  // namespace afterglass::view
