#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/ui/deck.hpp"
#include "firelight/rules/commands.hpp"
#include "firelight/rules/standings.hpp"

// What the viewer and the page of replays are made from.
namespace firelight::screens {

// A replay's name is one of these, or that of a bot's record: "hard", "hard-noAxe-oneTrap".
inline constexpr std::string_view kRunInHand = "run";
inline constexpr std::string_view kLastRun = "last";
[[nodiscard]] std::string record_name(Difficulty difficulty, const Challenges& challenges);

/// Whose run it is and how it came out.
struct Billing {
    enum class Player : std::uint8_t { You, Bot, Someone, Count };

    Player player = Player::You;
    Difficulty difficulty{};
    Challenges challenges;
    int night = 1;
    bool at_dawn = false;
    std::optional<Death> death;
    int score = 0;
    std::optional<core::Slowed> slowed{};
};

/// A moment of a replay that is worth going to.
struct Mark {
    enum class Kind : std::uint8_t {
        Night,
        Caller,
        Impostor,
        Window,
        Hatch,
        CloseCall,
        Drift,
        Death,
        Ending,
        Count
    };

    Kind kind{};
    int frame = 0;  ///< A little before it happens.
    int night = 0;  ///< Only of a night's own mark.
    std::string words;
    bool operator==(const Mark&) const = default;
};

struct ViewerShown : engine::ui::Deck {
    Billing billing{};
    std::span<const Mark> marks{};
    const Mark* mark = nullptr;  ///< The one that has just been passed.
    int drifts = 0;
    bool sound = true;
    std::span<const Command> chosen{};  ///< What the player is about to choose, or has just done.
};

struct ReplaysShown {
    std::optional<ViewerShown> viewer;
    std::string_view complaint;  ///< Why something cannot be watched. It stands alone, like a page.
    std::string_view exported;   ///< The name of the file that has just gone to the player.

    // Filled only while the page of replays is up.
    std::optional<Billing> last_run;
    std::string trouble;  ///< With the keeping of it.
    PerEnum<Difficulty, Record> plain_records;
    PerEnum<Difficulty, PerEnum<Challenge, Record>> records;

    bool chosen_has_record = false;  ///< A bot has finished the run that the new-run page would begin.
};

}  // namespace firelight::screens
