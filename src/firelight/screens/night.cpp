#include "core/names.hpp"
#include "firelight/screens/hints.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {
namespace {

double share_left(const Timer& timer) { return timer.running() ? 1 - timer.progress() : 0; }

Node action(Command command, const Percept& seen, std::optional<Command> hinted) {
    return command_button(command, seen).css("hinted", hinted == command);
}

// P-UI-4
Node actions(const Percept& seen, std::optional<Command> hinted) {
    const bool build_hinted = hinted && !effect_of(*hinted).empty();
    return ui::panel("actions").add({
        action(Command::Stoke, seen, hinted).fraction(share_left(seen.body.stoke_cooldown)),
        action(Command::Gather, seen, hinted),
        action(Command::Cook, seen, hinted).fraction(share_left(seen.hearth.cook)),
        action(Command::Eat, seen, hinted).fraction(share_left(seen.body.eat_cooldown)),
        control(Control::Builds, words::kBuild).key("b").css("hinted", build_hinted),
        control(Control::Journal, words::kJournal).key("j"),
    });
}

// Running back is at the far end, so that a double tap on the way out does not turn the player round.
Node trip(const Percept& seen, std::optional<Command> hinted) {
    const Phrase errand = words::kErrands[seen.trip.errand];
    Node bar = ui::panel("trip");
    bar.add(
        ui::panel().add({ui::span(errand), ui::meter("trip-progress", errand, seen.trip.timer.progress())}));
    if (seen.offers(Command::RunBack)) {
        bar.add(action(Command::RunBack, seen, hinted).css("danger", seen.treeline.eyes));
    }
    return bar;
}

// P-IN-2
Node prompts(const Situation& now) {
    const Percept& seen = now.seen;
    Node all = ui::panel("prompts");
    const auto prompt = [&](Command command, Point at, double left) {
        all.add(command_button(command, seen).css("prompt danger").at(at.x, at.y).fraction(left));
    };
    if (seen.window.phase == WindowPhase::Pull) {
        prompt(Command::Burn, now.anchors.window, share_left(seen.window.timer));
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

Node captions(const Situation& now) {
    PerEnum<Source, std::string> lines;
    if (now.switches.captions) {
        for (const Caption& caption : now.narrator.captions(now.seen)) {
            append(lines[caption.source], "\n", fill(words::kCaption, {{"sound", caption.words}}));
        }
    }
    Node all = ui::panel("captions");
    for (const Source source : core::every<Source>()) {
        all.add(
            ui::live(std::string("caption-").append(core::name_of(source)), lines[source]).css("caption"));
    }
    return all;
}

Node message_line(const Narrator& narrator) {
    Node line = ui::live("message", {});
    const Message* reply = narrator.reply();
    if (const Message* shown = reply != nullptr ? reply : narrator.message()) line.add(message(*shown));
    return line;
}

Node controls(const Situation& now, std::optional<Command> hinted) {
    if (now.seen.outside()) return trip(now.seen, hinted);
    return now.showing.drawer == Drawer::None ? actions(now.seen, hinted) : drawer(now);
}

// Whoever has seen a dawn needs no hints.
Hint current_hint(const Situation& now) {
    if (now.tally.dawns > 0 || now.showing.drawer != Drawer::None) return {};
    return hint_for(now.seen, now.memory, now.tuning).value_or(Hint{});
}

Node dock(const Situation& now, const Hint& hint) {
    Node stack = ui::panel("dock");
    stack.add(message_line(now.narrator)).add(ui::live("hint", hint.words)).add(controls(now, hint.command));
    return stack;
}

// F-TIME-4
Node unlit(const Situation& now) {
    const Message* reply = now.narrator.reply();
    return ui::panel("unlit").add({
        command_button(Command::Stoke, now.seen).css("primary"),
        ui::live("opening", reply != nullptr ? Phrase(reply->words) : vary(words::kUnlit, now.seen.whim, 0)),
    });
}

}  // namespace

Node night(const Situation& now) {
    const Percept& seen = now.seen;
    Node screen = ui::panel("night");
    if (seen.phase == Phase::Unlit) {
        screen.add(ui::panel("hud").add(control(Control::Menu, {}).label(words::kMenu))).add(unlit(now));
        return screen;
    }
    screen.add(hud(now)).add(captions(now));
    if (seen.talking()) {
        screen.add(dialogue(now));
    } else if (seen.phase == Phase::Daybreak) {
        screen.css("daybreak").add(ui::panel("dock").add(message_line(now.narrator)));
    } else {
        const Hint hint = current_hint(now);
        screen.add(embers(now, hint.command)).add(dock(now, hint)).add(prompts(now));
    }
    return screen;
}

}  // namespace firelight::screens
