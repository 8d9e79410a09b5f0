#include "afterglass/screens/player.hpp"

#include <algorithm>

namespace afterglass::screens {
namespace {

void read_aloud(const ui::Node& node, std::string& words) {
    if (node.traits.kind != ui::Kind::Span && !words.empty() && words.back() != '\n') words += '\n';
    words += node.traits.text;
    for (const ui::Node& child : node.children) read_aloud(child, words);
}

}  // namespace

Player::Player(RecordedKeep opened, bool guided) : keep(std::move(opened)) {
    preferences.guide = guided;
    look();
}

Situation Player::now() const {
    return {.seen = *seen_,
            .tuning = keep.tuning(),
            .preferences = preferences,
            .preview = preview_ ? &*preview_ : nullptr,
            .paused = paused,
            .speed = speed,
            .history = &keep.history(),
            .shelf = &shelf};
}

ui::Node Player::node(std::string_view id) const {
    const Screen shown = screen();
    const ui::Node* found = ui::find(shown.tree, id);
    if (found == nullptr) FAIL("nothing on the screen has the id " << id);
    return *found;
}

void Player::press(std::string_view id) {
    const Screen shown = screen();
    if (ui::find(shown.tree, id) == nullptr) FAIL("nothing on the screen has the id " << id);
    shown.press(id, desk, *this);
}

std::string Player::text(std::string_view id) const {
    std::string words;
    read_aloud(node(id), words);
    return words;
}

bool Player::says(std::string_view id, std::string_view words) const {
    const std::string said = text(id);
    UNSCOPED_INFO(said);
    return holds(said, words);
}

void Player::run(Ticks ticks) {
    for (; ticks > 0 && !paused && !holds_the_clock(desk) && !seen().waits(); --ticks) {
        keep.step(events);
        look();
    }
}

void Player::fly_to(int season, int day, Phase phase, bots::Plan plan) {
    bots::Autopilot pilot{.plan = plan};
    const Calendar& at = keep.state().calendar;
    while (at.phase != Phase::Over && (at.season != season || at.day != day || at.phase != phase)) {
        fly(pilot, keep, *seen_, events);
        events.clear();
    }
    look();
}

void Player::stage(const std::function<void(State&)>& edit) {
    keep.stage(edit);
    look();
}

void Player::look() {
    perceive(keep.state(), keep.tuning(), events, *seen_);
    preview_ = foresee(keep.state(), keep.tuning());
    notice(now(), desk, *this);
    events.clear();
    seen_->events = {};
}

Refusal Player::order(const Command& command) {
    if (pretending) {
        ordered.push_back(command);
        return seen().check(command);
    }
    const Refusal refusal = keep.perform(command, events);
    if (refusal == Refusal::None) look();
    return refusal;
}

bool is_well_made(std::string_view marked) {
    UNSCOPED_INFO(marked);
    const std::string words = unmarked(marked);
    if (words.empty() || words.find_first_of("{}|") != std::string::npos) return false;
    if (std::ssize(terms_in(marked)) != std::ranges::count(marked, '[')) return false;
    for (const std::string_view slip : {"  ", " .", " ,", "..", " a a", " a e", " a i", " a o", " a u"}) {
        if (holds(words, slip)) return false;
    }
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    for (auto stop = words.find(". "); stop != std::string::npos; stop = words.find(". ", stop + 1)) {
        if (is_small(words[stop + 2])) return false;
    }
    return !is_small(words.front()) && words.front() != ' ' && (words.back() == '.' || words.back() == '?');
}

}  // namespace afterglass::screens
