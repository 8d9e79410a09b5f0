#include <utility>

#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

// The controls that lie on the room itself.
namespace firelight::screens {
namespace {

constexpr double kCabinetLookSeconds = 2.5;

/// The share of a raid's climb that is left, for the goblin nearest to the meat.
double climb_left(const Situation& now) {
    const double climb = core::to_ticks(now.tuning.later.goblins.steals_at);
    double least = 1;
    for (const GoblinSeen& goblin : now.seen.goblins) {
        const double left = 1 - (goblin.raid.elapsed() / climb);
        if (goblin.raid.running() && left > 0 && left < least) least = left;
    }
    return least;
}

/// A button that shows the thing in the picture, or a small sign, instead of its words.
Node wordless(Command command, const Percept& seen) {
    Node button = command_button(command, seen);
    std::string name = std::exchange(button.traits.text, {});
    if (floods(command, seen)) name = fill(words::kDeedFloods, {{"deed", name}});
    return button.label(name);
}

}  // namespace

// P-IN-2
Node prompts(const Situation& now) {
    const Percept& seen = now.seen;
    Node all = ui::panel("prompts");
    if (seen.body.doze.running() && !seen.can(Command::Gather)) return all;
    const auto prompt = [&](Command command, Point at, double left) {
        Node button = command_button(command, seen).css("plate prompt danger").at(at.x, at.y).fraction(left);
        // A key that several share is shown on the one that it would do.
        if (command_on(key_of(command), seen) != command) button.key({});
        all.add(std::move(button));
    };
    if (seen.window.phase == WindowPhase::Pull && !seen.window.curtains_shut) {  // F-COLD-6
        prompt(Command::Burn, now.anchors.window, share_left(seen.window.timer));
    }
    if (seen.hatch.phase == HatchPhase::Lift) {
        prompt(Command::Slam, now.anchors.hatch, share_left(seen.hatch.timer));
    }
    if (const double left = climb_left(now); left < 1 || seen.can(Command::Swat)) {
        prompt(Command::Swat, now.anchors.rack, left);
    }
    if (seen.hearth.blaze.running()) {
        prompt(Command::Douse, now.anchors.fire, share_left(seen.hearth.blaze));
    } else if (seen.can(Command::SaltFlare)) {
        prompt(Command::SaltFlare, now.anchors.fire, 1 - (seen.body.dread / kMeterFull));
    }
    if (seen.offers(Command::DragBody) && seen.stranger.rising.running()) {
        prompt(Command::DragBody, now.anchors.stranger, share_left(seen.stranger.rising));
    }
    return all;
}

// P-IN-1
Node fixtures(const Situation& now) {
    const Percept& seen = now.seen;
    Node all = ui::panel("fixtures");
    const auto cover = [&all](Node button, const Area& area) {
        all.add(button.css("fixture").over(area.x, area.y, area.width, area.height));
    };
    if (seen.can(Command::ToggleCurtains))
        cover(wordless(Command::ToggleCurtains, seen), now.anchors.curtains);
    if (seen.gear[Gear::Shed] && !seen.gear[Gear::Plank] && seen.can(Command::Gather)) {
        const Area& cabinet = now.anchors.cabinet;
        cover(control(Control::Cabinet, {}).label(words::kLookInCabinet).key("v"), cabinet);
        const bool open = now.showing.cabinet_look && *now.showing.cabinet_look < kCabinetLookSeconds;
        all.add(ui::live("in-cabinet", open ? count(words::kInCabinet, seen.stores.shed_logs) : "")
                    .at(cabinet.x + (cabinet.width / 2), cabinet.y - 4));
    }
    return all;
}

// P-IN-1
Node markers(const Situation& now, std::optional<Command> hinted) {
    const Percept& seen = now.seen;
    Node all = ui::panel("markers");
    const auto mark = [&](Command command, Point at, std::string_view css, std::string_view key) {
        if (!seen.can(command)) return;
        all.add(wordless(command, seen).key(key).css(css).css("hinted", hinted == command).at(at.x, at.y));
    };
    for (const Corner corner : core::every<Corner>()) {
        mark(kRelights[corner], now.anchors.sconces[corner], "marker relight", "l");
        mark(kSaltThrows[corner], now.anchors.goblins[corner], "marker throw", "t");
    }
    return all;
}

}  // namespace firelight::screens
