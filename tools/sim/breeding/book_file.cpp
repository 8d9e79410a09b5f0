#include "breeding/book_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "breeding/genome_file.hpp"
#include "core/json.hpp"
#include "disk.hpp"

namespace sim {
namespace {

using firelight::BestRun;
using firelight::Champion;

/// With no exponent, which a book cannot hold.
std::string spell_number(double value) {
    std::string digits = fmt::format("{:.9f}", value);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return digits;
}

/// Makes the commands that amend a file take turns. It locks the folder, since the file itself is replaced.
class Turn {
  public:
    explicit Turn(const std::string& path) {
        folder_ = open(place_of(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
        if (folder_ >= 0) flock(folder_, LOCK_EX);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        if (folder_ >= 0) close(folder_);
    }

  private:
    int folder_ = -1;
};

}  // namespace

std::string spell_book(RecordBook book) {
    const std::vector<firelight::Contest> contests = firelight::every_contest();
    const auto place = [&](const auto& entry) { return std::ranges::find(contests, entry.contest); };
    std::ranges::stable_sort(book.champions, {}, place);
    std::ranges::stable_sort(book.runs, {}, place);

    std::vector<Genome> genomes;
    const auto number_of = [&](const Genome& genome) {
        const auto number = std::ranges::find(genomes, genome) - genomes.begin();
        if (number == std::ssize(genomes)) genomes.push_back(genome);
        return number;
    };
    std::string entries = "// contest, genome\n";
    for (const Champion& each : book.champions)
        entries += fmt::format("champion {} {}\n", name_of(each.contest), number_of(each.genome));
    entries += "// contest, genome, seed, rules, nights, score, tries\n";
    for (const BestRun& run : book.runs) {
        entries += fmt::format("run {} {} {} {} {} {} {}\n", name_of(run.contest), number_of(run.genome),
                               run.seed, run.rules, run.nights, run.score, run.tries);
    }

    std::string text = fmt::format("{}\n// Written by sim: docs/breeding.md\nbot {}\ngenes",
                                   firelight::kBookOpening, core::name_of(book.bot));
    for (const Gene& gene : firelight::genes_of(book.bot)) text.append(" ").append(gene.name);
    for (std::size_t number = 0; number < genomes.size(); ++number) {
        text += fmt::format("\ngenome {}", number);
        for (const double value : genomes[number]) text.append(" ").append(spell_number(value));
    }
    return fmt::format("{}\n{}{}\n", text, entries, firelight::kBookClosing);
}

core::Result<RecordBook> read_book(const std::string& path) {
    if (path.empty()) return firelight::read_record_book(firelight::built_in_book_text());
    const auto text = read_text(path, core::kMostJsonBytes);
    if (!text) return text.error();
    auto book = text->size() > core::kMostJsonBytes ? core::Error{"it is too large"}
                                                    : firelight::read_record_book(*text);
    if (book) return book;
    return core::Error{fmt::format("cannot use the store {}: {}", path, book.error().message)};
}

core::Result<RecordBook> open_book(const std::string& path, firelight::BotName bot) {
    std::error_code ignored;
    if (path.empty() ? bot != firelight::record_book().bot : !std::filesystem::exists(path, ignored))
        return RecordBook{.bot = bot};
    auto book = read_book(path);
    if (!book || book->bot == bot) return book;
    return core::Error{fmt::format("cannot use the store {}: it is the {} bot's, not the {} bot's", path,
                                   core::name_of(book->bot), core::name_of(bot))};
}

Failure amend_book(const std::string& path, firelight::BotName bot,
                   const std::function<void(RecordBook&)>& amend) {
    if (path.empty()) return std::nullopt;
    const Turn turn(path);
    auto book = open_book(path, bot);
    if (!book) return book.error();
    amend(*book);
    return write_text(path, spell_book(*book));
}

Genome genome_in(const RecordBook& book, const firelight::Contest& contest) {
    const Champion* champion = book.champion_for(contest);
    return quantised(champion != nullptr
                         ? champion->genome
                         : firelight::genome_for(book.bot, contest.difficulty, contest.challenges),
                     firelight::genes_of(book.bot));
}

void crown(RecordBook& book, const Champion& champion) {
    std::erase_if(book.champions, [&](const Champion& old) { return old.contest == champion.contest; });
    book.champions.push_back(champion);
}

}  // namespace sim
