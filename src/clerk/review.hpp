#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clerk/keys.hpp"
#include "core/fields.hpp"

// What a merge would do, for the player to see, and the writes that would do it. It holds no words.
namespace clerk {

enum class Side : std::uint8_t { Here, Offer, Count };

/// The player's answers. Whatever they leave open gets the default.
struct Picks {
    enum class Settings : std::uint8_t { Default, Here, Offer, Count };
    Settings settings = Settings::Default;
    std::vector<std::uint64_t> kept{};  ///< The ids of entries, on shelves that have too little room.
    bool calm = false;                  ///< The device asks for reduced motion.
};

/// One kind of thing that is joined or summed.
struct Sum {
    enum class Of : std::uint8_t { Scores, Achievements, Records, Nights, Games, BestTimes, Count };
    Game game{};
    Of of{};
    int offered = 0;
    int gained = 0;  ///< New here, or better than what is here.
};

/// A run, a game, a keep or a replay, as far as it has come.
struct Entry {
    enum class Fate : std::uint8_t {
        Stays,      ///< It is here, and remains.
        Comes,      ///< It is offered, and is taken.
        Known,      ///< It is offered, but the same or a later copy is here.
        Overtaken,  ///< It is here, and a later copy takes its place.
        Dropped,    ///< There is no room for it.
        Count
    };
    std::uint64_t id = 0;
    Side side{};
    Fate fate{};
    std::string mode{};  ///< The difficulty, the persona, or the date of a today's keep.
    int chapter = 0;     ///< The night, or the season.
    int day = 0;
    int score = 0;  ///< Points, candles out, or the living.
    int seconds = 0;
    bool over = false;
};

/// The places that a game has for one kind of entry.
struct Shelf {
    enum class Of : std::uint8_t { Run, Replay, Keep, Count };
    Game game{};
    Of of{};
    int room = 0;
    bool crowded = false;  ///< The player may choose among those that stay, come or are dropped.
    std::vector<Entry> entries{};
};

/// A stored text that takes no part.
struct Unread {
    enum class Why : std::uint8_t { Damaged, Newer, Count };
    Game game{};
    Side side{};
    Why why{};
    bool operator==(const Unread&) const = default;
};

struct Write {
    std::string key;
    std::string text{};   ///< Empty to remove it.
    bool spared = false;  ///< It should have a spare copy, if there is room.
};

struct Review {
    std::vector<Sum> sums{};
    std::vector<Shelf> shelves{};
    std::vector<Unread> unread{};
    bool settings_differ = false;
    Side settings = Side::Here;
    std::vector<Write> writes{};
};

void fields(core::Fields& f, Picks& picks);
void fields(core::Fields& f, Review& review);

}  // namespace clerk
