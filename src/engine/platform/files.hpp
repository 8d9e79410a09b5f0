#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/storage.hpp"

namespace engine {

// Files that come from the player, go to the player, or are too large for `Storage`.
class Files {
  public:
    Files() = default;
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;
    virtual ~Files() = default;

    // Asks the player for a file, which comes to Game::open_file. Browsers grant this, and a download, only
    // from inside Game::press or Game::key.
    virtual void pick() = 0;
    virtual void download(std::string_view name, std::string_view text) = 0;

    // Keeps a text between visits. The writing goes on in the background; if it fails, the text still lasts
    // for this visit.
    virtual void keep(std::string_view key, std::string_view text) = 0;
    // What earlier visits kept is found a moment after the page opens.
    [[nodiscard]] virtual std::optional<std::string> kept(std::string_view key) const = 0;
    // How the latest reading or writing went.
    [[nodiscard]] virtual StorageStatus status() const = 0;
};

}  // namespace engine
