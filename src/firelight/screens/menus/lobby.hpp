#pragma once

namespace firelight::screens {

struct Lobby {
    bool run_waiting = false;  ///< There is a run to go back to.
};

}  // namespace firelight::screens
