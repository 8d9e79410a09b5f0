#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sim {

/// Fit to stand as text or as an attribute's value, in HTML and in SVG.
[[nodiscard]] std::string escaped(std::string_view text);

/// The least of 1, 2, 5, 10 and so on that covers `span` in at most so many steps.
[[nodiscard]] double round_step(double span, int most_steps);

struct Point {
    double x = 0;
    double y = 0;
};

struct Swatch {
    std::string label;
    std::string_view colour;
};

/// A picture with its own ground, which follows the reader's light or dark scheme. It is laid out downwards.
/// The classes of text are "title", "label" and "faint", with "middle" or "end" to align it; those of lines
/// are "grid" and "axis".
class Svg {
  public:
    static constexpr double kMargin = 16;

    /// It begins with the title and the lines beneath it.
    Svg(double width, std::string_view title, std::string_view subtitle);

    [[nodiscard]] double width() const { return width_; }
    /// Takes so much height, and answers where it begins.
    double take(double height);

    /// These take the height that they need.
    void paragraph(std::string_view text, std::string_view classes);
    void legend(std::span<const Swatch> swatches);

    void text(Point at, std::string_view text, std::string_view classes);
    void line(Point from, Point to, std::string_view classes);
    void curve(std::span<const Point> points, std::string_view colour, bool dashed = false);
    void band(std::span<const Point> outline, std::string_view colour);
    void box(Point corner, Point size, std::string_view colour, std::string_view tip = {});
    void dot(Point at, std::string_view colour);

    [[nodiscard]] std::string finish() const;

    /// An estimate that errs on the wide side.
    [[nodiscard]] static double width_of(std::string_view label) {
        return 6.9 * static_cast<double>(label.size());
    }

  private:
    double width_;
    double height_ = kMargin;
    std::string description_;
    std::string body_;
};

}  // namespace sim
