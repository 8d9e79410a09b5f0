#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/calendar.hpp"
#include "engine/platform/access.hpp"
#include "engine/platform/boards.hpp"
#include "engine/platform/files.hpp"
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
    [[nodiscard]] virtual Files& files() = 0;
    [[nodiscard]] virtual Boards& boards() = 0;
    // A switch that all the games share, such as "sound". Absent until one of them has set it.
    [[nodiscard]] virtual std::optional<bool> shared_switch(std::string_view name) const = 0;
    // Nothing takes it back to its default.
    virtual void share_switch(std::string_view name, std::optional<bool> on) = 0;
    [[nodiscard]] virtual std::int64_t unix_milliseconds() const = 0;
    // Local time less UTC: 60 in a Paris winter.
    [[nodiscard]] virtual int utc_offset_minutes() const = 0;
    // By the player's own clock, as YYYY-MM-DD.
    [[nodiscard]] std::string today() const {
        constexpr std::int64_t kMinute = 60'000;
        return core::date_at(unix_milliseconds() + (utc_offset_minutes() * kMinute));
    }
    [[nodiscard]] virtual std::uint64_t random_seed() = 0;
    // Hands messages to the synthesiser, which alone knows what the numbers mean.
    virtual void post_sound(std::span<const float> messages) = 0;

    // The annex is the part of the game that is fetched once the page is up.
    [[nodiscard]] virtual bool annex_ready() const = 0;
    // The game cannot go on without it: the page covers the game, and runs no frame until it has come.
    virtual void await_annex() = 0;

    [[nodiscard]] virtual Fullscreen fullscreen() const = 0;
    // Browsers grant this only from inside Game::press or Game::key.
    virtual void toggle_fullscreen() = 0;

    [[nodiscard]] virtual std::string version() const = 0;  // as shown: "v0.123"
    // Follows the player's latest input, so it can change during a run.
    [[nodiscard]] virtual bool touch() const = 0;
    [[nodiscard]] virtual Access access() const = 0;
    // As chosen in the site's menu, or else on the device.
    [[nodiscard]] virtual bool prefers_reduced_motion() const = 0;
    // Whether the address carries `?name`.
    [[nodiscard]] virtual bool has_flag(std::string_view name) const = 0;
    // The value of `?name=value`, which is empty for a bare `?name`.
    [[nodiscard]] virtual std::optional<std::string> option(std::string_view name) const = 0;
    // Rewrites that one option of the address, or removes it, without loading the page again.
    virtual void set_option(std::string_view name, std::optional<std::string_view> value) = 0;
};

}  // namespace engine
