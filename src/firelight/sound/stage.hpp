#pragma once

#include <cstdint>

namespace firelight::sound {

enum class Scene : std::uint8_t {
    Title,     ///< And every page reached from it.
    Night,     ///< From the unlit hearth on. Dialogues are read from the percept.
    Paused,    ///< The menu, over any other scene.
    Daybreak,  ///< The sky brightens.
    Dawn,      ///< The score and the board.
    Day,       ///< The village is read from the percept.
    Scare,     ///< P-SCARE-2: the jump scare before a death's scene.
    Death,     ///< The scene, and the screen after it.
    Ending,    ///< The scene, and the screen after it.
};

/// What the app shows and what the player has chosen: all that sound needs besides the percept.
struct Stage {
    Scene scene = Scene::Title;
    double scene_seconds =
        0;  ///< The clock of a death or an ending. At or past its length, its screen is up.
    bool terrifying = false;
    bool sound = true;
    bool music = true;
    bool by_ear = false;  ///< What is otherwise only seen is also sounded.
};

}  // namespace firelight::sound
