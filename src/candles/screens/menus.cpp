#include "candles/screens/parts.hpp"

namespace candles::screens {
namespace {

Node back(Phrase label = words::kBack) { return button({Control::Back}, label).key("escape"); }

Node option(Press press, const words::Topic& topic) {
    return button(press, topic.heading).css("option").add(note("gloss", topic.text));
}

Node pause_page(const Shown& now) {
    Node second = group("buttons").add(button({Control::Retry}, words::kStartOver));
    if (now.dream && !now.dream->trial)
        second.add(
            button({Control::Ghost}, words::kGhost).css("switch").pressed(now.dream->ghost.has_value()));
    Node all = group("stack");
    // It comes and goes in play, and here it waits to be read.
    if (const Phrase hint = advice(now); !hint.empty()) all.add(ui::text(hint).id("paused-advice"));
    if (!now.trouble.empty()) all.add(ui::text(now.trouble).css("trouble"));
    all.add(back(words::kResume).css("primary").autofocus())
        .add(std::move(second))
        .add(group("buttons")
                 .add(way_to(Page::Help))
                 .add(way_to(Page::Settings))
                 .add(ui::panel("site-menu-paused")))
        .add(group("buttons")
                 .add(button({Control::ToTitle}, words::kToTitle))
                 .add(toggle(now, Switch::Sound)));
    if (now.dream) all.add(aside(words::kWhatGhostsAre));
    return all;
}

Node monsters_page(const Shown& now) {
    Node options = ui::panel("monsters");
    for (const Persona persona : words::kGentlestFirst) {
        const words::Portrait& monster = words::kMonsters[persona];
        const std::string menace =
            fill(words::kMenace, {{"n", monster.menace}, {"most", words::kMostMenace}});
        Node card = option({Control::Monster, core::name_of(persona)}, {monster.name, monster.text})
                        .pressed(persona == now.persona)
                        .add(note("menace", {})
                                 .fraction(static_cast<double>(monster.menace) / words::kMostMenace)
                                 .add(note("unseen", menace)));
        options.add(persona == now.persona ? card.autofocus() : card);
    }
    return options.add(back());
}

Node house_page(const Shown& now) {
    return group("stack")
        .add(group("options")
                 .add(option({Control::OurHouse}, words::kOurHouse).pressed(now.house_key.empty()))
                 .add(option({Control::TonightsHouse}, words::kTonightsHouse))
                 .add(option({Control::NewHouse}, words::kNewHouse).autofocus()))
        .add(aside(words::kAnyName))
        .add(
            group("buttons")
                .add(ui::input(id_of({Control::HouseKey}), words::kHouseKey, now.typed_key, kLongestTypedKey))
                .add(button({Control::NamedHouse}, words::kBuild))
                .add(back()));
}

Node help_page(const Shown& now) {
    Node topics = ui::panel("topics");
    for (const words::Topic& topic : words::kHelp)
        topics.add(ui::panel().add(ui::heading(topic.heading, 3)).add(ui::text(topic.text)));
    Node foot = group("buttons").add(key_hints());
    if (now.touch) foot.add(aside(words::kTouchStick).id("stick-help"));
    return group("stack").add(std::move(topics)).add(foot.add(back().autofocus()));
}

Node settings_page(const Shown& now) {
    Node switches = ui::panel("switches");
    for (const Switch each : core::every<Switch>()) switches.add(toggle(now, each));
    Node last = group("buttons");
    if (now.fullscreen)
        last.add(button({Control::Fullscreen}, words::kFullscreen).css("switch").pressed(*now.fullscreen));
    return group("stack")
        .add(std::move(switches))
        .add(aside(words::kSharedSettings))
        .add(last.add(back().autofocus()));
}

Node times_row(Persona persona, const Standing& standing) {
    const std::string none(words::kNoTime);
    Node best = ui::cell(standing.best ? time_of(*standing.best) : none);
    if (const auto& slow = standing.best_slowed) {
        if (!standing.best) best = ui::cell();
        best.add(note("slowed-time", fill(words::kSlowedTime, {{"time", time_of(slow->ticks)},
                                                               {"n", slow->slowed.speed_percent}})));
    }
    const bool met = standing.played > 0;
    return ui::row().add(
        {ui::cell(words::kMonsters[persona].name), std::move(best),
         ui::cell(met ? std::to_string(standing.most_candles) : none),
         ui::cell(met ? fill(words::kShare, {{"n", standing.won}, {"all", standing.played}}) : none)});
}

Node times_page(const Shown& now) {
    Node table = ui::table("times", words::kPages[Page::Times]);
    table.add(ui::header_row({words::kTimesColumns.begin(), words::kTimesColumns.end()}));
    for (const Persona persona : words::kGentlestFirst) table.add(times_row(persona, now.standings[persona]));
    const Phrase unplayed = now.has_last_game ? Phrase() : words::kNoLastGame;
    return group("columns")
        .add(ui::panel()
                 .add(std::move(table))
                 .add(aside(fill(now.house_key.empty() ? words::kTimesInOurs : words::kTimesIn,
                                 {{"name", now.house_key}}))))
        .add(group("stack")
                 .add(ui::panel("site-boards"))
                 .add(button({Control::Watch}, words::kWatchLast).disabled(unplayed))
                 .add(button({Control::Export}, words::kExport).disabled(unplayed))
                 .add(button({Control::OpenFile}, words::kOpenFile))
                 .add(back().autofocus()));
}

Node body_of(const Shown& now) {
    switch (now.page) {
        case Page::Monsters: return monsters_page(now);
        case Page::House: return house_page(now);
        case Page::Help: return help_page(now);
        case Page::Settings: return settings_page(now);
        case Page::Times: return times_page(now);
        case Page::Loading: return loading_page(now.loading);
        case Page::Failure: return failure_page(now.loading);
        case Page::Lab: return lab_page(now.lab.value_or(Lab{}));
        default: return pause_page(now);
    }
}

Node sheet(std::string_view name, Phrase heading, Node body) {
    return ui::panel("veil").add(ui::dialog(std::string(name) + "-page", heading)
                                     .css("sheet")
                                     .add(ui::heading(heading))
                                     .add(std::move(body)));
}

}  // namespace

Node page(const Shown& now) { return sheet(core::name_of(now.page), words::kPages[now.page], body_of(now)); }

Node complaint(std::string_view words) {
    return sheet("complaint", words::kComplaint,
                 group("stack")
                     .add(ui::text(words))
                     .add(button({Control::Dismiss}, words::kDismiss).key("escape").autofocus()));
}

// C-VIEW-8
Node title(const Shown& now) {
    const std::string_view house = now.house_key.empty() ? words::kOldHouseName : now.house_key;
    Node banner = ui::panel("banner").add(ui::heading(words::kTitle, 1)).add(ui::text(words::kExplainer));
    if (!now.trouble.empty()) banner.add(ui::text(now.trouble).css("trouble"));
    Node classic = button({Control::Play}, words::kPlayClassic).css("primary");
    Node gamenet = button({Control::Dream}, words::kPlayGameNet).css("primary");
    (now.dreams_next ? gamenet : classic).autofocus();
    Node byways = ui::panel("byways").add(button({Control::Tonight}, words::kTonightsHouse.heading));
    byways.add(way_to(Page::Help)).add(way_to(Page::Times)).add(way_to(Page::Settings));
    if (now.developer) byways.add(button({Control::Lab}, words::kToLab));
    return ui::dialog("title", words::kTitle)
        .add(std::move(banner))
        .add(ui::panel("ways")
                 .add(std::move(classic))
                 .add(std::move(gamenet))
                 .add(way_to(Page::Monsters,
                             fill(words::kMonsterIs, {{"name", words::kMonsters[now.persona].name}})))
                 .add(way_to(Page::House, fill(words::kHouseIs, {{"name", house}}))))
        .add(aside(words::kTwoWays).id("two-ways"))
        .add(byways.add(ui::link(words::kToFirelight, "../").id("firelight-link")))
        .add(ui::panel("site-menu"))
        .add(group("corner").add(ui::span(now.version).id("version")).add(sound_sign(now)));
}

}  // namespace candles::screens
