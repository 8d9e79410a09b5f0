#include "firelight/screens/words/village.hpp"

#include <algorithm>

#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/day.hpp"

namespace firelight::screens {
namespace {

Node signposts(const Situation& now) {
    Node all = ui::panel("places").label(words::kVillage);
    for (const Place place : core::every<Place>()) {
        const bool known = now.seen.day.village.known[place];
        const PlaceWords& about = words::kVillagePlaces[place];
        const Point at = now.anchors.places[place];
        const bool barred = now.seen.refusals[kVisits[place]] == Refusal::Barred;
        all.add(command_button(kVisits[place], now.seen)
                    .key(number_key(static_cast<int>(place)))
                    .label(fill(known ? words::kKnownPlace : words::kNewPlace,
                                {{"place", about.name}, {"glimpse", about.glimpse}}))
                    .css("plate place")
                    .css("known", known)
                    .css("barred", barred)
                    .at(at.x, at.y));
        if (known || barred)
            all.children.back().add(ui::span(known ? words::kSeenMark : words::kBarredMark).css("mark"));
    }
    return all;
}

std::string time_left(const VillageSeen& village) {
    if (std::ranges::count(village.known.values, false) == 0) return std::string(words::kAllSeen);
    return village.visits_left > 0 ? count(words::kVisitsLeft, village.visits_left)
                                   : std::string(words::kNoVisitsLeft);
}

// First what the scavenging has found, and after a visit the lane itself.
std::string remark(const Situation& now) {
    if (const Message* reply = now.narrator.reply()) return reply->words;
    const bool looked = !now.journal.empty() && now.journal.back().event.kind == EventKind::PlaceEntered;
    const std::vector<std::string> results = day_results(now);
    if (!looked && !results.empty()) return results.back();
    const bool unbarred =
        !now.seen.day.village.known[Place::Hall] && now.seen.refusals[Command::VisitHall] != Refusal::Barred;
    return std::string(unbarred ? words::kHallUnbarred : words::kLane);
}

}  // namespace

// F-VIL-1, F-VIL-2
Node village(const Situation& now) {
    const VillageSeen& village = now.seen.day.village;
    Node screen = ui::panel("village");
    if (village.place) {
        const PlaceWords& about = words::kVillagePlaces[*village.place];
        screen.add(ui::dialog("place", about.name)
                       .add({ui::heading(about.name), ui::live("story", about.story),
                             command_button(Command::LeavePlace, now.seen).key("escape").autofocus()}));
        return screen;
    }
    Node bar = ui::panel("hud").add({ui::heading(words::kVillage), ui::live("visits", time_left(village)),
                                     command_button(Command::LeaveVillage, now.seen).key("h").css("plate"),
                                     menu_button()});
    screen.add({std::move(bar), signposts(now), ui::live("remark", remark(now))});
    return screen;
}

}  // namespace firelight::screens
