#include "league/league.hpp"

#include <algorithm>
#include <cmath>

namespace train {
namespace {

using namespace candles;

constexpr std::uint64_t kGamesPerHouse = 128;
constexpr double kFurthest = 40;
constexpr std::array kHeads{minds::kGoalHead, minds::kRunHead, minds::kToolHead};

float log_chance_of(const Decision& decision, const minds::Logits& logits) {
    double log_chance = 0;
    for (std::size_t i = 0; i < kHeads.size(); ++i) {
        const double chosen = logits[decision.chosen[i]];
        double odds = 0;
        for (int out = kHeads[i].first; out < kHeads[i].first + kHeads[i].size; ++out)
            odds += decision.allowed[out] ? std::exp(logits[out] - chosen) : 0;
        log_chance -= std::log(odds);
    }
    return static_cast<float>(log_chance);
}

/// Chooses as the shipped nightmare would, and writes down all but the reward.
minds::Choice decide(const BotGame& game, const minds::Policy& policy, Ticks limit, core::Random& random,
                     Decision& decision) {
    const minds::Observation observation = game.observe();
    const minds::Logits logits = minds::evaluate(policy, observation.inputs);
    const minds::Choice choice = minds::sample(logits, observation, random);
    const std::array within_head{static_cast<int>(choice.goal), choice.run ? 1 : 0,
                                 static_cast<int>(choice.tool)};
    decision.inputs = observation.inputs;
    decision.secrets = secrets_of(game, limit);
    decision.allowed = observation.allowed;
    for (std::size_t i = 0; i < kHeads.size(); ++i)
        decision.chosen[i] = static_cast<std::uint8_t>(kHeads[i].first + within_head[i]);
    decision.log_chance = log_chance_of(decision, logits);
    return choice;
}

/// It is 0 once the game is over, so that the shaping of a whole game does not depend on how it was played.
double potential_of(const BotGame& game, const Rewards& rewards) {
    return game.over() ? 0 : rewards.metre_apart * std::min(walk_to_kid(game), kFurthest);
}

/// Writes the game's decisions to the front of `decisions`.
Tally play_game(const Config& config, int attempt, const Atlas& atlas, const minds::Policy& policy,
                const Rewards& rewards, std::span<Decision> decisions) {
    BotGame game(config, atlas);
    core::Random random = core::Random::seeded(core::mix(config.key, core::hash_bytes("choices") + attempt));
    Tally tally{.games = 1};
    for (bool playing = game.run_to_choice(); playing;) {
        Decision& decision = decisions[tally.decisions++];
        const int lit = count_lit(game.state().candles);
        const double potential = potential_of(game, rewards);
        const bool changed = game.choose(decide(game, policy, config.limit, random, decision));
        playing = game.run_to_choice();

        double reward = rewards.decision + (changed ? rewards.goal_change : 0);
        reward += rewards.candle_out * static_cast<double>(lit - count_lit(game.state().candles));
        reward += (rewards.discount * potential_of(game, rewards)) - potential;
        if (!playing) reward += game.outcome() == Outcome::Caught ? rewards.caught : rewards.lost;
        decision.reward = static_cast<float>(reward);
        decision.last = !playing;
        tally.goal_changes += changed ? 1 : 0;
    }

    tally.caught = game.outcome() == Outcome::Caught ? 1 : 0;
    tally.ticks = game.ticks();
    tally.fresh_games = config.start == Start::Fresh ? 1 : 0;
    tally.fresh_caught = tally.fresh_games * tally.caught;
    return tally;
}

void add(Tally& sum, const Tally& game) {
    for (const auto count : {&Tally::decisions, &Tally::games, &Tally::caught, &Tally::fresh_games,
                             &Tally::fresh_caught, &Tally::ticks, &Tally::goal_changes}) {
        sum.*count += game.*count;
    }
}

}  // namespace

int longest_game() { return league_mix().limit / kTicksPerStep; }

Config training_config(std::uint64_t seed, std::uint64_t game) {
    const std::string batch = "training-" + std::to_string(seed);
    Mix mix = league_mix();
    if (game % 2 == 1) mix.house = batch + "-" + std::to_string(game / kGamesPerHouse);
    return batch_config(batch, game, mix);
}

Tally League::play(const minds::Policy& policy, const Rewards& rewards, std::uint64_t seed,
                   std::uint64_t first_game, int retries, std::span<Decision> decisions) {
    Tally tally;
    const std::int64_t last_start = std::ssize(decisions) - longest_game();
    for (std::uint64_t game = first_game; tally.decisions <= last_start; ++game) {
        const Config config = training_config(seed, game);
        for (int attempt = 0; attempt <= retries && tally.decisions <= last_start; ++attempt) {
            const Tally played = play_game(config, attempt, atlas_of(config.house), policy, rewards,
                                           decisions.subspan(tally.decisions));
            add(tally, attempt == 0 ? played : Tally{.decisions = played.decisions});
            if (played.caught > 0) break;
        }
    }
    return tally;
}

const Atlas& League::atlas_of(const std::string& house) {
    if (house.empty()) return our_atlas();
    if (house != house_) {
        atlas_ = std::make_unique<Atlas>(house_of(house));
        house_ = house;
    }
    return *atlas_;
}

}  // namespace train
