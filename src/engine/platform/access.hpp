#pragma once

namespace engine {

// What the player has chosen in the site's menu, for all the games (docs/access.md). It can change between
// any two frames.
struct Access {
    int speed_percent = 100;  // the shell has already scaled the time that a game is given
    bool reduced_flashing = false;
    bool by_ear = false;
    bool captions = true;  // the shared switch "captions"

    [[nodiscard]] bool operator==(const Access&) const = default;
};

}  // namespace engine
