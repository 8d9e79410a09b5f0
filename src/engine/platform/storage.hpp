#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace engine {

enum class StorageStatus : std::uint8_t { Ok, Blocked, Full };

struct Stored {
    StorageStatus status = StorageStatus::Ok;
    std::optional<std::string> text{};  // absent when the key is, or when storage is blocked
};

// Text by key, kept between visits. A write that fails leaves the old text as it was.
class Storage {
  public:
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    [[nodiscard]] virtual Stored read(std::string_view key) const = 0;
    [[nodiscard]] virtual StorageStatus write(std::string_view key, std::string_view text) = 0;
    virtual StorageStatus remove(std::string_view key) = 0;

    // Gives the page a text that must not be written, so that it can still be exported during this visit.
    virtual void hold(std::string_view /*key*/, std::string_view /*text*/) {}
    // The same for one that could not be written, which also goes to a second place. A later visit usually
    // finds it there, unless the key's own text has changed since. Without a text, it clears the place.
    virtual void shelter(std::string_view key, std::optional<std::string_view> text) = 0;
    [[nodiscard]] virtual std::optional<std::string> sheltered(std::string_view key) const = 0;
};

}  // namespace engine
