// `sim firelight evolve`

#include <fmt/format.h>

#include "breeding/checkpoint.hpp"
#include "breeding/evolution.hpp"
#include "breeding/reports.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

class Evolve final : public Tool {
  public:
    void declare(Flags& flags) override {
        Trial& trial = lineage_.trial;
        founder_.declare(flags);
        flags.number("--nights", trial.nights, 1, firelight::kNightsInRun, "Nights in a run");
        flags.number("--generations", generations_, 0, kMostGenerations, "In all, with the checkpoint's");
        lineage_.recipe.declare(flags);
        declare_fitness(flags, trial.fitness);
        flags.output("--checkpoint", checkpoint_.path, "Written after each generation, and gone on from");
        flags.output("--out", out_, "The genome to write: the last leader");
        flags.add({.name = "--shard",
                   .help = "Refused: each generation depends on the one before",
                   .placeholder = "K/N",
                   .read = [](const auto& /*words*/) -> Failure {
                       return core::Error{
                           "evolve takes no --shard, since each generation depends on the one "
                           "before: give each machine its own --seed or --difficulty"};
                   }});
    }

    core::Result<Report> run(const Common& common) override {
        if (auto failure = prepare(common.seed)) return *failure;
        core::Result<Evolution> evolution = resume();
        if (!evolution) return evolution.error();

        const Stopwatch watch;
        const auto resumed = std::min(generations_, static_cast<int>(evolution->generations().size()));
        if (auto failure = evolve(*evolution, generations_ - resumed, common.threads)) return *failure;

        const auto all = std::span(evolution->generations()).first(static_cast<std::size_t>(generations_));
        const Genome& product = all.empty() ? lineage_.founder : all.back().leader;
        Report report = report_on(all);
        if (!out_.empty()) report.unsaved = write_genome(out_, product, lineage_.trial.genes());
        report.json.add({{"genome", json_of(product, lineage_.trial.genes())}, {"resumed", resumed}});
        report.seconds = watch.seconds();
        if (resumed > 0)
            report.notes.push_back(fmt::format("The first {} came from {}.", resumed, checkpoint_.path));
        if (!report.unsaved) report.notes.push_back(writing_note("the last leader's genome", out_));
        return report;
    }

  private:
    Failure prepare(std::uint64_t seed) {
        Trial& trial = lineage_.trial;
        if (auto failure = check_has_genes(founder_.bot)) return failure;
        if (auto failure = founder_.prepare()) return failure;
        if (auto failure = lineage_.recipe.check()) return failure;
        if (auto failure = checkpoint_.check_apart("--out", out_)) return failure;
        trial.bot = founder_.bot;
        trial.contest = firelight::contest_of(founder_.difficulty, founder_.challenges);
        lineage_.seed = seed;
        lineage_.founder = founder_.genome;
        return std::nullopt;
    }

    core::Result<Evolution> resume() {
        if (!checkpoint_.exists()) return Evolution(lineage_);
        Evolution stored;
        if (auto failure = checkpoint_.load([&](core::Fields& f) { stored.fields(f); })) return *failure;
        Lineage was = stored.lineage();
        if (auto failure = checkpoint_.check_plan([&](core::Fields& f) { was.fields(f); },
                                                  [&](core::Fields& f) { lineage_.fields(f); }))
            return *failure;
        if (auto failure = checkpoint_.check_habits(stored.habits(), habits_of(was.trial.bot)))
            return *failure;
        return stored;
    }

    Failure evolve(Evolution& evolution, int more, int threads) const {
        Progress progress(more * lineage_.recipe.runs_in_generation());
        for (int done = 0; done < more; ++done) {
            evolution.advance(threads, progress);
            if (auto failure = checkpoint_.save([&](core::Fields& f) { evolution.fields(f); }))
                return failure;
            const Marks& marks = evolution.generations().back().population_marks;
            progress.label(fmt::format("generation {}: fitness {:.0f}, {:.1f}% finished",
                                       evolution.generations().size(), marks.fitness().value,
                                       100 * marks.finishing().value));
        }
        return std::nullopt;
    }

    [[nodiscard]] Report report_on(std::span<const Generation> generations) const {
        const auto& [trial, recipe, seed, founder] = lineage_;
        Table table{
            .columns = {"Generation", "Leader fitness", "Leader finished", "Mean fitness", "Finished"}};
        std::vector<Object> rows;
        for (const Generation& each : generations) {
            const Marks& all = each.population_marks;
            table.rows.push_back({rows.size() + 1, Cell::real(each.leader_marks.fitness(), 0),
                                  Cell::share(each.leader_marks.finishing()),
                                  Cell::real(all.fitness().value, 0), Cell::share({all.finishing().value})});
            rows.push_back(json_of(each.leader_marks)
                               .add({{"population_fitness", all.fitness().value},
                                     {"population_finished", all.finishing().value}}));
        }
        return {.title = fmt::format("{}, bred for {} by {}: {} genomes on {} keys", trial.description(),
                                     core::name_of(trial.fitness), core::name_of(recipe.method),
                                     recipe.genomes, recipe.keys),
                .tables = {table},
                .json = json_of(trial).add({{"method", core::name_of(recipe.method)},
                                            {"seed", std::to_string(seed)},
                                            {"genomes", recipe.genomes},
                                            {"keys", recipe.keys},
                                            {"runs", generations_ * recipe.runs_in_generation()},
                                            {"generations", rows}})};
    }

    Lineage lineage_;
    int generations_ = 10;
    Player founder_{.bot = BotName::Best};
    Checkpoint checkpoint_{.kind = kEvolutionKind};
    std::string out_;
};

}  // namespace

std::unique_ptr<Tool> make_evolve() { return std::make_unique<Evolve>(); }

}  // namespace sim
