#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "firelight/records/replay.hpp"
#include "firelight/rules/memory.hpp"

namespace firelight {

/// Older entries give way. A busy night has about 600.
inline constexpr std::size_t kMostJournalEntries = 4000;

/// A run as it is stored: enough to go on without replaying, and still to have a replay at the end.
struct Save {
    std::int64_t began_at = 0;  ///< Unix milliseconds.
    State state;
    Replay replay;
    std::vector<JournalEntry> journal;
    bool operator==(const Save&) const = default;
};

/// A run being played. It passes steps and commands to the rules, and writes down all that happens.
class Run {
  public:
    explicit Run(const Setup& setup, std::int64_t began_at = 0, const Tuning& tuning = {});
    explicit Run(Save save);

    void step();
    Refusal send(Command command);

    /// For playtests: lays a JSON merge patch over the state, spelled as in a save, such as
    /// `{"stores":{"pile":20}}`. A patch that breaks a range changes nothing. The run is staged from then on.
    [[nodiscard]] std::optional<core::Error> stage(std::string_view patch);

    /// Its events are those of the latest step or command.
    [[nodiscard]] Percept perceive() const;
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Memory& memory() const { return memory_; }
    /// Every event of this night or this day, oldest first.
    [[nodiscard]] const std::vector<JournalEntry>& journal() const { return save_.journal; }

    [[nodiscard]] const Setup& setup() const { return save_.replay.setup; }
    [[nodiscard]] const Tuning& tuning() const { return save_.replay.tuning; }
    [[nodiscard]] Ticks tick() const { return save_.state.tick; }
    /// By death, by the fifth dawn or by choice.
    [[nodiscard]] bool over() const { return save_.state.over(); }
    /// It is over, or stands at a dawn until the player chooses.
    [[nodiscard]] bool halted() const { return save_.state.halted(); }
    [[nodiscard]] bool staged() const { return save_.replay.staged; }
    /// P-BOARD-3: whether it may touch a board, tally, record or achievement. A staged run does not, nor a
    /// playtest, nor a bot's, nor one in which a silly extra has been used.
    [[nodiscard]] bool counts() const;
    void hand_to_bot() { save_.replay.by_bot = true; }
    void note_speed(int percent) { core::note_speed(save_.replay.slowed, percent); }
    [[nodiscard]] const std::optional<core::Slowed>& slowed() const { return save_.replay.slowed; }
    [[nodiscard]] const Achievements& earned() const { return save_.state.earned; }
    /// Tells this run from any other, one with the same seed included.
    [[nodiscard]] std::uint64_t id() const;
    [[nodiscard]] Verdict verdict() const { return verdict_of(save_.state); }

    [[nodiscard]] Save save() const;
    [[nodiscard]] Replay replay() const;

  private:
    void note_events();
    void thin_snapshots();
    void take_snapshot();

    Save save_;
    Events events_;
    Memory memory_;
};

}  // namespace firelight
