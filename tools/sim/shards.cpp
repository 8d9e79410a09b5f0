#include "shards.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/document.hpp"
#include "core/hash.hpp"
#include "disk.hpp"
#include "progress.hpp"

namespace sim {
namespace {

using core::Json;

constexpr int kShardFormat = 1;
constexpr int kMostShards = 100'000;
constexpr std::size_t kMostShardBytes = std::size_t{256} << 20U;

struct ShardLabel {
    int format = 0;
    int rules = 0;
    std::string command;
    Shard shard{.number = 0};
};

void label_fields(core::Fields& f, ShardLabel& label) {
    constexpr core::Range kAnyVersion{1, 1e6};
    f("format", label.format, kAnyVersion);
    f("rules", label.rules, kAnyVersion);
    f.text("command", label.command, 100);
    f("count", label.shard.count, {1, kMostShards});
    f("number", label.shard.number, {1, static_cast<double>(label.shard.count)});
    f.require(label.shard.number > 0, "the number is missing");
}

void shard_fields(core::Fields& f, ShardLabel& label, Job& job) {
    label_fields(f, label);
    f.object("plan", [&] { job.plan(f); });
    f.object("tally", [&] { job.tally(f); });
}

std::string shard_checksum(Json document) {
    document.erase("checksum");
    document.erase("seconds");
    return core::to_hex(core::hash_bytes(core::canonical_json(document)));
}

const Json& member_of(const Json& object, const char* key) {
    static const Json kAbsent;
    return object.is_object() && object.contains(key) ? object[key] : kAbsent;
}

int rules_version_for(const Listing& command) {
    for (const Listing& listing : listings()) {
        if (listing.words() == command.group) return listing.rules_version;
    }
    return 0;
}

const Listing* listing_named(const Json& command) {
    for (const Listing& listing : listings()) {
        if (listing.make != nullptr && command == listing.words()) return &listing;
    }
    return nullptr;
}

/// Null unless the command is a job.
std::unique_ptr<Job> job_of(const Listing* listing) {
    std::unique_ptr<Tool> tool = listing != nullptr ? listing->make() : nullptr;
    if (dynamic_cast<Job*>(tool.get()) == nullptr) return nullptr;
    return std::unique_ptr<Job>(dynamic_cast<Job*>(tool.release()));
}

std::string in_brief(const Json& value) {
    constexpr std::size_t kLongest = 60;
    const std::string text = core::canonical_json(value);
    return text.size() > kLongest ? text.substr(0, kLongest) + "..." : text;
}

core::Result<StoredShard> shard_in(const Json& document) {
    const Json& body = member_of(document, "shard");
    if (!body.is_object()) return core::Error{"it is not a shard: make it with --shard K/N"};
    if (member_of(body, "format") != kShardFormat) {
        return core::Error{fmt::format("its format is {}, and this sim reads {}",
                                       in_brief(member_of(body, "format")), kShardFormat)};
    }
    if (member_of(document, "checksum") != shard_checksum(document))
        return core::Error{"its checksum does not match, so it has been damaged or edited"};
    const Listing* listing = listing_named(member_of(body, "command"));
    std::unique_ptr<Job> job = job_of(listing);
    if (!job) return core::Error{"this sim has no job " + in_brief(member_of(body, "command"))};
    if (member_of(body, "rules") != rules_version_for(*listing)) {
        return core::Error{fmt::format("it was played under rules version {}, and this sim has version {}",
                                       in_brief(member_of(body, "rules")), rules_version_for(*listing))};
    }
    if (!body.contains("plan") || !body.contains("tally"))
        return core::Error{"it lacks its plan or its tally"};

    ShardLabel label;
    if (auto error = core::read_fields(body, [&](core::Fields& f) { shard_fields(f, label, *job); }))
        return *error;
    const Json& seconds = member_of(document, "seconds");
    return StoredShard{.command = label.command,
                       .shard = label.shard,
                       .seconds = seconds.is_number() ? seconds.get<double>() : 0,
                       .plan = core::canonical_json(body["plan"]),
                       .job = std::move(job)};
}

std::string difference_at(const std::string& path, const Json& found, const Json& wanted) {
    if (found.is_structured() && found.type() == wanted.type() && found.size() == wanted.size()) {
        std::size_t index = 0;
        for (auto one = found.begin(), other = wanted.begin(); one != found.end(); ++one, ++other, ++index) {
            if (*one == *other) continue;
            const std::string step =
                found.is_array() ? fmt::format("[{}]", index) : (path.empty() ? "" : ".") + one.key();
            return difference_at(path + step, *one, *other);
        }
    }
    if (found.is_array() && wanted.is_array() &&
        (found.dump() + wanted.dump()).find('{') != std::string::npos)
        return fmt::format("{} has {} entries, not {}", path, found.size(), wanted.size());
    return fmt::format("{} is {}, not {}", path, in_brief(found), in_brief(wanted));
}

}  // namespace

Flag shard_flag(std::optional<Shard>& shard) {
    return {.name = "--shard",
            .help = "Play only part K of N, and print it as JSON for sim merge",
            .placeholder = "K/N",
            .read = [&shard](const std::vector<std::string>& words) -> Failure {
                const std::string_view text = words[0];
                const std::size_t slash = text.find('/');
                const std::uint64_t number = whole_number(text.substr(0, slash)).value_or(0);
                const std::uint64_t count =
                    slash == text.npos ? 0 : whole_number(text.substr(slash + 1)).value_or(0);
                if (number < 1 || number > count || count > kMostShards) {
                    return core::Error{
                        fmt::format("--shard is {}, but must be K/N, with K from 1 to N and N at most {}",
                                    core::quoted(text), kMostShards)};
                }
                shard = {static_cast<int>(number), static_cast<int>(count)};
                return std::nullopt;
            }};
}

core::Result<Report> run_shard(const Listing& listing, Job& job, const Common& common) {
    const Stopwatch watch;
    if (auto error = job.play(common)) return *error;
    const double seconds = watch.seconds();

    Report report = job.report();
    report.seconds = seconds;
    ShardLabel label{kShardFormat, rules_version_for(listing), listing.words(), common.shard};
    report.json.set(
        "shard", Value::spelled(core::write_fields([&](core::Fields& f) { shard_fields(f, label, job); })));
    const auto document = core::parse_json(as_json(report), kMostShardBytes);
    if (!document) return core::Error{"the shard could not be merged: " + document.error().message};
    report.json.set("checksum", shard_checksum(*document));
    return Report{.text = as_json(report), .failed = report.failed};
}

core::Result<StoredShard> read_shard(const std::string& path) {
    const auto text = read_text(path, kMostShardBytes);
    if (!text) return text.error();
    const auto document = core::parse_json(*text, kMostShardBytes);
    core::Result<StoredShard> stored = document ? shard_in(*document) : document.error();
    if (!stored) return core::Error{fmt::format("cannot merge {}: {}", path, stored.error().message)};
    stored->path = path;
    return stored;
}

std::string plan_difference(const std::string& plan, const std::string& wanted) {
    const Json found_json = *core::parse_json(plan, plan.size());
    const Json wanted_json = *core::parse_json(wanted, wanted.size());
    return difference_at("", found_json, wanted_json);
}

}  // namespace sim
