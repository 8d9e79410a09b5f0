#pragma once

#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/situation.hpp"
#include "afterglass/sound/director.hpp"
#include "afterglass/view/scene.hpp"
#include "engine/platform/device.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/pannable.hpp"

namespace afterglass {

/// What is seen, heard and felt of a keep, whoever plays it.
class Show {
  public:
    Show(engine::Host& host, engine::Device& device) : host_(host), device_(device) {}

    /// How the keep's time passes.
    struct Manner {
        bool still = false;
        int speed = 1;
        bool hurried = false;  ///< Too fast for anything to shake, glide or flash.
    };

    void prefer(const screens::Preferences& preferences);

    /// Forgets what went before: for another keep, or a jump in this one.
    void begin(const Percept& seen, bool title);
    /// The same, but it leaves the camera where the player has put it, if its subject is the same.
    void cut_to(const Percept& seen);
    /// After each tick and each command that is heard and felt, as well as given to `scene`.
    void resound(const Percept& seen);
    /// Brings the place of an event into view.
    void reveal(const Event& event, const Percept& seen);

    /// For each frame, paused or not.
    void pass(double seconds, const Percept& seen, const Manner& manner);
    void draw(const view::Moment& moment);
    [[nodiscard]] const view::Painting& painting() const { return painting_; }

    void lay_out(const engine::Viewport& viewport);
    /// For what is heard beyond the open part of the picture, the gravest first.
    [[nodiscard]] std::vector<screens::Caption> captions() const;

    [[nodiscard]] bool in_interlude() const { return scene.interlude() != view::Interlude::None; }

    view::Scene scene;
    view::Camera camera;
    sound::Director director;

  private:
    void aim(const Percept& seen);
    void anchor_labels();

    engine::Host& host_;
    engine::Device& device_;
    screens::Preferences preferences_;
    engine::Viewport viewport_{};
    bool title_ = false;
    bool hurried_ = false;
    view::Painting painting_;
    view::Lens anchored_{.step = 0};
};

}  // namespace afterglass
