#pragma once

#include <cstdint>

#include "school/classroom.hpp"

// What gamenet/school.py calls through ctypes.
#pragma GCC visibility push(default)
extern "C" {

/// `piece_layouts` and their hash, as JSON.
const char* school_layout();

train::Classroom* school_open(std::uint64_t key, int houses, bool whole_steps);
void school_close(train::Classroom* room);

void school_study(train::Classroom* room, int steps);
void school_seat(train::Classroom* room, int pupils);
void school_ask(train::Classroom* room, float* questions, std::int64_t count);
void school_take(train::Classroom* room, const float* answers, std::int64_t count);

/// It lasts until the room is next used.
const float* school_table(train::Classroom* room, int piece, std::int64_t* count);
}
#pragma GCC visibility pop
