#include <map>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "core/names.hpp"
#include "firelight/screens/words/events.hpp"
#include "firelight/sound/bank/audition.hpp"
#include "firelight/sound/bank/bank.hpp"
#include "firelight/sound/cabin.hpp"

// Every cue of the bank has words on the screen as it starts, or a reason here why it needs none.
namespace firelight::sound {
namespace {

using screens::Source;

struct Excuse {
    std::string_view reason;
    std::vector<CueId> cues;
};

// clang-format off
std::vector<Excuse> excuses() {
    using enum CueId;
    return {
        {"It lasts, and so does its caption (narrator_test.cpp)", {Heartbeat, Thud, BodyStirs, Swarm}},
        {"The HUD says sick, shaking, or days awake", {Retch, Weariness}},
        {"The hatch has a prompt with a timer, and a goblin's eyes show in its corner", {HatchStrains, Snicker}},
        {"It follows the picture of the fire, the spit, the window, the grin or the red edges",
         {FireBed, FireCrackle, FireSinks, Blaze, Sizzle, Stove, WindOpen, StormOpen, Presence, Screech}},
        {"It follows the sky, which is seen and has a message as it turns",
         {WindInWalls, Cellarage, StormInWalls, StormVoices, Stillness, BloodMoon, BloodHour, Daylight, Lane, EmptyHouse}},
        {"It comes at random, and means nothing",
         {TreeCracks, WaterBelow, Squall, SnowSlides, Thunder, SnowSettles, FarTitter, Crows, Moan, VastBreath,
          RoofPatter, WallScratch, SwarmTitter, SwarmPries, EavesDrip, Shutter}},
        {"It is the player's own doing, and the picture or the trip's bar shows it",
         {Stoke, MeatOnFire, Cabinet, OwnStep, Chop, Boots, Curtains, TorchTakes, Threshold, Logs, Drag}},
        {"The door is seen to swing", {DoorSwings, DoorShuts, StormEnters}},
        {"The eyelids are seen to close and open, with a line of text", {Doze, Wake}},
        {"It murmurs the dialogue that is on the screen",
         {StrangerSpeaks, StrangerPleads, StrangerDemands, StrangerTells, WoodcutterSpeaks, TraderSpeaks}},
        {"It goes with a detail of the village's picture, by day, where nothing is at stake",
         {GateSteps, WellLid, Bellows, Cradle, InnShadow, MournerTurns, EmberWakes}},
        {"It goes with the hunter's face at the window, when the danger is past", {ScareWindow}},
        {"It only repeats the picture, for a player who goes by ear",
         {FootShifts, TreesBreathe, DarkWhispers, StrangerShivers, StrangerStares, FaceBreathes, WrongEyes, WrongMouth,
          WrongNeck, WrongSkin, HoodSmoulders, DoubleDrifts, GoblinGnashes, Draught}},
    };
}
// clang-format on

const engine::synth::Cue& cue_of(CueId id) { return *bank().find(static_cast<int>(id)); }

/// Music, a press, and the scenes after a night is decided.
bool is_beside_the_game(CueId id) {
    const auto bus = static_cast<Bus>(cue_of(id).bus);
    return bus == Bus::Music || bus == Bus::Interface || bus == Bus::Scene;
}

/// How many different amounts are worth trying.
int amounts_of(EventKind kind) {
    using enum EventKind;
    if (kind == Built || kind == Traded) return static_cast<int>(Command::Count);
    if (kind == GoblinStole) return static_cast<int>(Holding::Count);
    if (kind == NightBegan) return kNightsInRun + 1;
    return kind == OmenShown ? 11 : 4;
}

struct Told {
    bool captioned = true;
    bool worded = true;
};

TEST_CASE("Every cue has a caption or a message as it starts, on its own side, or a reason to have none") {
    constexpr float kToOneSide = 0.4F;
    std::map<CueId, Told> told;
    for (const EventKind kind : core::every<EventKind>()) {
        for (int amount = kind == EventKind::NightBegan ? 2 : 0; amount < amounts_of(kind); ++amount) {
            for (const Person who : core::every<Person>()) {
                const Event event{.kind = kind, .who = who, .amount = amount};
                Cabin cabin;
                cabin.seen.hour = 1;
                cabin.happen(event);
                const screens::Telling telling = screens::tell({.event = event}, 0);
                const bool captioned = !telling.caption.words.empty();
                const bool message =
                    !telling.message.empty() && telling.urgency != screens::Urgency::JournalOnly;
                const std::vector<Message> plays = cabin.all_plays();
                for (const Message& play : plays) {
                    Told& so_far = told[static_cast<CueId>(play.target)];
                    so_far.captioned &= captioned;
                    // These two have a row for each real build and deal, which words_test.cpp checks.
                    so_far.worded &=
                        captioned || message || kind == EventKind::Built || kind == EventKind::Traded;
                }
                const bool from_a_way = kind == EventKind::GoblinEntered || kind == EventKind::GoblinBalked;
                const bool impossible =
                    from_a_way && (event.as<Way>() == Way::Window || event.as<Way>() == Way::Hatch);
                if (plays.empty() || !captioned || impossible || kind == EventKind::Whispered) continue;
                CAPTURE(core::name_of(kind), amount);
                const float pan = cue_of(static_cast<CueId>(plays[0].target)).place.pan + plays[0].manner.pan;
                const Source source = telling.caption.source;
                if (pan <= -kToOneSide) CHECK((source == Source::Window || source == Source::Trees));
                if (pan >= kToOneSide) CHECK(source == Source::Door);
            }
        }
    }

    std::set<CueId> excused;
    for (const Excuse& excuse : excuses()) excused.insert(excuse.cues.begin(), excuse.cues.end());
    for (const CueId cue : core::every<CueId>()) {
        if (is_beside_the_game(cue) || excused.contains(cue)) continue;
        CAPTURE(magic_enum::enum_name(cue));
        CHECK((told.contains(cue) && told[cue].worded));
        if (std::ranges::count(kTells, cue) > 0) CHECK(told[cue].captioned);
    }
}

}  // namespace
}  // namespace firelight::sound
