#pragma once

#include "afterglass/app/feed.hpp"
#include "afterglass/records/piloted.hpp"

namespace afterglass {

/// What shows behind the title: a night that the autopilot holds, from the midst of its first tide.
class Backdrop final : public Feed {
  public:
    Backdrop();

    /// Before the dawn it runs out, so that a new one may take its place.
    bool step() override;

  private:
    PilotedKeep keep_;
};

}  // namespace afterglass
