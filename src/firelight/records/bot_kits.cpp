#include "firelight/records/bot_kits.hpp"

#include <array>
#include <initializer_list>

namespace firelight {
namespace {

using enum Gear;

constexpr PerEnum<Gear, bool> owning(std::initializer_list<Gear> pieces) {
    PerEnum<Gear, bool> gear;
    for (const Gear piece : pieces) gear[piece] = true;
    return gear;
}

// For each difficulty and each of nights 2 to 5: the morning before, then dusk.
constexpr auto kBotKits = std::to_array<Kit>({
#include "firelight/records/bot_kits.inc"
});
constexpr int kNightsWithKits = kNightsInRun - 1;
static_assert(kBotKits.size() == core::kCountOf<Difficulty> * kNightsWithKits * 2);

}  // namespace

Opening with_bots_kit(Opening opening, Difficulty difficulty) {
    const int night = (static_cast<int>(difficulty) * kNightsWithKits) + opening.night - 2;
    const int row = (2 * night) + (opening.by_day ? 0 : 1);
    opening.kit = kBotKits[static_cast<std::size_t>(row)];
    return opening;
}

}  // namespace firelight
