#pragma once

#include <cstdint>
#include <memory>

#include "firelight/bots/bot.hpp"
#include "firelight/bots/genome.hpp"
#include "firelight/rules/setup.hpp"

// The bots by name. docs/bots.md describes each.
namespace firelight {

enum class BotName : std::uint8_t { Beginner, Learner, Strong, Skilled, Hoarder, Reference, Best, Count };

/// A fixed style has none.
[[nodiscard]] Genes genes_of(BotName name);

/// The genome with which it plays unless it is given another.
[[nodiscard]] Genome genome_for(BotName name, Difficulty difficulty, const Challenges& challenges = {});

/// B-API-4: the run's seed also fixes the bot's delays and mistakes, through a generator of its own.
[[nodiscard]] std::unique_ptr<Bot> make_bot(BotName name, const Genome& genome, std::uint64_t seed);

/// With the genome that it would choose for that run.
[[nodiscard]] std::unique_ptr<Bot> make_bot(BotName name, const Setup& setup);

}  // namespace firelight
