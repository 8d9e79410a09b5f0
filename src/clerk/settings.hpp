#pragma once

#include "clerk/holdings.hpp"

namespace clerk {

/// Settings are taken all together or not at all, as the player picks. By default they are taken only by a
/// device on which none has been changed. What the player has been shown or told is joined either way.
void merge_settings(Desk& desk, Holdings& holdings);

}  // namespace clerk
