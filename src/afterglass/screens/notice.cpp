#include "afterglass/screens/beyond.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/screens.hpp"
#include "afterglass/screens/words/events.hpp"

namespace afterglass::screens {
namespace {

// A-UI-6
bool cannot_wait(const Event& event) {
    switch (event.kind) {
        case EventKind::RaidSighted:
        case EventKind::FireBegan:
        case EventKind::FireSpread:
        case EventKind::InspectionAnnounced:
        case EventKind::Gripped:
        case EventKind::MawTears:
        case EventKind::MawBatters: return true;
        case EventKind::UnlitRose:
            return event.as<UnlitKind>() == UnlitKind::Wraith || event.as<UnlitKind>() == UnlitKind::Hollow;
        default: return false;
    }
}

// A-UI-2
bool opens_unasked(Phase phase) { return phase == Phase::Crypt || phase >= Phase::Dawn; }

void arrange_for(Phase phase, Desk& desk) {
    const bool was_unasked = desk.arranged_for && opens_unasked(*desk.arranged_for);
    desk.arranged_for = phase;
    desk.person = desk.shade = kNone;
    if (phase == Phase::Place) desk.tool = Tool::Candle;
    desk.choose(play::kPeopleTabs, phase == Phase::Place || phase == Phase::Night ? 1 : 0);
    if (desk.panel == Panel::Menu) return;
    if (opens_unasked(phase)) {
        desk.panel = Panel::Phase;
    } else if (desk.panel == Panel::Build || (desk.panel == Panel::Phase && was_unasked)) {
        desk.panel = Panel::None;
    }
}

}  // namespace

void notice(const Situation& now, Desk& desk, Steward& steward) {
    const Percept& seen = now.seen;
    if (!now.watched && desk.arranged_for != seen.phase()) arrange_for(seen.phase(), desk);
    if (with_id(seen.living, desk.person) == nullptr) desk.person = kNone;
    if (with_id(seen.shades, desk.shade) == nullptr) desk.shade = kNone;

    bool pause = false;
    for (const Event& event : seen.events) {
        if (auto line = tell(event, seen, now.tuning); line && line->alert)
            desk.alert(std::move(line->text), line->mood);
        // A-ECL-1: the eclipse pauses whatever the setting.
        pause = pause || event.kind == EventKind::EclipseBegan ||
                (now.preferences.auto_pause && cannot_wait(event));
    }
    if (now.watched) return;
    guide_notices(now, desk, steward);
    if (pause) steward.set_paused(true);
}

bool holds_the_clock(const Desk& desk) {
    return desk.at_title || desk.panel == Panel::Menu || desk.question.has_value();
}

}  // namespace afterglass::screens
