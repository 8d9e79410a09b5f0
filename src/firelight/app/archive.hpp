#pragma once

#include <optional>
#include <vector>

#include "engine/platform/vault.hpp"
#include "firelight/records/profile.hpp"
#include "firelight/screens/showing.hpp"

namespace firelight {

/// What is kept between visits: the run in hand and the profile. Whatever storage does, play goes on.
class Archive {
  public:
    explicit Archive(engine::Storage& storage);

    /// The run that was found on opening. It is handed over once.
    [[nodiscard]] std::optional<Run> take_stored_run();
    void keep(const Run& run);
    void forget_run();

    [[nodiscard]] const Profile& profile() const { return profile_; }
    void keep(Profile profile);

    /// Whatever storage has refused is tried again: as time goes by, or now.
    void pass(double seconds);
    void retry();

    /// For the lab and playtests: nothing is stored until `unseal`, which also undoes changes to the profile.
    void seal();
    void unseal();
    /// It is not sealed, and what is stored is not a newer version's.
    [[nodiscard]] bool keeping() const;

    /// Why the run is not being saved, if it is not.
    [[nodiscard]] std::optional<screens::Notice> trouble() const;
    /// What is wrong with storage now, and what was found damaged on opening it.
    [[nodiscard]] std::vector<screens::Notice> notices() const;
    /// The player has been told of the damage.
    void dismiss_damage() { damage_told_ = true; }

  private:
    // The vaults read their files to judge them, and leave the first good one of each here.
    std::optional<Save> stored_run_;
    std::optional<Profile> stored_profile_;
    engine::Vault runs_;
    engine::Vault profiles_;
    Profile profile_;
    std::optional<Profile> sealed_;  ///< The profile as it is stored, while nothing may be.
    bool damage_told_ = false;
};

}  // namespace firelight
