#include <algorithm>
#include <array>

#include "firelight/screens/hints.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {
namespace {

struct Build {
    Command command;
    Spot spot;
    Shelf shelf;
    char key;  ///< On its shelf. Two share one only if they are never offered together.
};

// F-BUILD-1
// clang-format off
constexpr auto kCatalogue = [] {
    using enum Command;
    return std::to_array<Build>({
        {BuildTrap,       Spot::Traps,       Shelf::Stores, '1'},
        {BuildBoards,     Spot::Window,      Shelf::Ways,   '1'},
        {BuildLantern,    Spot::LanternHook, Shelf::Light,  '1'},
        {BuildShed,       Spot::RightWall,   Shelf::Stores, '2'},
        {SaltTrap,        Spot::Traps,       Shelf::Stores, '3'},
        {Cure,            Spot::MeatRack,    Shelf::Stores, '4'},
        {SaltDoorway,     Spot::Door,        Shelf::Ways,   '2'},
        {SaltSill,        Spot::Window,      Shelf::Ways,   '3'},
        {RepairBoard,     Spot::Window,      Shelf::Ways,   '1'},
        {BuildBeam,       Spot::Hatch,       Shelf::Ways,   '4'},
        {SaltHatch,       Spot::Hatch,       Shelf::Ways,   '5'},
        {SewCoat,         Spot::Bedroll,     Shelf::Fur,    '1'},
        {SewTrousers,     Spot::Bedroll,     Shelf::Fur,    '2'},
        {SewHat,          Spot::Bedroll,     Shelf::Fur,    '3'},
        {SewSocks,        Spot::Bedroll,     Shelf::Fur,    '4'},
        {BuildCurtains,   Spot::Window,      Shelf::Fur,    '5'},
        {Insulate,        Spot::LeftWall,    Shelf::Fur,    '6'},
        {BuildDryingRack, Spot::Fireside,    Shelf::Stores, '5'},
        {TorchBackLeft,   Spot::BackLeft,    Shelf::Light,  '2'},
        {TorchBackRight,  Spot::BackRight,   Shelf::Light,  '3'},
        {TorchFrontLeft,  Spot::FrontLeft,   Shelf::Light,  '4'},
        {TorchFrontRight, Spot::FrontRight,  Shelf::Light,  '5'},
        {SaltCabinet,     Spot::RightWall,   Shelf::Ways,   '6'},
        {PlankCabinet,    Spot::RightWall,   Shelf::Ways,   '7'},
        {RemovePlank,     Spot::RightWall,   Shelf::Ways,   '7'},
        {BuildSlot,       Spot::Door,        Shelf::Ways,   '8'},
    });
}();
// clang-format on
static_assert(std::ranges::equal(kCatalogue, kBuilds, {}, &Build::command));

/// The first night's builds are few enough to show at once.
bool shelved(const Percept& seen) { return seen.night > 1; }

bool stocked(Shelf shelf, const Percept& seen) {
    return std::ranges::any_of(
        kCatalogue, [&](const Build& build) { return build.shelf == shelf && seen.offers(build.command); });
}

Shelf open_shelf(const Situation& now) {
    if (stocked(now.showing.shelf, now.seen)) return now.showing.shelf;
    for (const Shelf shelf : core::every<Shelf>()) {
        if (stocked(shelf, now.seen)) return shelf;
    }
    return Shelf::Stores;
}

Node shelves(const Situation& now, std::optional<Command> hinted) {
    Node tabs = ui::panel("shelves");
    const Shelf open = open_shelf(now);
    std::size_t place = 0;
    for (const Shelf shelf : core::every<Shelf>()) {
        if (!stocked(shelf, now.seen)) continue;
        if (shelf == open) place = tabs.children.size();
        const auto wanted = [&](const Build& build) {
            return build.shelf == shelf && build.command == hinted;
        };
        tabs.add(ui::button(id_of(shelf), words::kShelves[shelf])
                     .pressed(shelf == open)
                     .css("hinted", shelf != open && std::ranges::any_of(kCatalogue, wanted)));
    }
    if (place > 0) tabs.children[place - 1].key("left");
    if (place + 1 < tabs.children.size()) tabs.children[place + 1].key("right");
    return tabs;
}

std::string cost_of(Command build, const Situation& now) {
    if (build == Command::BuildShed) {
        return count(words::kShedNeeds, now.tuning.wood.shed_logs - now.seen.shed_built);
    }
    return words_for(price_of(now.tuning, now.seen.difficulty, build));
}

// Each build keeps its number all night, so that a key never changes its meaning under the finger.
Node cards(const Situation& now, std::optional<Command> hinted) {
    const Percept& seen = now.seen;
    const Shelf open = open_shelf(now);
    Node shelf = ui::panel("cards");
    int index = 0;
    for (const Build& build : kCatalogue) {
        const std::string key = shelved(seen) ? std::string(1, build.key) : number_key(index++);
        const bool here = now.showing.drawer == Drawer::Card ? build.spot == now.showing.card
                                                             : !shelved(seen) || build.shelf == open;
        if (!here || !seen.offers(build.command)) continue;
        Node card = command_button(build.command, seen).key(key).css("card");
        card.css("hinted", hinted == build.command).add(ui::span(cost_of(build.command, now)).css("price"));
        if (!floods(build.command, seen)) card.add(ui::span(effect_of(build.command)).css("effect"));
        shelf.add(std::move(card));
    }
    if (shelf.children.empty()) shelf.add(ui::text(words::kNothingToBuild));
    return shelf;
}

// P-UI-4
}  // namespace

Node journal(const Situation& now) {
    Node entries = ui::list("entries").label(words::kJournal).autofocus();
    for (auto entry = now.journal.rbegin(); entry != now.journal.rend(); ++entry) {
        const Telling telling = tell(*entry, now.seen.whim, now.seen.night);
        if (telling.message.empty()) continue;
        Node line = ui::item();
        line.css("urgent", telling.urgency == Urgency::Urgent);
        line.add(ui::span(clock_at(entry->time)).css("time")).add(ui::span(telling.message));
        entries.add(std::move(line));
    }
    if (entries.children.empty()) entries.add(ui::item(words::kEmptyJournal));
    return entries;
}

std::optional<Shelf> shelf_of(Command command) {
    for (const Build& build : kCatalogue) {
        if (build.command == command) return build.shelf;
    }
    return std::nullopt;
}

// P-IN-3
Node embers(const Situation& now, std::optional<Command> hinted) {
    Node all = ui::panel("embers");
    for (const Spot spot : core::every<Spot>()) {
        bool affordable = false;
        bool wanted = false;
        for (const Build& build : kCatalogue) {
            if (build.spot != spot || !now.seen.can(build.command)) continue;
            affordable = true;
            wanted = wanted || build.command == hinted;
        }
        if (!affordable) continue;
        const Point at = now.anchors.embers[spot];
        all.add(ui::button(id_of(spot), {})
                    .label(words::kSpots[spot])
                    .css("ember")
                    .css("hinted", wanted)
                    .css("chosen", now.showing.drawer == Drawer::Card && now.showing.card == spot)
                    .at(at.x, at.y));
    }
    return all;
}

Node drawer(const Situation& now, std::optional<Command> hinted) {
    Node box = ui::panel("drawer");
    if (now.showing.drawer == Drawer::Builds && shelved(now.seen)) box.add(shelves(now, hinted));
    box.add(now.showing.drawer == Drawer::Journal ? journal(now) : cards(now, hinted));
    box.add(control(Control::Back, words::kClose).key("escape"));
    return box;
}

}  // namespace firelight::screens
