#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ui/node.hpp"

namespace engine::ui {

/// How soon something must be said.
enum class Voice : std::uint8_t {
    Silent,
    Aside,    ///< Waits its turn, and is dropped if that is long in coming.
    News,     ///< Waits its turn, ahead of the asides.
    Speech,   ///< Is next, but cuts nothing short.
    Warning,  ///< Cuts in.
};

/// Hands words to a screen reader no faster than it can say them, so that it is never behind the game.
class Crier {
  public:
    /// An unhurried synthetic voice.
    static constexpr double kLettersPerSecond = 18;
    static constexpr double kAsideWaits = 4;
    static constexpr double kNewsWaits = 12;
    /// How long a line stays in the page. A screen reader may be slow to fetch it.
    static constexpr double kLineStays = 8;
    static constexpr int kNoTopic = -1;

    /// Whatever waits on the same topic is out of date, and is dropped even by a `Silent` voice.
    void say(std::string_view words, Voice voice, int topic = kNoTopic);
    /// Gives new words to whatever still waits on the topic. It keeps its place.
    void revise(int topic, std::string_view words);
    /// The player has pressed something, which stops a screen reader in mid-sentence.
    void interrupt() { talking_for_ = 0; }
    void drop_waiting() { waiting_.clear(); }
    void pass(double seconds);

    /// The two live regions, out of sight. Each line is a new element, so a repeated one is heard again.
    [[nodiscard]] Node regions() const;

  private:
    struct Line {
        std::string words;
        Voice voice{};
        int mark = 0;  ///< Its topic while it waits, and then its serial number.
        double age = 0;
    };

    void utter(std::string_view words, Voice voice);

    std::vector<Line> waiting_;
    std::vector<Line> said_;
    double talking_for_ = 0;
    int serial_ = 0;
};

}  // namespace engine::ui
