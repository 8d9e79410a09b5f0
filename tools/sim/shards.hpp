#pragma once

#include "tool.hpp"
#include "tools.hpp"

// A shard is a job's JSON for its own pieces, with two more keys: `shard`, which holds the job's plan and
// tally, and `checksum`, which covers everything but the timing.
namespace sim {

[[nodiscard]] Flag shard_flag(std::optional<Shard>& shard);

/// The report's text is the shard.
[[nodiscard]] core::Result<Report> run_shard(const Listing& listing, Job& job, const Common& common);

struct StoredShard {
    std::string path;
    std::string command;
    Shard shard;
    double seconds = 0;
    std::string plan;  ///< As canonical JSON.
    std::unique_ptr<Job> job;
};

[[nodiscard]] core::Result<StoredShard> read_shard(const std::string& path);

/// The first difference between two plans, such as "runs is 20, not 10".
[[nodiscard]] std::string plan_difference(const std::string& plan, const std::string& wanted);

}  // namespace sim
