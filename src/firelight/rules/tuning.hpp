#pragma once

#include <array>

#include "firelight/rules/commands.hpp"
#include "firelight/rules/later_tuning.hpp"
#include "firelight/rules/recap.hpp"

// Every number of the rules. Times are seconds, rates are per second, and `hourly` is the change with each
// threat hour. The defaults are the game as docs/rules describes it.
namespace firelight {

struct DuskTuning {
    double hunger = 25;
    double meat_life = 240;
    double hunter = 45;
    double window = 30;
    double knock = 62;
    bool operator==(const DuskTuning&) const = default;
};

struct FireTuning {
    ByHour burn{.base = 13, .hourly = -0.8};
    double burn_bare_window = 0.8;
    double burn_grate = 1.4;
    double stoke_cooldown = 2.5;
    double stoke_starving = 2;
    double stoke_sick = 1.3;
    ByHour dread_dead{.base = 8, .hourly = 0.4};
    ByHour dread_smoldering{.base = 0.7, .hourly = 0.12};
    double dread_relief = 2.5;
    double flare_dread = 45;
    double flare_relief = 70;
    bool operator==(const FireTuning&) const = default;
};

struct FoodTuning {
    ByHour hunger{.base = 0.62, .hourly = 0.03};
    double hunger_sick = 1.25;
    double hungry = 70;
    double starving = 90;
    double least_appetite = 5;
    double eat_cooldown = 1.5;
    double cooked_relief = 45;
    double raw_relief = 25;
    double sickness = 40;
    double most_sickness = 80;
    double raw_life = 55;
    double cooked_life = 170;
    int cook_batch = 3;
    double cook_time = 6;
    int cure_batch = 2;
    bool operator==(const FoodTuning&) const = default;
};

struct WoodTuning {
    int pile_limit = 25;
    double lean = 3;
    Dice topple_loss{.low = 4, .high = 7};
    double blaze = 9;
    int shed_logs = 25;
    int restock_at = 20;
    bool operator==(const WoodTuning&) const = default;
};

struct TripTuning {
    double wood = 6;
    double shed_per_log = 1;
    double drag = 4;
    double starving = 1.3;
    double sick = 1.3;
    double snowshoes = 0.7;
    int logs = 4;
    int logs_with_axe = 6;
    double odd_load = 0.2;  ///< The chance of one log fewer, and that of one more.
    Dice trap_uses{.low = 3, .high = 4};
    double trap_catch = 0.3;
    double trap_salted = 2;
    double trap_wreck = 0.08;
    bool operator==(const TripTuning&) const = default;
};

struct HunterTuning {
    int from_hour = 1;
    Span near{.low = 14, .high = 22};
    double near_per_trap = 0.25;
    double near_carcass = 1.6;
    Span far{.low = 22, .high = 40};
    ByHour far_scale{.base = 1, .hourly = -0.06};
    double far_carcass = 0.7;
    double grin_with_charm = 7;
    double grace = 2.5;
    double ambush_speed = 8;
    double ambush_below = 50;
    double fade_outside = 4;
    double fade_indoors = 12;
    double speared = 45;
    bool operator==(const HunterTuning&) const = default;
};

/// Its `ByHour` figures count hours from `from_hour`.
struct WindowTuning {
    int from_hour = 3;
    Span idle{.low = 26, .high = 42};
    ByHour idle_scale{.base = 1, .hourly = -0.08};
    double warn = 4;
    double glass_breaks = 2.2;
    ByHour pull{.base = 5.5, .hourly = -0.45};
    double late_pull = 3.5;
    double tear_per_board = 0.75;
    double climb = 3;
    double steal = 2.4;
    double logs_go = 1.2;
    double retreat = 0.9;
    int toll = 10;
    bool operator==(const WindowTuning&) const = default;
};

struct DoorTuning {
    Span gap{.low = 45, .high = 70};
    ByHour gap_scale{.base = 1, .hourly = -0.04};
    std::array<double, kHoursInNight> mimic{0, 0, 0.30, 0.38, 0.45, 0.50, 0.55, 0.60};
    int mimics_from = 2;
    int walkers_from = 5;
    double walker = 0.6;
    int woodcutter_from = 1;
    int woodcutter_knocks = 3;
    double walk_up = 3.2;
    double silent_arrival = 0.9;
    double after_return = 1.6;
    double lantern_fuel = 60;
    int salt_per_visit = 4;
    bool operator==(const DoorTuning&) const = default;
};

struct StrangerTuning {
    double false_chance = 0.12;
    double walk = 3.5;
    double hunger = 20;
    double starves_in = 220;
    std::array<double, kPleas> pleas{45, 70, 90};
    int strength = 40;
    int meal_strength = 15;
    int dark_weakens = 20;
    double left_body = 6;
    double watched_body = 20;
    double first_lesson = 10;
    double lesson_gap = 20;
    std::array<int, kLessons> lesson_hours{0, 1, 1, 2};
    double caution = 1.8;
    double first_demand = 45;
    ByHour demand_gap{.base = 55, .hourly = -5};
    double least_demand_gap = 16;
    Span demand_scale{.low = 0.85, .high = 1.15};
    double daybreak = 4.5;
    double strikes_at = 2.2;
    bool operator==(const StrangerTuning&) const = default;
};

struct ScoreTuning {
    int survived = 100;
    int visitor = 10;
    int burn = 5;
    int stranger = 25;
    PerEnum<Holding, int> held{{1, 1, 3, 5, 4, 2, 3, 5, 40}};
    bool operator==(const ScoreTuning&) const = default;
};

struct DifficultyTuning {
    int start_wood = 6;
    double wood = 1;
    double traps = 1;
    double hunger = 1;
    double spoil = 1;
    double grin_time = 4;
    double quick = 1;
    double mimic = 0;
    double burn = 1;
    double chop = 1;
    double shed_loss = 0;  ///< F-DAY-2
    bool glimpses = true;  ///< F-COLD-5
    int shed_cap = 100;
    int bundles = 0;
    int trader_from = 2;
    double trader_comes = 0.6;
    int blood_off = 0;  ///< F-SHOP-2
    bool iron_trap = false;
    bool operator==(const DifficultyTuning&) const = default;
};

inline constexpr DifficultyTuning kHard{.start_wood = 5,
                                        .wood = 0.9,
                                        .traps = 0.7,
                                        .hunger = 1.15,
                                        .spoil = 0.8,
                                        .grin_time = 3,
                                        .quick = 0.8,
                                        .mimic = 0.08,
                                        .chop = 0.85,
                                        .shed_cap = 70,
                                        .bundles = 1};

inline constexpr DifficultyTuning kInsane{.start_wood = 4,
                                          .wood = 0.75,
                                          .traps = 0.42,
                                          .hunger = 1.3,
                                          .spoil = 0.65,
                                          .grin_time = 3,
                                          .quick = 0.7,
                                          .mimic = 0.12,
                                          .burn = 1.05,
                                          .chop = 0.55,
                                          .shed_loss = 0.15,
                                          .glimpses = false,
                                          .shed_cap = 50,
                                          .bundles = 3,
                                          .trader_from = 1,
                                          .trader_comes = 1,
                                          .blood_off = 1,
                                          .iron_trap = true};

struct Bargain {
    Price price{};
    Goods goods{};
    bool operator==(const Bargain&) const = default;
};

[[nodiscard]] constexpr PerEnum<Command, Bargain> usual_bargains() {
    using enum Command;
    PerEnum<Command, Bargain> of;
    of[Stoke].price = {.wood = 1};
    of[Burn].price = {.wood = 1};
    of[Douse].price = {.blood = 2};
    of[SaltFlare].price = {.salt = 2};
    of[FeedCooked].price = {.cooked = 1};
    // F-BUILD-1. The shed's logs go in one by one (F-SHED-1).
    of[BuildBoards].price = {.wood = 8};
    of[RepairBoard].price = {.wood = 3};
    of[SaltSill].price = {.salt = 2};
    of[SaltDoorway].price = {.salt = 2};
    of[BuildTrap].price = {.wood = 6};
    of[SaltTrap].price = {.salt = 1};
    of[BuildLantern].price = {.wood = 8, .blood = 4};
    of[Cure].price = {.salt = 1};
    of[BuildCurtains].price = {.fur = 5};
    of[BuildSlot].price = {.wood = 6};
    of[BuildBeam].price = {.wood = 4};
    of[SaltHatch].price = {.salt = 2};
    of[BuildDryingRack].price = {.wood = 12};
    of[SaltCabinet].price = {.salt = 2};
    of[PlankCabinet].price = {.wood = 3};
    of[SewCoat].price = {.fur = 6};
    of[SewTrousers].price = {.fur = 5};
    of[SewHat].price = {.fur = 4};
    of[SewSocks].price = {.fur = 3};
    of[Insulate].price = {.fur = 6};
    for (const Corner corner : core::every<Corner>()) {
        of[kTorchBuilds[corner]].price = {.wood = 2};
        of[kSaltThrows[corner]].price = {.salt = 1};
    }
    // F-DAY-2: free unless every board is gone.
    of[FixWindow].price = {.wood = 6};
    // F-CUT-1
    of[BuyFewLogs] = {.price = {.meat = 1}, .goods = {.logs = 7}};
    of[BuyManyLogs] = {.price = {.meat = 2}, .goods = {.logs = 15}};
    of[BuyAxe].price = {.meat = 3};
    of[SellLogs] = {.price = {.wood = 6}, .goods = {.cooked = 1}};
    // F-SHOP-1
    of[BuyGrate].price = {.blood = 3, .cooked = 1};
    of[BuySnowshoes].price = {.blood = 2, .cooked = 2};
    of[BuySpear].price = {.blood = 3};
    of[BuyStove].price = {.blood = 5, .cooked = 2};
    of[BuyCharm].price = {.blood = 3, .cooked = 2};
    of[BuyIronTrap].price = {.blood = 5};
    of[BuySmokedMeat] = {.price = {.wood = 2, .blood = 1}, .goods = {.cooked = 2}};
    of[BuySalt] = {.price = {.blood = 1}, .goods = {.salt = 3}};
    return of;
}

struct Tuning {
    DuskTuning dusk;
    FireTuning fire;
    FoodTuning food;
    WoodTuning wood;
    TripTuning trip;
    HunterTuning hunter;
    WindowTuning window;
    DoorTuning door;
    StrangerTuning stranger;
    ScoreTuning score;
    LaterTuning later;
    PerEnum<Command, Bargain> bargains = usual_bargains();
    PerEnum<Difficulty, DifficultyTuning> difficulties{{DifficultyTuning{}, kHard, kInsane}};
    bool operator==(const Tuning&) const = default;
};

/// What a command costs on a difficulty (F-SHOP-2). Screens print this, so that no text holds a price.
[[nodiscard]] Price price_of(const Tuning& tuning, Difficulty difficulty, Command command);

}  // namespace firelight
