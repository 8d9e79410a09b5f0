#pragma once

#include "candles/sound/ear.hpp"

namespace candles::sound {

/// C-VIEW-10: plays the cue of one event of `ear.seen`.
void react_to(const Event& event, const Ear& ear);

}  // namespace candles::sound
