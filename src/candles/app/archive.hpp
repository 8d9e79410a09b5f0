#pragma once

#include <optional>

#include "candles/app/profile.hpp"
#include "candles/records/game.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/vault.hpp"

namespace candles {

/// What is kept between visits: the profile and the last game. Whatever storage does, play goes on.
class Archive {
  public:
    explicit Archive(engine::Host& host);

    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] bool on(screens::Switch which) const { return profile_.switches[which]; }
    void toggle(screens::Switch which);
    void choose(minds::Persona persona);

    /// Keeps a finished game's replay and, if it counts, its result.
    screens::Merit enter(const Game& game, bool counts);
    /// As a replay file.
    [[nodiscard]] std::optional<std::string> last_game() const;

    /// What the player should know of storage, if anything.
    [[nodiscard]] std::string_view trouble() const;

  private:
    void save();

    engine::Host& host_;
    engine::Vault vault_;
    Profile profile_;
    bool damage_told_ = false;
};

}  // namespace candles
