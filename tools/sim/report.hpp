#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "intervals.hpp"
#include "value.hpp"

namespace sim {

/// One entry of a table, as people read it and as CSV holds it.
struct Cell {
    Cell() = default;
    Cell(std::string_view words) : shown(words), plain(words) {}
    Cell(const std::string& words) : Cell(std::string_view(words)) {}
    Cell(const char* words) : Cell(std::string_view(words)) {}
    template <std::integral Whole>
    Cell(Whole whole) : shown(std::to_string(whole)), plain(shown), numeric(true) {}

    [[nodiscard]] static Cell real(double value, int decimals = 1) { return real(Estimate{value}, decimals); }
    [[nodiscard]] static Cell real(const Estimate& estimate, int decimals = 1);
    /// People see a percentage, and CSV holds a fraction.
    [[nodiscard]] static Cell share(const Estimate& estimate);
    /// The same two with a sign, for a difference.
    [[nodiscard]] static Cell change(const Estimate& estimate, int decimals = 1);
    [[nodiscard]] static Cell share_change(const Estimate& estimate);
    /// An estimate for which there were no runs.
    [[nodiscard]] static Cell unmeasured();

    std::string shown;
    std::string plain;
    bool numeric = false;
    std::string shown_interval;
    std::optional<Interval> interval;
    bool estimated = false;  ///< CSV gives it the columns NAME_low and NAME_high, even without an interval.
};

using Row = std::vector<Cell>;

struct Table {
    std::string title;
    std::vector<std::string> columns;  ///< CSV spells "Median score" as median_score.
    std::vector<Row> rows;
};

/// A plot, drawn only for --html or --svg. It may refer to its tool, which outlives the report.
struct Figure {
    static constexpr double kWide = 840;
    static constexpr double kNarrow = 360;  ///< For a phone.

    std::string name;  ///< Of its file, without ".svg".
    std::function<std::string(double width)> svg;
};

/// What a command found, from which every form of output is made.
struct Report {
    std::string title;
    std::vector<Table> tables;
    std::vector<std::string> notes;  ///< Lines under the tables.
    std::optional<double> seconds;   ///< Of the play. Only JSON and the text show it.
    Object json;
    std::optional<Table> csv;         ///< By default, the first table.
    std::optional<std::string> text;  ///< Printed as it is, in place of the title, tables and notes.
    std::vector<Figure> figures;
    std::int64_t ticks = 0;  ///< Played, to go with `seconds`.
    bool failed = false;     ///< A check did not pass: the report is printed, and the exit status is 1.
    /// A file could not be written after the work: the report is printed, and the exit status is 2.
    std::optional<core::Error> unsaved;
};

[[nodiscard]] std::string as_text(const Report& report);
[[nodiscard]] std::string as_json(const Report& report);
[[nodiscard]] std::string as_csv(const Report& report);

}  // namespace sim
