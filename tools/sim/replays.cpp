// `sim firelight record` and `sim replay`: the two commands that deal in replay files.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "afterglass/commands.hpp"
#include "candles/commands.hpp"
#include "core/stored_file.hpp"
#include "disk.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"
#include "player.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

Report report_on(const firelight::Playback& playback) {
    const firelight::Verdict& verdict = playback.verdict;
    const std::string hash = core::to_hex(verdict.hash);
    const std::string_view ending = playback.ending ? core::name_of(*playback.ending) : "";
    std::string text = fmt::format(
        "Game     {}\nOutcome  {}\nScore    {}\nTicks    {}\nHash     {}\nNight    {}\n",
        firelight::kGameName, verdict.outcome, verdict.score, verdict.ticks, hash, playback.night);
    if (playback.ending) text += fmt::format("Ending   {}\n", ending);
    if (playback.slowed) text += fmt::format("Slowed   to {}%\n", playback.slowed->speed_percent);
    if (!playback.drifts.empty())
        text +=
            fmt::format("Play differs from the recording at ticks {}.\n", fmt::join(playback.drifts, ", "));
    return {
        .json = Object::spelled(firelight::playback_json(playback)),
        .csv = Table{.columns = {"game", "outcome", "score", "ticks", "hash", "drifts", "night", "ending"},
                     .rows = {{firelight::kGameName, verdict.outcome, verdict.score, verdict.ticks, hash,
                               fmt::format("{}", fmt::join(playback.drifts, " ")), playback.night, ending}}},
        .text = text};
}

class Record final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.output("--out", file_, "The replay to write").required = true;
        player_.declare(flags);
        flags.number("--nights", nights_, 1, firelight::kNightsInRun, "Nights in the run");
        flags.number("--runs", runs_, 1, kMostRuns, "As for measure: the recording holds the first");
    }

    core::Result<Report> run(const Common& common) override {
        if (auto error = player_.prepare()) return *error;
        firelight::Run run(player_.setup(common.seed));
        firelight::play_out(*player_.make(common.seed), run, nights_);
        if (auto error = write_text(file_, firelight::write_replay(run.replay()) + '\n')) return *error;
        const firelight::Percept end = run.perceive();
        return report_on({.verdict = run.verdict(), .night = end.night, .ending = end.ending});
    }

  private:
    std::string file_;
    Player player_;
    int nights_ = 1;
    int runs_ = 1000;
};

class PlayBack final : public Tool {
  public:
    void declare(Flags& flags) override { flags.file("FILE", file_, "The replay to play").required = true; }

    core::Result<Report> run(const Common& /*common*/) override {
        const auto text = read_text(file_, core::kMostJsonBytes);
        if (!text) return text.error();
        if (const std::string game = core::game_named_in(*text); game == "candles" || game == "afterglass") {
            const auto report = game == "candles" ? dollhouse::play_back(*text) : keeps::play_back(*text);
            return report ? report : in_file(report.error());
        }
        const auto recording = firelight::read_replay_or_save(*text);
        if (!recording) return in_file(recording.error());
        const auto playback = firelight::play_back(*recording);
        if (!playback) return in_file(playback.error());
        return report_on(*playback);
    }

  private:
    [[nodiscard]] core::Error in_file(const core::Error& error) const {
        return {fmt::format("cannot replay {}: {}", file_, error.message)};
    }

    std::string file_;
};

}  // namespace

std::unique_ptr<Tool> make_record() { return std::make_unique<Record>(); }
std::unique_ptr<Tool> make_playback() { return std::make_unique<PlayBack>(); }

}  // namespace sim
