// Renders Firelight's sound to WAV files and prints its levels. See docs/sound.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <magic_enum/magic_enum.hpp>
#include <string>
#include <vector>

#include "core/per_enum.hpp"
#include "firelight/sound/bank/audition.hpp"
#include "night_mix.hpp"
#include "wav.hpp"

namespace {

using namespace firelight::sound;

constexpr int kBadInput = 2;
constexpr float kBackgroundSeconds = 30;
constexpr float kLongestMix = 600;

struct Options {
    std::vector<std::string> names;
    std::filesystem::path folder = "build/cues";
    std::uint32_t seed = 1;
    float mix_seconds = 120;
    int night = 1;
    float from_seconds = 0;
    bool only_night = false;
    bool terrifying = false;
};

struct Levels {
    float full = 0;
    float on_phone = 0;
};

Levels levels_of(const Recording& recording) {
    return {.full = recording.loudness_db(), .on_phone = recording.above(kPhoneHz).loudness_db()};
}

class Report {
  public:
    explicit Report(std::filesystem::path folder) : folder_(std::move(folder)) {
        fmt::print("{:<22}{:>8}{:>8}{:>10}{:>8}{:>8}{:>14}\n", "dB", "seconds", "peak", "loudness", "phone",
                   "margin", "phone margin");
    }

    /// Writes the file and prints its row: for a tell, with its margin over `background`.
    Levels add(std::string_view name, const Recording& recording, const Levels* background = nullptr) {
        const Levels levels = levels_of(recording);
        fmt::print("{:<22}{:>8.1f}{:>8.1f}{:>10.1f}{:>8.1f}", name, recording.seconds(), recording.peak_db(),
                   levels.full, levels.on_phone);
        if (background != nullptr) {
            fmt::print("{:>8.1f}{:>14.1f}", levels.full - background->full,
                       levels.on_phone - background->on_phone);
        }
        fmt::print("\n");
        const std::filesystem::path path = folder_ / fmt::format("{}.wav", name);
        if (!cues::write_wav(path, recording)) {
            fmt::print(stderr, "cues: cannot write {}\n", path.string());
            complete_ = false;
        }
        return levels;
    }

    [[nodiscard]] bool complete() const { return complete_; }

  private:
    std::filesystem::path folder_;
    bool complete_ = true;
};

/// Returns the loudest of them.
Levels add_backgrounds(Report& report, std::uint32_t seed) {
    Levels loudest{.full = -200, .on_phone = -200};
    for (const Weather& weather : kWeathers) {
        for (const bool outside : {false, true}) {
            const Levels levels =
                report.add(fmt::format("{}{}", weather.name, outside ? "Outdoors" : "Indoors"),
                           loudest_background(weather, outside, kBackgroundSeconds, seed));
            loudest = {std::max(loudest.full, levels.full), std::max(loudest.on_phone, levels.on_phone)};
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
    report.add(fmt::format("Night{}", options.night), mix.recording);
    fmt::print("The night took at most {} voices, and {:.1f}% of a core.{}\n", mix.most_voices,
               100 * mix.processor_seconds / mix.recording.seconds(), mix.died ? " The bot died." : "");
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
    constexpr auto kEvery = core::every<CueId>();
    std::vector<CueId> chosen;
    if (options.names.empty() && !options.only_night) chosen.assign(kEvery.begin(), kEvery.end());
    for (const std::string& name : options.names) {
        const auto cue = magic_enum::enum_cast<CueId>(name, magic_enum::case_insensitive);
        if (!cue || *cue == CueId::Count) {
            fmt::print(stderr, "cues: no cue is named \"{}\". Give no name to list them all.\n", name);
            return kBadInput;
        }
        chosen.push_back(*cue);
    }
    std::error_code error;
    std::filesystem::create_directories(options.folder, error);
    if (error) {
        fmt::print(stderr, "cues: cannot make {}: {}\n", options.folder.string(), error.message());
        return kBadInput;
    }
    return render(options, chosen);
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("Renders Firelight's cues to WAV files and prints their levels.", "cues");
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
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kBadInput;
    }
    options.only_night = night->count() > 0;
    return run(options);
}
