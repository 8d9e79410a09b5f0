// Renders the games' sound to WAV files and prints its levels. See docs/sound.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <magic_enum/magic_enum.hpp>
#include <string>
#include <vector>

#include "afterglass.hpp"
#include "candles.hpp"
#include "firelight/sound/bank/audition.hpp"
#include "night_mix.hpp"
#include "report.hpp"

namespace {

using namespace firelight::sound;
using cues::kBackgroundSeconds;
using cues::kBadInput;
using cues::Levels;
using cues::Report;

constexpr float kLongestMix = 600;
constexpr int kLatestDay = 280;

struct Options {
    std::vector<std::string> names;
    std::filesystem::path folder = "build/cues";
    std::uint32_t seed = 1;
    float mix_seconds = 120;
    int night = 1;
    float from_seconds = 0;
    bool only_night = false;
    bool terrifying = false;
    cues::DayWanted day;
};

/// Returns the loudest of them.
Levels add_backgrounds(Report& report, std::uint32_t seed) {
    Levels loudest = cues::kSilent;
    for (const Weather& weather : kWeathers) {
        for (const bool outside : {false, true}) {
            const Levels levels =
                report.add(fmt::format("{}{}", weather.name, outside ? "Outdoors" : "Indoors"),
                           loudest_background(weather, outside, kBackgroundSeconds, seed));
            loudest = louder(loudest, levels);
        }
    }
    return loudest;
}

void add_night(Report& report, const Options& options) {
    const cues::NightMix mix = cues::record_night({.seed = options.seed,
                                                   .night = options.night,
                                                   .from_seconds = options.from_seconds,
                                                   .seconds = options.mix_seconds,
                                                   .terrifying = options.terrifying});
    report.add(fmt::format("Night{}", options.night), mix.studio.recording());
    fmt::print("The night took {}.{}\n", mix.studio.cost(), mix.died ? " The bot died." : "");
}

int render(const Options& options, const std::vector<CueId>& chosen) {
    Report report(options.folder);
    const bool any_tell = std::ranges::find_first_of(chosen, kTells) != chosen.end();
    const Levels background = any_tell ? add_backgrounds(report, options.seed) : Levels{};
    for (const CueId cue : chosen) {
        const bool tell = std::ranges::find(kTells, cue) != kTells.end();
        report.add(magic_enum::enum_name(cue), audition(cue, options.seed), tell ? &background : nullptr);
    }
    if (options.names.empty()) add_night(report, options);
    return report.complete() ? 0 : 1;
}

int run(const Options& options) {
    auto chosen = cues::cues_named<CueId>(options.names);
    if (!chosen || !cues::make_folder(options.folder)) return kBadInput;
    if (options.only_night) chosen->clear();
    return render(options, *chosen);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("Renders a game's cues to WAV files and prints their levels.", "cues");
    app.add_option("names", options.names, "The cues to render; without any, all of them and a bot's night");
    app.add_option("--out", options.folder, "The folder for the files")->capture_default_str();
    app.add_option("--seed", options.seed, "Varies each play, and picks the night")->capture_default_str();
    app.add_option("--night-seconds", options.mix_seconds, "How much of the night to render")
        ->check(CLI::Range(1.0F, kLongestMix))
        ->capture_default_str();
    const CLI::Option* night =
        app.add_option("--night", options.night, "Render only a bot's play of this night")
            ->check(CLI::Range(1, firelight::kNightsInRun))
            ->excludes("names");
    app.add_option("--from", options.from_seconds, "Where in the night to begin, in seconds since 10 pm")
        ->check(CLI::Range(0.0, core::to_seconds(firelight::kNightLength)));
    app.add_flag("--terrifying", options.terrifying, "Play the night with the screech and the scares");
    const CLI::Option* candles = app.add_flag("--candles", "Render Candles' cues and a bot's game instead")
                                     ->excludes("--night", "--night-seconds", "--from", "--terrifying");
    CLI::Option* afterglass =
        app.add_flag("--afterglass", "Render Afterglass's cues and an autopilot's day and night instead")
            ->excludes("--candles", "--night", "--night-seconds", "--from", "--terrifying");
    const CLI::Option* day =
        app.add_option("--day", options.day.day, "Render only this day, counted from the keep's first")
            ->check(CLI::Range(1, kLatestDay))
            ->needs(afterglass)
            ->excludes("names");
    app.add_option("--speed", options.day.speed, "The speed at which the day is played")
        ->check(CLI::IsMember({1, 2, 4}))
        ->needs(afterglass);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadInput;
    }
    if (candles->count() > 0) return cues::render_candles(options.names, options.folder, options.seed);
    options.day.alone = day->count() > 0;
    if (afterglass->count() > 0)
        return cues::render_afterglass(options.names, options.folder, options.seed, options.day);
    options.only_night = night->count() > 0;
    return run(options);
}
