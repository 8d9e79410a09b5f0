#include <algorithm>

#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/words/cues.hpp"
#include "afterglass/screens/words/menu.hpp"

// A-SET-1
namespace afterglass::screens {
namespace {

Deed preferring(const Preferences& preferences) {
    return [preferences](Desk&, Steward& steward) { steward.prefer(preferences); };
}

ui::Node preference_switch(Draft& draft, std::string_view id, std::string_view text,
                           bool Preferences::* which) {
    Preferences flipped = draft.now.preferences;
    flipped.*which = !(flipped.*which);
    if (which == &Preferences::guide) flipped.set_guide(flipped.guide);
    return toggle(draft, id, text, draft.now.preferences.*which, preferring(flipped));
}

ui::Node volume_row(Draft& draft, std::string_view id, std::string_view text, double Preferences::* which) {
    using namespace menu_words;
    constexpr int kNotches = 10;
    const int notch = core::round_half_up(draft.now.preferences.*which * kNotches);
    const auto step_to = [&](int next, std::string_view refusal) {
        Preferences changed = draft.now.preferences;
        changed.*which = static_cast<double>(next) / kNotches;
        return Step{preferring(changed), next < 0 || next > kNotches ? refusal : ""};
    };
    const std::string reading = ui::fill(kPercent, {{"n", notch * 100 / kNotches}});
    return row(draft, text,
               stepper(draft, id, text, reading, step_to(notch - 1, kSilent), step_to(notch + 1, kLoudest)));
}

ui::Node motion_row(Draft& draft) {
    ui::Node choices = ui::panel().css("tabs").label(menu_words::kMotion);
    for (const Motion motion : core::every<Motion>()) {
        Preferences changed = draft.now.preferences;
        changed.motion = motion;
        const std::string id = "motion-" + std::string(core::name_of(motion));
        choices.add(draft.button(id, menu_words::kMotions[motion], preferring(changed))
                        .pressed(motion == draft.now.preferences.motion));
    }
    return row(draft, menu_words::kMotion, std::move(choices));
}

}  // namespace

void write_settings(Draft& draft, Leaf& leaf) {
    using namespace menu_words;
    const Situation& now = draft.now;
    if (!draft.desk.at_title) {
        leaf.body.push_back(ui::panel("site-menu-paused"));
        if (!now.watched) leaf.body.push_back(ui::panel("site-boards"));
    }
    leaf.body.push_back(
        section("settings-play", kPlay)
            .add({preference_switch(draft, "set-auto-pause", kAutoPause, &Preferences::auto_pause),
                  preference_switch(draft, "set-guide", kGuide, &Preferences::guide),
                  ui::text(kGuideAside).css("aside")}));

    ui::Node picture = section("settings-picture", kPicture);
    picture.add({preference_switch(draft, "set-upright", kUpright, &Preferences::upright),
                 preference_switch(draft, "set-room-labels", kRoomLabels, &Preferences::room_labels),
                 preference_switch(draft, "set-dusk-routes", kDuskRoutes, &Preferences::dusk_routes)});
    if (const auto on = now.fullscreen) {
        picture.add(toggle(draft, "set-fullscreen", kFullscreen, *on,
                           [was = *on](Desk&, Steward& steward) { steward.set_fullscreen(!was); }));
    }
    leaf.body.push_back(picture.add({motion_row(draft), ui::text(kMotionAside).css("aside")}));

    leaf.body.push_back(
        section("settings-sound", kSound)
            .add({preference_switch(draft, "set-sound", kSound, &Preferences::sound),
                  volume_row(draft, "set-effects", kEffects, &Preferences::effects),
                  volume_row(draft, "set-ambience", kAmbience, &Preferences::ambience),
                  preference_switch(draft, "set-vibration", kVibration, &Preferences::vibration),
                  draft.button("open-cues", kCues, opening(MenuPage::Cues))}));

    if (!now.watched) {
        leaf.body.push_back(section("settings-rules", kRules)
                                .add(draft.button("open-advanced", kAdvanced, opening(MenuPage::Advanced))));
    }
    ui::Node colophon = ui::panel("colophon").add(ui::span(now.version).css("aside"));
    if (!draft.desk.at_title && !now.watched) {
        colophon.add(draft.button("to-title", kToTitle, [](Desk& desk, Steward&) {
            desk.panel = Panel::None;
            desk.at_title = true;
        }));
    }
    leaf.body.push_back(std::move(colophon));
}

// A-SND-1
void write_cues(Draft& draft, Leaf& leaf) {
    using namespace menu_words;
    static constexpr std::array<Tab, 4> kTabs{{{"cues-alarms", kCueLists[0]},
                                               {"cues-events", kCueLists[1]},
                                               {"cues-small", kCueLists[2]},
                                               {"cues-airs", kCueLists[3]}}};
    leaf.title = kCues;
    leaf.body.push_back(tabs(draft, "cues", kTabs));
    ui::Node list = ui::panel("cue-list").css("section");
    for (const auto& [cue, heard, means] : kCueWords) {
        if (class_of(cue) != static_cast<CueClass>(draft.desk.chosen("cues"))) continue;
        const auto play = [id = cue](Desk&, Steward& steward) { steward.audition(id); };
        list.add(draft.button("cue-" + std::string(core::name_of(cue)), heard, play)
                     .css("cue")
                     .disabled(draft.now.preferences.sound ? "" : kSoundIsOff)
                     .add({icon("play"), ui::span(means).css("aside")}));
    }
    leaf.body.push_back(std::move(list));
    leaf.foot.push_back(draft.button("menu-back", kBack, opening(MenuPage::Settings)));
}

}  // namespace afterglass::screens
