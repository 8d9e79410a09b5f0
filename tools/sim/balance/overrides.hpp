#pragma once

#include <string>
#include <vector>

#include "core/result.hpp"
#include "firelight/rules/tuning.hpp"
#include "report.hpp"

namespace sim {

/// The usual tuning with some figures changed.
struct Variant {
    std::string label;  ///< "hunger=1.2,fire.burn.base=10"
    firelight::Tuning tuning;
};

/// Reads "NAME=VALUE,VALUE,NAME=VALUE..." into a variant for each way of choosing one value for each name.
/// A name is a figure's stored path, or one of `difficulty`'s values; camelCase will do for snake_case.
[[nodiscard]] core::Result<std::vector<Variant>> read_variants(std::string_view text,
                                                               firelight::Difficulty difficulty,
                                                               std::size_t most);

/// Each name that can be set, with its usual value and its range.
[[nodiscard]] Report list_figures(firelight::Difficulty difficulty);

}  // namespace sim
