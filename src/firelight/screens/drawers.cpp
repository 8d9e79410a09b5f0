#include <algorithm>

#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {
namespace {

// F-BUILD-1
Spot spot_of(Command build) {
    switch (build) {
        case Command::BuildTrap:
        case Command::SaltTrap: return Spot::Traps;
        case Command::BuildLantern: return Spot::LanternHook;
        case Command::BuildShed: return Spot::RightWall;
        case Command::Cure: return Spot::MeatRack;
        case Command::SaltDoorway: return Spot::Door;
        default: return Spot::Window;
    }
}

std::string cost_of(Command build, const Situation& now) {
    if (build == Command::BuildShed) {
        return count(words::kShedNeeds, now.tuning.wood.shed_logs - now.seen.shed_built);
    }
    return words_for(price_of(now.tuning, now.seen.difficulty, build));
}

// Each build keeps its number all night, so that a key never changes its meaning under the finger.
Node cards(const Situation& now, std::optional<Spot> only) {
    Node shelf = ui::panel("cards");
    int index = 0;
    for (const Command build : kBuilds) {
        const std::string key = number_key(index++);
        if (!now.seen.offers(build) || (only && spot_of(build) != only)) continue;
        shelf.add(
            command_button(build, now.seen)
                .key(key)
                .css("card")
                .add({ui::span(cost_of(build, now)).css("price"), ui::span(effect_of(build)).css("effect")}));
    }
    if (shelf.children.empty()) shelf.add(ui::text(words::kNothingToBuild));
    return shelf;
}

// P-UI-4
Node journal(const Situation& now) {
    Node entries = ui::list("entries").label(words::kJournal).autofocus();
    for (auto entry = now.journal.rbegin(); entry != now.journal.rend(); ++entry) {
        const Telling telling = tell(*entry, now.seen.whim);
        if (telling.message.empty()) continue;
        Node line = ui::item();
        line.css("urgent", telling.urgency == Urgency::Urgent);
        line.add(ui::span(clock_at(entry->time)).css("time")).add(ui::span(telling.message));
        entries.add(std::move(line));
    }
    if (entries.children.empty()) entries.add(ui::item(words::kEmptyJournal));
    return entries;
}

Node contents(const Situation& now) {
    switch (now.showing.drawer) {
        case Drawer::Journal: return journal(now);
        case Drawer::Card: return cards(now, now.showing.card);
        default: return cards(now, std::nullopt);
    }
}

}  // namespace

// P-IN-3
Node embers(const Situation& now, std::optional<Command> hinted) {
    Node all = ui::panel("embers");
    for (const Spot spot : core::every<Spot>()) {
        const auto affordable = [&](Command build) { return spot_of(build) == spot && now.seen.can(build); };
        if (std::none_of(kBuilds.begin(), kBuilds.end(), affordable)) continue;
        const Point at = now.anchors.embers[spot];
        all.add(ui::button(id_of(spot), {})
                    .label(words::kSpots[spot])
                    .css("ember")
                    .css("hinted", hinted && !effect_of(*hinted).empty() && affordable(*hinted))
                    .css("chosen", now.showing.drawer == Drawer::Card && now.showing.card == spot)
                    .at(at.x, at.y));
    }
    return all;
}

Node drawer(const Situation& now) {
    Node box = ui::panel("drawer");
    box.add(contents(now)).add(control(Control::Back, words::kClose).key("escape"));
    return box;
}

}  // namespace firelight::screens
