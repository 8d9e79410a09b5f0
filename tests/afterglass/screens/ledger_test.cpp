#include <algorithm>
#include <set>

#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/book.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/event_lines.hpp"
#include "afterglass/screens/words/events.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/recap.hpp"

namespace afterglass::screens {
namespace {

Page dead_one(Id id, int season, int day, Ending ending) {
    Page page{{.id = id,
               .name = id,
               .trait = Trait::Brave,
               .job = Job::Guard,
               .arrived_season = 1,
               .arrived_day = 2}};
    page.died_season = page.ended_season = season;
    page.died_day = page.ended_day = day;
    page.ending = ending;
    page.woke = ending != Ending::Buried;
    return page;
}

std::string whole_page(const Page& page, const Percept& seen) {
    const Obituary obituary = obituary_of(page, seen, {});
    std::string words = obituary.life;
    ui::append(words, " ", obituary.afterlife);
    ui::append(words, " ", obituary.end);
    return words;
}

template <class Enum>
Enum any_value(core::Random& random) {
    return static_cast<Enum>(random.between(0, static_cast<int>(Enum::Count) - 1));
}

std::vector<std::string> ids_that_begin(const ui::Node& node, std::string_view start) {
    std::vector<std::string> ids;
    if (node.traits.id.starts_with(start)) ids.push_back(node.traits.id);
    for (const ui::Node& child : node.children)
        std::ranges::move(ids_that_begin(child, start), std::back_inserter(ids));
    return ids;
}

std::string hint_of(const Player& player) {
    return hint_for_fall(player.seen(), player.keep.tuning(), player.keep.history());
}

}  // namespace

TEST_CASE("Every name is short, and nobody else's") {
    std::set<std::string_view> names;
    for (int name = 0; name < kKeepNames + kRaiderNames; ++name) {
        CHECK(spelled(name).size() <= 6);
        CHECK(names.insert(spelled(name)).second);
    }
    CHECK(about(0, "{He} hid {his} face.") == "She hid her face.");
    CHECK(bond_of({.name = 1, .bond = Bond::Sibling}, spelled(0)) == "brother of Hedra");
}

TEST_CASE("The glossary explains each word in one or two sentences, with the tuning's figures") {
    for (const Term term : core::every<Term>()) {
        const std::string meaning = meaning_of(term, {});
        CHECK(is_well_made(meaning));
        int stops = 1;
        for (auto at = meaning.find(". "); at != std::string::npos; at = meaning.find(". ", at + 1)) ++stops;
        CHECK(stops <= 2);
        CHECK(term_spelled(title_of(term)) == term);
    }
    for (const DeadTrait trait : {DeadTrait::Reckless, DeadTrait::Wistful})
        CHECK(title_of(term_of(trait)) == title_of(trait));
    for (const RoomKind room : core::every<RoomKind>()) {
        CHECK(title_of(term_of(room)) == title_of(room));
        if (twin_term(room) != Term::Twin) CHECK(title_of(twin_term(room)) == twin_of(room));
    }
    CHECK(term_spelled("veil mirrors") == Term::VeilMirror);
    CHECK(holds(meaning_of(Term::Crack, {.cracks_max = 9}), "9 open"));
    CHECK(figure(1.25, 2) + ' ' + figure(4) + ' ' + figure(-0.04) + ' ' + figure(0.012, 6) ==
          "1.25 4 0 0.012");
}

TEST_CASE("A-UI-6: every wording of every event is whole sentences, short enough for two lines of a phone") {
    for (const EventLine& row : event_lines::kRows) {
        for (int tick = 0; tick < 12; ++tick) {
            const int what = row.what != kNone ? row.what : 2;
            const LogEntry entry{
                .when = {.season = tick % 2 == 0 ? 1 : 4, .day = tick < 6 ? 2 : 7, .tick = tick},
                .event = {row.kind, 0, what, static_cast<double>(tick % 6)},
                .name = tick,
                .room = RoomKind::Granary};
            const auto line = tell(entry, {});
            REQUIRE(line);
            CHECK(is_well_made(line->text));
            CHECK(unmarked(line->text).size() <= 84);
        }
    }
}

TEST_CASE("A-UI-6: an alert can be read again in the Log, but for three that come too often") {
    std::set<EventKind> unlogged;
    for (const EventLine& row : event_lines::kRows) {
        const int usual = row.kind == EventKind::UnlitSlain ? code_of(UnlitKind::Creeper) : 2;
        const Event event{row.kind, 0, row.what != kNone ? row.what : usual, 1};
        const auto line = tell(LogEntry{.event = event}, {});
        if (line && line->alert && !is_logged(event)) unlogged.insert(row.kind);
    }
    CHECK(unlogged == std::set{EventKind::CandleDied, EventKind::Seeped, EventKind::UnlitSlain});
}

TEST_CASE("A-SND-2: each sound that warns has its caption") {
    using enum EventKind;
    for (const EventKind kind : {RaidSighted,  RaidBreached,
                                 FireBegan,    FireSpread,
                                 Died,         Judged,
                                 MirrorBroken, EclipseBegan,
                                 Gripped,      Cracked,
                                 UnlitRose,    RoomBroken,
                                 WardBroken,   WardAssailed,
                                 MawTears,     MawBatters,
                                 TideRose,     Seeped,
                                 CandleDied,   HungerBegan,
                                 FellSick,     InspectionAnnounced,
                                 Wept}) {
        const auto line =
            tell(LogEntry{.event = {kind, 0, kind == UnlitRose ? code_of(UnlitKind::Maw) : 1, 2}}, {});
        CAPTURE(core::name_of(kind));
        CHECK((line && line->alert));
    }
}

TEST_CASE("A-BOOK-2: a page tells the whole of a life, a death and a service") {
    Page page = dead_one(12, 1, 4, Ending::Covered);
    page.bond = Bond::Spouse;
    page.partner = 3;
    page.ended_season = 6;
    page.ended_day = 0;
    page.overflowed = page.bound = page.named = true;
    page.nights = 9;
    page.nights_in[RoomKind::Hearth] = 4;
    page.nights_in[RoomKind::Chapel] = 5;
    page.kills = 23;
    page.days_helped = 1;
    const std::string words = unmarked(whole_page(page, Player().seen()));
    for (const std::string_view part :
         {"Berrit", "guard", "wife", "Brask", "the second day of spring", "brave", "gate", "wo days later",
          "Loyal", "Restless", "bound", "Reckless", "nine nights", "Choir", "23 of the Unlit", "one day",
          "name", "covered her", "the eve of the second summer"}) {
        CAPTURE(words, part);
        CHECK(holds(words, part));
    }
}

TEST_CASE(
    "A-BOOK-2: any page is whole sentences, in the right pronouns, and like lives are told differently") {
    const Player player;
    core::Random random = core::Random::seeded(1);
    for (int i = 0; i < 600; ++i) {
        Page page = dead_one(random.between(0, 159), random.between(1, 60), random.between(1, 7),
                             any_value<Ending>(random));
        page.age = any_value<Age>(random);
        page.job = any_value<Job>(random);
        page.trait = any_value<Trait>(random);
        page.bond = any_value<Bond>(random);
        page.partner = random.between(0, kFounders - 1);
        page.death = any_value<Death>(random);
        page.kind = any_value<ShadeKind>(random);
        page.ended_day = random.between(0, 7);
        for (bool* flag : {&page.guided, &page.overflowed, &page.bound, &page.turned_wraith, &page.named})
            *flag = random.chance(0.5);
        for (int* count : {&page.nights, &page.kills, &page.days_helped, &page.arrived_season})
            *count = random.between(0, 2) * random.between(1, 9);
        const std::string words = whole_page(page, player.seen());
        REQUIRE(is_well_made(words));
        for (const std::string_view wrong : is_woman(page.name)
                                                ? std::vector{" he ", "He ", " him", " his ", "His "}
                                                : std::vector{" she ", "She ", " her ", " her.", "Her "})
            REQUIRE_FALSE(holds(words, wrong));
    }
    std::set<std::string> tellings;
    for (Id id = 10; id < 70; id += 2) {
        const std::string life = obituary_of(dead_one(id, 1, 2, Ending::Buried), player.seen(), {}).life;
        tellings.insert(life.substr(spelled(id).size()));
    }
    CHECK(tellings.size() >= 15);
}

TEST_CASE(
    "A-BOOK-1: the Book goes by season, newest first, with the first shades apart, and totals its dead") {
    Player player;
    player.stage([](State& state) {
        for (const Page& page : {dead_one(20, 1, 2, Ending::Buried), dead_one(100, 1, 4, Ending::Drained),
                                 dead_one(22, 2, 1, Ending::Freed), dead_one(23, 2, 6, Ending::Taken),
                                 dead_one(24, 2, 7, Ending::Faded)})
            state.annals.book.push_back(page);
    });
    player.press("open-records");
    CHECK(ids_that_begin(player.screen().tree, "page-") ==
          std::vector<std::string>{"page-22", "page-23", "page-24", "page-20", "page-100", "page-8"});
    CHECK(player.says("book-season-2", "Summer, year 1"));
    CHECK(player.says("page-100", "raider"));
    CHECK(player.text("book-totals") == "2remain\n2at rest\n3lost");
    player.press("book-older");
    CHECK(player.says("book-season-0", "Before you came"));
    CHECK(player.says("page-9", "60 memory"));
}

TEST_CASE("A-UI-2: the Records page through the whole log, and have a row for each day") {
    Player player;
    player.fly_to(2, 3, Phase::Day);
    const History& history = player.keep.history();
    player.press("open-records");
    player.press("records-log");
    CHECK(ids_that_begin(player.screen().tree, "log-2-").front() == "log-2-3");
    std::ptrdiff_t lines = 0;
    for (; player.refusals == 0; player.press("log-older")) {
        for (const ui::Node& day : player.node("records-panel").children) {
            if (day.traits.id.starts_with("log-")) lines += std::ssize(day.children.back().children);
        }
    }
    CHECK(lines == std::ranges::count_if(history.log,
                                         [](const LogEntry& entry) { return tell(entry, {}).has_value(); }));

    player.press("records-days");
    CHECK(player.node("days-folk").children.size() == 1 + 2);
    player.press("days-older");
    const ui::Node table = player.node("days-folk");
    REQUIRE(table.children.size() == 1 + 7);
    CHECK(table.children[7].children[1].traits.text == std::to_string(history.days[6].living));
}

TEST_CASE("A-TEST-2: the export is shown, copied or sent only at a press, and only as the device can") {
    Player player;
    player.press("open-records");
    player.press("records-playtest");
    CHECK(player.asked.empty());
    CHECK_FALSE(player.has("playtest-share"));
    CHECK_FALSE(player.has("playtest-mail"));
    player.press("playtest-show");
    CHECK(player.text("playtest-text") == player.playtest_text());

    player.shelf.copies = player.shelf.shares_text = player.shelf.mails = true;
    for (const auto* id : {"playtest-copy", "playtest-file", "playtest-share", "playtest-mail", "watch-keep"})
        player.press(id);
    CHECK(player.asked ==
          std::vector<std::string>{"playtest 0", "playtest 1", "playtest 2", "playtest 3", "watch"});
}

TEST_CASE(
    "A-TEST-1, A-CARD-3: a season's end asks its question first, and then offers the card and the next "
    "season") {
    Player player;
    player.fly_to(1, 7, Phase::End);
    CHECK(player.says("season-question", "second season"));
    CHECK_FALSE(player.has("season-figures"));
    player.press("again-yes");
    player.type("again-note", "[Tain] <b>{name}</b>");
    const SeasonSummary& summary = player.keep.history().seasons.at(0);
    CHECK(summary.answer == Answer::Yes);
    CHECK(player.text("again-note") == "[Tain] <b>{name}</b>");
    player.press("again-yes");
    CHECK(summary.answer == Answer::Unanswered);
    CHECK(summary.note == "[Tain] <b>{name}</b>");

    player.press("season-summary");
    CHECK(player.says("season-figures", "7 of 7"));
    CHECK_FALSE(player.has("card-share"));
    player.shelf.shares_image = true;
    player.press("card-save");
    player.press("card-share");
    CHECK(player.asked == std::vector<std::string>{"card 1", "card 2"});
    player.press("next-season");
    player.fly_to(2, 7, Phase::End);
    CHECK(player.says("season-question", "another season"));
}

TEST_CASE("A-CARD-1, A-DAILY-2: the card's words give the season, the outcome, the date and six figures") {
    Player player(RecordedKeep::daily("2031-03-09"));
    player.fly_to(1, 7, Phase::End, bots::Plan::Idle);
    const Recap recap = recap_of(player.seen(), {}, player.keep.history());
    CHECK(recap.title == "Spring, year 1");
    CHECK(recap.outcome == "The Veil broke on night 1.");
    CHECK(recap.date == "The keep of 2031-03-09");
    CHECK(recap.figures[0].value == "0 of 7");
    CHECK(recap.figures[4].value == "Never came");
    CHECK(season_title(6, {.year = false}) == "Spring 6");
}

TEST_CASE("A-CARD-2: the card's dead are ranked by kills, nights, mourning and naming, with ties by name") {
    Player player;
    player.stage([](State& state) {
        state.calendar.season = 2;
        auto& book = state.annals.book;
        book[0].nights = 4;                                   // Maren, who still serves: 4.
        book[1].nights = 4;                                   // Tavish, who is named too: 5.
        book.push_back(dead_one(10, 1, 2, Ending::Covered));  // Of an earlier season.
        book[2].kills = 50;
        book.push_back(dead_one(96, 2, 2, Ending::Drained));  // Aska, a raider: 4.
        book[3].kills = 2;
        book.push_back(dead_one(12, 2, 4, Ending::Confiscated));  // Berrit, one of this season's own: 7.
        book[4].kills = 1;
        book[4].nights = 2;
    });
    const auto epitaphs = recap_of(player.seen(), {}, {}).epitaphs;
    REQUIRE(epitaphs.size() == 3);
    CHECK(epitaphs[0].name == "Berrit");
    CHECK(epitaphs[0].line == "Fell at the gate. 2 nights, 1 kill. Confiscated.");
    CHECK(epitaphs[1].name == "Tavish");
    CHECK(epitaphs[2].name == "Aska");
}

TEST_CASE("A-YEAR-4: a fallen keep is told the cause, and the counter") {
    Player player;
    player.fly_to(1, 7, Phase::End, bots::Plan::Idle);
    player.press("season-summary");
    CHECK(player.says("fall-hint", "you had candles left"));
    CHECK(is_well_made(hint_of(player)));

    const auto hint_after = [&](const std::function<void(State&)>& edit) {
        player.stage(edit);
        CHECK(is_well_made(hint_of(player)));
        return hint_of(player);
    };
    CHECK(holds(hint_after([](State& state) { state.stores.candles = 0; }), "Chandlery"));
    CHECK(holds(hint_after([](State& state) {
                    for (const int side : {0, 1})
                        state.candles.push_back({90 + side, line_spot(state.floors, side), 50});
                    state.shades.clear();
                }),
                "too few"));
    CHECK(holds(hint_after([](State& state) { state.hush = true; }), "Hush"));
    CHECK(holds(hint_after([](State& state) {
                    state.loss = Loss::NobodyLeft;
                    for (const Id id : {30, 31, 32})
                        state.annals.book.push_back(dead_one(id, 1, 1, Ending::Buried));
                    for (Page& page : state.annals.book) page.death = Death::Neglect;
                }),
                "a cook makes 4"));
}

}  // namespace afterglass::screens
