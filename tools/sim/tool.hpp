#pragma once

#include <cstdint>
#include <memory>

#include "flags.hpp"
#include "report.hpp"

namespace core {
class Fields;
}

namespace sim {

/// Part `number` of `count`, from 1. It takes every `count`th piece of a job.
struct Shard {
    int number = 1;
    int count = 1;

    /// How many of a job's pieces are this shard's.
    [[nodiscard]] std::int64_t size(std::int64_t pieces) const { return (pieces + count - number) / count; }
    /// Which piece of the job is this shard's `index`th.
    [[nodiscard]] std::int64_t piece(std::int64_t index) const { return (index * count) + number - 1; }
};

/// The options that every command takes.
struct Common {
    std::uint64_t seed = 1;
    int threads = 1;
    Shard shard;  ///< The whole, except in a `Job`.
};

/// One command of `sim`, listed in tools.cpp. It holds its own options, and never prints.
class Tool {
  public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// --seed, --threads, --json, --csv and --help are there already.
    virtual void declare(Flags& flags) = 0;
    /// An error is bad input: one line, and exit status 2.
    [[nodiscard]] virtual core::Result<Report> run(const Common& common) = 0;
    /// Whether it takes --html and --svg.
    [[nodiscard]] virtual bool draws() const { return false; }
};

/// A command that `--shard` can split and `sim merge` can join. To merge, a fresh job reads each shard's plan
/// and tally, and the first absorbs the others and reports; so the report may use only those two.
/// It gains the key "seconds".
class Job : public Tool {
  public:
    /// Checks the options, completes the plan from them, and plays `common.shard`'s pieces into the tally.
    [[nodiscard]] virtual Failure play(const Common& common) = 0;
    /// The field list of all that fixes the result: the seed, the options, what was read from files.
    virtual void plan(core::Fields& f) = 0;
    /// The field list of what was found. The plan is read first.
    virtual void tally(core::Fields& f) = 0;
    /// `other` has this job's type and plan. Shards are absorbed in the order of their numbers.
    virtual void absorb(const Job& other) = 0;
    /// A shard reports on its own pieces, which may be none.
    [[nodiscard]] virtual Report report() const = 0;
    /// Writes the job's own files, if it has any, once the tally is whole. After a merge no option is set.
    [[nodiscard]] virtual Failure conclude() { return std::nullopt; }

    [[nodiscard]] core::Result<Report> run(const Common& common) final;
    /// Concludes and reports. A file that cannot be written does not cost the report.
    [[nodiscard]] Report finish(double seconds);
};

}  // namespace sim
