#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "afterglass/rules/commands.hpp"
#include "afterglass/screens/guide/tutor.hpp"

namespace afterglass::screens {

class Steward;
struct Desk;

/// What a press does. It outlives the `Situation` that it was made from, so it captures by value.
using Deed = std::function<void(Desk&, Steward&)>;

/// `Phase` is whichever of Day, Crossing, Dusk, Night, Rite and Season the keep has come to.
enum class Panel : std::uint8_t { None, Phase, Build, People, Records, Menu, Count };

/// What a tap on the Tain does (A-UI-3).
enum class Tool : std::uint8_t { Candle, Move, Ward, Count };

/// Asked before something that cannot be undone.
struct Question {
    std::string title{};
    std::string text{};  ///< It may mark terms.
    std::string yes{};
    Deed deed{};
};

/// A line that shows for a few seconds (A-UI-6).
struct Alert {
    enum class Mood : std::uint8_t { Plain, Good, Bad, Refused, Count };

    std::string text{};  ///< It may mark terms.
    Mood mood = Mood::Plain;
    int serial = 0;
    double age = 0;
};

/// What the Menu and the Records hold from one press to the next.
struct Jottings {
    std::string file_trouble{};  ///< Why the latest file would not load.
    std::string playtest{};      ///< While it is shown.
    std::string tunable{};       ///< The path of the figure that is being typed.
    std::string typed{};
    std::string objection{};  ///< To what was typed.
};

/// The interface's own state. None of it is saved, and no rule reads it.
struct Desk {
    Panel panel = Panel::None;
    Tool tool = Tool::Candle;
    Id person = kNone;  ///< Picked by day, to be given a job.
    Id shade = kNone;   ///< Picked in the Tain, to be given a post.
    std::optional<Question> question{};
    std::vector<Alert> alerts{};  ///< The oldest first.

    bool at_title = false;  ///< The app sets it as the page opens, and the intro clears it.
    Tutor tutor{};
    Jottings jottings{};

    /// Shows a line. One that is already showing starts again.
    void alert(std::string text, Alert::Mood mood = Alert::Mood::Plain);
    /// Ages the alerts, and answers whether one has gone.
    bool pass(double seconds);

    /// Which of a group of tabs is open, or which entry of a list is unfolded.
    [[nodiscard]] int chosen(std::string_view group, int otherwise = 0) const;
    void choose(std::string_view group, int index);

    /// The phase that the panels were last arranged for. `notice` keeps it.
    std::optional<Phase> arranged_for{};
    int alerts_raised = 0;
    std::vector<std::pair<std::string, int>> choices{};
};

/// Gives an order, and says why if it is refused. Answers whether it was carried out.
bool give(Desk& desk, Steward& steward, const Command& command);

/// Says why a press or a tap came to nothing.
void refuse(Desk& desk, Steward& steward, std::string_view reason);

}  // namespace afterglass::screens
