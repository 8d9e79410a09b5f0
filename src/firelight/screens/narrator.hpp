#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "firelight/rules/percept.hpp"
#include "firelight/screens/words/events.hpp"

namespace firelight::screens {

struct Message {
    std::string words;
    Urgency urgency = Urgency::Plain;
    int serial = 0;  ///< Tells it from an earlier one with the same words.
    bool refusal = false;
    EventKind cause = EventKind::Count;  ///< Of an urgent message.
    double shown_for = 0;
    double waited = 0;
};

/// P-UI-4: turns events into messages, shown one at a time, and into captions, shown at once.
class Narrator {
  public:
    static constexpr double kMessageSeconds = 4;
    /// How long a message stays while others wait behind it.
    static constexpr double kHurriedSeconds = 2;
    /// A plain message that has waited this long is old news, and is left to the journal.
    static constexpr double kStaleSeconds = 7;
    static constexpr double kReplySeconds = 1.8;
    static constexpr double kCaptionSeconds = 3.2;

    /// Call it after every step and every command.
    void hear(const Percept& seen);
    void announce(std::string_view words, Urgency urgency, EventKind cause = EventKind::Count);
    /// Each answers a press at once, while the messages wait.
    void acknowledge(std::string_view words);
    void refuse(std::string_view reason);

    /// A dialogue hides the messages, so they wait for it to close.
    void pass(double seconds, bool talking);

    [[nodiscard]] const Message* message() const { return queue_.empty() ? nullptr : &queue_.front(); }
    [[nodiscard]] const Message* reply() const { return reply_.words.empty() ? nullptr : &reply_; }
    /// What is being heard, oldest first.
    [[nodiscard]] std::vector<Caption> captions(const Percept& seen) const;

  private:
    struct Heard {
        Caption caption;
        double seconds_left = kCaptionSeconds;
    };

    void drop_outdated_by(EventKind news);
    void age_messages(double seconds);
    void caption(const Caption& caption);

    std::vector<Message> queue_;  ///< The first is showing.
    Message reply_;
    std::vector<Heard> heard_;
    int serial_ = 0;
};

}  // namespace firelight::screens
