// The simulator's command line. docs/simulator.md is its manual.

#include <algorithm>
#include <cstdio>
#include <thread>

#include "candles/onnx.hpp"
#include "command_line.hpp"
#include "output.hpp"
#include "shards.hpp"

namespace sim {
namespace {

constexpr int kMostThreads = 1024;
constexpr int kExitFailed = 1;
constexpr int kExitBadInput = 2;

int complain(std::string message, int status) {
    std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, '?');
    std::fprintf(stderr, "sim: %s\n", message.c_str());
    return status;
}

/// What was asked for, besides the command's own options.
struct Request {
    Common common{.threads =
                      std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads)};
    std::optional<Shard> shard;
    Output output;

    std::vector<Flag> flags_for(Tool& tool) {
        Flags flags;
        tool.declare(flags);
        flags.seed("--seed", common.seed, "Seed of the first run, where a command has a choice");
        flags.number("--threads", common.threads, 1, kMostThreads, "Threads; results never depend on them");
        if (dynamic_cast<Job*>(&tool) != nullptr) flags.add(shard_flag(shard));
        output.declare(flags, tool.draws());
        return flags.all();
    }
};

core::Result<Report> carry_out(const Listing& listing, Tool& tool, Request& request) {
    if (request.shard && !request.output.is_plain())
        return core::Error{"--shard prints JSON for sim merge: give --csv, --html or --svg to the merge"};
    if (auto error = request.output.prepare()) return *error;
    if (!request.shard) return tool.run(request.common);
    request.common.shard = *request.shard;
    request.output.json = false;
    return run_shard(listing, dynamic_cast<Job&>(tool), request.common);
}

int run_command(int argc, char** argv) {
    Request request;
    std::vector<std::unique_ptr<Tool>> tools;
    std::vector<Entry> entries;
    for (const Listing& listing : listings()) {
        const auto& tool = tools.emplace_back(listing.make != nullptr ? listing.make() : nullptr);
        entries.push_back({std::string(listing.group), std::string(listing.name), std::string(listing.help),
                           tool ? request.flags_for(*tool) : std::vector<Flag>{}});
    }
    const auto entry = parse_command_line(entries, argc, argv);
    if (!entry) return complain(entry.error().message, kExitBadInput);
    if (*entry == nullptr) return 0;

    const auto chosen = static_cast<std::size_t>(*entry - entries.data());
    const auto report = carry_out(listings()[chosen], *tools[chosen], request);
    if (!report) return complain(report.error().message, kExitBadInput);
    if (auto error = request.output.deliver(*report)) return complain(error->message, kExitBadInput);
    if (report->unsaved) return complain(report->unsaved->message, kExitBadInput);
    return report->failed ? kExitFailed : 0;
}

}  // namespace
}  // namespace sim

int main(int argc, char** argv) try {
    return sim::run_command(argc, argv);
} catch (const sim::dollhouse::BadAnswer& failure) {
    return sim::complain(std::string("the model cannot play: ") + failure.what(), sim::kExitBadInput);
} catch (const std::exception& failure) {
    return sim::complain(failure.what(), sim::kExitFailed);
}
