#pragma once

#include "afterglass/screens/guide/tutor.hpp"

// A-GUIDE-2: what each of the guide's cards says.
namespace afterglass::screens {

struct LessonWords {
    Lesson lesson{};
    std::string_view title;
    std::string_view picture;
    engine::ui::Phrase why;
    engine::ui::Phrase deed;
    /// The words that `why` and `deed` explain as they go. The card adds the glossary's line for any other
    /// that it marks and the player has not met.
    engine::ui::Phrase explains;
};

// clang-format off
inline constexpr LessonWords kLessonWords[]{
    {Lesson::Welcome, "There are two keeps", "shade-8-adult-loyal",
     "The one in the lake is the [Tain]. Whoever dies inside your walls wakes down there as a [shade]. "
     "Two of them are looking up at you now.",
     "Press Play. You can pause at any time.",
     "[Tain] [shade]"},
    {Lesson::Jobs, "The living", "face-4-adult-cook",
     "Cooks make food in the Hearth. Masons cut stone in the Yard. Nobody talks about the lake.",
     "To change a job, open People. Or pick a person, and then a room.",
     ""},
    {Lesson::Building, "Raiders are on the road", "raider",
     "A room costs {room_stone} stone. Whatever you build, the Tain builds too: every room has a [twin] in the lake.",
     "Open Build, and build a Barracks.",
     "[twin]"},
    {Lesson::Guards, "Man the gate", "face-0-adult-guard",
     "Each guard adds about {guard} to your [defense], which is all that stands between the raiders and the rest.",
     "Open People, and fill the Barracks with guards.",
     "[defense]"},
    {Lesson::Supplies, "What the nights cost", "face-2-old-priest",
     "In a Chapel's twin, a lit shade sings up [essence]. It pays for [wards], which seal a stair until dawn. "
     "And only a Chandlery makes candles.",
     "Build a Chapel, then a Chandlery. Give each a worker.",
     "[essence] [ward]"},
    {Lesson::Raid, "Raiders", "raider",
     "The gate holds if your [defense], which guards give you, matches their strength. If it falls, they kill. "
     "Either way, you may have more dead tonight.",
     "If you are short, add guards now.",
     "[defense]"},
    {Lesson::Fire, "Fire", "icon-fire",
     "It grows until enough people fight it, and it can kill those who do.",
     "Send the Yard. If it still grows, ring the bell.",
     ""},
    {Lesson::Crypt, "They do not stay down", "body-7-old-healer",
     "Each needs a [mirror], or wakes [Restless]. Death on duty makes them [Loyal] and fierce; of age, [Serene] and useful; "
     "of sickness, [Pale] and weak. A raider wakes a [Stranger]. A priest's [funeral] lets one rest instead.",
     "Choose, and let them cross.",
     "[mirror] [Restless] [Loyal] [Serene] [Pale] [Stranger] [funeral]"},
    {Lesson::Rifts, "Your dead are not alone", "unlit-creeper",
     "The two marked holes are [rifts]. At night things crawl out of them that have never had a light: the [Unlit]. "
     "The smallest are [Creepers]. You will see only their eyes.",
     "",
     "[rift] [Unlit] [Creeper]"},
    {Lesson::VeilMirrors, "They want to come up", "unlit-creeper",
     "Only the [Veil], the skin of the lake, keeps them from your beds. It is thin at the two marked [Veil mirrors]. "
     "Each Creeper that gets there opens a [crack]. At {cracks_max}, you all die.",
     "",
     "[Veil] [Veil mirror] [crack]"},
    {Lesson::Light, "Bar the way", "icon-candle",
     "Light burns them. Every way to the Veil passes one of the two marks: that is the [line].",
     "With Candle in hand, set one on each mark.",
     "[line]"},
    {Lesson::Posts, "Light is not enough", "shade-8-adult-loyal",
     "They gnaw at its edge until it dies. A shade that stands in the light kills them as they gnaw. "
     "Where it stands is its [post].",
     "Take Move. Pick a shade, and then a mark. Fill both.",
     "[post]"},
    {Lesson::NightWork, "The dead work too", "shade-9-old-serene",
     "Between fights, a lit shade does the work of the [twin] it stands in. "
     "The crawling arrows are the [black mirror]'s warning: where they will go, if you change nothing.",
     "Begin the night. Save your other candles.",
     "[black mirror]"},
    {Lesson::LightAgain, "Dawn took the candles", "icon-candle",
     "It always will. Your shades have gone back to their posts, and are standing in the dark.",
     "Light the [line] at every dusk, before anything else.",
     ""},
    {Lesson::Weepers, "Something heard the crying", "unlit-weeper",
     "A [Weeper] comes for each of your people who died today. Left in the dark of the marked room, it gives "
     "a sleeper a [nightmare], and spoils their next day's work.",
     "Light that room, if you can spare the candle.",
     "[Weeper] [nightmare]"},
    {Lesson::Grips, "Keep them in the light", "unlit-creeper",
     "A Creeper will [grip] an unlit shade and drink its [memory], which is all that a shade is. A candle frees it. "
     "So does [Hush], which hides every shade but stops them fighting.",
     "Watch the two candles.",
     "[grip] [memory] [Hush]"},
    {Lesson::Guttering, "The light is failing", "icon-candle",
     "They have gnawed it almost to nothing. When it goes, the way is open.",
     "With Candle in hand, set a new one on the mark.",
     ""},
    {Lesson::Rite, "Who stays?", "shade-8-adult-loyal",
     "Each dawn you choose: this is the [rite]. Every shade you keep adds [Dread], the fear of the living. "
     "[Cover] one, and that one rests for good.",
     "Keep two at least. The line needs them.",
     "[rite] [Dread] [cover]"},
    {Lesson::Traits, "What death makes of them", "shade-9-old-serene",
     "Everyone has a [trait], and death twists it. The brave wake [Reckless]: they hit harder, and forget faster. "
     "[Remembrance], which priests make, buys memory back.",
     "Any dotted word explains itself. Now begin the day.",
     "[trait] [Reckless] [remembrance]"},
    {Lesson::Inspection, "The Church has heard", "inspector",
     "The [Church] judges your [Dread] at noon on its day. At {censures_from} or more, it takes your fullest mirror and all "
     "who are in it. A [vigil] spends remembrance to lower Dread.",
     "Hold vigils by day, or cover shades at dawn.",
     "[Church] [vigil]"},
    {Lesson::Maw, "Light will not stop this one", "unlit-maw",
     "A [Maw] comes to wreck what you need most, and only a shade can kill it. It goes where the fewest stand guard.",
     "Move a shade to meet it, and have a candle ready.",
     "[Maw]"},
    {Lesson::Hollow, "No moon tonight", "unlit-hollow",
     "The [Hollow] walks tonight, eating light and memory. It goes round a [ward] if it can, or breaks it in "
     "{ward_hold} seconds. If it reaches the Veil, one of your beds is empty in the morning.",
     "Tonight, ward both stairs ahead of it, and again as they break.",
     "[Hollow]"},
};
// clang-format on

[[nodiscard]] constexpr const LessonWords& words_of(Lesson lesson) {
    return kLessonWords[static_cast<std::size_t>(lesson)];
}

namespace guide_words {
inline constexpr engine::ui::Phrase kGuide = "The guide";
inline constexpr engine::ui::Phrase kGoOn = "I see";
inline constexpr engine::ui::Phrase kSkip = "Skip the guide";
inline constexpr engine::ui::Phrase kSkipped = "The guide is off. Settings can start it again.";
inline constexpr engine::ui::Phrase kGloss = "[{term}]: {meaning}";
}  // namespace guide_words

}  // namespace afterglass::screens
