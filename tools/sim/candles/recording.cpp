// `sim candles record`, and `sim replay` of a Candles file.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "candles/commands.hpp"
#include "candles/records/files.hpp"
#include "candles/records/game.hpp"
#include "candles/records/playback.hpp"
#include "candles/series.hpp"
#include "core/mail.hpp"
#include "disk.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

Report report_on(const candles::Playback& playback) {
    const candles::Verdict& verdict = playback.ending();
    const std::string hash = core::to_hex(verdict.hash);
    const std::string_view persona = core::name_of(playback.setup().persona);
    std::string text =
        fmt::format("Game     {}\nOutcome  {}\nScore    {}\nTicks    {}\nHash     {}\nPersona  {}\n",
                    candles::kGameName, verdict.outcome, verdict.score, verdict.ticks, hash, persona);
    if (const auto& slowed = playback.replay().slowed)
        text += fmt::format("Slowed   to {}%\n", slowed->speed_percent);
    if (!playback.drifts().empty())
        text +=
            fmt::format("Play differs from the recording at ticks {}.\n", fmt::join(playback.drifts(), ", "));
    return {.json = Object::spelled(candles::playback_json(playback)),
            .csv = Table{.columns = {"game", "outcome", "score", "ticks", "hash", "drifts", "persona"},
                         .rows = {{candles::kGameName, verdict.outcome, verdict.score, verdict.ticks, hash,
                                   fmt::format("{}", fmt::join(playback.drifts(), " ")), persona}}},
            .text = text};
}

class Record final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.output("--out", file_, "The replay to write").required = true;
        flags.number("--game", game_, 0, kMostGames - 1, "Which game of the batch, from 0");
        flags.toggle("--won", won_, "Look on from that game, up to --runs, for one that the kid wins");
        batch_.declare(flags);
    }

    core::Result<Report> run(const Common& common) override {
        if (auto error = check_one_persona(batch_)) return *error;
        if (auto error = batch_.prepare(common.seed)) return *error;
        if (won_ && game_ >= batch_.runs()) return core::Error{"--won needs --runs to be above --game"};
        if (won_ && !find_win())
            return core::Error{
                fmt::format("the kid wins none of the games below {}: raise --runs", batch_.runs())};
        const candles::Replay replay = candles::record(batch_.config(game_), batch_.venue().from_file);
        if (auto error = write_text(file_, core::fit_for_mail(candles::write_replay(replay)) + '\n'))
            return *error;
        Report report = report_on(candles::Playback(replay));
        if (won_)
            report.text = fmt::format("{}It is game {} of the batch.\n", report.text.value_or(""), game_);
        return report;
    }

  private:
    bool find_win() {
        Progress progress(std::max(batch_.runs() - game_, 1), "games");
        for (; game_ < batch_.runs(); ++game_, progress.advance()) {
            const auto atlas = batch_.atlas(game_);
            if (candles::BotGame(batch_.config(game_), *atlas).play_out() == candles::Outcome::Won)
                return true;
        }
        return false;
    }

    std::string file_;
    bool won_ = false;
    int game_ = 0;
    Batch batch_{MixName::League, 1000};
};

}  // namespace

std::unique_ptr<Tool> make_record() { return std::make_unique<Record>(); }

core::Result<Report> play_back(std::string_view text) {
    const auto replay = candles::read_replay_or_save(text);
    if (!replay) return replay.error();
    return report_on(candles::Playback(*replay));
}

}  // namespace sim::dollhouse
