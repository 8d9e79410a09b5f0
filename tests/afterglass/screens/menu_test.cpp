#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "afterglass/rules/harrowing.hpp"
#include "afterglass/screens/menu/menu.hpp"
#include "afterglass/screens/player.hpp"
#include "afterglass/screens/reports.hpp"
#include "afterglass/screens/words/tunables.hpp"

namespace afterglass::screens {
namespace {

using Asked = std::vector<std::string>;

int count_nodes(const ui::Node& node, std::string_view id_start) {
    int count = node.traits.id.starts_with(id_start) ? 1 : 0;
    for (const ui::Node& child : node.children) count += count_nodes(child, id_start);
    return count;
}

void enter(Player& player, std::string_view id, std::string_view typed) {
    player.type(id, typed);
    player.press(id);
}

constexpr double kHour = 3'600'000;
const SlotSummary kSavedKeep{.when = {6, 3, Phase::Night},
                             .season = Season::Summer,
                             .year = 2,
                             .rooms = 9,
                             .living = 11,
                             .shades = 1,
                             .played_at = kHour};

void open_saves(Player& player, int filled) {
    player.shelf.today = "2031-03-09";
    player.shelf.now = 4 * kHour;
    for (int slot = 0; slot < filled; ++slot) player.shelf.slots[slot].keep = kSavedKeep;
    open_menu(player.desk, MenuPage::Saves);
}

}  // namespace

TEST_CASE("A-SET-1: Settings begin at the defaults, and each control changes its own preference") {
    Player player;
    player.press("open-menu");
    const Preferences before = player.preferences;
    for (const auto* id :
         {"set-auto-pause", "set-dusk-routes", "set-sound", "set-vibration", "motion-system"})
        CHECK(player.node(id).traits.pressed == true);
    CHECK(player.says("set-effects", "80%"));
    CHECK(player.says("set-ambience", "50%"));

    for (const auto* id :
         {"set-auto-pause", "set-upright", "set-room-labels", "set-dusk-routes", "motion-less", "set-sound",
          "set-effects-more", "set-effects-more", "set-effects-more", "set-ambience-less", "set-vibration"})
        player.press(id);
    CHECK(player.preferences == Preferences{.auto_pause = false,
                                            .guide = false,
                                            .upright = true,
                                            .room_labels = true,
                                            .dusk_routes = false,
                                            .motion = Motion::Less,
                                            .sound = false,
                                            .effects = 1,
                                            .ambience = 0.4,
                                            .vibration = false});
    CHECK(player.refusals == 1);
    CHECK(before.less_motion(true));
    CHECK_FALSE(before.less_motion(false));
    CHECK(player.preferences.less_motion(false));
}

TEST_CASE("A-SND-1: Settings can play and explain each cue") {
    Player player;
    player.press("open-menu");
    player.press("open-cues");
    constexpr std::array kLists{"cues-alarms", "cues-events", "cues-small", "cues-airs"};
    for (const CueId cue : core::every<CueId>()) {
        if (class_of(cue) == CueClass::Stray) continue;
        player.press(kLists.at(static_cast<std::size_t>(class_of(cue))));
        const std::string id = "cue-" + std::string(core::name_of(cue));
        CHECK(is_well_made(player.node(id).children.back().traits.text));
        player.press(id);
        CHECK(player.asked.back() == "cue " + std::to_string(static_cast<int>(cue)));
    }
}

TEST_CASE("The Menu's glossary has every word") {
    Player player;
    open_menu(player.desk, MenuPage::Words);
    std::string all;
    for (std::size_t chapter = 0; chapter < kChapters.size(); ++chapter) {
        player.press("chapter-" + std::to_string(chapter));
        all += player.text("glossary");
    }
    for (const Term term : core::every<Term>()) CHECK(holds(all, meaning_of(term, {})));
}

TEST_CASE("A-SET-2: every switch and figure has a name of its own, in plain words") {
    std::set<std::string> names;
    for (const Tunable& tunable : tunables_of({})) {
        const TunableName name = name_of_tunable(tunable.path);
        INFO(tunable.path << " needs a row in screens/words/tunable_names.hpp");
        CHECK(name.label != tunable.path);
        CHECK(name.aside.empty() != tunable.flag);
        CHECK(names.insert(std::to_string(name.group) + name.subject + name.label).second);
    }
    CHECK(name_of_tunable("raid.base[1]").label == "Strength on day 2, or 0 for no raid");
    CHECK(name_of_tunable("in_life.brave.power.guard").subject == "Brave");
}

TEST_CASE("A-SET-2: Advanced shows every one of them") {
    Player player;
    open_menu(player.desk, MenuPage::Advanced);
    int shown = count_nodes(player.screen().tree, "switch-") - 1;  // The harrowing is no tunable.
    for (const auto& [key, title] : tunable_groups()) {
        player.press("group-" + std::string(key.empty() ? "main" : key));
        const int subjects = count_nodes(player.screen().tree, "subject-");
        for (int subject = 0; subject < std::max(1, subjects); ++subject) {
            player.desk.choose("tunables-of", subject);
            shown += count_nodes(player.screen().tree, "figure-");
        }
        player.desk.choose("tunables", kNone);
    }
    CHECK(shown == std::ssize(tunables_of({})));
}

TEST_CASE("A-SET-2: a figure is set by Enter, and can be reset, alone or with all the rest") {
    Player player;
    open_menu(player.desk, MenuPage::Advanced);
    player.press("switch-fire");
    player.press("group-main");
    player.type("figure-night-secs", "9");
    CHECK(player.keep.tuning().night_secs == 120);
    enter(player, "figure-night-secs", " 90,5");
    enter(player, "figure-room-cap", "4");
    CHECK(player.keep.settings() == std::vector<Setting>{{"fire", 0}, {"night_secs", 90.5}, {"room_cap", 4}});

    CHECK(player.says("reset-room-cap", "Reset to 3"));
    player.press("reset-room-cap");
    player.press("menu-back");
    CHECK(player.says("group-main", "1 changed"));
    player.press("group-raid");
    enter(player, "figure-raid-risk-high", "0.9");
    enter(player, "figure-raid-risk-low", "0.8");
    player.press("menu-back");
    player.press("reset-all");
    player.press("answer-yes");
    CHECK(player.keep.settings().empty());
    CHECK(player.refusals == 0);
}

TEST_CASE("A-SET-2: a value that is refused changes nothing, and stays beside its reason") {
    const auto [id, typed, reason] =
        GENERATE(table<std::string, std::string, std::string>({{"figure-day-secs", "-1", "less than 0"},
                                                               {"figure-day-secs", "inf", "not a number"},
                                                               {"figure-day-secs", "", "not a number"},
                                                               {"figure-day-secs", "60 cats", "not a number"},
                                                               {"figure-day-secs", "9", "from 10 to 600"},
                                                               {"figure-room-cap", "2.5", "whole number"}}));
    Player player;
    open_menu(player.desk, MenuPage::Advanced);
    player.press("group-main");
    enter(player, id, typed);
    CHECK(player.says("objection", reason));
    CHECK(player.text(id) == typed);
    CHECK(player.keep.settings().empty());
}

TEST_CASE("A-SET-2: one switch sets and unsets all of the harrowing, and the glossary follows") {
    Player player;
    open_menu(player.desk, MenuPage::Advanced);
    player.press("switch-harrowing");
    CHECK(player.keep.settings() == harrowing());
    CHECK(player.node("switch-harrowing").traits.pressed == true);
    const std::string maw = meaning_of(Term::Maw, player.keep.tuning());
    CHECK(is_well_made(maw));
    CHECK(holds(maw, "tallow"));
    CHECK_FALSE(holds(maw, "eats the candle"));
    player.press("switch-harrowing");
    CHECK(player.keep.settings().empty());
}

TEST_CASE("A-DAILY-1: today's keep has Advanced locked") {
    Player player(RecordedKeep::daily("2031-03-09"));
    open_menu(player.desk, MenuPage::Advanced);
    CHECK(player.has("locked"));
    player.press("switch-fire");
    CHECK(player.refusals == 1);
    player.press("group-main");
    CHECK(count_nodes(player.screen().tree, "figure-") == 0);
    CHECK(player.says("tunables", "Seconds in a night"));
}

TEST_CASE("A-SET-3: a notice names the rules that have followed this version") {
    Desk desk;
    report_followed(desk, std::vector<std::string>{"night_secs"});
    CHECK(holds(desk.alerts.at(0).text, "seconds in a night"));
}

TEST_CASE("A-SAVE-1: a slot lists its keep, and what would lose it asks first") {
    Player player;
    open_saves(player, 2);
    for (const auto* part :
         {"Summer, year 2", "Day 3, night", "9 rooms", "11 living", "1 shade", "3 hours ago"})
        CHECK(player.says("slot-2", part));

    for (const auto* id : {"slot-2-delete", "slot-2-load", "slot-2-start-over"}) {
        player.press(id);
        player.press("answer-no");
    }
    CHECK(player.asked.empty());
    player.press("slot-2-export");
    player.press("slot-3-load");
    for (const auto* id : {"slot-2-delete", "slot-2-load", "slot-2-start-over"}) {
        player.press(id);
        player.press("answer-yes");
    }
    for (const auto* id : {"slot-3-new", "slot-1-continue"}) {
        CHECK(player.desk.panel != Panel::Menu);
        open_menu(player.desk, MenuPage::Saves);
        player.press(id);
    }
    CHECK(player.asked == Asked{"export 1", "pick 2", "erase 1", "pick 1", "begin 1", "begin 2", "open 0"});
}

TEST_CASE("A-DAILY-1, A-DAILY-2: today's keep heads the Saves, and takes an empty slot or asks") {
    Player player;
    open_saves(player, 1);
    CHECK(player.node("menu-panel").children.at(1).traits.id == "daily");
    player.shelf.slots[1].flaw = Slot::Flaw::Newer;
    player.press("daily-keep");
    CHECK(player.asked == Asked{"daily 2"});

    open_saves(player, 3);
    player.shelf.current = 1;
    player.press("daily-keep");
    CHECK(player.says("question", "slot 2"));
    player.press("answer-yes");
    CHECK(player.asked.back() == "daily 1");

    open_saves(player, 1);
    player.shelf.slots[0].keep->daily = player.shelf.today;
    CHECK(player.says("slot-1", "2031-03-09"));
    CHECK(player.has("daily-again"));
    player.press("daily-keep");
    CHECK(player.asked.back() == "open 0");
}

TEST_CASE("A-SAVE-3: a bad file and storage trouble are explained, and a file's name stays text") {
    Player player;
    report_bad_file(player.desk, "[Tain]{cause}.json", {"its checksum does not match"});
    CHECK(player.text("file-trouble") ==
          R"("[Tain]{cause}.json" will not load: its checksum does not match. Nothing has been changed.)");
    report_bad_file(player.desk, "a.json", {"it is of format 9", core::Fault::TooNew});
    CHECK(player.says("file-trouble", "Reload the page"));
    player.press("slot-1-load");
    CHECK_FALSE(player.has("file-trouble"));

    player.shelf.trouble = SavingTrouble::Full;
    player.shelf.slots[1].flaw = Slot::Flaw::Damaged;
    CHECK(player.says("saving-trouble", "Storage is full"));
    CHECK(player.says("slot-2", "cannot be read"));
}

}  // namespace afterglass::screens
