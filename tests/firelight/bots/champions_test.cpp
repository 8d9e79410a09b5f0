#include "firelight/bots/champions.hpp"

#include <algorithm>

#include "firelight/records/bare_run.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

constexpr std::string_view kRefresh =
    "The bot or the rules have changed. Refresh the records with\n"
    "  npm run sim -- firelight records --store src/firelight/bots/champions.inc";

Contest contest(Difficulty difficulty, std::initializer_list<Challenge> chosen = {}) {
    Challenges set;
    for (const Challenge each : chosen) set[each] = true;
    return contest_of(difficulty, set);
}

double gene_in(const Genome& genome, std::string_view name) {
    const Genes genes = genes_of(BotName::Reference);
    return genome.at(static_cast<std::size_t>(std::ranges::find(genes, name, &Gene::name) - genes.begin()));
}

TEST_CASE("B-API-4, F-CHAL-2: every stored run plays again to its score") {
    const RecordBook book = value_of(read_record_book(built_in_book_text()));
    REQUIRE(book == record_book());
    const Tuning tuning;
    std::string stale;
    for (const BestRun& stored : book.runs) {
        BareRun run(stored.setup(), tuning);
        play_out(*book.player_of(stored), run, kNightsInRun);
        const State& end = run.state();
        if (stored.rules != kRulesVersion || end.score != stored.score ||
            end.night - (end.demise ? 1 : 0) != stored.nights || end.ending.has_value() != stored.finished())
            stale += name_of(stored.contest) + " ";
    }
    INFO(kRefresh);
    CHECK(stale == "");
}

TEST_CASE("F-CHAL-3: the book has a run for each of the 120 contests, and five finishes on normal") {
    INFO(kRefresh);
    CHECK(every_contest().size() == 120);
    for (const Contest& each : every_contest()) CHECK(record_book().record_for(each) != nullptr);
    CHECK(std::ranges::count(record_book().runs, Contest{}, &BestRun::contest) == 5);
}

TEST_CASE("the best bot plays with the book's champions") {
    for (const Contest& each : every_contest()) {
        const Champion* champion = record_book().champion_for(each);
        CHECK(genome_for(BotName::Best, each.difficulty, each.challenges) ==
              (champion != nullptr ? champion->genome : usual_genome(genes_of(BotName::Best))));
    }
}

TEST_CASE("a set takes its own champion, else its hardest challenge's, else the difficulty's") {
    using enum Challenge;
    constexpr Difficulty kHard = Difficulty::Hard;
    const RecordBook book{.champions = {{contest(kHard), {1}},
                                        {contest(kHard, {NoAxe}), {2}},
                                        {contest(kHard, {OneTrap}), {3}},
                                        {contest(kHard, {NoTorches}), {4}},
                                        {contest(kHard, {OneTrap, NoShed}), {5}}}};
    const auto chosen = [&](std::initializer_list<Challenge> set) {
        return book.champion_for(contest(kHard, set))->genome.front();
    };
    CHECK(chosen({OneTrap, NoShed}) == 5);
    CHECK(chosen({NoAxe, OneTrap, NoTorches}) == 3);
    CHECK(chosen({NoAxe, NoShed}) == 2);
    CHECK(chosen({NoShed}) == 1);
    CHECK(chosen({NoAxe, NoVisitors}) == 1);  // noAxe is moot.
    CHECK(book.champion_for(contest(Difficulty::Insane, {OneTrap})) == nullptr);
}

TEST_CASE("a book outlives genes that come, go, move or change their range") {
    const RecordBook book =
        value_of(read_record_book("bot reference\r\ngenes flee gone bold eatAt\r\ngenome 0 21.3 -5 400 "
                                  "40.1\r\nchampion hard+noShed 0\r\n"));
    const Genome& genome = book.champions.at(0).genome;
    CHECK(book.champions[0].contest == contest(Difficulty::Hard, {Challenge::NoShed}));
    CHECK(gene_in(genome, "flee") == 21.3);
    CHECK(gene_in(genome, "eatAt") == 40.1);
    CHECK(gene_in(genome, "bold") == 40);
    CHECK(gene_in(genome, "reserve") == 8);
}

TEST_CASE("a damaged book is refused, with its line") {
    for (const std::string line :
         {"genome 0 1", "genome 1", "genome 1 1 2", "genome 1 1e3", "genome 1 nan", "champion hard 1",
          "champion easy 0", "champion hard+noHands 0", "run hard 0 1 2 6 10 1", "run hard 0 -1 2 5 10 1",
          "run hard 0 1.5 2 5 10 1", "run hard 0 1 2 5 10", "bot best", "<<<<<<< HEAD"}) {
        CHECK_THAT(problem_with(read_record_book("bot reference\ngenes bold\ngenome 0 1\n" + line)),
                   ContainsSubstring("line 4"));
    }
    CHECK(problem_with(read_record_book("")) == "it names no bot");
}

}  // namespace
}  // namespace firelight
