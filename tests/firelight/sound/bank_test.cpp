#include "firelight/sound/bank/bank.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <magic_enum/magic_enum.hpp>

#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/omens.hpp"
#include "firelight/sound/bank/audition.hpp"

namespace firelight::sound {
namespace {

using engine::synth::Cue;
using engine::synth::Hit;
using engine::synth::Limiter;

constexpr float kTellMarginDb = 6;
constexpr float kQuickRate = 22050;

const Cue& written(CueId id) {
    const Cue* cue = bank().find(static_cast<int>(id));
    REQUIRE(cue != nullptr);
    return *cue;
}

float on_phone(const Recording& heard) { return heard.above(kPhoneHz).loudness_db(); }

/// The times at which a phone's speaker gets suddenly louder, at least a quarter of a second apart.
std::vector<float> blows_in(const Recording& recording) {
    constexpr float kSlice = 0.03F, kJumpDb = 8, kRangeDb = 18, kApart = 0.25F;
    const Recording heard = recording.above(kPhoneHz);
    const float faintest = heard.peak_db() - kRangeDb;
    std::vector<float> blows;
    float before = -200, earlier = -200;
    for (int slice = 0; static_cast<float>(slice) * kSlice < heard.seconds(); ++slice) {
        const float time = static_cast<float>(slice) * kSlice;
        const float level = heard.between(time, time + kSlice).peak_db();
        const bool apart = blows.empty() || time - blows.back() > kApart;
        if (apart && level > faintest && level > std::min(before, earlier) + kJumpDb) blows.push_back(time);
        earlier = before;
        before = level;
    }
    return blows;
}

/// The note of the strongest partial between 250 and 800 Hz, by matching sines 10 Hz apart.
float note_at(const Recording& recording, float seconds) {
    const Recording heard = recording.between(seconds, seconds + 0.1F);
    float best_hz = 0, best = 0;
    for (int hz = 250; hz <= 800; hz += 10) {
        engine::synth::StateFilter band;
        band.tune(static_cast<float>(hz) / heard.sample_rate, 20);
        float energy = 0;
        for (const float sample : heard.left) energy += std::pow(band.step(sample).band, 2.0F);
        if (energy > best) best_hz = static_cast<float>(hz);
        best = std::max(best, energy);
    }
    return best_hz;
}

TEST_CASE("Every cue sounds, stays under the ceiling, and starts and ends in silence") {
    for (const CueId id : core::every<CueId>()) {
        CAPTURE(magic_enum::enum_name(id));
        CHECK(std::ranges::is_sorted(written(id).hits, {}, &Hit::at));
        const Recording heard = audition(id, 1, kQuickRate);
        CHECK(std::ranges::all_of(
            heard.left, [](float sample) { return std::abs(sample) <= Limiter::kCeiling + 1e-4F; }));
        CHECK(heard.peak_db() > -35);
        CHECK(heard.between(0, 0.001F).peak_db() < -90);
        CHECK(heard.between(heard.seconds() - 0.05F, heard.seconds()).peak_db() < -60);
    }
}

TEST_CASE("No layer can click: each has an attack or is a blow, and each decays") {
    for (const CueId id : core::every<CueId>()) {
        CAPTURE(magic_enum::enum_name(id));
        for (const Hit& hit : written(id).hits) {
            CHECK(std::ranges::all_of(*hit.sound, [](const engine::synth::Layer& layer) {
                const bool blow = layer.source == engine::synth::Source::Strike && layer.body != nullptr;
                return (blow || layer.envelope.attack >= 0.001F) && layer.envelope.decay >= 0.01F;
            }));
        }
    }
}

TEST_CASE(
    "Every tell stands 6 dB over the loudest background of any night, on a phone too, and starts at once") {
    float background = -200, background_on_phone = -200;
    for (const Weather& weather : kWeathers) {
        for (const bool outside : {false, true}) {
            const Recording heard = loudest_background(weather, outside, 30, 1);
            background = std::max(background, heard.loudness_db());
            background_on_phone = std::max(background_on_phone, on_phone(heard));
        }
    }
    for (const CueId id : kTells) {
        for (const std::uint32_t seed : {1U, 2U, 3U}) {
            CAPTURE(magic_enum::enum_name(id), seed);
            const Recording heard = audition(id, seed);
            CHECK(heard.loudness_db() >= background + kTellMarginDb);
            CHECK(on_phone(heard) >= background_on_phone + kTellMarginDb);
            CHECK(heard.between(0, 0.1F).peak_db() > heard.peak_db() - 20);
        }
    }
}

TEST_CASE("No two plays of a cue are alike, and the same seed gives the same play") {
    for (const CueId id : {CueId::StepsComing, CueId::Knock, CueId::Howl, CueId::Stoke, CueId::Press}) {
        CAPTURE(magic_enum::enum_name(id));
        const Recording first = audition(id, 1, kQuickRate);
        CHECK(audition(id, 1, kQuickRate) == first);
        Recording difference = audition(id, 2, kQuickRate);
        std::ranges::transform(difference.left, first.left, difference.left.begin(), std::minus{});
        std::ranges::transform(difference.right, first.right, difference.right.begin(), std::minus{});
        CHECK(difference.loudness_db() > first.loudness_db() - 12);
    }
}

TEST_CASE("F-DOOR-6: steps grow and stop before the knock, leaving steps fade, and raps can be counted") {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        CAPTURE(seed);
        const Recording coming = audition(CueId::StepsComing, seed);
        CHECK(blows_in(coming).size() == 6);
        CHECK(on_phone(coming.between(2.4F, 3)) > on_phone(coming.between(0, 0.45F)) + 3);
        CHECK(seconds_of(written(CueId::StepsComing)) < 3.2F);
        const Recording leaving = audition(CueId::StepsLeaving, seed);
        CHECK(on_phone(leaving.between(2.7F, 4)) < on_phone(leaving.between(0, 0.55F)) - 10);

        CHECK(blows_in(audition(CueId::Knock, seed)).size() == 3);
        const Recording trader = audition(CueId::TraderKnock, seed);
        CHECK(blows_in(trader.between(0, 1.2F)).size() == 2);
        const Recording clink = trader.between(1.25F, 2);
        CHECK(clink.above(1500).loudness_db() > clink.loudness_db() - 2);
    }
}

TEST_CASE("F-HUNT-1: the howl of its coming rises, and the howl of its going falls") {
    const Recording coming = audition(CueId::Howl, 1);
    CHECK(note_at(coming, 2) > 1.3F * note_at(coming, 0.5F));
    const Recording going = audition(CueId::FallingHowl, 1);
    CHECK(note_at(going, 1.3F) < 0.8F * note_at(going, 0.1F));
}

TEST_CASE("F-OMEN-1: an omen is far softer than any tell, and over in its time") {
    float softest_tell = 0;
    for (const CueId id : kTells)
        softest_tell = std::min(softest_tell, audition(id, 1, kQuickRate).loudness_db());
    for (const CueId id : core::every<CueId>()) {
        if (!magic_enum::enum_name(id).starts_with("Omen")) continue;
        CAPTURE(magic_enum::enum_name(id));
        CHECK(audition(id, 1, kQuickRate).loudness_db() < softest_tell - kTellMarginDb);
        CHECK(seconds_of(written(id)) <= core::to_seconds(kOmenLength) + 0.5);
    }
}

TEST_CASE("P-SCARE-2: a sting is at its loudest within the close-up, and louder than any tell") {
    const float howl = on_phone(audition(CueId::Howl, 1, kQuickRate));
    for (const CueId id : core::every<CueId>()) {
        if (!magic_enum::enum_name(id).starts_with("Scare")) continue;
        CAPTURE(magic_enum::enum_name(id));
        const Recording heard = audition(id, 1, kQuickRate);
        CHECK(heard.between(0, 0.05F).peak_db() > heard.peak_db() - 3);
        CHECK(on_phone(heard.between(0, 0.45F)) > howl);
    }
}

TEST_CASE("A killing blow lands on its beat, out of a hush") {
    for (const auto& [id, beat] : {std::pair{CueId::DeathDark, beats::Dark::kHugePair},
                                   {CueId::DeathBurn, beats::Burn::kBeamLands},
                                   {CueId::DeathMimic, beats::Mimic::kLunges},
                                   {CueId::DeathHand, beats::Hand::kLunges},
                                   {CueId::DeathHunter, beats::Hunter::kScream},
                                   {CueId::DeathRisen, beats::Risen::kLunges},
                                   {CueId::DeathFalseStranger, beats::FalseStranger::kStoops},
                                   {CueId::DeathCellar, beats::Cellar::kSeizes},
                                   {CueId::DeathFreeze, beats::Freeze::kIceCloses},
                                   {CueId::DeathGuest, beats::Charge::kLeaps},
                                   {CueId::DeathGoblins, beats::Charge::kLeaps},
                                   {CueId::DeathBloodHour, beats::BloodHour::kGrips},
                                   {CueId::DeathBloodHourSlot, beats::BloodHour::kGrips},
                                   {CueId::DeathFlood, beats::Flood::kLeap},
                                   {CueId::DeathAsh, beats::Ash::kLunges},
                                   {CueId::DeathSleep, beats::Sleep::kShut}}) {
        CAPTURE(magic_enum::enum_name(id));
        const Recording heard = audition(id, 1, kQuickRate);
        const auto time = static_cast<float>(beat);
        CHECK(heard.between(time, time + 0.08F).peak_db() > heard.between(time - 0.08F, time).peak_db() + 6);
    }
}

}  // namespace
}  // namespace firelight::sound
