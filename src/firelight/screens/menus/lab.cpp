#include "core/maths.hpp"
#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_lab.hpp"

namespace firelight::screens {
namespace {

std::string two_places(double value) {
    constexpr int kWhole = 100;
    return hundredths(core::round_half_up(value * kWhole));
}

Node way_to(Wing wing, Phrase label) { return pick({Pick::Scenes, core::name_of(wing)}, label); }

// P-LAB-1
Node catalogue(const LabShown& shown, Wing open) {
    Node tabs = group("tabs");
    for (const Wing each : core::every<Wing>())
        tabs.add(way_to(each, words::kWings[each]).pressed(each == open));
    tabs.add(pick({Pick::Scenes}, words::kClose).key("escape"));

    Node scenes = ui::panel("exhibits");
    for (const Exhibit& each : shown.exhibits) {
        if (each.wing == open)
            scenes.add(pick({Pick::Scene, each.name}, each.title).pressed(&each == shown.exhibit));
    }
    const bool complaining = !shown.complaint.empty();
    return ui::panel("page").add(
        sheet("scenes-page", words::kLab)
            .add(ui::live("lab-note", complaining ? shown.complaint : words::kWingNotes[open])
                     .css("aside")
                     .css("complaint", complaining))
            .add(std::move(tabs))
            .add(std::move(scenes)));
}

// P-LAB-2
Node transport(const LabShown& shown) {
    const std::string time =
        fill(words::kLabTime, {{"t", two_places(shown.seconds)}, {"all", two_places(shown.length)}});
    return ui::panel("transport")
        .css("bar")
        .add(glyph(Pick::Restart, words::kRestart, "r"))
        .add(glyph(Pick::Earlier, words::kFrameBack, "left"))
        .add(glyph(Pick::Play, shown.playing ? words::kPause : words::kPlay, "space")
                 .css("primary")
                 .autofocus())
        .add(glyph(Pick::Later, words::kFrameOn, "right"))
        .add(ui::slider(id_of(Picked{Pick::Scrub}), words::kScrub, shown.seconds / shown.length))
        .add(ui::span(time).id("lab-time"))
        .add(pick({Pick::Speed}, fill(words::kMultiplier, {{"times", two_places(shown.speed)}})).key("s"));
}

}  // namespace

Node lab(const Situation& now, const LabShown& shown) {
    if (shown.choosing) return catalogue(shown, *shown.choosing);
    if (shown.warning) {
        return ui::panel("page").add(
            forewarning(pick({Pick::Eerie}, words::kStayEerie).key("escape"), words::kShowIt));
    }
    const Exhibit& exhibit = *shown.exhibit;
    const std::string name =
        fill(words::kExhibit, {{"wing", words::kWings[exhibit.wing]}, {"scene", exhibit.title}});
    Node top = ui::panel("lab-bar").css("bar");
    top.add(way_to(exhibit.wing, name).css("chooser").key("l"));
    top.add(pick({Pick::Scares}, words::kTerrifying.heading)
                .css("tick")
                .key("t")
                .pressed(now.switches.terrifying));
    top.add(control(Control::Sound, words::kSound).css("tick").key("m").pressed(now.switches.sound));
    top.add(pick({Pick::Leave}, words::kLeaveLab).key("escape"));
    return ui::panel("lab-screen")
        .css("playing", shown.playing)
        .add(std::move(top))
        .add(ui::live("lab-note", shown.complaint.empty() ? shown.subtitle : shown.complaint)
                 .css("complaint", !shown.complaint.empty()))
        .add(transport(shown));
}

}  // namespace firelight::screens
