#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "candles/records/fields.hpp"
#include "candles/records/files.hpp"
#include "candles/records/game.hpp"
#include "candles/records/playback.hpp"
#include "candles/rules/fields.hpp"

namespace candles {
namespace {

/// Sets some of the fields that it walks to other values in their ranges, the ends above all.
class Tamperer final : public core::Fields {
  public:
    explicit Tamperer(std::uint64_t seed) : random_(core::Random::seeded(seed)) {}

    void text(std::string_view /*name*/, std::string& /*value*/, std::size_t /*most_bytes*/) override {}
    void require(bool /*holds*/, std::string_view /*problem*/) override {}

  private:
    bool strikes() { return random_.chance(0.04); }

    void number(std::string_view /*name*/, double& value, core::Range range, bool whole) override {
        if (!strikes()) return;
        const double share = std::clamp(random_.within({-0.5, 1.5}), 0.0, 1.0);
        value = range.least + (share * (range.most - range.least));
        if (whole) value = std::floor(value);
    }
    void flag(std::string_view /*name*/, bool& value) override { value = value != strikes(); }
    void choice(std::string_view /*name*/, std::size_t& index,
                std::span<const std::string_view> names) override {
        if (strikes()) index = random_.next() % names.size();
    }
    bool present(std::string_view /*name*/, bool held) override { return held; }
    bool enter_object(std::string_view /*name*/) override { return true; }
    bool enter_list(std::string_view /*name*/, std::size_t& /*size*/, core::Range /*sizes*/) override {
        return true;
    }
    void leave() override {}

    core::Random random_;
};

void play_tampered(std::uint64_t games) {
    int played = 0;
    for (std::uint64_t index = 0; index < games; ++index) {
        Config config = batch_config("tampering", index, league_mix());
        config.persona = static_cast<minds::Persona>(index % core::kCountOf<minds::Persona>);
        config.limit = to_ticks(15);
        const Replay honest = record(config);
        if (honest.snapshots.empty()) continue;

        for (std::uint64_t trial = 0; trial < 8; ++trial) {
            Replay replay = honest;
            replay.staged = true;
            Snapshot& snapshot = replay.snapshots[0];
            Tamperer tamperer(core::mix(index, trial));
            fields(tamperer, snapshot.mind);
            if (trial % 2 == 0) fields(tamperer, replay.tuning);
            const core::Result<Replay> read = read_replay(write_replay(replay));
            if (!read) continue;
            ++played;
            Playback playback(*read);
            playback.seek(playback.length());
            CAPTURE(index, trial);
            REQUIRE(playback.verdict() == playback.ending());
            REQUIRE(limits::inside_border(playback.state().kid.position));
            REQUIRE(limits::inside_border(playback.state().monster.position));
        }
    }
    CHECK(played > static_cast<int>(games));
}

TEST_CASE("whatever mind and tuning the reader accepts can be played on") { play_tampered(14); }

TEST_CASE("whatever mind and tuning the reader accepts can be played on, at length", "[.][long]") {
    play_tampered(1500);
}

}  // namespace
}  // namespace candles
