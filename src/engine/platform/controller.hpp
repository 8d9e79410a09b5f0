#pragma once

namespace engine {

// What the player holds, on the keyboard, a gamepad and the touch screen together.
struct Controller {
    double right = 0;  // the stick, of length 1 at most
    double down = 0;
    bool first = false;  // three buttons
    bool second = false;
    bool shoulder = false;
    double wheel = 0;  // notches since the last report, toward the player
};

}  // namespace engine
