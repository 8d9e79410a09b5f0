#pragma once

#include <string>
#include <vector>

#include "engine/platform/device.hpp"

namespace engine {

// A device that can do everything, and keeps what it was asked to do.
class FakeDevice final : public Device {
  public:
    struct Text {
        std::string name;
        std::string text;
    };
    struct Image {
        std::string name;
        ui::Picture picture;
    };

    Abilities can{.vibrates = true, .copies = true, .shares_text = true, .shares_image = true, .mails = true};
    std::vector<std::vector<int>> vibrations;
    std::vector<Text> copied;
    std::vector<Text> shared_texts;
    std::vector<Image> shared_images;
    std::vector<Image> downloaded_images;
    std::vector<Text> letters;  // `name` is the subject
    ScreenPoint view_origin;
    double view_scale = 0;

    [[nodiscard]] Abilities abilities() const override { return can; }

    void vibrate(std::span<const std::uint16_t> pattern) override {
        vibrations.emplace_back(pattern.begin(), pattern.end());
    }
    void copy(std::string_view name, std::string_view text) override {
        copied.push_back({std::string(name), std::string(text)});
    }
    void share_text(std::string_view name, std::string_view text) override {
        shared_texts.push_back({std::string(name), std::string(text)});
    }
    void share_image(std::string_view name, const ui::Picture& image) override {
        shared_images.push_back({std::string(name), image});
    }
    void download_image(std::string_view name, const ui::Picture& image) override {
        downloaded_images.push_back({std::string(name), image});
    }
    void mail(std::string_view subject, std::string_view body) override {
        letters.push_back({std::string(subject), std::string(body)});
    }

    void anchor_view(ScreenPoint origin, double scale) override {
        view_origin = origin;
        view_scale = scale;
    }
};

}  // namespace engine
