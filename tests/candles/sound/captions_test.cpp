#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <magic_enum/magic_enum.hpp>
#include <set>

#include "listener.hpp"

namespace candles::sound {
namespace {

struct Excuse {
    std::string_view reason;
    std::vector<CueId> cues;
};

// clang-format off
std::set<CueId> excused() {
    using enum CueId;
    const Excuse excuses[]{
        {"It never changes, or it follows the picture", {RoomTone, Flame, MusicBox}},
        {"It keeps time with a layer of the music, whose every turn is captioned", {ThreatBar, ChaseBar, ChaseTurn, GiantBreath}},
        {"The giant's thumbs: the monster's eye shows where they steer, and what they press has its own cue", {Thumbstick, Button}},
        {"It follows the monster's nearness, as the picture's edges do", {Heartbeat, Pant, StifledBreath}},
        {"It comes with a captioned cue: the shriek, or the monster's tread", {Gasp, StepOnWood, StepOnCloth, StepOnTile, StepOnStone}},
        {"It is the kid's own doing, in the middle of the picture",
         {Blow, Puff, Crawl, CrawlInVent, Squeeze, CandleDies, DoorShuts, Hide, Unhide, ToyTaken, Throw}},
        {"The prompt says why it was refused", {DoorBlocked, Fumble}},
        {"It comes before the game, after it, or in a menu", {GiantStoops, Seized, Crushed, GiantTurns, LastNote, Press, Refusal}},
    };
    std::set<CueId> all;
    for (const Excuse& excuse : excuses) all.insert(excuse.cues.begin(), excuse.cues.end());
    return all;
}
// clang-format on

bool captions(const Listener& listener, CueId cue) {
    return std::ranges::count(listener.director.captions(), cue, &Caption::cue) == 1;
}

TEST_CASE("Every cue has a caption, or a reason to have none") {
    const std::set<CueId> silent = excused();
    for (const CueId cue : core::every<CueId>()) {
        CAPTURE(magic_enum::enum_name(cue));
        CHECK(words_for(cue).empty() == silent.contains(cue));
    }
}

TEST_CASE("Whatever is played, however faintly, is captioned at that moment with its place") {
    for (const double metres : {2.0, 12.0, 24.0}) {
        for (const EventKind kind : core::every<EventKind>()) {
            CAPTURE(metres, magic_enum::enum_name(kind));
            Listener listener;
            listener.bring_monster({metres, 0});
            listener.happen(kind, listener.seen.monster.position, 0);
            for (const CueId cue : listener.played())
                CHECK((words_for(cue).empty() || captions(listener, cue)));
            for (const Caption& caption : listener.director.captions()) CHECK(caption.from.has_value());
        }
    }
    Listener listener;
    listener.happen(EventKind::MonsterStep, kInTheOpen + Vec2{24, 0});
    CHECK(listener.director.captions()[0].words == "Faint steps");
}

TEST_CASE("Each turn of the music is captioned once, even with the music off") {
    Listener listener;
    listener.stage.music = false;
    for (const auto& [danger, layer] :
         {std::pair(Danger::Threat, CueId::ThreatStrings), std::pair(Danger::Chase, CueId::ChaseStrings),
          std::pair(Danger::Calm, CueId::Drone)}) {
        listener.seen.danger = danger;
        listener.director.hear(listener.seen);
        CHECK(captions(listener, layer));
        listener.wait(3.5);
        listener.director.hear(listener.seen);
        CHECK_FALSE(captions(listener, layer));
    }
}

TEST_CASE("When the music turns again at once, its latest turn is captioned, and outlasts lesser sounds") {
    Listener listener;
    for (const Danger danger : {Danger::Chase, Danger::Threat, Danger::Chase}) {
        listener.seen.danger = danger;
        listener.director.hear(listener.seen);
    }
    CHECK(captions(listener, CueId::ChaseStrings));
    CHECK_FALSE(captions(listener, CueId::ThreatStrings));
    for (const EventKind kind : {EventKind::Creak, EventKind::Squeak, EventKind::Yell})
        listener.happen(kind, kInTheOpen, 0);
    CHECK(captions(listener, CueId::ChaseStrings));
}

}  // namespace
}  // namespace candles::sound
