#include "candles/screens/parts.hpp"

namespace candles::screens {

Node button(Press press, Phrase label) { return ui::button(id_of(press), label); }

Node sign(Press press, Phrase label, std::string_view key) {
    return ui::button(id_of(press), {}).css("sign").label(label).key(key);
}

Node way_to(Page page, Phrase label) {
    return button({Control::Open, core::name_of(page)}, label.empty() ? words::kPages[page] : label);
}

Node toggle(const Shown& now, Switch which) {
    return button({Control::Toggle, core::name_of(which)}, words::kSwitches[which])
        .css("switch")
        .pressed(now.switches[which]);
}

Node sound_sign(const Shown& now) {
    return sign({Control::Toggle, core::name_of(Switch::Sound)}, words::kSwitches[Switch::Sound], "m")
        .pressed(now.switches[Switch::Sound]);
}

Node group(std::string_view css) { return ui::panel().css(css); }

Node note(std::string_view css, std::string_view words) { return ui::span(words).css(css); }

Node aside(std::string_view words) { return ui::text(words).css("aside"); }

std::string clock_of(Ticks ticks) {
    constexpr int kMinute = 60;
    const int seconds = ticks / kTicksPerSecond;
    return std::to_string(seconds / kMinute) + ":" + std::to_string(100 + (seconds % kMinute)).substr(1);
}

std::string time_of(Ticks ticks) {
    return clock_of(ticks) + "." + std::to_string(ticks % kTicksPerSecond * 10 / kTicksPerSecond);
}

}  // namespace candles::screens
