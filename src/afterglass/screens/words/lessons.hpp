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
     "Two are there already. You will meet them at dusk.",
     "Press Play. The button at the top left pauses.",
     "[Tain] [shade]"},
    {Lesson::Jobs, "The living", "face-4-adult-cook",
     "Cooks make food in the Hearth. Masons cut stone in the Yard. Nobody talks about the lake.",
     "To change a job, open People. Or pick a person, and then a room.",
     ""},
    {Lesson::Building, "Raiders will come", "raider",
     "The first come on day 2, and guards need a room. It costs {room_stone} stone.",
     "Open Build, and build a Barracks.",
     ""},
    {Lesson::Guards, "Man the gate", "face-0-adult-guard",
     "Each guard adds about {guard} to your [defense], which is all that stands between the raiders and the rest.",
     "Open People, and fill the Barracks with guards.",
     "[defense]"},
    {Lesson::Supplies, "What the nights cost", "face-2-old-priest",
     "Every room has a [twin] in the lake. In a Chapel's, a lit shade sings up [essence], which pays for [wards] to seal "
     "a stair. Only a Chandlery makes candles: save your next stone for one.",
     "Build a Chapel, and give it a worker.",
     "[twin] [essence] [ward]"},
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
     "The two marked holes are [rifts]. At night [Creepers] crawl out of them. You will see only their eyes. "
     "All of this hangs upside down, and Flip turns it upright.",
     "",
     "[rift] [Creeper]"},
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
     "They gnaw at its edge until it dies. A shade that stands in the light kills them as they gnaw.",
     "Take Move. Pick a shade, and then a mark. Fill both.",
     ""},
    {Lesson::NightWork, "The dead work too", "shade-9-old-serene",
     "Between fights, a lit shade works the room that it stands in. In the dark it does nothing.",
     "Begin the night. Save your other candles.",
     ""},
    {Lesson::LightAgain, "Dawn took the candles", "icon-candle",
     "It always will. Your shades stand in the dark at their [posts], where you last put them. "
     "The Dusk button opens the [black mirror], which shows how the night would go.",
     "Light the [line] at every dusk, before anything else.",
     "[post] [black mirror]"},
    {Lesson::Weepers, "Something heard the crying", "unlit-weeper",
     "A [Weeper] comes for each of your people who died today. Left in the dark of the marked room, it gives "
     "a sleeper a [nightmare], and spoils their next day's work.",
     "Light that room, if you can spare the candle.",
     "[Weeper] [nightmare]"},
    {Lesson::Grips, "Keep them in the light", "unlit-creeper",
     "A Creeper will seize a shade in the dark, and drink it away. A candle frees it. "
     "[Hush] does too, but it is a last resort: no shade fights while it lasts.",
     "If a candle fails, set another.",
     "[Hush]"},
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
     "Everyone has a [trait], and death twists it: each shade's card says how. "
     "Every night wears away its [memory], and with none left it is gone.",
     "Any dotted word explains itself. Now begin the day.",
     "[trait] [memory]"},
    {Lesson::Keepsakes, "They are forgetting", "icon-remembrance",
     "Priests make [remembrance]. [Remember] spends it to give a shade memory back, and [Name] to slow its fading for good. "
     "[Vigils] spend it to lower Dread.",
     "",
     "[remembrance] [Remember] [Name] [vigil]"},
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
inline constexpr engine::ui::Phrase kPlay = "Play";
inline constexpr engine::ui::Phrase kSkip = "Skip the guide";
inline constexpr engine::ui::Phrase kSkipped = "The guide is off. Settings can start it again.";
inline constexpr engine::ui::Phrase kGloss = "[{term}]: {meaning}";
}  // namespace guide_words

}  // namespace afterglass::screens
