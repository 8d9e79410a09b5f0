#include <algorithm>

#include "core/names.hpp"
#include "firelight/screens/hints.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/sights.hpp"

namespace firelight::screens {
namespace {

/// For this long after a trip, a tap on what has replaced "Run back" was meant for that.
constexpr double kHomecomingSeconds = 0.8;

Node action(Command command, const Percept& seen, std::optional<Command> hinted) {
    return command_button(command, seen).css("hinted", hinted == command);
}

bool just_home(const Situation& now) {
    const auto since = [&now](EventKind kind) { return now.memory.seconds_since(kind, now.seen.tick); };
    return std::min({since(EventKind::BroughtWood), since(EventKind::WorkedOnShed),
                     since(EventKind::RanBack)}) < kHomecomingSeconds;
}

// P-UI-4
Node actions(const Situation& now, std::optional<Command> hinted) {
    const Percept& seen = now.seen;
    const bool build_hinted = hinted && !effect_of(*hinted).empty();
    Node bar = ui::panel("actions").css("homecoming", just_home(now));
    bar.add({
        action(Command::Stoke, seen, hinted).fraction(share_left(seen.body.stoke_cooldown)),
        action(Command::Gather, seen, hinted),
        action(Command::Cook, seen, hinted).fraction(share_left(seen.hearth.cook)),
        action(Command::Eat, seen, hinted).fraction(share_left(seen.body.eat_cooldown)),
        control(Control::Builds, words::kBuild).key("b").css("hinted", build_hinted),
        control(Control::Journal, words::kJournal).key("j"),
    });
    if (now.switches.extras) {  // P-EXP-1
        bar.add(command_button(Command::CallGoose, seen).key("h").css("extra"));
        bar.add(command_button(Command::ToastMarshmallow, seen).key("y").css("extra"));
    }
    return bar;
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

Node captions(const Situation& now) {
    PerEnum<Source, std::string> lines;
    if (now.switches.captions) {
        for (const Caption& caption : now.narrator.captions(now.seen)) {
            append(lines[caption.source], "\n", fill(words::kCaption, {{"sound", caption.words}}));
        }
    }
    Node all = ui::panel("captions");
    for (const Source source : core::every<Source>()) {
        all.add(passing(now, std::string("caption-").append(core::name_of(source)), lines[source])
                    .css("caption"));
    }
    return all;
}

Node message_line(const Situation& now) {
    const Narrator& narrator = now.narrator;
    Node line = passing(now, "message");
    const Message* reply = narrator.reply();
    if (const Message* shown = reply != nullptr ? reply : narrator.message()) line.add(message(*shown));
    return line;
}

Node controls(const Situation& now, std::optional<Command> hinted) {
    if (now.seen.outside()) return trip(now.seen, hinted);
    return now.showing.drawer == Drawer::None ? actions(now, hinted) : drawer(now, hinted);
}

Hint current_hint(const Situation& now) {
    if (now.watched || !needs_hints(now.seen.night, now.board, now.tally)) return {};
    return hint_for(now.seen, now.memory, now.tuning).value_or(Hint{});
}

Node advice(const Situation& now, const Hint& hint) {
    if (now.seen.body.doze.running()) return passing(now, "hint", words::kDozing).css("dozing");
    if (const std::string open = ways_still_open(now.seen); !open.empty()) {
        return passing(now, "hint", open).css("alarm");
    }
    return passing(now, "hint", now.showing.drawer == Drawer::None ? hint.words : Phrase());
}

Node dock(const Situation& now, const Hint& hint) {
    Node stack = ui::panel("dock");
    stack.add(message_line(now)).add(advice(now, hint)).add(controls(now, hint.command));
    return stack;
}

// F-TIME-4
Node unlit(const Situation& now) {
    const Message* reply = now.narrator.reply();
    const std::string opening = now.date.empty() ? std::string(vary(words::kUnlit, now.seen.whim, 0))
                                                 : fill(words::kSharedNight, {{"date", now.date}});
    return ui::panel("unlit").add({
        command_button(Command::Stoke, now.seen).css("primary"),
        passing(now, "opening", reply != nullptr ? reply->words : opening),
    });
}

Node ways_to_ask() {
    return ui::panel("by-ear")
        .add(control(Control::LookAround, words::kLook).label(words::kLookAround).key("a"))
        .add(control(Control::TakeStock, words::kStock).label(words::kTakeStock).key("i"));
}

}  // namespace

std::string ways_still_open(const Percept& seen) {
    std::string ways;
    for (const Way way : core::every<Way>()) {
        if (seen.open_ways[way]) append(ways, ", ", words::kWays[way]);
    }
    return ways.empty() ? ways : fill(words::kStillOpen, {{"ways", ways}});
}

Node night(const Situation& now) {
    const Percept& seen = now.seen;
    Node screen = now.switches.by_ear ? ui::application("night", words::kCabin) : ui::panel("night");
    if (seen.phase == Phase::Unlit) {
        screen.add(ui::panel("hud").add(menu_button())).add(unlit(now));
        return screen;
    }
    screen.add(hud(now)).add(captions(now));
    if (seen.talking()) {
        screen.css("peeking", seen.door.face != Face::Unseen).add(dialogue(now));
    } else if (seen.phase == Phase::Daybreak) {
        screen.css("daybreak").add(ui::panel("dock").add(message_line(now)));
    } else {
        const Hint hint = current_hint(now);
        screen.css("dozing", seen.body.doze.running());
        screen.add(fixtures(now)).add(embers(now, hint.command)).add(markers(now, hint.command));
        screen.add(dock(now, hint)).add(prompts(now));
        if (now.switches.by_ear && now.showing.drawer == Drawer::None) screen.add(ways_to_ask());
    }
    return screen;
}

}  // namespace firelight::screens
