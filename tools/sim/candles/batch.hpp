#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "candles/records/bot_game.hpp"
#include "candles/records/config.hpp"
#include "candles/trials/drills/openings.hpp"
#include "candles/venue.hpp"
#include "tool.hpp"

namespace sim::dollhouse {

enum class MixName : std::uint8_t { Plain, League, Data, Count };

inline constexpr int kMostGames = 100'000'000;
inline constexpr int kMostHouses = 1000;

/// The games that a command plays, as its options give them.
class Batch {
  public:
    Batch(MixName mix, int runs) : mix_name_(mix), runs_(runs) {}

    void declare(Flags& flags);
    /// For a command that begins its games by `begin`.
    void declare_drill(Flags& flags);
    /// Settles the options, once they are read.
    [[nodiscard]] Failure prepare(std::uint64_t seed);
    /// All that fixes its games.
    void fields(core::Fields& f);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] int runs() const { return runs_; }
    [[nodiscard]] int houses() const { return std::max(mix_.houses, 1); }
    [[nodiscard]] const std::string& venue_name() const { return venue_name_; }
    [[nodiscard]] std::string house_name(int house) const;
    /// As in "2000 league games of batch 1 in our house".
    [[nodiscard]] std::string title(std::int64_t runs) const;
    [[nodiscard]] Object json() const;

    /// Each game is played once by each persona that was named, or else once by whichever the mix draws.
    [[nodiscard]] int trials() const { return std::max(static_cast<int>(personas_.size()), 1); }
    [[nodiscard]] std::string_view trial_name(int trial) const;
    [[nodiscard]] candles::Config config(std::int64_t game, int trial = 0) const;
    [[nodiscard]] std::optional<candles::trials::GameDrill> drill() const { return drill_; }
    /// The atlas must outlast the game.
    [[nodiscard]] candles::BotGame begin(std::int64_t game, const candles::Atlas& atlas) const;

    // Any thread may call these, once the batch is prepared.
    [[nodiscard]] const candles::House& house(int house);
    [[nodiscard]] std::shared_ptr<const candles::Atlas> atlas(std::int64_t game);
    [[nodiscard]] const Venue& venue() const { return venue_; }

  private:
    struct Plot {
        std::once_flag built;
        std::unique_ptr<candles::House> house;
        std::shared_ptr<const candles::Atlas> atlas;
    };

    /// What an option changes in the chosen mix.
    struct Changes {
        std::vector<candles::bots::Style> styles;
        std::optional<core::Span> skill;
        std::optional<double> chaos, keyboard, curious, varied, mid_game, limit;
        std::optional<candles::Start> start;
    };

    MixName mix_name_;
    int runs_;
    std::string name_;
    std::vector<candles::minds::Persona> personas_;
    Venue venue_;
    int houses_ = 0;
    Changes changes_;
    std::optional<candles::trials::GameDrill> drill_;

    candles::Mix mix_;
    std::string venue_name_;
    std::uint64_t weights_ = 0;
    std::vector<Plot> plots_;
};

}  // namespace sim::dollhouse
