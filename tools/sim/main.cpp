// The simulator's command line. docs/simulator.md is its manual.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <thread>

#include "commands.hpp"
#include "core/json.hpp"
#include "core/names.hpp"

namespace sim {
namespace {

constexpr int kMostThreads = 1024;
constexpr int kMostRuns = 10'000'000;

// CLI11's own conversion would take "-1" for a huge seed and "010" for eight.
template <class Number>
void add_number(CLI::App& command, const std::string& flag, Number& value, Number least, Number most,
                const std::string& help) {
    const auto read = [&value, flag, least, most](const std::string& text) {
        const char* const end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        if (error == std::errc{} && stop == end && value >= least && value <= most) return;
        throw CLI::ValidationError(fmt::format("{} is {}, but must be a whole number from {} to {}", flag,
                                               core::quoted(text), least, most));
    };
    command.add_option_function<std::string>(flag, read, help)
        ->type_name("N")
        ->default_str(std::to_string(value));
}

void add_common_options(CLI::App& command, Options& options) {
    add_number(command, "--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
               "Seed of the first run; a replay has its own");
    add_number(command, "--threads", options.threads, 1, kMostThreads,
               "Threads; results never depend on them");
    command.add_flag("--json", options.json, "Print one JSON object");
}

void add_bot_options(CLI::App& command, Options& options) {
    using firelight::Difficulty;
    const auto difficulties = core::names_of<Difficulty>();
    const auto read_difficulty = [&options](const std::string& name) {
        options.difficulty = core::named<Difficulty>(name).value_or(options.difficulty);
    };
    add_common_options(command, options);
    command.add_option("--bot", options.bot, "Who plays")
        ->check(CLI::IsMember({"strong"}))
        ->capture_default_str();
    command.add_option_function<std::string>("--difficulty", read_difficulty, "How hard the nights are")
        ->check(CLI::IsMember(std::vector<std::string>(difficulties.begin(), difficulties.end())))
        ->default_str("normal");
    const auto challenges = core::names_of<firelight::Challenge>();
    const auto read_challenges = [&options](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (const auto each = core::named<firelight::Challenge>(name)) options.challenges[*each] = true;
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--challenges", read_challenges,
                                                       "Any, parted by commas")
        ->delimiter(',')
        ->check(CLI::IsMember(std::vector<std::string>(challenges.begin(), challenges.end())));
    add_number(command, "--nights", options.nights, 1, firelight::kNightsInRun, "Nights in a run");
    add_number(command, "--runs", options.runs, 1, kMostRuns, "Runs to measure; a recording holds the first");
}

// CLI11 would only say that a subcommand is required.
std::optional<core::Error> check_chosen(const CLI::App& group) {
    const std::vector<std::string> extras = group.remaining();
    if (extras.empty() && !group.get_subcommands().empty()) return std::nullopt;
    std::vector<std::string> names;
    for (const CLI::App* command : group.get_subcommands({})) names.push_back(command->get_name());
    const std::string problem =
        extras.empty() ? "a command is missing" : core::quoted(extras[0]) + " is not a command";
    return core::Error{
        fmt::format("{}: after \"{}\" comes {}", problem, group.get_name(), fmt::join(names, " or "))};
}

std::optional<core::Error> run(int argc, char** argv) {
    Options options{.threads =
                        std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostThreads)};
    CLI::App app("Plays Firelight's rules without a browser.", "sim");
    CLI::App& game = *app.add_subcommand("firelight", "Let a bot play Firelight");
    CLI::App& measuring = *game.add_subcommand("measure", "Play many runs and sum them up");
    CLI::App& recording = *game.add_subcommand("record", "Play one run and write its replay");
    CLI::App& ranking = *game.add_subcommand("records", "Print the table of the bots' best five nights");
    CLI::App& replaying = *app.add_subcommand("replay", "Play a replay and report how it ends");
    add_common_options(ranking, options);
    add_bot_options(measuring, options);
    add_bot_options(recording, options);
    recording.add_option("--out", options.file, "The replay to write")->type_name("FILE")->required();
    add_common_options(replaying, options);
    replaying.add_option("FILE", options.file, "The replay to play")->required();
    for (CLI::App* group : {&app, &game}) group->allow_extras()->require_subcommand(0, 1);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return core::Error{error.what()};
    }

    if (auto error = check_chosen(app)) return error;
    if (replaying.parsed()) return replay(options);
    if (auto error = check_chosen(game)) return error;
    if (ranking.parsed()) return list_records(options);
    return measuring.parsed() ? measure(options) : record(options);
}

}  // namespace
}  // namespace sim

int main(int argc, char** argv) try {
    const auto error = sim::run(argc, argv);
    if (!error) return 0;
    fmt::println(stderr, "sim: {}", error->message);
    return sim::kExitBadInput;
} catch (const std::exception& failure) {
    std::cerr << "sim: " << failure.what() << '\n';
    return 1;
}
