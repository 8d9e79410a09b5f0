#include "balance/night_axes.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "firelight/rules/vocabulary.hpp"

namespace sim {

using firelight::kHoursInNight;

NightAxes::NightAxes(Svg& svg, int nights, double highest, double height, double room_at_right)
    : left_(Svg::kMargin + (highest < 0.001 ? 56 : 38)),
      hour_width_((svg.width() - left_ - Svg::kMargin - room_at_right) / (nights * kHoursInNight)) {
    const double top = svg.take(height + 12) + 12;
    const double step = round_step(highest, 5);
    const int steps = static_cast<int>(std::ceil((highest / step) - 1e-9));
    bottom_ = top + height;
    share_height_ = height / (steps * step);
    for (int i = 0; i <= steps; ++i) {
        const Point start = at(0, i * step);
        svg.line(start, at(nights * kHoursInNight, i * step), i == 0 ? "axis" : "grid");
        svg.text({start.x - 7, start.y + 4}, fmt::format("{:.6g}%", 100 * i * step), "faint end");
    }
    draw_nights(svg, nights, top);
}

void NightAxes::draw_nights(Svg& svg, int nights, double top) const {
    constexpr std::array kHours{"10 pm", "11 pm", "12 am", "1 am", "2 am", "3 am", "4 am", "5 am", "6 am"};
    constexpr double kLabelWidth = 38;
    constexpr double kLabelRoom = kLabelWidth + 6;
    const int stride = hour_width_ >= kLabelRoom ? 1 : 2 * hour_width_ >= kLabelRoom ? 2 : 4;
    const double hours_line = svg.take(nights > 1 ? 40 : 22) + 18;
    for (int hour = 0; hour <= nights * kHoursInNight; ++hour) {
        const double x = at(hour, 0).x;
        const bool between_nights = hour % kHoursInNight == 0;
        svg.line({x, between_nights && nights > 1 ? top : bottom_}, {x, bottom_ + 4}, "axis");
        // One night's dawn is the next one's dusk, so with several nights neither is named.
        if (hour % stride != 0 || (between_nights && nights > 1)) continue;
        const bool at_edge = x + (kLabelWidth / 2) > svg.width() - 2;
        svg.text({at_edge ? x - 4 : x, hours_line},
                 kHours[static_cast<std::size_t>(nights > 1 ? hour % kHoursInNight : hour)], "faint middle");
    }
    for (int night = 1; nights > 1 && night <= nights; ++night)
        svg.text({at((night - 0.5) * kHoursInNight, 0).x, hours_line + 18}, fmt::format("Night {}", night),
                 "label middle");
}

}  // namespace sim
