#include "candles.hpp"

#include <algorithm>
#include <ctime>
#include <memory>

#include "candles/records/bot_game.hpp"
#include "candles/rules/rules.hpp"
#include "candles/sound/bank/audition.hpp"
#include "candles/sound/bank/bank.hpp"
#include "candles/sound/director.hpp"
#include "report.hpp"

namespace cues {
namespace {

using namespace candles;
using engine::synth::Recording;

constexpr double kOpeningSeconds = 4.2;
constexpr double kEndSeconds = 8;

/// A director and a synthesiser, and all that they have played.
class Studio {
  public:
    explicit Studio(std::uint32_t seed)
        : director_(seed),
          synth_(std::make_unique<engine::synth::Synth>(sound::bank(), recording_.sample_rate, seed)) {
        director_.begin(our_house());
    }

    void hear(const Percept& seen) { director_.hear(seen); }

    void take(const Percept& seen, sound::Scene scene, double seconds) {
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
            director_.update(seen, {.scene = scene}, kTickSeconds);
            synth_->receive(director_.messages());
            director_.clear_messages();
            const std::clock_t began = std::clock();
            recording_.take(*synth_, static_cast<float>(kTickSeconds));
            processor_seconds_ += static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
            most_voices_ = std::max(most_voices_, synth_->voices_in_use());
        }
    }

    void add_to(Report& report, bool won) const {
        report.add("Game", recording_);
        fmt::print("The game took at most {} voices, and {:.1f}% of a core. The bot {}.\n", most_voices_,
                   100 * processor_seconds_ / recording_.seconds(), won ? "won" : "lost");
    }

  private:
    Recording recording_;
    sound::Director director_;
    std::unique_ptr<engine::synth::Synth> synth_;
    std::size_t most_voices_ = 0;
    double processor_seconds_ = 0;
};

void add_game(Report& report, std::uint32_t seed) {
    BotGame game(draw_config({.persona = minds::Persona::Classic}, seed), our_atlas());
    const auto percept = [&] {
        const Events& events = game.events();
        return perceive(game.state(), our_house(), kTuning, game.giant_input(),
                        {events.begin(), events.end()});
    };
    Studio studio(seed);
    studio.take(percept(), sound::Scene::Opening, kOpeningSeconds);
    while (!game.over()) {
        game.step();
        studio.hear(percept());
        studio.take(percept(), sound::Scene::Play, to_seconds(kTicksPerStep));
    }
    studio.take(percept(), sound::Scene::Play, kEndSeconds);
    studio.add_to(report, game.outcome() == Outcome::Won);
}

}  // namespace

int render_candles(const std::vector<std::string>& names, const std::filesystem::path& folder,
                   std::uint32_t seed) {
    const auto chosen = cues_named<sound::CueId>(names);
    if (!chosen || !make_folder(folder)) return kBadInput;
    Report report(folder);
    const Levels background = report.add("Background", sound::loudest_background(kBackgroundSeconds, seed));
    for (const sound::CueId cue : *chosen) {
        const bool tell = std::ranges::find(sound::kTells, cue) != sound::kTells.end();
        report.add(magic_enum::enum_name(cue), audition(sound::bank(), static_cast<int>(cue), seed),
                   tell ? &background : nullptr);
    }
    if (names.empty()) add_game(report, seed);
    return report.complete() ? 0 : 1;
}

}  // namespace cues
