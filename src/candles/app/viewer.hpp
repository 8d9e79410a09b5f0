#pragma once

#include <vector>

#include "candles/app/feed.hpp"
#include "candles/records/playback.hpp"
#include "candles/screens/controls.hpp"
#include "candles/screens/shown.hpp"
#include "engine/platform/playhead.hpp"

namespace candles {

/// C-DEV-4: a replay being watched. It stores nothing.
class Viewer {
  public:
    Viewer(Replay replay, bool reveals);

    Passing pass(double seconds);
    void use(screens::Control control);
    void jump(double tick) { head_.jump(tick); }
    void scrub(double fraction) { head_.scrub(fraction); }
    void pause() { head_.pause(); }

    [[nodiscard]] const Playback& playback() const { return playback_; }
    [[nodiscard]] Feed& feed() { return feed_; }
    [[nodiscard]] const Feed& feed() const { return feed_; }
    [[nodiscard]] bool reveals() const { return reveals_; }
    [[nodiscard]] bool hurried() const { return head_.hurried(); }
    [[nodiscard]] screens::Deck deck() const;
    [[nodiscard]] screens::Dossier dossier() const;

  private:
    Playback playback_;
    engine::Playhead head_;
    Feed feed_;
    std::vector<screens::Happening> happenings_;
    bool reveals_;
};

/// "candles-hound-won-67s.json".
[[nodiscard]] std::string file_name_of(const Replay& replay);

}  // namespace candles
