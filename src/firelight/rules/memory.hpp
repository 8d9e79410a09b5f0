#pragma once

#include <optional>

#include "firelight/rules/events.hpp"

namespace firelight {

/// An event, and when it came.
struct JournalEntry {
    Event event;
    Ticks tick = 0;  ///< As `Percept::tick`: it runs on through dialogues.
    Ticks time = 0;  ///< As `Percept::time`: it stops in them.
    bool operator==(const JournalEntry&) const = default;
};

/// The latest event of each kind, so that a picture can ask "how long since the door opened?".
class Memory {
  public:
    void note(const JournalEntry& entry) { latest_[entry.event.kind] = entry; }

    [[nodiscard]] const std::optional<JournalEntry>& last(EventKind kind) const { return latest_[kind]; }

    /// Seconds from the latest such event to `tick`, which may hold a fraction; very many if there was none.
    [[nodiscard]] double seconds_since(EventKind kind, double tick) const {
        constexpr double kNever = 1e6;
        const auto& entry = latest_[kind];
        return entry ? (tick - entry->tick) / core::kTicksPerSecond : kNever;
    }

    bool operator==(const Memory&) const = default;

  private:
    PerEnum<EventKind, std::optional<JournalEntry>> latest_;
};

}  // namespace firelight
