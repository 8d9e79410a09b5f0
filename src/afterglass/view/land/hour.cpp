#include "afterglass/view/land/hour.hpp"

#include <algorithm>

#include "engine/pixels/noise.hpp"

namespace afterglass::view::land {
namespace {

using engine::mix;
using engine::progress;

constexpr float kDuskClock = 1.16F;
constexpr float kLastOfNight = 1.93F;

struct Key {
    float clock;
    Air air;
};

constexpr Air air(std::uint32_t zenith, std::uint32_t middle, std::uint32_t horizon, std::uint32_t light) {
    return {rgb(zenith), rgb(middle), rgb(horizon), rgb(light)};
}

constexpr Air kSunrise = air(0x3c4c88, 0xc48ca4, 0xffd098, 0x806a68);
constexpr Air kMidnight = air(0x06071a, 0x101a3a, 0x264062, 0x263050);
constexpr std::array kKeys{
    Key{0, kSunrise},
    Key{0.14F, air(0x4272b8, 0x92b2d8, 0xf2e2c8, 0x827c76)},
    Key{0.5F, air(0x3670c0, 0x78aede, 0xd4e8ec, 0x84827e)},
    Key{0.8F, air(0x426cb0, 0x98b0d0, 0xf6e0b0, 0x8a7e6c)},
    Key{1, air(0x3a4488, 0xc8809a, 0xffb860, 0x8c6854)},
    Key{1.07F, air(0x241e52, 0x90345c, 0xff6a2c, 0x6c4044)},
    Key{kDuskClock, air(0x0e0e2c, 0x2c2452, 0x84445c, 0x383654)},
    Key{1.3F, kMidnight},
    Key{1.82F, kMidnight},
    Key{kLastOfNight, air(0x101434, 0x2c3460, 0x6a6488, 0x343a58)},
    Key{2, kSunrise},
};

constexpr Air kOvercast = air(0x3c4c70, 0x6c84a4, 0xb4c8c8, 0x667280);
constexpr Air kSnowSky = air(0x6a7498, 0xa0aac4, 0xdcdce4, 0x747a88);
constexpr Air kAutumnHaze = air(0x5a6490, 0xc0a8a4, 0xffd8a0, 0x8c7860);
constexpr Air kMoonless = air(0x030209, 0x0c0a1e, 0x221c3c, 0x1c2038);
constexpr Air kLongNight = air(0x040208, 0x160818, 0x481428, 0x281e36);
constexpr Air kTotality = air(0x0a0820, 0x281c44, 0xc86434, 0x443c58);
constexpr Air kUnveiled = air(0x14040e, 0x5c0e20, 0xd83c28, 0x4a2630);
constexpr Air kForsaken = air(0x161a28, 0x3c4452, 0x848c8c, 0x3c4450);

Air blend(const Air& from, const Air& to, float share) {
    return {mix(from.zenith, to.zenith, share), mix(from.middle, to.middle, share),
            mix(from.horizon, to.horizon, share), mix(from.light, to.light, share)};
}

Air air_at(float clock) {
    std::size_t next = 1;
    while (next + 1 < kKeys.size() && kKeys[next].clock < clock) ++next;
    return blend(kKeys[next - 1].air, kKeys[next].air,
                 progress(clock, kKeys[next - 1].clock, kKeys[next].clock));
}

float clock_of(const Percept& seen, float tick_gone, const Timeline& timeline) {
    const Calendar& now = seen.calendar;
    const auto share = [&](Ticks length) {
        return progress(static_cast<float>(now.tick) + tick_gone, 0, static_cast<float>(length));
    };
    switch (seen.phase() == Phase::Over ? timeline.fell_in() : seen.phase()) {
        case Phase::Day: return share(now.day_ticks);
        case Phase::Crypt:
        case Phase::Place: return mix(1, kDuskClock, timeline.share_of(Interlude::Sunset));
        case Phase::Night: return mix(kDuskClock, kLastOfNight, share(now.dark_ticks));
        default: return mix(kLastOfNight, 2, timeline.share_of(Interlude::Dawn));
    }
}

float tain_of(const Percept& seen, const Timeline& timeline, const Hour& hour) {
    switch (seen.phase()) {
        case Phase::Day: return hour.eclipse;
        case Phase::Crypt: return 0;
        case Phase::Place: return progress(timeline.share_of(Interlude::Souls), 0.2F, 0.9F);
        case Phase::Dawn:
        case Phase::End: return 1 - progress(timeline.share_of(Interlude::Dawn), 0.05F, 0.75F);
        case Phase::Over:
            if (seen.loss == Loss::VeilBroke) return 1;
            return std::max(timeline.fell_in() == Phase::Night ? 1 - progress(hour.fallen, 0, 1) : 0,
                            progress(hour.fallen, kLastBreath, kFallSeconds - 1));
        default: return 1;
    }
}

/// A shower comes and goes within a day, so the sunset is clear. A keep's first day is fine.
float rain_of(const Percept& seen, float clock) {
    constexpr std::array kWetDays{0b0100'1000U, 0U, 0b0010'0000U, 0b1011'0100U};
    const bool wet = ((kWetDays[static_cast<std::size_t>(seen.season)] >> seen.calendar.day) & 1U) != 0;
    return wet ? engine::ease(progress(clock, 0.1F, 0.3F) - progress(clock, 0.68F, 0.88F)) : 0;
}

}  // namespace

float Hour::beat(Loss of, float from, float to) const { return loss == of ? progress(fallen, from, to) : 0; }

Hour hour_of(const Percept& seen, float tick_gone, const Timeline& timeline, const Omens& omens) {
    const float clock = clock_of(seen, tick_gone, timeline);
    Hour hour{air_at(clock), omens, clock};
    hour.loss = seen.loss;
    hour.fallen = seen.loss == Loss::None ? 0 : timeline.share_of(Interlude::Fall) * kFallSeconds;
    hour.tain = tain_of(seen, timeline, hour);
    hour.rain = rain_of(seen, clock);
    hour.moon = 1 - progress(static_cast<float>(seen.calendar.day), 1, kDaysInSeason);
    hour.daylight = 1 - progress(clock, 1, kDuskClock) + progress(clock, kLastOfNight, 2);

    Air& air = hour;
    const float high_day = progress(clock, 0, 0.15F) - progress(clock, 0.85F, 1);
    const float deep_night = progress(clock, 1.1F, 1.3F) - progress(clock, 1.85F, 2);
    if (seen.season == Season::Autumn) air = blend(air, kAutumnHaze, 0.55F * high_day);
    if (seen.season == Season::Winter) air = blend(air, kSnowSky, 0.55F * high_day);
    air = blend(air, seen.season == Season::Winter ? kSnowSky : kOvercast, 0.85F * hour.rain);
    air = blend(air, seen.long_night ? kLongNight : kMoonless, deep_night * (1 - hour.moon));
    air = blend(air, kTotality, omens.eclipse);

    float tolled = 0;
    for (const float toll : kTolls) tolled += hour.beat(Loss::NobodyLeft, toll, toll + 0.7F) / kTolls.size();
    const float burst = hour.beat(Loss::VeilBroke, kVeilBursts, kVeilBursts + 0.8F);
    air = blend(blend(air, kForsaken, tolled), kUnveiled, burst);

    hour.daylight *= (1 - (0.7F * omens.eclipse)) * (1 - tolled) * (1 - burst);
    hour.indoors =
        mix(rgb(0x2e3450), mix(rgb(0x828080), hour.light, 0.25F), std::min(1.0F, 1.5F * hour.daylight));
    if (seen.phase() == Phase::Crypt)
        hour.indoors = mix(hour.indoors, rgb(0x646078), 0.6F * (1 - hour.daylight));
    return hour;
}

}  // namespace afterglass::view::land
