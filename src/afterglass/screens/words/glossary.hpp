#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "afterglass/rules/tuning.hpp"
#include "engine/ui/phrase.hpp"

// Every strange word of the game. A phrase marks one in square brackets, in any of its spellings:
// "Your [shades] hold the [line]." Other words name their term after a bar: "[those below|Unlit]".
namespace afterglass::screens {

/// In the glossary's order. A run that mirrors an enum of the rules keeps that enum's order. Preferences
/// store these by name.
// clang-format off
enum class Term : std::uint8_t {
    Tain, Veil, VeilMirror, Crack, Rift, Deep, Line, Twin, Candle, Ward, Hush, BlackMirror, NewMoon, LongNight, Eclipse,
    Unlit, Creeper, Wraith, Weeper, Maw, Hollow, Tide, Straggler, CandleHunter, Seeper, Grip, Nightmare, Haunted,
    Shade, Loyal, Serene, Pale, Stranger, Restless, Memory, Post, Crossing, Funeral, Overflow, Guidance,
    Mirror, HandMirror, PierGlass, GreatGlass, BadLuck, Whisper, StepThrough, Twinned,
    Rite, Dread, Cover, Release, Bind, Banish, Name, Remember, Vigil, Church, Blessed, Warned, Censured,
    Food, Glass, Stone, Essence, Remembrance, Raid, Defense, GateWard, Fire, Scorched, Sickness, Crowded, Grief, Peace,
    Hearth, Chapel, Glazier, Chandlery, Infirmary, Barracks, Forge, Quarters, Granary, Cellar, Crypt, BareHall, Yard,
    ColdHearth, Choir, Silvering, WickRoom, Threshold, Watch, ColdForge, Dreamwell, WakingRoom,
    Trait, Brave, Coward, Devout, Diligent, Gentle, Greedy, Stubborn, Cheerful,
    Reckless, Lurker, Bitter, Tireless, Keening, Hoarding, Anchored, Wistful,
    Count
};
// clang-format on

/// A heading of the glossary, over the terms from `first` up to the next heading's.
struct Chapter {
    Term first{};
    std::string_view title;
};
inline constexpr std::array<Chapter, 8> kChapters{{{Term::Tain, "The night"},
                                                   {Term::Unlit, "What comes"},
                                                   {Term::Shade, "The dead"},
                                                   {Term::Rite, "The rite"},
                                                   {Term::Food, "The day"},
                                                   {Term::Hearth, "Rooms"},
                                                   {Term::ColdHearth, "Twins"},
                                                   {Term::Trait, "Traits"}}};

/// By its title or another of its spellings, in any case, with or without a plural "s".
[[nodiscard]] std::optional<Term> term_spelled(std::string_view words);

[[nodiscard]] std::string_view title_of(Term term);
/// One or two plain sentences, with no marks. Figures that switch on a further rule add a third.
[[nodiscard]] std::string meaning_of(Term term, const Tuning& tuning);
/// A name for `ui::picture`, or empty.
[[nodiscard]] std::string_view picture_of(Term term);

[[nodiscard]] Term term_of(RoomKind kind);
/// `Term::Twin` for a twin in which nothing is done.
[[nodiscard]] Term twin_term(RoomKind kind);
[[nodiscard]] Term term_of(ShadeKind kind);
[[nodiscard]] Term term_of(UnlitKind kind);
[[nodiscard]] Term term_of(MirrorKind kind);
/// `Term::Trait` for none.
[[nodiscard]] Term term_of(Trait trait);
[[nodiscard]] Term term_of(DeadTrait trait);
/// `Term::Church` for none.
[[nodiscard]] Term term_of(Verdict verdict);

/// The terms that a phrase marks, in order.
[[nodiscard]] std::vector<Term> terms_in(engine::ui::Phrase phrase);
/// Without its brackets, for a place that cannot show a meaning.
[[nodiscard]] std::string unmarked(engine::ui::Phrase phrase);

/// Fills the blanks that name a figure of the tuning, such as `{ward_cost}`, and leaves any other.
/// figures.cpp lists them.
[[nodiscard]] std::string with_figures(engine::ui::Phrase phrase, const Tuning& tuning);

}  // namespace afterglass::screens
