#include "firelight/screens/words/day.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"

// P-UI-6
namespace firelight::screens {
namespace {

Dice yield_of(Chore chore, const Situation& now) {
    const DayTuning& day = now.tuning.later.day;
    const double share = now.tuning.difficulties[now.seen.difficulty].chop;
    switch (chore) {
        case Chore::Chop:
            return {core::round_half_up(day.logs.low * share), core::round_half_up(day.logs.high * share)};
        case Chore::Hunt: return day.meat;
        case Chore::Scavenge: return now.seen.day.done[chore] == 0 ? day.first_salt : day.later_salt;
        default: return {day.her_salt, day.her_salt};
    }
}

std::string outlook(Chore chore, const Situation& now) {
    const Percept& seen = now.seen;
    const Command command = kChores[chore];
    if (!seen.offers(command) && seen.day.done[chore] > 0) return std::string(words::kDone);
    // F-DAY-5: this is still worth knowing when it is too late.
    if (chore == Chore::Sleep) {
        return std::string(
            words::kUnslept[static_cast<std::size_t>(std::min(seen.body.days_awake, kMostDaysAwake))]);
    }
    if (!seen.can(command)) return std::string(reason_for(command, seen.refusals[command]));
    const Dice yield = yield_of(chore, now);
    std::string words = fill(effect_of(command), {{"least", yield.low}, {"most", yield.high}});
    if (chore == Chore::FixWindow && seen.window.boards == 0) {
        append(words, " ",
               fill(words::kCosts, {{"price", words_for(price_of(now.tuning, seen.difficulty, command))}}));
    }
    return words;
}

bool night_would_kill(const Percept& seen) {
    return seen.body.days_awake >= kMostDaysAwake && seen.day.done[Chore::Sleep] == 0;
}

// A chore that cannot be done keeps its place and its key, so that nothing shifts under the finger.
Node chores(const Situation& now) {
    const Percept& seen = now.seen;
    const bool buries = seen.offers(Command::Bury) || seen.day.done[Chore::Bury] > 0;
    Node all = ui::panel("chores");
    for (const Chore chore : core::every<Chore>()) {
        if (chore == (buries ? Chore::Sit : Chore::Bury)) continue;
        const Command command = kChores[chore];
        Node card = command_button(command, seen).key(number_key(static_cast<int>(all.children.size())));
        card.css("card").css("danger", chore == Chore::Sleep && night_would_kill(seen));
        if (seen.can(command)) {
            const std::string ends = day_clock(seen.day.hours_left - now.tuning.later.day.hours[chore]);
            card.add(ui::span(fill(words::kUntil, {{"clock", ends}})).css("price"));
        }
        all.add(card.add(ui::span(outlook(chore, now)).css("effect")));
    }
    const bool asks = night_would_kill(seen) || seen.can(Command::Sleep);
    const bool work_left =
        std::ranges::any_of(core::every<Chore>(), [&seen](Chore chore) { return seen.can(kChores[chore]); });
    Node night = asks ? control(Control::Nightfall, label_of(Command::BeginNight, seen))
                      : command_button(Command::BeginNight, seen);
    const int left = seen.day.hours_left;
    night.key("b").css("card").css("primary", !work_left);
    night.add(ui::span(left > 0 ? count(words::kHoursUnspent, left) : words::kDaySpent).css("effect"));
    return all.add(std::move(night));
}

// What one chore brought is one entry, and the newest comes first.
Node results(const Situation& now) {
    Node entries = ui::list("results").label(words::kDayLog).autofocus();
    const std::vector<std::string> all = day_results(now);
    for (auto entry = all.rbegin(); entry != all.rend(); ++entry) entries.add(ui::item(*entry));
    return entries;
}

Node last_chance(const Situation& now) {
    const bool fatal = night_would_kill(now.seen);
    const Phrase heading = fatal ? words::kFatalNight : words::kNotSlept;
    std::string warning(fatal ? words::kFatalNightText : words::kTimeToSleep);
    if (!fatal) append(warning, " ", outlook(Chore::Sleep, now));
    if (!now.seen.can(Command::Sleep)) append(warning, " ", words::kFatalNightTooLate);
    return ui::panel("page").add(
        ui::dialog(fatal ? "fatal-night" : "unslept", heading)
            .css("sheet")
            .add({ui::heading(heading), ui::text(warning),
                  ui::panel().css("buttons").add(
                      {control(Control::Back, words::kStayUp).key("escape").css("primary").autofocus(),
                       ui::button(id_of(Command::BeginNight), fatal ? words::kDieAnyway : words::kStayAwake)
                           .css("danger")})}));
}

bool opens_entry(EventKind kind) {
    using enum EventKind;
    constexpr std::array kOpeners{DayBegan,    Chopped, Hunted,     TrapsChecked, Scavenged,
                                  WindowFixed, Buried,  SatWithHer, Slept};
    return std::ranges::find(kOpeners, kind) != kOpeners.end();
}

}  // namespace

std::string day_clock(int hours_left) {
    constexpr int kNightfall = 22;
    constexpr int kNoon = 12;
    const int hour = kNightfall - hours_left;
    return fill(hour < kNoon ? words::kForenoon : words::kAfternoon, {{"hour", ((hour - 1) % kNoon) + 1}});
}

std::vector<std::string> day_results(const Situation& now) {
    std::vector<std::string> results;
    int occasion = 0;  // The day has no ticks to vary its words by.
    for (JournalEntry entry : now.journal) {
        if (results.empty() || opens_entry(entry.event.kind)) results.emplace_back();
        entry.tick += ++occasion;
        append(results.back(), " ", tell(entry, now.seen.whim, now.seen.night).message);
    }
    return results;
}

Node day(const Situation& now) {
    if (now.showing.confirming) return last_chance(now);
    const Percept& seen = now.seen;
    const int left = seen.day.hours_left;
    const auto night = static_cast<std::size_t>(std::clamp(seen.night, 2, kNightsInRun) - 2);
    Node notes = ui::panel("notes").label(words::kDay);
    notes.add({ui::live("hours", count(words::kHoursLeft, left)),
               ui::meter("daylight", words::kDay, static_cast<double>(left) / kHoursInDay),
               ui::text(words::kTonight[night]).id("tonight"), results(now)});
    const std::vector<std::string> all = day_results(now);
    return ui::panel("day").add({hud(now), std::move(notes), chores(now),
                                 ui::live("latest", all.empty() ? "" : all.back()).css("unseen")});
}

}  // namespace firelight::screens
