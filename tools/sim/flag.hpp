#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

namespace sim {

/// The bad input that stopped something, if any did.
using Failure = std::optional<core::Error>;

/// One option of a command. A name without dashes, such as "FILE", stands for the words that follow no flag.
struct Flag {
    enum class Takes : std::uint8_t { Nothing, Word, Words, CommaList };

    std::string name;
    std::string help;
    Takes takes = Takes::Word;
    std::string placeholder;  ///< What --help calls the value.
    std::string usual;        ///< The default, for --help.
    bool required = false;
    /// Called only if the flag is given.
    std::function<Failure(const std::vector<std::string>& words)> read;
};

}  // namespace sim
