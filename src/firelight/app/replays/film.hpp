#pragma once

#include <memory>

#include "firelight/app/replays/projector.hpp"
#include "firelight/screens/menus/watching.hpp"
#include "firelight/sound/director.hpp"

namespace firelight::replays {

/// A whole replay, as a strip of frames. What a frame shows depends on nothing but its number.
class Film {
  public:
    /// Plays it through once, to find its length and its marks, and to lay down places to seek from.
    [[nodiscard]] static core::Result<Film> of(Replay replay);

    /// The director, if one is given, hears what happens on the way there, unless that is backwards.
    void seek(int frame, sound::Director* director = nullptr);

    [[nodiscard]] const Projector& now() const { return now_; }
    [[nodiscard]] int last_frame() const { return last_frame_; }
    /// The frame on which the death or the ending begins.
    [[nodiscard]] int finale() const { return finale_; }
    [[nodiscard]] const Percept& last_sight() const { return last_sight_; }
    [[nodiscard]] const std::vector<screens::Mark>& marks() const { return marks_; }
    [[nodiscard]] const Replay& replay() const { return *replay_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }

  private:
    explicit Film(Replay replay);

    std::unique_ptr<const Replay> replay_;  ///< It stays where the projectors know it, if this is moved.
    Projector now_;
    std::vector<Projector> keyframes_;
    std::vector<screens::Mark> marks_;
    Playback playback_;
    Percept last_sight_;
    int last_frame_ = 0;
    int finale_ = 0;
};

}  // namespace firelight::replays
