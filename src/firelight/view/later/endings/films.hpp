#pragma once

#include "firelight/view/later/endings/take.hpp"

// F-END-1: one film for each ending, cut to rules/ending_beats.hpp.
namespace firelight::view::endings {

void play_keeper(const Take& take);
void play_burning(const Take& take);
void play_last_ember(const Take& take);
void play_ash(const Take& take);
void play_cold_hearth(const Take& take);

}  // namespace firelight::view::endings
