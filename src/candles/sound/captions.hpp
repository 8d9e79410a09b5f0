#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "candles/rules/house/vec2.hpp"
#include "candles/sound/cue_id.hpp"
#include "core/fixed_list.hpp"

namespace candles::sound {

/// What is heard and from where, and no more.
struct Caption {
    CueId cue{};
    std::string_view words{};
    std::optional<Vec2> from{};  ///< None for what is all around.
    bool urgent = false;         ///< The kid has a moment to act.
    float seconds_left = 0;
};

/// Empty for a cue that has no caption.
[[nodiscard]] std::string_view words_for(CueId cue);

/// The few captions that show now, oldest first.
class Captions {
  public:
    static constexpr int kMost = 3;

    /// A sound heard again keeps its line. If there is no room, the oldest line that is not urgent gives way.
    void show(CueId cue, std::optional<Vec2> from, bool faint = false);
    void pass_time(float seconds);
    void clear() { showing_.clear(); }

    [[nodiscard]] std::span<const Caption> showing() const { return {showing_.begin(), showing_.end()}; }

  private:
    core::FixedList<Caption, kMost> showing_;
};

}  // namespace candles::sound
