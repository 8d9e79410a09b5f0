#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "engine/platform/storage.hpp"

namespace engine {

enum class Fullscreen : std::uint8_t { Unsupported, Off, On };

// What a game may ask of the page it runs in. Native tests use FakeHost.
class Host {
  public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    // This game's own keys: the shell adds the prefix.
    [[nodiscard]] virtual Storage& storage() = 0;
    [[nodiscard]] virtual std::int64_t unix_milliseconds() const = 0;
    [[nodiscard]] virtual std::uint64_t random_seed() = 0;
    // Hands messages to the synthesiser, which alone knows what the numbers mean.
    virtual void post_sound(std::span<const float> messages) = 0;

    [[nodiscard]] virtual Fullscreen fullscreen() const = 0;
    // Browsers grant this only from inside Game::press or Game::key.
    virtual void toggle_fullscreen() = 0;

    [[nodiscard]] virtual std::string version() const = 0;  // as shown: "v0.123"
    // Follows the player's latest input, so it can change during a run.
    [[nodiscard]] virtual bool touch() const = 0;
    [[nodiscard]] virtual bool prefers_reduced_motion() const = 0;
    // Whether the address carries `?name`.
    [[nodiscard]] virtual bool has_flag(std::string_view name) const = 0;
};

}  // namespace engine
