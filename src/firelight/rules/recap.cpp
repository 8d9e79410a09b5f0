#include "firelight/rules/recap.hpp"

namespace firelight {
namespace {

constexpr double kWorthTelling = 0.4;

std::optional<Peril> peril_of(Death death) {
    switch (death) {
        case Death::Hunter: return Peril::Grin;
        case Death::Dark: return Peril::Dark;
        case Death::Starve: return Peril::Hunger;
        case Death::Freeze:
        case Death::Lost: return Peril::Cold;
        case Death::Hand:
        case Death::HandAway: return Peril::Window;
        case Death::Cellar:
        case Death::CellarAway: return Peril::Hatch;
        case Death::Burn: return Peril::Blaze;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Peril> closest_call(const Recap& recap, std::optional<Death> death) {
    const std::optional<Peril> fatal = death ? peril_of(*death) : std::nullopt;
    std::optional<Peril> closest;
    for (const Peril peril : core::every<Peril>()) {
        const double closeness = recap.close_calls[peril].closeness;
        if (peril == fatal || closeness < kWorthTelling) continue;
        if (!closest || closeness > recap.close_calls[*closest].closeness) closest = peril;
    }
    return closest;
}

}  // namespace firelight
