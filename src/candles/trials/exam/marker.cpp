#include "candles/trials/exam/marker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "candles/rules/house/geometry.hpp"

namespace candles::trials::exam {
namespace {

/// Three steps of 0.1 s come to a hair over 0.3.
constexpr double kHair = 1e-9;

/// From a point to the nearest tile that stops the body, up to 1 m.
double clearance(const House& house, ShutDoors shut, Body body, Vec2 point) {
    const Cell on = cell_of(point);
    double least = 1;
    for (const Cell cell : Block{on.x, on.z}.grown(1)) {
        if (!blocked(house, shut, stops_of(body), cell)) continue;
        const Vec2 edge{std::clamp<double>(point.x, cell.x, cell.x + 1),
                        std::clamp<double>(point.z, cell.z, cell.z + 1)};
        least = std::min(least, distance(point, edge));
    }
    return least;
}

}  // namespace

const State& Marker::after(int step) const { return (*film_)[std::min(step, steps())].state; }

double Marker::first_told(EventKind kind, int id) const {
    for (int step = 1; step <= steps(); ++step) {
        for (const Event& event : (*film_)[step].events) {
            if (event.kind == kind && (id == kNone || event.id == id)) return step * kStepSeconds;
        }
    }
    return kEndless;
}

double Marker::speed(Body body, int step) const {
    return distance(place_of(body, after(step - 1)), place_of(body, after(step))) / kStepSeconds;
}

double Marker::top_speed(Body body) const {
    double top = 0;
    for (int step = 1; step <= steps(); ++step) top = std::max(top, speed(body, step));
    return top;
}

double Marker::nearest(Body body, Vec2 point) const {
    double least = kEndless;
    for (int step = 1; step <= steps(); ++step)
        least = std::min(least, distance(place_of(body, after(step)), point));
    return least;
}

void Marker::note(bool met, std::string found, std::string_view wanted) {
    if (!verdict_.passed) return;
    if (met) {
        verdict_.sentence.append(verdict_.sentence.empty() ? "" : "; ") += found;
        return;
    }
    verdict_ = {.passed = false, .sentence = std::move(found.append(wanted))};
}

void Marker::want(bool met, std::string_view or_else) {
    if (!met) note(false, std::string(or_else), "");
}

void Marker::between(std::string_view phrase, double value, double least, double most) {
    const std::string wanted = most == kEndless     ? fmt::format(", wanted at least {:.3g}", least)
                               : least == -kEndless ? fmt::format(", wanted at most {:.3g}", most)
                                                    : fmt::format(", wanted {:.3g} to {:.3g}", least, most);
    note(value >= least - kHair && value <= most + kHair,
         fmt::format(fmt::runtime(phrase), fmt::format("{:.2f}", value)), wanted);
}

void Marker::came(std::string_view what, double seconds, double latest, double soonest) {
    if (seconds == kEndless)
        return note(false, fmt::format("{} never came", what),
                    fmt::format(", wanted within {:.3g} s", latest));
    between(std::string(what) + " came after {} s", seconds, soonest > 0 ? soonest : -kEndless, latest);
}

void Marker::caught_within(double latest) {
    came("the catch", last().status == Status::Caught ? steps() * kStepSeconds : kEndless, latest);
}

void Marker::clear_of_walls(Body body) {
    constexpr double kDeepest = 0.05;
    double least = 1;
    bool tunnelled = false;
    for (int step = 1; step <= steps(); ++step) {
        const ShutDoors shut = after(step).doors.shut;
        const Vec2 place = place_of(body, after(step));
        least = std::min(least, clearance(house(), shut, body, place));
        tunnelled |= !clear_line(house(), shut, stops_of(body), place_of(body, after(step - 1)), place);
    }
    over(body == Body::Kid ? "the kid kept {} m from what stops it"
                           : "the monster kept {} m from what stops it",
         least, radius_of(body) - kDeepest);
    want(!tunnelled, "a step went through something solid");
}

Verdict Marker::verdict() const {
    return verdict_.sentence.empty() ? Verdict{.passed = true, .sentence = "all as by the rules"} : verdict_;
}

}  // namespace candles::trials::exam
