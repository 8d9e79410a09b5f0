#pragma once

#include <memory>
#include <string>

#include "candles/rules/house/house.hpp"
#include "flags.hpp"

namespace sim::dollhouse {

/// The house that --house names: ours, a generated one, or one from a file.
struct Venue {
    std::string key;
    std::shared_ptr<const candles::House> from_file;

    void declare(Flags& flags);

    [[nodiscard]] candles::House house() const;
    /// "ours", "random:KEY", or "file:HASH".
    [[nodiscard]] std::string name() const;
};

/// Refuses a name that a file could not hold, or would hold as something else.
[[nodiscard]] Failure check_name(std::string_view flag, std::string_view name);

inline constexpr std::size_t kLongestName = 100;

}  // namespace sim::dollhouse
