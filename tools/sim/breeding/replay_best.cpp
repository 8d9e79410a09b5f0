// `sim firelight replayBest`

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "breeding/book_file.hpp"
#include "breeding/contests.hpp"
#include "breeding/genome_file.hpp"
#include "breeding/reports.hpp"
#include "breeding/search.hpp"
#include "parallel.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::BestRun;

class ReplayBest final : public Tool {
  public:
    void declare(Flags& flags) override {
        choice_.declare(flags);
        flags.file("--store", store_, "The book to check, in place of the one that is built in");
        flags.output("--out", out_, "The genome to write: that of one contest's record");
    }

    core::Result<Report> run(const Common& common) override {
        const auto contests = choice_.contests();
        if (!contests) return contests.error();
        auto book = read_book(store_);
        if (!book) return book.error();
        std::vector<BestRun>& runs = book->runs;
        std::erase_if(runs,
                      [&](const BestRun& run) { return std::ranges::count(*contests, run.contest) == 0; });
        if (runs.empty()) return core::Error{"no run is stored for those difficulties and challenges"};
        if (auto failure = write_record_genome(*book)) return *failure;

        std::vector<Attempt> again(runs.size());
        Progress progress(std::ssize(runs));
        for_each_index(std::ssize(runs), common.threads, [&](std::int64_t index) {
            const auto at = static_cast<std::size_t>(index);
            again[at] = play_again(*book, runs[at]);
            progress.advance();
        });
        return report_on(*book, again);
    }

  private:
    [[nodiscard]] Failure write_record_genome(const RecordBook& book) const {
        if (out_.empty()) return std::nullopt;
        const BestRun& record = book.runs.front();
        if (std::ranges::any_of(book.runs, [&](const BestRun& run) { return run.contest != record.contest; }))
            return core::Error{"--out needs one contest: give --difficulty, and --plain or --challenges"};
        std::error_code ignored;
        if (std::filesystem::equivalent(out_, store_, ignored))
            return core::Error{"--out and --store name the same file"};
        return write_genome(out_, record.genome, firelight::genes_of(book.bot));
    }

    [[nodiscard]] Report report_on(const RecordBook& book, std::span<const Attempt> again) const {
        Table table{.columns = {"Contest", "Seed", "Tries", "Rules", "Nights", "Score", "Nights now",
                                "Score now", "Matches"}};
        std::vector<Object> rows;
        int stale = 0;
        for (const BestRun& run : book.runs) {
            const Attempt& now = again[rows.size()];
            const bool matches = holds(run, now);
            if (!matches) ++stale;
            table.rows.push_back({name_of(run.contest), run.seed, run.tries, run.rules, run.nights, run.score,
                                  now.nights, now.score, matches ? "yes" : "NO"});
            rows.push_back(json_of(run.contest)
                               .add({{"seed", run.seed},
                                     {"tries", run.tries},
                                     {"rules", run.rules},
                                     {"nights", run.nights},
                                     {"score", run.score},
                                     {"nights_now", now.nights},
                                     {"score_now", now.score},
                                     {"matches", matches}}));
        }
        const std::string verdict =
            stale == 0
                ? fmt::format("All {} match.", rows.size())
                : fmt::format(
                      "{} of {} do not match. Refresh them: sim firelight records --bot {} --store {}", stale,
                      rows.size(), core::name_of(book.bot), store_.empty() ? kBookPath : store_);
        return {.title = fmt::format("The {} bot's stored runs, played again", core::name_of(book.bot)),
                .tables = {table},
                .notes = {verdict},
                .json = json_of(book.bot).add({{"matches", stale == 0}, {"stale", stale}, {"runs", rows}}),
                .failed = stale > 0};
    }

    ContestChoice choice_;
    std::string store_;
    std::string out_;
};

}  // namespace

std::unique_ptr<Tool> make_replay_best() { return std::make_unique<ReplayBest>(); }

}  // namespace sim
