#pragma once

#include <optional>
#include <utility>

#include "candles/app/profile.hpp"
#include "candles/records/game.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/vault.hpp"

namespace candles {

/// What is kept between visits: the profile, the game in progress and the last one finished. Whatever
/// storage does, play goes on.
class Archive {
  public:
    explicit Archive(engine::Host& host);

    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] bool on(screens::Switch which) const { return profile_.switches[which]; }
    void toggle(screens::Switch which);
    /// Takes up what the player has changed in the site's menu.
    void follow_site();
    void choose(minds::Persona persona);

    /// The game that was found on opening. It is handed over once.
    [[nodiscard]] std::optional<Save> take_stored_game() { return std::exchange(stored_game_, std::nullopt); }
    void keep(Save save);
    void forget_game();

    /// Keeps a finished game's replay and, if it counts, its result. The save of a game that began at a known
    /// time is forgotten, once the result is in storage.
    screens::Merit enter(const Game& game, bool counts, std::optional<std::int64_t> began_at = {});
    /// As a replay file.
    [[nodiscard]] std::optional<std::string> last_game() const;

    /// Whatever storage has refused is tried again: as time goes by, or now.
    void pass(double seconds);
    void retry();

    /// What the player should know of storage, if anything.
    [[nodiscard]] std::string_view trouble() const;
    [[nodiscard]] bool saving() const { return games_.trouble() == engine::Vault::Trouble::None; }
    /// The player has been told of the damage.
    void dismiss_damage() { damage_told_ = true; }

  private:
    void save();
    void forget_entered_game();

    engine::Host& host_;
    std::optional<Save> stored_game_;  ///< The vault's validator fills it, so it comes first.
    engine::Vault games_;
    engine::Vault profiles_;
    Profile profile_;
    bool game_entered_ = false;  ///< The stored game is over, and waits only for the profile to be stored.
    bool damage_told_ = false;
    bool less_motion_ = false;  ///< As the site last had it.
    bool less_flashing_ = false;
};

}  // namespace candles
