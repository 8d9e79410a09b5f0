#include <algorithm>

#include "core/names.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/interface.hpp"

// P-UI-3
namespace firelight::screens {
namespace {

constexpr Ticks kTurningAt = core::to_ticks(20);

Node store(Icon thing, Phrase name, std::string_view amount) {
    return ui::item()
        .id(std::string("store-").append(core::name_of(thing)))
        .label(name)
        .css("store")
        .add({icon(thing, name), ui::span(amount)});
}

Node store(Icon thing, Phrase name, int amount) {
    return store(thing, name, std::to_string(amount)).css("none", amount == 0);
}

Node meat(Icon thing, Phrase name, const Pieces& pieces) {
    return store(thing, name, pieces.size()).css("turning", !pieces.empty() && pieces[0] < kTurningAt);
}

Node stores(const Percept& seen, const Tuning& tuning) {
    const StoresSeen& held = seen.stores;
    const int limit = tuning.wood.pile_limit;
    Node list = ui::list("stores").label(words::kStores);
    list.add(store(Icon::Wood, words::kWood, fill(words::kOutOf, {{"n", held.pile}, {"most", limit}}))
                 .css("alarm", held.pile > limit || held.pile == 0));
    if (seen.gear[Gear::Shed]) list.add(store(Icon::Shed, words::kShedLogs, held.shed_logs));
    if (held.cured > 0) list.add(store(Icon::Cured, words::kCured, held.cured));
    list.add(meat(Icon::Cooked, words::kCooked, held.cooked));
    list.add(meat(Icon::Raw, words::kRaw, held.raw));
    if (held.salt > 0 || seen.night > 1) list.add(store(Icon::Salt, words::kSalt, held.salt));
    list.add(store(Icon::Blood, words::kBlood, held.blood));
    return list;
}

Node hunger(const BodySeen& body) {
    std::string feeling(words::kHungerBands[body.band]);
    if (body.sick) append(feeling, ", ", words::kSick);
    return ui::panel("hunger")
        .css(core::name_of(body.band))
        .css("sick", body.sick)
        .add({icon(body.sick ? Icon::Sick : Icon::Hunger),
              ui::panel().add(
                  {ui::span(feeling), ui::meter("belly", words::kHunger, 1 - (body.hunger / kMeterFull))})});
}

Node clock(const Situation& now) {
    const Percept& seen = now.seen;
    const bool unsaved = std::any_of(now.notices.begin(), now.notices.end(), lasts);
    const std::string night =
        fill(words::kNightOf, {{"night", seen.night}, {"difficulty", words::kDifficulties[seen.difficulty]}});
    return ui::panel("clock").add(
        {ui::span(clock_at(seen.time)).css("time"),
         unsaved ? ui::span(words::kNotSaving).id("storage-trouble") : ui::span(night)});
}

}  // namespace

Node hud(const Situation& now) {
    return ui::panel("hud").add({stores(now.seen, now.tuning), hunger(now.seen.body), clock(now),
                                 control(Control::Menu, {}).label(words::kMenu)});
}

}  // namespace firelight::screens
