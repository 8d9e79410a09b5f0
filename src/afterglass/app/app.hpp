#pragma once

#include <optional>

#include "afterglass/app/session.hpp"
#include "engine/platform/game.hpp"
#include "engine/platform/pannable.hpp"

namespace afterglass {

/// Afterglass as the shell sees it. It hands input to the screens and the camera, and keeps the latest
/// screen.
class App final : public engine::Game, public engine::Pannable {
  public:
    App(engine::Host& host, engine::Device& device) : session_(host, device) {}

    void frame(double elapsed) override;
    void draw() override;
    [[nodiscard]] const view::Painting& painting() const { return session_.show.painting(); }
    [[nodiscard]] engine::ui::Node ui() const override { return screen().tree; }
    [[nodiscard]] bool take_ui_change() override;
    [[nodiscard]] engine::ui::Picture picture(std::string_view name) const override;

    void press(std::string_view id) override;
    bool key(std::string_view name) override;
    void steer(const engine::Controller& held) override { arrows_ = {held.right, held.down}; }
    void type(std::string_view id, std::string_view text) override;
    void open_file(std::string_view name, std::optional<std::string_view> bytes) override;
    void drop_file(std::string_view name, std::optional<std::string_view> bytes) override;
    void watch_file(std::string_view name, std::optional<std::string_view> bytes) override;
    void suspend() override;
    void resume() override { session_.follow_site(); }
    [[nodiscard]] std::string recording() const override { return session_.recording(); }

    void lay_out(const engine::Viewport& viewport) override;
    void tap(engine::ScreenPoint at, bool by_finger) override;
    void hover(std::optional<engine::ScreenPoint> at) override { mouse_ = at; }
    void drag(double right, double down) override;
    void zoom(int steps, engine::ScreenPoint about) override;

    std::string test_call(std::string_view name, std::string_view argument) override;

  private:
    [[nodiscard]] const screens::Screen& screen() const;
    [[nodiscard]] screens::Pointed under(engine::ScreenPoint point) const;

    Session session_;
    engine::Vec arrows_;
    std::optional<engine::ScreenPoint> mouse_;

    mutable screens::Screen screen_;
    mutable unsigned built_ = 0;  ///< The session's revision that `screen_` shows.
    unsigned sent_ = 0;           ///< And the one that the page does.
};

}  // namespace afterglass
