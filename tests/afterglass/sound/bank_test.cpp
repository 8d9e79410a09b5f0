#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <magic_enum/magic_enum.hpp>

#include "afterglass/sound/bank/audition.hpp"
#include "listener.hpp"

namespace afterglass::sound {
namespace {

using engine::synth::kPhoneHz;

/// Returns its loudness on a phone.
float check_levels(CueId cue, std::uint32_t seed) {
    INFO(magic_enum::enum_name(cue) << ", seed " << seed);
    const Recording heard = audition(bank(), static_cast<int>(cue), seed);
    const float loudness = heard.loudness_db();
    const float on_phone = heard.above(kPhoneHz).loudness_db();
    CHECK(std::abs(loudness - kLoudness[class_of(cue)]) <= 1.5F);
    CHECK(on_phone >= loudness - 4);
    CHECK(heard.peak_db() < -1);
    // A recording that stopped before its sound did would end in a click.
    CHECK(heard.between(heard.seconds() - 0.01F, heard.seconds()).peak_db() < -50);
    return on_phone;
}

}  // namespace

TEST_CASE("A-SND-1: the bank has every cue, with its hits in order, and holds only the ambiences") {
    for (const CueId id : core::every<CueId>()) {
        INFO(magic_enum::enum_name(id));
        const engine::synth::Cue* cue = bank().find(static_cast<int>(id));
        REQUIRE(cue != nullptr);
        CHECK(std::ranges::is_sorted(cue->hits, {}, &engine::synth::Hit::at));
        CHECK(cue->held == (class_of(id) == CueClass::Ambience));
        CHECK((cue->bus == static_cast<int>(Bus::Ambience)) == (class_of(id) >= CueClass::Ambience));
    }
    CHECK(bank().find(static_cast<int>(CueId::Count)) == nullptr);
}

TEST_CASE("A-SND-3: a cue of each class has its loudness, on a phone too") {
    for (const CueId cue : {CueId::Grip, CueId::HollowPulse, CueId::Candle, CueId::Tain})
        check_levels(cue, 1);
}

TEST_CASE("A-SND-2: the crack of the Veil is at its loudest at once") {
    const Recording crack = audition(bank(), static_cast<int>(CueId::Crack), 1, 24000);
    CHECK(crack.between(0, 0.02F).peak_db() > crack.peak_db() - 1);
    CHECK(crack.between(0, 0.02F).above(2000).peak_db() > -10);
}

TEST_CASE("A-SND-3: every cue has its loudness, and each alarm is 6 dB over the loudest ambience",
          "[.long]") {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        float loudest = -200;
        for (const Backdrop backdrop : core::every<Backdrop>())
            loudest = std::max(loudest, record(backdrop, 30, seed).loudness_db());
        for (const CueId cue : core::every<CueId>()) {
            const float on_phone = check_levels(cue, seed);
            INFO(magic_enum::enum_name(cue) << ", seed " << seed);
            if (class_of(cue) == CueClass::Alarm) CHECK(on_phone >= loudest + 6);
        }
    }
}

}  // namespace afterglass::sound
