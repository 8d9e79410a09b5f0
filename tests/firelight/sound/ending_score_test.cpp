#include "firelight/sound/ending_score.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <magic_enum/magic_enum.hpp>
#include <memory>

#include "firelight/rules/ending_beats.hpp"
#include "firelight/sound/bank/audition.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/bank/later/ending_instruments.hpp"
#include "firelight/sound/director.hpp"

namespace firelight::sound {
namespace {

using Catch::Approx;
using engine::synth::Op;
using engine::synth::Synth;

constexpr float kStep = 0.05F;
constexpr float kSampleRate = 12000;

/// An ending, played through the director into a synthesiser.
struct Cinema {
    explicit Cinema(Ending ending, double from = 0) : cues(cues_of(ending)) {
        seen.ending = ending;
        stage.scene_seconds = from;
    }

    /// What is heard in the next seconds.
    Recording watch(double seconds) {
        using engine::synth::kMessageFloats;
        Recording heard{.sample_rate = kSampleRate};
        for (long frame = std::lround(seconds / kStep); frame > 0; --frame) {
            director.update(seen, stage, kStep);
            for (auto rest = director.messages(); !rest.empty(); rest = rest.subspan(kMessageFloats)) {
                sent.push_back(engine::synth::decode(rest.first<kMessageFloats>()).value());
                synth->receive(sent.back());
            }
            director.clear_messages();
            heard.take(*synth, kStep);
            most_voices = std::max(most_voices, synth->voices_in_use());
            if (stage.scene == Scene::Ending) stage.scene_seconds += kStep;
        }
        return heard;
    }

    [[nodiscard]] long count(Op op, CueId cue) const {
        return std::ranges::count_if(sent, [&](const engine::synth::Message& message) {
            return message.op == op && message.target == id(cue) && message.manner.gain > 0;
        });
    }

    /// Plays that were started and not stopped.
    [[nodiscard]] long running(CueId cue) const {
        long plays = 0;
        for (const engine::synth::Message& message : sent) {
            if (message.target != id(cue)) continue;
            if (message.op == Op::Play) ++plays;
            if (message.op == Op::Stop) plays = 0;
        }
        return plays;
    }

    EndingCues cues;
    Director director;
    Percept seen{.phase = Phase::Ended};
    Stage stage{.scene = Scene::Ending};
    std::unique_ptr<Synth> synth = std::make_unique<Synth>(bank(), kSampleRate, 1);
    std::vector<engine::synth::Message> sent;
    std::size_t most_voices = 0;
};

/// The energy within about half a semitone of a pitch, in dB.
float level_at(const Recording& heard, float hz) {
    engine::synth::StateFilter first;
    first.tune(hz / heard.sample_rate, 25);
    engine::synth::StateFilter second = first;
    float energy = 0;
    for (std::size_t i = 0; i < heard.left.size(); ++i) {
        energy += std::pow(second.step(first.step(heard.left[i] + heard.right[i]).band).band, 2.0F);
    }
    return 10 * std::log10(energy);
}

Recording excerpt(Ending ending, double from, double seconds) { return Cinema(ending, from).watch(seconds); }

constexpr float kA4 = 440, kC5 = 523.3F, kCSharp5 = 554.4F, kE5 = 659.3F, kGSharp5 = 830.6F, kA5 = 880;

TEST_CASE("Written notes become hits in order, at their pitches and on their beats") {
    endings::Score score;
    score.play(endings::kViol, {1, 5}, {.major = true}, "A4:1.5 -:0.5 C5+Bb3:2");
    score.play(endings::kTrueBox, {2, 3}, {.octaves = 1}, "G#4");
    REQUIRE(score.size == 4);
    const auto is = [&](std::size_t index, float seconds, float hz, float stretch) {
        const Hit& hit = score.hits[index];
        return hit.at == Approx(seconds) && hit.pitch * kA4 == Approx(hz).margin(0.1) &&
               hit.stretch == Approx(stretch);
    };
    CHECK(is(0, 1, kA4, 1.5F));
    CHECK(is(1, 2, kGSharp5 / 2, 1));  // The box is written an octave up, and rings freely.
    CHECK(is(2, 3, kCSharp5, 2));
    CHECK(is(3, 3, 233.1F, 2));
}

TEST_CASE("Each ending carries on a phone, is never limited, loses no voice, and leaves a quiet tail") {
    for (const Ending ending : core::every<Ending>()) {
        CAPTURE(magic_enum::enum_name(ending));
        Cinema cinema(ending);
        const Recording film = cinema.watch(beats::length_of(ending));
        CHECK(film.peak_db() < -1.6);
        CHECK(film.above(kPhoneHz).loudness_db() > -22);
        const float tail = cinema.watch(6).between(4, 6).above(kPhoneHz).loudness_db();
        CHECK(tail < film.loudness_db() - 10);
        CHECK(tail > -48);
        CHECK(cinema.most_voices < Synth::kMaxVoices);
        CHECK(cinema.count(Op::Play, cinema.cues.music) == 1);
        CHECK(cinema.count(Op::Stop, cinema.cues.music) == 0);
    }
}

TEST_CASE(
    "The good endings end in the major, the last ember on one note, and the cold hearth short of home") {
    for (const auto& [ending, home] : {std::pair{Ending::Keeper, beats::Keeper::kShotSunrise},
                                       {Ending::Burning, beats::Burning::kClears}}) {
        const Recording chord = excerpt(ending, home, 1.2);
        CHECK(level_at(chord, kCSharp5) > level_at(chord, kC5) + 6);
    }
    const Recording ember = excerpt(Ending::LastEmber, beats::LastEmber::kBreath, 3).between(1.5, 3);
    for (const float other : {kC5, kCSharp5, kE5}) CHECK(level_at(ember, kA4) > level_at(ember, other) + 15);
    const Recording cold = excerpt(Ending::ColdHearth, beats::ColdHearth::kHunterWakes + 1.2, 2);
    CHECK(level_at(cold, kGSharp5) > level_at(cold, kA5) + 6);
}

TEST_CASE("The music's great blows land on the film's beats") {
    for (const auto& [ending, beat] : {std::pair{Ending::Burning, beats::Burning::kCloakFalls},
                                       {Ending::Ash, beats::AshEnding::kCrumbles},
                                       {Ending::ColdHearth, beats::ColdHearth::kHunterWakes}}) {
        CAPTURE(magic_enum::enum_name(ending));
        const Recording heard = excerpt(ending, beat - 1.5, 2);
        CHECK(heard.between(1.5, 1.6F).peak_db() > heard.between(1.39F, 1.49F).peak_db() + 5);
    }
}

TEST_CASE("The music switch silences an ending's music and leaves its effects") {
    Cinema cinema(Ending::Burning, beats::Burning::kShotTrees);
    const float with_music = cinema.watch(1).loudness_db();
    cinema.stage.music = false;
    const float without = cinema.watch(2).between(1.5, 2).loudness_db();
    CHECK(cinema.running(cinema.cues.music) == 0);
    CHECK(cinema.running(cinema.cues.film) == 1);
    CHECK(without < with_music - 3);
    CHECK(without > -35);

    SECTION("It comes back where the film has got to") {
        cinema.stage.music = true;
        CHECK(cinema.watch(1.5).loudness_db() > without + 3);
        CHECK(cinema.running(cinema.cues.music) == 1);
    }
    SECTION("There is no tail either") {
        cinema.stage.scene_seconds = beats::Burning::kEnd;
        cinema.watch(1);
        CHECK(cinema.count(Op::Hold, cinema.cues.tail) == 0);
    }
}

TEST_CASE("Skipping, scrubbing, pausing and leaving an ending pile nothing up") {
    Cinema cinema(Ending::Burning, beats::Burning::kCloakFalls);
    const float loud = cinema.watch(1).loudness_db();

    SECTION("A skip leaves only the tail") {
        cinema.stage.scene_seconds = beats::Burning::kEnd;
        CHECK(cinema.watch(3).between(2, 3).loudness_db() < loud - 15);
        CHECK(cinema.running(cinema.cues.music) == 0);
        CHECK(cinema.running(cinema.cues.film) == 0);
        CHECK(cinema.count(Op::Hold, cinema.cues.tail) > 0);
    }
    SECTION("A scrub either way starts one play afresh") {
        for (const double seconds : {15.0, 0.0, 30.0, 11.5, 7.8, 17.0}) {
            cinema.stage.scene_seconds = seconds;
            cinema.watch(0.2);
        }
        CHECK(cinema.count(Op::Play, cinema.cues.music) == 6);
        CHECK(cinema.running(cinema.cues.music) == 1);
        CHECK(cinema.running(cinema.cues.film) == 1);
    }
    SECTION("A pause holds the music, which then goes on") {
        cinema.stage.scene = Scene::Paused;
        CHECK(cinema.watch(3).between(2, 3).loudness_db() < loud - 15);
        cinema.stage.scene = Scene::Ending;
        CHECK(cinema.watch(0.5).loudness_db() > loud - 6);
        CHECK(cinema.count(Op::Play, cinema.cues.music) == 1);
    }
    SECTION("The sound switch stops it, and it comes back") {
        cinema.stage.sound = false;
        cinema.watch(1);
        cinema.stage.sound = true;
        CHECK(cinema.watch(1).loudness_db() > loud - 6);
    }
    SECTION("The title ends it") {
        cinema.stage.scene = Scene::Title;
        CHECK(cinema.watch(3).between(2, 3).loudness_db() < loud - 10);
        CHECK(cinema.running(cinema.cues.music) == 0);
    }
}

}  // namespace
}  // namespace firelight::sound
