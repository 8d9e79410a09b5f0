#pragma once

#include <span>

#include "breeding/genome_file.hpp"
#include "firelight/bots/champions.hpp"
#include "intervals.hpp"
#include "player.hpp"
#include "progress.hpp"

// Playing genomes on keys, and marking them.
namespace sim {

using firelight::BotName;
using firelight::Contest;

/// How one run went.
struct Attempt {
    std::uint64_t seed = 0;
    int nights = 0;  ///< Survived.
    int score = 0;
    core::Ticks into_night = 0;  ///< How far it came through the night that it did not survive.
};

[[nodiscard]] Player player_of(BotName bot, const Contest& contest, const Genome& genome = {});
[[nodiscard]] Attempt attempt(BotName bot, const Genome& genome, const Contest& contest, std::uint64_t seed,
                              int nights = firelight::kNightsInRun);

enum class Fitness : std::uint8_t { Score, Survival, Count };

/// Of a run that was to last `nights`.
[[nodiscard]] int fitness_of(const Attempt& run, Fitness fitness, int nights);

/// One genome's runs, in whole numbers, so that the order of adding them changes nothing.
struct Marks {
    std::int64_t runs = 0;
    std::int64_t finishes = 0;
    std::int64_t sum = 0;
    std::int64_t squares = 0;

    Marks& operator+=(const Marks& more);
    [[nodiscard]] Estimate fitness() const;
    [[nodiscard]] Estimate finishing() const { return share_of(finishes, runs); }
};

/// What genomes are judged by.
struct Trial {
    BotName bot = BotName::Best;
    Contest contest;
    int nights = firelight::kNightsInRun;
    Fitness fitness = Fitness::Score;

    /// "The best bot on hard with noAxe"
    [[nodiscard]] std::string description() const { return player_of(bot, contest).description(); }
    [[nodiscard]] Genes genes() const { return firelight::genes_of(bot); }
    /// Plays every genome on every key.
    [[nodiscard]] std::vector<Marks> mark(std::span<const Genome> genomes,
                                          std::span<const std::uint64_t> keys, int threads,
                                          Progress& progress) const;
};

/// The one with the best mean fitness. The earlier wins a tie.
[[nodiscard]] std::size_t fittest(std::span<const Marks> marks);

/// Keys for evolving lie in the top quarter of all seeds, and keys for validating in the quarter below. So
/// neither meets the other, or any seed under 2^63.
[[nodiscard]] std::vector<std::uint64_t> evolving_keys(std::uint64_t seed, int generation, int count);
[[nodiscard]] std::vector<std::uint64_t> validating_keys(std::uint64_t seed, int count);

void fields(core::Fields& f, Attempt& run);
void fields(core::Fields& f, Marks& marks);
void contest_fields(core::Fields& f, Contest& contest);

}  // namespace sim
