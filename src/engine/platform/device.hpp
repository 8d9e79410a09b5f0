#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/platform/pannable.hpp"
#include "engine/ui/picture.hpp"

namespace engine {

// What a game may ask of the player's device, beyond `Host`. Only a page that asks for it downloads it.
// Browsers grant copying, saving, sharing and mail only from inside a press, a key or a tap.
class Device {
  public:
    Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    virtual ~Device() = default;

    struct Abilities {
        bool vibrates = false;
        bool copies = false;
        bool shares_text = false;
        bool shares_image = false;
        bool mails = false;  // the site was built with an address
        bool operator==(const Abilities&) const = default;
    };
    [[nodiscard]] virtual Abilities abilities() const = 0;

    // Milliseconds of buzz and of rest, in turn. It replaces a pattern that is still running.
    virtual void vibrate(std::span<const std::uint16_t> pattern) = 0;
    // If the browser refuses to copy or to share, the player is handed a file of that name instead.
    virtual void copy(std::string_view name, std::string_view text) = 0;
    virtual void share_text(std::string_view name, std::string_view text) = 0;
    // As a PNG file.
    virtual void share_image(std::string_view name, const ui::Picture& image) = 0;
    virtual void download_image(std::string_view name, const ui::Picture& image) = 0;
    // Opens a letter to the site's address in the player's mail program. Nothing is sent.
    virtual void mail(std::string_view subject, std::string_view body) = 0;

    // Moves what is anchored inside the UI's `view` with the camera, at no cost in the tree: the anchors'
    // (0, 0) is at `origin`, and their unit is `scale` points.
    virtual void anchor_view(ScreenPoint origin, double scale) = 0;
};

}  // namespace engine
