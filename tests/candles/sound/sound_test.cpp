#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <magic_enum/magic_enum.hpp>
#include <set>

#include "candles/sound/bank/audition.hpp"
#include "listener.hpp"

namespace candles::sound {
namespace {

using engine::synth::kPhoneHz;
using engine::synth::Limiter;

constexpr float kTellMarginDb = 6;

Recording alone(CueId cue, std::uint32_t seed = 1) {
    return audition(bank(), static_cast<int>(cue), seed, kQuickRate);
}

float on_phone(const Recording& heard) { return heard.above(kPhoneHz).loudness_db(); }

TEST_CASE("Every cue sounds, cannot click, stays under the ceiling, and starts and ends in silence") {
    for (const CueId cue : core::every<CueId>()) {
        CAPTURE(magic_enum::enum_name(cue));
        const engine::synth::Cue* written = bank().find(static_cast<int>(cue));
        REQUIRE(written != nullptr);
        CHECK(std::ranges::is_sorted(written->hits, {}, &engine::synth::Hit::at));
        for (const auto& hit : written->hits) {
            CHECK(std::ranges::all_of(*hit.sound, [](const engine::synth::Layer& layer) {
                const bool blow = layer.source == engine::synth::Source::Strike;
                return (blow || layer.envelope.attack > 0) && layer.envelope.decay > 0;
            }));
        }
        const Recording heard = alone(cue);
        CHECK(engine::synth::gain_of(heard.peak_db()) <= Limiter::kCeiling + 1e-3F);
        CHECK(heard.above(kPhoneHz).peak_db() > -35);
        CHECK(heard.between(0, 0.001F).peak_db() < -90);
        CHECK(heard.between(heard.seconds() - 0.05F, heard.seconds()).peak_db() < -60);
    }
}

TEST_CASE("Every tell has a caption, and stands 6 dB over a chase, on a phone too", "[C-VIEW-10]") {
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        const Recording background = loudest_background(14, seed, kQuickRate);
        const float full = background.loudness_db();
        const float phone = on_phone(background);
        for (const CueId cue : kTells) {
            CAPTURE(seed, magic_enum::enum_name(cue));
            const Recording tell = alone(cue, seed);
            CHECK(tell.loudness_db() >= full + kTellMarginDb);
            CHECK(on_phone(tell) >= phone + kTellMarginDb);
            CHECK_FALSE(words_for(cue).empty());
        }
    }
}

TEST_CASE("The growl is the loudest tell, and is never the same twice", "[C-VIEW-10]") {
    const float growl = on_phone(alone(CueId::Growl));
    for (const CueId cue : kTells) CHECK(on_phone(alone(cue)) <= growl);
    CHECK(alone(CueId::Growl, 1) != alone(CueId::Growl, 2));
}

TEST_CASE("In the thick of a chase the growl stands out before the crouch is over", "[C-VIEW-10]") {
    Listener listener;
    listener.bring_monster({3, 0});
    listener.seen.danger = Danger::Chase;
    listener.seen.monster.stares = listener.seen.kid.running = true;
    for (int stride = 0; stride < 14; ++stride) {
        listener.happen(EventKind::MonsterStep, listener.seen.monster.position, kNone, Cause::Running);
        listener.happen(EventKind::KidStep, kInTheOpen, kNone, Cause::Running);
        listener.wait(0.35);
    }
    const float chase = on_phone(listener.record(0).between(2, 4.9F));
    listener.seen.monster.action = Action::Crouch;
    listener.happen(EventKind::Crouch, listener.seen.monster.position);
    const Recording growl = listener.record(0.5);
    CHECK(on_phone(growl) >= chase + kTellMarginDb);
    CHECK(growl.between(0, 0.1F).peak_db() > growl.peak_db() - 3);
}

TEST_CASE("A sound is panned, fades with distance and is muffled by walls and shut doors", "[C-VIEW-9]") {
    const House& house = our_house();
    const House hall = bare_house();
    const auto from = [&](Vec2 offset) {
        return heard_from(hall, kAllOpen, kInTheOpen, kInTheOpen + offset, Carry::Near);
    };
    CHECK(from({4, 0}).pan > 0.7);
    CHECK(from({-4, 0}).pan < -0.7);
    CHECK(from({0, -4}).pan == 0);
    CHECK(from({}) == Manner{});
    CHECK(from({10, 0}).gain < 0.6 * from({4, 0}).gain);

    for (int door = 0; door < kDoorCount; ++door) {
        const Doorway& doorway = house.doors[door];
        const Vec2 across = doorway.tiles.width == 1 ? Vec2{1, 0} : Vec2{0, 1};
        const auto through = [&](ShutDoors shut, Vec2 source, Carry carry) {
            return heard_from(house, shut, doorway.centre - across, source, carry);
        };
        const Vec2 beyond = doorway.centre + across;
        const Manner open = through(kAllOpen, beyond, Carry::Far);
        const Manner shut = through(door_bit(door), beyond, Carry::Far);
        CHECK(shut.gain < open.gain);
        CHECK(shut.muffle > open.muffle + 0.4);
        CHECK(through(door_bit(door), doorway.centre, Carry::Far).muffle < 0.1);
        CHECK(through(door_bit(door), beyond, Carry::Overhead).muffle < 0.1);
    }
    CHECK(walls_between(house, kAllOpen, house.candles[0], house.candles[2]) >= 2);
}

TEST_CASE("A wardrobe muffles all but the kid's heart and breath", "[C-VIEW-9]") {
    const auto brightness = [](CueId cue, bool hidden) {
        Listener listener;
        listener.stage.music = false;
        listener.seen.kid.wardrobe = hidden ? 0 : kNone;
        listener.wait(1);
        listener.record(0);
        listener.synth->receive({.target = static_cast<int>(cue), .manner = {.gain = 2}});
        return listener.record(0.5).above(1500).loudness_db();
    };
    CHECK(brightness(CueId::Squeak, true) < brightness(CueId::Squeak, false) - 10);
    CHECK(std::abs(brightness(CueId::Gasp, true) - brightness(CueId::Gasp, false)) < 3);
    for (const CueId cue : {CueId::Heartbeat, CueId::StifledBreath})
        CHECK(bank().find(static_cast<int>(cue))->bus >= bank().outer_buses);
}

TEST_CASE("The heart beats 60 + 95 x fear times a minute", "[C-VIEW-9]") {
    for (const auto& [fear, beats] : {std::pair{0.0, 60}, {0.4, 98}, {1.0, 155}}) {
        Listener listener;
        listener.seen.fear = fear;
        listener.wait(59.9);
        CHECK(listener.plays_of(CueId::Heartbeat) == beats);
    }
}

TEST_CASE("Every event that can be perceived has a cue, and its caption comes with it", "[C-VIEW-10]") {
    for (const EventKind kind : core::every<EventKind>()) {
        CAPTURE(magic_enum::enum_name(kind));
        Listener listener;
        listener.bring_monster({-2, 0});
        listener.happen(kind, listener.seen.monster.position, 0);
        REQUIRE(listener.played().empty() != is_perceptible(kind));
        if (!is_perceptible(kind)) continue;
        const std::string_view words = words_for(listener.played().front());
        const auto captions = listener.director.captions();
        REQUIRE(captions.size() == (words.empty() ? 0 : 1));
        if (words.empty()) continue;
        CHECK(captions[0].words == words);
        if (kind != EventKind::Thump) CHECK(captions[0].from == listener.seen.monster.position);
    }
}

TEST_CASE("Footsteps vary by floor and landings by toy", "[C-VIEW-10]") {
    std::set<std::pair<int, float>> steps;
    for (const Flooring floor : core::every<Flooring>()) {
        House house = our_house();
        house.rooms[0].floor = floor;
        Listener listener(house);
        listener.happen(EventKind::KidStep, house.candles[0], kNone, Cause::Running);
        steps.emplace(listener.sent.back().target, listener.sent.back().manner.pitch);
    }
    CHECK(steps.size() == core::kCountOf<Flooring>);

    Listener listener;
    for (int toy = 0; toy < kToyCount; ++toy) listener.happen(EventKind::ToyLanded, kInTheOpen, toy);
    const auto landings = listener.played();
    CHECK(std::set(landings.begin(), landings.end()).size() == kToyCount);
}

TEST_CASE("The monster and the giant breathe, and the giant's thumbs are heard", "[C-VIEW-10]") {
    Listener listener;
    listener.bring_monster({3, 0});
    listener.seen.pad = {.stick = kNorth, .yell = true};
    listener.director.hear(listener.seen);
    listener.wait(10);
    CHECK(listener.plays_of(CueId::MonsterBreath) == 4);
    CHECK(listener.plays_of(CueId::GiantBreath) == 2);
    CHECK(listener.plays_of(CueId::Thumbstick) == 1);
    CHECK(listener.plays_of(CueId::Button) == 1);
    CHECK(listener.plays_of(CueId::Clawing) == 0);
    listener.seen.monster.strains = true;
    listener.wait(kTickSeconds);
    CHECK(listener.plays_of(CueId::Clawing) == 1);
}

TEST_CASE("The music adds the threat and then the chase to its drone, and lets them go", "[C-VIEW-10]") {
    Listener listener;
    const auto layers_in = [&](Danger danger) {
        listener.seen.danger = danger;
        listener.wait(6);
        return std::array{listener.level_of(Bus::Drone) > 0, listener.level_of(Bus::Threat) > 0,
                          listener.level_of(Bus::Chase) > 0};
    };
    CHECK(layers_in(Danger::Calm) == std::array{true, false, false});
    CHECK(layers_in(Danger::Threat) == std::array{true, true, false});
    CHECK(listener.plays_of(CueId::ChaseBar) == 0);
    CHECK(layers_in(Danger::Chase) == std::array{true, true, true});
    CHECK(listener.plays_of(CueId::ChaseBar) == 3);
    CHECK(layers_in(Danger::Calm) == std::array{true, false, false});
    listener.stage.music = false;
    CHECK(layers_in(Danger::Chase) == std::array{false, false, false});
}

TEST_CASE("Something is heard far off every 40 to 90 s of calm, and at no other time", "[C-VIEW-10]") {
    Listener listener;
    listener.seen.danger = Danger::Threat;
    listener.wait(200);
    listener.seen.danger = Danger::Calm;
    const auto far_off = [](CueId cue) { return cue >= CueId::FarLullaby && cue <= CueId::FarRocking; };
    CHECK(std::ranges::none_of(listener.played(), far_off));
    for (int round = 0; round < 12; ++round) {
        int seconds = 0;
        do {
            listener.sent.clear();
            listener.wait(1);
        } while (++seconds < 100 && std::ranges::none_of(listener.played(), far_off));
        CHECK(seconds >= 40);
        CHECK(seconds <= 91);
        CHECK(std::ranges::count_if(listener.director.captions(), far_off, &Caption::cue) == 1);
    }
}

TEST_CASE("A win fades to silence and one soft note", "[C-VIEW-10]") {
    Listener listener;
    listener.seen.danger = Danger::Chase;
    listener.wait(2);
    listener.record(0);
    listener.seen.status = Status::Won;
    listener.seen.events.push_back({.kind = EventKind::CandleOut, .id = 0, .place = kInTheOpen});
    listener.seen.events.push_back({.kind = EventKind::Thump});
    listener.happen(EventKind::Won, kInTheOpen);
    const Recording end = listener.record(12);
    CHECK(listener.plays_of(CueId::Thump) == 0);
    CHECK(end.between(2.2F, 2.55F).peak_db() < -50);
    CHECK(end.between(2.6F, 3.2F).loudness_db() > -32);
    CHECK(end.between(2.6F, 12).peak_db() < -15);
    CHECK(end.between(10, 12).peak_db() < -70);
}

TEST_CASE("A catch is louder than any tell and stops the heart, and a retry leaves none of it") {
    for (const Cause by : {Cause::Touch, Cause::Hand}) {
        Listener listener;
        listener.seen.status = Status::Caught;
        listener.happen(EventKind::Caught, kInTheOpen, kNone, by);
        CHECK(listener.record(1.3).loudness_db() > alone(CueId::Growl).loudness_db());
        CHECK(listener.plays_of(CueId::Heartbeat) == 0);
        listener.director.begin(our_house());
        listener.seen.status = Status::Play;
        CHECK(listener.record(3).between(1, 3).loudness_db() < -27);
        CHECK(listener.plays_of(CueId::Heartbeat) > 0);
    }
}

TEST_CASE("Blowing stops when the kid does, and opening a door is no puff") {
    Listener listener;
    listener.seen.kid.blowing = 0;
    listener.happen(EventKind::BlowBegan, kInTheOpen, 0);
    listener.seen.kid.blowing = kNone;
    listener.seen.events.push_back({.kind = EventKind::DoorOpened, .id = 0, .place = kInTheOpen});
    listener.happen(EventKind::BlowAtNothing, kInTheOpen);
    CHECK(listener.played() == std::vector{CueId::Blow, CueId::DoorOpens});
    CHECK(listener.sent[1] == Message{.op = Op::Stop, .target = static_cast<int>(CueId::Blow)});
}

TEST_CASE("Captions go on with the sound off, wait out a pause, and give way to what is urgent") {
    Listener listener;
    listener.stage.sound = false;
    listener.wait(1);
    for (const EventKind kind : {EventKind::Crouch, EventKind::Creak, EventKind::Creak, EventKind::Squeak,
                                 EventKind::HandShadow, EventKind::LightWarning, EventKind::Yell})
        listener.happen(kind, kInTheOpen, 0);
    CHECK(listener.played().empty());
    listener.stage.scene = Scene::Paused;
    listener.wait(5);
    REQUIRE(listener.director.captions().size() == 3);
    CHECK(listener.director.captions()[0].words == "A growl");
    CHECK(std::ranges::all_of(listener.director.captions(), &Caption::urgent));
    listener.stage.scene = Scene::Play;
    listener.wait(2.5);
    // With no wall between, the sleeping monster is just heard.
    for (const Caption& caption : listener.director.captions()) CHECK(caption.words == "Faint breathing");
}

}  // namespace
}  // namespace candles::sound
