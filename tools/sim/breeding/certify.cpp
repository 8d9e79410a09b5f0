// `sim firelight certify`

#include <fmt/format.h>

#include <algorithm>

#include "breeding/book_file.hpp"
#include "breeding/certificate.hpp"
#include "breeding/checkpoint.hpp"
#include "breeding/contests.hpp"
#include "breeding/reports.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

class Certify final : public Job {
  public:
    void declare(Flags& flags) override {
        exam_.declare(flags);
        choice_.declare(flags);
        flags.file("--genome", founder_, "The genome to start from, in place of each difficulty's champion");
        flags.toggle("--onward", onward_, "Start from each contest's own champion, where it has one");
        flags.output("--checkpoint", checkpoint_.path, "Written after each contest, and gone on from");
        flags.output("--store", store_,
                     fmt::format("The book to start from and amend, such as {}", kBookPath));
    }

    Failure play(const Common& common) override {
        exam_.seed = common.seed;
        shard_ = fmt::format("{}/{}", common.shard.number, common.shard.count);
        if (auto failure = enrol()) return failure;
        if (auto failure = resume()) return failure;

        const std::int64_t count = common.shard.size(std::ssize(candidacies_));
        Progress progress((count - std::ssize(certificates_)) * exam_.runs_in_contest());
        while (std::ssize(certificates_) < count) {
            const std::int64_t place = common.shard.piece(std::ssize(certificates_));
            const Candidacy& candidacy = candidacies_[static_cast<std::size_t>(place)];
            progress.label(name_of(candidacy.contest));
            certificates_.push_back(exam_.certify(candidacy, common.threads, progress));
            certificates_.back().place = static_cast<int>(place);
            if (auto failure = checkpoint_.save([&](core::Fields& f) { work(f); })) return failure;
        }
        return std::nullopt;
    }

    void plan(core::Fields& f) override {
        terms(f);
        f.hex("habits", habits_);
        f.text("store", store_, kMostPathBytes);
    }

    void tally(core::Fields& f) override {
        f.list("certificates", certificates_, candidacies_.size());
        for (const Certificate& each : certificates_)
            require_fit(f, each.search.genome, firelight::genes_of(exam_.bot));
    }

    void absorb(const Job& other) override {
        const auto& more = static_cast<const Certify&>(other).certificates_;
        certificates_.insert(certificates_.end(), more.begin(), more.end());
        std::ranges::sort(certificates_, {}, &Certificate::place);
    }

    Failure conclude() override {
        if (store_.empty()) return std::nullopt;
        if (auto failure = check_habits(exam_.bot, habits_)) return failure;
        Failure failure = amend_book(store_, exam_.bot, [&](RecordBook& book) {
            for (const Certificate& each : certificates_) {
                if (each.generation > 0) crown(book, {each.search.contest, each.search.genome});
                enter_search(book, each.search);
            }
        });
        stored_ = !failure;
        return failure;
    }

    [[nodiscard]] Report report() const override {
        Table table{.columns = search_columns()};
        table.columns.insert(table.columns.end(), {"Pick", "Fitness"});
        std::vector<Object> rows;
        for (const Certificate& each : certificates_) {
            Row& row = table.rows.emplace_back(row_of(each.search));
            row.emplace_back(each.generation > 0 ? fmt::format("generation {}", each.generation) : "holder");
            row.push_back(Cell::real(each.marks.fitness(), 0));
            rows.push_back(
                json_of(each.search)
                    .add({{"generation", each.generation},
                          {"validated", json_of(each.marks)},
                          {"genome", json_of(each.search.genome, firelight::genes_of(exam_.bot))}}));
        }
        return {.title = fmt::format("The {} bot, bred for each contest and tried on the seeds 1 to {}",
                                     core::name_of(exam_.bot), exam_.tries),
                .tables = {table},
                .notes = {storing_note(store_, stored_)},
                .json = json_of(exam_.bot).add({{"seed", std::to_string(exam_.seed)},
                                                {"rules", firelight::kRulesVersion},
                                                {"tries", exam_.tries},
                                                {"records", rows}})};
    }

  private:
    Failure enrol() {
        if (auto failure = check_has_genes(exam_.bot)) return failure;
        if (auto failure = exam_.recipe.check()) return failure;
        if (auto failure = checkpoint_.check_apart("--store", store_)) return failure;
        if (onward_ && !founder_.empty()) return core::Error{"--onward and --genome each say where to start"};
        const auto contests = choice_.contests(1, 1);
        if (!contests) return contests.error();
        const auto book = open_book(store_, exam_.bot);
        if (!book) return book.error();
        const auto given = founder_.empty() ? Genome{} : read_genome(founder_, exam_.bot);
        if (!given) return given.error();

        for (const Contest& contest : *contests) {
            const Genome own =
                genome_in(*book, onward_ ? contest : Contest{.difficulty = contest.difficulty});
            candidacies_.push_back({.contest = contest,
                                    .founder = founder_.empty() ? own : *given,
                                    .holder = genome_in(*book, contest)});
        }
        habits_ = habits_of(exam_.bot);
        return std::nullopt;
    }

    Failure resume() {
        if (!checkpoint_.exists()) return std::nullopt;
        Certify stored;
        if (auto failure = checkpoint_.load([&](core::Fields& f) { stored.work(f); })) return failure;
        if (auto failure = checkpoint_.check_plan([&](core::Fields& f) { stored.own_terms(f); },
                                                  [&](core::Fields& f) { own_terms(f); }))
            return failure;
        certificates_ = stored.certificates_;
        return checkpoint_.check_habits(stored.habits_, habits_);
    }

    /// What all shards agree on.
    void terms(core::Fields& f) {
        exam_.fields(f);
        f.list("contests", candidacies_, firelight::every_contest().size());
    }

    void own_terms(core::Fields& f) {
        terms(f);
        f.text("shard", shard_, kMostPathBytes);
    }

    /// The checkpoint's content.
    void work(core::Fields& f) {
        own_terms(f);
        f.hex("habits", habits_);
        tally(f);
    }

    Examination exam_;
    ContestChoice choice_;
    std::string founder_;
    bool onward_ = false;
    Checkpoint checkpoint_{.kind = "certification"};
    std::string store_;

    std::string shard_;
    std::uint64_t habits_ = 0;
    std::vector<Candidacy> candidacies_;
    std::vector<Certificate> certificates_;
    bool stored_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_certify() { return std::make_unique<Certify>(); }

}  // namespace sim
