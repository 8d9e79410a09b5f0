#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "afterglass/rules/history.hpp"

namespace afterglass::screens {

inline constexpr int kSlots = 3;

/// Why the keep that is being played is in memory only (A-SAVE-3).
enum class SavingTrouble : std::uint8_t { None, Blocked, Full, Newer, Invalid, Count };

struct Slot {
    /// What opening it met.
    enum class Flaw : std::uint8_t { None, Recovered, Damaged, Newer, Count };

    std::optional<SlotSummary> keep{};
    Flaw flaw = Flaw::None;

    [[nodiscard]] bool is_free() const { return !keep && flaw != Flaw::Newer; }
};

/// The saves on this device (A-SAVE-1), and what the device can do with a file.
struct Shelf {
    std::array<Slot, kSlots> slots{};
    int current = 0;  ///< Being played. Its summary may be a few seconds old.
    SavingTrouble trouble = SavingTrouble::None;
    std::string today{};  ///< The local date, as YYYY-MM-DD.
    double now = 0;       ///< Unix milliseconds.

    bool copies = false;
    bool shares_text = false;
    bool shares_image = false;
    bool mails = false;
};

}  // namespace afterglass::screens
