#pragma once

#include "afterglass/records/record.hpp"

// Snapshots part a recording into stretches, each of which can be played without those before it.
namespace afterglass {

/// Forgets the recording, and begins another from the state as it is.
void restart_recording(Record& record);

/// Takes a snapshot of the state as it is.
void begin_stretch(Record& record);

/// Answers false, and does nothing, if there is only one.
bool forget_oldest_stretch(Recording& recording);

/// Holds it within `kMostActions` and `kMostRecordedTicks`. Call it after each action and each day.
void bound_recording(Record& record);

}  // namespace afterglass
