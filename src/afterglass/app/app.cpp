#include "afterglass/app/app.hpp"

#include <algorithm>
#include <utility>

#include "afterglass/app/pictures.hpp"
#include "afterglass/app/pointing.hpp"
#include "afterglass/app/test_hook.hpp"
#include "afterglass/view/card/card.hpp"
#include "afterglass/view/pictures.hpp"

namespace afterglass {
namespace {

constexpr float kArrowPointsPerSecond = 520;

}  // namespace

void App::frame(double elapsed) {
    const auto seconds = static_cast<float>(std::min(elapsed, engine::FixedStep::kLongestFrameSeconds));
    if (arrows_ != engine::Vec{} && !screens::holds_the_clock(session_.desk))
        session_.show.camera.pan(arrows_ * (-kArrowPointsPerSecond * seconds));
    session_.pass(elapsed);
}

void App::draw() {
    const Feed& feed = session_.shown();
    view::Moment moment{.seen = feed.seen(), .preview = feed.preview(), .tick_gone = session_.tick_gone()};
    if (!session_.at_title())
        moment.overlay =
            overlay_of(session_.situation(), session_.desk, mouse_ ? under(*mouse_) : screens::Pointed{});
    session_.show.draw(moment);
}

const screens::Screen& App::screen() const {
    if (std::exchange(built_, session_.revision()) != session_.revision())
        screen_ = screens::build(session_.situation(), session_.desk);
    return screen_;
}

bool App::take_ui_change() { return std::exchange(sent_, session_.revision()) != session_.revision(); }

engine::ui::Picture App::picture(std::string_view name) const {
    if (!name.empty() && name == session_.situation().card_picture)
        return for_the_page(view::card::halved(session_.card()));
    const std::optional<engine::Surface> pixels = view::picture(name);
    return pixels ? for_the_page(*pixels) : engine::ui::Picture{};
}

void App::press(std::string_view id) {
    const screens::Screen& pressed = screen();
    const engine::ui::Node* button = engine::ui::find(pressed.tree, id);
    if (button != nullptr && button->traits.refusal.empty()) session_.show.director.press();
    session_.take([&] { pressed.press(id, session_.desk, session_); });
}

bool App::key(std::string_view name) {
    bool used = false;
    session_.take([&] { used = screen().key(name, session_.desk, session_); });
    return used;
}

void App::type(std::string_view id, std::string_view text) {
    session_.take([&] { screen().type(id, text, session_.desk, session_); });
}

void App::open_file(std::string_view name, std::optional<std::string_view> bytes) {
    session_.open_file(name, bytes);
}

void App::drop_file(std::string_view name, std::optional<std::string_view> bytes) {
    session_.drop_file(name, bytes);
}

void App::watch_file(std::string_view name, std::optional<std::string_view> bytes) {
    session_.take([&] { session_.watch_file(name, bytes); });
}

void App::suspend() { session_.leave(); }

void App::lay_out(const engine::Viewport& viewport) { session_.show.lay_out(viewport); }

screens::Pointed App::under(engine::ScreenPoint point) const {
    const screens::Pointed at = pointed_at({point.x, point.y}, session_.show.camera, session_.show.scene);
    return as_drawn(at, session_.show.scene, session_.play.seen(), session_.desk);
}

void App::tap(engine::ScreenPoint at, bool by_finger) {
    if (session_.at_title()) return;
    screens::Pointed pointed = under(at);
    if (by_finger)
        pointed =
            as_a_finger_means(pointed, session_.show.camera.scale(), session_.play.seen(), session_.desk);
    session_.take([&] { screens::tap(session_.situation(), session_.desk, session_, pointed); });
}

void App::drag(double right, double down) { session_.show.camera.pan({right, down}); }

void App::zoom(int steps, engine::ScreenPoint about) {
    view::Camera& camera = session_.show.camera;
    camera.zoom_to(camera.scale() + steps, {about.x, about.y});
}

std::string App::test_call(std::string_view name, std::string_view argument) {
    return answer_test_call(session_, name, argument);
}

}  // namespace afterglass
