#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "engine/platform/storage.hpp"

namespace engine {

// One stored file, such as a save or a profile, that survives whatever storage does to it.
// It lies under `name`, with a spare copy under `name.spare`; a damaged copy moves to `name.damaged.N`.
// Whatever goes wrong, contents() gives the latest text, so the game plays on from memory.
// What storage refuses waits in its shelter, and is tried again until it is taken.
class Vault {
  public:
    enum class Verdict : std::uint8_t { Good, Damaged, Newer };
    using Validator = std::function<Verdict(std::string_view text)>;
    // A shorter text to load from, for when storage has no room for the whole.
    using Abridger = std::function<std::string()>;

    // What opening the vault met. Worth telling the player once.
    enum class Damage : std::uint8_t {
        None,
        Recovered,  // the file was damaged, and its spare copy stands in
        Lost,       // no copy could be read
    };

    // Why the latest contents are not in storage. Worth showing for as long as it lasts.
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
    // Storage refused the latest contents, and will be asked again.
    [[nodiscard]] bool owed() const { return owed_; }
    // Storage holds only the abridgement of the latest contents.
    [[nodiscard]] bool abridged() const { return owed_ && abridgement_ && trouble_ == Trouble::None; }

    // Answers whether the text reached storage. If not, the last good save is still there.
    // Where there is no room, the spare copy makes way.
    bool save(std::string text);
    // For a caller that can judge the text more cheaply than the validator, which has to read it.
    bool save(std::string text, Verdict verdict, const Abridger& abridge = {});
    // Forgets the file and its spare copy, as when a run ends.
    void erase();

    // Stores whatever storage has refused.
    void retry();
    // Lets time go by, and retries: soon at first, then ever less often. Answers whether it did.
    bool pass(double seconds);

  private:
    struct Copy {
        std::string key;
        std::optional<std::string> damaged{};  // text that must be set aside before the key is reused
    };

    void open();
    void open_shelter();
    bool store(const Abridger& abridge = {});
    StorageStatus write_copies();
    StorageStatus remove_copies();
    bool give_up_spare();
    StorageStatus set_aside(Copy& copy);
    StorageStatus overwrite(Copy& copy, std::string_view text);
    [[nodiscard]] std::string place_for(std::string_view damaged) const;

    Storage& storage_;
    Validator validator_;
    std::array<Copy, 2> copies_;  // in the order they are trusted
    std::optional<std::string> contents_;
    std::optional<std::string> abridgement_;
    Damage damage_ = Damage::None;
    Trouble trouble_ = Trouble::None;
    bool read_only_ = false;
    bool owed_ = false;
    int retries_ = 0;
    double since_tried_ = 0;
};

// What a reader's answer means for the file that it read.
[[nodiscard]] inline Vault::Verdict verdict_on(const core::Error& error) {
    return error.fault == core::Fault::TooNew ? Vault::Verdict::Newer : Vault::Verdict::Damaged;
}

template <class File>
[[nodiscard]] Vault::Verdict verdict_on(const core::Result<File>& read) {
    return read ? Vault::Verdict::Good : verdict_on(read.error());
}

// For a caller that has checked the ranges of what it is about to write.
[[nodiscard]] inline Vault::Verdict good_if(bool fit) {
    return fit ? Vault::Verdict::Good : Vault::Verdict::Damaged;
}

}  // namespace engine
