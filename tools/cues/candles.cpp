#include "candles.hpp"

#include <algorithm>

#include "candles/records/bot_game.hpp"
#include "candles/rules/rules.hpp"
#include "candles/sound/bank/audition.hpp"
#include "candles/sound/bank/bank.hpp"
#include "candles/sound/director.hpp"
#include "report.hpp"
#include "studio.hpp"

namespace cues {
namespace {

using namespace candles;

constexpr double kOpeningSeconds = 4.2;
constexpr double kEndSeconds = 8;

void add_game(Report& report, std::uint32_t seed) {
    BotGame game(draw_config({.persona = minds::Persona::Classic}, seed), our_atlas());
    const auto percept = [&] {
        const Events& events = game.events();
        return perceive(game.state(), our_house(), kTuning, game.giant_input(),
                        {events.begin(), events.end()});
    };
    Studio studio(sound::bank(), seed);
    sound::Director director(seed);
    const auto listen = [&](sound::Scene scene, double seconds) {
        const Percept seen = percept();
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) {
            director.update(seen, {.scene = scene}, kTickSeconds);
            studio.take(director, kTickSeconds);
        }
    };
    director.begin(our_house());
    listen(sound::Scene::Opening, kOpeningSeconds);
    while (!game.over()) {
        game.step();
        director.hear(percept());
        listen(sound::Scene::Play, to_seconds(kTicksPerStep));
    }
    listen(sound::Scene::Play, kEndSeconds);
    report.add("Game", studio.recording());
    fmt::print("The game took {}. The bot {}.\n", studio.cost(),
               game.outcome() == Outcome::Won ? "won" : "lost");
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
