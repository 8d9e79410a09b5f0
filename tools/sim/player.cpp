#include "player.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "breeding/genome_file.hpp"
#include "core/fields.hpp"

namespace sim {

void Player::declare(Flags& flags) {
    flags.choice("--bot", bot, "Who plays");
    flags.choice("--difficulty", difficulty, "How hard the nights are");
    declare_challenges(flags);
    declare_genome(flags);
}

void Player::declare_challenges(Flags& flags) {
    flags.set("--challenges", challenges, "Any, parted by commas");
}

void Player::declare_genome(Flags& flags) {
    flags.file("--genome", genome_file, "A genome for the bot, in place of its own");
}

Failure Player::prepare() {
    genome = firelight::genome_for(bot, difficulty, challenges);
    if (genome_file.empty()) return std::nullopt;
    if (firelight::genes_of(bot).empty()) {
        return core::Error{fmt::format("--genome is for --bot reference or best: the {} bot has no genes",
                                       core::name_of(bot))};
    }
    const auto read = read_genome(genome_file, bot);
    if (!read) return read.error();
    genome = *read;
    return std::nullopt;
}

std::string Player::description() const {
    return fmt::format("The {} bot on {}{}", core::name_of(bot), core::name_of(difficulty),
                       challenges_clause());
}

std::string Player::challenges_clause() const {
    const std::vector<std::string> names = names_in(challenges);
    return names.empty() ? "" : fmt::format(" with {}", fmt::join(names, ", "));
}

Object Player::json() const {
    return {{"game", "firelight"},
            {"bot", core::name_of(bot)},
            {"difficulty", core::name_of(difficulty)},
            {"challenges", names_in(challenges)}};
}

void fields(core::Fields& f, Player& player) {
    f("bot", player.bot);
    f("difficulty", player.difficulty);
    f.set("challenges", player.challenges);
    f.list("genome", player.genome, firelight::genes_of(player.bot).size(), core::Range{-1e9, 1e9});
}

std::vector<std::string> names_in(const firelight::Challenges& set) {
    std::vector<std::string> names;
    for (const auto each : core::members_of(set)) names.emplace_back(core::name_of(each));
    return names;
}

}  // namespace sim
