#include <algorithm>
#include <array>
#include <utility>

#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_lab.hpp"
#include "firelight/screens/words/menus_replays.hpp"

// P-REP-2
namespace firelight::screens {
namespace {

/// These only invite a press, and show nothing of the run.
bool is_invitation(const Node& node) {
    constexpr std::array<std::string_view, 5> kIds{"menu", "journal", "fixtures", "embers", "markers"};
    return std::ranges::count(kIds, node.traits.id) > 0;
}

bool is_chosen(std::string_view id, std::span<const Command> chosen) {
    return std::ranges::any_of(chosen, [id](Command command) {
        if (command == Command::BeginNight && id == id_of(Control::Nightfall)) return true;
        return id == id_of(std::ranges::count(kBuilds, command) > 0 ? Intent(Control::Builds) : command);
    });
}

/// A button keeps its look, but nothing can be pressed, and nothing takes a key or the focus.
void make_inert(Node& node, const ViewerShown& shown) {
    std::erase_if(node.children, is_invitation);
    for (Node& child : node.children) make_inert(child, shown);
    ui::Traits& traits = node.traits;
    traits.autofocus = false;
    if (traits.kind == ui::Kind::Dialog || (traits.kind == ui::Kind::Live && shown.hurried))
        traits.kind = ui::Kind::Panel;
    if (traits.kind != ui::Kind::Button) return;

    const bool chosen = is_chosen(traits.id, shown.chosen);
    node.css("ui-button").css("chosen", chosen).css("refused", !chosen && !traits.refusal.empty());
    node.children.insert(node.children.begin(), note("ui-label", traits.text));
    traits = {.kind = ui::Kind::Panel, .id = traits.id, .classes = traits.classes, .anchor = traits.anchor};
}

std::string time_in_run(const Percept& seen) {
    if (seen.phase == Phase::Day)
        return fill(words::kByDay, {{"day", seen.night}, {"clock", day_clock(seen.day.hours_left)}});
    return fill(seen.time < kNightLength ? words::kAtNight : words::kAtDawn,
                {{"night", seen.night}, {"clock", clock_at(seen.time)}});
}

Node caption(const ViewerShown& shown) {
    const Billing& run = shown.billing;
    std::string about = fill(words::kBillings[run.player], {{"terms", terms_of(run)}});
    if (shown.drifts > 0)
        about = fill(words::kDrifts.of(shown.drifts), {{"run", about}, {"n", shown.drifts}});
    Node line = shown.caption("mark", shown.mark != nullptr ? shown.mark->words : about);
    if (shown.mark != nullptr) line.css(core::name_of(shown.mark->kind));
    return line;
}

Node legend() {
    Node row = ui::panel("legend");
    for (const auto& [kind, name] : words::kLegend) row.add(note(core::name_of(kind), name));
    return row;
}

Node timeline(const Percept& seen, const ViewerShown& shown) {
    Node marks = ui::panel("marks");
    for (const Mark& mark : shown.marks)
        marks.add(shown.notch(core::name_of(mark.kind), mark.frame).css("current", &mark == shown.mark));
    Node scrubber = shown.scrubber(id_of(Picked{Pick::Scrub}), words::kScrubRun);
    scrubber.traits.text = time_in_run(seen);
    return ui::panel("timeline")
        .add(ui::span(scrubber.traits.text).id("time-in-run"))
        .add(legend())
        .add(caption(shown))
        .add(std::move(marks))
        .add(std::move(scrubber));
}

Node deck(const Percept& seen, const ViewerShown& shown) {
    Phrase play = shown.ended() ? words::kFromTheStart : words::kPlay;
    if (shown.playing) play = words::kPause;
    return ui::panel("deck")
        .css("bar")
        .label(words::kViewer)
        .add(glyph(Pick::Earlier, words::kMarkBack, "a"))
        .add(glyph(Pick::Play, play, "space").css("primary").autofocus())
        .add(glyph(Pick::Later, words::kMarkOn, "d"))
        .add(timeline(seen, shown));
}

Node speeds(const ViewerShown& shown) {
    return ui::panel("speeds")
        .css("bar wing")
        .add(pick({Pick::Faster}, words::kFaster).key("up"))
        .add(shown.speed_reading({words::kMultiplier, words::kHalfSpeed}))
        .add(pick({Pick::Slower}, words::kSlower).key("down"));
}

}  // namespace

Node viewer(const Situation& now, const ViewerShown& shown, Node screen) {
    make_inert(screen, shown);
    return ui::panel("viewer")
        .css("playing", shown.playing)
        .css("hurried", shown.hurried)
        .add(ui::panel("watched").add(std::move(screen)))
        .add(deck(now.seen, shown))
        .add(speeds(shown))
        .add(ui::panel("ways-out")
                 .css("bar wing")
                 .add(pick({Pick::Leave}, words::kLeaveLab).key("escape"))
                 .add(pick({Pick::Export}, words::kExport).label(words::kExportWatched).key("e"))
                 .add(pick({Pick::Mute}, words::kSound).css("tick").key("m").pressed(shown.sound)));
}

}  // namespace firelight::screens
