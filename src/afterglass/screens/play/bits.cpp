#include "afterglass/screens/play/bits.hpp"

#include <algorithm>

#include "afterglass/screens/words/bars.hpp"
#include "afterglass/screens/words/dates.hpp"

namespace afterglass::screens::play {

ui::Node say(const Draft& draft, ui::Phrase phrase, Blanks blanks) {
    return prose(draft, fill(phrase, blanks));
}

ui::Node aside(const Draft& draft, ui::Phrase phrase, Blanks blanks) {
    ui::Node node = say(draft, phrase, blanks);
    node.css("aside");
    return node;
}

ui::Node defined(const Draft& draft, Term term) {
    ui::Node node = ui::text("");
    node.css("aside").add(ui::span(std::string(title_of(term)) + ". ").css("word"));
    node.add(ui::span(meaning_of(term, draft.now.tuning)));
    return node;
}

ui::Node box(std::string_view classes, std::string_view id) {
    ui::Node node = ui::panel(id);
    node.css(classes);
    return node;
}

ui::Node pictured(std::string_view picture, ui::Node words) {
    ui::Node node = box("pictured");
    node.add(ui::picture(picture)).add(std::move(words));
    return node;
}

ui::Node amount(std::string_view icon_name, std::string_view figure) {
    ui::Node node = ui::span(figure);
    node.css("amount").add(icon(icon_name)).children.back().label(icon_name);
    return node;
}

ui::Node priced(ui::Node button, std::string_view store, double price) {
    button.add(amount(store, with_sign(-price)));
    return button;
}

void as_chip(ui::Node& button, std::string_view face, std::string_view name, std::string_view state,
             bool ailing) {
    ui::Node lines = ui::span("");
    lines.css("stack").add(ui::span(name)).add(ui::span(state).css("aside").css("bad", ailing));
    button.css("chip").add(ui::picture(face)).add(std::move(lines));
}

ui::Node pips(int lit, int of) {
    constexpr int kMostPips = 10;
    if (of > kMostPips) return ui::span(fill(words::kOutOf, {{"n", lit}, {"most", of}}));
    ui::Node node = ui::span("");
    node.css("pips");
    for (int pip = 0; pip < of; ++pip)
        node.add(ui::span("")).children.back().css(pip < lit ? "pip on" : "pip");
    return node;
}

std::string id_for(std::string_view stem, int number) { return id_for(stem, std::to_string(number)); }

std::string id_for(std::string_view stem, std::string_view name) {
    return std::string(stem).append("-").append(name);
}

std::string with_sign(double amount) {
    const std::string size = figure(amount);
    return amount > 0 && size != "0" ? '+' + size : size;
}

// A-CLK-2. It goes by tens of minutes, which is as fast as it can be read.
std::string hour_of(double share, bool night) {
    constexpr int kSixthsInHalfADay = 72;
    const int sixths = ((night ? 18 : 6) * 6) + rounded_down(std::clamp(share, 0.0, 1.0) * kSixthsInHalfADay);
    return clock_reading(sixths * 10 % (24 * 60));
}

std::string hour_tonight(const Percept& seen, Ticks tick) {
    const Calendar& calendar = seen.calendar;
    if (!seen.eclipsed) return hour_of(static_cast<double>(tick) / calendar.dark_ticks, true);
    return hour_of(static_cast<double>(calendar.tick - calendar.dark_tick + tick) / calendar.day_ticks,
                   false);
}

int whole_seconds(Ticks ticks) { return (std::max(ticks, 0) + kTicksPerSecond - 1) / kTicksPerSecond; }

std::string_view twin_at(const Percept& seen, Spot spot) {
    // One who is walking through the dividing wall is said to be on its left.
    return twin_of(seen.rooms[(2 * spot.level) + (spot.x < kRoomStarts[1] ? 0 : 1)].kind);
}

std::string floor_name(int level) {
    return fill(level == 0 ? words::kGroundFloor : words::kFloor, {{"n", level}});
}

Deed opening(Panel panel) {
    return [panel](Desk& desk, Steward&) { desk.panel = panel; };
}

}  // namespace afterglass::screens::play
