#pragma once

#include "candles/minds/mind.hpp"
#include "candles/records/config.hpp"
#include "core/fields.hpp"

// The field lists of what a replay holds beside the state. Whatever passes them is safe to play on.
namespace candles {

void fields(core::Fields& f, Tuning& tuning);

namespace bots {
void fields(core::Fields& f, KidKind& kid);
}

namespace minds {
void fields(core::Fields& f, Traits& traits);
void fields(core::Fields& f, Mind& mind);
}  // namespace minds

}  // namespace candles
