#include <algorithm>
#include <set>

#include "afterglass/app/visit.hpp"
#include "afterglass/records/keeps.hpp"
#include "afterglass/records/playback.hpp"
#include "afterglass/screens/words/replay.hpp"

namespace afterglass {
namespace {

using engine::ui::Node;

/// Nobody lights a candle, and the old die at once: it has every kind of mark.
const Record& doomed_record() {
    static const RecordedKeep doomed = [] {
        RecordedKeep keep(3, std::vector<Setting>{{"day_secs", 10}, {"life.old_age", 1}});
        for (Events events; keep.state().phase() != Phase::Over; events.clear()) {
            for (const Command& next : {Command{Cross{}}, {BeginNight{}}, {BeginDay{}}, {NextSeason{}}})
                keep.perform(next, events);
            keep.step(events);
        }
        return keep;
    }();
    return doomed.record();
}

const Record& held_record() {
    static const RecordedKeep held = quick_keep_at({2, 2, Phase::Day, 5});
    return held.record();
}

struct Watcher : Visit {
    Watcher() { call("start"); }
    explicit Watcher(const Record& record) : Watcher() { pick(write_save(record, kStamp)); }

    void pick(std::optional<std::string_view> text) const {
        if (!has("watch-file")) press({"open-records", "records-playtest"});
        press({"watch-file"});
        app->open_file("keep.json", text);
    }
    void keys(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            REQUIRE(app->key(name));
            wait(0.35);
        }
    }
    void go_to(int unit) const { call("watch", nlohmann::json{{"at", unit}, {"paused", true}}.dump()); }

    [[nodiscard]] nlohmann::json replay() const { return ask("state")["replay"]; }
    [[nodiscard]] bool watching() const { return !replay().is_null(); }
    [[nodiscard]] int at() const { return replay()["at"].get<int>(); }
    [[nodiscard]] int first(const char* list, std::string_view kind) const {
        const nlohmann::json all = replay()[list];
        const auto found =
            std::find_if(all.begin(), all.end(), [&](const auto& each) { return each["kind"] == kind; });
        REQUIRE(found != all.end());
        return (*found)["at"].get<int>();
    }
    [[nodiscard]] Node node(std::string_view id) const {
        const Node tree = app->ui();
        const Node* found = engine::ui::find(tree, id);
        REQUIRE(found != nullptr);
        return *found;
    }
    [[nodiscard]] std::string text(std::string_view id) const { return engine::ui::all_text(node(id)); }
    [[nodiscard]] std::set<std::string> classes_in(std::string_view id) const {
        std::set<std::string> classes;
        for (const Node& child : node(id).children) classes.insert(child.traits.classes);
        return classes;
    }
};

void list_buttons(const Node& node, std::vector<std::string>& ids) {
    if (node.traits.kind == engine::ui::Kind::Button) ids.push_back(node.traits.id);
    for (const Node& child : node.children) list_buttons(child, ids);
}

TEST_CASE("A-REPLAY-1: the player's own keep plays to where it stands, and leaving finds it as it was") {
    Watcher visit;
    visit.call("tune", R"({"day_secs": 10, "night_secs": 20})");
    visit.call("pilot", R"({"day": 2, "phase": "night", "tick": 50})");
    visit.press({"play", "zoom-in", "open-records", "records-playtest"});
    const nlohmann::json before = visit.ask("state");
    visit.press({"watch-keep"});
    const auto stored = visit.host.disk.entries;
    CHECK((visit.word("phase") == "day" && visit.number("day") == 1 && visit.has("stores")));

    visit.keys({"8", "]"});
    visit.wait(20);
    CHECK(visit.word("hash") == before["hash"].get<std::string>());
    CHECK((visit.is("paused") && visit.says("The recording ends here.")));
    visit.keys({"space"});
    CHECK((visit.number("day") == 1 && !visit.is("paused")));

    visit.app->suspend();
    CHECK(visit.is("paused"));
    visit.keys({"escape"});
    CHECK(visit.ask("state") == before);
    CHECK(visit.has("watch-keep"));
    CHECK(visit.host.disk.entries == stored);
}

TEST_CASE("A-REPLAY-1: no button of any panel, and no tap, changes the replay, the keep or a slot") {
    Watcher visit(doomed_record());
    const auto stored = visit.host.disk.entries;
    int pressed = 0;
    for (const char* phase : {"day", "crypt", "place", "night", "dawn", "over"}) {
        visit.go_to(visit.first("phases", phase));
        const std::string hash = visit.word("hash");
        for (const char* panel : {"open-phase", "open-people", "open-records"}) {
            visit.press({panel});
            std::vector<std::string> ids;
            list_buttons(visit.node("drawer"), ids);
            std::erase(ids, "close-panel");
            for (const std::string& id : ids) {
                visit.app->press(id);
                ++pressed;
            }
            CHECK_FALSE(visit.has("question"));
        }
        visit.app->tap({200, 400}, true);
        for (const char* key : {"b", "c", "h", "enter"}) visit.app->key(key);
        CHECK(visit.word("hash") == hash);
    }
    CHECK((pressed > 40 && visit.says("You can only watch.")));
    visit.press({"open-menu", "menu-saves"});
    std::vector<std::string> ids;
    list_buttons(visit.node("menu-panel"), ids);
    CHECK(ids == std::vector<std::string>{"menu-settings", "menu-saves", "menu-words", "leave-for-saves"});
    visit.wait(6);
    visit.press({"leave-for-saves"});
    CHECK((!visit.watching() && visit.number("tick") == 0));
    CHECK(visit.host.disk.entries == stored);
}

TEST_CASE("A-REPLAY-1: it pauses, runs at 1 to 16 times, scrubs, and winds by phases and by marks") {
    Watcher visit(doomed_record());
    const int night = visit.first("phases", "night");
    for (const int speed : {1, 2, 4, 8, 16}) {
        visit.go_to(night);
        visit.wait(0.35);
        CHECK(visit.number("speed") == speed);
        visit.press({"roll"});
        visit.wait(1);
        visit.keys({"space"});
        CHECK(std::abs(visit.at() - night - (speed * kTicksPerSecond)) <= 1);
        visit.press({"faster"});
    }
    CHECK(visit.text("speed") == "16×\n");
    visit.press({"cycle-speed", "slower"});
    CHECK(visit.number("speed") == 1);

    visit.app->type("scrub", "5000");
    visit.wait(0.35);
    CHECK(visit.at() == visit.replay()["length"].get<int>() / 2);

    visit.go_to(night + 5);
    visit.keys({"x", "x", "z"});
    CHECK(visit.at() == night + 55);
    visit.keys({"q"});
    CHECK(visit.at() == night);
    visit.keys({"q"});
    CHECK(visit.word("phase") == "place");
    visit.keys({"e", "e"});
    CHECK(visit.at() == visit.first("phases", "dawn"));

    const nlohmann::json marks = visit.replay()["marks"];
    visit.go_to(visit.replay()["length"].get<int>());
    visit.keys({"a"});
    CHECK(visit.at() == marks.back()["at"].get<int>() - 20);
    CHECK(visit.text("mark") == "The keep falls\n");
    visit.go_to(0);
    visit.keys({"d"});
    CHECK(visit.at() == marks.front()["at"].get<int>() - 20);
}

TEST_CASE(
    "A-REPLAY-1: winding within the Tain keeps the zoom, and a crossing holds the replay until it is "
    "tapped") {
    Watcher visit(doomed_record());
    visit.go_to(visit.first("phases", "night"));
    visit.press({"zoom-in"});
    const int zoom = visit.number("zoom");
    visit.keys({"x"});
    CHECK(visit.number("zoom") == zoom);

    const int dusk = visit.replay()["phases"][1]["at"].get<int>();
    visit.go_to(dusk - 1);
    visit.keys({"space"});
    visit.wait(1.5);
    CHECK((visit.is("crossing") && visit.at() == dusk));
    visit.app->tap({200, 400}, true);
    visit.wait(0.5);
    CHECK(visit.at() > dusk);
}

TEST_CASE(
    "A-REPLAY-1: hurried or scrubbed, the picture changes at most five times a second, and nothing alerts") {
    Watcher visit(held_record());
    const auto changes_in_a_second = [&](const auto& each_frame) {
        int changes = 0;
        for (int frame = 0, at = visit.at(); frame < 60; ++frame) {
            each_frame(frame);
            visit.wait(1.0 / 60, 60);
            changes += std::exchange(at, visit.at()) != visit.at() ? 1 : 0;
            CHECK((!visit.is("crossing") && !visit.has("alert-1")));
        }
        return changes;
    };
    visit.press({"faster", "faster", "faster", "faster"});
    CHECK(changes_in_a_second([](int) {}) == 5);
    CHECK(visit.word("phase") != "day");
    CHECK(visit.node("deeds").traits.kind == engine::ui::Kind::Panel);
    visit.press({"slower", "slower", "slower", "slower"});
    visit.wait(0.1);
    CHECK(changes_in_a_second([&](int frame) { visit.app->type("scrub", std::to_string(frame * 150)); }) <=
          5);
}

TEST_CASE(
    "A-REPLAY-2: the timeline shows seasons, days and nights, and each kind of mark by a shape of its own") {
    const Watcher doomed(doomed_record());
    CHECK(doomed.classes_in("notches") ==
          std::set<std::string>{"shape cracked", "shape died", "shape gripped", "shape keepFell"});
    CHECK(doomed.node("notches").children.back().gauge == 1.0F);

    const Watcher held(held_record());
    CHECK(held.classes_in("bands") == std::set<std::string>{"night", "spring", "summer"});
    CHECK(held.text("bands") == "1\n2\n3\n4\n5\n6\n7\n1\n2\n");
    CHECK(held.text("season-names").starts_with("Spring\n"));
    held.go_to(held.first("phases", "night"));
    CHECK(held.text("scrub") == "Spring, year 1: night 1\n");
}

TEST_CASE("A-REPLAY-1: it says what the player did, as they do it") {
    RecordedKeep keep = quick_keep(1);
    Events events;
    wait_out_the_phase(keep);
    keep.perform(PlaceCandle{{0, 20}}, events);
    keep.perform(BeginNight{}, events);
    wait_out_the_phase(keep);
    const Watcher visit(keep.record());
    const int dusk = visit.first("phases", "place");
    visit.go_to(dusk + 19);
    CHECK(visit.text("deeds").empty());
    visit.go_to(dusk + 20);
    CHECK(visit.text("deeds").starts_with("You light a candle in the "));
    visit.go_to(dusk + 65);
    CHECK(visit.text("deeds") == "You begin the night.\n");
}

TEST_CASE("A-REPLAY-1: each of the orders, and a change of a rule, has a whole sentence of its own") {
    const RecordedKeep keep = quick_keep(1);
    const auto seen = std::make_unique<Percept>();
    perceive(keep.state(), keep.tuning(), {}, *seen);
    const Id who = seen->living[0].id;
    // clang-format off
    const std::vector<Command> commands{
        Assign{who, Job::Mason}, Assign{who, Job::None}, Build{RoomKind::Forge}, WardGate{}, SendYard{0}, RingBell{1},
        HoldVigil{}, MakeMirror{}, BreakMirror{}, SetHelp{who, Help::None}, SetHelp{who, Help::Whisper},
        SetHelp{who, Help::Step, Job::Cook}, SetFuneral{who, true}, SetFuneral{who, false}, Cross{},
        PlaceCandle{{1, 20}}, Post{who, {0, 90}}, WardStair{0}, WardRift{1}, Hush{true}, Hush{false}, BeginNight{},
        Choose{who, Choice::Cover}, SetVigils{0}, SetVigils{1}, SetVigils{2}, NameShade{who}, Remember{who},
        BeginDay{}, NextSeason{}};
    // clang-format on
    std::set<Verb> verbs;
    std::set<std::string> sentences;
    for (const Command& command : commands) {
        const std::string words = screens::deed_in_words({0, command}, *seen);
        INFO(words);
        CHECK((words.starts_with("You ") && words.ends_with('.') &&
               words.find_first_of("{}") == std::string::npos));
        CHECK((words.find("  ") == std::string::npos && words.find(" .") == std::string::npos));
        verbs.insert(verb_of(command));
        sentences.insert(words);
    }
    CHECK((verbs.size() == std::variant_size_v<Command> && sentences.size() == commands.size()));
    CHECK(screens::deed_in_words({0, Setting{"night_secs", 30}}, *seen).ends_with(": 30."));
    CHECK(screens::deed_in_words({0, Remember{9999}}, *seen).empty());
}

TEST_CASE(
    "A-REPLAY-1: the records hold what has happened so far, and at the end all that the keep's own do") {
    const Record& record = held_record();
    Playback playback(*read_keep_file(write_replay(record, kStamp))->record);
    CHECK((playback.history().days.empty() && playback.history().log.size() <= 2));
    playback.seek(playback.timeline().length);
    CHECK(playback.history() == record.history);
    playback.seek(playback.timeline().length / 2);
    const History so_far = playback.history();
    CHECK((so_far.seasons.empty() && so_far.log.back().when <= moment_in(playback.state().calendar)));

    RecordedKeep cut_short = quick_keep_at({1, 3});
    cut_short.stage([](State&) {});
    fly_to(cut_short, {1, 4});
    Playback latest(cut_short.record());
    CHECK(latest.history().days.size() == 2);
    latest.seek(latest.timeline().length);
    CHECK(latest.history().days == cut_short.history().days);
}

TEST_CASE("A-REPLAY-3: the viewer says where and why a replay diverges") {
    const auto record = std::make_unique<Record>(held_record());
    std::vector<Action>& actions = record->recording.actions;
    const auto dusk = std::ranges::find(actions, Moment{1, 2, Phase::Place}, &Action::when);
    const auto told_of = [&](std::string_view cause) {
        const Watcher visit(*record);
        CHECK(visit.says("This replay differs from its record in one place."));
        CHECK((visit.classes_in("notches").contains("shape parting") && visit.text("divergence").empty()));
        visit.go_to(visit.first("divergences", cause));
        const std::string words = visit.text("divergence");
        return words.substr(words.find('\n') + 1);
    };

    SECTION("an order is refused") {
        dusk->what = Command{WardStair{19}};
        const std::string words = told_of("refused");
        CHECK(words.starts_with("Spring, year 1: day 2, dusk. The rules refuse order " +
                                std::to_string(dusk - actions.begin() + 1) + ". There is no "));
        CHECK(words.ends_with("The replay stops here.\n"));
    }
    SECTION("a day's figure differs") {
        const int living = record->history.days[2].living++;
        CHECK(told_of("living") == "Spring, year 1: day 3, dawn. The record counts " +
                                       std::to_string(living + 1) + " living, and the replay " +
                                       std::to_string(living) + ". The replay goes on.\n");
    }
}

TEST_CASE("A-REPLAY-1: what cannot be watched says why, and changes nothing") {
    Watcher visit;
    visit.press({"open-records", "records-playtest", "watch-keep"});
    CHECK((!visit.watching() && visit.says("There is nothing to watch.")));
    const auto stored = visit.host.disk.entries;

    visit.pick(write_bare_save(held_record(), kStamp));
    CHECK((!visit.watching() && visit.says("it holds no recording")));
    visit.press({"answer-yes"});
    visit.pick(std::nullopt);
    CHECK(visit.says("the browser could not read it"));
    visit.press({"answer-yes"});
    visit.pick(write_replay(held_record(), kStamp));
    REQUIRE(visit.watching());

    // A file that is dropped on a replay is for watching too.
    visit.go_to(30);
    visit.app->drop_file("notes[1].txt", "eggs");
    CHECK((visit.says("notes(1).txt") && visit.at() == 30));
    visit.app->drop_file("doomed.json", write_save(doomed_record(), kStamp));
    CHECK(visit.replay()["phases"].back()["kind"] == "over");
    visit.press({"leave-replay"});
    CHECK((!visit.has("question") && visit.host.disk.entries == stored));
    CHECK(visit.ask("watch", R"({"text": "eggs"})").contains("error"));
}

}  // namespace
}  // namespace afterglass
