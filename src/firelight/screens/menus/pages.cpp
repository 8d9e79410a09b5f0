#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"

namespace firelight::screens {
namespace {

Node switches(const Switches& on) {
    Node row = ui::panel("switches")
                   .add({
                       control(Control::Sound, words::kSound).key("m").pressed(on.sound),
                       control(Control::Music, words::kMusic).key("n").pressed(on.music),
                       control(Control::Captions, words::kCaptions).pressed(on.captions),
                   });
    if (on.fullscreen) row.add(control(Control::Fullscreen, words::kFullscreen).pressed(*on.fullscreen));
    return row;
}

Node sheet(std::string_view id, Phrase heading) {
    return ui::dialog(id, heading).css("sheet").add(ui::heading(heading));
}

Node back(Phrase label) { return control(Control::Back, label).key("escape").autofocus(); }

Node buttons(std::vector<Node> all) { return ui::panel().css("buttons").add(std::move(all)); }

Node menu(const Situation& now) {
    return sheet("menu-page", words::kPaused)
        .add({ui::text(clock_at(now.seen.time)).css("aside"), notices(now),
              buttons({back(words::kResume).css("primary")}),
              buttons({control(Control::Help, words::kHelp), control(Control::NewRun, words::kNewRun),
                       control(Control::ToTitle, words::kToTitle)}),
              switches(now.switches)});
}

Node help() {
    Node topics = ui::panel("topics");
    for (const words::Topic& topic : words::kHelpTopics) {
        topics.add(ui::panel().add({ui::heading(topic.heading, 3), ui::text(topic.text)}));
    }
    Node keys = ui::list("keys");
    for (const words::Topic& key : words::kHelpKeys) {
        keys.add(ui::item().add({ui::span(key.heading).css("cap"), ui::span(key.text)}));
    }
    return sheet("help-page", words::kHelp)
        .add({std::move(topics), std::move(keys), buttons({back(words::kBack)})});
}

Node best_nights(const Situation& now) {
    return sheet("board-page", words::kBoard)
        .add({board(now.board, std::nullopt), tally(now.tally), buttons({back(words::kBack)})});
}

Node replace_run(const Situation& now) {
    return sheet("replace-page", words::kReplaceRun)
        .add({ui::text(fill(words::kReplaceRunText, {{"clock", clock_at(now.seen.time)}})),
              buttons(
                  {back(words::kKeepRun), control(Control::AbandonRun, words::kAbandonRun).css("danger")})});
}

Node sheet_for(const Situation& now) {
    switch (now.showing.page) {
        case Page::Help: return help();
        case Page::Board: return best_nights(now);
        case Page::ReplaceRun: return replace_run(now);
        default: return menu(now);
    }
}

}  // namespace

// P-UI-1
Node title(const Situation& now, const Lobby& lobby) {
    Node ways = ui::panel("ways");
    if (lobby.run_waiting) {
        ways.add(control(Control::Continue, words::kContinue).css("primary").autofocus());
        ways.add(control(Control::NewRun, words::kNewRun));
    } else {
        ways.add(control(Control::NewRun, words::kBegin).css("primary").autofocus());
    }
    ways.add({control(Control::Help, words::kHelp), control(Control::Board, words::kBoard)});
    return ui::panel("title").add({ui::heading(words::kTitle, 1), ui::text(words::kTagline).css("tagline"),
                                   std::move(ways), notices(now), switches(now.switches)});
}

Node page(const Situation& now, const Lobby& /*lobby*/) { return ui::panel("page").add(sheet_for(now)); }

}  // namespace firelight::screens
