#include "overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/figure_walker.hpp"
#include "flags.hpp"

namespace sim {
namespace {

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

std::optional<std::string> name_in_play(const std::string& path, const Naming& naming) {
    if (naming.choices.empty() || !path.starts_with(naming.choices)) return path;
    return path.starts_with(naming.chosen) ? std::optional(path.substr(naming.chosen.size())) : std::nullopt;
}

core::Result<std::string> stored_name(std::string_view given, const core::FieldList& tuning,
                                      const Naming& naming) {
    std::optional<core::Result<std::string>> found;
    core::walk_figures(tuning, [&](core::TuningFigure& figure) {
        const auto name = name_in_play(figure.path, naming);
        if (folded(given) != folded(figure.path) && (!name || folded(given) != folded(*name))) return;
        if (name) {
            found.emplace(*name);
        } else {
            found.emplace(core::Error{fmt::format("{} has no effect with {}", figure.path, naming.option)});
        }
    });
    return found.value_or(core::Error{fmt::format(
        "{} is not a figure of the rules: sim {} figures names them", core::quoted(given), naming.game)});
}

core::Result<std::vector<Override>> overrides_in(std::string_view text, const core::FieldList& tuning,
                                                 const Naming& naming) {
    std::vector<Override> overrides;
    for (std::size_t start = 0; start <= text.size();) {
        std::string_view item = text.substr(start, text.find(',', start) - start);
        start += item.size() + 1;
        if (const std::size_t sign = item.find('='); sign != std::string_view::npos) {
            const auto name = stored_name(item.substr(0, sign), tuning, naming);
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

std::string range_text(const core::TuningFigure& figure) {
    if (figure.flag) return "true or false";
    return fmt::format("a {}number from {} to {}", figure.whole ? "whole " : "", figure.range.least,
                       figure.range.most);
}

std::string value_text(const core::TuningFigure& figure) {
    return figure.flag ? fmt::format("{}", figure.value != 0) : fmt::format("{}", figure.value);
}

std::optional<double> value_for(const core::TuningFigure& figure, std::string_view text) {
    if (figure.flag && (text == "true" || text == "false")) return text == "true" ? 1 : 0;
    const auto value = real_number(text);
    return value && figure.range.holds(*value) && (!figure.whole || *value == std::floor(*value))
               ? value
               : std::nullopt;
}

}  // namespace

core::Result<std::vector<Settings>> read_settings(std::string_view text, const core::FieldList& tuning,
                                                  const Naming& naming, std::size_t most) {
    const auto overrides = overrides_in(text, tuning, naming);
    if (!overrides) return overrides.error();
    std::vector<Settings> choices(1);
    for (const Override& each : *overrides) {
        if (choices.size() * each.values.size() > most)
            return core::Error{fmt::format("it makes too many variants: there is room for {}", most)};
        for (const auto& earlier : std::exchange(choices, {})) {
            for (const std::string_view value : each.values)
                choices.emplace_back(earlier).push_back({each.name, std::string(value)});
        }
    }
    return choices;
}

// All in one walk, since one figure's range may follow another's value.
core::Result<std::string> apply_settings(const Settings& settings, const core::FieldList& tuning,
                                         const Naming& naming) {
    Failure error;
    std::vector<std::string> parts(settings.size());
    core::walk_figures(tuning, [&](core::TuningFigure& figure) {
        const auto found =
            std::ranges::find(settings, name_in_play(figure.path, naming).value_or(""), &Setting::name);
        if (found == settings.end()) return;
        const auto value = value_for(figure, found->value);
        if (!value)
            error = {fmt::format("{} is {}, but must be {}", found->name, core::quoted(found->value),
                                 range_text(figure))};
        figure.value = value.value_or(figure.value);
        parts[static_cast<std::size_t>(found - settings.begin())] = found->name + '=' + value_text(figure);
    });
    if (error) return *error;
    std::string label;
    for (const std::string& part : parts) label += (label.empty() ? "" : ",") + part;
    if (auto clash = core::patch_fields("{}", tuning))
        return core::Error{fmt::format("with {}, {}", label, clash->message)};
    return label;
}

void list_figures(Report& report, const core::FieldList& tuning, const Naming& naming) {
    Table table{.columns = {"Name", "Value", "Takes"}};
    std::vector<Object> figures;
    core::walk_figures(tuning, [&](core::TuningFigure& figure) {
        const auto name = name_in_play(figure.path, naming);
        if (!name) return;
        table.rows.push_back({*name, value_text(figure), range_text(figure)});
        figures.push_back({{"name", *name},
                           {"value", Value::spelled(value_text(figure))},
                           {"least", figure.range.least},
                           {"most", figure.range.most},
                           {"whole", figure.whole}});
    });
    report.tables.push_back(table);
    report.json.set("figures", figures);
}

}  // namespace sim
