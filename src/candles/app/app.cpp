#include "candles/app/app.hpp"

#include "candles/app/test_hook.hpp"
#include "candles/screens/screens.hpp"
#include "engine/ui/deck.hpp"

namespace candles {

using screens::Control;
using screens::Press;
using screens::Screen;

App::App(engine::Host& host, gamenet::Dreamer& dreamer)
    : session_(host, dreamer), adapts_(!host.has_flag("test") || host.has_flag("adaptive")) {}

void App::frame(double elapsed) {
    if (adapts_ && elapsed > 0) view().pace(session_.unslowed(elapsed));
    session_.skip(0);  // What was waiting may have been cancelled.
    session_.pass(elapsed);
}

engine::ui::Node App::ui() const { return screens::build(session_.shown()); }

// A press may be a frame out of date, so only a control that is still on the screen counts.
void App::press(std::string_view id) {
    const engine::ui::Node tree = ui();
    const engine::ui::Node* control = engine::ui::find(tree, id);
    const std::optional<Press> press = screens::press_of(id);
    if (control == nullptr || !press) return;
    if (control->traits.refusal.empty()) {
        session_.use(*press);
    } else {
        session_.refuse();
    }
}

bool App::key(std::string_view name) {
    const engine::ui::Node tree = ui();
    if (const engine::ui::Node* button = engine::ui::find_key(tree, name)) {
        press(button->traits.id);
        return true;
    }
    if (const std::optional<Press> press = unshown_key(name)) {
        session_.use(*press);
        return true;
    }
    // The arrows steer the kid, and must not also scroll a page that embeds the game.
    return session_.playing() && (name == "left" || name == "right" || name == "up" || name == "down");
}

std::optional<Press> App::unshown_key(std::string_view name) const {
    if (name == "m") return Press{Control::Toggle, core::name_of(screens::Switch::Sound)};
    if (name == "n") return Press{Control::Toggle, core::name_of(screens::Switch::Music)};
    if (name == "h") return Press{Control::Toggle, core::name_of(screens::Switch::Hints)};
    if (session_.covered()) return std::nullopt;

    const bool confirms = name == "enter" || name == "space";
    const Screen screen = session_.screen();
    if (session_.may_retry() && (confirms || name == "r")) return Press{Control::Retry};  // C-VIEW-8
    if (screen == Screen::Title && confirms)
        return Press{session_.way() == Way::Gamenet ? Control::Dream : Control::Play};
    if (screen == Screen::Opening && confirms) return Press{Control::Skip};
    if (screen == Screen::Opening && name == "escape")
        return Press{Control::Open, core::name_of(screens::Page::Pause)};
    if (screen != Screen::Watch) return std::nullopt;
    if (confirms) return Press{Control::Roll};
    if (name == "up") return Press{Control::Faster};
    if (name == "down") return Press{Control::Slower};
    return std::nullopt;
}

void App::type(std::string_view id, std::string_view text) {
    if (id == screens::id_of({Control::HouseKey})) session_.type_house_key(text);
    if (id == screens::id_of({Control::Scrub}) && session_.viewer() != nullptr)
        session_.viewer()->scrub(engine::ui::slider_share(text));
}

std::string App::test_call(std::string_view name, std::string_view argument) {
    return answer_test_call(session_, name, argument);
}

}  // namespace candles
