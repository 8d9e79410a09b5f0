#include "firelight/sound/director.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <magic_enum/magic_enum.hpp>
#include <set>

#include "cabin.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/omens.hpp"
#include "firelight/sound/bank/audition.hpp"

namespace firelight::sound {
namespace {

TEST_CASE("Each tell starts on the event that its caption comes from") {
    for (const auto& [kind, cue] : {std::pair{EventKind::Footsteps, CueId::StepsComing},
                                    {EventKind::StepsLeft, CueId::StepsLeaving},
                                    {EventKind::Knocked, CueId::Knock},
                                    {EventKind::Howl, CueId::Howl},
                                    {EventKind::FallingHowl, CueId::FallingHowl},
                                    {EventKind::WindowScraped, CueId::Scrape},
                                    {EventKind::GlassBroke, CueId::Shatter},
                                    {EventKind::BoardTorn, CueId::Splinter},
                                    {EventKind::SillGripped, CueId::Climbing},
                                    {EventKind::WomanBurned, CueId::WomanBurns},
                                    {EventKind::SillSaltSpent, CueId::SaltHiss},
                                    {EventKind::SaltFlared, CueId::SaltFlare},
                                    {EventKind::StomachGrowled, CueId::Growl},
                                    {EventKind::PileLeaned, CueId::PileCreak},
                                    {EventKind::PileToppled, CueId::PileCrash},
                                    {EventKind::TrapWrecked, CueId::TrapClank},
                                    {EventKind::HatchCreaked, CueId::HatchCreaks},
                                    {EventKind::HatchLifted, CueId::HatchLifts},
                                    {EventKind::HatchSlammed, CueId::HatchSlams},
                                    {EventKind::RingSpent, CueId::SaltHiss},
                                    {EventKind::BeamBroke, CueId::BeamBreaks},
                                    {EventKind::MeatTaken, CueId::ArmRobs},
                                    {EventKind::StrangerTaken, CueId::ArmTakesHer},
                                    {EventKind::GoblinEntered, CueId::GoblinEnters},
                                    {EventKind::GoblinBalked, CueId::GoblinBalks},
                                    {EventKind::PlankHeld, CueId::PlankThumps},
                                    {EventKind::GoblinMoved, CueId::Scuttle},
                                    {EventKind::GoblinClimbed, CueId::GoblinClimbs},
                                    {EventKind::GoblinSwatted, CueId::GoblinShrieks},
                                    {EventKind::GuestStirred, CueId::GuestStirs},
                                    {EventKind::TorchSnuffed, CueId::TorchSnuffed},
                                    {EventKind::TeethChattered, CueId::Teeth},
                                    {EventKind::Whispered, CueId::Whisper},
                                    {EventKind::LogHissed, CueId::IceHiss},
                                    {EventKind::NailsHeld, CueId::NailsShriek},
                                    {EventKind::LogsSnatched, CueId::Snatch},
                                    {EventKind::AshDrifted, CueId::AshSifts},
                                    {EventKind::AshTurnedAway, CueId::AshFalls},
                                    {EventKind::KnockerLingered, CueId::Lingering},
                                    {EventKind::BloodHourBegan, CueId::BloodHourFalls},
                                    {EventKind::SwarmForetold, CueId::SwarmStirs},
                                    {EventKind::SwarmCame, CueId::SwarmArrives}}) {
        CAPTURE(magic_enum::enum_name(kind));
        Cabin cabin;
        cabin.happen({.kind = kind});
        CHECK(cabin.plays(cue) == std::vector{0.0F});
    }
}

TEST_CASE("Every event is heard, but for those that are only seen or that sound through the percept") {
    const std::set only_seen{EventKind::FootprintsSeen, EventKind::NoFootprintsSeen, EventKind::TrapsEmpty,
                             EventKind::ShedDwindled, EventKind::LogsLeft};
    // It has a sound only on terrifying.
    const std::set by_setting{EventKind::GrinFollowed};
    const std::set by_percept{EventKind::DayBroke,     EventKind::DawnCame,     EventKind::Died,
                              EventKind::HeartPounded, EventKind::BoardGripped, EventKind::LessonGiven,
                              EventKind::Pleaded,      EventKind::Demanded,     EventKind::StoryTold,
                              EventKind::RunEnded};
    for (const EventKind kind : core::every<EventKind>()) {
        CAPTURE(magic_enum::enum_name(kind));
        Cabin cabin;
        cabin.seen.hour = 1;
        cabin.happen({.kind = kind, .amount = 1});
        CHECK(cabin.all_plays().empty() ==
              (only_seen.contains(kind) || by_percept.contains(kind) || by_setting.contains(kind)));
    }
}

TEST_CASE("F-OMEN-1: each omen has a sound of its own, which is no tell") {
    std::set<int> cues;
    for (const Omen omen : core::every<Omen>()) {
        Cabin cabin;
        cabin.happen({.kind = EventKind::OmenShown, .amount = static_cast<int>(omen)});
        const int cue = cabin.all_plays().at(0).target;
        CHECK(std::ranges::count(kTells, static_cast<CueId>(cue)) == 0);
        cues.insert(cue);
    }
    CHECK(cues.size() == core::kCountOf<Omen>);
}

TEST_CASE("F-DOOR-4: a knock and its murmur depend on the voice alone") {
    const auto knock_of = [](Person voice, const DoorSeen& door) {
        Cabin cabin;
        cabin.seen.door = door;
        cabin.seen.dialogue = {.talk = Talk::Knock, .who = voice};
        cabin.happen({.kind = EventKind::Knocked, .who = voice});
        cabin.pass(3);
        return cabin.all_plays();
    };
    const DoorSeen person{.approach = Approach::Footsteps, .lantern_lit = true, .feet = 2};
    const DoorSeen mimic{.approach = Approach::Unheard, .lantern_lit = true, .feet = 3};
    for (const Person voice : core::every<Person>()) CHECK(knock_of(voice, person) == knock_of(voice, mimic));
    CHECK(knock_of(Person::Trader, person) != knock_of(Person::Woodcutter, person));
    CHECK(knock_of(Person::Stranger, person) != knock_of(Person::Woodcutter, person));
}

TEST_CASE("A dialogue is murmured once, however many steps it lasts") {
    Cabin cabin;
    cabin.seen.dialogue = {.talk = Talk::Plea, .line = 1};
    for (int step = 0; step < 10; ++step) cabin.director.hear(cabin.seen);
    cabin.pass(1);
    CHECK(cabin.plays(CueId::StrangerPleads).size() == 1);
}

TEST_CASE("The heart beats above dread 60 and quickens") {
    const auto beats_at = [](double dread) {
        Cabin cabin;
        cabin.seen.body.dread = dread;
        cabin.pass(10);
        return cabin.plays(CueId::Heartbeat).size();
    };
    CHECK(beats_at(59) == 0);
    CHECK(beats_at(61) >= 10);
    CHECK(beats_at(95) >= 2 * beats_at(61));
}

TEST_CASE("Thuds start with her pull, quicken, wait out a dialogue, and end when she is burned") {
    Cabin cabin;
    cabin.seen.window = {.phase = WindowPhase::Pull, .timer = Timer::of(5.5)};
    while (!cabin.seen.window.timer.runs_out()) cabin.pass(kFrame);
    const std::vector<float> thuds = cabin.plays(CueId::Thud);
    REQUIRE(thuds.size() >= 8);
    CHECK(thuds.front() == 0);
    CHECK(thuds.back() - thuds[thuds.size() - 2] < (thuds[1] - thuds[0]) / 2);

    cabin.seen.dialogue.talk = Talk::Lesson;
    cabin.pass(2);
    cabin.seen.dialogue.talk = Talk::None;
    cabin.seen.window.phase = WindowPhase::Retreat;
    cabin.pass(2);
    CHECK(cabin.plays(CueId::Thud) == thuds);
}

TEST_CASE("P-SND-1: the crackle follows the fire, and the wind the window and the door") {
    Cabin cabin;
    float last = -1;
    for (int level = kFireDead; level <= kFireRoaring; ++level) {
        cabin.seen.hearth.level = level;
        const float crackle = cabin.setting(Op::Hold, CueId::FireCrackle);
        CHECK(crackle > last);
        CHECK((crackle == 0) == (level == kFireDead));
        last = crackle;
    }
    CHECK(cabin.setting(Op::Hold, CueId::WindOpen) == 0);
    cabin.seen.window = {.glass_broken = true, .boards = kMostBoards};
    const float boarded = cabin.setting(Op::Hold, CueId::WindOpen);
    cabin.seen.window.boards = 0;
    const float bare = cabin.setting(Op::Hold, CueId::WindOpen);
    cabin.seen.trip.errand = Errand::Wood;
    CHECK((0 < boarded && boarded < bare && bare < cabin.setting(Op::Hold, CueId::WindOpen)));
}

TEST_CASE("P-SND-2: tension hurries the music box, adds clashes and sours the drone") {
    Cabin calm;
    calm.pass(200);
    const std::vector<float> notes = calm.plays(CueId::MusicBox);
    for (std::size_t i = 1; i < notes.size(); ++i) {
        CHECK((notes[i] - notes[i - 1] >= 2.19F && notes[i] - notes[i - 1] <= 5.46F));
    }
    CHECK(calm.setting(Op::Hold, CueId::SourDrone) == 0);

    Cabin tense;
    tense.seen.threat_hour = 6;
    tense.seen.body.dread = 50;
    CHECK(std::abs(tension_of(tense.seen) - 0.95F) < 1e-6F);
    tense.pass(200);
    CHECK(tense.plays(CueId::MusicBox).size() > 2 * notes.size());
    CHECK(tense.setting(Op::Hold, CueId::SourDrone) > 0.9F);
}

TEST_CASE("P-SND-3: the music's level follows the scene and its switch") {
    Cabin cabin;
    CHECK(cabin.setting(Op::Level, Bus::Music) == 1);
    cabin.seen.dialogue.talk = Talk::Lesson;
    CHECK(cabin.setting(Op::Level, Bus::Music) == 0.7F);
    for (const auto& [scene, level] :
         {std::pair{Scene::Dawn, 0.0F}, {Scene::Death, 0.0F}, {Scene::Day, 0.45F}, {Scene::Title, 0.8F}}) {
        cabin.stage.scene = scene;
        CHECK(cabin.setting(Op::Level, Bus::Music) == level);
        cabin.sent.clear();
        cabin.pass(6);
        CHECK(cabin.plays(CueId::MusicBox).empty() == (level == 0));
    }
    cabin.stage.music = false;
    cabin.sent.clear();
    cabin.pass(20);
    CHECK(cabin.setting(Op::Level, Bus::Music) == 0);
    CHECK(cabin.all_plays().empty());
}

TEST_CASE("Each death plays its own score once, then the drone, also across a pause") {
    std::set<int> scores;
    for (const Death cause : core::every<Death>()) {
        Cabin cabin;
        cabin.seen.demise = Demise{.cause = cause};
        for (const Scene scene : {Scene::Death, Scene::Paused, Scene::Death, Scene::Death}) {
            cabin.stage.scene = scene;
            cabin.pass(3);
        }
        REQUIRE(cabin.all_plays().size() == 2);
        scores.insert(cabin.all_plays().front().target);
        CHECK(std::abs(cabin.plays(CueId::DeathDrone).at(0) - 3 - beats::length_of(cause)) < 0.11);
    }
    CHECK(scores.size() ==
          core::kCountOf<Death> - 2);  // The two that can strike an empty cabin share theirs.
}

TEST_CASE("A pause holds a howl, and the night's return lets it finish") {
    Cabin cabin;
    cabin.plug_in();
    cabin.seen.hearth.level = kFireDead;
    cabin.stage.music = false;
    cabin.happen({.kind = EventKind::Howl});
    cabin.pass(0.5F);
    cabin.stage.scene = Scene::Paused;
    cabin.pass(5);
    CHECK(cabin.last_second_db() < -30);
    cabin.stage.scene = Scene::Night;
    cabin.pass(1);
    CHECK(cabin.last_second_db() > -15);
}

TEST_CASE("Nothing of a night outlasts a retry, from wherever it is made") {
    const Scene left_from =
        GENERATE(Scene::Night, Scene::Paused, Scene::Death, Scene::Daybreak, Scene::Title);
    const Percept unlit{.whim = 2};
    Cabin fresh;
    fresh.plug_in();
    fresh.stage.music = false;
    fresh.seen = unlit;
    fresh.pass(1);

    Cabin cabin;
    cabin.plug_in();
    cabin.stage.music = false;
    cabin.seen.hearth = {.level = kFireRoaring, .cooking = 1, .blaze = Timer::of(9)};
    cabin.seen.body.dread = 90;
    cabin.seen.window = {.phase = WindowPhase::Pull, .glass_broken = true};
    for (const EventKind kind : {EventKind::Howl, EventKind::Footsteps}) cabin.happen({.kind = kind});
    cabin.pass(0.3F);
    cabin.stage.scene = left_from;
    cabin.pass(0.3F);
    cabin.stage.scene = Scene::Night;
    cabin.seen = unlit;
    cabin.pass(1);
    CHECK(cabin.synth->voices_in_use() == fresh.synth->voices_in_use());
}

TEST_CASE("With the sound off nothing plays, and it comes back when switched on") {
    Cabin cabin;
    cabin.plug_in();
    cabin.pass(1);
    cabin.stage.sound = false;
    cabin.pass(kFrame);
    cabin.sent.clear();
    cabin.happen({.kind = EventKind::Howl});
    cabin.director.press();
    cabin.pass(1);
    CHECK(std::ranges::all_of(cabin.sent, [](const Sent& each) { return each.message.op == Op::Switch; }));
    CHECK(cabin.synth->voices_in_use() == 0);
    cabin.stage.sound = true;
    cabin.pass(1);
    CHECK(cabin.last_second_db() > -30);
}

TEST_CASE("A synthesiser that starts late picks up the ambience") {
    Cabin cabin;
    cabin.pass(5);
    cabin.plug_in();
    cabin.pass(0.4F);
    CHECK(cabin.synth->voices_in_use() > 0);
}

}  // namespace
}  // namespace firelight::sound
