// The page holds this reader too, so it does without the standard library's parsers, which are large.

#include <algorithm>

#include "core/names.hpp"
#include "firelight/bots/champions.hpp"

namespace firelight {
namespace {

/// Takes what comes before the mark, and the mark.
std::string_view take(std::string_view& text, char mark = ' ') {
    const std::string_view taken = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// Up to 2^53 the digits and the power of ten are both exact, so this is the nearest double.
std::optional<double> decimal_in(std::string_view word) {
    const bool negative = word.starts_with('-');
    if (negative) word.remove_prefix(1);
    const std::string_view whole = take(word, '.');
    double digits = 0;
    double scale = negative ? -1 : 1;
    for (const std::string_view part : {whole, word}) {
        for (const char digit : part) {
            if (digit < '0' || digit > '9') return std::nullopt;
            digits = (digits * 10) + (digit - '0');
        }
    }
    for (std::size_t place = 0; place < word.size(); ++place) scale *= 10;
    if (whole.empty() || digits > 0x1p53) return std::nullopt;
    return digits / scale;
}

class BookReader {
  public:
    /// Whether the line makes sense.
    bool read(std::string_view line) {
        rest_ = line;
        const std::string_view kind = take(rest_);
        if (kind == "bot") {
            require(!named_);
            book.bot = choice<BotName>(take(rest_));
            named_ = true;
        } else if (kind == "genes") {
            while (!rest_.empty()) names_.push_back(take(rest_));
        } else if (kind == "genome") {
            require(whole() == static_cast<int>(genomes_.size()));
            genomes_.push_back(values());
        } else if (kind == "champion") {
            book.champions.push_back({.contest = contest(), .genome = genome()});
        } else {
            require(kind == "run");
            book.runs.push_back({.contest = contest(),
                                 .genome = genome(),
                                 .seed = static_cast<std::uint64_t>(whole()),
                                 .rules = whole(),
                                 .nights = whole(kNightsInRun),
                                 .score = whole(),
                                 .tries = whole()});
        }
        return sound_ && named_ && rest_.empty();
    }

    [[nodiscard]] bool named() const { return named_; }

    RecordBook book;

  private:
    void require(bool holds) { sound_ = sound_ && holds; }

    template <class Enum>
    Enum choice(std::string_view name) {
        const std::optional<Enum> value = core::named<Enum>(name);
        require(value.has_value());
        return value.value_or(Enum{});
    }

    double decimal() {
        const std::optional<double> value = decimal_in(take(rest_));
        require(value.has_value());
        return value.value_or(0);
    }

    int whole(int most = 2'000'000'000) {
        const double value = decimal();
        const int kept = value >= 0 && value <= most ? static_cast<int>(value) : 0;
        require(kept == value);
        return kept;
    }

    Contest contest() {
        std::string_view name = take(rest_);
        const auto difficulty = choice<Difficulty>(take(name, '+'));
        Challenges set;
        while (!name.empty()) set[choice<Challenge>(take(name, '+'))] = true;
        return contest_of(difficulty, set);
    }

    Genome values() {
        const Genes genes = genes_of(book.bot);
        Genome genome = usual_genome(genes);
        for (const std::string_view name : names_) {
            const double value = decimal();
            for (std::size_t i = 0; i < genes.size(); ++i) {
                if (genes[i].name == name) genome[i] = std::clamp(value, genes[i].least, genes[i].most);
            }
        }
        return genome;
    }

    Genome genome() {
        const auto index = static_cast<std::size_t>(whole());
        require(index < genomes_.size());
        return sound_ ? genomes_[index] : Genome{};
    }

    std::string_view rest_;
    std::vector<std::string_view> names_;
    std::vector<Genome> genomes_;
    bool named_ = false;
    bool sound_ = true;
};

}  // namespace

core::Result<RecordBook> read_record_book(std::string_view text) {
    BookReader reader;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take(text, '\n');
        if (line.ends_with('\r')) line.remove_suffix(1);
        if (line.empty() || line.starts_with("//") || line == kBookOpening || line == kBookClosing) continue;
        if (!reader.read(line))
            return core::Error{"line " + std::to_string(number) + " is not part of a book"};
    }
    if (!reader.named()) return core::Error{"it names no bot"};
    return std::move(reader.book);
}

}  // namespace firelight
