// The simulator's command line. docs/simulator.md is its manual.

#include <algorithm>
#include <cstdio>
#include <thread>

#include "command_line.hpp"
#include "tool.hpp"
#include "tools.hpp"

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

int run_command(int argc, char** argv) {
    Common common{.threads =
                      std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads)};
    bool json = false;
    bool csv = false;
    std::vector<std::unique_ptr<Tool>> tools;
    std::vector<Entry> entries;
    for (const Listing& listing : listings()) {
        Flags flags;
        if (Tool* tool = tools.emplace_back(listing.make ? listing.make() : nullptr).get()) {
            tool->declare(flags);
            flags.seed("--seed", common.seed, "Seed of the first run; a file has its own");
            flags.number("--threads", common.threads, 1, kMostThreads,
                         "Threads; results never depend on them");
            flags.toggle("--json", json, "Print one JSON object");
            flags.toggle("--csv", csv, "Print one table as CSV");
        }
        entries.push_back(
            {std::string(listing.group), std::string(listing.name), std::string(listing.help), flags.all()});
    }
    const auto entry = parse_command_line(entries, argc, argv);
    if (!entry) return complain(entry.error().message, kExitBadInput);
    if (*entry == nullptr) return 0;
    const auto report = tools[static_cast<std::size_t>(*entry - entries.data())]->run(common);
    if (!report) return complain(report.error().message, kExitBadInput);
    std::fputs((json  ? Value(report->json).json() + '\n'
                : csv ? as_csv(*report)
                      : as_text(*report))
                   .c_str(),
               stdout);
    return report->failed ? kExitFailed : 0;
}

}  // namespace
}  // namespace sim

int main(int argc, char** argv) try {
    return sim::run_command(argc, argv);
} catch (const std::exception& failure) {
    return sim::complain(failure.what(), sim::kExitFailed);
}
