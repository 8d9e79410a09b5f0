#include "clerk/settings.hpp"

#include <nlohmann/json.hpp>

namespace clerk {
namespace {

using afterglass::screens::Preferences;

constexpr std::size_t kMostSettingBytes = 65'536;
constexpr std::string_view kSwitchedOn = "on";

/// The choices in a site's setting, in one spelling, and empty for none. The shell checks each as it reads
/// it.
core::Result<std::string> meaning_of(const keys::SiteSetting& setting, std::string_view text) {
    if (setting.newest_version == 0) {
        if (text == kSwitchedOn) return std::string();
        if (text == "off") return std::string(text);
        return core::Error{"it is neither on nor off"};
    }
    core::Result<core::Json> value = core::parse_json(text, kMostSettingBytes);
    if (!value) return value.error();
    const auto version = value->find("version");
    if (version == value->end() || !version->is_number()) return core::Error{"it has no version"};
    if (version->get<double>() > setting.newest_version)
        return core::Error{"it is newer", core::Fault::TooNew};
    for (const char* no_choice : {"version", "warned"}) value->erase(no_choice);
    return value->empty() ? std::string() : core::canonical_json(*value);
}

struct SiteChanges {
    std::vector<Write> writes{};  ///< That would take the offer's.
    bool untouched = true;
};

SiteChanges site_changes(Desk& desk) {
    SiteChanges changes;
    for (const keys::SiteSetting& setting : keys::kSiteSettings) {
        const auto [here, offer] = desk.open_both<std::string>(
            setting.key, [&](std::string_view text) { return meaning_of(setting, text); });
        const std::string held = here.file.value_or("");
        const bool unread = here.newer || (!offer.file && desk.offer.texts.contains(setting.key));
        if (!held.empty()) changes.untouched = false;
        if (unread || held == offer.file.value_or("")) continue;
        // With no switch stored, a game would go by the one in its own profile.
        const std::string_view unset = setting.newest_version == 0 ? kSwitchedOn : "";
        changes.writes.push_back({std::string(setting.key), std::string(offer.file ? offer.text : unset)});
    }
    return changes;
}

firelight::Profile with_settings(firelight::Profile profile, const firelight::Profile& from) {
    const bool forewarned = profile.settings.forewarned;
    profile.settings = from.settings;
    profile.settings.forewarned = forewarned;
    return profile;
}

candles::Profile with_settings(candles::Profile profile, const candles::Profile& from) {
    profile.switches = from.switches;
    profile.persona = from.persona;
    return profile;
}

Preferences with_settings(const Preferences& preferences, Preferences from) {
    from.lessons_given = preferences.lessons_given;
    from.words_met = preferences.words_met;
    return from;
}

template <class Enum>
void add_to(core::PerEnum<Enum, bool>& set, const core::PerEnum<Enum, bool>& more) {
    for (const Enum each : core::every<Enum>()) set[each] = set[each] || more[each];
}

void join_what_was_told(Holdings& holdings) {
    if (const auto* offered = holdings.firelight.offered()) {
        firelight::Profile& profile = holdings.firelight.after;
        profile.settings.forewarned = profile.settings.forewarned || offered->settings.forewarned;
        if (profile.initials == firelight::clean_initials({}) || profile.initials.empty())
            profile.initials = offered->initials.empty() ? profile.initials : offered->initials;
    }
    if (const Preferences* offered = holdings.afterglass.offered()) {
        add_to(holdings.afterglass.after.lessons_given, offered->lessons_given);
        add_to(holdings.afterglass.after.words_met, offered->words_met);
    }
}

}  // namespace

void merge_settings(Desk& desk, Holdings& holdings) {
    const auto each_game = [&](auto visit) {
        visit(holdings.firelight);
        visit(holdings.candles);
        visit(holdings.afterglass);
    };
    SiteChanges site = site_changes(desk);
    bool untouched = site.untouched;
    bool differ = !site.writes.empty();
    each_game([&](const auto& holding) {
        untouched = untouched && (!holding.here.file || with_settings(holding.before, {}) == holding.before);
        differ = differ ||
                 (holding.offered() && with_settings(holding.before, *holding.offered()) != holding.before);
    });

    const Picks::Settings pick = desk.picks.settings;
    const bool taken =
        differ && (pick == Picks::Settings::Default ? untouched : pick == Picks::Settings::Offer);
    desk.review.settings_differ = differ;
    desk.review.settings = taken ? Side::Offer : Side::Here;
    if (taken) {
        for (Write& write : site.writes) desk.write(write.key, std::move(write.text));
        each_game([](auto& holding) {
            if (holding.offered()) holding.after = with_settings(holding.after, *holding.offered());
        });
    }
    join_what_was_told(holdings);
}

}  // namespace clerk
