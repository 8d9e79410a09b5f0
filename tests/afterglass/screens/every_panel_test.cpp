#include <algorithm>
#include <fstream>
#include <set>

#include "afterglass/screens/parts.hpp"
#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/refusals.hpp"
#include "core/names.hpp"

namespace afterglass::screens {
namespace {

/// The page fills this mark with the key as the player has bound it. In Afterglass it does so only in a tip.
constexpr std::string_view kKeyMark = "[key ";

std::string without_keys(std::string tip) {
    for (auto at = tip.find(kKeyMark); at != std::string::npos; at = tip.find(kKeyMark, at + 1)) {
        if (const auto end = tip.find(']', at); end != std::string::npos) tip.erase(at, end + 1 - at);
    }
    return tip;
}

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
        const std::string tip = without_keys(is.tip);
        for (const std::string* words : {&is.text, &is.label, &tip, &is.refusal}) {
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
                if (mark.starts_with(kKeyMark)) continue;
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

}  // namespace
}  // namespace afterglass::screens
