#include <chrono>

#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_achievements.hpp"

// P-ACH-1
namespace firelight::screens {
namespace {

using core::name_of;

std::string date_of(std::int64_t milliseconds) {
    if (milliseconds == 0) return std::string(words::kEarnedUndated);
    using namespace std::chrono;
    const year_month_day date(
        floor<days>(sys_time<std::chrono::milliseconds>(std::chrono::milliseconds(milliseconds))));
    return fill(words::kEarnedOn, {{"day", static_cast<int>(static_cast<unsigned>(date.day()))},
                                   {"month", words::kMonths[static_cast<unsigned>(date.month()) - 1]},
                                   {"year", static_cast<int>(date.year())}});
}

bool hidden(Achievement achievement, const Lobby& lobby) {
    return is_secret(achievement) && !lobby.earned[achievement];
}

Node badge(Achievement achievement, const Lobby& lobby) {
    if (hidden(achievement, lobby)) return icon(Icon::Locked);
    if (!lobby.badges_ready) return icon(lobby.earned[achievement] ? Icon::Sun : Icon::Locked);
    return ui::picture(std::string(kBadgePrefix).append(name_of(achievement))).css("badge");
}

// Every badge carries its own card, so that pointing at one can show it without a word to the game.
Node badge_button(Achievement achievement, const Lobby& lobby) {
    const words::Honour& honour = words::kHonours[achievement];
    const auto& earned = lobby.earned[achievement];
    const bool secret = hidden(achievement, lobby);
    const Phrase name = secret ? words::kSecretName : honour.name;
    const Phrase blurb = secret ? honour.hint : honour.blurb;
    const std::string date =
        earned ? date_of(*earned) : std::string(secret ? words::kSecret : words::kNotYet);

    Node card = note("plaque", {});
    card.add(badge(achievement, lobby))
        .add(note("name", name))
        .add(note("blurb", blurb))
        .add(note("date", date));
    return pick({Pick::Badge, name_of(achievement)}, {})
        .label(fill(words::kBadgeLabel, {{"name", name}, {"blurb", blurb}, {"date", date}}))
        .css(earned ? "earned" : "locked")
        .css("secret", secret)
        .pressed(achievement == lobby.browsing.badge)
        .add(badge(achievement, lobby))
        .add(std::move(card));
}

struct Count {
    int earned = 0;
    int all = 0;

    [[nodiscard]] Node shown() const {
        return note("count", fill(words::kEarnedOf, {{"n", earned}, {"all", all}}));
    }
};

// P-EXP-1
Node experimental(bool on) {
    return group("foot")
        .add(pick({Pick::Experimental}, words::kExperimental).css("tick").pressed(on))
        .add(ui::live("extras", on ? words::kExtrasOn : words::kExtrasOff).css("aside"))
        .add(back(words::kBack).autofocus());
}

}  // namespace

Node achievements(const Situation& now, const Lobby& lobby) {
    const Honours open = honours_of(lobby.browsing.badge);
    PerEnum<Honours, Count> counts;
    Count total;
    Node badges = ui::panel("badges").label(words::kHonourGroups[open]);
    for (const Achievement each : core::every<Achievement>()) {
        for (Count* count : {&counts[honours_of(each)], &total}) {
            ++count->all;
            if (lobby.earned[each]) ++count->earned;
        }
        if (honours_of(each) == open) badges.add(badge_button(each, lobby));
    }
    Node tabs = group("tabs");
    for (const Honours each : core::every<Honours>()) {
        tabs.add(pick({Pick::Honours, name_of(each)}, words::kHonourGroups[each])
                     .pressed(each == open)
                     .add(counts[each].shown()));
    }
    return sheet("achievements-page", words::kAchievements)
        .add(total.shown().id("earned"))
        .add(std::move(tabs))
        .add(std::move(badges))
        .add(experimental(now.switches.extras));
}

Node toast(const Lobby& lobby) {
    Node region = ui::live("toasts", {});
    if (!lobby.toast) return region;
    // A new id for each starts its animation afresh.
    return region.add(ui::panel(std::string("toast-").append(name_of(*lobby.toast)))
                          .css("toast")
                          .add(badge(*lobby.toast, lobby))
                          .add(note("date", words::kEarned))
                          .add(note("name", words::kHonours[*lobby.toast].name)));
}

}  // namespace firelight::screens
