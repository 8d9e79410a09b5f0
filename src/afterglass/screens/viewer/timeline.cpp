#include <algorithm>
#include <array>

#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/replay.hpp"
#include "afterglass/screens/words/replay_lines.hpp"
#include "core/names.hpp"

// A-REPLAY-2
namespace afterglass::screens::viewer {
namespace {

/// However long a keep has lasted, the timeline has no more places than this for a shape, or for a night.
constexpr int kMostNotches = 100;
constexpr int kMostNumberedDays = 2 * kDaysInSeason;
/// Of the timeline, for a season's name to fit on a phone.
constexpr double kLeastNamedShare = 0.14;

/// Each band runs to the end of the timeline, and the next one covers the rest of it.
ui::Node bands(const Watching& now, const Tuning& tuning) {
    const std::vector<PhaseStart>& phases = now.timeline->phases;
    const auto days =
        std::ranges::count(phases, Phase::Day, [](const PhaseStart& each) { return each.when.phase; });
    ui::Node node = ui::panel("bands");
    std::string_view last;
    for (const auto& [unit, when] : phases) {
        const bool dark = when.phase >= Phase::Crypt && when.phase <= Phase::Night && days <= kMostNotches;
        const std::string_view shade = dark ? "night" : core::name_of(tuning.season_of(when.season));
        if (shade != last) node.add(now.deck.notch(shade, unit));
        last = shade;
        if (when.phase == Phase::Day && days <= kMostNumberedDays)
            node.children.back().traits.text = std::to_string(when.day);
    }
    return node;
}

ui::Node season_names(const Watching& now, const Tuning& tuning) {
    const std::vector<PhaseStart>& phases = now.timeline->phases;
    ui::Node node = ui::panel("season-names");
    for (auto first = phases.begin(); first != phases.end();) {
        const int season = first->when.season;
        const auto next = std::find_if(first, phases.end(),
                                       [&](const PhaseStart& each) { return each.when.season != season; });
        const int units = (next == phases.end() ? now.deck.last_frame : next->unit) - first->unit;
        node.add(now.deck.notch(core::name_of(tuning.season_of(season)), first->unit));
        if (units >= kLeastNamedShare * now.deck.last_frame)
            node.children.back().traits.text = title_of(tuning.season_of(season));
        first = next;
    }
    return node;
}

/// The gravest are drawn last, over the others.
constexpr std::array<std::pair<EventKind, ui::Phrase>, 4> kShapes{
    {{EventKind::Gripped, replay_words::kGrip},
     {EventKind::Died, replay_words::kDeath},
     {EventKind::Cracked, replay_words::kCrack},
     {EventKind::KeepFell, replay_words::kFall}}};

ui::Node notches(const Watching& now) {
    ui::Node node = ui::panel("notches");
    for (const auto& [kind, name] : kShapes) {
        int free_from = 0;
        for (const Mark& mark : now.timeline->marks) {
            if (mark.entry.event.kind != kind || mark.unit < free_from) continue;
            node.add(now.deck.notch("shape", mark.unit).css(shape_of(mark)));
            free_from = mark.unit + 1 + (now.deck.last_frame / kMostNotches);
        }
    }
    for (const Divergence& each : now.timeline->divergences)
        node.add(now.deck.notch("shape parting", each.unit));
    return node;
}

ui::Node legend(const Timeline& timeline) {
    ui::Node node = ui::panel("shapes");
    const auto add = [&node](std::string_view shape, ui::Phrase name) {
        node.add(ui::span("").add(ui::span("").css("shape").css(shape)).add(ui::span(name)));
    };
    for (const auto& [kind, name] : kShapes) add(core::name_of(kind), name);
    if (!timeline.divergences.empty()) add("parting", replay_words::kParting);
    return node;
}

}  // namespace

ui::Node timeline(Draft& draft) {
    const Watching& now = *draft.now.watched;
    const Tuning& tuning = draft.now.tuning;
    ui::Node scrubber = now.deck.scrubber("scrub", replay_words::kTimeline);
    scrubber.traits.text = title_of(moment_in(draft.now.seen.calendar), tuning);
    const auto scrub = [](Desk&, Steward& steward, std::string_view typed) {
        steward.scrub(ui::slider_share(typed));
    };

    ui::Node track = ui::panel("track");
    track.add(bands(now, tuning)).add(season_names(now, tuning)).add(notches(now));
    track.add(draft.editable(std::move(scrubber), scrub));
    ui::Node node = ui::panel("timeline");
    node.add(std::move(track)).add(legend(*now.timeline));
    return node;
}

}  // namespace afterglass::screens::viewer
