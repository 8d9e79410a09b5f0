#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "candles/minds/errand.hpp"
#include "candles/minds/moods.hpp"
#include "candles/minds/persona.hpp"
#include "candles/rules/percept.hpp"
#include "candles/screens/dreams.hpp"
#include "core/slowed.hpp"
#include "engine/ui/deck.hpp"

// What the screens are given to show.
namespace candles::screens {

using minds::Persona;

/// C-VIEW-8. `End` begins on the tick that ends the game, and its words come a little later.
enum class Screen : std::uint8_t { Title, Opening, Play, End, Watch, Count };

/// Shown in place of the screen's own controls.
enum class Page : std::uint8_t {
    None,
    Pause,
    Monsters,
    House,
    Help,
    Settings,
    Times,
    Loading,
    Failure,
    Lab,
    Count
};

enum class Switch : std::uint8_t { Sound, Music, Captions, Hints, Shaking, Flashes, Count };
using Switches = core::PerEnum<Switch, bool>;

// C-VIEW-8: seconds from the game's end.
inline constexpr double kRetryAfter = 1.2;
inline constexpr double kCatchLasts = 1.4;
inline constexpr double kWinLasts = 2.6;

/// In letters as a browser counts them.
inline constexpr int kLongestTypedKey = 40;

struct SlowedTime {
    Ticks ticks = 0;
    core::Slowed slowed{};
};

/// How the player has fared against one monster.
struct Standing {
    int played = 0;
    int won = 0;
    int most_candles = 0;
    std::optional<Ticks> best{};  ///< In the chosen house, at full speed.
    std::optional<SlowedTime> best_slowed{};
};

struct Caption {
    std::string_view words;
    std::optional<Vec2> from{};
    bool urgent = false;
};

enum class Merit : std::uint8_t { None, Uncounted, FirstWin, BestTime, BestSlowedTime, Dreamt, Count };

struct Happening {
    Ticks tick = 0;
    EventKind kind{};
};

/// C-DEV-4: both sides, as only a replay or a developer's link shows them.
struct Dossier {
    std::string kid;
    Persona persona{};
    minds::Mode mode{};
    minds::Moods moods{};
    Ticks tick = 0;
    std::span<const Happening> recent{};
    std::uint64_t hash = 0;  ///< The final one in a replay.
};

struct Deck : engine::ui::Deck {
    std::span<const Happening> happenings{};
    Ticks length = 0;  ///< Of the game.
    bool reveals = false;
    int drifts = 0;
};

struct Shown {
    Screen screen = Screen::Title;
    Page page = Page::None;
    double seconds = 0;  ///< On this screen.
    const Percept& seen;
    const House& house;
    Ticks ticks = 0;

    Persona persona{};  ///< As chosen for the next game.
    std::string_view house_key{};
    std::string_view typed_key{};
    core::PerEnum<Persona, Standing> standings{};
    Persona played{};  ///< Of the game in hand.
    Merit merit = Merit::None;
    std::optional<core::Slowed> slowed{};  ///< Of the game in hand, or the replay.
    bool has_last_game = false;

    Switches switches{};
    std::optional<bool> fullscreen{};
    bool touch = false;
    std::vector<Caption> captions{};
    std::string_view trouble{};  ///< With storage.
    bool saving = true;
    std::string_view complaint{};  ///< It covers all else until it is dismissed.
    std::string version{};

    std::optional<bool> frozen{};  ///< Set in a game that can be stepped.
    std::optional<Dossier> dossier{};
    std::optional<Deck> deck{};

    bool dreams_next = false;  ///< GameNet was the last to be chosen.
    bool developer = false;
    Loading loading{};
    std::optional<Dream> dream{};  ///< Set in a game of GameNet.
    std::optional<Lab> lab{};
};

}  // namespace candles::screens
