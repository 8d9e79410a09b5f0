#include "firelight/screens/words/events.hpp"

#include <array>

#include "firelight/rules/commands.hpp"
#include "firelight/rules/omens.hpp"
#include "firelight/screens/words/rows.hpp"

namespace firelight::screens {
namespace {

using enum EventKind;
using enum Urgency;

// clang-format off
constexpr auto kRows = std::to_array<Row>({
    // F-TIME-9
    Row{HourStruck, "Ten o'clock. Eight hours of dark.|Ten o'clock. The snow has closed the road behind you."}.when(0),
    Row{HourStruck, "Eleven. Something in the trees is waking.|Eleven. The woods have gone quiet, all at once."}.when(1),
    Row{HourStruck, "Midnight. Not every voice has a throat behind it now.|Midnight. From now on, listen before you open."}.when(2),
    Row{HourStruck, "One o'clock. The window looks very thin.|One o'clock. The glass is fogging from the outside."}.when(3),
    Row{HourStruck, "Two. The fire eats faster than it did.|Two. Half the night is gone. It was the easy half."}.when(4),
    Row{HourStruck, "Three. They have been studying how people walk.|Three. Footsteps prove nothing now."}.when(5),
    Row{HourStruck, "Four. You have stopped believing in morning.|Four. The walls tick with cold. You hope it is cold."}.when(6),
    Row{HourStruck, "Five. One more hour. They know it too.|Five. The last hour, and nothing out there has eaten."}.when(7),
    {DayBroke, "Six o'clock. Grey light finds the trees.", Urgent},

    // F-OMEN-1
    Row{OmenShown, "The empty hook is swinging. There is no draught."}.when(Omen::HookSwings),
    Row{OmenShown, "There is one shadow too many on the wall."}.when(Omen::ExtraShadow),
    Row{OmenShown, "The bedroll rises, and falls. You have not touched it."}.when(Omen::BedrollBreathes),
    Row{OmenShown, "Something drips from the rafters. It is too cold for a thaw."}.when(Omen::Drip),
    Row{OmenShown, "A small handprint on the wall. It is still wet."}.when(Omen::Handprint),
    Row{OmenShown, "The flames lean, as if the room drew breath."}.when(Omen::FlameLeans),
    Row{OmenShown, "The one in the picture was facing you before."}.when(Omen::PictureTurns),
    Row{OmenShown, "The chair is rocking. You wait for it to stop."}.when(Omen::ChairRocks),
    Row{OmenShown, "Someone is humming. You hold your breath, and it is not you.", Plain, room("humming, close by")}.when(Omen::Humming),
    Row{OmenShown, "The tally on the wall is one stroke longer."}.when(Omen::TallyMarks),
    Row{OmenShown, "The doll has turned its head."}.when(Omen::DollTurns),

    // Fire and the dark
    {FireLit, "The fire takes. The dark steps back, not far.|A flame stands up. The corners keep their dark."},
    Row{FireSank, "The fire is down to embers.|The fire smolders. The corners come closer.|The light is going.", Urgent}.when(kFireSmoldering),
    {FireDied, "The fire is out. Light it. Now.", Urgent, room("the fire sighs out")},
    {HeartPounded, "You are not alone in the dark.|The dark is full, and it is looking at you.", Urgent},
    {SaltFlared, "The salt burns blue. Everything in the dark flinches.", Urgent, room("a long hiss")},

    // Hunger and meat
    Row{StomachGrowled, "You are hungry.|Your stomach turns over on nothing.", Urgent, room("your stomach growls")}.when(70),
    Row{StomachGrowled, "You are starving. Your hands are slow.", Urgent, room("your stomach growls")}.when(90),
    {StomachGrowled, "", Urgent, room("your stomach growls")},
    {AteCooked, "You eat. You do not ask what it was.|You eat with your back to the wall.|You eat, and listen between bites."},
    {AteCured, "You eat. It tastes of salt and nothing else."},
    {AteRaw, "You eat it raw. It does not want to stay down.", Plain, room("retching")},
    {SicknessPassed, "The sickness passes."},
    {CookingBegan, "You lay the meat over the fire.", JournalOnly},
    {MeatCooked, "The meat is done.|The meat is done. The smell will carry."},
    Row{RawSpoiled, "A piece of raw meat has turned. You throw it out."}.when(1),
    {RawSpoiled, "{n} pieces of raw meat have turned. You throw them out."},
    Row{CookedSpoiled, "A piece of cooked meat has gone green."}.when(1),
    {CookedSpoiled, "{n} pieces of cooked meat have gone green."},

    // Wood
    {PileLeaned, "Too many logs. The pile leans toward the fire.", Urgent, window("the woodpile creaks")},
    {PileSettled, "The pile settles."},
    {PileToppled, "The pile falls into the fire. The floor is burning.", Urgent, window("a crash, then a roar")},
    {Doused, "You pour blood on the flames. They go down stinking.", Urgent, room("a wet hiss")},
    Row{LogsShelved, "One log goes to the shed.", JournalOnly}.when(1),
    {LogsShelved, "{n} logs go to the shed.", JournalOnly},
    Row{LogsFetched, "You take one log from the shed.", JournalOnly}.when(1),
    {LogsFetched, "You take {n} logs from the shed.", JournalOnly},
    {ShedFinished, "The woodshed stands. You light a candle on its cabinet."},

    // Trips and traps
    Row{WentOut, "You go out for wood.", JournalOnly}.when(Errand::Wood),
    Row{WentOut, "You go out to work on the shed.", JournalOnly}.when(Errand::Shed),
    Row{WentOut, "You take her by the wrists. She weighs nothing."}.when(Errand::Drag),
    Row{BroughtWood, "You bring in one log."}.when(1),
    {BroughtWood, "You bring in {n} logs.|{n} logs, and nothing at your heels.|You come back with {n} logs."},
    Row{WorkedOnShed, ""}.when(0),
    Row{WorkedOnShed, "The shed needs one more log."}.when(1),
    {WorkedOnShed, "The shed needs {n} more logs."},
    {BodyDragged, "You leave her in the snow. Something will smell her."},
    {RanBack, "You run, and do not look back.|You drop everything and run.|You get the door shut. Your hands will not keep still."},
    Row{CaughtMeat, "There is meat in a trap.|A trap holds something. It is meat now."}.when(1),
    {CaughtMeat, "The traps give {n} pieces of meat."},
    Row{CaughtBlood, "You fill a vial with blood."}.when(1),
    {CaughtBlood, "You fill {n} vials with blood."},
    {TrapsEmpty, "Nothing has been caught.|No catch.|Tracks circle the bait. No catch."},
    {TrapWoreOut, "A trap has worn out.", Plain, door("iron clanks")},
    {TrapWrecked, "Something has torn a trap apart.", Plain, door("iron clanks, a chain drags")},

    // The hunter
    {Howl, "Something howls at the treeline.|A howl, close. It is not a wolf.|A howl, from between the trees.", Urgent, trees("a howl, near")},
    {FallingHowl, "The howling draws away.|It goes back into the trees.|It loses interest, for now.", Urgent, trees("a howl, falling away")},
    {SpearSpent, "The spear snaps off in something. It lets you go.", Urgent, trees("a shriek")},

    // The woman at the window
    {WindowScraped, "Something is rising at the window.|Fingernails, along the sill.|Someone is standing up outside the window.", Urgent, window("scraping")},
    {GlassBroke, "The glass gives.", Urgent, window("glass shatters")},
    {BoardGripped, "The woman has a hand on the boards.|The woman is pulling at the boards.", Urgent},
    Row{BoardTorn, "The last board goes. The window is bare.", Urgent, window("wood splinters")}.when(0),
    {BoardTorn, "", Urgent, window("wood splinters")},
    {SillGripped, "Nothing bars the window. The woman is climbing in.", Urgent, window("a wet weight on the sill")},
    {PileGripped, "A wet arm comes in, and in, and finds the woodpile.", Urgent, window("something drags")},
    Row{LogsStolen, "The woman finds nothing left to take."}.when(0),
    Row{LogsStolen, "The woman takes one log instead of you.", Plain, window("a log dragged away")}.when(1),
    {LogsStolen, "The woman takes {n} logs instead of you.", Plain, window("logs dragged away")},
    {WomanBurned, "You put the brand to the woman's hand. She lets go.|Wet hair catches. The woman sinks out of sight.|The woman burns. She does not blink.", Urgent, window("a hiss, a shriek")},
    {SillSaltSpent, "The woman touches the salt and draws back. The line is spent.", Urgent, window("salt hisses")},

    // The door. A knock is told by its voice alone (F-DOOR-4).
    {Footsteps, "Footsteps in the snow, coming to the door.", Urgent, door("footsteps, coming closer")},
    {FootprintsSeen, "Fresh footprints lead to your door. They are not yours.", Urgent},
    {NoFootprintsSeen, "No footprints lead to your door but your own.", Urgent},
    Row{Knocked, "Two slow knocks, and a clink.", JournalOnly, door("two slow knocks, a clink")}.by(Person::Trader),
    {Knocked, "Three knocks.", JournalOnly, door("three knocks")},
    {StepsLeft, "Footsteps go away through the snow.|A wait. Then footsteps, going away.", Urgent, door("footsteps, going away")},
    {NoStepsLeft, "You listen for it to walk away. It does not.|The voice stops. No footsteps leave.", Urgent, door("silence")},
    {DoorSaltSpent, "It stops at the salt, and stops pretending. Then it is gone.", Urgent, door("salt hisses")},
    Row{Entered, "She comes in with the snow, and goes straight to the fire."}.by(Person::Stranger),
    Row{Entered, "The woodcutter stamps in.", JournalOnly}.by(Person::Woodcutter),
    Row{Entered, "The trader stoops under the lintel.", JournalOnly}.by(Person::Trader),
    Row{Left, "She goes out into the snow without a word.", Plain, door("footsteps, going away")}.by(Person::Stranger),
    Row{Left, "The woodcutter goes back to the trees.|The woodcutter goes. He does not whistle.", Plain, door("footsteps, going away")}.by(Person::Woodcutter),
    Row{Left, "The trader buttons his coat, and the night takes him back.", Plain, door("footsteps, going away")}.by(Person::Trader),
    {LanternDied, "The lantern is dry. It wants blood.", Plain, door("the lantern gutters")},
    {LanternRelit, "The lantern drinks, and burns red again."},

    // Building and dealing
    Row{Built, "You set a trap. Each wood trip checks it."}.when(Command::BuildTrap),
    Row{Built, "You nail three boards across the window."}.when(Command::BuildBoards),
    Row{Built, "You nail a board back up."}.when(Command::RepairBoard),
    Row{Built, "The lantern burns red. Its light lies along the foot of the door."}.when(Command::BuildLantern),
    Row{Built, "You rub salt into the meat. It will keep."}.when(Command::Cure),
    Row{Built, "You pour a line of salt across the doorway."}.when(Command::SaltDoorway),
    Row{Built, "You pour a line of salt along the sill."}.when(Command::SaltSill),
    Row{Built, "You salt a trap. Things will come a long way for that."}.when(Command::SaltTrap),
    Row{Traded, "He drops an armful of logs on your pile."}.when(Command::BuyFewLogs),
    Row{Traded, "He empties his whole load on your pile."}.when(Command::BuyManyLogs),
    Row{Traded, "He gives you the axe. The handle is still warm."}.when(Command::BuyAxe),
    Row{Traded, "He takes your logs, and leaves meat from his own pocket."}.when(Command::SellLogs),
    Row{Traded, "You set the iron grate in the fire."}.when(Command::BuyGrate),
    Row{Traded, "The snowshoes fit. You do not ask whose they were."}.when(Command::BuySnowshoes),
    Row{Traded, "The spear is one long bone. You cannot think from what."}.when(Command::BuySpear),
    Row{Traded, "You hang the charm at your throat. It is made of teeth."}.when(Command::BuyCharm),
    Row{Traded, "You set the iron trap. Nothing will break it."}.when(Command::BuyIronTrap),
    Row{Traded, "You hang the smoked meat on the rack."}.when(Command::BuySmokedMeat),
    Row{Traded, "He measures out the salt, grain by grain."}.when(Command::BuySalt),

    // The stranger, real or false
    {StrangerSat, "She sits, and holds her hands too close to the flames."},
    Row{LessonGiven, "She says people are heard walking up, and there is only one of her.", JournalOnly}.when(1),
    Row{LessonGiven, "She says boards stop the one at the window, and fire drives her off.", JournalOnly}.when(2),
    Row{LessonGiven, "She says to stay in after a howl, until it falls away.", JournalOnly}.when(3),
    Row{LessonGiven, "She says footsteps lie from three o'clock. A lantern shows the feet.", JournalOnly}.when(4),
    Row{Pleaded, "She asks for food, for the last time.", JournalOnly}.when(kPleas),
    {Pleaded, "She asks for food.", JournalOnly},
    {Demanded, "She wants meat.", JournalOnly},
    {FedCooked, "She eats with both hands, her hood drawn low.|She eats it scalding, straight from the spit."},
    {FedRaw, "She takes the raw meat in both hands, and swallows it whole."},
    {Declined, "She turns back to the fire.|She says nothing. She goes on saying nothing."},
    {StrangerCautioned, "\"Not now,\" she whispers. \"It is just outside.\"|\"Stay,\" she says. \"Let it pass.\"|She shakes her head at the door."},
    {StrangerDistressed, "\"The fire,\" she gasps. \"Please. The fire.\"", Urgent},
    {StrangerDied, "She is dead.", JournalOnly, room("a last breath")},
    {BodyLeft, "You leave her lying. The cloak goes on moving.", Urgent},
    {BodyWatched, "You watch the body, and listen to the trees.", Urgent},
});
// clang-format on

/// A sound in a corner is captioned on that corner's side.
Caption placed(const Row& row, const Event& event) {
    if (!row.cornered) return row.caption;
    const Corner corner = event.as<Corner>();
    const bool left = corner == Corner::BackLeft || corner == Corner::FrontLeft;
    return left ? window(row.caption.words) : door(row.caption.words);
}

}  // namespace

Telling tell(const JournalEntry& entry, std::uint32_t whim, int night) {
    for (const std::span<const Row> rows : {later_rows(), std::span<const Row>(kRows)}) {
        for (const Row& row : rows) {
            if (!row.matches(entry.event, night)) continue;
            return {.message = fill(vary(row.message, whim, entry.tick), {{"n", entry.event.amount}}),
                    .urgency = row.urgency,
                    .caption = placed(row, entry.event)};
        }
    }
    return {};
}

}  // namespace firelight::screens
