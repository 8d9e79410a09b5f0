#pragma once

#include <array>
#include <cstdint>
#include <magic_enum/magic_enum.hpp>
#include <string_view>

#include "engine/synth/recording.hpp"
#include "firelight/rules/vocabulary.hpp"
#include "firelight/sound/cue_id.hpp"

// There are more cues than magic_enum looks for by itself.
template <>
struct magic_enum::customize::enum_range<firelight::sound::CueId> {
    static constexpr int min = 0;
    static constexpr int max = static_cast<int>(firelight::sound::CueId::Count);
};

// The bank played offline, for `cues` and the tests.
namespace firelight::sound {

using engine::synth::kPhoneHz;
using engine::synth::Recording;

/// The cues that warn of something, which must be heard over everything else.
inline constexpr std::array kTells{
    CueId::StepsComing,  CueId::StepsLeaving,   CueId::Knock,        CueId::TraderKnock,  CueId::Howl,
    CueId::FallingHowl,  CueId::Scrape,         CueId::Shatter,      CueId::Thud,         CueId::Splinter,
    CueId::Climbing,     CueId::WomanBurns,     CueId::SaltHiss,     CueId::SaltFlare,    CueId::Heartbeat,
    CueId::Growl,        CueId::Retch,          CueId::PileCreak,    CueId::PileCrash,    CueId::TrapClank,
    CueId::HatchCreaks,  CueId::HatchLifts,     CueId::HatchSlams,   CueId::BeamBreaks,   CueId::ArmRobs,
    CueId::ArmTakesHer,  CueId::Scuttle,        CueId::GoblinEnters, CueId::GoblinBalks,  CueId::PlankThumps,
    CueId::GoblinClimbs, CueId::GoblinShrieks,  CueId::GuestStirs,   CueId::TorchSnuffed, CueId::Teeth,
    CueId::IceHiss,      CueId::NailsShriek,    CueId::Snatch,       CueId::AshSifts,     CueId::AshFalls,
    CueId::Lingering,    CueId::BloodHourFalls, CueId::SwarmStirs,   CueId::SwarmArrives, CueId::Whisper,
};

/// One cue alone, with its tail. A held cue is held for some seconds and let go.
[[nodiscard]] Recording audition(CueId cue, std::uint32_t seed, float sample_rate = 48000);

/// Each sky that has a sound of its own, on the night when it is loudest.
struct Weather {
    std::string_view name;
    int night = 1;
    Sky sky = Sky::Clear;
};
inline constexpr auto kWeathers = std::to_array<Weather>({{"FirstNight"},
                                                          {"SecondNight", 2},
                                                          {"Blizzard", 4, Sky::Blizzard},
                                                          {"Calm", 4, Sky::Calm},
                                                          {"BloodMoon", 5, Sky::BloodMoon},
                                                          {"BloodHour", 5, Sky::BloodHour},
                                                          {"Swarm", 5, Sky::Swarm}});

/// Ambience, strays and music as loud as that weather can make them, and not hushed by any tell: a roaring
/// fire with meat on it, a blaze, a bare window and full tension; or else outside with the hunter about to
/// strike.
[[nodiscard]] Recording loudest_background(const Weather& weather, bool outside, float seconds,
                                           std::uint32_t seed);

}  // namespace firelight::sound
