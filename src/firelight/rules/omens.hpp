#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "firelight/rules/vocabulary.hpp"

// F-OMEN-1: harmless wrong details fill the minute before the first knock. They come from the run's whim,
// not its generator, and no rule reads them.
namespace firelight {

enum class Omen : std::uint8_t {
    HookSwings,       ///< The empty lantern hook swings in still air.
    ExtraShadow,      ///< The fire throws a shadow of someone who is not there.
    BedrollBreathes,  ///< The bedroll rises and falls.
    Drip,             ///< Something dark drips from the rafters.
    Handprint,        ///< A small wet hand prints itself on the wall.
    FlameLeans,       ///< The flames lean, as if something drew breath.
    PictureTurns,     ///< The picture on the wall tilts, and its sitter has turned away.
    ChairRocks,       ///< The chair rocks by itself.
    Humming,          ///< Someone hums a few notes, close by.
    TallyMarks,       ///< One more stroke is scratched into the tally on the wall.
    DollTurns,        ///< The rag doll turns its head.
    Count
};

inline constexpr Ticks kOmenLength = core::to_ticks(6);

struct OmenDue {
    Omen omen{};
    Ticks time = 0;
};

/// In seconds: when the first omen begins, and how much later the span of each next one lies.
inline constexpr core::Span kFirstOmenAt{.low = 6, .high = 10};
inline constexpr double kOmenGap = 13;

/// False at the times at which no whim has an omen begin.
[[nodiscard]] constexpr bool omen_may_be_due(Ticks time) {
    const Ticks in_gap = time % core::to_ticks(kOmenGap);
    return in_gap >= core::to_ticks(kFirstOmenAt.low) && in_gap <= core::to_ticks(kFirstOmenAt.high);
}

/// Four different omens, some thirteen seconds apart.
[[nodiscard]] constexpr std::array<OmenDue, 4> omens_of(std::uint32_t whim) {
    auto random = core::Random::seeded(whim);
    FixedList<Omen, core::kCountOf<Omen>> unused;
    for (const Omen omen : core::every<Omen>()) unused.push_back(omen);

    std::array<OmenDue, 4> omens{};
    double delay = 0;
    for (OmenDue& due : omens) {
        const int pick = random.between(0, unused.size() - 1);
        due.omen = unused[pick];
        due.time = core::to_ticks(delay + random.within(kFirstOmenAt));
        unused.erase(pick);
        delay += kOmenGap;
    }
    return omens;
}

/// How long ago this omen began, if it has. It plays for `kOmenLength`; a mark that it leaves may stay.
[[nodiscard]] constexpr std::optional<Ticks> omen_age(std::uint32_t whim, Ticks time, Omen omen) {
    for (const OmenDue& due : omens_of(whim)) {
        if (due.omen == omen && time >= due.time) return time - due.time;
    }
    return std::nullopt;
}

}  // namespace firelight
