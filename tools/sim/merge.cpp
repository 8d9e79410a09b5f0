#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "shards.hpp"

namespace sim {
namespace {

using ShardsByNumber = std::map<int, StoredShard>;

Failure check_fit(const StoredShard& shard, const ShardsByNumber& others) {
    if (others.empty()) return std::nullopt;
    const StoredShard& first = others.begin()->second;
    const auto mismatch = [&](const std::string& cause) {
        return core::Error{fmt::format("{} does not match {}: {}", shard.path, first.path, cause)};
    };
    if (shard.command != first.command)
        return mismatch(fmt::format("its command is {}, not {}", shard.command, first.command));
    if (shard.shard.count != first.shard.count)
        return mismatch(
            fmt::format("it is one of {} shards, not of {}", shard.shard.count, first.shard.count));
    if (shard.plan != first.plan) return mismatch("its " + plan_difference(shard.plan, first.plan));
    const auto twin = others.find(shard.shard.number);
    if (twin == others.end()) return std::nullopt;
    return core::Error{fmt::format("shard {}/{} is repeated: in {} and in {}", shard.shard.number,
                                   shard.shard.count, twin->second.path, shard.path)};
}

Failure check_all_there(const ShardsByNumber& shards) {
    constexpr std::size_t kMostNamed = 8;
    const int count = shards.begin()->second.shard.count;
    std::vector<std::string> missing;
    for (int number = 1; number <= count; ++number) {
        if (!shards.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
    }
    if (missing.empty()) return std::nullopt;
    if (missing.size() == 1) return core::Error{fmt::format("shard {} is missing", missing[0])};
    const std::string more =
        missing.size() > kMostNamed ? fmt::format(" and {} more", missing.size() - kMostNamed) : "";
    missing.resize(std::min(missing.size(), kMostNamed));
    return core::Error{fmt::format("shards {}{} are missing", fmt::join(missing, ", "), more)};
}

class Merge final : public Tool {
  public:
    void declare(Flags& flags) override {
        flags.words("FILE", files_, "Every shard, in any order").required = true;
    }
    [[nodiscard]] bool draws() const override { return true; }

    core::Result<Report> run(const Common& /*common*/) override {
        ShardsByNumber shards;
        for (const std::string& file : files_) {
            auto stored = read_shard(file);
            if (!stored) return stored.error();
            if (auto error = check_fit(*stored, shards)) return *error;
            const int number = stored->shard.number;
            shards.emplace(number, std::move(*stored));
        }
        if (auto error = check_all_there(shards)) return *error;

        whole_ = std::move(shards.at(1).job);
        double seconds = 0;
        for (const auto& [number, stored] : shards) {
            if (number > 1) whole_->absorb(*stored.job);
            seconds += stored.seconds;
        }
        return whole_->finish(seconds);
    }

  private:
    std::vector<std::string> files_;
    std::unique_ptr<Job> whole_;
};

}  // namespace

std::unique_ptr<Tool> make_merge() { return std::make_unique<Merge>(); }

}  // namespace sim
