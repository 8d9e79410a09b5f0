#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "candles/bots/kid_kind.hpp"
#include "candles/minds/persona.hpp"
#include "candles/records/start.hpp"

namespace candles {

/// C-GAME-8.
inline constexpr Ticks kBotGameLimit = to_ticks(300);

/// C-GAME-7: all that a bot game follows from, given the tuning and the nightmare's weights.
struct Config {
    std::uint64_t key = 0;
    std::string house{};  ///< The key of a generated house. Ours has none.
    minds::Persona persona = minds::Persona::Nightmare;
    bots::KidKind kid{};
    Start start = Start::Fresh;
    Ticks limit = kBotGameLimit;  ///< From its start.
    bool operator==(const Config&) const = default;
};

/// How the games of a batch are drawn. A share is from 0 to 1.
struct Mix {
    std::string house{};
    int houses = 0;  ///< If any, game N is played in the house with the key `house`-(N mod this).

    minds::Persona persona = minds::Persona::Nightmare;
    double trait_personas = 0;  ///< The share in which one of the five plays instead.

    core::PerEnum<bots::Style, double> styles{{1, 1, 1, 1, 1}};  ///< Weights.
    core::Span skill{1, 1};
    double chaos = 0;
    double keyboard = 0;
    double curious = 0;
    double varied = 0;

    double mid_game = 0;
    std::optional<Start> start{};  ///< Of every mid-game start, instead of C-START-1's shares.
    Ticks limit = kBotGameLimit;
};

/// C-NIGHT-8.
[[nodiscard]] Mix league_mix();

/// G-DATA-3: what `sim candles gen` plays unless told otherwise, and so what `?watch=` shows.
[[nodiscard]] Mix data_mix();

/// Each thing that the mix leaves to chance has a stream of its own, so to change one changes no other.
[[nodiscard]] Config draw_config(const Mix& mix, std::uint64_t key, std::uint64_t index = 0);

/// G-DATA-1.
[[nodiscard]] Config batch_config(std::string_view batch, std::uint64_t index, const Mix& mix);

/// The house of `Config::house`.
[[nodiscard]] House house_of(std::string_view key);

/// The hash of the nightmare's weights in this build.
[[nodiscard]] std::uint64_t our_weights();

}  // namespace candles
