#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "afterglass/rules/cues.hpp"
#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/preview.hpp"
#include "afterglass/rules/tuning.hpp"
#include "afterglass/screens/shelf.hpp"
#include "afterglass/screens/viewer/watching.hpp"

namespace afterglass::screens {

struct Preferences;

/// Where a stack of rooms is, in steps down the screen from the camera's origin.
struct Storeys {
    int middle = 0;  ///< Halfway up the rooms of level 0.
    int pitch = 0;   ///< From one level to the next: less than 0 where they rise up the screen.
    bool operator==(const Storeys&) const = default;
};

/// Which rooms the picture shows, for what is written over them. Panning and zooming do not change it.
struct Projection {
    std::optional<Storeys> keep{};
    std::optional<Storeys> tain{};
    bool operator==(const Projection&) const = default;
};

/// A sound from a part of the Tain that is off the screen, or under a panel.
struct Caption {
    CueId cue{};
    int right = 0;  ///< This and the next are -1, 0 or 1: the way to it.
    int down = 0;
    bool operator==(const Caption&) const = default;
};

/// All that the app shows the screens.
struct Situation {
    const Percept& seen;
    const Tuning& tuning;
    const Preferences& preferences;
    const Preview* preview = nullptr;  ///< In the place step.
    Projection projection{};
    std::span<const Caption> captions{};

    bool paused = false;
    int speed = 1;
    bool crossing = false;  ///< A-UI-7: the sun is setting, or the souls are sinking. Panels wait for it.
    std::optional<Watching> watched{};  ///< A replay: nothing can be ordered.
    bool touch = false;
    std::optional<bool> fullscreen{};  ///< Absent where the browser has none.
    std::string_view version{};

    const History* history = nullptr;
    const Shelf* shelf = nullptr;
    /// The recap card as a small `ui::picture`, at *end* and *over*. Each card has a name of its own.
    std::string_view card_picture{};
};

}  // namespace afterglass::screens
