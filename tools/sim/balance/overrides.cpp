#include "balance/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "balance/figure_walker.hpp"
#include "core/document.hpp"
#include "flags.hpp"

namespace sim {
namespace {

using firelight::Difficulty;

struct Override {
    std::string name;
    std::vector<std::string_view> values;
};

/// The same for "grinTime" and "grin_time".
std::string folded(std::string_view name) {
    std::string letters;
    for (const char letter : name) {
        if (letter != '_')
            letters += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return letters;
}

/// The difficulty's own values go by their bare names. Those of the others have none, as they are not in
/// play.
std::optional<std::string> name_in_play(const std::string& path, Difficulty difficulty) {
    const std::string own = fmt::format("difficulties.{}.", core::name_of(difficulty));
    if (path.starts_with(own)) return path.substr(own.size());
    return path.starts_with("difficulties.") ? std::nullopt : std::optional(path);
}

core::Result<std::string> stored_name(std::string_view given, Difficulty difficulty) {
    std::optional<core::Result<std::string>> found;
    firelight::Tuning tuning;
    walk_figures(tuning, [&](TuningFigure& figure) {
        const auto name = name_in_play(figure.path, difficulty);
        if (folded(given) != folded(figure.path) && (!name || folded(given) != folded(*name))) return;
        if (name) {
            found.emplace(*name);
        } else {
            found.emplace(core::Error{fmt::format("{} has no effect with --difficulty {}", figure.path,
                                                  core::name_of(difficulty))});
        }
    });
    return found.value_or(
        core::Error{core::quoted(given) + " is not a figure of the rules: sim firelight figures names them"});
}

core::Result<std::vector<Override>> overrides_in(std::string_view text, Difficulty difficulty) {
    std::vector<Override> overrides;
    for (std::size_t start = 0; start <= text.size();) {
        std::string_view item = text.substr(start, text.find(',', start) - start);
        start += item.size() + 1;
        if (const std::size_t sign = item.find('='); sign != std::string_view::npos) {
            const auto name = stored_name(item.substr(0, sign), difficulty);
            if (!name) return name.error();
            if (std::ranges::count(overrides, *name, &Override::name) > 0)
                return core::Error{*name + " is set twice"};
            overrides.push_back({.name = *name});
            item.remove_prefix(sign + 1);
        }
        if (overrides.empty()) return core::Error{core::quoted(text) + " must begin with NAME="};
        overrides.back().values.push_back(item);
    }
    return overrides;
}

std::string range_text(const TuningFigure& figure) {
    if (figure.flag) return "true or false";
    return fmt::format("a {}number from {} to {}", figure.whole ? "whole " : "", figure.range.least,
                       figure.range.most);
}

std::string value_text(const TuningFigure& figure) {
    return figure.flag ? fmt::format("{}", figure.value != 0) : fmt::format("{}", figure.value);
}

std::optional<double> value_for(const TuningFigure& figure, std::string_view text) {
    if (figure.flag && (text == "true" || text == "false")) return text == "true" ? 1 : 0;
    const auto value = real_number(text);
    return value && figure.range.holds(*value) && (!figure.whole || *value == std::floor(*value))
               ? value
               : std::nullopt;
}

/// All in one walk, since one figure's range may follow another's value.
core::Result<Variant> variant_of(const std::vector<Override>& overrides,
                                 const std::vector<std::string_view>& values, Difficulty difficulty) {
    Variant variant;
    Failure error;
    std::vector<std::string> parts(overrides.size());
    walk_figures(variant.tuning, [&](TuningFigure& figure) {
        const auto found =
            std::ranges::find(overrides, name_in_play(figure.path, difficulty).value_or(""), &Override::name);
        if (found == overrides.end()) return;
        const auto index = static_cast<std::size_t>(found - overrides.begin());
        const auto value = value_for(figure, values[index]);
        if (!value)
            error = {fmt::format("{} is {}, but must be {}", found->name, core::quoted(values[index]),
                                 range_text(figure))};
        figure.value = value.value_or(figure.value);
        parts[index] = found->name + '=' + value_text(figure);
    });
    if (error) return *error;
    for (const std::string& part : parts) variant.label += (variant.label.empty() ? "" : ",") + part;
    if (auto clash = core::patch_fields("{}", core::fields_of(variant.tuning)))
        return core::Error{fmt::format("with {}, {}", variant.label, clash->message)};
    return variant;
}

}  // namespace

core::Result<std::vector<Variant>> read_variants(std::string_view text, Difficulty difficulty,
                                                 std::size_t most) {
    const auto overrides = overrides_in(text, difficulty);
    if (!overrides) return overrides.error();
    std::vector<std::vector<std::string_view>> choices(1);
    for (const Override& each : *overrides) {
        if (choices.size() * each.values.size() > most)
            return core::Error{fmt::format("it makes too many variants: there is room for {}", most)};
        for (const auto& earlier : std::exchange(choices, {})) {
            for (const std::string_view value : each.values) choices.emplace_back(earlier).push_back(value);
        }
    }
    std::vector<Variant> variants;
    for (const auto& values : choices) {
        const auto variant = variant_of(*overrides, values, difficulty);
        if (!variant) return variant.error();
        variants.push_back(*variant);
    }
    return variants;
}

Report list_figures(Difficulty difficulty) {
    Table table{.columns = {"Name", "Value", "Takes"}};
    std::vector<Object> figures;
    firelight::Tuning tuning;
    walk_figures(tuning, [&](TuningFigure& figure) {
        const auto name = name_in_play(figure.path, difficulty);
        if (!name) return;
        table.rows.push_back({*name, value_text(figure), range_text(figure)});
        figures.push_back({{"name", *name},
                           {"value", Value::spelled(value_text(figure))},
                           {"least", figure.range.least},
                           {"most", figure.range.most},
                           {"whole", figure.whole}});
    });
    return {.title = fmt::format("The figures of the rules on {}", core::name_of(difficulty)),
            .tables = {table},
            .json = {{"game", "firelight"}, {"difficulty", core::name_of(difficulty)}, {"figures", figures}}};
}

}  // namespace sim
