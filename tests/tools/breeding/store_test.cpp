#include <algorithm>

#include "breeding/book_file.hpp"
#include "breeding/search.hpp"
#include "firelight/records/nights.hpp"

namespace sim {
namespace {

using firelight::BestRun;
using firelight::ContainsSubstring;
using firelight::problem_with;
using firelight::value_of;

const std::vector<Gene> kGenes{{"bold", 15, 0, 40}, {"late", 2.4, 1.405, 2.9}, {"lean", 0, -500, 500}};

TEST_CASE("a genome file goes by name, and a missing gene takes its default") {
    CHECK(value_of(parse_genome(R"({"lean": -3, "bold": 0.125})", kGenes)) == Genome{0.125, 2.4, -3});
    const Genome genome{0.1 + 0.2, 2, 1e-7};
    CHECK(value_of(parse_genome(genome_json(genome, kGenes, "\n  "), kGenes)) == genome);
}

TEST_CASE("a bad genome file is refused with its cause") {
    const auto problem = [](std::string_view text) { return problem_with(parse_genome(text, kGenes)); };
    CHECK_THAT(problem(R"({"bald": 1})"), ContainsSubstring("\"bald\" is not a known"));
    CHECK(problem(R"({"bold": 41})") == "bold is 41, but must be a number from 0 to 40");
    CHECK_THAT(problem(R"({"bold": "4"})"), ContainsSubstring("must be a number"));
    CHECK_THAT(problem("[1]"), ContainsSubstring("must be an object"));
    CHECK(problem(R"({"bold": 1, "bold": 2})") != "accepted");
    CHECK(problem(R"({"bold": 1)") != "accepted");
}

TEST_CASE("genes are quantised to the third figure of their range, and stay within it") {
    CHECK(quantised({23.9412, 2.34567, -123.6}, kGenes) == Genome{23.9, 2.35, -124});
    CHECK(quantised({40, 1.4049, 0}, kGenes) == Genome{40, 1.405, 0});
}

TEST_CASE("B-API-4: a quantised genome comes back from a book to the last bit") {
    const Genes genes = firelight::genes_of(BotName::Best);
    core::Random random;
    RecordBook book;
    for (const Contest& contest : firelight::every_contest()) {
        Genome genome;
        for (const Gene& gene : genes) genome.push_back(random.within({gene.least, gene.most}));
        crown(book, {contest, quantised(genome, genes)});
        book.runs.push_back({contest, book.champions.back().genome, 7, 2, 5, 1234, 500});
    }
    CHECK(value_of(firelight::read_record_book(spell_book(book))) == book);
}

Search searched(const Contest& contest, int tries, Shard shard = {}) {
    Search search{.contest = contest, .genome = genome_in({.bot = BotName::Reference}, contest)};
    Progress progress(tries);
    search.play(BotName::Reference, tries, {.threads = 2, .shard = shard}, progress);
    return search;
}

RecordBook book_of(std::initializer_list<Search> searches, RecordBook book = {.bot = BotName::Reference}) {
    for (const Search& search : searches) enter_search(book, search);
    return book;
}

TEST_CASE("a difficulty keeps its five best finishes, and a shorter search replaces none") {
    const Search wide = searched({}, 20);
    const RecordBook book = book_of({wide});
    REQUIRE(book.runs.size() == 5);
    CHECK(std::ranges::is_sorted(book.runs, std::greater{}, &BestRun::score));
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Attempt run = attempt(BotName::Reference, wide.genome, {}, seed);
        const bool kept = std::ranges::count(book.runs, seed, &BestRun::seed) > 0;
        CHECK(kept == (run.nights == 5 && run.score >= book.runs.back().score));
    }
    CHECK(book_of({wide, searched({}, 6)}) == book);
    CHECK(book_of({searched({}, 6), wide}) == book);

    Search joined = searched({}, 20, {2, 2});
    joined += searched({}, 20, {1, 2});
    CHECK(book_of({joined}) == book);
}

TEST_CASE("B-API-4: a stored run that no longer holds counts for what it now scores") {
    const RecordBook fresh = book_of({searched({}, 10)});
    RecordBook stale = fresh;
    stale.runs[0].score = 99'999;
    stale.runs[1].rules = 1;
    CHECK(!holds(stale.runs[0], play_again(stale, stale.runs[0])));
    CHECK(!holds(stale.runs[1], play_again(stale, stale.runs[1])));
    const RecordBook mended = book_of({searched({}, 1)}, stale);
    CHECK((mended.runs[0].score == fresh.runs[0].score && mended.runs[0].tries == 1));
    CHECK(mended.runs[1].rules == firelight::kRulesVersion);
}

TEST_CASE("presumed impossible keeps the most tries, for as long as its longest try plays the same") {
    Contest lean{.difficulty = firelight::Difficulty::Insane};
    lean.challenges[firelight::Challenge::NoVisitors] = true;
    lean.challenges[firelight::Challenge::OneTrap] = true;
    RecordBook book = book_of({searched(lean, 30), searched(lean, 5)});
    REQUIRE(book.runs.size() == 1);
    CHECK((!book.runs[0].finished() && book.runs[0].tries == 30));
    ++book.runs[0].score;
    CHECK(book_of({searched(lean, 5)}, book).runs.at(0).tries == 5);
}

}  // namespace
}  // namespace sim
