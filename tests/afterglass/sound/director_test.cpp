#include <catch2/catch_test_macros.hpp>
#include <magic_enum/magic_enum.hpp>
#include <set>

#include "afterglass/sound/haptics.hpp"
#include "afterglass/sound/reactions.hpp"
#include "listener.hpp"

namespace afterglass::sound {
namespace {

using On = EventKind;

Event of_unlit(EventKind kind, UnlitKind unlit) { return {kind, 1, code_of(unlit)}; }

CueId cue_of(const Event& event, const Percept& seen = {}) { return reaction_to(event, seen).value().cue; }

std::vector<int> felt(const std::vector<Event>& events) {
    const Vibration pattern = vibration_for(events);
    return {pattern.begin(), pattern.end()};
}

double least_gap(const std::vector<Played>& plays) {
    double least = 1e9;
    for (std::size_t i = 1; i < plays.size(); ++i) least = std::min(least, plays[i].at - plays[i - 1].at);
    return least;
}

}  // namespace

TEST_CASE("A-SND-1: a cue is panned to its place, and the Deep muffles all but an alarm") {
    Listener ear;
    ear.happen({{On::CandleDied, 1, kNone, 0, {3, 10}},
                {On::Gripped, 1, 2, 0, {3, 100}},
                {On::CandleLit, 1, kNone, 0, {0, 56}}});
    ear.wait(1);
    const Manner left = ear.plays_of(CueId::CandleDies).at(0).manner;
    const Manner right = ear.plays_of(CueId::Grip).at(0).manner;
    CHECK(left.pan < -0.5F);
    CHECK(left.muffle > 0);
    CHECK(right.pan > 0.5F);
    CHECK(right.muffle == 0);
    CHECK(ear.plays_of(CueId::Candle).at(0).manner == Manner{});
}

TEST_CASE("A-SND-1: Settings can play each cue, even in a pause") {
    for (const CueId cue : core::every<CueId>()) {
        INFO(magic_enum::enum_name(cue));
        Listener ear(Phase::Day);
        ear.stage.paused = true;
        ear.director.audition(cue);
        ear.wait(0.1);
        if (class_of(cue) != CueClass::Ambience) {
            CHECK(ear.plays_of(cue).size() == 1);
            continue;
        }
        for (const CueId other : core::every<CueId>()) CHECK(ear.held[other] == (other == cue ? 1 : 0));
        ear.wait(6);
        CHECK(ear.held[cue] < 1);
        CHECK(ear.held[CueId::Spring] > 0);
    }
}

TEST_CASE("A-SET-1: the two volumes are apart, and nothing is played with the sound off") {
    Listener ear;
    ear.stage = {.effects = 0.8F, .ambience = 0.5F};
    ear.wait(kFrame);
    for (const Bus bus : core::every<Bus>()) CHECK(ear.levels[bus] == (bus == Bus::Ambience ? 0.5F : 0.8F));

    ear.stage.sound = false;
    ear.director.press();
    ear.happen({{On::Cracked}});
    ear.wait(30);
    CHECK(ear.played.empty());
}

TEST_CASE("A-SND-2: every event has a cue, but for those that another tells of") {
    const std::set unheard{On::KeepFell, On::GriefBegan, On::PeaceCame,   On::Nightmare,
                           On::Looted,   On::Tithed,     On::MirrorTaken, On::HelpPaid,
                           On::Hoarded,  On::ShadeSlew,  On::HollowLeft};
    for (const EventKind kind : core::every<EventKind>()) {
        INFO(magic_enum::enum_name(kind));
        CHECK(reaction_to({kind, 1, 1}, {}).has_value() != unheard.contains(kind));
    }
    Listener ear;
    ear.director.press();
    ear.director.refuse();
    ear.wait(kFrame);
    CHECK(ear.plays_of(CueId::Press).size() == 1);
    CHECK(ear.plays_of(CueId::Refusal).size() == 1);
}

TEST_CASE("A-SND-2: each of the Unlit has its own arrival, attack and death") {
    std::set<CueId> cues;
    for (const UnlitKind kind : core::every<UnlitKind>()) {
        Percept seen;
        seen.unlit.push_back({.id = 1, .kind = kind});
        constexpr core::PerEnum<UnlitKind, On> kAttacks{
            {On::Gripped, On::Gripped, On::Wept, On::MawTears, On::WardAssailed}};
        for (const On on : {On::UnlitRose, kAttacks[kind], On::UnlitSlain})
            cues.insert(cue_of(of_unlit(on, kind), seen));
    }
    CHECK(cues.size() == 3 * core::kCountOf<UnlitKind>);
}

TEST_CASE("A-SND-2: the bell tolls for the keep's own after the gate is heard, and not for a raider") {
    Listener ear(Phase::Day);
    ear.happen(
        {{On::Died, 1, code_of(Death::Gate)}, {On::Died, 2, code_of(Death::Raiding)}, {On::RaidBreached}});
    ear.wait(4);
    REQUIRE(ear.plays_of(CueId::Knell).size() == 1);
    CHECK(ear.plays_of(CueId::Knell)[0].at > ear.plays_of(CueId::GateFalls).at(0).at + 1);
}

TEST_CASE("A-SND-2, A-UI-7: the dead wait for the sunset, and then wake one by one") {
    Listener ear(Phase::Place);
    const Event woke{On::Woke, 1, code_of(ShadeKind::Loyal)};
    ear.happen({{On::DuskFell}, woke, woke, woke, {On::Crossed}});
    ear.stage.sunset = true;
    ear.wait(2.6);
    CHECK(ear.count_of(CueClass::Event) == 1);
    ear.stage.sunset = false;
    ear.wait(3);
    REQUIRE(ear.plays_of(CueId::Waking).size() == 3);
    CHECK(ear.plays_of(CueId::Crossing).at(0).at < ear.plays_of(CueId::Waking)[0].at);
}

TEST_CASE("A-SND-2: work in the Tain is heard for as long as it lasts, and not in a pause") {
    Listener ear;
    ear.seen.unlit.push_back({.kind = UnlitKind::Weeper, .aim = Aim::Room, .at_work = true});
    ear.seen.unlit.push_back({.kind = UnlitKind::Maw, .aim = Aim::Room, .at_work = true});
    ear.wait(10);
    CHECK(ear.plays_of(CueId::Sob).size() >= 2);
    CHECK(ear.plays_of(CueId::MawBatters).size() >= 5);

    ear.played.clear();
    SECTION("paused") { ear.stage.paused = true; }
    SECTION("gone") { ear.seen.unlit.clear(); }
    ear.wait(10);
    CHECK(ear.count_of(CueClass::Event) + ear.count_of(CueClass::Small) == 0);
}

TEST_CASE("A-SND-2: a fall silences all else, and a reset drops what waits") {
    Listener ear;
    ear.happen({{On::CrackClosed}});
    SECTION("a fall") {
        ear.seen.calendar.phase = Phase::Over;
        ear.seen.loss = Loss::VeilBroke;
        ear.happen({{On::Cracked}, {On::KeepFell, kNone, code_of(Loss::VeilBroke)}});
        ear.wait(8);
        REQUIRE(ear.played.size() == 1);
        CHECK(ear.played[0].cue == CueId::VeilBreaks);
        CHECK(ear.held[CueId::Tain] == 0);
        ear.wait(2);
        CHECK(ear.held[CueId::Tain] > 0);
    }
    SECTION("a reset") {
        ear.director.reset();
        ear.wait(4);
        CHECK(ear.plays_of(CueId::Mending).empty());
    }
    CHECK(ear.silenced[Bus::World] == 1);
}

TEST_CASE("A-SND-3: a cue repeats at most every 600, 300 or 80 ms by its class") {
    Listener ear;
    for (int frame = 0; frame < 200; ++frame) {
        ear.happen({{On::Gripped}, {On::CandleDied}, {On::CandleLit}});
        ear.wait(kFrame);
    }
    for (const auto& [cue, limit] :
         {std::pair{CueId::Grip, 0.6}, {CueId::CandleDies, 0.3}, {CueId::Candle, 0.08}}) {
        REQUIRE(ear.plays_of(cue).size() >= 4);
        CHECK(at_least(least_gap(ear.plays_of(cue)), limit));
    }
}

TEST_CASE("A-SND-3: a crowd at four times the speed is thinned, loses no alarm, and does not clip") {
    Listener ear;
    ear.plug_in();
    ear.stage.speed = 4;
    const std::vector<Event> crowd{of_unlit(On::UnlitRose, UnlitKind::Creeper),
                                   of_unlit(On::UnlitSlain, UnlitKind::Creeper),
                                   {On::GnawBegan},
                                   {On::Sensed},
                                   {On::CandleDied}};
    for (int frame = 0; frame < 150; ++frame) {
        for (int i = 0; i < 10; ++i) ear.happen(crowd);
        if (frame == 50) {
            ear.happen({{On::Gripped},
                        {On::RoomBroken},
                        {On::WardBroken},
                        of_unlit(On::UnlitRose, UnlitKind::Maw),
                        {On::Cracked}});
        }
        ear.wait(kFrame);
    }
    CHECK(ear.count_of(CueClass::Alarm) == 5);
    CHECK(at_most(ear.plays_of(CueId::Crack).at(0).at, 1));
    CHECK(ear.count_of(CueClass::Small) >= 10);
    CHECK(ear.count_of(CueClass::Small) <= 20);
    CHECK(ear.recording.loudness_db() > -17.5F);
    CHECK(ear.recording.peak_db() < -1);
}

TEST_CASE("A-SND-4: each season's day, dusk, night and the rite has its own ambience") {
    const auto loudest = [](Phase phase, Season season = Season::Spring) {
        Listener ear(phase);
        ear.seen.season = season;
        ear.wait(kFrame);
        return static_cast<CueId>(std::ranges::max_element(ear.held.values) - ear.held.values.begin());
    };
    CHECK(loudest(Phase::Day) == CueId::Spring);
    CHECK(loudest(Phase::Day, Season::Summer) == CueId::Summer);
    CHECK(loudest(Phase::Day, Season::Autumn) == CueId::Autumn);
    CHECK(loudest(Phase::Day, Season::Winter) == CueId::Winter);
    CHECK(loudest(Phase::Place) == CueId::Twilight);
    CHECK(loudest(Phase::Night) == CueId::Tain);
    CHECK(loudest(Phase::Dawn) == CueId::Rite);
}

TEST_CASE("A-SND-4: the night swells with the number and the nearness of the Unlit, and the music stops") {
    const auto night_of = [](int creepers, int level) {
        auto ear = std::make_unique<Listener>();
        for (int i = 0; i < creepers; ++i) ear->seen.unlit.push_back({.at = {level, 20}});
        ear->wait(12);
        return ear;
    };
    const auto calm = night_of(0, 0), far = night_of(3, 3), near = night_of(3, 0), overrun = night_of(20, 0);
    CHECK(calm->held[CueId::Danger] == 0);
    CHECK(far->held[CueId::Danger] > 0);
    CHECK(near->held[CueId::Danger] > far->held[CueId::Danger]);
    CHECK(overrun->held[CueId::Danger] > near->held[CueId::Danger]);
    CHECK(!calm->plays_of(CueId::Glass).empty());
    CHECK(overrun->count_of(CueClass::Stray) == 0);
}

TEST_CASE("A-SND-4: the Hollow's pulse quickens as it nears the Veil") {
    std::size_t beats = 0;
    for (const Spot spot : {Spot{3, 12}, Spot{2, 40}, Spot{1, 16}, Spot{0, 16}, Spot{0, 29}}) {
        Listener ear;
        ear.seen.unlit.push_back({.kind = UnlitKind::Hollow, .at = spot});
        ear.wait(20);
        CHECK(ear.plays_of(CueId::HollowPulse).size() > beats);
        beats = ear.plays_of(CueId::HollowPulse).size();
    }
}

TEST_CASE("A-SND-5: candles, posts and wards are a touch, and each trouble has its own pattern") {
    for (const On on : {On::CandleLit, On::Posted, On::StairWarded, On::RiftWarded, On::GateWarded}) {
        const std::vector<int> touch = felt({{on}});
        REQUIRE(touch.size() == 1);
        CHECK((touch[0] >= 6 && touch[0] <= 15));
    }
    const std::vector<Event> troubles{{On::RaidSighted},
                                      {On::RaidHeld},
                                      {On::RaidBreached},
                                      {On::FireBegan},
                                      {On::Died, 1, code_of(Death::Fire)},
                                      {On::Gripped},
                                      {On::Cracked},
                                      of_unlit(On::UnlitRose, UnlitKind::Maw),
                                      {On::RoomBroken},
                                      of_unlit(On::UnlitRose, UnlitKind::Hollow),
                                      {On::WardBroken},
                                      {On::MirrorBroken},
                                      {On::EclipseBegan},
                                      {On::KeepFell}};
    std::set<std::vector<int>> patterns;
    for (const Event& event : troubles) {
        INFO(magic_enum::enum_name(event.kind));
        const std::vector<int> pattern = felt({event});
        int length = 0;
        for (const int part : pattern) length += part;
        CHECK((length > 100 && length < 700));
        CHECK(patterns.insert(pattern).second);
    }
    CHECK(felt({{On::CandleLit}, {On::Cracked}, {On::Gripped}}) == felt({{On::Cracked}}));
    CHECK(
        felt({of_unlit(On::UnlitRose, UnlitKind::Creeper), {On::Died, 1, code_of(Death::Raiding)}}).empty());
}

}  // namespace afterglass::sound
