// `sim firelight adopt`

#include <fmt/format.h>

#include "breeding/book_file.hpp"
#include "breeding/reports.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

class Adopt final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.choice("--bot", bot_, "Whose champion it is");
        flags.choice("--difficulty", contest_.difficulty, "What it is champion of");
        flags.set("--challenges", contest_.challenges, "Any, parted by commas, as one set");
        flags.file("--genome", genome_, "The genome to adopt").required = true;
        flags.output("--store", store_, fmt::format("The book to amend, such as {}", kBookPath)).required =
            true;
    }

    core::Result<Report> run(const Common& /*common*/) override {
        const auto given = read_genome(genome_, bot_);
        if (!given) return given.error();
        const Genes genes = firelight::genes_of(bot_);
        const firelight::Champion champion{
            .contest = firelight::contest_of(contest_.difficulty, contest_.challenges),
            .genome = quantised(*given, genes)};
        if (auto failure = amend_book(store_, bot_, [&](RecordBook& book) { crown(book, champion); }))
            return *failure;

        Table table{.columns = {"Gene", "Value"}};
        for (std::size_t i = 0; i < genes.size(); ++i)
            table.rows.push_back({genes[i].name, fmt::format("{}", champion.genome[i])});
        return Report{
            .json =
                json_of(bot_).add(json_of(champion.contest)).set("genome", json_of(champion.genome, genes)),
            .csv = table,
            .text = fmt::format("{} is now the champion of {} in {}.\n", genome_, name_of(champion.contest),
                                store_)};
    }

  private:
    BotName bot_ = BotName::Best;
    Contest contest_;
    std::string genome_;
    std::string store_;
};

}  // namespace

std::unique_ptr<Tool> make_adopt() { return std::make_unique<Adopt>(); }

}  // namespace sim
