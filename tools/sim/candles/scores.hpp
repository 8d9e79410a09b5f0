#pragma once

#include <vector>

#include "candles/batch.hpp"
#include "candles/records/bot_game.hpp"
#include "core/fields.hpp"

namespace sim::dollhouse {

/// How some games ended. Like every tally, it holds whole numbers.
struct Score {
    std::int64_t runs = 0;
    std::int64_t caught = 0;
    std::int64_t won = 0;
    std::int64_t ticks = 0;
    std::int64_t ticks_to_catch = 0;
    std::int64_t plans = 0;

    void operator+=(const Score& other);
};

void fields(core::Fields& f, Score& score);

/// The ways in which games are sorted.
enum class By : std::uint8_t { Persona, Style, Skill, Start, House, Count };

/// One trial's scores, in all and by each way of sorting.
struct Scores {
    Score all;
    core::PerEnum<By, std::vector<Score>> groups;
    core::PerEnum<candles::Cause, std::int64_t> caught_by;

    explicit Scores(int houses = 1);
    void add(const candles::Config& config, int house, const candles::BotGame& game);
    void operator+=(const Scores& other);
    void fields(core::Fields& f);
};

/// The tables, JSON and CSV of outcomes that `measure`, `coverage` and `gen` share.
[[nodiscard]] Report report_scores(const Batch& batch, const std::vector<Scores>& trials);

inline constexpr core::Range kAnyCount{0, 0x1p53};

}  // namespace sim::dollhouse
