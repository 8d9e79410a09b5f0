#pragma once

#include <optional>
#include <string>
#include <utility>

#include "engine/platform/host.hpp"
#include "firelight/app/lab/reel.hpp"
#include "firelight/screens/menus/picks.hpp"

namespace firelight::lab {

/// P-LAB-3: what an address says of the lab, as in `?lab&scene=death-mimic&t=2.5&scares=terrifying`.
struct Link {
    std::optional<std::string> scene{};
    std::optional<std::string> time{};  ///< With one, the scene opens paused.
    std::optional<std::string> scares{};
    bool operator==(const Link&) const = default;
};

[[nodiscard]] Link link_in(const engine::Host& host);
/// With no link, the lab leaves the address.
void put_in_address(engine::Host& host, const std::optional<Link>& link);

/// P-LAB-2: the lab's controls. It stores nothing.
class Lab {
  public:
    /// Whatever is wrong with the link is said on the screen.
    /// Unless the player is `forewarned`, the first jump scare waits behind the warning.
    Lab(const Link& link, bool terrifying, bool forewarned = true);

    void pass(double seconds, sound::Director& director);
    /// Any of the lab's picks but `Leave`.
    void use(screens::Picked picked);
    /// From 0 to 1. It pauses.
    void scrub(double fraction);

    [[nodiscard]] Shot shot() const;
    [[nodiscard]] screens::LabShown shown() const;
    [[nodiscard]] bool terrifying() const { return terrifying_ && forewarned_; }
    [[nodiscard]] bool playing() const { return playing_ && !choosing_ && !withheld(); }
    /// To this scene and, while it is paused, to this frame.
    [[nodiscard]] Link link() const;
    /// Whether it has been moved by hand since this was last asked, so that its sound must start afresh.
    [[nodiscard]] bool take_jolt() { return std::exchange(jolted_, false); }

  private:
    [[nodiscard]] bool withheld() const { return !forewarned_ && reel_.shot().moment.terrifying; }
    void follow(const Link& link);
    void put_at(int frame, bool playing);

    Reel reel_;
    bool terrifying_;
    bool forewarned_;
    bool playing_ = false;
    bool jolted_ = true;
    double frames_ = 0;  ///< Played so far, with the part of one that is owed.
    double speed_ = 1;
    std::optional<screens::Wing> choosing_;
    std::string complaint_;
};

}  // namespace firelight::lab
