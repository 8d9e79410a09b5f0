#include <algorithm>

#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/replay_lines.hpp"

// A-REPLAY-1
namespace afterglass::screens::viewer {
namespace {

namespace words = replay_words;

Deed leaving() {
    return [](Desk&, Steward& steward) { steward.stop_watching(); };
}

Deed going_at(int speed) {
    return [speed](Desk&, Steward& steward) { steward.set_speed(std::clamp(speed, 1, kFastestReplay)); };
}

/// The style sheet draws its sign.
ui::Node signed_tool(ui::Node button, std::string_view label, std::string_view key) {
    button.css("tool signed").label(label).key(key);
    return button;
}

ui::Node wind_button(Draft& draft, Wind wind) {
    struct Face {
        std::string_view id;
        ui::Phrase text;
        ui::Phrase label;
        std::string_view key;
    };
    static constexpr Face kFaces[]{{"phase-back", words::kPhase, words::kPhaseBack, "q"},
                                   {"mark-back", words::kMark, words::kMarkBack, "a"},
                                   {"wind-back", words::kSeconds, words::kBack, "z"},
                                   {"wind-on", words::kSeconds, words::kOn, "x"},
                                   {"mark-on", words::kMark, words::kMarkOn, "d"},
                                   {"phase-on", words::kPhase, words::kPhaseOn, "e"}};
    const Face& face = kFaces[static_cast<std::size_t>(wind)];
    const auto filled = [](ui::Phrase phrase) { return ui::fill(phrase, {{"n", kWindSeconds}}); };
    return signed_tool(
        draft.button(face.id, filled(face.text), [wind](Desk&, Steward& steward) { steward.wind(wind); }),
        filled(face.label), face.key);
}

ui::Node roll_button(Draft& draft, const ui::Deck& deck) {
    ui::Phrase text = deck.ended() ? words::kAgain : words::kPlay;
    if (deck.playing) text = words::kPause;
    ui::Node button = draft.button(
        "roll", text, [pause = deck.playing](Desk&, Steward& steward) { steward.set_paused(pause); });
    button.css("primary").css("playing", deck.playing).css("ended", deck.ended()).autofocus();
    return signed_tool(std::move(button), text, "space");
}

ui::Node transport(Draft& draft, const ui::Deck& deck) {
    ui::Node node = ui::panel("transport");
    for (const Wind wind : {Wind::PhaseBack, Wind::MarkBack, Wind::Back}) node.add(wind_button(draft, wind));
    node.add(roll_button(draft, deck));
    for (const Wind wind : {Wind::On, Wind::MarkOn, Wind::PhaseOn}) node.add(wind_button(draft, wind));
    return node;
}

ui::Node speeds(Draft& draft, const ui::Deck& deck) {
    const auto speed = static_cast<int>(deck.speed);
    for (const int each : {1, 2, 4, 8}) draft.shortcut(std::to_string(each), going_at(each));
    ui::Node node = ui::panel("speeds");
    node.add(signed_tool(draft.button("slower", words::kSlower, going_at(speed / 2)), words::kSlower, "["));
    node.add(deck.speed_reading({words::kTimes}));
    node.add(signed_tool(draft.button("faster", words::kFaster, going_at(speed * 2)), words::kFaster, "]"));
    // A narrow deck shows this one in their place.
    node.add(draft
                 .button("cycle-speed", ui::fill(words::kTimes, {{"times", speed}}),
                         going_at(speed < kFastestReplay ? speed * 2 : 1))
                 .label(ui::fill(words::kNextSpeed, {{"times", speed}})));
    return node;
}

}  // namespace

ui::Node leave_button(Draft& draft) {
    ui::Node button = draft.button("leave-replay", words::kLeave, leaving());
    button.key(draft.desk.panel == Panel::None ? "escape" : "");
    return button;
}

ui::Node deck(Draft& draft) {
    const ui::Deck& deck = draft.now.watched->deck;
    ui::Node panels = play::panel_buttons(draft, false);
    panels.children.insert(panels.children.begin(), play::flip_button(draft));
    ui::Node node = ui::panel("deck");
    node.label(words::kReplayControls).add(timeline(draft));
    node.add(transport(draft, deck)).add(speeds(draft, deck)).add(std::move(panels));
    return node;
}

void write_no_saves(Draft& draft, Leaf& leaf) {
    leaf.body.push_back(ui::text(words::kNoSaves));
    leaf.body.push_back(draft.button("leave-for-saves", words::kLeave, leaving()));
}

}  // namespace afterglass::screens::viewer
