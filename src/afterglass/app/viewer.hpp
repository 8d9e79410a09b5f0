#pragma once

#include <vector>

#include "afterglass/app/feed.hpp"
#include "afterglass/records/playback.hpp"
#include "afterglass/screens/viewer/watching.hpp"
#include "engine/platform/playhead.hpp"

namespace afterglass {

/// A-REPLAY-1: a record being watched. It works on a copy, and stores nothing.
class Viewer final : public Feed {
  public:
    /// How the picture catches up with the playhead in one frame.
    enum class Stride : std::uint8_t {
        Steps,  ///< Unit by unit, if at all: call `step` until it answers false.
        Leap,   ///< It has gone on by many units, which make no events.
        Cut,    ///< It is somewhere else.
    };

    explicit Viewer(const Record& record);

    /// For each frame. While it is `held`, the playhead moves only if it is wound.
    Stride pass(double seconds, bool held);
    bool step() override;

    void set_paused(bool paused);
    void set_speed(int speed);
    void wind(screens::Wind wind);
    void scrub(double share) { head_.scrub(share); }
    /// Moves the playhead and the picture at once, however lately the picture has changed.
    void cut_to(int unit);

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const engine::Playhead& head() const { return head_; }
    [[nodiscard]] screens::Watching watching() const {
        return {head_.deck(), &playback_.timeline(), playback_.at()};
    }
    [[nodiscard]] float tick_gone() const;

  private:
    [[nodiscard]] int wanted() const;
    void seek(int unit);

    Playback playback_;
    engine::Playhead head_;
    std::vector<int> stops_;  ///< For the marks and the divergences, in order.
    History history_;
    bool stepping_ = false;
};

}  // namespace afterglass
