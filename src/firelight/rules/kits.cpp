#include "firelight/rules/kits.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "firelight/rules/day.hpp"
#include "firelight/rules/dusk.hpp"
#include "firelight/rules/fire.hpp"
#include "firelight/rules/stores.hpp"
#include "firelight/rules/traps.hpp"

namespace firelight {
namespace {

struct Stock {
    int logs, raw, cured, blood, salt, fur, traps;
};

struct Row {
    Stock morning;
    Stock dusk;
    int score;
    std::string_view gear;  ///< Letters of `kGearLetters`.
};

constexpr std::array<std::pair<char, Gear>, 8> kGearLetters{{{'A', Gear::Axe},
                                                             {'W', Gear::Shed},
                                                             {'S', Gear::Stove},
                                                             {'N', Gear::Snowshoes},
                                                             {'P', Gear::Spear},
                                                             {'R', Gear::DryingRack},
                                                             {'C', Gear::Coat},
                                                             {'C', Gear::Curtains}}};

// B-KIT-1: nights 2 to 5 on normal, on hard and on insane. Replays that hold no kit rely on every figure.
constexpr std::array<Row, 12> kRulebookKits{{
    {{10, 0, 0, 11, 0, 0, 3}, {22, 4, 0, 13, 5, 0, 2}, 297, "A"},
    {{32, 0, 8, 24, 0, 12, 3}, {43, 4, 8, 27, 5, 12, 2}, 913, "AWSNP"},
    {{33, 0, 12, 32, 0, 2, 3}, {44, 4, 12, 34, 6, 3, 2}, 1624, "AWSNPRC"},
    {{31, 0, 16, 40, 1, 3, 3}, {44, 4, 16, 43, 6, 4, 2}, 2533, "AWSNPRC"},
    {{9, 0, 0, 10, 0, 0, 2}, {18, 3, 0, 12, 6, 0, 2}, 274, "A"},
    {{14, 0, 5, 16, 0, 10, 3}, {24, 4, 5, 18, 5, 11, 2}, 796, "AW"},
    {{13, 0, 6, 21, 0, 2, 3}, {25, 4, 6, 22, 5, 3, 2}, 1393, "AWSNPRC"},
    {{27, 0, 5, 22, 1, 4, 3}, {36, 3, 5, 23, 6, 4, 2}, 2057, "AWSNPRC"},
    {{7, 0, 2, 5, 1, 0, 1}, {14, 3, 2, 6, 6, 0, 1}, 240, ""},
    {{7, 0, 2, 5, 3, 10, 1}, {17, 3, 2, 6, 9, 10, 1}, 667, ""},
    {{8, 0, 1, 8, 5, 3, 1}, {18, 3, 1, 9, 10, 4, 1}, 1149, "SNRC"},
    {{6, 0, 3, 10, 2, 11, 2}, {12, 4, 3, 12, 8, 11, 2}, 1613, "SNPRC"},
}};

Kit rulebook_kit(Difficulty difficulty, const Opening& opening) {
    const int index = (static_cast<int>(difficulty) * (kNightsInRun - 1)) + opening.night - 2;
    const Row& row = kRulebookKits[static_cast<std::size_t>(index)];
    const auto [logs, raw, cured, blood, salt, fur, traps] = opening.by_day ? row.morning : row.dusk;
    Kit kit{logs, raw, cured, blood, salt, fur, traps, row.score};
    for (const auto& [letter, gear] : kGearLetters)
        kit.gear[gear] = row.gear.find(letter) != std::string_view::npos;
    return kit;
}

// A challenge leaves out what it forbids.
void equip(State& state, const Tuning& tuning, const Kit& kit) {
    const Challenges& barred = state.challenges;
    state.gear = kit.gear;
    if (barred[Challenge::NoAxe]) state.gear[Gear::Axe] = false;
    if (barred[Challenge::NoShed]) {
        for (const Gear gear : {Gear::Shed, Gear::Plank, Gear::CabinetSalt}) state.gear[gear] = false;
    }
    if (state.gear[Gear::Shed]) state.shed_built = tuning.wood.shed_logs;
    if (state.night > 2) state.gear[Gear::Beam] = true;
    state.gear[Gear::Lantern] = !barred[Challenge::NoLantern];
    if (state.gear[Gear::Lantern]) state.door.lantern_fuel = Timer::of(tuning.door.lantern_fuel);
    state.window.glass_broken = true;
    state.window.boards = kMostBoards;
    state.score = kit.score;
}

void stock_up(State& state, const Tuning& tuning, const Kit& kit) {
    const int pile = std::min(kit.logs, tuning.wood.pile_limit);
    state.stores = {.pile = pile,
                    .shed_logs = state.gear[Gear::Shed] ? kit.logs - pile : 0,
                    .cured = kit.cured,
                    .blood = kit.blood,
                    .salt = kit.salt,
                    .fur = kit.fur};
    gain_raw(state, tuning, kit.raw);
    if (kit.iron_trap && kit.traps > 0) state.traps.push_back({.iron = true});
    while (state.traps.size() < kit.traps && has_trap_slot(state)) set_trap(state, tuning);
}

void make_acquaintance(State& state, const Tuning& tuning) {
    if (state.challenges[Challenge::NoVisitors]) {
        state.stranger.standing = Standing::Refused;
        return;
    }
    state.stranger = {
        .standing = Standing::Inside, .strength = tuning.stranger.strength, .lessons = kLessons};
    state.door.let_in[Person::Woodcutter] = true;
    state.door.let_in[Person::Trader] = true;
}

}  // namespace

void open_playtest(State& state, const Tuning& tuning, const Opening& opening, Events& events) {
    const Kit kit = opening.kit.value_or(rulebook_kit(state.difficulty, opening));
    state.night = opening.night - 1;
    Events morning;
    begin_day(state, tuning, opening.by_day ? events : morning);
    state.later.sleeplessness.days_awake = opening.days_awake;
    if (!opening.by_day) begin_night(state, tuning, events);
    equip(state, tuning, kit);
    stock_up(state, tuning, kit);
    make_acquaintance(state, tuning);
    if (opening.by_day) return;
    state.stranger.hunger = tuning.later.dusk.stranger_hunger;
    set_fire(state, tuning, kFireBurning);
}

}  // namespace firelight
