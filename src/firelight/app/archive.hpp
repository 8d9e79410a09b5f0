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

    [[nodiscard]] std::optional<Run> stored_run() const;
    void keep(const Run& run);
    void forget_run() { runs_.erase(); }

    [[nodiscard]] const Profile& profile() const { return profile_; }
    void keep(Profile profile);

    /// Why the run is not being saved, if it is not.
    [[nodiscard]] std::optional<screens::Notice> trouble() const;
    /// What is wrong with storage now, and what was found damaged on opening it.
    [[nodiscard]] std::vector<screens::Notice> notices() const;
    /// The player has been told of the damage.
    void dismiss_damage() { damage_told_ = true; }

  private:
    engine::Vault runs_;
    engine::Vault profiles_;
    Profile profile_;
    bool damage_told_ = false;
};

}  // namespace firelight
