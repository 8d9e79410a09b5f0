#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <magic_enum/magic_enum.hpp>
#include <set>

#include "cabin.hpp"
#include "firelight/rules/death_beats.hpp"

namespace firelight::sound {
namespace {

Cabin cabin_in(int night, Sky sky) {
    Cabin cabin;
    cabin.seen.night = night;
    cabin.seen.sky = sky;
    return cabin;
}

std::set<int> holds_of(Cabin& cabin) {
    cabin.sent.clear();
    cabin.pass(0.5F);
    std::set<int> held;
    for (const auto& [message, time] : cabin.sent) {
        if (message.op == Op::Hold && message.manner.gain > 0) held.insert(message.target);
    }
    return held;
}

std::vector<Message> sent_to(const Cabin& cabin, Op op, CueId cue) {
    std::vector<Message> messages;
    for (const auto& [message, time] : cabin.sent) {
        if (message.op == op && message.target == static_cast<int>(cue)) messages.push_back(message);
    }
    return messages;
}

TEST_CASE("P-SND-1: each night, sky and part of the day has a sound of its own") {
    std::vector<std::set<int>> heard;
    for (const Weather& weather : kWeathers) {
        Cabin cabin = cabin_in(weather.night, weather.sky);
        heard.push_back(holds_of(cabin));
    }
    Cabin third = cabin_in(3, Sky::Blizzard);
    heard.push_back(holds_of(third));
    Cabin day;
    day.stage.scene = Scene::Day;
    for (const VillageSeen& village :
         {VillageSeen{}, {.here = true}, {.here = true, .place = firelight::Place::Inn}}) {
        day.seen.day.village = village;
        heard.push_back(holds_of(day));
    }
    CHECK(std::set(heard.begin(), heard.end()).size() == heard.size());
}

TEST_CASE("P-SND-1: the storm grows with a bare window and outside, and curtains muffle it") {
    Cabin cabin = cabin_in(3, Sky::Blizzard);
    CHECK(cabin.setting(Op::Hold, CueId::StormInWalls) > 0);
    CHECK(cabin.setting(Op::Hold, CueId::StormOpen) == 0);
    cabin.seen.window = {.glass_broken = true, .curtains_shut = true};
    const float curtained = cabin.setting(Op::Hold, CueId::StormOpen);
    CHECK(sent_to(cabin, Op::Hold, CueId::StormOpen).back().manner.pitch < 0.7F);
    cabin.seen.window.curtains_shut = false;
    const float bare = cabin.setting(Op::Hold, CueId::StormOpen);
    cabin.seen.trip.errand = Errand::Wood;
    CHECK((0 < curtained && curtained < bare && bare < cabin.setting(Op::Hold, CueId::StormOpen)));

    cabin.happen({.kind = EventKind::DoorOpened});
    cabin.seen.sky = Sky::Calm;
    cabin.happen({.kind = EventKind::DoorOpened});
    CHECK(cabin.plays(CueId::StormEnters).size() == 1);
    for (const CueId wind : {CueId::StormOpen, CueId::StormInWalls, CueId::WindOpen, CueId::WindInWalls})
        CHECK(cabin.setting(Op::Hold, wind) == 0);
}

TEST_CASE("F-COLD-5: in the white-out nothing but a howl tells of the hunter") {
    const auto heard_with = [](Sky sky, const TreelineSeen& treeline) {
        Cabin cabin = cabin_in(4, sky);
        cabin.seen.trip.errand = Errand::Wood;
        cabin.seen.treeline = treeline;
        return holds_of(cabin);
    };
    const TreelineSeen glimpse{.eyes = true, .grin = 60, .clarity = 0.1};
    CHECK(heard_with(Sky::Blizzard, glimpse) == heard_with(Sky::Blizzard, {}));
    CHECK(heard_with(Sky::Calm, glimpse) != heard_with(Sky::Calm, {}));
}

TEST_CASE(
    "F-WAKE-4, F-DOOR-5: no sound tells a phantom from the woman, or one face in the slot from another") {
    const auto heard_with = [](bool doubled, Face face, Flaw flaw) {
        Cabin cabin;
        cabin.seen.window = {.phase = WindowPhase::Pull, .doubled = doubled};
        cabin.seen.door = {.face = face, .flaw = flaw};
        cabin.happen({.kind = EventKind::WindowScraped});
        cabin.happen({.kind = EventKind::Peeked, .amount = static_cast<int>(face)});
        cabin.pass(3);
        return cabin.all_plays();
    };
    CHECK(heard_with(false, Face::Person, Flaw::None) == heard_with(true, Face::Person, Flaw::Neck));
    CHECK(heard_with(false, Face::Person, Flaw::None) == heard_with(false, Face::EmptyHood, Flaw::None));
}

TEST_CASE("Strays never pass for a tell, and the first night has none") {
    for (const Weather& weather : kWeathers) {
        CAPTURE(weather.name);
        Cabin cabin = cabin_in(weather.night, weather.sky);
        cabin.stage.music = false;
        cabin.pass(60);
        CHECK(cabin.all_plays().empty() == (weather.night == 1));
        for (const Message& stray : cabin.all_plays())
            CHECK(bank().find(stray.target)->bus == static_cast<int>(Bus::Ambience));
    }
}

TEST_CASE("F-GOB-6: a goblin is heard leaving one corner and reaching the other") {
    Cabin cabin;
    cabin.seen.goblins.push_back({.corner = Corner::BackRight});
    cabin.happen({.kind = EventKind::GoblinMoved, .amount = static_cast<int>(Corner::FrontLeft)});
    const std::vector<Message> scuttles = sent_to(cabin, Op::Play, CueId::Scuttle);
    REQUIRE(scuttles.size() == 2);
    CHECK((scuttles[0].manner.pan < -0.5F && scuttles[0].manner.delay == 0));
    CHECK((scuttles[1].manner.pan > 0.5F && scuttles[1].manner.delay > 0));
}

TEST_CASE("F-HATCH-1: the hatch strains ever higher as it lifts, and a slam ends it") {
    Cabin cabin;
    cabin.seen.hatch = {.phase = HatchPhase::Lift, .timer = Timer::of(3.4)};
    while (!cabin.seen.hatch.timer.runs_out()) cabin.pass(kFrame);
    const std::vector<Message> strains = sent_to(cabin, Op::Play, CueId::HatchStrains);
    REQUIRE(strains.size() >= 3);
    CHECK(strains.back().manner.pitch > 1.2F * strains.front().manner.pitch);
    cabin.seen.hatch.phase = HatchPhase::Slammed;
    cabin.happen({.kind = EventKind::HatchSlammed});
    cabin.pass(2);
    CHECK(sent_to(cabin, Op::Stop, CueId::HatchLifts).size() == 1);
    CHECK(sent_to(cabin, Op::Play, CueId::HatchStrains) == strains);
}

TEST_CASE("F-COLD-4: teeth go on chattering from cold 60, and ever more often") {
    const auto chatters_at = [](double cold) {
        Cabin cabin;
        cabin.seen.body.cold = cold;
        cabin.pass(10);
        return cabin.plays(CueId::Teeth);
    };
    CHECK(chatters_at(59.9).empty());
    CHECK(chatters_at(60).size() >= 2);
    CHECK(chatters_at(98).size() >= 2 * chatters_at(60).size());
}

TEST_CASE("F-WAKE-2: a doze muffles the night, but not the menu or a death") {
    Cabin cabin;
    CHECK(cabin.setting(Op::Muffle, 0) == 0);
    cabin.seen.body.doze = Timer::of(3);
    CHECK(cabin.setting(Op::Muffle, 0) > 0.8F);
    for (const Scene scene : {Scene::Paused, Scene::Death}) {
        cabin.stage.scene = scene;
        CHECK(cabin.setting(Op::Muffle, 0) == 0);
    }
}

TEST_CASE("A place's wrong detail keeps time with its picture, and stops on leaving") {
    Cabin cabin;
    cabin.stage.scene = Scene::Day;
    cabin.seen.day.village = {.here = true, .place = firelight::Place::Smithy};
    cabin.pass(10);
    const std::vector<float> breaths = cabin.plays(CueId::Bellows);
    REQUIRE(breaths.size() == 2);
    CHECK((std::abs(breaths[0] - 5) < 0.11F && std::abs(breaths[1] - 9.2F) < 0.11F));

    cabin.seen.day.village.place = firelight::Place::Gate;
    cabin.stage.scene_seconds = 0;
    cabin.pass(20);
    CHECK(sent_to(cabin, Op::Stop, CueId::Bellows).size() == 1);
    CHECK(cabin.plays(CueId::Bellows) == breaths);
    CHECK(cabin.plays(CueId::GateSteps).size() == 1);
}

TEST_CASE("The events that begin a day are not cut off by it") {
    Cabin cabin;
    cabin.stage.scene = Scene::Dawn;
    cabin.pass(1);
    cabin.happen({.kind = EventKind::DayBegan});
    cabin.sent.clear();
    cabin.stage.scene = Scene::Day;
    CHECK(cabin.setting(Op::Silence, Bus::World) < 0);
}

TEST_CASE("P-SCARE-2: terrifying screeches ever higher while the edges are red") {
    Cabin cabin;
    cabin.stage.terrifying = true;
    CHECK(cabin.setting(Op::Hold, CueId::Screech) == 0);
    cabin.seen.mortal_danger = true;
    cabin.sent.clear();
    cabin.pass(3);
    const std::vector<Message> screech = sent_to(cabin, Op::Hold, CueId::Screech);
    CHECK(screech.front().manner.gain > 0);
    CHECK(std::ranges::is_sorted(screech, {}, [](const Message& each) { return each.manner.pitch; }));
    CHECK(screech.back().manner.pitch > 1.5F * screech.front().manner.pitch);
    cabin.stage.scene = Scene::Paused;
    CHECK(cabin.setting(Op::Hold, CueId::Screech) == 0);
    cabin.stage.scene = Scene::Night;
    cabin.seen.mortal_danger = false;
    CHECK(cabin.setting(Op::Hold, CueId::Screech) == 0);
}

TEST_CASE("P-SCARE-1, P-SCARE-2: only terrifying has the screech and the sting at the window") {
    for (const bool terrifying : {false, true}) {
        Cabin cabin;
        cabin.stage.terrifying = terrifying;
        cabin.seen.mortal_danger = true;
        CHECK((cabin.setting(Op::Hold, CueId::Screech) > 0) == terrifying);
        cabin.happen({.kind = EventKind::GrinFollowed});
        CHECK(cabin.plays(CueId::ScareWindow).size() == (terrifying ? 1 : 0));
    }
}

TEST_CASE("P-SCARE-2: each killer's sting plays once, and rings on into the death") {
    std::set<int> stings;
    for (const Death cause : core::every<Death>()) {
        Cabin cabin;
        cabin.seen.demise = Demise{.cause = cause};
        cabin.stage.scene = Scene::Scare;
        cabin.pass(static_cast<float>(beats::kJumpScare));
        REQUIRE(cabin.all_plays().size() == 1);
        const int sting = cabin.all_plays()[0].target;
        CHECK(magic_enum::enum_name(static_cast<CueId>(sting)).starts_with("Scare"));
        stings.insert(sting);
        cabin.sent.clear();
        cabin.stage.scene = Scene::Death;
        CHECK(cabin.setting(Op::Silence, Bus::Scene) < 0);
    }
    CHECK(stings.size() == 8);
}

TEST_CASE("P-LAB-2: a death that is scrubbed sounds from where the picture is, and nothing piles up") {
    const auto played_from = [](double seconds, int scrubs) {
        Cabin cabin;
        cabin.plug_in();
        cabin.seen.demise = Demise{.cause = Death::Flood};
        cabin.stage.scene = Scene::Death;
        for (int scrub = 0; scrub < scrubs; ++scrub) {
            cabin.stage.scene_seconds = beats::Flood::kLeap;
            cabin.pass(0.15F);
        }
        cabin.stage.scene_seconds = seconds;
        cabin.pass(1.1F);
        return cabin;
    };
    CHECK(played_from(0, 8).synth->voices_in_use() == played_from(0, 0).synth->voices_in_use());
    CHECK(played_from(beats::Flood::kAllTurn, 8).last_second_db() > -6);
}

TEST_CASE("P-UI-9: a skip through the night drops the sounds that were under way") {
    Cabin cabin;
    cabin.seen.tick = 1;
    CHECK(cabin.setting(Op::Silence, Bus::World) < 0);
    cabin.seen.tick += core::to_ticks(5);
    CHECK(cabin.setting(Op::Silence, Bus::World) > 0);
}

TEST_CASE("P-ACH-1: an achievement has a chime of its own, which the menu does not freeze") {
    Cabin cabin;
    cabin.director.chime();
    cabin.deliver();
    CHECK(cabin.plays(CueId::Achievement).size() == 1);
    CHECK(bank().find(static_cast<int>(CueId::Achievement))->bus == static_cast<int>(Bus::Interface));
}

}  // namespace
}  // namespace firelight::sound
