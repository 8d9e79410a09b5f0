#pragma once

#include <string>
#include <vector>

#include "core/document.hpp"
#include "core/result.hpp"
#include "report.hpp"

// What --set does to any game's tuning.
namespace sim {

/// What a game's figures are called on the command line. camelCase will do for snake_case.
struct Naming {
    std::string game;
    /// Of the figures under `choices`, those under `chosen` go by their bare names. The others are not in
    /// play, because of the `option`.
    std::string choices;
    std::string chosen;
    std::string option;
};

struct Setting {
    std::string name;
    std::string value;
};
using Settings = std::vector<Setting>;

/// Reads "NAME=VALUE,VALUE,NAME=VALUE..." into each way of choosing one value for each name.
[[nodiscard]] core::Result<std::vector<Settings>> read_settings(std::string_view text,
                                                                const core::FieldList& tuning,
                                                                const Naming& naming, std::size_t most);

/// Answers with a label, such as "hunger=1.2,fire.burn.base=10".
[[nodiscard]] core::Result<std::string> apply_settings(const Settings& settings,
                                                       const core::FieldList& tuning, const Naming& naming);

/// A tuning with some figures changed.
template <class Tuning>
struct Variant {
    std::string label;
    Tuning tuning;
};

template <class Tuning>
[[nodiscard]] core::Result<std::vector<Variant<Tuning>>> read_variants(std::string_view text, Tuning base,
                                                                       const Naming& naming,
                                                                       std::size_t most) {
    const auto choices = read_settings(text, core::fields_of(base), naming, most);
    if (!choices) return choices.error();
    std::vector<Variant<Tuning>> variants;
    for (const Settings& settings : *choices) {
        Tuning tuning = base;
        const auto label = apply_settings(settings, core::fields_of(tuning), naming);
        if (!label) return label.error();
        variants.push_back({*label, tuning});
    }
    return variants;
}

/// Adds each name that can be set, with its value and its range.
void list_figures(Report& report, const core::FieldList& tuning, const Naming& naming);

}  // namespace sim
