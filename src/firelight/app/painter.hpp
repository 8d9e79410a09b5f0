#pragma once

#include <optional>

#include "engine/platform/host.hpp"
#include "firelight/view/badges.hpp"
#include "firelight/view/view.hpp"

namespace firelight {

/// The way to view/later and the death scenes. Natively they are linked in; the page has them in its annex.
struct LaterArt {
    decltype(&view::draw) draw = view::draw;
    decltype(&view::badge) badge = view::badge;
};

/// The app's only way to the view, since part of the view may not have arrived.
class Painter {
  public:
    Painter(engine::Host& host, const LaterArt& later) : host_(host), later_(later) {}

    /// Whether everything can be drawn. Once true, it stays true.
    [[nodiscard]] bool ready() const { return host_.annex_ready(); }

    /// Whether this picture needs what has not arrived. If so the page shows a notice until it has, and the
    /// caller must let no time pass.
    [[nodiscard]] bool awaits(const Percept& seen, const view::Moment& moment) const;

    /// Leaves `frame` as it is if the picture is awaited.
    void draw(engine::Frame& frame, const Percept& seen, const Memory& memory,
              const view::Moment& moment) const;

    /// Empty until `ready()`.
    [[nodiscard]] std::optional<engine::Surface> badge(Achievement achievement) const;

  private:
    engine::Host& host_;
    LaterArt later_;
};

}  // namespace firelight
