// `sim firelight records`

#include <fmt/format.h>

#include <algorithm>

#include "breeding/book_file.hpp"
#include "breeding/contests.hpp"
#include "breeding/recipe.hpp"
#include "breeding/reports.hpp"
#include "breeding/search.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

/// A search as it is planned.
struct Entrant {
    Contest contest;
    Genome genome;
};

void fields(core::Fields& f, Entrant& entrant) {
    contest_fields(f, entrant.contest);
    genome_field(f, "genome", entrant.genome);
}

class Records final : public Job {
  public:
    void declare(Flags& flags) override {
        flags.choice("--bot", bot_, "Who plays");
        choice_.declare(flags);
        flags.file("--genome", genome_, "A genome for the bot, in place of its champions");
        flags.number("--tries", tries_, 1, kMostTries, "Seeds to try in each contest, from 1 up");
        flags.output("--store", store_,
                     fmt::format("The book to play from and amend, such as {}", kBookPath));
    }

    Failure play(const Common& common) override {
        if (common.seed != 1)
            return core::Error{"--seed must be 1: the records are those of the first seeds"};
        if (auto failure = enrol()) return failure;
        Progress progress(std::ssize(entrants_) * common.shard.size(tries_));
        for (const Entrant& entrant : entrants_) {
            progress.label(name_of(entrant.contest));
            searches_.push_back({.contest = entrant.contest, .genome = entrant.genome});
            searches_.back().play(bot_, tries_, common, progress);
        }
        return std::nullopt;
    }

    void plan(core::Fields& f) override {
        bot_fields(f, bot_);
        f.hex("habits", habits_);
        f("tries", tries_, {1, kMostTries});
        f.text("store", store_, kMostPathBytes);
        f.list("contests", entrants_, firelight::every_contest().size());
        for (const Entrant& entrant : entrants_) require_fit(f, entrant.genome, firelight::genes_of(bot_));
    }

    void tally(core::Fields& f) override {
        f.list("searches", searches_, entrants_.size());
        f.require(searches_.size() == entrants_.size(), "a search is missing");
        for (std::size_t i = 0; i < searches_.size(); ++i) {
            searches_[i].contest = entrants_[i].contest;
            searches_[i].genome = entrants_[i].genome;
        }
    }

    void absorb(const Job& other) override {
        for (std::size_t i = 0; i < searches_.size(); ++i)
            searches_[i] += static_cast<const Records&>(other).searches_[i];
    }

    Failure conclude() override {
        if (store_.empty()) return std::nullopt;
        if (auto failure = check_habits(bot_, habits_)) return failure;
        Failure failure = amend_book(store_, bot_, [&](RecordBook& book) {
            for (const Search& search : searches_) enter_search(book, search);
        });
        stored_ = !failure;
        return failure;
    }

    [[nodiscard]] Report report() const override {
        Table table{.columns = search_columns()};
        std::vector<Object> rows;
        for (const Search& search : searches_) {
            table.rows.push_back(row_of(search));
            rows.push_back(json_of(search));
        }
        return {.title = fmt::format("The {} bot's best five nights, from the seeds 1 to {}",
                                     core::name_of(bot_), tries_),
                .tables = {table},
                .notes = {storing_note(store_, stored_)},
                .json = json_of(bot_).add(
                    {{"rules", firelight::kRulesVersion}, {"tries", tries_}, {"records", rows}})};
    }

  private:
    Failure enrol() {
        const auto contests = choice_.contests();
        if (!contests) return contests.error();
        const auto book = open_book(store_, bot_);
        if (!book) return book.error();
        const auto given = genome_.empty() ? Genome{} : read_genome(genome_, bot_);
        if (!given) return given.error();
        for (const Contest& contest : *contests) {
            entrants_.push_back({contest, genome_.empty() ? genome_in(*book, contest)
                                                          : quantised(*given, firelight::genes_of(bot_))});
        }
        habits_ = habits_of(bot_);
        return std::nullopt;
    }

    BotName bot_ = BotName::Best;
    ContestChoice choice_;
    std::string genome_;
    int tries_ = 500;
    std::string store_;
    std::uint64_t habits_ = 0;
    std::vector<Entrant> entrants_;
    std::vector<Search> searches_;
    bool stored_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_records() { return std::make_unique<Records>(); }

}  // namespace sim
