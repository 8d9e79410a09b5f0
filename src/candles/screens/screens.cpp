#include "candles/screens/screens.hpp"

#include "candles/screens/parts.hpp"

namespace candles::screens {
namespace {

Node topmost(const Shown& now) {
    if (!now.complaint.empty()) return complaint(now.complaint);
    if (now.page != Page::None) return page(now);
    if (now.deck) return viewer(now, *now.deck);
    if (now.dream && now.dream->trial) return trial_screen(now, *now.dream, *now.dream->trial);
    switch (now.screen) {
        case Screen::Opening: return opening();
        case Screen::Play: return hud(now);
        case Screen::End: return ending(now);
        default: return title(now);
    }
}

}  // namespace

Node build(const Shown& now) { return ui::panel("candles").add(topmost(now)); }

}  // namespace candles::screens
