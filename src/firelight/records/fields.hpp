#pragma once

#include "core/fields.hpp"
#include "firelight/rules/state.hpp"
#include "firelight/rules/tuning.hpp"

// The field lists that drive saving, ranges, defaults and hashing. Their names are the stored format.
namespace core {

void fields(Fields& f, Timer& timer);

}  // namespace core

namespace firelight {

using core::Fields;
using core::Range;

inline constexpr Range kAnyTick{0, 2e9};
inline constexpr Range kAnyWait{0, core::kLongest + 1};
inline constexpr Range kAnyCount{0, 100'000};
inline constexpr Range kAnyScore{0, 1e9};
inline constexpr Range kAnyMeter{0, kMeterFull};

void fields(Fields& f, State& state);
void fields(Fields& f, LaterNights& later);
void fields(Fields& f, Tuning& tuning);

}  // namespace firelight
