#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <memory>

#include "engine/synth/recording.hpp"

namespace engine::synth {
namespace desk_test {

enum Id : std::uint8_t { Wind, Tune, Knock, Song };

constexpr Sound kNote{{.source = Source::Sine, .db = -20, .envelope = {0.01, 1, 0.1}, .hz = {400}}};

constexpr Cue note(Id id, int bus, std::initializer_list<Hit> hits, bool music = false) {
    return {.id = id, .bus = bus, .variation = {.pitch = 0, .db = 0}, .music = music, .hits = hits};
}

constexpr std::initializer_list<Hit> kOnce{{.sound = &kNote}};
constexpr std::array kNotes{note(Wind, 0, kOnce), note(Tune, 1, kOnce), note(Knock, 2, kOnce),
                            note(Song, 2, kOnce, true)};

Message fade(Fader fader, float gain) { return {Op::Fade, static_cast<int>(fader), {.gain = gain}}; }

Recording heard(std::initializer_list<Message> messages) {
    const Bank bank{.find = [](int id) { return &kNotes.at(static_cast<std::size_t>(id)); },
                    .music_buses = 1};
    const auto synth = std::make_unique<Synth>(bank, 48000.0F, 1);
    for (const Message& message : messages) synth->receive(message);
    Recording recording;
    recording.take(*synth, 0.2F);
    return recording;
}

float db_of(const std::vector<float>& side) { return Recording{.left = side, .right = side}.peak_db(); }

TEST_CASE("Each of the player's volumes turns down its own sounds, echoes and all, and no others") {
    const auto [cue, own] = GENERATE(table<Id, Fader>(
        {{Wind, Fader::Ambience}, {Tune, Fader::Music}, {Knock, Fader::Effects}, {Song, Fader::Music}}));
    const float usual = heard({{Op::Play, cue}}).peak_db();
    for (const Fader fader : {Fader::Effects, Fader::Ambience, Fader::Music, Fader::All}) {
        const bool governs = fader == own || fader == Fader::All;
        const float drop = usual - heard({fade(fader, 0.25F), {Op::Play, cue}}).peak_db();
        CHECK(std::abs(drop - (governs ? 12.04F : 0)) < 0.1F);
        CHECK((heard({fade(fader, 0), {Op::Play, cue}}).peak_db() < -90) == governs);
    }
}

TEST_CASE("In mono a sound from one side reaches both ears alike") {
    const Recording mono = heard({fade(Fader::Stereo, 0), {Op::Play, Knock, {.pan = -1}}});
    CHECK(db_of(mono.right) > -30);
    for (std::size_t i = 0; i < mono.left.size(); i += 7)
        REQUIRE(std::abs(mono.left[i] - mono.right[i]) < 1e-6F);
}

TEST_CASE("The sound check chimes on one side alone, even in a paused game, and follows its volume") {
    const auto chime = [](Fader fader) { return Message{Op::Chime, static_cast<int>(fader), {.pan = 1}}; };
    const Recording right =
        heard({{Op::Run, 2, {.gain = 0}}, {Op::Level, 2, {.gain = 0}}, chime(Fader::All)});
    CHECK(right.above(kPhoneHz).peak_db() > -20);
    CHECK(right.peak_db() < -6);
    CHECK(db_of(right.left) < -90);
    CHECK(heard({fade(Fader::Music, 0), chime(Fader::Music)}).peak_db() < -90);
    CHECK(heard({fade(Fader::Music, 0), chime(Fader::Ambience)}).peak_db() > -20);
}

}  // namespace desk_test
}  // namespace engine::synth
