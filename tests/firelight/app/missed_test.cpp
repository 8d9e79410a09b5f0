#include "core/names.hpp"
#include "firelight/app/player.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/menus_missed.hpp"

namespace firelight {
namespace {

using screens::Screen;
namespace say = screens::words::tells;

struct Watched {
    std::vector<screens::Phrase> captions;
    std::vector<Percept> moments;  ///< At which it held.
    int markers = 0;
    double seconds = 0;  ///< Not counting the holds.

    [[nodiscard]] bool says(screens::Phrase caption) const {
        return std::ranges::count(captions, caption) == 1;
    }
};

Watched watch(const Run& run) {
    missed::Rerun rerun(run);
    sound::Director director;
    Watched watched;
    if (!rerun.replayed()) return {.captions = {rerun.shown().caption}};
    while (!rerun.over()) {
        rerun.pass(0.05, director);
        director.clear_messages();
        watched.seconds += 0.05;
        if (!rerun.holding()) continue;
        watched.captions.push_back(rerun.shown().caption);
        watched.moments.push_back(rerun.shot().seen);
        watched.markers += rerun.shown().marker ? 1 : 0;
        rerun.hurry();
    }
    return watched;
}

TEST_CASE("P-UI-9: every death has its own tell pointed out", "[P-UI-9]") {
    const PerEnum<Death, screens::Phrase> expected{
        {say::kDeadFire, say::kBareRack, say::kBlaze, say::kThirdFoot, say::kClimb, say::kClimb, say::kEyes,
         say::kStirring, say::kRedEyes, say::kLift, say::kLiftAway, say::kTeeth, say::kNothing, say::kGoblin,
         say::kTwoGoblins, say::kBlackMoon, say::kOpenDoor, say::kDeadVoice, say::kNoSleep}};
    for (const Death each : core::every<Death>()) {
        const Watched watched =
            watch(lab::stage(*lab::exhibit_named("death-" + std::string(core::name_of(each)))).run);
        CAPTURE(core::name_of(each), watched.captions);
        CHECK(watched.says(expected[each]));
        CHECK((watched.markers > 0) == (each != Death::Lost && each != Death::Sleep));
    }
    CHECK(watch(lab::stage(*lab::exhibit_named("swarm-cabinet")).run).captions ==
          std::vector{say::kOpenCabinet});
}

TEST_CASE("P-UI-9: the silence comes before the knock, and ten minutes at the door are cut short",
          "[P-UI-9]") {
    Run run({.seed = 1});
    run.send(Command::Stoke);
    REQUIRE_FALSE(run.stage(
        R"({"hearth":{"burn":{"left":900,"length":900}},"gear":["lantern"],"door":{)"
        R"("lantern_fuel":{"left":1200,"length":1200},"caller":{"nature":"mimic","voice":"trader",)"
        R"("feet":1,"footsteps":false,"approach":"unheard","unannounced":false,"knocks_in":600}}})"));
    for (Ticks tick = 0; tick < core::to_ticks(630); ++tick) run.step();
    REQUIRE(run.send(Command::Open) == Refusal::None);

    const Watched watched = watch(run);
    REQUIRE(watched.captions == std::vector{say::kSilence, say::kOneFoot});
    CHECK_FALSE(watched.moments[0].talking());
    CHECK(watched.moments[1].time - watched.moments[0].time < core::to_ticks(0.9));
    CHECK(watched.moments[1].door.feet == 1);
    CHECK(watched.seconds > 20);
    CHECK(watched.seconds < 22);
}

TEST_CASE("P-UI-9: the slot's wrong face is pointed out", "[P-UI-9]") {
    Run run({.seed = 1, .opening = {.night = 5}});
    REQUIRE_FALSE(run.stage(
        R"({"gear":["slot","lantern"],"door":{"caller":{"nature":"mimic","voice":"trader","feet":2,)"
        R"("footsteps":true,"approach":"footsteps","unannounced":false,"knocks_in":20}}})"));
    for (const Command command : {Command::Peek, Command::Open}) {
        for (int tick = 0; tick < 60; ++tick) run.step();
        REQUIRE(run.send(command) == Refusal::None);
    }
    const Watched watched = watch(run);
    const PerEnum<Flaw, screens::Phrase> captions{
        {"", say::kWrongEyes, say::kWrongMouth, say::kWrongNeck, say::kWrongSkin}};
    REQUIRE(watched.moments.size() == 1);
    CHECK(watched.captions[0] == captions[watched.moments[0].door.flaw]);
}

TEST_CASE("P-UI-9: a rewind shows what was seen, in any order, in whatever killed a bot", "[P-UI-9]") {
    int deaths = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Run run({.seed = seed, .difficulty = seed % 2 == 0 ? Difficulty::Insane : Difficulty::Hard});
        const auto bot = make_bot(BotName::Strong, run.setup());
        std::vector<std::pair<Percept, Memory>> seen;
        while (!run.over()) {
            if (run.halted()) run.send(Command::GoOn);
            offer_turn(*bot, run);
            if (run.tick() % 50 == 0) seen.emplace_back(run.perceive(), run.memory());
            run.step();
        }
        if (!run.perceive().demise) continue;
        ++deaths;
        CAPTURE(seed, run.verdict().outcome);
        Rewind rewind(run, missed::Rerun::kLength);
        for (const std::size_t back : {1U, 7U, 3U}) {
            auto [percept, memory] = seen[seen.size() - back];
            rewind.seek(percept.tick);
            percept.events = rewind.perceive().events;
            CHECK((rewind.perceive() == percept));
            CHECK((rewind.memory() == memory));
        }
        CHECK(watch(run).markers > 0);
    }
    CHECK(deaths >= 4);
}

TEST_CASE("P-UI-9: a replay that no longer ends in that death gives the hint in words", "[P-UI-9]") {
    Save save = lab::stage(*lab::exhibit_named("death-mimic")).run.save();
    save.replay.moves.pop_back();
    const Run run(save);
    CHECK(watch(run).captions == std::vector{screens::epitaph_of(*run.perceive().demise, 1).hint});
}

TEST_CASE("P-UI-9: it plays from the death screen after a reload, and changes nothing", "[P-UI-9]") {
    Player player;
    player.go_in();
    player.wait_for_death();
    player.reload();
    player.wait(1);
    const auto stored = player.host.disk.entries;
    const std::uint64_t hash = player.hash();

    player.press("missed");
    player.wait(1);
    CHECK(player.app->session().shot().moment.scene == view::Scene::Night);
    CHECK_FALSE(player.shows("marker"));
    player.key("space");
    player.wait(3);
    CHECK(player.shows("marker"));
    CHECK(has(player.text("tell"), "fire"));
    SECTION("to its end") { player.wait(40); }
    SECTION("skipped") { player.key("escape"); }
    CHECK(player.screen() == Screen::Death);
    CHECK(player.host.disk.entries == stored);
    CHECK(player.hash() == hash);
}

TEST_CASE("P-UI-9: a doze is played again with the eyes open, and named", "[P-UI-9]") {
    Run run({.seed = 6, .opening = {.night = 4, .days_awake = 3}});
    REQUIRE_FALSE(run.stage(R"({"later":{"sleeplessness":{"doze":{"left":40,"length":40}},
                                "hatch":{"phase":"lift","timer":{"left":30,"length":60}}},
                                "gear":["lantern"],"stores":{"raw":[],"cooked":[],"cured":0},"stranger":{"standing":"dead"}})"));
    for (int tick = 0; tick < 200 && !run.over(); ++tick) run.step();
    REQUIRE(run.perceive().demise);
    const missed::Rerun rerun(run);
    CHECK(rerun.shown().dozing);
    CHECK_FALSE(rerun.shot().seen.body.doze.running());
}

}  // namespace
}  // namespace firelight
