#include <array>

#include "firelight/rules/commands.hpp"
#include "firelight/rules/recap.hpp"
#include "firelight/screens/words/rows.hpp"

namespace firelight::screens {
namespace {

using enum EventKind;
using enum Urgency;

constexpr Row hour(std::int8_t night, int struck, Phrase message) {
    return Row{HourStruck, message}.when(struck).on(night, night);
}

// clang-format off
constexpr auto kRows = std::to_array<Row>({
    // F-DAY-5: each night opens with this line and that of its first hour.
    Row{NightBegan, "They know the house now. Everything comes two hours sooner.", Urgent}.when(2),
    Row{NightBegan, "The storm is here. The cold kills, and every trip is slow.", Urgent, trees("the wind, rising")}.when(3),
    Row{NightBegan, "Still the storm. Tonight small things follow you home.", Urgent, trees("the wind, rising")}.when(4),
    Row{NightBegan, "A red moon. They all have two feet now. Only a slot will tell.", Urgent}.when(5),

    // F-TIME-9
    hour(2, 0, "Ten o'clock. The hatch in the floor was not ajar this morning.|Ten o'clock. The floor sounds hollow by the hatch."),
    hour(2, 1, "Eleven. The window, already. And something turns over below.|Eleven. Mind the window. Mind the floor."),
    hour(2, 2, "Midnight. You never did look in the cellar.|Midnight. The cold comes up between the planks, in breaths."),
    hour(2, 3, "One o'clock. They have remembered how to walk.|One o'clock. Footsteps prove nothing now."),
    hour(2, 4, "Two. Whatever is under you knows where the meat hangs.|Two. You have begun to step around the hatch."),
    hour(2, 5, "Three. Last night this was the worst of it.|Three. The nails in the floor have all risen a little."),
    hour(2, 6, "Four. Nothing out there is tired.|Four. The village lasted about this long."),
    hour(2, 7, "Five. One hour. Keep an eye on the floor.|Five. The last hour. It is all awake now."),
    hour(3, 0, "Ten o'clock. Wood comes in frozen. Give it time by the fire."),
    hour(3, 1, "Eleven. You cannot see the trees. Listen for them.|Eleven. Something leans on the window that is not the wind."),
    hour(3, 2, "Midnight. The snow is over the sill.|Midnight. The water in the pail has split it."),
    hour(3, 3, "One o'clock. Footsteps prove nothing, even in this.|One o'clock. No one could walk in this. Footsteps prove nothing."),
    hour(3, 4, "Two. There are words in the wind, if you let there be.|Two. Frost is growing on the inside of the door."),
    hour(3, 5, "Three. You have stopped feeling your feet.|Three. The roof takes the weight, and complains."),
    hour(3, 6, "Four. Lying down in it would be warm, they say.|Four. The whole world is this room."),
    hour(3, 7, "Five. One hour. The storm does not know that.|Five. Somewhere over the snow it is nearly morning."),
    hour(4, 0, "Ten o'clock. They do not like salt. They do not like light."),
    hour(4, 1, "Eleven. Count the corners. Count them again.|Eleven. There are small tracks on top of yours."),
    hour(4, 2, "Midnight. Something is trying each plank of the wall in turn.|Midnight. The mice have all left."),
    hour(4, 3, "One o'clock. Footsteps prove nothing now.|One o'clock. The wind is tiring. Footsteps prove nothing."),
    hour(4, 4, "Two. This is the hour they have waited for.|Two. You can hear the snow settle. You can hear them in it."),
    hour(4, 5, "Three. You were almost glad of the wind.|Three. Something giggled. It may have been you."),
    hour(4, 6, "Four. There is a red stain behind the clouds.|Four. The small ones are only the first."),
    hour(4, 7, "Five. One hour. Keep the corners lit.|Five. The storm is wearing through."),
    hour(5, 0, "Answer nothing from three to four. By five, shut all four ways in."),
    hour(5, 1, "Eleven. The snow is the colour of meat.|Eleven. Every voice you know is out there tonight."),
    hour(5, 2, "Midnight. The trees are closer than they were.|Midnight. The moon has not moved. It is watching."),
    hour(5, 3, "One o'clock. Get your wood in while the door is still yours.|One o'clock. Lay wood by. You will not go out after five."),
    hour(5, 4, "Two. One hour until the moon goes out.|Two. The edge of the moon is turning black."),
    hour(5, 5, "Three. No one who knocks now is alive.|Three. Let them knock."),
    hour(5, 6, "Four. One hour to make the house tight.|Four. The ground has begun to tremble, very slightly."),
    hour(5, 7, "Five. Whatever you hear, the door stays shut.|Five. One hour. Hold."),
    Row{DayBroke, "Six o'clock. The red drains out of the sky.", Urgent}.on(5, 5),

    // The stranger (F-STR-9, F-STR-10)
    Row{LessonGiven, "She says footsteps can lie. A lantern shows the feet.", JournalOnly}.when(4).on(2, 5),
    Row{StoryTold, "She says to slam the hatch or bar it, and to salt the doorway.", JournalOnly}.when(2),
    Row{StoryTold, "She says to keep warm, and to keep the trips short.", JournalOnly}.when(3),
    Row{StoryTold, "She says the small ones came first. She was the village's fire.", JournalOnly}.when(4),
    Row{StoryTold, "She says that, fed and strong, she can end it at dawn.", JournalOnly}.when(5),
    Row{StrengthShown, "The stranger is grey as a cold hearth. The wall shows through her.|There is hardly a spark left in her cloak."}.when(0),
    Row{StrengthShown, "The stranger holds, like a banked fire. She could be stronger.|A few embers move in the hem of her cloak."}.when(1),
    {StrengthShown, "The snow melts in a ring around the stranger. She is strong tonight.|You can warm your hands at her tonight."},
    Row{StrangerWarned, "\"Do not answer,\" she says. \"Do not even look.\"", Urgent}.when(Sky::BloodHour),
    {StrangerWarned, "\"This is how we ended,\" she says. \"We missed one.\"", Urgent},

    // The day
    {DayBegan, "The fire sinks to embers. The woods pretend to be woods.|Daylight. Nothing moves, and all the tracks lead here."},
    {RunEnded, "You leave the door open behind you.", JournalOnly},
    {CharmCrumbled, "The bone charm crumbles in the light."},
    Row{ShedDwindled, "A log is gone from the shed."}.when(1),
    {ShedDwindled, "{n} logs are gone from the shed. There are no tracks."},
    {Chopped, "You cut {n} logs. The sap runs dark.|{n} logs. Each blow is answered, far off.|You cut {n} logs, with your back to the cabin."},
    Row{LogsLeft, "There is no room for one of them."}.when(1),
    {LogsLeft, "There is no room for {n} of them."},
    {Hunted, "{n} pieces of meat. The deer did not run.|{n} pieces of meat. It was already lying down.|You bring back {n} pieces of meat, and leave the head."},
    {TrapsChecked, "You walk the trap line, out and back."},
    // F-DAY-3
    Row{Scavenged, "The village. Every door is barred from the inside.|The village. The boards were ripped off, and the nails with them.|"
                   "The village. A count is cut in a doorpost. It ends at two."}.when(1),
    {Scavenged, "The village again. The barred doors held. It made no difference.|The village again. They had wood laid by for a third night.|"
                "The village again. Two strokes on every wall, and never a third."},
    {FoundSalt, "You find {n} salt, swept up from a doorstep.|You scrape together {n} salt."},
    {FoundBlood, "You fill a vial. It has not frozen.|You find blood, and do not look up."},
    {FoundNails, "You find long iron nails. Boards will hold a second pull."},
    {WindowFixed, "You board the window, over the marks of the woman's fingers."},
    {Buried, "You bury her. The ground is soft there, and warm."},
    {SatWithHer, "She gives you {n} salt. \"For the hatch. It listens under us.\""},
    {Slept, "You sleep. Someone stands by the bed, and lets you.|You sleep, and dream of knocking.|You sleep like a thing put away."},
    {VillageLeft, "You leave the village. A shutter closes behind you.|You walk home in your own tracks. They are deeper than you left them."},

    // Trips and the window
    Row{CaughtFur, "You take a pelt."}.when(1),
    {CaughtFur, "You take {n} pelts."},
    {Stumbled, "You go down in a drift, and lose the door.|You fall. For a moment there is no up.", Urgent, door("a fall in deep snow")},
    {GrinFollowed, "It was right behind you.", Urgent},
    {NailsHeld, "The nails hold. The woman takes a fresh grip.", Urgent, window("nails shriek")},
    Row{CurtainsMoved, "You draw the curtains.", JournalOnly}.when(1),
    {CurtainsMoved, "You open the curtains.", JournalOnly},
    Row{WomanVanished, "The brand goes through nothing. There was no one there.", Urgent}.when(1),
    {WomanVanished, "You blink, and the window is empty.|There is no one at the window. There never was.", Urgent},

    // The door. A look is told alike whatever it shows.
    {Peeked, "You look through the slot.", JournalOnly, door("the slot slides")},
    {LogsSnatched, "Fingers come through the slot, and take {n} logs.", JournalOnly, door("a scrabble, a snatch")},
    {MeatSnatched, "Fingers come through the slot, and take meat.", JournalOnly, door("a scrabble, a snatch")},
    {AshDrifted, "No one walks away. Ash drifts under the door.", Urgent, door("a dry sifting")},
    {AshTurnedAway, "Her cloak stops at the salt, and falls in on itself.", Urgent, door("salt hisses")},
    {KnockerLingered, "It stays a long time, breathing on the wood. Then it goes.|It tries the latch, gently. Then it goes.", Urgent, door("slow breathing")},
    {NoTracksLeft, "Nothing walks away. You are not sure that anything knocked.", Urgent, door("silence")},
    {NobodyThere, "There is nobody there. The snow is smooth.|Nobody. You are holding the door open for nobody.", Urgent},

    // The hatch
    {HatchCreaked, "Something is on the cellar steps.|The hatch creaks. Dust jumps on the floor.|A weight shifts under the floor.", Urgent, room("a creak, under the floor")},
    {HatchLifted, "The hatch is lifting.|There are fingers under the hatch.", Urgent, room("the hatch groans open")},
    {HatchSlammed, "You stamp it shut. Something falls a long way.|You slam it on the fingers. They are drawn in, one by one.", Urgent, room("a slam")},
    {HatchSank, "The hatch is shut. The dust on it has not been touched.", Urgent},
    {RingSpent, "The fingers find the salt, and go back down. The ring is spent.", Urgent, room("salt hisses")},
    {BeamBroke, "The beam holds just long enough, and breaks.", Urgent, room("a beam cracks")},
    Row{MeatTaken, "An arm unfolds to the rack, and takes a piece down.", Urgent, room("hooks rattle")}.when(1),
    {MeatTaken, "An arm unfolds to the rack, and takes {n} pieces down.", Urgent, room("hooks rattle")},
    {StrangerTaken, "There is no meat on the rack. It takes the stranger.", Urgent, room("one gasp")},

    // The blizzard
    {TeethChattered, "The cold is in your hands. Stay by the fire.|You cannot stop shaking. Stay by the fire.", Urgent, room("your teeth chatter")},
    {LogHissed, "The log is frozen. It will not last.|Ice spits. That log is half water.", Plain, room("a frozen log hisses")},
    {WindDropped, "The wind stops, all at once. Now they can hear you.", Urgent, trees("the wind stops")},
    {WindRose, "The wind comes back.", Plain, trees("the wind, rising")},

    // Goblins and torches
    Row{GoblinEntered, "Something small comes in between your feet.|Something slips in at your heels.", Urgent, door("a scuttle")}.when(Way::Door),
    {GoblinEntered, "Something small drops out of the cabinet.|The cabinet opens from the inside.", Urgent, door("a scuttle")},
    Row{GoblinBalked, "Something at your heels meets the salt. The line is spent.", Urgent, door("salt hisses, a squeal")}.when(Way::Door),
    {GoblinBalked, "Something in the cabinet meets the salt. The line is spent.", Urgent, door("salt hisses, a squeal")},
    {PlankHeld, "Something tries the cabinet. The plank holds.", Plain, door("scratching, in the wall")},
    Row{GoblinStole, "It takes a vial of blood. You hear it drink."}.when(Holding::Blood),
    {GoblinStole, "It takes meat. You hear it chewing.|A hook swings, empty. Something chews."},
    Row{GoblinMoved, "", Plain, room("small feet")}.in_corner(),
    Row{GoblinClimbed, "It is climbing for the rack.|One of the corners goes up the wall.", Urgent, room("claws on the wall")}.in_corner(),
    {GoblinSwatted, "You knock it off the wall. It is warm. It bolts for the door.|You hit it. It goes out of the door, screaming.", Urgent, room("a shriek")},
    Row{GoblinSalted, "The salt sticks to it. It goes out of the door, smoking.", Urgent, room("a shriek")}.in_corner(),
    {GuestStirred, "The fire is out, and something is crossing the floor.", Urgent, room("small feet, coming closer")},
    {TorchLit, "A torch takes.", JournalOnly},
    Row{TorchSnuffed, "A small hand closes over a torch.|Something pinches out a torch.", Plain, room("a torch is snuffed")}.in_corner(),
    Row{TorchBlownOut, "A gust from the window takes a torch.", Plain, room("a gust")}.in_corner(),
    Row{RatStartled, "Eyes in the corner. A rat. Only a rat.", Plain, room("a squeak")}.in_corner(),

    // The blood moon (F-MOON-2, F-MOON-4, F-MOON-5)
    {BloodHourBegan, "The moon goes black. Answer nothing until four.", Urgent, trees("a bell, then silence")},
    {BloodHourEnded, "The moon comes back. What came in the dark may still be waiting.", Urgent},
    {SwarmForetold, "They come at five. Shut the door, window, cabinet and hatch.", Urgent, trees("many small feet, far off")},
    {SwarmCame, "They are here. They are on the roof. Do not open the door.", Urgent, trees("many small feet, all around")},

    // No sleep
    {Dozed, "You nod off.", JournalOnly},
    {Woke, "You jerk awake.", JournalOnly},
    {Whispered, "\"Lie down. I will watch the fire.\"|\"You left it open.\"|\"It is already morning.\"|\"We are all in here with you.\"|"
                "Someone says your name, kindly.|\"This is the dream. You went out hours ago.\"|\"Shh. Nearly.\"", Plain, room("a whisper")},

    // Building and dealing
    Row{Built, "You hang the furs over the window. Now you cannot see out."}.when(Command::BuildCurtains),
    Row{Built, "You cut a slot in the door, at the height of a face."}.when(Command::BuildSlot),
    Row{Built, "You wedge a beam across the hatch."}.when(Command::BuildBeam),
    Row{Built, "You pour a ring of salt around the hatch."}.when(Command::SaltHatch),
    Row{Built, "You stand a rack by the fire. Frozen logs drip on it."}.when(Command::BuildDryingRack),
    Row{Built, "You pour a line of salt along the cabinet."}.when(Command::SaltCabinet),
    Row{Built, "You plank the cabinet. No logs will come through it either."}.when(Command::PlankCabinet),
    Row{Built, "You prise the plank off the cabinet."}.when(Command::RemovePlank),
    Row{Built, "You sew a coat. It still smells afraid."}.when(Command::SewCoat),
    Row{Built, "You sew trousers, badly."}.when(Command::SewTrousers),
    Row{Built, "You sew a hat. You leave the ears on."}.when(Command::SewHat),
    Row{Built, "You sew socks. Your feet hurt again, which is good."}.when(Command::SewSocks),
    Row{Built, "You stuff the walls with fur. The wind drops a note."}.when(Command::Insulate),
    Row{Built, "You set a torch in the far left corner."}.when(Command::TorchBackLeft),
    Row{Built, "You set a torch in the far right corner."}.when(Command::TorchBackRight),
    Row{Built, "You set a torch in the near left corner."}.when(Command::TorchFrontLeft),
    Row{Built, "You set a torch in the near right corner."}.when(Command::TorchFrontRight),
    Row{Traded, "You shut the fire in the stove. The room is warmer, and darker."}.when(Command::BuyStove),

    // P-EXP-1
    {GooseCame, "A goose walks in. It is the worst thing in these woods.", Plain, door("flat footsteps")},
    {Honked, "The goose disagrees.|The goose will not have it.|It had not reckoned on the goose.", Urgent, room("honk")},
    {MarshmallowToasted, "You toast a marshmallow. Outside, everything waits its turn.|It catches fire. You eat it anyway."},
});
// clang-format on

}  // namespace

std::span<const Row> later_rows() { return kRows; }

}  // namespace firelight::screens
