#pragma once

#include "firelight/bots/roster.hpp"
#include "firelight/rules/setup.hpp"
#include "flags.hpp"
#include "value.hpp"

namespace core {
class Fields;
}

namespace sim {

inline constexpr int kMostRuns = 10'000'000;

/// Who plays, and on what terms.
struct Player {
    firelight::BotName bot = firelight::BotName::Strong;
    firelight::Difficulty difficulty = firelight::Difficulty::Normal;
    firelight::Challenges challenges;
    firelight::Genome genome;
    std::string genome_file;

    /// --bot and --difficulty, and then the two below.
    void declare(Flags& flags);
    void declare_challenges(Flags& flags);
    void declare_genome(Flags& flags);

    /// Fills in the genome, from its file or else the bot's own. Call it once the options are read.
    [[nodiscard]] Failure prepare();

    [[nodiscard]] firelight::Setup setup(std::uint64_t seed) const {
        return {.seed = seed, .difficulty = difficulty, .challenges = challenges};
    }
    [[nodiscard]] std::unique_ptr<firelight::Bot> make(std::uint64_t seed) const {
        return firelight::make_bot(bot, genome, seed);
    }

    /// "The strong bot on hard with noAxe"
    [[nodiscard]] std::string description() const;
    /// " with noAxe, noShed", or nothing.
    [[nodiscard]] std::string challenges_clause() const;
    /// `game`, `bot`, `difficulty` and `challenges`.
    [[nodiscard]] Object json() const;
};

/// For a job's plan. It holds the genome itself, not the name of its file.
void fields(core::Fields& f, Player& player);

[[nodiscard]] std::vector<std::string> names_in(const firelight::Challenges& set);

}  // namespace sim
