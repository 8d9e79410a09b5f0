#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus_missed.hpp"
#include "firelight/screens/words/talk.hpp"

namespace firelight::screens {
namespace {

Node timeline(const MissedShown& shown) {
    Node line = ui::meter("missed-progress", words::kMissedProgress, shown.progress);
    for (const double at : shown.tells)
        line.add(note("notch", {}).css("past", at <= shown.progress).fraction(at));
    return line;
}

/// What the player was being told at that moment.
Node told(const Situation& now) {
    std::string sounds;
    for (const Caption& caption : now.narrator.captions(now.seen)) {
        append(sounds, " ", fill(words::kCaption, {{"sound", caption.words}}));
    }
    std::string said;
    if (now.seen.talking()) {
        said = speech_of(now.seen, now.memory).words;
    } else if (const Message* message = now.narrator.message()) {
        said = message->words;
    }
    return ui::panel("told").add(note("sounds", sounds)).add(ui::span(said));
}

}  // namespace

// P-UI-9
Node missed(const Situation& now, const MissedShown& shown) {
    if (!shown.replayed) {
        return ui::panel("page").add(sheet("missed-page", words::kWhatYouMissed)
                                         .add(ui::text(shown.caption).id("tell"))
                                         .add(group("buttons").add(back(words::kBack).autofocus())));
    }
    Node all = ui::panel("missed-screen").css("holding", !shown.caption.empty());
    if (const auto& area = shown.marker)
        all.add(ui::panel("marker").over(area->x, area->y, area->width, area->height));
    all.add(ui::panel("missed-bar")
                .add(ui::heading(words::kWhatYouMissed))
                .add(timeline(shown))
                .add(ui::live("were-dozing", shown.dozing ? words::kWereDozing : Phrase()))
                .add(ui::span(clock_at(now.seen.time))));

    Node foot = ui::panel("missed-foot");
    foot.add(back(words::kLeaveMissed));
    foot.add(ui::live("tell", shown.caption));
    if (shown.caption.empty()) foot.add(told(now));
    if (shown.more) {
        foot.add(
            pick({Pick::NextTell}, shown.caption.empty() ? words::kToTheTell : words::kPlayOn).key("space"));
    }
    return all.add(std::move(foot));
}

}  // namespace firelight::screens
