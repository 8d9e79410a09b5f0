#pragma once

#include <cstdint>

#include "candles/minds/persona.hpp"

namespace candles::minds {

/// C-MIND-8. Each is from 0 to 1.
struct Moods {
    double anger = 0;
    double frustration = 0;
    double confidence = 0;
    bool operator==(const Moods&) const = default;
};

/// What moves the moods. `Closing` counts by the metre and `NoLead` by the second.
enum class Fortune : std::uint8_t {
    CandleOut,
    Escape,
    DoorInFace,
    LungeMissed,
    Spotted,
    LightHit,
    SightLost,
    AmbushEmpty,
    HandMissed,
    WardrobeEmpty,
    LeadEmpty,
    Noise,
    Closing,
    NoLead,
    Count
};

void feel(Moods& moods, const Traits& traits, Fortune fortune, double amount = 1);

void calm(Moods& moods, const Traits& traits, double seconds);

}  // namespace candles::minds
