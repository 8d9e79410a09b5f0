#pragma once

#include "afterglass/bots/autopilot.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/view/scene.hpp"
#include "options.hpp"

namespace easel {

/// A keep that the autopilot has played to the moment asked for, watched by a scene all the way.
class Sitting final : public afterglass::bots::Seat {
  public:
    explicit Sitting(const Options& options);

    [[nodiscard]] const afterglass::Percept& seen() const override { return seen_; }
    void send(const afterglass::Command& command) override;

    /// False if the keep fell first, or the moment never came.
    [[nodiscard]] bool arrived() const { return arrived_; }

    afterglass::view::Scene scene;
    std::optional<afterglass::Preview> preview;

  private:
    void raise_floors();
    void look();
    [[nodiscard]] bool in_the_phase() const;
    void play();
    void meddle();

    Options options_;
    afterglass::Tuning tuning_;
    afterglass::State state_;
    afterglass::Events events_;
    afterglass::Percept seen_;
    bool arrived_ = false;
};

}  // namespace easel
