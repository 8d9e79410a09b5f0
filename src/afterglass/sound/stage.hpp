#pragma once

namespace afterglass::sound {

/// What the app shows and what the player has chosen: all that sound needs besides the percept.
struct Stage {
    bool title = false;   ///< No keep is being played: the lake is heard, and the percept is not read.
    bool paused = false;  ///< What lasts grows soft. No cue is cut short, as an alarm may cause the pause.
    int speed = 1;
    /// A-UI-7: the crossing's sunset is showing. The souls' sounds wait until it ends or is skipped.
    bool sunset = false;

    bool sound = true;
    float effects = 1;  ///< The two volumes, from 0 to 1.
    float ambience = 1;
};

}  // namespace afterglass::sound
