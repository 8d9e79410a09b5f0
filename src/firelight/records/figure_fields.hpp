#pragma once

#include "firelight/records/fields.hpp"

// What the field lists of a tuning share.
namespace firelight {

// Wide enough for any experiment, and narrow enough that no rule divides by zero or overflows.
inline constexpr Range kSeconds{0.05, 3600};
inline constexpr Range kFactor{0, 20};
inline constexpr Range kChance{0, 1};
inline constexpr Range kHour{0, kHoursInNight};
inline constexpr Range kAmount{0, 1000};
inline constexpr Range kBatch{1, kMostPieces};

void span(Fields& f, std::string_view name, Span& span);
void fields(Fields& f, ByHour& figure);
void fields(Fields& f, Dice& dice);
void fields(Fields& f, LaterTuning& later);

}  // namespace firelight
