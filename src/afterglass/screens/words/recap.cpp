#include "afterglass/screens/words/recap.hpp"

#include <algorithm>

#include "afterglass/screens/words/book.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/names.hpp"
#include "engine/ui/phrase.hpp"

namespace afterglass::screens {
namespace {

constexpr int kMostEpitaphs = 3;

// A-CARD-2
int renown_of(const Page& page, int season) {
    const bool mourned = page.died_season == season && !is_raider(page.name);
    return (2 * page.kills) + page.nights + (mourned ? 3 : 0) + (page.named ? 1 : 0);
}

std::string epitaph_line(const Page& page, const Percept& seen) {
    std::string line(page.died_season == seen.calendar.season ? title_of(page.death) : std::string_view());
    std::string service;
    if (page.nights > 0) service = engine::ui::count({"1 night", "{n} nights"}, page.nights);
    if (page.kills > 0)
        engine::ui::append(service, ", ", engine::ui::count({"1 kill", "{n} kills"}, page.kills));
    engine::ui::append(line, ". ", service);
    const bool abandoned = page.ending == Ending::None && seen.phase() == Phase::Over;
    if (page.ending != Ending::Taken)
        engine::ui::append(line, ". ", abandoned ? "Left there" : title_of(page.ending));
    return line + '.';
}

std::vector<Recap::Epitaph> epitaphs_of(const Percept& seen) {
    const int season = seen.calendar.season;
    std::vector<const Page*> pages;
    for (const Page& page : seen.annals->book) {
        const Shade* shade = with_id(seen.shades, page.id);
        const bool serves = shade != nullptr && shade->housed();
        if (serves || page.died_season == season || page.ended_season == season) pages.push_back(&page);
    }
    std::vector<Recap::Epitaph> epitaphs;
    while (!pages.empty() && std::ssize(epitaphs) < kMostEpitaphs) {
        const auto best = std::ranges::min_element(pages, {}, [season](const Page* page) {
            return std::pair(-renown_of(*page, season), spelled(page->name));
        });
        const Page& page = **best;
        epitaphs.push_back({page.id, spelled(page.name), epitaph_line(page, seen), likeness_of(page, seen)});
        pages.erase(best);
    }
    return epitaphs;
}

std::string verdicts_in(const SeasonFigures& season) {
    std::string verdicts;
    for (const Verdict verdict : {Verdict::Blessed, Verdict::Warned, Verdict::Censured}) {
        const int times = season.verdicts[verdict];
        if (times == 0) continue;
        engine::ui::append(verdicts, ", ",
                           engine::ui::fill(times == 1 ? "{verdict}" : "{verdict} ×{n}",
                                            {{"verdict", title_of(verdict)}, {"n", times}}));
    }
    return verdicts.empty() ? "Never came" : verdicts;
}

engine::ui::Phrase outcome_of(const Percept& seen) {
    const bool at_night = fell_at_night(seen.calendar);
    if (seen.loss == Loss::VeilBroke)
        return at_night ? "The Veil broke on night {day}." : "The Veil broke in day {day}'s eclipse.";
    if (seen.loss == Loss::NobodyLeft)
        return at_night ? "The last of the living died on night {day}."
                        : "The last of the living died on day {day}.";
    return seen.long_night ? "The keep outlasted the Long Night." : "The keep still stands.";
}

}  // namespace

std::string slowed_to(core::Slowed slowed) {
    return engine::ui::fill("Slowed to {n}%", {{"n", slowed.speed_percent}});
}

Recap recap_of(const Percept& seen, const Tuning& tuning, const History& history) {
    const SeasonFigures& season = seen.annals->season;
    const auto of = [](int part, int whole) {
        return engine::ui::fill("{n} of {all}", {{"n", part}, {"all", whole}});
    };
    return {.title = season_title(seen.calendar.season, tuning),
            .outcome = engine::ui::fill(outcome_of(seen), {{"day", seen.calendar.day}}),
            .date = history.daily.empty() ? ""
                                          : engine::ui::fill("The keep of {date}", {{"date", history.daily}}),
            .slowed = history.slowed ? slowed_to(*history.slowed) : "",
            .figures = {{{"Days held", of(season.days_held, kDaysInSeason), "icon-day"},
                         {"Deaths", std::to_string(season.deaths), "icon-grave"},
                         {"Shades", std::to_string(std::ranges::count_if(seen.shades, &Shade::housed)),
                          "icon-shade"},
                         {"Raids held", season.raids > 0 ? of(season.raids_held, season.raids) : "None came",
                          "icon-raid"},
                         {"The Church", verdicts_in(season), "icon-church"},
                         {"The Hollow", std::string(title_of(season.hollow)), "icon-new-moon"}}},
            .epitaphs = epitaphs_of(seen)};
}

}  // namespace afterglass::screens
