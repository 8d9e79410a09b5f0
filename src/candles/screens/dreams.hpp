#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "candles/minds/errand.hpp"
#include "candles/minds/moods.hpp"
#include "candles/rules/clock.hpp"

// What the screens are given to show of GameNet.
namespace candles::screens {

/// G-WEB-5.
struct Loading {
    enum class Stage : std::uint8_t { Downloading, Building, WarmingUp, Count };

    Stage stage = Stage::Downloading;
    int bytes = 0;
    int total_bytes = 0;       ///< 0 until it is known.
    std::string_view cause{};  ///< Of a failure.
    bool mid_game = false;
};

struct Rates {
    double milliseconds = 0;  ///< For a step, in the worker.
    double slowest = 0;
    double steps = 0;  ///< A second.
    double frames = 0;
    double share = 1;  ///< G-WEB-2: of real time.
};

/// Where the dream has parted from the rules.
enum class Slip : std::uint8_t {
    None,
    FalseCatch,
    MissedCatch,
    Win,
    Candle,
    Door,
    Wardrobe,
    Toy,
    Hand,
    Light,
    KidsWay,
    MonstersWay,
    Action,
    Sight,
    Count
};

/// How the ghosts stand.
struct Haunt {
    double kid_apart = 0;
    double monster_apart = 0;
    int slips = 0;
    Slip slip = Slip::None;  ///< The latest.
    Ticks slipped_at = 0;
};

/// A drill, or a moment of the exam.
struct Trial {
    bool marked = false;  ///< It is a moment.
    std::string_view name{};
    std::uint64_t key = 0;
    bool done = false;
    bool passed = false;
    std::string_view sentence{};  ///< A moment's verdict, or what a drill practises.
};

inline constexpr int kKindsOfRefusal = 5;

/// A game that GameNet plays.
struct Dream {
    std::string_view model{};  ///< Empty for the shipped one.
    bool raw = false;
    bool debug = false;
    Rates rates{};
    std::array<std::int64_t, kKindsOfRefusal> refusals{};  ///< By `gamenet::Refusal`.
    minds::Mode mode{};
    minds::Moods moods{};
    std::optional<Haunt> ghost{};
    std::optional<Trial> trial{};
};

// The lab's two shelves beside the exam's categories.
inline constexpr std::string_view kDrillShelf = "drills";
inline constexpr std::string_view kFailedShelf = "failed";

struct Shelf {
    std::string_view name{};
    int moments = 0;
    int marked = 0;
    int failed = 0;
};

struct Lab {
    struct Entry {
        std::string_view name{};
        std::string_view sentence{};
        bool failed = false;
    };

    bool raw = false;
    bool sitting = false;
    Shelf all{};
    std::vector<Shelf> categories{};
    std::string_view shelf{};  ///< The open one.
    std::vector<Entry> entries{};
};

}  // namespace candles::screens
