#pragma once

#include "engine/ui/phrase.hpp"

// What the app says by itself: of the address, of storage, of a dropped file, and in the playtest's letter.
namespace afterglass::screens::words {

using engine::ui::Phrase;

// clang-format off
inline constexpr Phrase kBadSeed = "The seed in the address is not a whole number. It is ignored.";
inline constexpr Phrase kSeedWaits = "Every slot is taken. The next keep that you begin has the seed in the address.";

inline constexpr Phrase kSavedBare = "Storage is nearly full, so your keep is saved without its log and its replay. Export it to keep them.";

inline constexpr Phrase kDroppedTitle = "Replace this keep?";
inline constexpr Phrase kDroppedText = "Every slot is taken. The file takes the place of the keep that is open, which is then gone.";
inline constexpr Phrase kDroppedYes = "Replace it";

inline constexpr Phrase kLetterSubject = "Afterglass playtest";
inline constexpr Phrase kLetter = "Attach the file {file} to this letter. It is among your downloads.";
// clang-format on

}  // namespace afterglass::screens::words
