#pragma once

#include <string>
#include <string_view>

#include "engine/ui/crier.hpp"
#include "firelight/rules/memory.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/screens/ear/signs.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight::screens {

/// Tells a screen reader what the picture, the messages and the HUD tell the eye (docs/by-ear.md).
/// It speaks whatever the settings, since nobody else can hear it.
class Herald {
  public:
    /// Call it after every step and every command. `hint` is the one on the screen.
    void hear(const Percept& seen, const Memory& memory, const Tuning& tuning, std::string_view hint = {});
    /// Lets time go by, and tells of a screen that has come up.
    void pass(double seconds, const Showing& showing, const Percept& seen, const Memory& memory,
              const Tuning& tuning, bool by_ear);
    /// For another run, of which nothing is known yet.
    void begin();

    /// Each answers a press at once. In a dialogue, a look around goes over that again.
    void answer(std::string_view words);
    void look_around(const Percept& seen, const Memory& memory, const Tuning& tuning);
    void take_stock(const Percept& seen);
    void interrupt() { crier_.interrupt(); }

    void mention(std::string_view news) { crier_.say(news, engine::ui::Voice::News); }

    [[nodiscard]] engine::ui::Node regions() const { return crier_.regions(); }

  private:
    /// Besides the signs. Later news of a topic replaces what still waits.
    enum class Topic : std::uint8_t { Howls = static_cast<int>(Sign::Count), Logs, Goblins, Ways, Hint };

    void tell_events(const Percept& seen);
    void tell_signs(const Percept& seen);
    /// Says it if it differs from what was `known`.
    void tell_change(std::string& known, std::string words, Topic topic);
    void say(std::string_view words, engine::ui::Voice voice, int topic = engine::ui::Crier::kNoTopic);
    void arrive(const Percept& seen, const Memory& memory, const Tuning& tuning, bool by_ear);

    engine::ui::Crier crier_;
    std::string warning_;  ///< Those of one step make one line, so that none cuts another short.
    Signs signs_;
    Ticks trees_seen_at_ = 0;
    std::string goblins_;
    std::string ways_;
    std::string hints_;  ///< All that this run has been given, since one is not worth hearing twice.
    std::string dialogue_;
    Screen screen_ = Screen::Count;  ///< That was last told of; none while a page covers it.
    double screen_seconds_ = 0;
};

}  // namespace firelight::screens
