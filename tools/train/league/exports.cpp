#include "league/exports.hpp"

namespace minds = candles::minds;

struct LeagueHandle {
    minds::Policy policy;
    train::League league;
    std::string file;
    std::string refusal;
};

void league_sizes(LeagueSizes* sizes) {
    *sizes = {.inputs = minds::kInputs,
              .secrets = train::kSecrets,
              .hidden = minds::kHidden,
              .goals = minds::kGoalHead.size,
              .paces = minds::kRunHead.size,
              .tools = minds::kToolHead.size,
              .first_goal_input = minds::kInputs - 1 - minds::kGoalHead.size,
              .longest_game = train::longest_game(),
              .decision_bytes = sizeof(train::Decision)};
}

LeagueHandle* league_open() { return new LeagueHandle; }

void league_close(LeagueHandle* handle) { delete handle; }

const char* league_set_policy(LeagueHandle* handle, const float* parameters, std::int64_t count) {
    const auto refuse = [&](const core::Error& error) { return (handle->refusal = error.message).c_str(); };
    const auto file = minds::write_policy({parameters, static_cast<std::size_t>(count)});
    if (!file) return refuse(file.error());
    if (const auto read = minds::read_policy(*file, handle->policy); !read) return refuse(read.error());
    handle->file = *file;
    return nullptr;
}

const char* league_policy_file(const LeagueHandle* handle, std::int64_t* bytes) {
    *bytes = std::ssize(handle->file);
    return handle->file.data();
}

void league_play(LeagueHandle* handle, const train::Rewards* rewards, std::uint64_t seed,
                 std::uint64_t first_game, int retries, train::Decision* decisions, std::int64_t room,
                 train::Tally* tally) {
    *tally = handle->league.play(handle->policy, *rewards, seed, first_game, retries,
                                 {decisions, static_cast<std::size_t>(room)});
}
