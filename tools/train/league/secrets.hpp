#pragma once

#include <array>

#include "candles/records/bot_game.hpp"

// What the critic is told and the policy never is: where the kid really is, who plays it, and its plan.
namespace train {

inline constexpr int kSecrets = 46;

/// Each from -2 to 2.
using Secrets = std::array<float, kSecrets>;

/// `limit` is that of the game's config.
[[nodiscard]] Secrets secrets_of(const candles::BotGame& game, candles::Ticks limit);

/// The monster's walk in metres, or `kUnreachable`.
[[nodiscard]] double walk_to_kid(const candles::BotGame& game);

}  // namespace train
