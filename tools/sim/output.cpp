#include "output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "disk.hpp"
#include "plots/page.hpp"

namespace sim {
namespace {

Failure print_whole(const std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return std::nullopt;
    return core::Error{"cannot print the report: " + std::generic_category().message(errno)};
}

}  // namespace

void Output::declare(Flags& flags, bool draws) {
    flags.toggle("--json", json, "Print one JSON object");
    flags.toggle("--csv", csv, "Print one table as CSV");
    if (!draws) return;
    flags.output("--html", html_file, "Also write a page with the tables and plots");
    flags.file("--svg", svg_folder, "Also write each plot to a file in this folder").placeholder = "FOLDER";
}

Failure Output::prepare() const {
    if (json && csv) return core::Error{"--json and --csv cannot both be printed: choose one"};
    return svg_folder.empty() ? std::nullopt : prepare_folder(svg_folder);
}

// Each form is tried whatever became of the others, so that a long job is not lost to one full disk.
Failure Output::deliver(const Report& report) const {
    Failure first = print_whole(json ? as_json(report) : csv ? as_csv(report) : as_text(report));
    const auto write = [&](const std::string& path, const std::string& text) {
        if (Failure error = write_text(path, text); !first) first = error;
    };
    if (!html_file.empty()) write(html_file, as_page(report));
    if (svg_folder.empty()) return first;
    for (const Figure& figure : report.figures)
        write(svg_folder + '/' + figure.name + ".svg", figure.svg(Figure::kWide));
    return first;
}

}  // namespace sim
