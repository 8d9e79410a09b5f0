#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "afterglass/screens/words/refusals.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

ui::Node as_tool(ui::Node button, std::string_view icon_name, std::string_view key) {
    button.css("tool").key(key).add(icon(icon_name));
    return button;
}

ui::Node panel_button(Draft& draft, Panel panel, std::string_view title, std::string_view icon_name,
                      std::string_view key) {
    const bool open = draft.desk.panel == panel;
    ui::Node button =
        draft.button(id_for("open", core::name_of(panel)), title, opening(open ? Panel::None : panel));
    button.pressed(open);
    return as_tool(std::move(button), icon_name, key);
}

Deed switching(const Preferences& preferences, bool Preferences::* which) {
    Preferences changed = preferences;
    changed.*which = !(changed.*which);
    return [changed](Desk&, Steward& steward) { steward.prefer(changed); };
}

ui::Node tain_tool(Draft& draft, Tool tool, std::string_view title, Term term, std::string_view key) {
    const auto take_up = [tool](Desk& desk, Steward&) {
        desk.tool = tool;
        desk.shade = kNone;
    };
    const std::string_view name = core::name_of(tool);
    ui::Node button = explained(draft, draft.button(id_for("tool", name), title, take_up), term);
    button.pressed(draft.desk.tool == tool);
    return as_tool(std::move(button), name, key);
}

/// An eclipse has the day's and the night's.
ui::Node tools(Draft& draft) {
    const Situation& now = draft.now;
    const Percept& seen = now.seen;
    ui::Node node = ui::panel("tools");
    node.label(words::kTools);
    if (now.crossing) return node;
    if (seen.phase() == Phase::Day) node.add(panel_button(draft, Panel::Build, words::kBuild, "build", "b"));
    if (seen.phase() != Phase::Place && !seen.dark()) return node;

    node.add(tain_tool(draft, Tool::Candle, words::kCandle, Term::Candle, "c"));
    node.add(tain_tool(draft, Tool::Move, words::kMove, Term::Post, "m"));
    node.add(tain_tool(draft, Tool::Ward, words::kWard, Term::Ward, "w"));
    if (seen.dark()) {
        ui::Node hush = explained(draft, draft.order("hush", words::kHush, Hush{!seen.hush}), Term::Hush);
        node.add(as_tool(hush.pressed(seen.hush), "hush", "h"));
    }
    node.add(flip_button(draft));
    return node;
}

/// The clock runs first, so that what the command brings can pause it again.
Deed starting(const Command& command) {
    return [command](Desk& desk, Steward& steward) {
        steward.set_paused(false);
        give(desk, steward, command);
    };
}

ui::Node step_button(Draft& draft) {
    const Percept& seen = draft.now.seen;
    switch (seen.phase()) {
        case Phase::Crypt: return draft.order("cross", words::kCross, Cross{});
        case Phase::Place:
            if (!seen.candles.empty())
                return draft.button("begin-night", words::kBeginNight, starting(BeginNight{}));
            return draft.ask("begin-night", words::kBeginNight,
                             {std::string(words::kNoCandleTitle), std::string(words::kNoCandleText),
                              std::string(words::kNoCandleYes), starting(BeginNight{})});
        case Phase::Dawn:
            return draft.button("begin-day", words::kBeginDay, starting(BeginDay{}))
                .disabled(draft.objection(BeginDay{}));
        case Phase::End: return draft.order("next-season", words::kNextSeason, NextSeason{});
        default:
            return draft.button("go-on", words::kGoOn,
                                [](Desk&, Steward& steward) { steward.set_paused(false); });
    }
}

std::string time_left(const Percept& seen) {
    const Calendar& calendar = seen.calendar;
    if (!seen.dark())
        return fill(words::kUntilDusk, {{"n", whole_seconds(calendar.day_ticks - calendar.tick)}});
    return fill(seen.eclipsed ? words::kUntilSun : words::kUntilDawn,
                {{"n", whole_seconds(calendar.dark_ticks - calendar.dark_tick)}});
}

Deed skipping() {
    return [](Desk&, Steward& steward) { steward.skip_crossing(); };
}

ui::Node next_step(Draft& draft) {
    const Situation& now = draft.now;
    ui::Node node = ui::panel("next-step");
    if (now.crossing) {
        node.add(draft.button("skip-crossing", words::kSkip, skipping()).key("space"));
    } else if (now.seen.phase() == Phase::Over) {
        return node;
    } else if (now.seen.waits() || (now.paused && !card_stops_the_clock(now, draft.desk))) {
        // With the Menu open, Enter is for whatever is being typed or chosen there.
        node.add(step_button(draft).css("primary").key(draft.desk.panel == Panel::Menu ? "" : "enter"));
    } else {
        node.add(ui::text(time_left(now.seen)).id("time-left"));
    }
    return node;
}

ui::Node phase_button(Draft& draft) {
    struct Face {
        ui::Phrase title;
        std::string_view icon;
    };
    static constexpr core::PerEnum<Phase, Face> kFaces{{{{words::kDay, "day"},
                                                         {words::kCrossing, "grave"},
                                                         {words::kDusk, "dusk"},
                                                         {words::kNight, "night"},
                                                         {words::kRite, "dawn"},
                                                         {words::kSeason, "phase"},
                                                         {words::kSeason, "phase"}}}};
    const Face& face = kFaces[draft.now.seen.phase()];
    return panel_button(draft, Panel::Phase, face.title, face.icon, "k");
}

}  // namespace

ui::Node flip_button(Draft& draft) {
    const Situation& now = draft.now;
    ui::Node flip = draft.button("flip", words::kFlip, switching(now.preferences, &Preferences::upright));
    return as_tool(flip.pressed(now.preferences.upright).tip(words::kFlipTip), "flip", "v");
}

ui::Node panel_buttons(Draft& draft, bool escapes) {
    ui::Node panels = ui::panel("panels");
    panels.label(words::kPanels).add(phase_button(draft));
    panels.add(panel_button(draft, Panel::People, words::kPeople, "people", "p"));
    panels.add(panel_button(draft, Panel::Records, words::kRecords, "records", "r"));
    panels.add(panel_button(draft, Panel::Menu, words::kMenu, "menu", escapes ? "escape" : ""));
    return panels;
}

ui::Node bottom_bar(Draft& draft, bool drawn) {
    // Esc undoes one thing at a time: a panel, then a pick. Only then does it open the Menu.
    const bool escape_is_free = !drawn && draft.desk.person == kNone && draft.desk.shade == kNone;
    ui::Node bar = ui::panel("bottom-bar");
    bar.add(tools(draft));
    bar.css("crowded", bar.children.front().children.size() > 1);
    bar.add(next_step(draft)).add(panel_buttons(draft, escape_is_free));
    return bar;
}

void add_shortcuts(Draft& draft) {
    const Situation& now = draft.now;
    draft.shortcut("l", switching(now.preferences, &Preferences::room_labels));
    draft.shortcut("s", switching(now.preferences, &Preferences::sound));
    draft.shortcut("v", switching(now.preferences, &Preferences::upright));
    draft.shortcut("escape", [](Desk& desk, Steward&) { desk.person = desk.shade = kNone; });
    if (now.crossing) return draft.shortcut("enter", skipping());

    // The key of a tool that is put away says why.
    const auto put_away = [&](std::string_view key, const Command& command) {
        const std::string_view reason = draft.objection(command);
        if (reason.empty()) return;
        draft.shortcut(key, [reason](Desk& desk, Steward& steward) { refuse(desk, steward, reason); });
    };
    put_away("b", Build{});
    put_away("h", Hush{});
    for (const std::string_view key : {"c", "m", "w"}) put_away(key, PlaceCandle{middle_of(0)});
}

}  // namespace afterglass::screens::play
