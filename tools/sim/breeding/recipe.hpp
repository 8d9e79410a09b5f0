#pragma once

#include "breeding/trial.hpp"
#include "flags.hpp"

namespace sim {

enum class Method : std::uint8_t { Mutation, Cma, Count };

inline constexpr int kMostGenerations = 1000;
inline constexpr int kMostKeys = 100'000;

/// How to evolve: the options that `evolve` and `certify` share.
struct Recipe {
    Method method = Method::Mutation;
    int genomes = 12;
    int keys = 8;
    int keep = 3;
    double sigma = 0.15;
    double rate = 1.5;

    void declare(Flags& flags);
    [[nodiscard]] Failure check() const;
    [[nodiscard]] std::int64_t runs_in_generation() const;
};

void fields(core::Fields& f, Recipe& recipe);

void declare_fitness(Flags& flags, Fitness& fitness);
[[nodiscard]] Failure check_has_genes(BotName bot);

/// The fields that tie a stored file to the bot's genes and to the rules. Another's file is refused.
void bot_fields(core::Fields& f, BotName& bot);
void trial_fields(core::Fields& f, Trial& trial);

/// Changes when the bot or the rules come to play differently, as far as a few runs can show.
[[nodiscard]] std::uint64_t habits_of(BotName bot);
/// Refuses to store what another build has played.
[[nodiscard]] Failure check_habits(BotName bot, std::uint64_t habits);

}  // namespace sim
