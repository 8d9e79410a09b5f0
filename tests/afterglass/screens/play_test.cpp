#include <algorithm>
#include <fstream>
#include <set>

#include "afterglass/screens/parts.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/recap.hpp"
#include "afterglass/screens/words/refusals.hpp"
#include "core/names.hpp"

namespace afterglass::screens {
namespace {

using Realm = Pointed::Realm;

// Those that a keep begins with (A-KEEP-8).
constexpr Id kFirstMason = 0, kLeftShade = 8, kRightShade = 9, kFirstMirror = 10;

void each_node(const ui::Node& node, const std::function<void(const ui::Node&)>& visit) {
    visit(node);
    for (const ui::Node& child : node.children) each_node(child, visit);
}

/// What is wrong with a screen, if anything.
std::string flaws_in(const Screen& screen) {
    std::string flaws;
    std::set<std::string_view> ids;
    std::set<std::string_view> keys;
    each_node(screen.tree, [&](const ui::Node& node) {
        const ui::Traits& is = node.traits;
        if (!is.id.empty() && !ids.insert(is.id).second) flaws += " two of #" + is.id;
        if (!is.key.empty() && !keys.insert(is.key).second) flaws += " two keys " + is.key;
        for (const std::string* words : {&is.text, &is.label, &is.tip, &is.refusal}) {
            if (words->find_first_of("{}[]|") != std::string::npos) flaws += " unfinished: " + *words;
        }
        if (is.kind != ui::Kind::Button) return;
        if (std::ranges::find(screen.bindings, is.id, &Binding::id) == screen.bindings.end())
            flaws += " idle: " + is.id;
        if (is.label.empty() && ui::all_text(node).empty()) flaws += " nameless: " + is.id;
    });
    return flaws;
}

/// Opens each panel of play at each of its tabs, with someone picked.
void each_screen(Player& player, const std::function<void()>& visit) {
    const Desk before = player.desk;
    Desk& desk = player.desk;
    if (!player.seen().living.empty()) desk.person = player.seen().living[0].id;
    if (!player.seen().shades.empty()) desk.shade = player.seen().shades[0].id;
    for (const auto& [panel, tabs] :
         {std::pair{Panel::None, 1}, {Panel::Phase, 4}, {Panel::Build, 1}, {Panel::People, 2}}) {
        for (int tab = 0; tab < tabs; ++tab) {
            desk.panel = panel;
            desk.choose("tain", tab);
            desk.choose("people", tab);
            desk.choose("eclipse", std::min(tab, 1));
            visit();
        }
    }
    desk = before;
}

/// The autopilot plays until the first year ends or the keep falls, and stops wherever something has changed.
void each_moment(Player& player, bots::Plan plan, int seasons, const std::function<void()>& visit) {
    bots::Autopilot pilot{.plan = plan};
    const auto scratch = std::make_unique<Percept>();
    std::set<std::pair<int, EventKind>> met;
    const Calendar& at = player.keep.state().calendar;
    while (at.season <= seasons && at.phase != Phase::Over) {
        const Phase before = at.phase;
        player.events.clear();
        fly(pilot, player.keep, *scratch, player.events);
        bool fresh = at.phase != before;
        for (const Event& event : player.events) fresh = met.emplace(at.season, event.kind).second || fresh;
        if (!fresh) continue;
        player.look();
        visit();
    }
}

/// Has one of the living die, and plays on to dusk.
void bring_a_body(Player& player) {
    player.stage([](State& state) { state.living[4].sickness = 1; });
    while (!player.seen().waits()) {
        player.paused = false;
        player.run(player.seen().calendar.day_ticks);
    }
}

void tap_at(Player& player, const Pointed& at) { tap(player.now(), player.desk, player, at); }

TEST_CASE("A-UI-2: over a year, every screen has unique ids and keys, bound buttons and finished words") {
    Player player(RecordedKeep(1));
    REQUIRE(player.set_tunable({"eclipse", 1}) == Objection::None);
    player.preferences.room_labels = true;
    std::set<Phase> phases;
    bool eclipsed = false;
    each_moment(player, bots::Plan::Balanced, 4, [&] {
        phases.insert(player.seen().phase());
        eclipsed = eclipsed || player.seen().eclipsed;
        each_screen(player, [&] {
            if (const std::string flaws = flaws_in(player.screen()); !flaws.empty()) FAIL(flaws);
        });
    });
    CHECK(phases.size() >= 6);
    CHECK(eclipsed);
}

TEST_CASE("A-UI-3: each of the commands can be given by buttons alone") {
    Player player(RecordedKeep(1));
    std::set<Verb> verbs;
    each_moment(player, bots::Plan::Balanced, 1, [&] {
        const State truth = player.keep.state();
        // With plenty in store and a fire to fight, no button is grey for want of them.
        player.stage([](State& state) {
            state.stores = {50, 50, 50, 50, 50, 50};
            state.dread = 2;
            if (state.phase() != Phase::Day) return;
            state.rooms[1].heat = 0.5;
            state.living[0].job = Job::Mason;
        });
        player.pretending = true;
        each_screen(player, [&] {
            const Screen screen = player.screen();
            for (const Binding& binding : screen.bindings) {
                Desk desk;
                screen.press(binding.id, desk, player);
                if (desk.question) Deed(desk.question->deed)(desk, player);
            }
        });
        for (const Command& command : std::exchange(player.ordered, {})) verbs.insert(verb_of(command));
        player.pretending = false;
        player.stage([&](State& state) { state = truth; });
    });
    for (const Verb verb : core::every<Verb>()) {
        INFO(core::name_of(verb));
        CHECK(verbs.contains(verb));
    }
}

TEST_CASE("every term that a phrase of play marks is in the glossary") {
    int marks = 0;
    for (const char* name : {"bars", "by_day", "by_night", "the_dead"}) {
        std::ifstream file(std::string(FIRELIGHT_TEST_DATA "/../../src/afterglass/screens/words/") + name +
                           ".hpp");
        for (std::string line; std::getline(file, line);) {
            for (auto open = line.find('[', line.find('"')); open != std::string::npos;
                 open = line.find('[', open + 1)) {
                const std::string mark = line.substr(open, line.find(']', open) - open + 1);
                if (mark[1] == '{') continue;  // a kind, a mirror or a verdict, which the year's screens show
                INFO(line);
                CHECK(terms_in(mark).size() == 1);
                ++marks;
            }
        }
    }
    CHECK(marks > 100);
}

TEST_CASE("a marked word becomes a term that carries its meaning, with the tuning's figures") {
    Player player;
    REQUIRE(player.set_tunable({"room_stone", 17}) == Objection::None);
    const Situation now = player.now();
    const ui::Node line = prose(Draft(now, player.desk), "Cut [rock|stone] for the [Tain][nonsense].");
    CHECK(ui::all_text(line) == "Cut \nrock\n for the \nTain\n[nonsense]\n.\n");
    CHECK(line.children[0].traits.tip.starts_with("Stone\n"));
    CHECK(holds(line.children[0].traits.tip, "17"));
    CHECK(line.children[1].traits.tip.empty());
}

TEST_CASE("A-CLK-3: every refusal has words, and a grey button says them and changes nothing") {
    for (const Refusal refusal : core::every<Refusal>()) {
        for (const Verb verb : core::every<Verb>()) {
            if (refusal != Refusal::None && !is_well_made(reason_for(refusal, verb)))
                FAIL(core::name_of(refusal));
        }
    }
    Player player;
    player.press("open-build");
    player.press("build-barracks");
    const State before = player.keep.state();
    CHECK(player.node("build-chapel").traits.refusal == reason_for(Refusal::NoStone, Verb::Build));
    player.press("build-chapel");
    CHECK(player.says("alerts", "Too little stone"));
    CHECK(player.refusals == 1);
    CHECK(player.keep.state() == before);
}

TEST_CASE("A-UI-2: the crypt and the rite open their panels, which close when they are done") {
    Player player;
    CHECK_FALSE(player.has("drawer"));
    bring_a_body(player);
    REQUIRE(player.seen().phase() == Phase::Crypt);
    CHECK(player.says("crossing-panel", "will wake as a Pale shade"));
    player.press("cross");
    CHECK_FALSE(player.has("drawer"));

    player.fly_to(1, 1, Phase::Dawn);
    CHECK(player.has("rite-panel"));
    player.press("begin-day");
    CHECK_FALSE(player.has("drawer"));
    player.fly_to(1, 7, Phase::End);
    CHECK(player.has("season-panel"));
}

TEST_CASE("A-UI-3: by day, pick a person and then a room; a bare hall opens Build") {
    Player player;
    REQUIRE(player.order(Build{RoomKind::Barracks}) == Refusal::None);
    tap_at(player, {Realm::Yard, {}, kFirstMason});
    tap_at(player, {Realm::Keep, middle_of(1)});
    CHECK(player.says("alerts", "Nobody works in that room"));
    tap_at(player, {Realm::Keep, middle_of(2)});
    CHECK(player.seen().living[0].job == Job::Guard);
    CHECK(player.desk.person == kNone);

    tap_at(player, {Realm::Keep, middle_of(2), kFirstMason});
    tap_at(player, {Realm::Yard});
    CHECK(player.seen().living[0].job == Job::Mason);

    tap_at(player, {Realm::Keep, middle_of(3)});
    CHECK(player.has("build-panel"));
}

TEST_CASE("A-UI-3: in the Tain, candles go on half steps, Move reaches 3.5 and Ward 6") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    REQUIRE(player.seen().floors == 2);
    player.tap_tain({1, 20.3});
    CHECK(player.seen().candles[0].spot == Spot{1, 20.5});

    player.key("m");
    const Spot post = player.seen().shades[0].post;
    player.tap_tain({post.level, post.x + 3.6});
    CHECK(player.desk.shade == kNone);
    player.tap_tain({post.level, post.x + 3.4});
    CHECK(player.desk.shade == kLeftShade);
    player.tap_tain({1, 40});
    CHECK(player.seen().shades[0].post == Spot{1, 40});

    player.key("w");
    const auto ward_at = [&](Spot spot) { return intended(player.now(), player.desk, {Realm::Tain, spot}); };
    CHECK(std::get<WardStair>(ward_at({0, 22}).value()).stair == 0);
    CHECK_FALSE(ward_at({0, 22.5}));
    CHECK(std::get<WardRift>(ward_at({1, 99}).value()).rift == 1);
    CHECK(std::get<WardStair>(ward_at({1, 97}).value()).stair == 1);
}

TEST_CASE("A-UI-3, A-LIGHT-3: a tap declines a candle behind a rift, unless a stair ends there") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    for (const double x : {10, 102}) player.tap_tain({1, x});
    CHECK(player.seen().candles.empty());
    CHECK(player.says("alerts", kBehindRift));
    for (const Spot spot : {Spot{0, 10}, rift_spot(2, 0), rift_spot(2, 1)}) player.tap_tain(spot);
    CHECK(player.seen().candles.size() == 3);

    player.stage([](State& state) { state.floors = 5; });
    REQUIRE(player.seen().check(PlaceCandle{foot_of(6)}) == Refusal::None);
    CHECK_FALSE(wastes_a_candle(player.now(), PlaceCandle{foot_of(6)}));
}

TEST_CASE("A-UI-6: a line names the Hollow for as long as it walks, and its mark covers no tide's") {
    Player player;
    player.preferences.auto_pause = false;
    player.fly_to(1, 7, Phase::Night);
    const ui::Node clock = player.node("clock");
    CHECK(std::ssize(clock.children) == 1 + player.seen().forecast.tides.size());
    CHECK(holds(clock.children.at(1).traits.tip, "The Hollow rises at"));

    const auto& unlit = player.seen().unlit;
    const auto hollow = [&] { return std::ranges::find(unlit, UnlitKind::Hollow, &SeenUnlit::kind); };
    while (hollow() == unlit.end() && !player.seen().waits()) player.run(1);
    REQUIRE(hollow() != unlit.end());
    const std::string id = "at-large-" + std::to_string(hollow()->id);
    player.desk.pass(60);
    player.press("open-people");
    CHECK(player.says(id, "The Hollow is"));
    CHECK(player.node(id).children.at(0).traits.source == "unlit-hollow");
    player.stage([](State& state) { state.unlit.clear(); });
    CHECK_FALSE(player.has(id));
}

TEST_CASE(
    "A-UI-2: People opens on the living by day and the dead by night, and the rite names Dread as a cost") {
    Player player;
    player.press("open-people");
    CHECK(player.says("person-0", "work ×"));
    player.fly_to(1, 1, Phase::Night);
    CHECK(player.has("shade-" + std::to_string(kLeftShade)));
    player.fly_to(1, 1, Phase::Dawn);
    CHECK(player.says("keep-" + std::to_string(kLeftShade), "+1 Dread"));
    player.press("begin-day");
    player.press("open-people");
    CHECK(player.has("person-0"));
}

TEST_CASE("A-UI-5: the keys") {
    Player player;
    player.key("space");
    CHECK(player.paused);
    player.key("4");
    CHECK(player.speed == 4);
    for (const auto& [key, id] :
         {std::pair{"k", "day-panel"}, {"p", "people-panel"}, {"r", "records-panel"}, {"b", "build-panel"}}) {
        player.key(key);
        CHECK(player.has(id));
    }
    player.key("escape");
    CHECK_FALSE(player.has("drawer"));
    player.key("escape");
    CHECK(player.has("menu-panel"));
    CHECK(holds_the_clock(player.desk));
    player.key("escape");

    for (const char* key : {"+", "-", "0", "l", "s", "v", "c"}) player.key(key);
    CHECK(player.asked == std::vector<std::string>{"zoom 0", "zoom 1", "zoom 2"});
    CHECK((player.preferences.room_labels && !player.preferences.sound && player.preferences.upright));
    CHECK(player.says("alerts", "The Tain is shut until dusk"));

    player.fly_to(1, 1, Phase::Night);
    player.key("h");
    CHECK(player.seen().hush);
}

TEST_CASE("A-UI-6: three alerts at most, for 5.5 s each") {
    Desk desk;
    for (const char* line : {"One.", "Two.", "Three.", "Four."}) desk.alert(line);
    REQUIRE(desk.alerts.size() == 3);
    CHECK(desk.alerts[0].text == "Two.");
    CHECK_FALSE(desk.pass(5.4));
    desk.alert("Two.");
    CHECK(desk.pass(0.2));
    REQUIRE(desk.alerts.size() == 1);
    CHECK(desk.alerts[0].text == "Two.");
}

TEST_CASE("A-UI-6: what cannot wait pauses the game, unless that is switched off") {
    const auto pauses = [](const Event& event, bool auto_pause) {
        Player player;
        player.preferences.auto_pause = auto_pause;
        player.events.push_back(event);
        player.look();
        return player.paused;
    };
    using enum EventKind;
    for (const Event& event : {Event{RaidSighted},
                               {FireBegan, kNone, 0},
                               {FireSpread, kNone, 1},
                               {InspectionAnnounced, kNone, 5},
                               {Gripped, 20, kLeftShade},
                               {MawTears, 20, 21},
                               {MawBatters, 20, 0},
                               {UnlitRose, 20, code_of(UnlitKind::Wraith)},
                               {UnlitRose, 20, code_of(UnlitKind::Hollow)}}) {
        INFO(core::name_of(event.kind));
        CHECK(pauses(event, true));
        CHECK_FALSE(pauses(event, false));
    }
    CHECK_FALSE(pauses({UnlitRose, 20, code_of(UnlitKind::Creeper)}, true));
}

TEST_CASE("A-RAID-3, A-FIRE-3: the gate ward and the fire's calls need no panel") {
    Player player;
    player.stage([](State& state) {
        state.stores.essence = 4;
        state.raid = {.stage = RaidStage::Sighted, .strength = 3, .raiders = 2, .strikes_at = 100};
        state.rooms[0].heat = 0.5;
    });
    CHECK(player.says("raid", "strike in 10\u00a0s. Your defense is only 0"));
    player.press("ward-gate");
    CHECK(player.says("raid", "defense of 4 will hold"));
    CHECK(player.says("fire-0", "is growing"));
    player.press("send-yard-0");
    CHECK(player.says("fire-0", "is going down"));
    CHECK_FALSE(player.has("drawer"));
}

TEST_CASE("a night with no candle asks first, and only the question hears keys") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    player.key("enter");
    CHECK(player.says("question", "No candle is lit"));
    player.key("m");
    CHECK(player.desk.tool == Tool::Candle);
    player.key("escape");
    CHECK_FALSE(player.has("question"));
    CHECK(player.seen().phase() == Phase::Place);

    player.tap_tain({1, 20});
    player.key("enter");
    CHECK(player.seen().phase() == Phase::Night);
}

TEST_CASE("A-MIR-2: a mirror is broken only after a confirmation that names who is in it") {
    Player player;
    player.press("open-phase");
    player.press("break-" + std::to_string(kFirstMirror));
    CHECK(player.says("question", spelled(kLeftShade)));
    CHECK(player.seen().shades.size() == 2);
    player.press("answer-yes");
    CHECK(player.seen().shades.empty());
}

TEST_CASE("A-PREV-1 to A-PREV-4, A-PREV-6: the black mirror in words") {
    Player player;
    player.fly_to(1, 1, Phase::Place);
    player.press("look-in-mirror");
    CHECK(player.says("verdict", "exact for this moment only"));
    CHECK(player.says("comers", std::to_string(player.seen().forecast.creepers) + " Creepers come tonight"));
    CHECK(player.says("comers", "A tide of " + std::to_string(player.seen().forecast.tides[0].creepers)));
    CHECK(player.says("ahead", "Raiders come tomorrow"));
    const std::string unlit = player.text("rift-left") + player.text("rift-right");
    CHECK((holds(unlit, "Veil mirror") || holds(unlit, "in the dark")));
    for (const int side : {0, 1}) player.tap_tain(line_spot(2, side));
    CHECK_FALSE(player.says("verdict", "is open"));
    CHECK(player.text("rift-left") + player.text("rift-right") != unlit);

    Player later;
    later.fly_to(1, 5, Phase::Place);
    later.press("open-phase");
    CHECK(later.says("comers", "A Maw rises"));
    CHECK(later.says("ahead", "To ward every stair"));
    later.fly_to(1, 7, Phase::Place);
    later.desk.panel = Panel::Phase;
    CHECK(later.says("comers", "The Hollow rises"));
    REQUIRE(later.set_tunable({"light.wax", 50}) == Objection::None);
    later.look();
    CHECK(later.says("verdict", "and a candle only 50"));
}

TEST_CASE("A-RITE-4: the preview is itemised, follows each choice, and tells what falls short") {
    Player player;
    player.fly_to(1, 1, Phase::Dawn);
    player.stage([](State& state) {
        state.dread = 4;
        state.night.cracks = 1;
        state.stores.remembrance = 0;
        for (Person& person : state.living) person.job = Job::Mason;
    });
    CHECK(player.says("reckoning", "shades kept+2"));
    CHECK(player.says("reckoning", "new cracks+1"));
    CHECK(player.says("reckoning", "borne by 8 living-2"));
    CHECK(player.says("dread-after", "Dread 4 to 5"));
    CHECK(player.says("church-says", "comes today: censured"));

    player.press("cover-" + std::to_string(kLeftShade));
    player.press("cover-" + std::to_string(kRightShade));
    CHECK(player.says("dread-after", "Dread 4 to 3"));
    CHECK(player.says("church-says", "on day 5. At this: warned"));

    player.stage([](State& state) { state.night.cracks = 5; });
    CHECK(player.says("dread-after", "2 over"));
    player.stage([](State& state) { state.night.cracks = 1; });

    player.press("vigils-more");
    CHECK(player.says("drawer-foot", "Too little remembrance"));
    player.press("begin-day");
    CHECK(player.seen().phase() == Phase::Dawn);
    player.press("vigils-less");
    player.press("begin-day");
    CHECK(player.seen().dread == 3);
}

TEST_CASE("A-ECL-1: an eclipse pauses, and has the day's tools and the night's") {
    Player player;
    REQUIRE(player.set_tunable({"eclipse", 1}) == Objection::None);
    player.preferences.auto_pause = false;
    player.fly_to(2, 4, Phase::Day);
    player.run(player.seen().calendar.day_ticks);
    REQUIRE(player.seen().eclipsed);
    CHECK(player.paused);
    for (const char* id : {"open-build", "tool-candle", "tool-move", "tool-ward", "hush"})
        CHECK(player.has(id));
}

TEST_CASE("A-YEAR-2: the season's factor is told wherever a day's work is quoted") {
    Player player;
    player.desk.panel = Panel::Phase;
    CHECK_FALSE(player.says("work", "makes and cures"));
    player.stage([](State& state) { state.calendar.season = 4; });
    player.desk.panel = Panel::Phase;
    CHECK(player.says("work", "In winter, a day makes and cures ×0.7."));
    player.desk.panel = Panel::Build;
    CHECK(player.says("build-panel", "×0.7"));
    CHECK(holds(meaning_of(Term::Yard, {}), "×1.3 in summer, and ×0.7 in winter"));
    Tuning seasonless;
    seasonless.year = false;
    CHECK_FALSE(holds(meaning_of(Term::Yard, seasonless), "summer"));

    player.stage(
        [](State& state) { state.annals.book.push_back({.death = Death::Neglect, .died_season = 4}); });
    Percept fallen = player.seen();
    fallen.loss = Loss::NobodyLeft;
    CHECK(holds(hint_for_fall(fallen, player.keep.tuning(), {}), "a cook makes 2.8"));
}

TEST_CASE("A-HELP-3: a shade's nights left count its help by day") {
    Player player;
    REQUIRE(player.set_tunable({"fade_per_night", 10}) == Objection::None);
    REQUIRE(player.set_tunable({"shade.help_cost", 15}) == Objection::None);
    const auto left = [&](Help help, Help helped, Phase phase) {
        player.stage([&](State& state) {
            state.calendar.phase = phase;
            Shade& shade = state.shades[0];
            shade.trait = Trait::None;
            shade.named = false;
            shade.memory = 50;
            shade.job = shade.help_job = state.living[0].job;
            shade.help = help;
            shade.helped = helped;
        });
        const Situation now = player.now();
        return ui::all_text(play::shade_card(Draft(now, player.desk), player.seen().shades[0]));
    };
    CHECK(holds(left(Help::None, Help::None, Phase::Day), "5 nights left"));
    CHECK(holds(left(Help::Whisper, Help::None, Phase::Day), "2 nights left"));
    CHECK(holds(left(Help::None, Help::Whisper, Phase::Day), "4 nights left"));    // today's is still owed
    CHECK(holds(left(Help::Whisper, Help::None, Phase::Night), "3 nights left"));  // and here is paid
}

TEST_CASE("A-ECL-1: a Veil that breaks in the eclipse breaks by day") {
    Player player;
    REQUIRE(player.set_tunable({"eclipse", 1}) == Objection::None);
    player.fly_to(2, 4, Phase::Day);
    player.stage([](State& state) { state.calendar.tick = state.calendar.day_ticks / 2 - 1; });
    for (int tick = 0; tick < 5; ++tick) player.keep.step(player.events);
    REQUIRE(player.keep.state().eclipsed);
    player.stage([&](State& state) { state.cracks = player.keep.tuning().cracks_max; });
    player.keep.step(player.events);
    player.look();
    REQUIRE(player.seen().loss == Loss::VeilBroke);
    CHECK(player.says("season-and-day", "day 4"));
    CHECK(recap_of(player.seen(), player.keep.tuning(), {}).outcome == "The Veil broke in day 4's eclipse.");
}

TEST_CASE("A-YEAR-5: a season's opening rite tells who was lost at the new moon") {
    Player player;
    player.fly_to(2, 0, Phase::Dawn);
    player.stage([](State& state) {
        Page& page = state.annals.book[0];
        page.ending = Ending::Drained;
        page.ended_season = 1;
        page.ended_day = kDaysInSeason;
    });
    CHECK(player.says("night-report", std::string(spelled(player.seen().annals->book[0].name)) + " is gone"));
}

TEST_CASE("A-PREV-2: the black mirror warns of a shade that stands unlit where they seep") {
    Player player;
    player.fly_to(1, 5, Phase::Place);
    const Situation now = player.now();
    const auto verdict = [&](int seeped_room, bool lit, Trait trait) {
        Percept seen = player.seen();
        for (SeenShade& shade : seen.shades) shade.lit = true;
        seen.shades[0].lit = lit;
        seen.shades[0].trait = trait;
        seen.shades[0].post = middle_of(2);
        Preview preview{.seepers = 1};
        preview.seeps_into.at(seeped_room) = true;
        const Situation staged{.seen = seen, .tuning = now.tuning, .preferences = now.preferences};
        return ui::all_text(play::mirror_verdict(Draft(staged, player.desk), preview));
    };
    CHECK(holds(verdict(3, false, Trait::None), "stands in the dark, on a floor where"));
    CHECK(holds(verdict(3, true, Trait::None), "does not get through from the"));
    CHECK_FALSE(holds(verdict(3, true, Trait::None), "in the dark"));
    CHECK_FALSE(holds(verdict(4, false, Trait::None), "in the dark"));
    CHECK_FALSE(holds(verdict(3, false, Trait::Coward), "in the dark"));
}

TEST_CASE("A-CREEP-3: the button that lights a held shade frees it, or is grey") {
    const auto frees = [](double shade_x, double gripper_x) {
        Player player;
        player.preferences.auto_pause = false;
        player.fly_to(1, 1, Phase::Night);
        player.stage([&](State& state) {
            state.candles.clear();
            state.stores.candles = 1;
            Shade& shade = state.shades[0];
            shade.walker = {.at = {1, shade_x}, .to = shade_x};
            shade.held = true;
            Unlit gripper{};
            gripper.id = state.next_id++;
            gripper.health = gripper.full_health = 2;
            gripper.walker = {.at = {1, gripper_x}, .to = gripper_x};
            gripper.aim = Aim::Grip;
            gripper.target = shade.id;
            state.unlit.push_back(gripper);
        });
        const std::string id = "light-" + std::to_string(kLeftShade);
        const bool grey = !player.node(id).traits.refusal.empty();
        player.press(id);
        player.run(1);
        CHECK(player.seen().shades[0].held == grey);
        CHECK(player.seen().candles.empty() == grey);
        return !grey;
    };
    CHECK(frees(30, 32));
    CHECK(frees(55.9, 58.2));
    CHECK(frees(56.1, 54));
    CHECK_FALSE(frees(53, 55));
    CHECK_FALSE(frees(kRiftX[0] + 2, kRiftX[0]));
}

}  // namespace
}  // namespace afterglass::screens
