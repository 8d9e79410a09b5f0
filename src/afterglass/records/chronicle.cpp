#include "afterglass/records/chronicle.hpp"

#include <algorithm>
#include <memory>

namespace afterglass {
namespace {

template <class Item>
void add_latest(std::vector<Item>& items, Item item, int most) {
    if (std::ssize(items) >= most) items.erase(items.begin());
    items.push_back(std::move(item));
}

/// The bytes in the first character, or 0 if it is not well formed (RFC 3629).
std::size_t character_length(std::string_view text) {
    const auto byte = [&](std::size_t at) -> unsigned {
        return at < text.size() ? static_cast<std::uint8_t>(text[at]) : 0;
    };
    const unsigned lead = byte(0);
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    const unsigned least = lead == 0xE0 ? 0xA0 : (lead == 0xF0 ? 0x90 : 0x80);
    const unsigned most = lead == 0xED ? 0x9F : (lead == 0xF4 ? 0x8F : 0xBF);
    if (byte(1) < least || byte(1) > most) return 0;
    const std::size_t length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
    for (std::size_t at = 2; at < length; ++at) {
        if (byte(at) >> 6U != 2) return 0;
    }
    return length;
}

}  // namespace

void write_log(History& history, const State& state, const Tuning& tuning, std::span<const Event> events) {
    if (std::ranges::none_of(events, is_logged)) return;
    const auto seen = std::make_unique<Percept>();
    perceive(state, tuning, events, *seen);
    for (const Event& event : events) {
        if (is_logged(event)) add_latest(history.log, entry_for(event, *seen), kMostLogEntries);
    }
}

void close_day(History& history, const State& state) {
    add_latest(history.days, {state.annals.today, state.calendar.season}, kMostPastDays);
    if (state.phase() >= Phase::End) close_season(history, state);
}

void close_season(History& history, const State& state) {
    const DayFigures& today = state.annals.today;
    add_latest(history.seasons,
               {state.annals.season, state.calendar.season, state.loss, today.living, today.shades},
               kMostPastSeasons);
}

std::string fit_note(std::string_view note) {
    std::string fitted;
    for (int characters = 0; !note.empty() && characters < kMostNoteCharacters;) {
        const std::size_t length = character_length(note);
        const bool control = static_cast<std::uint8_t>(note[0]) < ' ' && note[0] != '\n' && note[0] != '\t';
        if (length > 0 && !control) {
            fitted += note.substr(0, length);
            ++characters;
        }
        note.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return fitted;
}

}  // namespace afterglass
