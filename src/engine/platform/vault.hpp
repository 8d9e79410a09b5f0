#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/storage.hpp"

namespace engine {

// One stored file, such as a save or a profile, that survives whatever storage does to it.
// It lies under `name`, with a spare copy under `name.spare`; a damaged copy moves to `name.damaged.N`.
// Whatever goes wrong, contents() gives the latest text, so the game plays on from memory.
class Vault {
  public:
    enum class Verdict : std::uint8_t { Good, Damaged, Newer };
    using Validator = std::function<Verdict(std::string_view text)>;

    // What opening the vault met. Worth telling the player once.
    enum class Damage : std::uint8_t {
        None,
        Recovered,  // the file was damaged, and its spare copy stands in
        Lost,       // no copy could be read
    };

    // Why the latest contents are in memory only. Worth showing for as long as it lasts.
    enum class Trouble : std::uint8_t {
        None,
        Blocked,  // the browser allows no storage
        Full,
        Newer,    // a newer version of the game wrote the file, and it is left untouched
        Invalid,  // the validator refused the text given to save()
    };

    // Reads the file at once. The storage must outlive the vault.
    Vault(Storage& storage, std::string_view name, Validator validator);

    [[nodiscard]] const std::optional<std::string>& contents() const { return contents_; }
    [[nodiscard]] Damage damage() const { return damage_; }
    [[nodiscard]] Trouble trouble() const { return trouble_; }

    // Answers whether the text reached storage. If not, the last good save is still there.
    bool save(std::string text);
    // For a caller that can judge the text more cheaply than the validator, which has to read it.
    bool save(std::string text, Verdict verdict);
    // Frees the spare copy's room, unless it is the only good one.
    void give_up_spare();
    // Forgets the file and its spare copy, as when a run ends.
    void erase();

  private:
    struct Copy {
        std::string key;
        std::optional<std::string> damaged{};  // text that must be set aside before the key is reused
    };

    void open();
    StorageStatus set_aside(Copy& copy);
    StorageStatus overwrite(Copy& copy, std::string_view text);
    [[nodiscard]] std::string place_for(std::string_view damaged) const;

    Storage& storage_;
    Validator validator_;
    std::array<Copy, 2> copies_;  // in the order they are trusted
    std::optional<std::string> contents_;
    Damage damage_ = Damage::None;
    Trouble trouble_ = Trouble::None;
    bool read_only_ = false;
};

}  // namespace engine
