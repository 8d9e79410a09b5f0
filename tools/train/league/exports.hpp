#pragma once

#include <cstdint>

#include "league/league.hpp"

// What nightmare/league.py calls through ctypes.
#pragma GCC visibility push(default)
extern "C" {

struct LeagueSizes {
    std::int64_t inputs;
    std::int64_t secrets;
    std::int64_t hidden;
    std::int64_t goals;
    std::int64_t paces;
    std::int64_t tools;
    std::int64_t first_goal_input;  ///< Where the flags of the goal in hand begin.
    std::int64_t longest_game;
    std::int64_t decision_bytes;
};

struct LeagueHandle;

void league_sizes(LeagueSizes* sizes);

/// It chooses evenly among what is allowed until it is given a policy.
LeagueHandle* league_open();
void league_close(LeagueHandle* handle);

/// Rounds the parameters as `write_policy` does. Gives null, or why it keeps the policy that it had.
const char* league_set_policy(LeagueHandle* handle, const float* parameters, std::int64_t count);

/// The policy's file, which lasts until the next is set.
const char* league_policy_file(const LeagueHandle* handle, std::int64_t* bytes);

/// `League::play`.
void league_play(LeagueHandle* handle, const train::Rewards* rewards, std::uint64_t seed,
                 std::uint64_t first_game, int retries, train::Decision* decisions, std::int64_t room,
                 train::Tally* tally);
}
#pragma GCC visibility pop
