#include "firelight/screens/parts.hpp"

namespace firelight::screens {
namespace {

Node screen(const Situation& now) {
    switch (now.showing.screen) {
        case Screen::Night: return night(now);
        case Screen::DeathScene: return death_scene(now);
        case Screen::Death: return death(now);
        case Screen::Dawn: return dawn(now);
        default: return title(now);
    }
}

}  // namespace

Node build(const Situation& now) {
    Node root = ui::panel("firelight");
    root.css("settling", now.showing.settling > 0);
    // A page stands alone, so that neither a key nor the focus can reach what lies under it.
    root.add(now.showing.page == Page::None ? screen(now) : page(now));
    root.add(ui::span(now.version).id("version"));
    return root;
}

}  // namespace firelight::screens
