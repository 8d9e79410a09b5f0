#include "league/league.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "league/exports.hpp"

using namespace candles;
using Catch::Matchers::WithinAbs;
using train::Decision;
using train::Rewards;
using train::Tally;

namespace {

constexpr std::uint64_t kSeed = 7;
constexpr int kDecisions = 3000;

struct Round {
    std::vector<Decision> decisions;
    Tally tally;

    [[nodiscard]] double reward() const {
        double sum = 0;
        for (const Decision& decision : decisions) sum += decision.reward;
        return sum;
    }
};

/// A policy with no weights but one bias, which makes it search nearly all the time.
std::vector<float> searcher() {
    std::vector<float> parameters(minds::kParameters);
    parameters[minds::kParameters - minds::kOutputs + static_cast<int>(minds::Goal::Search)] = 5;
    return parameters;
}

/// The league as Python has it.
class Trainer {
  public:
    Trainer() { REQUIRE(set_policy(searcher()).empty()); }

    std::string set_policy(const std::vector<float>& parameters) {
        const char* refusal = league_set_policy(handle_.get(), parameters.data(), std::ssize(parameters));
        return refusal == nullptr ? "" : refusal;
    }

    [[nodiscard]] std::string file() const {
        std::int64_t size = 0;
        const char* bytes = league_policy_file(handle_.get(), &size);
        return {bytes, static_cast<std::size_t>(size)};
    }

    Round play(const Rewards& rewards, std::uint64_t first_game = 0, int at_least = kDecisions,
               int retries = 0) {
        Round round{std::vector<Decision>(at_least - 1 + train::longest_game())};
        league_play(handle_.get(), &rewards, kSeed, first_game, retries, round.decisions.data(),
                    std::ssize(round.decisions), &round.tally);
        round.decisions.resize(round.tally.decisions);
        return round;
    }

  private:
    std::unique_ptr<LeagueHandle, void (*)(LeagueHandle*)> handle_{league_open(), league_close};
};

}  // namespace

TEST_CASE("C-NIGHT-6: each reward is paid once for each thing that earns it", "[C-NIGHT-6]") {
    Trainer trainer;
    const Tally tally = trainer.play({}).tally;
    REQUIRE(tally.caught > 0);
    REQUIRE(tally.caught < tally.games);
    REQUIRE(tally.goal_changes > 0);
    CHECK(trainer.play({}).reward() == 0);
    CHECK(trainer.play({.decision = 1}).reward() == tally.decisions);
    CHECK(trainer.play({.goal_change = 1}).reward() == tally.goal_changes);

    const Round endings = trainer.play({.caught = 1, .lost = -1});
    CHECK(endings.reward() == tally.caught - (tally.games - tally.caught));
    CHECK(std::ranges::all_of(
        endings.decisions, [](const Decision& one) { return std::abs(one.reward) == (one.last ? 1 : 0); }));
}

TEST_CASE("C-NIGHT-6: a game that the kid wins costs every candle that was lit", "[C-NIGHT-6]") {
    constexpr int kCandlesOutInput = 9;
    constexpr float kLost = 100;
    const Round round = Trainer().play({.lost = kLost, .candle_out = 1}, 0, 3 * kDecisions);
    int wins = 0;
    const Decision* first = round.decisions.data();
    float paid = 0;
    for (const Decision& one : round.decisions) {
        paid += one.reward;
        if (!one.last) continue;
        if (one.reward == kLost + 1) {
            CHECK(paid - kLost == std::round(kCandleCount * (1 - first->inputs[kCandlesOutInput])));
            ++wins;
        }
        first = &one + 1;
        paid = 0;
    }
    CHECK(wins > 0);
}

TEST_CASE("C-NIGHT-6: a game's discounted shaping depends only on where it began", "[C-NIGHT-6]") {
    constexpr float kDiscount = 0.99F;
    Trainer trainer;
    for (std::uint64_t number = 0; number < 6; ++number) {
        const Config config = train::training_config(kSeed, number);
        const Atlas atlas(house_of(config.house));
        BotGame game(config, atlas);
        REQUIRE(game.run_to_choice());

        double sum = 0;
        double weight = 1;
        for (const Decision& one :
             trainer.play({.metre_apart = -1, .discount = kDiscount}, number, 1).decisions) {
            sum += weight * one.reward;
            weight *= kDiscount;
        }
        CHECK_THAT(sum, WithinAbs(std::min(train::walk_to_kid(game), 40.0), 1e-3));
    }
}

TEST_CASE("C-NIGHT-1: only what is allowed is chosen, with the chance that is written down", "[C-NIGHT-1]") {
    const auto in_range = [](float value) { return std::abs(value) <= 2; };
    int masked = 0;
    for (const Decision& one : Trainer().play({}).decisions) {
        REQUIRE(std::ranges::all_of(one.chosen, [&](int output) { return one.allowed[output]; }));
        REQUIRE(std::ranges::all_of(one.inputs, in_range));
        REQUIRE(std::ranges::all_of(one.secrets, in_range));

        const auto count = [&](minds::Head head) {
            const auto outputs = std::span(one.allowed).subspan(head.first, head.size);
            return static_cast<double>(std::ranges::count(outputs, true));
        };
        const double odds = one.chosen[0] == static_cast<int>(minds::Goal::Search) ? std::exp(5) : 1;
        const double goal = odds / (std::exp(5) + count(minds::kGoalHead) - 1);
        REQUIRE_THAT(one.log_chance, WithinAbs(std::log(goal / 2 / count(minds::kToolHead)), 1e-5));
        masked += count(minds::kGoalHead) < minds::kGoalHead.size ? 1 : 0;
    }
    CHECK(masked > 0);
}

TEST_CASE("The trainer is told truly where the goal in hand is among the inputs") {
    LeagueSizes sizes{};
    league_sizes(&sizes);
    const Round game = Trainer().play({}, 0, 1);
    constexpr int kSearch = static_cast<int>(minds::Goal::Search);
    REQUIRE(game.decisions.size() > 5);
    for (std::size_t i = 1; i < game.decisions.size(); ++i) {
        const bool searched = game.decisions[i - 1].chosen[0] == kSearch;
        CHECK(game.decisions[i].inputs[sizes.first_goal_input + kSearch] == (searched ? 1 : 0));
    }
}

TEST_CASE("A round is whole games, each the same whatever was played before it") {
    const Rewards rewards{1, -1, -0.1F, -0.001F, -0.01F, -0.02F, 0.99F};
    const Round round = Trainer().play(rewards, 120);
    REQUIRE(round.tally.decisions >= kDecisions);
    REQUIRE(round.tally.games > 10);  // So that it goes on to another house.
    CHECK(round.decisions.back().last);
    CHECK(std::ranges::count(round.decisions, true, &Decision::last) == round.tally.games);

    Trainer other;
    std::vector<Decision> backwards;
    for (std::int64_t game = round.tally.games - 1; game >= 0; --game) {
        const Round one = other.play(rewards, 120 + game, 1);
        backwards.insert(backwards.begin(), one.decisions.begin(), one.decisions.end());
    }
    CHECK((backwards == round.decisions));
}

TEST_CASE("A lost game is played again until it ends in a catch, and counted once") {
    constexpr int kRetries = 2;
    Trainer trainer;
    const Round round = trainer.play({.caught = 1}, 0, 2 * kDecisions, kRetries);
    Tally first_tries{.decisions = round.tally.decisions};
    int attempt = 0;
    int caught_at_last = 0;
    for (const Decision& one : round.decisions) {
        if (!one.last) continue;
        const bool caught = one.reward == 1;
        if (attempt == 0) {
            const Tally alone = trainer.play({}, first_tries.games++, 1).tally;
            REQUIRE(caught == (alone.caught == 1));
            first_tries.caught += alone.caught;
            first_tries.ticks += alone.ticks;
        }
        caught_at_last += caught && attempt > 0 ? 1 : 0;
        attempt = caught || attempt == kRetries ? 0 : attempt + 1;
    }
    CHECK(caught_at_last > 0);
    CHECK(round.tally.games == first_tries.games);
    CHECK(round.tally.caught == first_tries.caught);
    CHECK(round.tally.ticks == first_tries.ticks);
}

TEST_CASE("C-NIGHT-8: training is against the league, in our house and in ever new ones", "[C-NIGHT-8]") {
    std::set<std::string> houses;
    std::set<std::uint64_t> keys;
    int ours = 0;
    for (std::uint64_t game = 0; game < 1280; ++game) {
        const Config config = train::training_config(kSeed, game);
        Config in_league = draw_config(league_mix(), config.key);
        in_league.house = config.house;
        REQUIRE(config == in_league);
        // No other key is ever trained on, which is what holds the rest out.
        REQUIRE((config.house.empty() || config.house.starts_with("training-")));
        ours += config.house.empty() ? 1 : 0;
        houses.insert(config.house);
        keys.insert(config.key);
        keys.insert(train::training_config(kSeed + 1, game).key);
    }
    CHECK(ours == 640);
    CHECK(houses.size() == 11);
    CHECK(keys.size() == 2560);
}

TEST_CASE("Parameters that make no policy are refused, and the last one stays") {
    Trainer trainer;
    const std::string file = trainer.file();
    CHECK(file == *minds::write_policy(searcher()));

    std::vector<float> diverged = searcher();
    diverged[3] = std::numeric_limits<float>::quiet_NaN();
    CHECK(trainer.set_policy(diverged).starts_with("parameter 3 "));
    CHECK(trainer.set_policy({1, 2}).ends_with("not 2"));
    CHECK(trainer.file() == file);
}
