#include <catch2/generators/catch_generators.hpp>

#include "engine/synth/message.hpp"
#include "engine/ui/mirror.hpp"
#include "firelight/app/anchors.hpp"
#include "firelight/app/player.hpp"
#include "firelight/app/screen_reader.hpp"
#include "firelight/screens/ear/descriptions.hpp"
#include "firelight/screens/parts.hpp"

namespace firelight {
namespace {

using sound::CueId;

/// Someone who plays by ear, on a night when nothing comes but what is staged.
struct Blind : Player {
    ScreenReader reader;

    explicit Blind(int night = 1) {
        host.chosen.by_ear = true;
        host.disk.blocked = true;
        call("start", R"({"seed":7,"night":)" + std::to_string(night) + "}");
        stage(R"({"door":{"next_caller":8000},"hunter":{"turns_in":8000},
                  "stranger":{"told_story":true}})");
        wait(4);
        hear(0);
        host.sounds.clear();
    }

    /// All that is said in so many seconds.
    std::string hear(double seconds) {
        std::string all = reader.transcript(app->ui());
        for (; seconds > 0; seconds -= 0.5) {
            wait(0.5);
            all += reader.transcript(app->ui());
        }
        return all;
    }

    std::string ask(std::string_view name) {
        key(name);
        return hear(0);
    }

    [[nodiscard]] std::vector<engine::synth::Manner> plays_of(CueId cue) const {
        using engine::synth::kMessageFloats;
        std::vector<engine::synth::Manner> plays;
        for (std::span floats(host.sounds); !floats.empty(); floats = floats.subspan(kMessageFloats)) {
            const auto message = engine::synth::decode(floats.first<kMessageFloats>()).value();
            if (message.op == engine::synth::Op::Play && message.target == static_cast<int>(cue))
                plays.push_back(message.manner);
        }
        return plays;
    }
};

std::string caller(std::string_view nature, int feet) {
    return R"({"door":{"caller":{"voice":"woodcutter","footsteps":true,"approach":"footsteps","unannounced":false,)"
           R"("knocks_in":20,"nature":")" +
           std::string(nature) + R"(","feet":)" + std::to_string(feet) + "}}}";
}

std::string awake(int days, std::string_view more = R"("howls_in":8000)") {
    return R"({"stranger":{"standing":"refused"},"later":{"sleeplessness":{"dozes_in":8000,"illusion_in":8000,)"
           R"("days_awake":)" +
           std::to_string(days) + "," + std::string(more) + "}}}";
}

std::string woman(bool phantom) {
    return R"({"window":{"phase":"pull","timer":{"left":80,"length":80},"real_visit_in":8000,"phantom":)" +
           std::string(phantom ? "true" : "false") + "}}";
}

constexpr std::string_view kCurtained =
    R"({"gear":["curtains","lantern"],"later":{"cold":{"curtains_shut":true}}})";

TEST_CASE("F-DOOR-4, F-MOON-1, F-WAKE-4, F-WAKE-5, F-COLD-6: what looks alike is told and sounded alike") {
    struct Twins {
        std::string_view name;
        int night;
        std::string both, one, other;
    };
    const std::string hatch =
        R"({"later":{"hatch":{"phase":"lift","timer":{"left":70,"length":70},"phantom":)";
    const Twins twins =
        GENERATE_COPY(Twins{"a walker, with no lantern", 1, "{}", caller("real", 2), caller("mimic", 3)},
                      Twins{"a mimic with two feet", 5, "{}", caller("real", 2), caller("mimic", 2)},
                      Twins{"a phantom with no double", 2, awake(3), woman(false), woman(true)},
                      Twins{"a phantom at the hatch", 2, awake(2), hatch + "false}}}", hatch + "true}}}"},
                      Twins{"the hunter behind the curtains", 2, std::string(kCurtained),
                            R"({"hunter":{"near":false}})", R"({"hunter":{"near":true,"grin":60}})"});
    CAPTURE(twins.name);
    const auto experience = [&twins](const std::string& patch) {
        Blind player(twins.night);
        player.stage(twins.both);
        player.stage(patch);
        std::string words = player.hear(3);
        words += player.ask("a");
        words += player.ask("i");
        return std::pair(words, player.host.sounds);
    };
    const auto [words, sounds] = experience(twins.one);
    const auto [other_words, other_sounds] = experience(twins.other);
    CHECK(has(words, "Traps"));
    CHECK(words == other_words);
    CHECK((sounds == other_sounds));
}

TEST_CASE("F-WAKE-6: a false howl is told and captioned as a true one, and only the eyes differ") {
    Blind fooled(2), hunted(2);
    for (Blind* player : {&fooled, &hunted}) player->stage(kCurtained);
    fooled.stage(awake(3, R"("howls_in":1)"));
    hunted.stage(awake(3));
    hunted.stage(R"({"hunter":{"turns_in":1}})");
    const std::string heard = fooled.hear(2);
    CHECK(has(heard, "!A howl, near."));
    CHECK(heard == hunted.hear(2));
    CHECK(has(fooled.text("caption-trees"), "a howl, near"));
    // A sleepless mind also hears whispers, at random.
    const auto but_whispers = [](std::string captions) {
        constexpr std::string_view kWhisper = "[a whisper]\n";
        const std::size_t at = captions.find(kWhisper);
        return at == std::string::npos ? captions : captions.erase(at, kWhisper.size());
    };
    CHECK(but_whispers(fooled.text("captions")) == but_whispers(hunted.text("captions")));
    CHECK(fooled.text("message") == hunted.text("message"));
}

/// All that the eye is given: the picture, and the interface without the words that stand in for it.
std::pair<engine::Frame, std::string> sight_of(const Percept& seen) {
    engine::Frame frame;
    view::draw(frame, seen, {}, {.scene = view::Scene::Night, .seconds = 3});
    const screens::Narrator narrator;
    const Tuning tuning;
    const screens::Showing showing{.screen = screens::Screen::Night};
    const engine::ui::Node tree = screens::night({.showing = showing,
                                                  .seen = seen,
                                                  .memory = {},
                                                  .tuning = tuning,
                                                  .narrator = narrator,
                                                  .anchors = kAnchors,
                                                  .board = {},
                                                  .tally = {}});
    std::string shown = engine::ui::to_json(tree);
    const std::string hidden = screens::sight_in_dialogue(seen);
    if (!hidden.empty()) shown.erase(shown.find(hidden), hidden.size());
    for (const char* meter : {"belly", "warmth", "trip-progress"}) {
        if (const auto* node = engine::ui::find(tree, meter))
            shown += std::to_string(node->gauge.value_or(0));
    }
    return {std::move(frame), shown};
}

std::string words_of(const Percept& seen) {
    if (seen.talking()) return screens::dialogue_aloud(seen, {}, {});
    return screens::room_aloud(seen, screens::signs_of(seen)) + screens::stock_aloud(seen);
}

TEST_CASE("Words differ only where the picture does, and they do for every tell that is only seen") {
    using Seen = Percept&;
    struct Change {
        std::string_view name;
        bool tell;
        void (*make)(Seen);
    };
    static constexpr Change kChanges[]{
        {"fire", true, [](Seen s) { s.hearth.level = kFireSmoldering; }},
        {"burn timer", false, [](Seen s) { s.hearth.burn.left = 1; }},
        {"dread", true, [](Seen s) { s.body.dread = 45; }},
        {"a little dread", false, [](Seen s) { s.body.dread = 30; }},
        {"hunger", true, [](Seen s) { s.body.hunger = 50; }},
        {"cold", true, [](Seen s) { s.body.cold = 35; }},
        {"turning meat", true, [](Seen s) { s.stores.raw[0] = 10; }},
        {"older meat", false, [](Seen s) { s.stores.raw[0] -= 100; }},
        {"eyes", true, [](Seen s) { s.treeline.eyes = s.treeline.clarity > 0; }},
        {"grin", true, [](Seen s) { s.treeline.grin = s.treeline.clarity > 0 ? 50 : 0; }},
        {"carcass", true, [](Seen s) { s.treeline.carcass = true; }},
        {"the woman", true, [](Seen s) { s.window.phase = WindowPhase::Warn, s.window.timer = {40, 80}; }},
        {"a double of nobody", false, [](Seen s) { s.window.doubled = true; }},
        {"boards", true, [](Seen s) { s.window.boards = s.window.curtains_shut ? s.window.boards : 1; }},
        {"feet", true, [](Seen s) { s.door.feet = s.door.feet > 0 ? 3 : 0; }},
        {"eyes in the slot", true, [](Seen s) { s.door.flaw = Flaw::Eyes; }},
        {"mouth", true, [](Seen s) { s.door.flaw = Flaw::Mouth; }},
        {"neck", true, [](Seen s) { s.door.flaw = Flaw::Neck; }},
        {"skin", true, [](Seen s) { s.door.flaw = Flaw::Skin; }},
        {"red eyes", true, [](Seen s) { s.stranger.red_eyed = true; }},
        {"pleas", true, [](Seen s) { s.stranger.pleas = 2; }},
        {"strength", true, [](Seen s) { s.stranger.strength = 90; }},
        {"hatch", true, [](Seen s) { s.hatch = {HatchPhase::Lift, {30, 60}}; }},
        {"goblin", true, [](Seen s) { s.goblins.push_back({.corner = Corner::FrontLeft}); }},
        {"torch", true, [](Seen s) { s.torches[Corner::BackLeft] = Torch::Out; }},
        {"open way", true, [](Seen s) { s.open_ways[Way::Hatch] = true; }},
        {"red edges", true, [](Seen s) { s.mortal_danger = true; }},
        {"threat hour", false, [](Seen s) { ++s.threat_hour; }},
    };

    std::vector<Percept> scenes{Blind(1).seen(), Blind(3).seen()};
    Blind curtained(2), caller(5);
    curtained.stage(kCurtained);
    scenes.push_back(curtained.seen());
    caller.stage(R"({"gear":["lantern","slot"]})");
    caller.knock("trader");
    scenes.push_back(caller.seen());
    caller.press("peek");
    scenes.push_back(caller.seen());

    std::vector<bool> told(std::size(kChanges));
    for (Percept& scene : scenes) {
        CAPTURE(&scene - scenes.data());
        scene.stores.raw.clear();
        scene.stores.raw.push_back(1000);
        const auto sight = sight_of(scene);
        for (const Change& change : kChanges) {
            CAPTURE(change.name);
            Percept changed = scene;
            change.make(changed);
            if (words_of(changed) == words_of(scene)) continue;
            told[static_cast<std::size_t>(&change - kChanges)] = true;
            CHECK((sight_of(changed) != sight));
        }
    }
    for (const Change& change : kChanges) {
        CAPTURE(change.name);
        CHECK(told[static_cast<std::size_t>(&change - kChanges)] == change.tell);
    }
}

TEST_CASE("F-DOOR-10: feet are told and sounded one by one, and never as a number or a verdict") {
    const int feet = GENERATE(1, 2, 3);
    Blind player(2);
    player.stage(caller(feet == 2 ? "real" : "mimic", feet));
    const std::string heard = player.hear(6);
    std::string shadows = "stands a foot";
    for (int more = 1; more < feet; ++more) shadows += ", and a foot";
    CHECK(has(heard,
              "You heard footsteps come. In the red light under the door " + shadows + ". [key 1]: Open"));
    CHECK(std::ssize(player.plays_of(CueId::FootShifts)) == feet);
    CHECK(has(player.ask("a"), shadows));
}

TEST_CASE("F-FALSE-1: the stranger is described and heard as she is seen, without a verdict") {
    const bool red = GENERATE(false, true);
    Blind player;
    player.stage(R"({"stranger":{"standing":"inside","lessons":4,"speaks_in":8000,"is_false":)" +
                 std::string(red ? "true" : "false") + "}}");
    CHECK(has(player.hear(8), red ? "sits quite still. Her eyes shine red." : "sways, and shivers."));
    CHECK(player.plays_of(CueId::StrangerStares).size() == (red ? 1 : 0));
    CHECK(player.plays_of(CueId::StrangerShivers).size() == (red ? 0 : 1));
}

TEST_CASE("A timed threat cuts in on its first tick, with its verb first, and its key acts at once") {
    Blind player(2);
    player.key("i");
    player.hear(0);
    for (int visit = 0; visit < 2; ++visit) {
        player.stage(woman(false));
        CHECK(player.hear(0) == "!Burn her, [key f]. She pulls at the boards.\n");
        player.key("f");
        CHECK(player.seen().window.burned);
        player.hear(1.5);
    }
}

TEST_CASE("F-MOON-5: in the swarm, no warning asks for the blow that would let them in") {
    Percept seen = Blind(5).seen();
    seen.refusals[Command::Swat] = Refusal::None;
    CHECK(has(words_of(seen), "Swat it"));
    seen.sky = Sky::Swarm;
    seen.flooding.push_back(Command::Swat);
    REQUIRE(screens::floods(Command::Swat, seen));
    CHECK(has(words_of(seen), "Swatting it lets them in."));
    CHECK_FALSE(has(words_of(seen), "[key f]"));
}

TEST_CASE("F-MOON-3: the black moon cuts in, and a knock under it says so again") {
    Blind player(5);
    player.stage(R"({"time":)" + std::to_string((5 * kNightLength / 8) - 10) + "}");
    CHECK(has(player.hear(1), "The moon goes black. Answer nothing until four."));
    player.knock("trader");
    CHECK(has(player.hear(0), "The moon is black. [key 1]"));
}

TEST_CASE("F-BUILD-1: the list of builds is read out as it opens, turns and closes") {
    Blind player(2);
    const std::string first = player.ask("b");
    CAPTURE(first);
    CHECK(has(first, "[key 4]: Hatch beam, "));
    CHECK(has(first, "[key left]: "));
    CHECK(has(player.ask("left"), "[key right]: Ways in."));
    CHECK(player.ask("b") == "!The list is closed.\n");
}

TEST_CASE("A count of the logs that has waited its turn is the count of now") {
    Blind player;
    player.stage(R"({"stores":{"pile":8}})");
    player.key("g");
    while (player.seen().outside()) player.wait(0.05);
    player.hear(0);
    const int brought = player.seen().stores.pile;
    player.key("s");
    REQUIRE(player.seen().stores.pile == brought - 1);
    CHECK(has(player.hear(10), "Logs on the pile: " + std::to_string(brought - 1) + "."));
}

TEST_CASE("F-CUT-2: a deal is told with its terms") {
    Blind player;
    player.stage(R"({"stores":{"cooked":[2000,2000,2000]}})");
    player.knock("woodcutter");
    player.press("open");
    CHECK(has(player.ask("a"), "Costs "));
}

TEST_CASE("F-DARK-2: the salt's prompt is announced, and has a key") {
    Blind player;
    player.stage(R"({"stores":{"salt":2},"hearth":{"level":1},"body":{"dread":50}})");
    CHECK(has(player.hear(0), "Throw salt on the fire, [key x]."));
    player.key("x");
    CHECK(player.seen().stores.salt == 0);
}

TEST_CASE("F-STR-6: so is her body's, and again when time is short") {
    Percept seen = Blind().seen();
    seen.refusals[Command::DragBody] = Refusal::None;
    seen.stranger.rising = {400, 400};
    CHECK(has(words_of(seen), "Drag her out, [key x]."));
    CHECK(screens::command_on("x", seen) == Command::DragBody);
    seen.stranger.rising.left = 90;
    CHECK(has(words_of(seen), "She is about to rise."));
}

TEST_CASE("F-WAKE-2: shut eyes see nothing, and what has changed is told as they open") {
    Blind player(2);
    player.stage(awake(1, R"("doze":{"left":40,"length":40})"));
    player.stage(R"({"hunter":{"near":true},"hearth":{"level":1}})");
    CHECK_FALSE(has(player.hear(1), "yes"));
    CHECK(player.ask("a") == "!Your eyes are shut.\n");
    CHECK(player.plays_of(CueId::TreesBreathe).empty());
    const std::string woken = player.hear(8);
    CHECK(has(woken, "The fire is down to embers."));
    CHECK(has(woken, "Eyes in the trees."));
    CHECK_FALSE(player.plays_of(CueId::TreesBreathe).empty());
}

TEST_CASE("F-COLD-5: eyes that show only in the gaps of the storm are told once") {
    Blind player(3);
    player.stage(R"({"hunter":{"near":true}})");
    const std::string heard = player.hear(12);
    CHECK(has(heard, "Eyes in the trees."));
    CHECK(heard.find("Eyes in") == heard.rfind("Eyes in"));
    CHECK(has(player.ask("a"), "Eyes in the trees."));
}

TEST_CASE("The fire, the body, the hour and the stores are told on demand, and a refusal at once") {
    Blind player;
    player.stage(R"({"body":{"hunger":75},"hearth":{"level":3},"stores":{"pile":9,"blood":2}})");
    player.hear(0);
    CHECK(player.ask("a") == "!No eyes in the trees. The fire burns. You are hungry. It is 10:00 pm.\n");
    player.press("takeStock");
    CHECK(player.hear(0) == "!Logs on the pile: 9. Cooked meat: 1. Blood: 2. Boards: 0. Traps: 0.\n");
    CHECK(player.ask("c") == "!No raw meat.\n");
}

TEST_CASE(
    "The words need no switch. It adds sounds, two buttons and the focus, and the title says where it is") {
    Player player;
    ScreenReader reader;
    player.wait(0.5);
    CHECK(has(player.text("by-ear-tip"), "Play by ear"));
    CHECK(has(reader.transcript(player.app->ui()), "Play by ear"));
    player.go_in();
    player.wait(0.5);
    player.key("a");
    CHECK(has(reader.transcript(player.app->ui()), "!No eyes in the trees. The fire flickers."));
    CHECK_FALSE(player.shows("lookAround"));
    CHECK(player.node("night").traits.kind == engine::ui::Kind::Panel);
    player.host.chosen.by_ear = true;
    CHECK(player.shows("lookAround"));
    CHECK(player.node("night").traits.kind == engine::ui::Kind::Application);
}

TEST_CASE("F-DAY-5, F-VIL-1: the day, the village and the next night each introduce themselves") {
    Player player;
    ScreenReader reader;
    const auto after = [&](std::string_view id, double seconds) {
        if (!id.empty()) player.press(id);
        player.wait(seconds);
        return reader.transcript(player.app->ui());
    };
    player.call("start", R"({"seed":7,"night":5,"by_day":true})");
    const std::string morning = after({}, 1);
    CHECK(morning == player.node("tonight").traits.text + "\n");
    CHECK(has(after("scavenge", 1), "No smoke, and no dogs."));
    CHECK(has(after("visitWell", 1), "They chained the lid"));
    CHECK(after({}, 5) == "The lid lifts, on eyes and hands.\n");
    after("leavePlace", 1);
    after("leaveVillage", 1);
    after("sleep", 1);
    std::string dusk = after("beginNight", 6);
    for (int more = 0; more < 2; ++more) dusk += after({}, 5);
    CHECK(has(dusk, "The moon is red."));
    CHECK(has(dusk, "Answer nothing from three to four."));
}

}  // namespace
}  // namespace firelight
