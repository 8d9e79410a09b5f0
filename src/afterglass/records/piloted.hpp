#pragma once

#include <vector>

#include "afterglass/bots/autopilot.hpp"
#include "afterglass/rules/rules.hpp"

namespace afterglass {

/// A keep that the autopilot plays. A copy plays on alike.
struct PilotedKeep {
    Tuning tuning;
    State state;
    bots::Autopilot pilot;

    Events events{};              ///< Of the latest `advance`.
    std::vector<Command> sent{};  ///< Likewise.

    PilotedKeep(std::uint64_t seed, const Tuning& figures, const bots::Autopilot& who)
        : tuning(figures), state(begin_keep(seed, tuning)), pilot(who) {}

    /// Lets the autopilot act if it is due. Then comes a tick, unless the keep was waiting.
    void advance();

  private:
    Percept seen_{};
};

/// How a keep fared, in whole numbers.
struct Career {
    int seasons = 0;      ///< Finished.
    int fell_on_day = 0;  ///< Or on its night. 0 if the keep stands.
    Loss loss = Loss::None;
    Ticks ticks = 0;
    int deaths = 0;  ///< Of the keep's own.
    int raids = 0;
    int raids_held = 0;
    int fires = 0;
    int fire_deaths = 0;
    int nightmares = 0;
    int censures = 0;
    bool operator==(const Career&) const = default;
};

/// Plays a new keep until it falls, or has finished so many seasons.
[[nodiscard]] Career play_seasons(std::uint64_t seed, const Tuning& tuning, const bots::Autopilot& pilot,
                                  int seasons);

}  // namespace afterglass
