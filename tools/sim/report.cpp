#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sim {
namespace {

Cell number_cell(const Estimate& estimate, double scale, int decimals, std::string_view unit, bool sign) {
    const auto spell = [&](double value) {
        return sign ? fmt::format("{:+.{}f}", value * scale, decimals)
                    : fmt::format("{:.{}f}", value * scale, decimals);
    };
    Cell cell;
    cell.shown = spell(estimate.value).append(unit);
    cell.plain = fmt::format("{}", estimate.value);
    cell.numeric = true;
    cell.interval = estimate.interval;
    cell.estimated = cell.interval.has_value();
    if (cell.interval)
        cell.shown_interval =
            fmt::format("({} to {})", spell(cell.interval->low), spell(cell.interval->high));
    return cell;
}

/// One, or as many as keep a rare thing from reading as 0% or 100%, and an interval from reading as a point.
int percent_decimals(const Estimate& estimate) {
    constexpr int kMost = 6;
    const Interval interval = estimate.interval.value_or(Interval{});
    int decimals = 1;
    for (const double gap : {std::abs(estimate.value), 1 - estimate.value, interval.high - interval.low}) {
        while (gap > 0 && decimals < kMost && gap * std::pow(10, decimals + 2) < 0.999) ++decimals;
    }
    return decimals;
}

const Cell& cell_at(const Row& row, std::size_t column) {
    static const Cell kBlank;
    return column < row.size() ? row[column] : kBlank;
}

struct Layout {
    std::size_t value = 0;
    std::size_t interval = 0;
    bool numeric = false;
};

Layout layout_of(const Table& table, std::size_t column) {
    Layout layout{.value = table.columns[column].size()};
    for (const Row& row : table.rows) {
        const Cell& cell = cell_at(row, column);
        layout.value = std::max(layout.value, cell.shown.size());
        if (cell.interval) layout.interval = std::max(layout.interval, cell.shown_interval.size() + 1);
        layout.numeric = layout.numeric || cell.numeric;
    }
    return layout;
}

std::string table_text(const Table& table) {
    std::vector<Row> rows = table.rows;
    if (!std::ranges::all_of(table.columns, &std::string::empty))
        rows.emplace(rows.begin(), table.columns.begin(), table.columns.end());
    std::vector<Layout> layouts;
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        layouts.push_back(layout_of(table, column));

    std::string text = table.title.empty() ? "" : table.title + '\n';
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < layouts.size(); ++column) {
            const Cell& cell = cell_at(row, column);
            const Layout& layout = layouts[column];
            const std::string gap(layout.value - cell.shown.size(), ' ');
            line += "  " + (layout.numeric ? gap + cell.shown : cell.shown + gap);
            if (layout.interval > 0)
                line += fmt::format("{:<{}}", ' ' + cell.shown_interval, layout.interval);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string csv_name(std::string_view heading) {
    std::string name;
    for (const char letter : heading) name += letter == ' ' ? '_' : letter;
    if (!name.empty() && name[0] >= 'A' && name[0] <= 'Z') name[0] = static_cast<char>(name[0] - 'A' + 'a');
    return name;
}

// RFC 4180
std::string csv_field(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
    std::string field = "\"";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return field + '"';
}

}  // namespace

Cell Cell::real(const Estimate& estimate, int decimals) {
    return number_cell(estimate, 1, decimals, "", false);
}
Cell Cell::share(const Estimate& estimate) {
    return number_cell(estimate, 100, percent_decimals(estimate), "%", false);
}
Cell Cell::change(const Estimate& estimate, int decimals) {
    return number_cell(estimate, 1, decimals, "", true);
}
Cell Cell::share_change(const Estimate& estimate) {
    return number_cell(estimate, 100, percent_decimals(estimate), "", true);
}

Cell Cell::unmeasured() {
    Cell cell;
    cell.estimated = true;
    return cell;
}

std::string as_text(const Report& report) {
    if (report.text) return *report.text;
    std::string text = report.title.empty() ? "" : report.title + '\n';
    const auto part = [&] { text += text.empty() ? "" : "\n"; };
    for (const Table& table : report.tables) {
        if (table.rows.empty()) continue;
        part();
        text += table_text(table);
    }
    if (!report.notes.empty()) part();
    for (const std::string& note : report.notes) text += note + '\n';
    if (report.seconds) {
        part();
        text += report.ticks > 0 ? fmt::format("{} ticks in ", report.ticks) : "Took ";
        text += fmt::format("{:.2f} s\n", *report.seconds);
    }
    return text;
}

std::string as_json(const Report& report) {
    Object json = report.json;
    if (report.seconds) json.set("seconds", *report.seconds);
    return Value(json).json() + '\n';
}

std::string as_csv(const Report& report) {
    if (!report.csv && report.tables.empty()) return "";
    const Table& table = report.csv ? *report.csv : report.tables[0];
    std::vector<std::string> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string comma = column == 0 ? "" : ",";
        const std::string name = csv_name(table.columns[column]);
        const bool bounded =
            std::ranges::any_of(table.rows, [&](const Row& row) { return cell_at(row, column).estimated; });
        lines[0] += comma + csv_field(name);
        if (bounded) lines[0] += ',' + csv_field(name + "_low") + ',' + csv_field(name + "_high");
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Cell& cell = cell_at(table.rows[row], column);
            lines[row + 1] += comma + csv_field(cell.plain);
            if (!bounded) continue;
            lines[row + 1] +=
                cell.interval ? fmt::format(",{},{}", cell.interval->low, cell.interval->high) : ",,";
        }
    }
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

}  // namespace sim
