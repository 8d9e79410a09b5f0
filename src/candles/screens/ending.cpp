#include "candles/screens/parts.hpp"
#include "core/calendar.hpp"

// C-VIEW-8
namespace candles::screens {
namespace {

const words::Topic& fate_of(const Percept& seen) {
    if (seen.status == Status::Won) return words::kWon;
    switch (seen.caught_by) {
        case Cause::Arm: return words::kDraggedOut;
        case Cause::Vent: return words::kCaughtInVent;
        case Cause::Wardrobe: return words::kFound;
        case Cause::Hand: return words::kPickedUp;
        default: return words::kTouched;
    }
}

std::string merit_of(const Shown& now) {
    const Standing& standing = now.standings[now.played];
    if (now.merit == Merit::None && standing.best_slowed && (now.slowed || !standing.best))
        return fill(words::kBestSlowedIs, {{"time", time_of(standing.best_slowed->ticks)}});
    if (now.merit == Merit::None && standing.best)
        return fill(words::kBestIs, {{"time", time_of(*standing.best)}});
    return fill(words::kMerits[now.merit], {{"name", words::kMonsters[now.played].name}});
}

std::string setting_of(const Shown& now) {
    Phrase phrase = now.house_key.empty() ? words::kInOurHouse : words::kInHouse;
    if (core::is_date(now.house_key)) phrase = words::kInHouseOf;
    return fill(phrase, {{"name", words::kMonsters[now.played].name}, {"house", now.house_key}});
}

/// Slots that the page fills: the recap card, which marks the candles out, and the rank on a shared board.
Node keepsakes(const Shown& now) {
    Node all = group("buttons").id("keepsakes").add(aside(setting_of(now)).id("setting"));
    all.add(ui::panel("site-card").fraction(static_cast<double>(kCandleCount - now.seen.lit) / kCandleCount));
    return now.dream ? all : all.add(ui::panel("site-rank"));
}

}  // namespace

Node slowed_mark(core::Slowed slowed) {
    return note("slowed", fill(words::kSlowedTo, {{"n", slowed.speed_percent}})).id("slowed");
}

Node ending(const Shown& now) {
    const bool won = now.seen.status == Status::Won;
    if (now.seconds < (won ? kWinLasts : kCatchLasts)) return ui::panel("last-moments");

    const words::Topic& fate = fate_of(now.seen);
    Node result = ui::panel("result").add(
        ui::span(fill(words::kResult, {{"n", kCandleCount - now.seen.lit}, {"time", time_of(now.ticks)}})));
    if (now.slowed) result.add(slowed_mark(*now.slowed));
    if (const std::string merit = merit_of(now); !merit.empty()) result.add(note("merit", merit));

    Node all = ui::dialog("ending", fate.heading).css("won", won);
    all.add(ui::heading(fate.heading)).add(std::move(result)).add(aside(fate.text).id("fate"));
    if (!now.trouble.empty()) all.add(ui::text(now.trouble).css("trouble"));
    if (now.dream && now.dream->ghost) all.add(aside(last_slip(*now.dream->ghost)));

    Node buttons = group("buttons");
    buttons.add(button({Control::Retry}, words::kAgain).css("primary").key("r").autofocus());
    if (!now.dream) buttons.add(button({Control::Watch}, words::kWatch));
    buttons.add(way_to(Page::Monsters, words::kOtherMonster));
    all.add(buttons.add(button({Control::ToTitle}, words::kToTitle).key("escape")));
    return all.add(keepsakes(now));
}

}  // namespace candles::screens
