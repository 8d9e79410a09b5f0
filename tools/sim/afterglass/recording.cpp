// `sim afterglass record`, and `sim replay` of an Afterglass file.

#include <fmt/format.h>

#include "afterglass/commands.hpp"
#include "afterglass/comparison.hpp"
#include "afterglass/records/files.hpp"
#include "afterglass/records/flown.hpp"
#include "afterglass/records/outcome.hpp"
#include "core/mail.hpp"
#include "disk.hpp"

namespace sim::keeps {
namespace {

Report report_on(const afterglass::KeepOutcome& outcome) {
    const std::string hash = core::to_hex(outcome.hash);
    const afterglass::Moment& when = outcome.when;
    const std::string_view phase = core::name_of(when.phase);
    std::string text = fmt::format(
        "Game     {}\nOutcome  {}\nScore    {}\nTicks    {}\nHash     {}\nSeason   {}\nDay      {}\nPhase    "
        "{}\n",
        afterglass::kGameName, outcome.name(), outcome.days_held, outcome.ticks, hash, when.season, when.day,
        phase);
    if (outcome.slowed) text += fmt::format("Slowed   to {}%\n", outcome.slowed->speed_percent);
    for (const afterglass::Divergence& divergence : outcome.divergences)
        text += fmt::format("Play differs from the record in {}.\n", describe(divergence));
    return {
        .json = Object::spelled(outcome_json(outcome)),
        .csv = Table{.columns = {"game", "outcome", "score", "ticks", "hash", "season", "day", "phase",
                                 "divergences"},
                     .rows = {{afterglass::kGameName, outcome.name(), outcome.days_held, outcome.ticks, hash,
                               when.season, when.day, phase, static_cast<int>(outcome.divergences.size())}}},
        .text = text};
}

class RecordKeep final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.output("--out", file_, "The replay to write").required = true;
        flags.toggle("--save", save_, "Write a save instead, which also holds the log");
        flags.choice("--plan", pilot_.plan, "How the autopilot plays");
        options_.declare(flags);
        flags.number("--runs", runs_, 1, kMostKeeps, "As for measure: the recording holds the first");
    }

    core::Result<Report> run(const Common& common) override {
        const auto rules = options_.read_rules();
        if (!rules) return rules.error();
        pilot_.variants = options_.variants;
        afterglass::RecordedKeep keep(common.seed, afterglass::settings_for(rules->tuning));
        fly_through(pilot_, keep, options_.seasons);
        // With no time, so that the same options write the same file.
        const afterglass::Stamp stamp{.build = "sim"};
        const std::string text =
            core::fit_for_mail(save_ ? write_save(keep.record(), stamp) : write_replay(keep.record(), stamp));
        if (auto error = write_text(file_, text + '\n')) return *error;
        return report_on(outcome_of(keep.state()));
    }

  private:
    std::string file_;
    bool save_ = false;
    afterglass::bots::Autopilot pilot_;
    KeepOptions options_;
    int runs_ = 1000;
};

}  // namespace

std::unique_ptr<Tool> make_record() { return std::make_unique<RecordKeep>(); }

core::Result<Report> play_back(std::string_view text) {
    const auto file = afterglass::read_keep_file(text);
    if (!file) return file.error();
    return report_on(play_through(*file->record));
}

}  // namespace sim::keeps
