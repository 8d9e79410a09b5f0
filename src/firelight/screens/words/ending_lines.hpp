#pragma once

#include <array>
#include <span>

#include "firelight/rules/vocabulary.hpp"
#include "firelight/screens/words/phrase.hpp"

// F-END-1: what each ending says. Times are seconds into its scene, and follow rules/ending_beats.hpp.
namespace firelight::screens {

struct EndingLine {
    double from = 0;
    double until = 0;
    Phrase text;
};

struct EndingWords {
    Phrase title;
    Phrase epilogue;
    std::span<const EndingLine> lines;
};

namespace words {

// clang-format off
inline constexpr std::array kKeeperLines{
    EndingLine{0.8, 4.2, "Five nights, and it never went out."},
    EndingLine{5.0, 8.3, "\"They let me die, once. You would not have.\""},
    EndingLine{9.0, 13.4, "\"Hold out your hands. It will not burn you.\""},
    EndingLine{15.0, 18.6, "The woods know what you carry."},
    EndingLine{20.2, 24.2, "They will keep their distance. You will keep the fire."},
};
inline constexpr std::array kBurningLines{
    EndingLine{0.6, 3.3, "She opens the door herself."},
    EndingLine{3.9, 6.9, "\"You fed me. Now see what you fed.\""},
    EndingLine{8.4, 11.2, "She was never a woman who was cold."},
    EndingLine{13.0, 16.6, "She remembers every one of them."},
    EndingLine{21.0, 24.4, "Somewhere, water is running."},
};
inline constexpr std::array kLastEmberLines{
    EndingLine{0.6, 3.3, "She can hardly stand. She goes out anyway."},
    EndingLine{3.9, 7.2, "\"There is not much of me. It will have to do.\""},
    EndingLine{9.2, 12.3, "It reaches as far as the first trees."},
    EndingLine{13.4, 16.6, "It takes all she has."},
    EndingLine{19.6, 22.6, "Nearly all."},
};
inline constexpr std::array kAshLines{
    EndingLine{0.6, 4.0, "The scratching stops at first light."},
    EndingLine{5.2, 8.7, "She came back to the only door that ever opened."},
    EndingLine{9.5, 13.2, "She only wanted to be warm."},
    EndingLine{16.0, 20.2, "You are alive. Nothing is mended."},
};
inline constexpr std::array kColdHearthLines{
    EndingLine{0.8, 4.8, "There was room by the fire for two."},
    EndingLine{6.2, 10.4, "Someone came this way once. The snow forgets it."},
    EndingLine{11.6, 14.7, "It is morning. They do not leave."},
    EndingLine{17.0, 20.4, "It will be dark again by four."},
};
// clang-format on

}  // namespace words

// clang-format off
inline constexpr PerEnum<Ending, EndingWords> kEndingWords{{
    EndingWords{"The keeper",
                "The fire of a dead village lives in your hands. Nothing in the woods will come near it again.",
                words::kKeeperLines},
    EndingWords{"The burning",
                "The forest is gone, and all that stood in it. The winter goes with it, and so does she.",
                words::kBurningLines},
    EndingWords{"The last ember",
                "No snow lies inside her ring, and nothing crosses it. You keep what is left of her warm.",
                words::kLastEmberLines},
    EndingWords{"Ash",
                "You sweep the step, and by evening it is grey again. You never learn what she was.",
                words::kAshLines},
    EndingWords{"A cold hearth",
                "You have lasted five nights, and changed nothing. The sixth is on its way.",
                words::kColdHearthLines},
}};
// clang-format on

/// The line to show this far into an ending, or nothing.
[[nodiscard]] constexpr Phrase ending_line_at(Ending ending, double seconds) {
    for (const EndingLine& line : kEndingWords[ending].lines) {
        if (seconds >= line.from && seconds < line.until) return line.text;
    }
    return {};
}

}  // namespace firelight::screens
