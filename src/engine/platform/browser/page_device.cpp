#include "engine/platform/browser/page_device.hpp"

#include <emscripten/em_macros.h>

#include <cstddef>
#include <cstdint>

namespace engine::browser {

// page_device.js forwards these to web/shell/device.ts.
extern "C" {
void device_abilities(bool* five);
void device_vibrate(const std::uint16_t* pattern, std::size_t count);
void device_give_text(bool shared, const char* name, std::size_t name_size, const char* text,
                      std::size_t size);
void device_give_image(bool shared, const char* name, std::size_t name_size, const std::uint8_t* rgba,
                       int width, int height);
void device_mail(const char* subject, std::size_t subject_size, const char* body, std::size_t size);
void device_anchor_view(double x, double y, double scale);
}

namespace {

class PageDevice final : public Device {
  public:
    PageDevice() {
        static_assert(sizeof(Abilities) == 5 * sizeof(bool));
        device_abilities(&abilities_.vibrates);
    }

    [[nodiscard]] Abilities abilities() const override { return abilities_; }

    void vibrate(std::span<const std::uint16_t> pattern) override {
        device_vibrate(pattern.data(), pattern.size());
    }
    void copy(std::string_view name, std::string_view text) override {
        device_give_text(false, name.data(), name.size(), text.data(), text.size());
    }
    void share_text(std::string_view name, std::string_view text) override {
        device_give_text(true, name.data(), name.size(), text.data(), text.size());
    }
    void share_image(std::string_view name, const ui::Picture& image) override { give(true, name, image); }
    void download_image(std::string_view name, const ui::Picture& image) override {
        give(false, name, image);
    }
    void mail(std::string_view subject, std::string_view body) override {
        device_mail(subject.data(), subject.size(), body.data(), body.size());
    }

    void anchor_view(ScreenPoint origin, double scale) override {
        device_anchor_view(origin.x, origin.y, scale);
    }

  private:
    static void give(bool shared, std::string_view name, const ui::Picture& image) {
        if (!image.is_whole()) return;
        device_give_image(shared, name.data(), name.size(), image.rgba.data(), image.width, image.height);
    }

    Abilities abilities_;
};

Pannable* panned = nullptr;

}  // namespace

Device& device() {
    static PageDevice page_device;
    return page_device;
}

void connect(Pannable& game) { panned = &game; }

extern "C" {

EMSCRIPTEN_KEEPALIVE void viewport_news(int width, int height, int open_left, int open_top, int open_width,
                                        int open_height) {
    panned->lay_out({width, height, open_left, open_top, open_width, open_height});
}
EMSCRIPTEN_KEEPALIVE void tap_news(double x, double y, bool by_finger) { panned->tap({x, y}, by_finger); }
EMSCRIPTEN_KEEPALIVE void hover_news(double x, double y) { panned->hover(ScreenPoint{x, y}); }
EMSCRIPTEN_KEEPALIVE void leave_news() { panned->hover(std::nullopt); }
EMSCRIPTEN_KEEPALIVE void drag_news(double right, double down) { panned->drag(right, down); }
EMSCRIPTEN_KEEPALIVE void zoom_news(int steps, double x, double y) { panned->zoom(steps, {x, y}); }

}  // extern "C"

}  // namespace engine::browser
