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
};

}  // namespace engine
