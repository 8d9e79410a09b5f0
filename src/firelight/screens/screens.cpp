#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/sights.hpp"

namespace firelight::screens {
namespace {

Node screen(const Situation& now, const Lobby& lobby) {
    switch (now.showing.screen) {
        case Screen::Night: return night(now);
        case Screen::DeathScene: return death_scene(now);
        case Screen::Death: return death(now);
        case Screen::Dawn: return dawn(now);
        case Screen::Day: return day(now);
        case Screen::Village: return village(now);
        case Screen::Scare: return ui::panel("scare");
        case Screen::EndingScene: return ending_scene(now);
        case Screen::End: return run_end(now);
        case Screen::Missed: return missed(now, lobby.missed);
        case Screen::Lab: return lab(now, lobby.lab);
        default: return title(now, lobby);
    }
}

// A page stands alone, so that neither a key nor the focus can reach what lies under it.
Node topmost(const Situation& now, const Lobby& lobby) {
    const ReplaysShown& replays = lobby.replays;
    if (!replays.complaint.empty()) return complaint(replays);
    if (replays.viewer) return viewer(now, *replays.viewer, screen(now, lobby));
    return now.showing.page == Page::None ? screen(now, lobby) : page(now, lobby);
}

}  // namespace

Node build(const Situation& now, const Lobby& lobby) {
    Node root = ui::panel("firelight");
    root.css("settling", now.showing.settling > 0);
    const bool on_title = now.showing.screen == Screen::Title && now.showing.page == Page::None;
    if (on_title && !now.switches.by_ear) root.add(ui::span(words::kByEarTip).id("by-ear-tip").css("unseen"));
    root.add(topmost(now, lobby));
    root.add(toast(lobby));
    root.add(exported(lobby.replays));
    root.add(ui::span(now.version).id("version"));
    return root;
}

}  // namespace firelight::screens
