#pragma once

#include "firelight/app/lab/catalogue.hpp"
#include "firelight/app/shot.hpp"
#include "firelight/records/rewind.hpp"
#include "firelight/sound/director.hpp"

namespace firelight::lab {

inline constexpr int kFramesPerSecond = 60;
/// Every scene opens with this much of the night, so a death or an ending begins at this time.
inline constexpr double kLeadIn = 1;

/// P-LAB-2: one of the lab's scenes, as a strip of frames. A frame depends on nothing but its number and the
/// scare setting. A jump scare takes the end of the lead-in, so that the setting moves no other frame.
class Reel {
  public:
    explicit Reel(const screens::Exhibit& exhibit) : Reel(exhibit, stage(exhibit)) {}

    /// The director, if one is given, hears what happens on the way.
    void seek(int frame, bool terrifying, sound::Director* director = nullptr);

    [[nodiscard]] const screens::Exhibit& exhibit() const { return *exhibit_; }
    [[nodiscard]] int frame() const { return frame_; }
    [[nodiscard]] int last_frame() const { return last_frame_; }
    [[nodiscard]] Shot shot() const { return {seen_, rewind_.memory(), moment_}; }

  private:
    Reel(const screens::Exhibit& exhibit, const Staged& staged);

    const screens::Exhibit* exhibit_;
    Rewind rewind_;
    Ticks climax_;
    bool always_terrifying_;
    Percept seen_;
    /// What follows the lead-in.
    view::Scene finale_ = view::Scene::Night;
    view::Moment moment_;
    int frame_ = 0;
    int last_frame_ = 0;
};

}  // namespace firelight::lab
