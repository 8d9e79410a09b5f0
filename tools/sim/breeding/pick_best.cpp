// `sim firelight pickBest`

#include <fmt/format.h>

#include "breeding/checkpoint.hpp"
#include "breeding/evolution.hpp"
#include "breeding/reports.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

class PickBest final : public Job {
  public:
    void declare(Flags& flags) override {
        flags.file("--checkpoint", checkpoint_.path, "What evolve has written").required = true;
        flags.number("--keys", keys_, 1, kMostKeys, "Unseen runs that every leader plays");
        flags.number("--last", last_, 1, kMostGenerations, "Retest only so many of the last generations");
        flags.output("--out", out_, "The genome to write: the pick");
    }

    Failure play(const Common& common) override {
        if (auto failure = checkpoint_.check_apart("--out", out_)) return failure;
        if (common.shard.count > 1 && !out_.empty())
            return core::Error{
                "--out does not go with --shard: the pick is the key \"genome\" of sim merge --json"};
        Evolution evolution;
        if (auto failure = checkpoint_.load([&](core::Fields& f) { evolution.fields(f); })) return failure;
        const std::vector<Generation>& all = evolution.generations();
        if (all.empty()) return core::Error{fmt::format("{} holds no generation", checkpoint_.path)};

        trial_ = evolution.lineage().trial;
        seed_ = common.seed;
        habits_ = habits_of(trial_.bot);
        first_ = std::max(1, static_cast<int>(all.size()) + 1 - last_);
        std::vector<Genome> genomes;
        for (const Generation& each : std::span(all).subspan(static_cast<std::size_t>(first_ - 1))) {
            leaders_.push_back({each.leader});
            genomes.push_back(each.leader);
        }
        const std::vector<std::uint64_t> keys = validating_keys(seed_, keys_);
        std::vector<std::uint64_t> own;
        for (std::int64_t i = 0; i < common.shard.size(keys_); ++i)
            own.push_back(keys[static_cast<std::size_t>(common.shard.piece(i))]);
        Progress progress(std::ssize(genomes) * std::ssize(own));
        marks_ = trial_.mark(genomes, own, common.threads, progress);
        return std::nullopt;
    }

    void plan(core::Fields& f) override {
        trial_fields(f, trial_);
        f.hex("habits", habits_);
        f.decimal("seed", seed_);
        f("keys", keys_, {1, kMostKeys});
        f("first", first_, {1, kMostGenerations});
        f.list("leaders", leaders_, kMostGenerations);
        f.require(!leaders_.empty(), "it has no leader");
        for (const ListedGenome& leader : leaders_) require_fit(f, leader.genome, trial_.genes());
    }

    void tally(core::Fields& f) override {
        f.list("marks", marks_, leaders_.size());
        f.require(marks_.size() == leaders_.size(), "a leader has no marks");
    }

    void absorb(const Job& other) override {
        for (std::size_t i = 0; i < marks_.size(); ++i)
            marks_[i] += static_cast<const PickBest&>(other).marks_[i];
    }

    Failure conclude() override {
        if (out_.empty()) return std::nullopt;
        Failure failure = write_genome(out_, leaders_[fittest(marks_)].genome, trial_.genes());
        if (failure) out_.clear();
        return failure;
    }

    [[nodiscard]] Report report() const override {
        const std::size_t pick = fittest(marks_);
        const auto number_of = [&](std::size_t index) { return first_ + static_cast<int>(index); };
        Table table{.columns = {"Generation", "Fitness", "Finished", "Picked"}};
        std::vector<Object> rows;
        for (std::size_t i = 0; i < marks_.size(); ++i) {
            table.rows.push_back({number_of(i), Cell::real(marks_[i].fitness(), 0),
                                  Cell::share(marks_[i].finishing()), i == pick ? "yes" : ""});
            rows.push_back(Object{{"generation", number_of(i)}}.add(json_of(marks_[i])));
        }
        return {.title = fmt::format("{}: each generation's leader on {} unseen keys", trial_.description(),
                                     marks_[pick].runs),
                .tables = {table},
                .notes = {writing_note("the pick's genome", out_)},
                .json = json_of(trial_).add({{"seed", std::to_string(seed_)},
                                             {"keys", marks_[pick].runs},
                                             {"leaders", rows},
                                             {"generation", number_of(pick)},
                                             {"genome", json_of(leaders_[pick].genome, trial_.genes())}})};
    }

  private:
    Checkpoint checkpoint_{.kind = kEvolutionKind};
    int keys_ = 30;
    int last_ = kMostGenerations;
    std::string out_;

    Trial trial_;
    std::uint64_t habits_ = 0;
    std::uint64_t seed_ = 0;
    int first_ = 1;
    std::vector<ListedGenome> leaders_;
    std::vector<Marks> marks_;
};

}  // namespace

std::unique_ptr<Tool> make_pick_best() { return std::make_unique<PickBest>(); }

}  // namespace sim
