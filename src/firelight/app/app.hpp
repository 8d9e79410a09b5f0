#pragma once

#include "engine/pixels/frame.hpp"
#include "engine/platform/game.hpp"
#include "firelight/app/painter.hpp"
#include "firelight/app/replays/theatre.hpp"
#include "firelight/app/session.hpp"

namespace firelight {

/// Firelight as the shell sees it: presses and keys go to the session, or to a replay that is being watched,
/// and pictures and screens come of it.
class App final : public engine::Game {
  public:
    explicit App(engine::Host& host, const LaterArt& later = {})
        : host_(host), painter_(host, later), session_(host), theatre_(host, session_) {}

    void frame(double elapsed) override;
    void draw() override;
    [[nodiscard]] engine::ui::Node ui() const override;
    [[nodiscard]] engine::ui::Picture picture(std::string_view name) const override;

    void press(std::string_view id) override;
    bool key(std::string_view name) override;
    void type(std::string_view id, std::string_view text) override;
    void open_file(std::string_view name, std::optional<std::string_view> bytes) override {
        theatre_.open_file(name, bytes);
    }
    void suspend() override;
    void resume() override { session_.follow_shared_switches(); }
    [[nodiscard]] std::string recording() const override;

    std::string test_call(std::string_view name, std::string_view argument) override;

    /// What `draw` painted.
    [[nodiscard]] const engine::Frame& painting() const { return frame_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const replays::Theatre& theatre() const { return theatre_; }

  private:
    [[nodiscard]] Shot shot() const;
    [[nodiscard]] engine::ui::Node viewer_ui(const replays::Viewer& viewer) const;
    [[nodiscard]] bool settled() const;
    /// Does what the button of this id does.
    void use(std::string_view id);
    void use(screens::Intent intent);
    /// What a key means when no button on the screen shows it.
    [[nodiscard]] std::optional<screens::Intent> unshown_key(std::string_view name) const;

    engine::Host& host_;
    Painter painter_;
    Session session_;
    replays::Theatre theatre_;
    engine::Frame frame_;
};

}  // namespace firelight
