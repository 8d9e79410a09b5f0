#pragma once

#include "firelight/bots/genome.hpp"
#include "firelight/rules/vocabulary.hpp"

namespace firelight::evolved {

/// A genome, decoded. docs/bots.md says what each gene means.
struct Traits {
    double bold = 0;
    double flee = 0;
    bool traps_first = false;
    int boards_at = 0;
    double boards_late = 0;
    int reserve = 0;
    int trap2_at = 0;
    int stoke_at = 0;
    int stoke_at_cold = 0;
    double eat_at = 0;
    int feed_at = 0;
    int shop_blood = 0;
    int salt_below = 0;
    int trade_min = 0;
    int hungry_trade = 0;
    int salt_keep = 0;
    int gob_max = 0;
    int shed_at = 0;
    double cold_go = 0;
    double cold_go_low = 0;
    int low_wood = 0;
    int lantern_spare = 0;
    int rack_spare = 0;
    int meat_below = 0;
    int day_chop = 0;
    int day_hunt = 0;
    int day_scav = 0;
    int trap_max = 0;
    int trap_food = 0;
    bool shed_early = false;
    bool skip_sleep = false;
};

[[nodiscard]] Genes genes();

/// The reference game's best genome on that difficulty.
[[nodiscard]] Genome reference_genome(Difficulty difficulty);

/// A genome that stops short has the usual values for the rest.
[[nodiscard]] Traits traits_of(const Genome& genome);

}  // namespace firelight::evolved
