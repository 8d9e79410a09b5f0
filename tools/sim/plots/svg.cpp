#include "plots/svg.hpp"

#include <fmt/format.h>

#include <utility>

namespace sim {
namespace {

constexpr std::string_view kPlotStyle =
    ".plot{font:12px system-ui,-apple-system,'Segoe UI',Roboto,sans-serif;"
    "--ground:#fffdf9;--ink:#2a221b;--faint:#6b6055;--grid:#ebe4d8;--axis:#a89c8c}"
    "@media(prefers-color-scheme:dark){"
    ".plot{--ground:#1c1815;--ink:#f0e7db;--faint:#b0a394;--grid:#332c26;--axis:#6f6357}}"
    ".plot .ground{fill:var(--ground)}.plot text{fill:var(--ink)}"
    ".plot .title{font-size:16px;font-weight:600}.plot .faint{fill:var(--faint)}"
    ".plot .middle{text-anchor:middle}.plot .end{text-anchor:end}"
    ".plot .grid{stroke:var(--grid)}.plot .axis{stroke:var(--axis)}";

constexpr double kLineHeight = 18;

std::string points_text(std::span<const Point> points) {
    std::string text;
    for (const Point& point : points)
        text += fmt::format("{}{:.1f},{:.1f}", text.empty() ? "" : " ", point.x, point.y);
    return text;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        switch (letter) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

double round_step(double span, int most_steps) {
    for (double unit = 1e-9;; unit *= 10) {
        for (const int times : {1, 2, 5}) {
            if (unit * times * most_steps >= span * (1 - 1e-9)) return unit * times;
        }
    }
}

Svg::Svg(double width, std::string_view title, std::string_view subtitle)
    : width_(width), description_(fmt::format("{}. {}", title, subtitle)) {
    paragraph(title, "title");
    take(3);
    paragraph(subtitle, "faint");
    take(8);
}

double Svg::take(double height) { return std::exchange(height_, height_ + height); }

void Svg::paragraph(std::string_view words, std::string_view classes) {
    const double letter = width_of("n") * (classes == "title" ? 1.35 : 0.95);
    const auto fits = static_cast<std::size_t>((width_ - (2 * kMargin)) / letter);
    while (!words.empty()) {
        const std::size_t gap = words.size() > fits ? words.find_last_of(" ,", fits - 1) : words.size();
        const std::string_view line = words.substr(0, gap == std::string_view::npos ? fits : gap + 1);
        text({kMargin, take(kLineHeight) + 13}, line, classes);
        words.remove_prefix(line.size());
    }
}

void Svg::legend(std::span<const Swatch> swatches) {
    constexpr double kSide = 10;
    Point at{.x = width_};
    for (const Swatch& swatch : swatches) {
        const double length = kSide + 5 + width_of(swatch.label);
        if (at.x + length > width_ - kMargin) at = {kMargin, take(kLineHeight + 2)};
        box({at.x, at.y + 4}, {kSide, kSide}, swatch.colour);
        text({at.x + kSide + 5, at.y + 13}, swatch.label, "label");
        at.x += length + 12;
    }
}

void Svg::text(Point at, std::string_view text, std::string_view classes) {
    body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" class=\"{}\">{}</text>\n", at.x, at.y, classes,
                         escaped(text));
}

void Svg::line(Point from, Point to, std::string_view classes) {
    body_ += fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}\" class=\"{}\"/>\n", from.x, from.y, to.x,
                         to.y, classes);
}

void Svg::curve(std::span<const Point> points, std::string_view colour, bool dashed) {
    body_ += fmt::format(
        "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"2\" "
        "stroke-linejoin=\"round\"{}/>\n",
        points_text(points), colour, dashed ? " stroke-dasharray=\"5 3\"" : "");
}

void Svg::band(std::span<const Point> outline, std::string_view colour) {
    body_ +=
        fmt::format("<polygon points=\"{}\" fill=\"{}\" opacity=\".17\"/>\n", points_text(outline), colour);
}

void Svg::box(Point corner, Point size, std::string_view colour, std::string_view tip) {
    body_ += fmt::format("<rect x=\"{:.1f}\" y=\"{:.2f}\" width=\"{:.1f}\" height=\"{:.2f}\" fill=\"{}\"{}\n",
                         corner.x, corner.y, size.x, size.y, colour,
                         tip.empty() ? "/>" : "><title>" + escaped(tip) + "</title></rect>");
}

void Svg::dot(Point at, std::string_view colour) {
    body_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3.5\" fill=\"{}\"/>\n", at.x, at.y, colour);
}

std::string Svg::finish() const {
    return fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"plot\" width=\"{0:.0f}\" height=\"{1:.0f}\" "
        "viewBox=\"0 0 {0:.0f} {1:.0f}\" role=\"img\" aria-label=\"{2}\">\n<style>{3}</style>\n"
        "<rect class=\"ground\" width=\"100%\" height=\"100%\" rx=\"10\"/>\n{4}</svg>\n",
        width_, height_ + kMargin - 4, escaped(description_), kPlotStyle, body_);
}

}  // namespace sim
