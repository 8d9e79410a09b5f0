#pragma once

#include <optional>

#include "afterglass/view/lens.hpp"

namespace afterglass::view {

/// In CSS pixels.
struct Window {
    float width = 1280;
    float height = 720;
    float density = 1;  ///< Device pixels to each.
    bool operator==(const Window&) const = default;
};

/// How much of each edge the bars, the drawer or the sheet cover.
struct Insets {
    float top = 0;
    float right = 0;
    float bottom = 0;
    float left = 0;
    bool operator==(const Insets&) const = default;
};

/// What the camera frames. `Gate` is the keep, with the gate in view however narrow the window.
enum class Subject : std::uint8_t { Keep, Gate, Tain, Both };

/// What lies under a point of the screen.
struct Pick {
    Side side{};
    Vec at{};                    ///< In that side's keep coordinates.
    std::optional<Spot> spot{};  ///< Within the keep's width and floors. Its x is not rounded.
    bool yard = false;
};

/// A-UI-1, A-UI-4. A setter that is given what it already has does nothing, so call them for each frame.
class Camera {
  public:
    static constexpr int kLeastScale = 1;
    static constexpr int kMostScale = 10;

    Camera() { adjust(); }

    void set_window(Window window);
    void set_insets(Insets insets);
    /// A new subject is fitted. So is a new floor, unless the player has panned or zoomed.
    void frame(Subject subject, int floors);
    /// It takes effect while the subject is the Tain.
    void set_flipped(bool flipped);
    void set_less_motion(bool less);

    void fit();
    /// The world's point under `about` stays there, as far as the bounds allow.
    void zoom_to(int scale, Vec about);
    /// About the middle of what the insets leave.
    void zoom_by(int steps);
    /// The picture moves by this much of the screen, as under a finger.
    void pan(Vec by);
    /// Glides just far enough for a spot to be in the clear.
    void reveal(Side side, Spot spot);

    void pass(float seconds);
    /// Ends a glide at once.
    void settle();

    [[nodiscard]] int scale() const { return scale_; }
    [[nodiscard]] bool fitted() const { return fitted_; }
    [[nodiscard]] bool gliding() const { return !(centre_ == goal_); }
    [[nodiscard]] Lens lens() const;

    [[nodiscard]] Vec to_screen(Side side, Vec at) const { return lens().to_screen(in_world(side, at)); }
    /// Halfway up the room.
    [[nodiscard]] Vec to_screen(Side side, Spot spot) const;
    [[nodiscard]] Pick pick(Vec screen) const;

  private:
    [[nodiscard]] bool upside_down() const { return flipped_ && subject_ == Subject::Tain; }
    [[nodiscard]] float step() const;
    [[nodiscard]] Vec clear_size() const;
    [[nodiscard]] Vec clear_middle() const;
    [[nodiscard]] Vec bounded(Vec centre) const;
    void adjust();

    Window window_{};
    Insets insets_{};
    Subject subject_ = Subject::Keep;
    int floors_ = 1;
    bool flipped_ = false;
    bool less_motion_ = false;

    bool fitted_ = true;
    bool shown_ = false;  ///< Until time first passes there is nothing to glide from.
    int scale_ = 3;
    Vec centre_{};  ///< The world's point in the middle of what the insets leave.
    Vec goal_{};
};

}  // namespace afterglass::view
