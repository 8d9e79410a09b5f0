// The one source that includes CLI11, which is slow to compile.

#include "command_line.hpp"

#include <CLI/CLI.hpp>

#include "core/json.hpp"

namespace sim {
namespace {

std::string kebab_case(const std::string& name) {
    std::string spelled;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital) spelled += '-';
        spelled += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return spelled;
}

void add_flag(CLI::App& command, const Flag& flag) {
    if (flag.takes == Flag::Takes::Nothing) {
        command.add_flag(flag.name)->description(flag.help);
        return;
    }
    CLI::Option& option = *command.add_option(flag.name, CLI::callback_t{}, flag.help);
    option.type_name(flag.placeholder)->default_str(flag.usual)->required(flag.required);
    if (flag.takes != Flag::Takes::Word) option.expected(1, -1)->allow_extra_args()->take_all();
    if (flag.takes == Flag::Takes::CommaList) option.delimiter(',');
}

Failure read_flags(const CLI::App& command, const Entry& entry) {
    for (const Flag& flag : entry.flags) {
        const CLI::Option& option = *command.get_option(flag.name);
        if (option.count() == 0) continue;
        if (flag.takes == Flag::Takes::Word && option.count() > 1)
            return core::Error{flag.name + " is given more than once"};
        if (flag.takes == Flag::Takes::Nothing && !option.as<bool>()) continue;
        if (auto error = flag.read(option.results())) return error;
    }
    return std::nullopt;
}

// CLI11 would only say that a subcommand is required.
Failure check_chosen(const CLI::App& group) {
    const std::vector<std::string> extras = group.remaining();
    if (extras.empty() && !group.get_subcommands().empty()) return std::nullopt;
    std::string names;
    for (const CLI::App* command : group.get_subcommands({}))
        names += (names.empty() ? "" : ", ") + command->get_name();
    const std::string problem =
        extras.empty() ? "a command is missing" : core::quoted(extras[0]) + " is not a command";
    return core::Error{problem + ": after \"" + group.get_name() + "\" comes one of " + names};
}

}  // namespace

core::Result<const Entry*> parse_command_line(std::span<const Entry> entries, int argc, char** argv) {
    CLI::App app("Plays the games without a browser.", "sim");
    std::vector<CLI::App*> commands;
    std::vector<CLI::App*> groups{&app};
    for (const Entry& entry : entries) {
        CLI::App& group = entry.group.empty() ? app : *app.get_subcommand(entry.group);
        CLI::App& command = *commands.emplace_back(group.add_subcommand(entry.name, entry.help));
        if (kebab_case(entry.name) != entry.name) command.alias(kebab_case(entry.name));
        for (const Flag& flag : entry.flags) add_flag(command, flag);
        if (entry.flags.empty()) groups.push_back(&command);
    }
    for (CLI::App* group : groups) group->allow_extras()->require_subcommand(0, 1);

    try {
        app.parse(argc, argv);
        for (const CLI::App* group : groups) {
            if (group != &app && !group->parsed()) continue;
            if (auto error = check_chosen(*group)) return *error;
        }
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (entries[i].flags.empty() || !commands[i]->parsed()) continue;
            if (auto error = read_flags(*commands[i], entries[i])) return *error;
            return &entries[i];
        }
    } catch (const CLI::Success& help) {
        app.exit(help);
    } catch (const CLI::ParseError& error) {
        return core::Error{error.what()};
    }
    return static_cast<const Entry*>(nullptr);
}

}  // namespace sim
