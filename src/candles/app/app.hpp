#pragma once

#include "candles/app/session.hpp"
#include "engine/platform/game.hpp"

namespace candles {

/// Candles, as the shell sees it.
class App final : public engine::Game {
  public:
    App(engine::Host& host, gamenet::Dreamer& dreamer);

    void frame(double elapsed) override;
    /// The whole picture is drawn through GL, from `view`.
    void draw() override {}
    [[nodiscard]] engine::ui::Node ui() const override;
    [[nodiscard]] engine::ui::Picture picture(std::string_view /*name*/) const override { return {}; }

    void press(std::string_view id) override;
    bool key(std::string_view name) override;
    void steer(const engine::Controller& held) override { session_.steer(held); }
    void type(std::string_view id, std::string_view text) override;
    void open_file(std::string_view name, std::optional<std::string_view> bytes) override {
        session_.open_file(name, bytes);
    }
    void suspend() override { session_.be_away(true); }
    void resume() override { session_.be_away(false); }
    [[nodiscard]] std::string recording() const override { return session_.recording(); }
    std::string test_call(std::string_view name, std::string_view argument) override;

    [[nodiscard]] view::View& view() { return session_.view(); }

  private:
    [[nodiscard]] std::optional<screens::Press> unshown_key(std::string_view name) const;

    Session session_;
    bool adapts_;  ///< Slow frames lower the resolution.
};

}  // namespace candles
