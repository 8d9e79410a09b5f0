#pragma once

#include "afterglass/screens/parts.hpp"

// The pages of the Menu. Each adds to the panel's leaf.
namespace afterglass::screens {

/// The last two are reached from Settings.
enum class MenuPage : std::uint8_t { Settings, Saves, Words, Cues, Advanced, Count };

/// Opens the Menu, if it is shut.
void open_menu(Desk& desk, MenuPage page);
[[nodiscard]] Deed opening(MenuPage page);

void write_settings(Draft& draft, Leaf& leaf);
void write_saves(Draft& draft, Leaf& leaf);
void write_glossary(Draft& draft, Leaf& leaf);
void write_cues(Draft& draft, Leaf& leaf);
void write_advanced(Draft& draft, Leaf& leaf);

// A-DAILY-2: each takes an empty slot, or asks before it replaces the keep that is being played.
[[nodiscard]] ui::Node new_keep_button(Draft& draft, std::string_view id);
/// It continues today's keep, if a slot holds it.
[[nodiscard]] ui::Node daily_keep_button(Draft& draft, std::string_view id, std::string_view text);

/// "Spring, year 1. Day 3, night."
[[nodiscard]] std::string where_it_stands(const SlotSummary& keep);

}  // namespace afterglass::screens
