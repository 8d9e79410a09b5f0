#include "afterglass/app/backdrop.hpp"

namespace afterglass {
namespace {

constexpr std::uint64_t kBackdropSeed = 1;
constexpr int kBackdropNight = 5;
constexpr Ticks kIntoTheTide = to_ticks(4);

bool is_in_full_flood(const State& state) {
    const auto& tides = state.forecast.tides;
    return state.calendar.day >= kBackdropNight && state.phase() == Phase::Night &&
           (tides.empty() || state.calendar.dark_tick >= tides[0].at + kIntoTheTide);
}

}  // namespace

Backdrop::Backdrop() : keep_(kBackdropSeed, {}, {}) {
    while (!is_in_full_flood(keep_.state) && keep_.state.phase() != Phase::Over) keep_.advance();
    look(keep_.state, keep_.tuning);
}

bool Backdrop::step() {
    const Calendar& calendar = keep_.state.calendar;
    if (calendar.phase != Phase::Night || calendar.dark_tick + 1 >= calendar.dark_ticks) return false;
    keep_.advance();
    fresh_events() = keep_.events;
    look(keep_.state, keep_.tuning);
    return true;
}

}  // namespace afterglass
