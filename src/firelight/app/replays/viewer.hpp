#pragma once

#include "engine/platform/playhead.hpp"
#include "firelight/app/replays/film.hpp"
#include "firelight/app/shot.hpp"
#include "firelight/records/profile.hpp"
#include "firelight/screens/menus/picks.hpp"

namespace firelight::replays {

/// P-REP-2: the controls of a replay that is being watched. It stores nothing.
class Viewer {
  public:
    /// It takes the player's switches as they stand, and changes only its own copy.
    Viewer(Film film, bool own, const Settings& settings);

    void pass(double seconds, sound::Director& director);
    /// Any of the viewer's picks but `Leave` and `Export`.
    void use(screens::Pick pick);
    /// The keys that no button shows. Answers whether this is one.
    bool key(std::string_view name);
    /// From 0 to 1.
    void scrub(double fraction);
    /// Moves the playhead and the picture at once, however lately the picture has changed.
    void show(int frame);
    void pause() { head_.pause(); }

    [[nodiscard]] const Film& film() const { return film_; }
    /// With the rules' own ticks, as the screens want it.
    [[nodiscard]] const Percept& seen() const { return seen_; }
    [[nodiscard]] screens::Showing showing() const;
    [[nodiscard]] Shot shot() const;
    [[nodiscard]] screens::ViewerShown shown() const;

  private:
    /// P-REP-6: on terrifying, and only in plain play.
    [[nodiscard]] bool scary() const;
    [[nodiscard]] const screens::Mark* mark_before(double frame) const;
    void jump(double frame);
    void project(sound::Director* director);
    void take_frame();

    Film film_;
    screens::Billing billing_;
    Percept seen_;
    Percept sight_;
    engine::Playhead head_;  ///< The picture may be a moment behind it.
    double flicker_seconds_ = 0;
    bool terrifying_;
    bool sound_;
    bool music_;
};

}  // namespace firelight::replays
