#include <algorithm>
#include <array>

#include "core/members.hpp"
#include "core/names.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/day.hpp"
#include "firelight/screens/words/interface.hpp"

// P-UI-3
namespace firelight::screens {
namespace {

constexpr std::array kColdBandsFrom{30.0, 60.0, 85.0};
constexpr std::array<std::string_view, 4> kGravities{"", "mild", "bad", "dire"};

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
    const auto add_if = [&list](bool shown, Icon thing, Phrase name, int amount) {
        if (shown) list.add(store(thing, name, amount));
    };
    list.add(store(Icon::Wood, words::kWood, fill(words::kOutOf, {{"n", held.pile}, {"most", limit}}))
                 .css("alarm", held.pile > limit || held.pile == 0));
    add_if(held.frozen > 0, Icon::Frozen, words::kFrozen, held.frozen);
    add_if(seen.gear[Gear::Shed], Icon::Shed, words::kShedLogs, held.shed_logs);
    add_if(held.cured > 0, Icon::Cured, words::kCured, held.cured);
    list.add(meat(Icon::Cooked, words::kCooked, held.cooked));
    list.add(meat(Icon::Raw, words::kRaw, held.raw));
    add_if(held.fur > 0, Icon::Fur, words::kFur, held.fur);
    add_if(held.salt > 0 || seen.night > 1, Icon::Salt, words::kSalt, held.salt);
    add_if(true, Icon::Blood, words::kBlood, held.blood);
    return list;
}

Node feeling(std::string_view id, Icon picture, std::string_view words, std::size_t gravity) {
    return ui::panel(id)
        .css("feeling")
        .css(kGravities[gravity])
        .add({icon(picture), ui::panel().add(ui::span(words))});
}

Node with_meter(Node feeling, std::string_view id, Phrase name, double reading) {
    feeling.children.back().add(ui::meter(id, name, 1 - (reading / kMeterFull)));
    return feeling;
}

Node body(const Percept& seen) {
    const BodySeen& body = seen.body;
    Node all = ui::panel("body");
    if (seen.phase != Phase::Day) {
        std::string belly(words::kHungerBands[body.band]);
        if (body.sick) append(belly, ", ", words::kSick);
        const std::size_t gravity =
            body.band == HungerBand::Fed ? 0 : static_cast<std::size_t>(body.band) + 1;
        all.add(with_meter(feeling("hunger", body.sick ? Icon::Sick : Icon::Hunger, belly, gravity), "belly",
                           words::kHunger, body.hunger)
                    .css("sick", body.sick));
    }
    if (is_wintry(seen.sky)) {
        const std::size_t band = cold_band(body.cold);
        all.add(with_meter(feeling("cold", Icon::Cold, words::kColdBands[band], band), "warmth",
                           words::kWarmth, body.cold));
    }
    if (body.days_awake > 0) {
        const auto gravity = static_cast<std::size_t>(std::min(body.days_awake, kMostDaysAwake) - 1);
        all.add(feeling("sleepless", Icon::Sleepless, count(words::kDaysAwake, body.days_awake), gravity));
    }
    return all;
}

Node clock(const Situation& now, const std::vector<Challenge>& challenges) {
    const Percept& seen = now.seen;
    const bool by_day = seen.phase == Phase::Day;
    std::string night = fill(by_day ? words::kDayOf : words::kNightOf,
                             {{"night", seen.night}, {"difficulty", words::kDifficulties[seen.difficulty]}});
    append(night, ", ", briefly(challenges));
    const bool unsaved = std::any_of(now.notices.begin(), now.notices.end(), lasts);
    return ui::panel("clock").add(
        {ui::span(by_day ? day_clock(seen.day.hours_left) : clock_at(seen.time)).css("time"),
         unsaved ? ui::span(words::kNotSaving).id("storage-trouble")
                 : ui::span(night).id("night-of").label(names_of(challenges))});
}

}  // namespace

std::size_t cold_band(double cold) {
    return static_cast<std::size_t>(
        std::ranges::count_if(kColdBandsFrom, [cold](double from) { return cold >= from; }));
}

Node hud(const Situation& now) {
    const Percept& seen = now.seen;
    const std::vector<Challenge> challenges = core::members_of(seen.challenges);
    // Decided by what cannot change in a night, so that the HUD never jumps.
    const bool crowded = seen.night > 2 || seen.body.days_awake > 0 || !challenges.empty();
    return ui::panel("hud")
        .css("crowded", crowded)
        .add({stores(seen, now.tuning), body(seen), clock(now, challenges), menu_button()});
}

}  // namespace firelight::screens
