#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

#include "core/fields.hpp"
#include "disk.hpp"
#include "kits/holdings.hpp"
#include "parallel.hpp"
#include "progress.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::Difficulty;
using firelight::Gear;
using firelight::Kit;

struct Tally {
    core::PerEnum<Difficulty, RunTally> on;

    void operator+=(const Tally& other) {
        for (const Difficulty difficulty : core::every<Difficulty>()) {
            for (std::size_t i = 0; i < on[difficulty].size(); ++i)
                on[difficulty][i] += other.on[difficulty][i];
        }
    }
};

struct Line {
    std::string_view difficulty;
    int night = 0;
    std::string_view moment;
    std::int64_t runs = 0;
    Kit kit;
};

std::vector<std::string> gear_names(const Kit& kit) {
    std::vector<std::string> names;
    for (const Gear gear : core::members_of(kit.gear)) names.emplace_back(core::name_of(gear));
    return names;
}

std::string capitalised(std::string word) {
    word[0] = static_cast<char>(std::toupper(word[0]));
    return word;
}

// One row of records/bot_kits.inc.
std::string as_source(const Line& line) {
    std::string row = "{";
    for (const Holding& holding : kHoldings) row += fmt::format("{}, ", line.kit.*holding.amount);
    std::vector<std::string> gear = gear_names(line.kit);
    for (std::string& name : gear) name = capitalised(name);
    return fmt::format("// {}, night {}, {}: {} runs\n{}owning({{{}}}), {}}},\n", line.difficulty, line.night,
                       line.moment, line.runs, row, fmt::join(gear, ", "), line.kit.iron_trap);
}

// A moment that no run reached has no figures.
void add_line(const Line& line, Table& table, std::vector<Object>& json) {
    Row row{line.difficulty, line.night, line.moment, line.runs};
    Object object{
        {"difficulty", line.difficulty}, {"night", line.night}, {"moment", line.moment}, {"runs", line.runs}};
    for (const Holding& holding : kHoldings) {
        const int amount = line.kit.*holding.amount;
        row.push_back(line.runs > 0 ? Cell(amount) : Cell());
        object.set(holding.name, line.runs > 0 ? Value(amount) : Value());
    }
    std::vector<std::string> gear = gear_names(line.kit);
    if (line.kit.iron_trap) gear.emplace_back("ironTrap");
    row.emplace_back(fmt::to_string(fmt::join(gear, " ")));
    table.rows.push_back(row);
    json.push_back(object.set("gear", gear));
}

class Kits final : public Job {
  public:
    void declare(Flags& flags) override {
        flags.choice("--bot", bot_, "Who plays");
        flags.choices("--difficulty", difficulties_, "The difficulties to play");
        flags.number("--runs", runs_, 1, kMostRuns, "Runs on each difficulty");
        flags.output("--write", source_, "Write the table that the game compiles in");
    }

    Failure play(const Common& common) override {
        if (!source_.empty() && common.shard.count > 1)
            return core::Error{"--write needs the whole job, not a --shard"};
        if (!source_.empty() && !std::ranges::equal(difficulties_, core::every<Difficulty>()))
            return core::Error{"--write needs every difficulty, so leave out --difficulty"};
        seed_ = common.seed;
        std::vector<Player> players;
        for (const Difficulty difficulty : difficulties_) {
            Player& player = players.emplace_back();
            player.bot = bot_;
            player.difficulty = difficulty;
            if (auto error = player.prepare()) return error;
        }
        const std::int64_t pieces = common.shard.size(runs_ * std::ssize(players));
        Progress progress(pieces);
        tally_ = tally_indices(pieces, common.threads, Tally{}, [&](std::int64_t index, Tally& tally) {
            const std::int64_t piece = common.shard.piece(index);
            const Player& player = players[static_cast<std::size_t>(piece / runs_)];
            tally_holdings(player, seed_ + static_cast<std::uint64_t>(piece % runs_),
                           tally.on[player.difficulty]);
            progress.advance();
        });
        return std::nullopt;
    }

    void plan(core::Fields& f) override {
        f.decimal("seed", seed_);
        f("bot", bot_);
        f.list("difficulties", difficulties_, core::kCountOf<Difficulty>);
        f("runs", runs_, {1, kMostRuns});
    }

    void tally(core::Fields& f) override {
        for (const Difficulty difficulty : difficulties_)
            f.list(core::name_of(difficulty), tally_.on[difficulty]);
    }

    void absorb(const Job& other) override { tally_ += dynamic_cast<const Kits&>(other).tally_; }

    [[nodiscard]] Report report() const override {
        Table table{.columns = {"Difficulty", "Night", "Moment", "Runs"}};
        for (const Holding& holding : kHoldings)
            table.columns.push_back(capitalised(std::string(holding.name)));
        table.columns.emplace_back("Gear");
        std::vector<Object> kits;
        for (const Line& line : lines()) add_line(line, table, kits);
        return {.title = fmt::format("The {} bot's kits: {} runs a difficulty from seed {}",
                                     core::name_of(bot_), runs_, seed_),
                .tables = {table},
                .notes = {"Medians over the runs that got so far, and the gear of at least half of them."},
                .json = {{"game", "firelight"},
                         {"bot", core::name_of(bot_)},
                         {"seed", std::to_string(seed_)},
                         {"runs", runs_},
                         {"kits", kits}}};
    }

    Failure conclude() override {
        if (source_.empty()) return std::nullopt;
        std::string text =
            fmt::format("// Made by `sim firelight kits --bot {} --runs {} --seed {} --write FILE`.\n",
                        core::name_of(bot_), runs_, seed_);
        for (const Line& line : lines()) {
            if (line.runs == 0) {
                return core::Error{
                    fmt::format("no run reached night {} on {}, so there is no kit to write for it",
                                line.night, line.difficulty)};
            }
            text += as_source(line);
        }
        return write_text(source_, text);
    }

  private:
    [[nodiscard]] std::vector<Line> lines() const {
        std::vector<Line> all;
        for (const Difficulty difficulty : difficulties_) {
            const RunTally& moments = tally_.on[difficulty];
            for (std::size_t i = 0; i < moments.size(); ++i) {
                const firelight::Opening opening = opening_at(i);
                all.push_back({.difficulty = core::name_of(difficulty),
                               .night = opening.night,
                               .moment = opening.by_day ? "morning" : "dusk",
                               .runs = moments[i].runs(),
                               .kit = moments[i].typical()});
            }
        }
        return all;
    }

    firelight::BotName bot_ = firelight::BotName::Best;
    std::vector<Difficulty> difficulties_{Difficulty::Normal, Difficulty::Hard, Difficulty::Insane};
    int runs_ = 60;
    std::uint64_t seed_ = 0;
    std::string source_;
    Tally tally_;
};

}  // namespace

std::unique_ptr<Tool> make_kits() { return std::make_unique<Kits>(); }

}  // namespace sim
