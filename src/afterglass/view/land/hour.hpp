#pragma once

#include "afterglass/view/omens.hpp"
#include "afterglass/view/palette.hpp"
#include "afterglass/view/timeline.hpp"

namespace afterglass::view::land {

/// The colours of the air.
struct Air {
    Color zenith{};
    Color middle{};
    Color horizon{};
    Color light{};  ///< Out of doors.
};

/// On the hour's clock.
inline constexpr float kLampsLit = 0.93F;

// The beats of the fall, in seconds. The sound's score keeps to them too.
inline constexpr float kCracksRunUntil = 2.2F;
inline constexpr float kVeilBursts = 2.5F;
inline constexpr float kFloodEnds = 6;
inline constexpr std::array kTolls{0.0F, 2.0F, 4.2F};
inline constexpr float kLastBreath = 6;

/// What the land looks like now.
struct Hour : Air, Omens {
    /// 0 at sunrise, 1 at sunset, and 2 at the next sunrise.
    float clock = 0;
    Color indoors{};
    float daylight = 1;
    float rain = 0;  ///< Or snow, from 0 to 1.
    float moon = 1;  ///< 1 when full, and 0 when new.
    float tain = 0;  ///< How far it has spread through the lake, from 0 to 1.
    Loss loss = Loss::None;
    float fallen = 0;  ///< Seconds since the loss, up to `kFallSeconds`.

    /// From 0 to 1 between two beats of a fall, and 0 unless the keep is lost that way.
    [[nodiscard]] float beat(Loss of, float from, float to) const;
    /// For something out of doors that is drawn `bright`.
    [[nodiscard]] Color lit(Color paint) const { return lit_by(paint, light); }
};

[[nodiscard]] Hour hour_of(const Percept& seen, float tick_gone, const Timeline& timeline,
                           const Omens& omens);

}  // namespace afterglass::view::land
