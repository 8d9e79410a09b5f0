#include "core/calendar.hpp"
#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_replays.hpp"

namespace firelight::screens {
namespace {

using core::name_of;

Node way_to(Page page, Phrase label) { return pick({Pick::Page, name_of(page)}, label); }

Node way_to_scares(const Switches& on) {
    return way_to(Page::Scares, on.terrifying ? words::kScaresTerrifying : words::kScaresEerie);
}

Node switches(const Switches& on) {
    Node row = ui::panel("switches");
    row.add(control(Control::Sound, words::kSound).key("m").pressed(on.sound));
    row.add(control(Control::Music, words::kMusic).key("n").pressed(on.music));
    row.add(control(Control::Captions, words::kCaptions).pressed(on.captions));
    if (on.fullscreen) row.add(control(Control::Fullscreen, words::kFullscreen).pressed(*on.fullscreen));
    return row;
}

Node way_back() { return group("buttons").add(back(words::kBack).autofocus()); }

Node difficulty_tabs(const Lobby& lobby) {
    Node tabs = group("tabs");
    for (const Difficulty each : core::every<Difficulty>()) {
        tabs.add(pick({Pick::Browse, name_of(each)}, words::kDifficultyTopics[each].heading)
                     .pressed(each == lobby.browsing.difficulty));
    }
    return tabs;
}

/// Where the run stands, as "2:40 am on night 3".
std::string standing_of(const Percept& seen) {
    Phrase phrase = words::kStandsAtNight;
    if (seen.phase == Phase::Day) phrase = words::kStandsByDay;
    if (seen.phase == Phase::Dawn) phrase = words::kStandsAtDawn;
    return fill(phrase, {{"clock", clock_at(seen.time)}, {"night", seen.night}});
}

Node menu(const Situation& now, const Lobby& lobby) {
    Node ways = group("buttons");
    ways.add(control(Control::Help, words::kHelp)).add(way_to_scares(now.switches));
    if (now.seen.phase != Phase::Unlit) ways.add(pick({Pick::Export, kRunInHand}, words::kExportRun));
    if (!lobby.playtesting) ways.add(control(Control::NewRun, words::kNewRun));
    ways.add(control(Control::ToTitle, lobby.playtesting ? words::kEndPlaytest : words::kToTitle));
    Node first = group("buttons").add(back(words::kResume).css("primary").autofocus());
    if (now.seen.phase == Phase::Night) first.add(way_to(Page::Journal, words::kJournal));
    first.add(ui::panel("site-menu-paused"));
    return sheet("menu-page", now.seen.phase == Phase::Day ? words::kPausedByDay : words::kPaused)
        .add(ui::text(fill(words::kItIs, {{"when", standing_of(now.seen)}})).css("aside"))
        .add(notices(now))
        .add(std::move(first))
        .add(std::move(ways))
        .add(switches(now.switches));
}

/// The drawer's journal stops nothing. This one is read while the night waits.
Node journal_page(const Situation& now) {
    return sheet("journal-page", words::kJournal)
        .add(journal(now))
        .add(group("buttons").add(back(words::kBack)));
}

Node help() {
    Node topics = ui::panel("topics");
    for (const words::Topic& topic : words::kHelpTopics) {
        topics.add(ui::panel().add(ui::heading(topic.heading, 3)).add(ui::text(topic.text)));
    }
    Node keys = ui::list("keys");
    for (const words::Topic& key : words::kHelpKeys) {
        keys.add(ui::item().add(note("cap names-keys", key.heading)).add(ui::span(key.text)));
    }
    return sheet("help-page", words::kHelp).add(std::move(topics)).add(std::move(keys)).add(way_back());
}

// P-BOARD-1
Node best_nights(const Situation& now, const Lobby& lobby) {
    return sheet("board-page", words::kBoard)
        .add(difficulty_tabs(lobby))
        .add(group("rows").add(board(*lobby.board, std::nullopt)))
        .add(tally(now.tally))
        .add(way_back())
        .add(ui::panel("site-boards"));
}

Node replace_run(const Situation& now) {
    return sheet("replace-page", words::kReplaceRun)
        .add(ui::text(fill(words::kReplaceRunText, {{"when", standing_of(now.seen)}})))
        .add(group("buttons")
                 .add(back(words::kKeepRun).autofocus())
                 .add(control(Control::AbandonRun, words::kAbandonRun).css("danger")));
}

// P-SCARE-1
Node scares(const Switches& on) {
    const auto option = [](Pick which, const words::Topic& topic, bool chosen) {
        return pick({which}, topic.heading).css("option").pressed(chosen).add(note("gloss", topic.text));
    };
    return sheet("scares-page", words::kScares)
        .add(group("options")
                 .add(option(Pick::Eerie, words::kEerie, !on.terrifying))
                 .add(option(Pick::Terrifying, words::kTerrifying, on.terrifying)))
        .add(ui::text(words::kScaresChangeNoRule).css("aside"))
        .add(way_back());
}

// P-DEV-1
Node playtest(const Lobby& lobby) {
    Node openings = ui::panel("openings");
    for (const auto& [name, opening] : kPlaytests) {
        const Phrase plain = opening.by_day ? words::kPlaytestDay : words::kPlaytestNight;
        const Phrase label = opening.days_awake > 0 ? words::kPlaytestAwake.of(opening.days_awake) : plain;
        openings.add(
            pick({Pick::Playtest, name}, fill(label, {{"night", opening.night}, {"n", opening.days_awake}})));
    }
    openings.add(pick({Pick::Lab}, words::kLab).css("primary"));
    return sheet("playtest-page", words::kPlaytestMenu)
        .add(difficulty_tabs(lobby).add(back(words::kBack).autofocus()))
        .add(std::move(openings))
        .add(ui::text(words::kPlaytestAside).css("aside"));
}

Node sheet_for(const Situation& now, const Lobby& lobby) {
    switch (now.showing.page) {
        case Page::Help: return help();
        case Page::Board: return best_nights(now, lobby);
        case Page::ReplaceRun: return replace_run(now);
        case Page::NewRun: return new_run(lobby);
        case Page::Achievements: return achievements(now, lobby);
        case Page::Scares: return scares(now.switches);
        case Page::Forewarning: return forewarning(back(words::kStayEerie), words::kGoTerrifying);
        case Page::Playtest: return playtest(lobby);
        case Page::Journal: return journal_page(now);
        case Page::Replays: return replays(lobby.replays);
        default: return menu(now, lobby);
    }
}

}  // namespace

Node pick(Picked picked, Phrase label) { return ui::button(id_of(picked), label); }

Node sheet(std::string_view id, Phrase heading) {
    return ui::dialog(id, heading).css("sheet").add(ui::heading(heading));
}

Node back(Phrase label) { return control(Control::Back, label).key("escape"); }

Node group(std::string_view css) { return ui::panel().css(css); }

Node note(std::string_view css, std::string_view words) { return ui::span(words).css(css); }

Node glyph(Pick which, Phrase label, std::string_view key) {
    return pick({which}, {}).label(label).key(key).css("glyph").add(note("shape", {}));
}

std::string hundredths(int count) {
    constexpr int kWhole = 100;
    return std::to_string(count / kWhole) + "." + std::to_string(kWhole + (count % kWhole)).substr(1);
}

// P-SCARE-2
Node forewarning(Node refuse, Phrase accept) {
    Node contents = ui::list("contents");
    for (const Phrase each : words::kTerrifyingHolds) contents.add(ui::item(each));
    return sheet("forewarning-page", words::kForewarning)
        .add(std::move(contents))
        .add(ui::text(words::kForewarningAside).css("aside"))
        .add(group("buttons").add(refuse.autofocus()).add(pick({Pick::Forewarned}, accept).css("danger")));
}

// P-UI-1
Node title(const Situation& now, const Lobby& lobby) {
    Node ways = ui::panel("ways");
    if (lobby.run_waiting) {
        ways.add(control(Control::Continue, words::kContinue).css("primary").autofocus());
        ways.add(control(Control::NewRun, words::kNewRun));
    } else {
        ways.add(control(Control::NewRun, lobby.newcomer ? words::kBegin : words::kNewRun)
                     .css("primary")
                     .autofocus());
        if (lobby.newcomer) ways.add(way_to(Page::NewRun, words::kDifficulty));
    }
    const bool linked = lobby.linked_night && core::is_date(*lobby.linked_night);
    ways.add(pick({Pick::TonightsNight}, linked ? *lobby.linked_night : words::kTonightsNight));
    ways.add(control(Control::Help, words::kHelp)).add(way_to_scares(now.switches));
    ways.add(control(Control::Board, words::kBoard)).add(way_to(Page::Achievements, words::kAchievements));
    ways.add(way_to(Page::Replays, words::kReplays));

    Node all = ui::panel("title");
    all.add(ui::heading(words::kTitle, 1)).add(ui::text(words::kTagline).css("tagline"));
    Node told = notices(now);
    if (lobby.linked_night && !linked) told.add(ui::text(words::kNoSuchNight));
    all.add(std::move(ways)).add(ui::panel("site-menu")).add(std::move(told)).add(switches(now.switches));
    Node others = ui::panel("other-games").add(ui::span(words::kOtherGames));
    others.add(ui::link(words::kToCandles, "candles/").id("to-candles").css("ui-button"));
    others.add(ui::link(words::kToAfterglass, "afterglass/").id("to-afterglass").css("ui-button"));
    all.add(std::move(others));
    if (lobby.playtests) all.add(way_to(Page::Playtest, words::kPlaytestMenu));
    return all;
}

Node page(const Situation& now, const Lobby& lobby) { return ui::panel("page").add(sheet_for(now, lobby)); }

}  // namespace firelight::screens
