#pragma once

#include <span>

#include "flag.hpp"

namespace sim {

/// One line of --help: a command with its options, or a group of commands.
struct Entry {
    std::string group;  ///< The name of an earlier entry, or empty.
    std::string name;   ///< "runTwo" also answers to "run-two".
    std::string help;
    std::vector<Flag> flags;  ///< A group has none.
};

/// Reads the flags of the command that was asked for, and answers with its entry; with null after --help.
[[nodiscard]] core::Result<const Entry*> parse_command_line(std::span<const Entry> entries, int argc,
                                                            char** argv);

}  // namespace sim
