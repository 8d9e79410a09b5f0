#include "engine/ui/deck.hpp"

#include "core/digits.hpp"

namespace engine::ui {

Node Deck::scrubber(std::string_view id, Phrase label) const { return slider(id, label, at / last_frame); }

Node Deck::notch(std::string_view classes, double frame) const {
    Node node = panel();
    node.css(classes).fraction(frame / last_frame);
    return node;
}

Node Deck::speed_reading(const SpeedWords& words) const {
    Phrase reading = words.whole;
    if (speed < 1) reading = speed < 0.5 ? words.quarter : words.half;
    return live("speed", fill(reading, {{"times", static_cast<int>(speed)}}));
}

Node Deck::caption(std::string_view id, std::string_view text) const {
    Node line = live(id, text);
    if (hurried) line.traits.kind = Kind::Panel;
    return line;
}

double slider_share(std::string_view typed) {
    return static_cast<double>(core::whole_number_in(typed).value_or(0)) / kSliderSteps;
}

}  // namespace engine::ui
