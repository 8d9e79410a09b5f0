#pragma once

#include <cstdint>

namespace firelight::sound {

enum class Scene : std::uint8_t {
    Title,     ///< And every page reached from it.
    Night,     ///< From the unlit hearth on. Dialogues are read from the percept.
    Paused,    ///< The menu, over any other scene.
    Daybreak,  ///< The sky brightens.
    Dawn,      ///< The score and the board.
    Death,     ///< The scene, and the screen after it.
};

/// What the app shows and what the player has chosen: all that sound needs besides the percept.
struct Stage {
    Scene scene = Scene::Title;
    double death_seconds = 0;  ///< The death scene's clock. At or past its length, the death screen is up.
    bool sound = true;
    bool music = true;
};

}  // namespace firelight::sound
