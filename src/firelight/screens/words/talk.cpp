#include "firelight/screens/words/talk.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "firelight/screens/words/events.hpp"

namespace firelight::screens {
namespace {

struct Greeting {
    Phrase first;
    Phrase familiar;
};

// clang-format off
constexpr PerEnum<Person, Phrase> kVoices{{"A woman's voice", "A man's voice", "A dry voice"}};
constexpr PerEnum<Person, Phrase> kNames{{"The stranger", "The woodcutter", "The trader"}};

// F-DOOR-11. She has one plea, whether or not she is already inside.
constexpr Phrase kBegging =
    "\"Please. I saw your light. I only want to be warm.\"|"
    "\"Is someone there? I have walked two days. Let me sit by your fire.\"|"
    "\"I can smell your smoke. Please. I cannot feel my hands.\"";

constexpr PerEnum<Person, Greeting> kKnocks{{
    Greeting{kBegging, kBegging},
    Greeting{"\"Ho, the house. Cut more than I can carry. Want some?\"|"
             "\"Woodcutter. Your smoke's thin. I've logs to spare.\"|"
             "\"You in there. Got dry wood, if you've got a door that opens.\"",
             "\"Me again. More wood. Open up, it's bitter.\"|"
             "\"Only me. Thought you'd be running low.\"|"
             "\"Still alive in there? Good. Brought another load.\""},
    Greeting{"\"Good evening. I carry a few things that a person might want, before morning.\"|"
             "\"Forgive the hour. I have goods, and you, I think, have needs.\"",
             "\"Your servant, once again. I have kept something back for you.\"|"
             "\"We have done business, you and I. Shall we do more?\""},
}};

constexpr Phrase kWoodcutterDeals =
    "\"Wood for meat, or meat for wood. One deal. I don't stand still long.\"|"
    "\"One trade and I'm off. Something's been walking in my tracks.\"|"
    "\"Pick one, quick. I don't like my back to that door.\"";

constexpr Phrase kTraderDeals =
    "His coat falls open. \"Coin is no use out here. I take blood.\"|"
    "\"Look as long as you like. The last owners have no more need of them.\"|"
    "\"All of it tested. Some of it, regrettably, not in time.\"";

// F-STR-8
constexpr std::array<Phrase, kLessons> kLessonsInTime{
    "\"People crunch in the snow. You hear them come. If it knocks and you heard no steps, it is not people. "
    "And there is only one of me. Remember that.\"",
    "\"Board that window before one o'clock. There is a woman who looks in. Glass is nothing to her. "
    "When she pulls at the boards, put fire to her hand.\"",
    "\"When you hear it howl close by, stay in. It stands in the trees and smiles. "
    "Wait until the howl falls away. It always does.\"",
    "\"From three o'clock they can do the footsteps. They never get the feet right. "
    "Hang a blood lantern by the door, and count.\"",
};
constexpr std::array<Phrase, kLessons> kLessonsLate{
    "\"I should have said. People crunch in the snow. If it knocks and you heard no steps, it is not people. "
    "And there is only one of me.\"",
    "\"It is her hour, and that window is bare. There is a woman who looks in. Board it now, "
    "and when she pulls, put fire to her hand.\"",
    "\"You have heard it howl. While it is near, stay in. It stands in the trees and smiles. "
    "Wait until the howl falls away.\"",
    "\"I have left it late. They have learned the footsteps. They never get the feet right. "
    "Hang a blood lantern by the door, and count.\"",
};
constexpr int kWindowLesson = 2;
constexpr Phrase kLessonBoarded =
    "\"Boards. Good. They will not stop her, only slow her. "
    "When her hand comes through, take a log from the fire and burn it.\"";

// F-STR-9: nights 2 to 5.
constexpr std::array<Phrase, kNightsInRun - 1> kStories{
    "\"There is something under the floor. When the hatch lifts, slam it. Put a beam across before you go out. "
    "And salt the doorway: salt forgives one mistake.\"",
    "\"I know this storm. It came for us. Get warm before you go out, and never go twice together. "
    "Keep it short. The ones who went far are still there.\"",
    "\"The small ones came to my village first. The rest came under a red moon. They kept me in the hall, and let me starve. "
    "I was their fire. I went out.\"",
    "\"All of them are coming. Everything that ever knocked. Keep me fed, keep me strong, "
    "and keep them out until dawn. Then open the door for me, and I will end it.\"",
};

// F-DOOR-9. The face is for the player to judge, so every look is worded alike.
constexpr Phrase kLooking =
    "You put your eye to the slot. Look well.|The slot slides back. Cold air touches your eye.|"
    "You look out. Take as long as you can bear.";

// F-STR-3
constexpr std::array<Phrase, kPleas> kPleaWords{
    "\"Have you anything to eat? Something the fire has touched. I can wait, if you are short.\"|"
    "\"I do not like to ask. A little meat, off the fire. It need not be now.\"",
    "\"Please. I am going cold from the inside. Cooked, it must be cooked.\"|"
    "Her teeth knock together. \"I am burning very low. Anything, so long as it has been in the flame.\"",
    "You can hardly hear her. \"I will not ask again. If I go out, do not keep what is left of me in the house.\"",
};

// F-FALSE-1
constexpr std::array<Phrase, 3> kDemands{
    "\"I am hungry. Give me meat. You need not cook it.\"|\"Meat, now. Any way it comes.\"",
    "\"More.\" She has not blinked since she sat down.|\"That was not enough. You have more. I can smell it.\"",
    "\"Feed me.\" Her voice comes from lower than her mouth.|\"There is meat in this room, one way or another.\"",
};
constexpr Phrase kLastDemand = "\"You told me no once.\" She is smiling. \"Tell me no again.\"";

// F-STR-6
constexpr Phrase kTheBody = "Her body";
constexpr Phrase kBodyStirs = "She has stopped breathing. Under the cloak, something else has started.";
constexpr Phrase kBodyStirsRaw = "The raw meat puts her out like a wet hand on a candle. Under the cloak, something begins to move.";
constexpr Phrase kHunterWaits = "Outside, the eyes are waiting.";

constexpr PerEnum<Approach, Phrase> kRecollections{{
    "", "You heard footsteps come.", "You saw footprints lead here.", "You saw no footprints."}};
// clang-format on

/// Lines are numbered from 1.
Phrase line_of(std::span<const Phrase> lines, int line) {
    return lines[static_cast<std::size_t>(std::clamp(line, 1, static_cast<int>(lines.size())) - 1)];
}

Phrase lesson(const Percept& seen) {
    if (seen.dialogue.line == kWindowLesson && seen.window.boards > 0) return kLessonBoarded;
    // The hours that she names are those of the first night.
    const bool late = seen.dialogue.late || seen.night > 1;
    return line_of(late ? kLessonsLate : kLessonsInTime, seen.dialogue.line);
}

Phrase body(const Percept& seen, const Memory& memory) {
    const auto& raw_meal = memory.last(EventKind::FedRaw);
    return raw_meal && raw_meal->tick == seen.dialogue.opened ? kBodyStirsRaw : kBodyStirs;
}

struct Wordings {
    Phrase speaker;
    Phrase words;
};

Wordings wordings(const Percept& seen, const Memory& memory) {
    const DialogueSeen& dialogue = seen.dialogue;
    const Greeting& knock = kKnocks[dialogue.who];
    const Phrase her = kNames[Person::Stranger];
    switch (dialogue.talk) {
        case Talk::Knock:
            if (seen.door.face != Face::Unseen) return {kVoices[dialogue.who], kLooking};
            return {kVoices[dialogue.who], dialogue.familiar ? knock.familiar : knock.first};
        case Talk::Woodcutter: return {kNames[Person::Woodcutter], kWoodcutterDeals};
        case Talk::Trader: return {kNames[Person::Trader], kTraderDeals};
        case Talk::Lesson: return {her, lesson(seen)};
        case Talk::Plea: return {her, line_of(kPleaWords, dialogue.line)};
        case Talk::Demand:
            return {her, dialogue.refusals > 0 ? kLastDemand : line_of(kDemands, dialogue.line)};
        case Talk::Body: return {kTheBody, body(seen, memory)};
        case Talk::Story: return {her, line_of(kStories, dialogue.line - 1)};
        case Talk::None:
        case Talk::Count: break;
    }
    return {};
}

}  // namespace

Speech speech_of(const Percept& seen, const Memory& memory) {
    const Wordings all = wordings(seen, memory);
    Speech speech{all.speaker, std::string(vary(all.words, seen.whim, seen.dialogue.opened))};
    if (seen.dialogue.talk == Talk::Body && seen.treeline.eyes) append(speech.words, " ", kHunterWaits);
    // The dialogue hides the messages, so it must tell of a theft itself.
    for (const EventKind theft : {EventKind::LogsSnatched, EventKind::MeatSnatched}) {
        const auto& last = memory.last(theft);
        if (seen.door.face != Face::Unseen && last && last->tick >= seen.dialogue.opened) {
            speech.words = tell(*last, seen.whim).message;
        }
    }
    return speech;
}

Phrase recollection_of(Approach approach) { return kRecollections[approach]; }

}  // namespace firelight::screens
