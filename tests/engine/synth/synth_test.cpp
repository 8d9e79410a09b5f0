#include "engine/synth/synth.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>
#include <memory>

#include "engine/synth/recording.hpp"

namespace engine::synth {
namespace {

using enum Source;

constexpr float kSilentDb = -90;
constexpr int kBack = 0, kFront = 1;
enum Id : std::uint8_t { Tone, Hum, Hiss, Late, Hushing, Unstruck };

constexpr Place kDry{.room = 0};
constexpr Variation kSame{.pitch = 0, .db = 0, .timing = 0};
constexpr Sound kTone{{.source = Sine, .db = -20, .envelope = {0.02, 1, 0.1}, .hz = {200}}};
constexpr Sound kHiss{
    {.source = Noise, .db = -20, .envelope = {0.02, 1, 0.1}, .filter = {Pass::Band, {3000}, 4}}};
constexpr Body kFork{{200, 100, 1}};
constexpr Sound kBlowBackward{{.source = Strike,
                               .backward = true,
                               .db = -20,
                               .envelope = {0.05, 0, 0.95},
                               .hz = {4000},
                               .body = &kFork}};
constexpr std::initializer_list<Cue> kCues{
    {.id = Tone, .bus = kFront, .place = kDry, .variation = kSame, .hits = {{.sound = &kTone}}},
    {.id = Hum, .bus = kBack, .place = kDry, .variation = kSame, .held = true, .hits = {{.sound = &kTone}}},
    {.id = Hiss, .bus = kFront, .place = kDry, .variation = kSame, .hits = {{.sound = &kHiss}}},
    {.id = Late, .bus = kFront, .place = kDry, .variation = kSame, .hits = {{.sound = &kTone, .at = 3}}},
    {.id = Hushing, .bus = kFront, .db = -100, .hush = 0.5, .hits = {{.sound = &kTone}}},
    {.id = Unstruck, .bus = kFront, .place = kDry, .variation = kSame, .hits = {{.sound = &kBlowBackward}}},
};

const Cue* find(int id) {
    const auto* cue = std::ranges::find(kCues, id, &Cue::id);
    return cue == kCues.end() ? nullptr : cue;
}

struct Rig {
    float sample_rate = 48000;
    std::unique_ptr<Synth> synth = std::make_unique<Synth>(Bank{find, kFront}, sample_rate, 1);
    Recording all{.sample_rate = sample_rate};

    void send(Op op, int target, const Manner& manner = {}) const { synth->receive({op, target, manner}); }

    Recording listen(float seconds) {
        const float from = all.seconds();
        all.take(*synth, seconds);
        return all.between(from, from + seconds);
    }
};

// How sharply the wave bends, as a multiple of what a steady 200 Hz tone of its height does. A click is
// hundreds.
float sharpest_bend(const Recording& heard) {
    float bend = 0;
    for (std::size_t i = 2; i < heard.left.size(); ++i) {
        bend = std::max(bend, std::abs(heard.left[i] - 2 * heard.left[i - 1] + heard.left[i - 2]));
    }
    const float radians = 2 * kPi * 200 / heard.sample_rate;
    return bend / (gain_of(heard.peak_db()) * radians * radians);
}

int upward_crossings(const Recording& heard) {
    int crossings = 0;
    for (std::size_t i = 1; i < heard.left.size(); ++i)
        crossings += heard.left[i - 1] < 0 && heard.left[i] >= 0;
    return crossings;
}

TEST_CASE("A layer that runs backward swells from nothing and stops short, without a click") {
    Rig rig;
    rig.send(Op::Play, Unstruck);
    CHECK(rig.listen(0.02F).peak_db() < kSilentDb);
    const float halfway = rig.listen(0.48F).peak_db();
    CHECK(rig.listen(0.5F).peak_db() > halfway + 12);
    CHECK(rig.listen(0.3F).between(0.1F, 0.3F).peak_db() < kSilentDb);
    CHECK(sharpest_bend(rig.all) < 3);
}

TEST_CASE("A curve meets its outer points and never overshoots") {
    const Curve curve{100, 400, 400, 50};
    CHECK(curve.at(0) == 100);
    CHECK(curve.at(1) == 50);
    for (int step = 0; step <= 100; ++step) {
        const float value = curve.at(static_cast<float>(step) / 100);
        REQUIRE((value >= 50 && value <= 400));
    }
}

TEST_CASE("Pitch, length and loudness are the same at every sample rate") {
    const float sample_rate = GENERATE(16000.0F, 44100.0F, 96000.0F, 192000.0F);
    Rig rig{sample_rate};
    rig.send(Op::Play, Tone, {.pitch = 1.5F});
    CHECK(std::abs(upward_crossings(rig.listen(1)) - 300) <= 2);
    rig.listen(0.4F);
    CHECK(rig.listen(0.1F).peak_db() < kSilentDb);

    Rig usual;
    for (const Rig* each : {&rig, &usual}) each->send(Op::Play, Hiss);
    CHECK(std::abs(rig.listen(1).loudness_db() - usual.listen(1).loudness_db()) < 1.5F);
}

TEST_CASE("The output does not depend on how it is cut into buffers") {
    Rig whole;
    Rig pieces;
    for (const Rig* each : {&whole, &pieces}) each->send(Op::Play, Hiss);
    whole.listen(0.1F);
    for (int piece = 0; piece < 100; ++piece) pieces.listen(0.001F);
    CHECK(whole.all == pieces.all);
}

TEST_CASE("Pan picks a side, and a wall takes the highs but leaves the lows") {
    const auto heard = [](Id id, const Manner& manner) {
        Rig rig;
        rig.send(Op::Play, id, manner);
        return rig.listen(0.5F);
    };
    Recording on_left = heard(Tone, {.pan = -1});
    CHECK(on_left.peak_db() > -21);
    on_left.left = on_left.right;
    CHECK(on_left.peak_db() < kSilentDb);
    CHECK(heard(Hiss, {.muffle = 1}).loudness_db() < heard(Hiss, {}).loudness_db() - 20);
    CHECK(heard(Tone, {.muffle = 1}).loudness_db() > heard(Tone, {}).loudness_db() - 2);
}

TEST_CASE("A flood of loud plays steals voices and is limited, without a click") {
    Rig rig;
    for (int play = 0; play < 200; ++play) {
        rig.send(Op::Play, Tone, {.gain = 4});
        rig.listen(0.005F);
    }
    CHECK(rig.synth->voices_in_use() >= Synth::kMaxVoices);
    CHECK(rig.synth->voices_in_use() < Synth::kMaxVoices + 4);
    CHECK(gain_of(rig.all.peak_db()) <= Limiter::kCeiling + 1e-4F);
    CHECK(gain_of(rig.all.peak_db()) > Limiter::kCeiling - 0.05F);
    CHECK(sharpest_bend(rig.all) < 10);
}

TEST_CASE("Every way of ending a sound fades it, without a click") {
    const Message ending =
        GENERATE(Message{Op::Stop, Tone}, Message{Op::Silence, kFront}, Message{Op::Switch, 0, {.gain = 0}},
                 Message{Op::Run, kFront, {.gain = 0}}, Message{Op::Level, kFront, {.gain = 0}});
    Rig rig;
    rig.send(Op::Play, Tone);
    CHECK(rig.listen(0.1013F).peak_db() > -30);
    rig.synth->receive(ending);
    rig.listen(0.7F);
    CHECK(rig.listen(0.1F).peak_db() < kSilentDb);
    CHECK(sharpest_bend(rig.all) < 2);
}

TEST_CASE("A frozen bus goes on from where it stopped, and can be emptied meanwhile") {
    Rig rig;
    rig.send(Op::Play, Tone);
    rig.listen(0.2F);
    rig.send(Op::Run, kFront, {.gain = 0});
    rig.listen(3);
    const bool emptied = GENERATE(false, true);
    if (emptied) rig.send(Op::Silence, kFront);
    rig.listen(0.01F);
    rig.send(Op::Run, kFront);
    CHECK((rig.listen(0.5F).peak_db() < kSilentDb) == emptied);
}

TEST_CASE("A held cue lasts while it is asked for, then lets go by itself") {
    Rig rig;
    for (int second = 0; second < 4; ++second) {
        rig.send(Op::Hold, Hum);
        CHECK(rig.listen(1).peak_db() > -25);
    }
    CHECK(rig.synth->voices_in_use() == 1);
    rig.listen(kHoldSeconds);
    CHECK(rig.synth->voices_in_use() == 0);
    CHECK(sharpest_bend(rig.all) < 2);
}

TEST_CASE("A cue's hush lowers the background, and only while it plays") {
    Rig rig;
    const auto hum_after = [&](float seconds) {
        rig.send(Op::Hold, Hum);
        rig.listen(seconds);
        return rig.listen(0.1F).peak_db();
    };
    const float usual = hum_after(1.5F);
    rig.send(Op::Play, Hushing);
    CHECK(std::abs(hum_after(0.5F) - (usual - 6)) < 0.5F);
    CHECK(std::abs(hum_after(1.5F) - usual) < 0.5F);
}

TEST_CASE("Muffling takes the highs and leaves the lows, and comes and goes without a click") {
    const auto loss_of = [](Id cue) {
        Rig rig;
        rig.send(Op::Play, cue);
        const float clear = rig.listen(0.2F).peak_db();
        rig.send(Op::Muffle, 0);
        rig.listen(0.3F);
        const float muffled = rig.listen(0.1F).peak_db();
        rig.send(Op::Muffle, 0, {.gain = 0});
        rig.listen(0.3F);
        CHECK(std::abs(rig.listen(0.1F).peak_db() - clear) < 3);
        if (cue == Tone) CHECK(sharpest_bend(rig.all) < 5);
        return clear - muffled;
    };
    CHECK(loss_of(Hiss) > 18);
    CHECK(loss_of(Tone) < 1);
}

TEST_CASE("A seek brings a hit forward, holds it back, or skips it when it is long past") {
    const auto sounds_after_seek = [](float seconds) {
        Rig rig;
        rig.send(Op::Play, Late);
        rig.listen(2.8F);
        rig.send(Op::Seek, Late, {.delay = seconds});
        return rig.listen(0.15F).peak_db() > kSilentDb;
    };
    CHECK(sounds_after_seek(2.95F));
    CHECK(sounds_after_seek(3.2F));
    CHECK_FALSE(sounds_after_seek(1));
    CHECK_FALSE(sounds_after_seek(5));
}

TEST_CASE("A message survives its trip as floats, and nonsense is ignored") {
    const Message message{Op::Seek, 17, {.gain = 0.5F, .pitch = 2, .pan = -1, .muffle = 0.25F, .delay = 3}};
    std::vector<float> floats;
    encode(message, floats);
    CHECK(decode(std::span(floats).first<kMessageFloats>()) == message);

    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Rig rig;
    for (const std::vector<float>& nonsense : std::vector<std::vector<float>>{{99, 0, 1, 1, 0, 0, 0},
                                                                              {1, 500, 1, 1, 0, 0, 0},
                                                                              {5, 500, 1, 1, 0, 0, 0},
                                                                              {1, -1, 1, 1, 0, 0, 0},
                                                                              {1, 0, kNan, 1, 0, 0, 0},
                                                                              {1, Hum, 1, 1, 0, 0, 0},
                                                                              {1, 0, 1}}) {
        rig.synth->receive(nonsense);
    }
    CHECK(rig.listen(0.1F).peak_db() < kSilentDb);
}

}  // namespace
}  // namespace engine::synth
