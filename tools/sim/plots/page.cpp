#include "plots/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plots/svg.hpp"

namespace sim {
namespace {

constexpr std::string_view kPageStyle = R"(
:root{color-scheme:light dark;--page:#f4efe6;--card:#fffdf9;--ink:#2a221b;--faint:#6b6055;--rule:#e4dccd;--ember:#a8480b}
@media(prefers-color-scheme:dark){
:root{--page:#100e0c;--card:#1c1815;--ink:#f0e7db;--faint:#b0a394;--rule:#332c26;--ember:#f5a04a}}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.45 system-ui,-apple-system,'Segoe UI',Roboto,sans-serif}
main{max-width:880px;margin:auto;padding:28px 12px 40px}
header,footer{padding:0 4px}
header p,footer p{margin:4px 0;color:var(--faint)}
header .brand{color:var(--ember);font-size:12px;font-weight:600;letter-spacing:.12em;text-transform:uppercase}
h1{margin:0;font:600 clamp(22px,5vw,32px)/1.2 Georgia,serif}
h2{margin:0 0 6px;font-size:16px}
figure,section{margin:16px 0;background:var(--card);border:1px solid var(--rule);border-radius:11px}
section{padding:14px 16px}
svg{display:block;width:100%;height:auto}
.narrow{display:none}
@media(max-width:620px){.wide{display:none}.narrow{display:block}}
.table{overflow-x:auto;background:linear-gradient(90deg,transparent,var(--card) 40%) right/48px 100% no-repeat local,
linear-gradient(90deg,transparent,var(--rule)) right/24px 100% no-repeat}
table{min-width:min(100%,360px);border-collapse:collapse;font-size:14px;font-variant-numeric:tabular-nums}
th,td{padding:6px 0 6px clamp(12px,3vw,28px);text-align:left;vertical-align:baseline}
td{white-space:nowrap}
tr>:first-child{position:sticky;left:0;max-width:40vw;overflow-wrap:break-word;padding:6px 6px 6px 0;background:var(--card)}
tr+tr,thead+tbody{border-top:1px solid var(--rule)}
th{font-weight:500}
thead th{color:var(--faint);font-size:13px}
.number{text-align:right}
small{display:block;color:var(--faint);font-size:11.5px}
)";

std::string table_html(const Table& table) {
    const auto alignment = [&](std::size_t column) {
        const auto numeric = [&](const Row& row) { return column < row.size() && row[column].numeric; };
        return std::ranges::any_of(table.rows, numeric) ? " class=\"number\"" : "";
    };
    std::string html = "<section>\n";
    if (!table.title.empty()) html += "<h2>" + escaped(table.title) + "</h2>\n";
    html += "<div class=\"table\" tabindex=\"0\"><table>\n";
    if (!std::ranges::all_of(table.columns, &std::string::empty)) {
        html += "<thead><tr>";
        for (std::size_t column = 0; const std::string& name : table.columns) {
            html += name.empty()
                        ? "<td></td>"
                        : fmt::format("<th scope=\"col\"{}>{}</th>", alignment(column), escaped(name));
            ++column;
        }
        html += "</tr></thead>\n";
    }
    html += "<tbody>\n";
    for (const Row& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            const std::string interval =
                cell.interval ? " <small>" + escaped(cell.shown_interval) + "</small>" : "";
            html += fmt::format("<{0}{1}{2}>{3}{4}</{0}>", column == 0 ? "th" : "td",
                                column == 0 ? " scope=\"row\"" : "", alignment(column), escaped(cell.shown),
                                interval);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n</section>\n";
}

std::string figure_html(const Figure& figure) {
    return fmt::format("<figure>\n<div class=\"wide\">{}</div>\n<div class=\"narrow\">{}</div>\n</figure>\n",
                       figure.svg(Figure::kWide), figure.svg(Figure::kNarrow));
}

}  // namespace

std::string as_page(const Report& report) {
    // The first plot is the answer, and the tables its figures. Many more plots would bury them.
    const std::size_t leading = report.figures.size() > 2 ? 1 : report.figures.size();
    std::string body;
    for (std::size_t i = 0; i < leading; ++i) body += figure_html(report.figures[i]);
    for (const Table& table : report.tables) body += table.rows.empty() ? "" : table_html(table);
    for (std::size_t i = leading; i < report.figures.size(); ++i) body += figure_html(report.figures[i]);
    std::string notes;
    for (const std::string& note : report.notes) notes += "<p>" + escaped(note) + "</p>\n";

    const std::string_view title = report.title;
    const std::size_t colon = std::min(title.find(": "), title.size());
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n"
        "<link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>{}</style>\n</head>\n<body>\n<main>\n"
        "<header><p class=\"brand\">Balance lab</p><h1>{}</h1><p>{}</p></header>\n"
        "{}<footer>\n{}</footer>\n</main>\n</body>\n</html>\n",
        escaped(title), kPageStyle, escaped(title.substr(0, colon)),
        escaped(title.substr(std::min(colon + 2, title.size()))), body, notes);
}

}  // namespace sim
