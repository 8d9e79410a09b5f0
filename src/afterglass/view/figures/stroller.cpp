#include "afterglass/view/figures/stroller.hpp"

#include <algorithm>
#include <cmath>

namespace afterglass::view::figures {
namespace {

constexpr float kStrollingSpeed = 20;
constexpr float kYardLadderX = kWidth / 2.0F;

constexpr float row_of(int level) {
    return static_cast<float>(level == kYardLevel ? kYardRow : floor_row(level));
}

/// Of the stairs that rise from `lower`, the one least out of the way.
float stair_between(int lower, float from, float to) {
    if (lower == kYardLevel) return kYardLadderX;
    const auto detour = [=](double x) { return apart(from, x) + apart(to, x); };
    const auto first = static_cast<std::size_t>(lower) * 2;
    return static_cast<float>(detour(kStairX[first]) <= detour(kStairX[first + 1]) ? kStairX[first]
                                                                                   : kStairX[first + 1]);
}

/// Answers with the steps that are left over.
float close_on(float& at, float goal, float steps) {
    const float gap = std::abs(goal - at);
    at = gap <= steps ? goal : at + std::copysign(steps, goal - at);
    return std::max(0.0F, steps - gap);
}

}  // namespace

Stroller::Stroller(Station at)
    : goal_(at), feet_(at.x, row_of(at.level)), level_(at.level), facing_(at.facing) {}

Vec Stroller::landing() const { return {feet_.x, row_of(level_)}; }

bool Stroller::climbing() const { return feet_.y != row_of(level_); }

void Stroller::head_for(Station goal, float seconds) {
    if (goal == goal_) return;
    goal_ = goal;
    constexpr float kFarthest = 4096;
    Stroller scout = *this;
    float left = kFarthest;
    while (left > 0 && !scout.arrived()) left = scout.advance(left);
    speed_ = std::max(kStrollingSpeed, (kFarthest - left) / seconds);
}

void Stroller::pass(float seconds) {
    for (float left = speed_ * seconds; left > 0 && !arrived();) left = advance(left);
    if (arrived()) facing_ = goal_.facing;
}

float Stroller::advance(float steps) {
    if (climbing()) return close_on(feet_.y, row_of(level_), steps);
    const int next = level_ + std::clamp(goal_.level - level_, -1, 1);
    const float x = next == level_ ? goal_.x : stair_between(std::min(level_, next), feet_.x, goal_.x);
    if (x != feet_.x) facing_ = x > feet_.x ? 1 : -1;
    const float left = close_on(feet_.x, x, steps);
    if (feet_.x == x) level_ = next;
    return left;
}

}  // namespace afterglass::view::figures
