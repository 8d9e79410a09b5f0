#pragma once

#include <string>
#include <string_view>

#include "afterglass/rules/folk.hpp"
#include "afterglass/rules/keep.hpp"

// What everyone and everything is called. A title is spelled as it would head a row.
namespace afterglass::screens {

/// The name that the rules know as a number.
[[nodiscard]] std::string_view spelled(int name);
/// Even names are women's, as the view draws them.
[[nodiscard]] constexpr bool is_woman(int name) { return name % 2 == 0; }
[[nodiscard]] constexpr bool is_raider(int name) { return name >= kKeepNames; }

[[nodiscard]] std::string_view title_of(RoomKind kind);
[[nodiscard]] std::string_view twin_of(RoomKind kind);
[[nodiscard]] std::string_view title_of(Job job);
/// Where a job is done: a room, or the Yard.
[[nodiscard]] std::string_view workplace_of(Job job);
[[nodiscard]] std::string_view title_of(Age age);
[[nodiscard]] std::string_view title_of(Trait trait);
[[nodiscard]] std::string_view title_of(DeadTrait trait);
[[nodiscard]] std::string_view title_of(ShadeKind kind);
[[nodiscard]] std::string_view title_of(MirrorKind kind);
[[nodiscard]] std::string_view title_of(UnlitKind kind);
[[nodiscard]] std::string_view title_of(Season season);
[[nodiscard]] std::string_view title_of(Phase phase);
[[nodiscard]] std::string_view title_of(Death death);
[[nodiscard]] std::string_view title_of(Ending ending);
[[nodiscard]] std::string_view title_of(Choice choice);
[[nodiscard]] std::string_view title_of(Help help);
[[nodiscard]] std::string_view title_of(Verdict verdict);
[[nodiscard]] std::string_view title_of(HollowOutcome outcome);

/// What someone is to their partner: "sister", "husband". Empty without a bond.
[[nodiscard]] std::string_view kin_of(const Life& life);
/// "sister of Joren". Empty without a bond.
[[nodiscard]] std::string bond_of(const Life& life, std::string_view partner);

/// Fills `{name}`, and the pronouns `{he}`, `{him}`, `{his}`, `{He}` and `{His}` as befits a woman or a man.
[[nodiscard]] std::string about(int name, std::string_view phrase);

/// "left" for 0, and "right" for 1.
[[nodiscard]] std::string_view side_of(int side);

/// For the middle of a sentence: "hand mirror".
[[nodiscard]] std::string lowered(std::string_view title);
[[nodiscard]] std::string capitalised(std::string_view words);

/// To at most `decimals` places, with no trailing zeros: "4", "1.25".
[[nodiscard]] std::string figure(double amount, int decimals = 1);

// The names of portraits, for `ui::picture`.
[[nodiscard]] std::string face_picture(const Life& life);
[[nodiscard]] std::string body_picture(const Life& life);
[[nodiscard]] std::string shade_picture(const Life& life, ShadeKind kind, double memory = kFullMemory);

}  // namespace afterglass::screens
