#pragma once

#include <deque>
#include <optional>
#include <string>

#include "afterglass/records/record.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/shelf.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/vault.hpp"

namespace afterglass {

/// What the device stores: three slots (A-SAVE-1) and the preferences (A-SET-1). Whatever storage refuses
/// lasts in memory for the visit.
class Archive {
  public:
    explicit Archive(engine::Host& host);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;

    [[nodiscard]] const screens::Preferences& preferences() const { return preferences_; }
    void keep(const screens::Preferences& preferences);
    /// Takes up what the player has chosen for the whole site.
    void follow_site();

    /// A slot's save, if it has one.
    [[nodiscard]] const std::optional<std::string>& text(int slot) const {
        return drawer(slot).vault.contents();
    }
    [[nodiscard]] const screens::Slot& shown(int slot) const { return drawer(slot).shown; }
    /// With that slot, or else with another that found no room.
    [[nodiscard]] screens::SavingTrouble trouble(int slot) const;

    enum class Among : std::uint8_t { All, NotDaily };
    [[nodiscard]] std::optional<int> latest(Among among = Among::All) const;
    [[nodiscard]] std::optional<int> first_free() const;
    [[nodiscard]] std::optional<int> seeded_with(std::uint64_t seed) const;

    /// A bare save resumes the same, but has no log and no recording.
    enum class Kept : std::uint8_t { Whole, Bare, InMemory };
    Kept keep(int slot, const Record& record);
    /// Whatever storage has refused is tried again: as time goes by, or now. Answers whether anything was.
    bool pass(double seconds);
    void retry();
    void erase(int slot);

    /// For a file that is written now.
    [[nodiscard]] Stamp stamp() const;

  private:
    struct Drawer {
        Drawer(engine::Storage& storage, int slot);
        void describe(const Record& record, const Stamp& stamp);

        // The vault's validator fills these as it opens, so they come first.
        screens::Slot shown;
        std::uint64_t seed = 0;
        engine::Vault vault;
    };

    [[nodiscard]] const Drawer& drawer(int slot) const { return drawers_.at(static_cast<std::size_t>(slot)); }
    [[nodiscard]] Drawer& drawer(int slot) { return drawers_.at(static_cast<std::size_t>(slot)); }

    engine::Host& host_;
    std::deque<Drawer> drawers_;
    engine::Vault preferences_vault_;
    screens::Preferences preferences_;
    /// Motion is the site's setting. An older file may hold a choice, which stands in while the site has
    /// none.
    screens::Motion own_motion_{};
};

}  // namespace afterglass
