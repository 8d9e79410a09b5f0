#pragma once

#include "afterglass/view/geometry.hpp"

namespace afterglass::view::figures {

/// The Yard lies under the ground floor. The road carries the ground floor on to the left.
inline constexpr int kYardLevel = -1;

/// Where someone wants to be by day, and which way they will face there.
struct Station {
    int level = 0;
    float x = 0;
    int facing = 1;
    bool operator==(const Station&) const = default;
};

/// Finds the way about the keep by its stairs. The rules move the living at once; this catches up.
class Stroller {
  public:
    Stroller() = default;
    explicit Stroller(Station at);

    /// However far it is, they are there within about `seconds`.
    void head_for(Station goal, float seconds);
    void pass(float seconds);

    [[nodiscard]] Vec feet() const { return feet_; }
    /// As `feet`, but from a stair it is the floor that it leads to.
    [[nodiscard]] Vec landing() const;
    [[nodiscard]] int facing() const { return facing_; }
    [[nodiscard]] bool climbing() const;
    [[nodiscard]] bool arrived() const { return level_ == goal_.level && feet_.x == goal_.x && !climbing(); }

  private:
    /// Answers with how much of `steps` is left when the next turn of the way is reached.
    float advance(float steps);

    Station goal_{};
    Vec feet_{};
    int level_ = 0;  ///< On a stair, the one that it leads to.
    int facing_ = 1;
    float speed_ = 0;
};

}  // namespace afterglass::view::figures
