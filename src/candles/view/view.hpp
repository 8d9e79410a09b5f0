#pragma once

#include <cstdint>
#include <memory>

#include "candles/rules/percept.hpp"
#include "candles/rules/reveal.hpp"
#include "candles/view/between.hpp"
#include "candles/view/pace.hpp"

namespace candles::view {

struct Scene;
struct Scenery;

// C-VIEW-5: how far the camera is behind the kid, in metres.
inline constexpr float kNearestZoom = 2.6F;
inline constexpr float kUsualZoom = 4.4F;
inline constexpr float kFarthestZoom = 8;

enum class Opening : std::uint8_t { Table, None };

struct Showing {
    const Percept& before;
    const Percept& now;  ///< Its events are read once for each new clock.
    double blend = 1;    ///< From `before` to `now`.
    double elapsed = 0;  ///< Seconds since the last frame: 0 while paused.
    double zoom = kUsualZoom;
    bool reduced_motion = false;
    bool reduced_flashes = false;
    const Reveal* reveal = nullptr;   ///< Lifts the darkness, and shows what the monster senses.
    bool title = false;               ///< Stays on the whole table.
    const Percept* ghosts = nullptr;  ///< Of another game in this house, already blended.
    double jump = kJumpInATick;       ///< A longer move from `before` to `now` is not blended.
};

/// Turns percepts into a `Scene`. It holds nothing of GL, so a lost context loses nothing of it.
class View {
  public:
    View();
    ~View();
    View(const View&) = delete;
    View& operator=(const View&) = delete;

    /// For each game, and after each jump in a replay. It copies the house.
    void begin(const House& house, Opening opening = Opening::Table);

    /// Once a frame. It does nothing before `begin`.
    void advance(const Showing& showing);

    /// C-VIEW-5: until the camera has flown in. The rules should wait for it.
    [[nodiscard]] bool opening() const;
    void skip_opening();  ///< Starts the flight now.

    /// Real seconds since the last frame that was shown. Never told, the picture keeps its full size.
    void pace(double seconds) { pace_.note(static_cast<float>(seconds)); }
    [[nodiscard]] Resolution resolution(int width, int height) const { return pace_.fit(width, height); }

    [[nodiscard]] const Scene& scene() const { return *scene_; }

  private:
    struct Game;
    std::unique_ptr<Scene> scene_;
    std::shared_ptr<const Scenery> scenery_;
    std::unique_ptr<Game> game_;
    Pace pace_;
};

}  // namespace candles::view
