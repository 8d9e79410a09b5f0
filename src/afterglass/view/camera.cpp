#include "afterglass/view/camera.hpp"

#include <algorithm>
#include <cmath>

namespace afterglass::view {
namespace {

constexpr int kLeastFit = 3;
constexpr int kMostFit = 6;
constexpr float kFittedWidth = 124;
constexpr float kLeastFittedHeight = 132;  // a low keep leaves room for its sky and its lake
constexpr float kPanSlack = 20;
constexpr float kGlidePerSecond = 4.5F;
constexpr float kSlowestGlide = 6;  // steps a second

struct Extent {
    float from = 0;
    float to = 0;
    [[nodiscard]] float middle() const { return (from + to) / 2; }
};

/// Along one axis of the world.
struct Framing {
    Extent needed{};
    Extent wanted{};
    bool from_end = false;  ///< Which end of `needed` shows when it does not all fit.

    [[nodiscard]] float home(float half) const {
        const float least = needed.to - half;
        const float most = needed.from + half;
        if (least <= most) return std::clamp(wanted.middle(), least, most);
        return from_end ? least : most;
    }
};

Framing framing_down(Subject subject, int floors) {
    const auto roof = static_cast<float>(roof_row(floors));
    const float deep = (2 * kVeilRow) - roof;
    if (subject == Subject::Tain) return {{kVeilRow - 4, deep + 10}, {-46, deep + kCrownHeight}, false};
    if (subject == Subject::Both) return {{-kStorey, deep + 6}, {roof - 8, deep + 8}, false};
    return {{roof - 12, kVeilRow + 4}, {roof - kCrownHeight - 6, kVeilRow + 46}, true};
}

Vec home_of(Subject subject, int floors, Vec half) {
    constexpr Extent kWalls{0, kWidth};
    constexpr Extent kWithGate{kGatehouse.x, kWidth};
    constexpr Framing kAtGate{{kGateX - 44, kLeftWall}, kWalls};
    const bool gate_fits = half.x > kWithGate.to - kWithGate.middle() && subject != Subject::Tain;
    float across =
        gate_fits && half.x < kWalls.middle() - kWithGate.from ? kWithGate.middle() : kWalls.middle();
    if (subject == Subject::Gate) across = kAtGate.home(half.x);
    return {across, framing_down(subject, floors).home(half.y)};
}

}  // namespace

float Camera::step() const {
    return std::max(1.0F, std::round(static_cast<float>(scale_) * window_.density)) / window_.density;
}

Vec Camera::clear_size() const {
    return {std::max(1.0F, window_.width - insets_.left - insets_.right),
            std::max(1.0F, window_.height - insets_.top - insets_.bottom)};
}

Vec Camera::clear_middle() const { return Vec{insets_.left, insets_.top} + (clear_size() * 0.5F); }

Vec Camera::bounded(Vec centre) const {
    const Vec half = clear_size() * (0.5F / step());
    const Vec home = home_of(subject_, floors_, half);
    const auto held = [](float at, float its_home, float its_half, Extent roam) {
        return std::clamp(at, std::min(its_home, roam.from + its_half) - kPanSlack,
                          std::max(its_home, roam.to - its_half) + kPanSlack);
    };
    return {held(centre.x, home.x, half.x, {kRoadStart + kPanSlack, kWidth + kPanSlack}),
            held(centre.y, home.y, half.y, framing_down(subject_, floors_).wanted)};
}

void Camera::adjust() {
    if (fitted_) {
        const auto one_side = static_cast<float>((kStorey * floors_) + 50);
        const float height =
            std::max(kLeastFittedHeight, subject_ == Subject::Both ? (2 * one_side) - 40 : one_side);
        const Vec clear = clear_size();
        scale_ = std::clamp(engine::whole(std::min(clear.x / kFittedWidth, clear.y / height)), kLeastFit,
                            kMostFit);
        goal_ = home_of(subject_, floors_, clear * (0.5F / step()));
    } else {
        goal_ = bounded(goal_);
    }
    if (less_motion_ || !shown_) settle();
}

void Camera::set_window(Window window) {
    window = {std::max(1.0F, window.width), std::max(1.0F, window.height), std::max(0.25F, window.density)};
    if (window == window_) return;
    window_ = window;
    adjust();
    settle();
}

void Camera::set_insets(Insets insets) {
    if (insets == insets_) return;
    // The picture stays where it is, and glides from there.
    const Lens before = lens();
    insets_ = insets;
    centre_ = before.to_world(clear_middle());
    adjust();
}

void Camera::frame(Subject subject, int floors) {
    if (subject == subject_ && floors == floors_) return;
    const auto by_day = [](Subject one) { return one == Subject::Keep || one == Subject::Gate; };
    fitted_ = fitted_ || (subject != subject_ && !(by_day(subject) && by_day(subject_)));
    subject_ = subject;
    floors_ = floors;
    adjust();
}

void Camera::set_flipped(bool flipped) { flipped_ = flipped; }

void Camera::set_less_motion(bool less) {
    less_motion_ = less;
    if (less) settle();
}

void Camera::fit() {
    fitted_ = true;
    adjust();
}

void Camera::zoom_to(int scale, Vec about) {
    scale = std::clamp(scale, kLeastScale, kMostScale);
    if (scale == scale_) return;
    const Vec held = lens().to_world(about);
    scale_ = scale;
    fitted_ = false;
    centre_ = goal_ = bounded(centre_ + held - lens().to_world(about));
}

void Camera::zoom_by(int steps) { zoom_to(scale_ + steps, clear_middle()); }

void Camera::pan(Vec by) {
    if (by == Vec{}) return;
    fitted_ = false;
    centre_ = goal_ = bounded(centre_ - (Vec{by.x, upside_down() ? -by.y : by.y} * (1 / step())));
}

void Camera::reveal(Side side, Spot spot) {
    const Vec at = in_world(side, feet_at(spot) - Vec{0, kRoomHeight / 2});
    const Vec half = clear_size() * (0.5F / step());
    const Vec play{std::max(0.0F, half.x - 4), std::max(0.0F, half.y - (kStorey / 2.0F))};
    const Vec goal{std::clamp(goal_.x, at.x - play.x, at.x + play.x),
                   std::clamp(goal_.y, at.y - play.y, at.y + play.y)};
    if (goal == goal_) return;
    goal_ = goal;
    fitted_ = false;
    adjust();
}

void Camera::pass(float seconds) {
    shown_ = true;
    const float left = length(goal_ - centre_);
    const float way = (left * (1 - std::exp(-kGlidePerSecond * seconds))) + (kSlowestGlide * seconds);
    centre_ = way >= left ? goal_ : mix(centre_, goal_, way / left);
}

void Camera::settle() { centre_ = goal_; }

Lens Camera::lens() const {
    const Vec origin = clear_middle() - (Vec{centre_.x, upside_down() ? -centre_.y : centre_.y} * step());
    const auto on_a_device_pixel = [&](float at) {
        return std::round(at * window_.density) / window_.density;
    };
    return {{window_.width, window_.height},
            {on_a_device_pixel(origin.x), on_a_device_pixel(origin.y)},
            step(),
            upside_down()};
}

Vec Camera::to_screen(Side side, Spot spot) const {
    return to_screen(side, feet_at(spot) - Vec{0, kRoomHeight / 2});
}

Pick Camera::pick(Vec screen) const {
    const Vec world = lens().to_world(screen);
    Pick picked{.side = world.y < kVeilRow ? Side::Keep : Side::Tain};
    picked.at = in_world(picked.side, world);
    const auto [x, y] = picked.at;
    // A level takes in the boards under it, and the top one its ceiling too.
    const int level = y >= static_cast<float>(roof_row(floors_))
                          ? std::min(floors_ - 1, engine::whole((2 - y) / kStorey))
                          : -1;
    if (level >= 0 && x >= 0 && x < kWidth) picked.spot = Spot{level, x};
    picked.yard = picked.side == Side::Keep && !picked.spot && x >= 0 && x < kWidth && y >= kYard.y;
    return picked;
}

}  // namespace afterglass::view
